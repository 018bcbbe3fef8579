package play

import (
	"cmp"
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"guildhall/core/guild/combat"
	"guildhall/core/guild/combat/narrate"
	"guildhall/core/wording"
	"guildhall/ui/internal/board/internal/orders"
	"guildhall/ui/internal/board/internal/seat"
	"guildhall/ui/internal/board/internal/words"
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
		kit.Flow(keyButton("Attack", "A", b.Orders.Attack), keyButton("Move", "M", b.Orders.Move), keyButton("Talents", "T", b.Orders.PickTalent),
			keyButton("Items", "I", b.Orders.PickItem), keyButton("Roll", "R", b.Orders.Roll), keyButton("More", "X", b.pickDeed), d.urgent.flow))
	d.urgent.flow.Layout = kit.Row().Layout
	// A steady height keeps the map from jumping between turns.
	d.content = kit.Panel(kit.Paper, kit.AtLeast(0, 124, kit.InsetXY(12, 8, d.page)))
	return d
}

func (d *dock) refresh() {
	b, page := d.b, d.turn
	switch actor := b.Actor(); {
	case b.Pending():
		page = b.question()
	case b.Record.Settled():
		page = advice("The results are saved", "Undo takes them back, even after Guildhall has been closed.",
			keyButton("Straight on to another fight", "", b.pressOn), keyButton("Export the log", "", b.exportLog))
	case actor != combat.Nobody:
		d.showTurn(actor)
	case b.State().Phase == combat.Finished:
		page = advice("The fight is over", "Select someone to heal now, at the maximum. Then save the results.",
			keyButton("Save results to the Heroes", "N", b.advance), keyButton("Export the log", "", b.exportLog))
	case b.State().Phase == combat.Preparing:
		page = advice("Before initiative", "Select anyone to move them, hand them patches or grenades, or use a Talent such as Alertness. Press ? for the keys.",
			keyButton("Roll initiative", "N", b.advance), keyButton("Add creatures", "+", b.Orders.AddCreatures), keyButton("Tactics and notes", "G", b.Orders.ShowBriefing))
	default:
		page = advice("Nobody is left to act", "Bring in more, or finish the fight.",
			keyButton("Add creatures", "+", b.Orders.AddCreatures), keyButton("Finish the fight", orders.FinishKey.String(), b.Orders.Finish))
	}
	if len(d.page.Objects) == 0 || d.page.Objects[0] != page {
		kit.Replace(d.page, page)
	}
}

func advice(title, text string, buttons ...fyne.CanvasObject) fyne.CanvasObject {
	return kit.Spaced(6, kit.Title(title).Sized(20), kit.Body(text).Sized(13), kit.Flow(buttons...))
}

func (d *dock) showTurn(id combat.ID) {
	b, s := d.b, d.b.Seat(id)
	d.name.SetToned(s.Name, seat.SideTone(s.Look))
	if d.state.Set(s.State); id == b.StandIn {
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

	urgent := b.Orders.UrgentDeeds()
	says = says[:0]
	for _, deed := range urgent {
		says = append(says, deed.Title)
	}
	d.urgent.show(says, func(i int) fyne.CanvasObject {
		// The same words can stand for another's deed next turn, so it is looked up when it is pressed.
		button := keyButton(words.Clipped(urgent[i].Title), urgent[i].Key, func() { b.Orders.UrgentDeeds()[i].Run() })
		button.SetPicked(true)
		return button
	})
}

type allowance struct {
	text  string
	spent bool
}

// remaining is the action economy: what is left of a turn, in words as well as in colour.
func (b *Board) remaining(id combat.ID) []allowance {
	if b.State().Phase != combat.Fighting {
		return []allowance{{"No turns: actions are free, and healing is at its maximum", true}}
	}
	if b.Fighter(id).Status == combat.Dying {
		return []allowance{{"Can do nothing. Ending the turn rolls to stop dying.", true}}
	}
	left := b.Left(id)
	one := func(has bool, text, name string) allowance {
		if has {
			return allowance{text: text}
		}
		return allowance{"No " + name, true}
	}
	feet := fmt.Sprintf("Move %d ft", left.Feet)
	if b.Flying {
		feet = fmt.Sprintf("Fly %d ft", left.FlyFeet)
	}
	all := []allowance{
		one(left.Attacks > 0, wording.Count(left.Attacks, "attack", "attacks"), "attack"),
		one(left.Feet > 0 || b.Flying, feet, "movement"), one(left.Step, "Step", "step"), one(left.Skill, "Skill", "skill"),
	}
	if b.Block(id).Minions {
		return all
	}
	all = append(all, one(left.Activations > 0, wording.Count(left.Activations, "activation", "activations"), "activation"),
		one(left.Reaction, "Reaction", "reaction"))
	if left.SlotsUsed > 0 || b.IsHero(id) {
		all = append(all, allowance{fmt.Sprintf("Slots used %d / %d", left.SlotsUsed, left.Slots), left.SlotsUsed >= left.Slots})
	}
	return all
}

// question puts a pending decision in the dock. It is no dialog, so the map stays in view and undo still works.
func (b *Board) question() fyne.CanvasObject {
	prompt, _ := narrate.Question(b.Engine)
	yes := keyButton(prompt.Answers[0].Label, "Y", b.Orders.Accept)
	yes.SetPicked(true)
	buttons, last := kit.Flow(yes), len(prompt.Answers)-1
	for _, answer := range prompt.Answers[1:last] {
		buttons.Objects = append(buttons.Objects, keyButton(answer.Label, "", func() { b.Do(answer.Command) }))
	}
	buttons.Objects = append(buttons.Objects, keyButton(prompt.Answers[last].Label, "N", b.advance))
	if d := b.State().Pending; d.Question.OffersAttack() {
		c := b.Orders.Acceptance()
		victim := cmp.Or(d.Against, c.Target)
		if p := b.PreviewAttack(c); p.Refusal == nil {
			prompt.Text += " " + words.Odds(p, b.Known(victim) && b.Block(victim).Minions) + "."
		}
		if d.Against == combat.Nobody && c.Target != combat.Nobody {
			prompt.Text += " The target is " + b.Name(c.Target) + "."
		}
		buttons.Objects = append(buttons.Objects, keyButton("Choose how", "A", b.Orders.Attack))
	}
	return kit.Spaced(6, kit.Title(prompt.Title).Sized(20).Toned(kit.Warn), kit.Body(prompt.Text).Sized(13), buttons)
}
