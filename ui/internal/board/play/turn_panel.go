package play

import (
	"cmp"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"guildhall/core/guild/combat"
	"guildhall/core/guild/encounter/fight"
	"guildhall/core/wording"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

// turnPanel is under the map. It shows who is acting and what they have left, or else what the fight is waiting for.
func (b *Board) turnPanel() fyne.CanvasObject {
	acting := func() bool {
		return b.actor() != combat.Nobody && !b.Pending() && !b.Record.Settled() && !b.planShown()
	}
	box := container.NewStack()
	form.Section(&b.view, box, acting, func(v *form.View) []fyne.CanvasObject {
		if acting() {
			return []fyne.CanvasObject{b.actorPage(v)}
		}
		page := container.NewStack()
		v.Watch(func() { kit.Replace(page, b.waitingPage()) })
		return []fyne.CanvasObject{page}
	})
	// A steady height keeps the map from jumping between turns.
	panel := kit.Panel(kit.Paper, kit.AtLeast(0, 164, kit.InsetXY(12, 8, box)))
	b.view.Watch(func() { relayout(box) })
	return panel
}

func (b *Board) waitingPage() fyne.CanvasObject {
	export, add := keyButton("Export the log", "", b.exportLog), keyButton("Add creatures", "+", b.AddCreatures)
	switch {
	case b.planShown():
		return b.planPage()
	case b.Pending():
		return b.question()
	case b.Record.Settled():
		return advice("The results are saved", "Undo takes them back, even after Guildhall has been closed.",
			keyButton("Straight on to another fight", "", b.continueFight), export)
	case b.State().Phase == combat.Finished:
		return advice("The fight is over", "Select someone to heal now, at the maximum. Then save the results.",
			keyButton("Save results to the Heroes", "N", b.advance), export)
	case b.State().Phase == combat.Preparing:
		return advice("Before initiative", "Select anyone to move them, hand them patches or grenades, "+
			"or use a Talent such as Alertness. Press ? for the keys.",
			keyButton("Roll initiative", "N", b.advance), add, keyButton("Tactics and notes", "G", b.showBriefing))
	}
	return advice("Nobody is left to act", "Bring in more, or finish the fight.",
		add, keyButton("Finish the fight", finishKey.String(), b.finish))
}

func advice(title, text string, buttons ...fyne.CanvasObject) fyne.CanvasObject {
	return kit.Spaced(6, kit.Title(title).Sized(20), kit.Body(text).Sized(13), kit.Flow(buttons...))
}

func (b *Board) actorPage(v *form.View) fyne.CanvasObject {
	name, hp, energy := b.nameAndBars(v, 20, b.actor)
	state := v.Text(kit.Line("").Sized(12).Toned(kit.Muted), func() string {
		if b.actor() == b.outOfTurn {
			return "Out of turn. Escape goes back."
		}
		return b.combatant(b.actor()).State
	})
	left := follow(v, kit.Flow(), func() []allowance { return b.remaining(b.actor()) }, allowance.chip)
	type button struct{ title, key string }
	urgent := follow(v, kit.Row(), func() (buttons []button) {
		for _, a := range b.urgentActions() {
			buttons = append(buttons, button{a.title, a.key})
		}
		return buttons
	}, func(shown button, i int) fyne.CanvasObject {
		// The same words can stand for another's action next turn, so it is looked up when it is pressed.
		c := keyButton(clipped(shown.title), shown.key, func() { b.urgentActions()[i].run() })
		c.SetPicked(true)
		return c
	})
	return kit.Spaced(6,
		kit.Row(b.portrait(v, 28, b.actor), kit.Stretch(kit.AtLeast(120, 0, name)), kit.Stretch(state),
			kit.AtLeast(104, 0, hp), kit.AtLeast(104, 0, energy)),
		left, b.repertoire(v),
		kit.Flow(keyButton("Attack…", "A", b.attack), keyButton("Move", "M", b.move),
			keyButton("Talents", "T", b.pickTalent), keyButton("Items", "I", b.pickItem),
			keyButton("Roll", "R", b.roll), keyButton("More", "X", b.pickAction), urgent))
}

// allowance is one part of a turn, such as the move or the reaction.
type allowance struct {
	text  string
	spent bool
}

func (a allowance) chip(int) fyne.CanvasObject {
	if a.spent {
		return kit.InsetXY(4, 2, kit.Word(a.text).Sized(12).Toned(kit.Muted))
	}
	return kit.Chip(a.text, kit.Accent)
}

// remaining is the action economy: what is left of a turn, in words as well as in colour.
func (b *Board) remaining(id combat.ID) []allowance {
	if b.State().Phase != combat.Fighting {
		return []allowance{{"No turns: actions are free, and healing is at its maximum", true}}
	}
	if b.Fighter(id).Status == combat.Dying {
		return []allowance{{"Can do nothing. Ending the turn rolls to stop dying.", true}}
	}
	left := b.Remaining(id)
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
		one(left.Attacks > 0, wording.Count(left.Attacks, "attack", "attacks"), "attack"),
		one(left.Feet > 0 || b.flying, feet, "movement"),
		one(left.Step, "Step", "step"), one(left.Skill, "Skill", "skill"),
	}
	if b.Block(id).Minions {
		return all
	}
	activations := wording.Count(left.Activations, "activation", "activations")
	all = append(all, one(left.Activations > 0, activations, "activation"), one(left.Reaction, "Reaction", "reaction"))
	if left.SlotsUsed > 0 || b.IsHero(id) {
		slots := fmt.Sprintf("Slots used %d / %d", left.SlotsUsed, left.Slots)
		all = append(all, allowance{slots, left.SlotsUsed >= left.Slots})
	}
	return all
}

// question shows a pending decision. It is no dialog, so the map stays in view and undo still works.
func (b *Board) question() fyne.CanvasObject {
	prompt, pending := b.Prompt(b.target), b.State().Pending
	buttons, last := kit.Flow(), len(prompt.Answers)-1
	for i, answer := range prompt.Answers {
		key := map[int]string{0: "Y", last: "N"}[i]
		button := keyButton(clipped(answer.Label), key, func() { b.do(answer.Command) })
		button.SetPicked(i == 0)
		buttons.Objects = append(buttons.Objects, button)
	}
	if pending.Question.OffersAttack() {
		c := prompt.Answers[0].Command
		victim := cmp.Or(pending.Against, c.Target)
		if p := b.PreviewAttack(c); p.Refusal == nil {
			prompt.Text += " " + fight.Odds(p, "", b.Known(victim) && b.Block(victim).Minions) + "."
		}
	}
	if b.canChooseHow() {
		buttons.Objects = append(buttons.Objects, keyButton("Choose how", "A", b.attackOrChooseHow))
	}
	if b.canAutoplay() {
		buttons.Objects = append(buttons.Objects, keyButton("Its own plan", planKey.String(), b.togglePlans))
	}
	page := kit.Spaced(6, kit.Title(prompt.Title).Sized(20).Toned(kit.Warn), kit.Body(prompt.Text).Sized(13))
	for _, use := range b.OfferedAbilities() {
		a := &b.Block(use.Actor).Abilities[use.Index]
		summary := strings.TrimPrefix(a.Summary(), a.When.Label()+": ") // which is the title
		page.Objects = append(page.Objects, kit.Caption(a.Name+": "+summary))
	}
	page.Objects = append(page.Objects, buttons)
	return page
}
