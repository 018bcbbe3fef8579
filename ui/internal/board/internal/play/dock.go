package play

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"guildhall/core/guild/combat"
	"guildhall/ui/internal/kit"
)

// dock is under the map. It shows who is acting and what they have left, or else the question that the fight waits on.
type dock struct {
	b       *Board
	content fyne.CanvasObject
	page    *fyne.Container

	turn        fyne.CanvasObject
	name, state *kit.Text
	hp, energy  *kit.Bar
	left        strip
	urgent      strip
}

func newDock(b *Board) *dock {
	d := &dock{b: b, page: container.NewStack(), name: kit.Title("").Sized(20), state: kit.Line("").Sized(12).Toned(kit.Muted),
		hp: kit.NewBar("HP", kit.Accent), energy: kit.NewBar("Energy", kit.Info), left: newStrip(), urgent: newStrip()}
	d.turn = kit.Spaced(6,
		kit.Row(kit.Stretch(kit.AtLeast(120, 0, d.name)), kit.Stretch(d.state), kit.AtLeast(104, 0, d.hp), kit.AtLeast(104, 0, d.energy)),
		d.left.flow,
		kit.Flow(keyButton("Attack", "A", b.attack), keyButton("Move", "M", b.move), keyButton("Talents", "T", b.pickTalent),
			keyButton("Items", "I", b.pickItem), keyButton("Roll", "R", b.roll), keyButton("More", "X", b.pickDeed), d.urgent.flow))
	d.urgent.flow.Layout = kit.Row().Layout
	// A steady height keeps the map from jumping between turns.
	d.content = kit.Panel(kit.Paper, kit.AtLeast(0, 124, kit.InsetXY(12, 8, d.page)))
	return d
}

// keyButton teaches its key.
func keyButton(label, key string, tapped func()) *kit.Choice {
	words := kit.Row(kit.Word(label).Bold())
	if key != "" {
		words.Objects = append(words.Objects, kit.Word(key).Sized(11).Bold().Toned(kit.Brass))
	}
	return kit.NewChoice(kit.CardLook, kit.InsetXY(9, 6, words), tapped)
}

// strip is a flow of small things that is rebuilt only when what they say changes.
type strip struct {
	flow *fyne.Container
	says *string
}

func newStrip() strip { return strip{kit.Flow(), new(string)} }

func (s strip) show(says []string, build func(i int) fyne.CanvasObject) {
	if all := strings.Join(says, "\n"); all != *s.says {
		*s.says = all
		objects := make([]fyne.CanvasObject, len(says))
		for i := range objects {
			objects[i] = build(i)
		}
		kit.Replace(s.flow, objects...)
	}
}

func (d *dock) refresh() {
	b, page := d.b, d.turn
	switch actor := b.actor(); {
	case b.pending():
		page = b.question()
	case b.m.Record.Settled():
		page = advice("The results are written back", "The Heroes' sheets have their HP, Energy and deaths, and the campaign what they used. Undo takes it all back.",
			keyButton("Straight on to another fight", "", b.pressOn), keyButton("Export the log", "", b.exportLog))
	case actor != combat.Nobody:
		d.showTurn(actor)
	case b.m.State().Phase == combat.Finished:
		page = advice("The fight is over", "Select someone to heal now, at the maximum. Then write HP, Energy, used items and deaths back.",
			keyButton("Write back to the Heroes", "N", b.advance), keyButton("Export the log", "", b.exportLog))
	case b.m.State().Phase == combat.Preparing:
		page = advice("Before initiative", "Select anyone to move them, hand them patches or grenades, or use a Talent such as Alertness. Press ? for the keys.",
			keyButton("Roll initiative", "N", b.advance), keyButton("Add creatures", "+", b.AddCreatures), keyButton("Tactics and notes", "G", b.showBriefing))
	default:
		page = advice("Nobody is left to act", "Bring in more, or finish the fight.",
			keyButton("Add creatures", "+", b.AddCreatures), keyButton("Finish the fight", "", b.finish))
	}
	if len(d.page.Objects) == 0 || d.page.Objects[0] != page {
		kit.Replace(d.page, page)
	}
}

func advice(title, text string, buttons ...fyne.CanvasObject) fyne.CanvasObject {
	return kit.Spaced(6, kit.Title(title).Sized(20), kit.Body(text).Sized(13), kit.Flow(buttons...))
}

func (d *dock) showTurn(id combat.ID) {
	b, s := d.b, d.b.seat(id)
	d.name.SetToned(s.name, sideTone(s.look))
	if d.state.Set(s.state); id == b.standIn {
		d.state.Set("Out of turn. Escape goes back.")
	}
	b.showPools(id, d.hp, d.energy)

	chips := b.remaining(id)
	says := make([]string, len(chips))
	for i, c := range chips {
		says[i] = fmt.Sprint(c)
	}
	d.left.show(says, func(i int) fyne.CanvasObject {
		if chips[i].spent {
			return kit.InsetXY(4, 2, kit.Word(chips[i].text).Sized(12).Toned(kit.Muted))
		}
		return kit.Chip(chips[i].text, kit.Accent)
	})

	urgent := b.urgentDeeds()
	says = says[:0]
	for _, deed := range urgent {
		says = append(says, deed.title)
	}
	d.urgent.show(says, func(i int) fyne.CanvasObject {
		// The same words can stand for another's deed next turn, so it is looked up when it is pressed.
		button := keyButton(clipped(urgent[i].title), "", func() { b.urgentDeeds()[i].run() })
		button.SetPicked(true)
		return button
	})
}

func (b *Board) showPools(id combat.ID, hp, energy *kit.Bar) {
	s, most := b.seat(id), b.m.Block(id).MaxEnergy
	text := s.hp
	if !b.m.Block(id).Minions {
		text = "HP " + text
	}
	hp.SetShare(float64(s.look.Health), text, healthTone(s.look.Health))
	now := b.m.Fighter(id).Energy
	energy.Set(now, most)
	kit.ShowIf(energy, max(now, most) > 0 && !b.m.Block(id).Minions)
}

type allowance struct {
	text  string
	spent bool
}

// remaining is the action economy: what is left of a turn, in words as well as in colour.
func (b *Board) remaining(id combat.ID) []allowance {
	if b.m.State().Phase != combat.Fighting {
		return []allowance{{"No turns: actions are free, and healing is at its maximum", true}}
	}
	if b.m.Fighter(id).Status == combat.Dying {
		return []allowance{{"Can do nothing. Ending the turn rolls to stop dying.", true}}
	}
	left := b.m.Left(id)
	one := func(has bool, text, name string) allowance {
		if has {
			return allowance{text: text}
		}
		return allowance{"No " + name, true}
	}
	feet := fmt.Sprintf("Move %d ft", left.Feet)
	if b.flying {
		feet = fmt.Sprintf("Fly %d ft", left.FlyFeet)
	}
	all := []allowance{
		one(left.Attacks > 0, kit.Count(left.Attacks, "attack", "attacks"), "attack"),
		one(left.Feet > 0 || b.flying, feet, "movement"), one(left.Step, "Step", "step"), one(left.Skill, "Skill", "skill"),
	}
	if b.m.Block(id).Minions {
		return all
	}
	all = append(all, one(left.Activations > 0, kit.Count(left.Activations, "activation", "activations"), "activation"),
		one(left.Reaction, "Reaction", "reaction"))
	if left.SlotsUsed > 0 || b.m.IsHero(id) {
		all = append(all, allowance{fmt.Sprintf("Slots used %d / %d", left.SlotsUsed, left.Slots), left.SlotsUsed >= left.Slots})
	}
	return all
}
