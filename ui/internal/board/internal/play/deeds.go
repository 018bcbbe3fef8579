package play

import (
	"cmp"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"guildhall/core/guild/combat"
	"guildhall/core/guild/combat/narrate"
	"guildhall/ui/internal/kit"
)

// deed is one line of a menu or of the list of other actions. An urgent one also gets a button in the dock.
type deed struct {
	title, detail string
	urgent        bool
	run           func()
}

var explanations = map[combat.CommandKind]string{
	combat.Stand: "It costs movement.", combat.PickUp: "It costs movement.", combat.BreakFree: "An opposed attack roll, for the attack action.",
	combat.Hold: "Act later, for the reaction.", combat.Interrupt: "With what is left of the held turn, for the reaction.",
	combat.GoFirst: "Heroes choose their own order.", combat.Squeeze: "Opposed Athletics for unarmed damage, for the attack action.",
	combat.FirstAid: "It stops the dying, for the move action.", combat.Spot: "Observation, for the skill action.",
	combat.Step: "It provokes nothing.", combat.Draw: "A free action.", combat.Empower: "For the rest of the fight.",
	combat.Breach: "It always hits, for the attack action.",
}

// deed makes a command that needs nothing more. Its detail says why the rules would object, if they would.
func (b *Board) deed(title string, c combat.Command) deed {
	return deed{title: title, detail: cmp.Or(kit.Sentence(b.m.Check(c)), explanations[c.Kind]), run: func() { b.do(c) }}
}

func menuOf(deeds []deed) (items []*fyne.MenuItem) {
	for _, d := range deeds {
		items = append(items, fyne.NewMenuItem(d.title, d.run))
	}
	return items
}

func optionsOf(deeds []deed, aside string) (options []kit.Option) {
	for _, d := range deeds {
		options = append(options, kit.Option{Item: kit.Item{Title: d.title, Detail: cmp.Or(d.detail, "The GM's call."), Aside: aside}, Pick: d.run})
	}
	return options
}

func (b *Board) showMenu(id combat.ID, at fyne.Position) {
	b.selectTarget(id)
	widget.ShowPopUpMenuAtPosition(fyne.NewMenu("", menuOf(b.targetDeeds(id))...), b.host.Window.Canvas(), at)
}

func (b *Board) pickDeed() {
	var options []kit.Option
	if actor := b.actor(); actor != combat.Nobody {
		options = optionsOf(b.actorDeeds(actor), b.m.Name(actor))
	}
	if b.target != combat.Nobody && !b.pending() {
		options = append(options, optionsOf(b.targetDeeds(b.target), b.m.Name(b.target))...)
	}
	b.host.Pick("Any other action", "Type to find one", kit.Matching(append(options, optionsOf(b.fightDeeds(), "")...)))
}

func (b *Board) urgentDeeds() []deed {
	const room = 2
	urgent := slices.DeleteFunc(b.actorDeeds(b.actor()), func(d deed) bool { return !d.urgent })
	if s := b.m.State(); s.Phase == combat.Fighting && b.m.Outcome() != combat.Undecided {
		urgent = slices.Insert(urgent, 0, deed{title: "Finish the fight", run: b.finish})
	}
	return urgent[:min(len(urgent), room)]
}

// actorDeeds lists the actions that have no button of their own, leaving out those that cannot even be forced.
func (b *Board) actorDeeds(id combat.ID) (deeds []deed) {
	offer := func(title string, urgent bool, c combat.Command) {
		if err := b.m.Check(c); err == nil || forceable(err) {
			d := b.deed(title, c)
			d.urgent = urgent && err == nil
			deeds = append(deeds, d)
		}
	}
	if prompt, pending := narrate.Question(b.m.Engine); pending {
		for _, answer := range prompt.Answers {
			offer(answer.Label, false, answer.Command)
		}
		return deeds
	}
	f := b.m.Fighter(id)
	offer("Stand up", true, combat.Command{Kind: combat.Stand, Actor: id})
	offer("Break free", true, combat.Command{Kind: combat.BreakFree, Actor: id})
	offer("Pick up the weapon", true, combat.Command{Kind: combat.PickUp, Actor: id})
	offer("Hold the turn", false, combat.Command{Kind: combat.Hold, Actor: id})
	for other := range b.m.IDs {
		name := b.seat(other).name
		if b.m.Fighter(other).Holding {
			offer(name+" breaks in", true, combat.Command{Kind: combat.Interrupt, Actor: other})
		}
		if b.m.Fight().Advanced && b.m.IsHero(other) {
			offer(name+" goes first", other == b.target, combat.Command{Kind: combat.GoFirst, Actor: other})
		}
		offer("Squeeze "+name, true, combat.Command{Kind: combat.Squeeze, Actor: id, Target: other})
		offer("First aid for "+name, true, combat.Command{Kind: combat.FirstAid, Actor: id, Target: other})
		if b.enemies(id, other) {
			offer("Look for "+name, true, combat.Command{Kind: combat.Spot, Actor: id, Target: other})
		}
	}
	if b.m.State().Map == nil {
		offer("Take the free step", false, combat.Command{Kind: combat.Step, Actor: id})
	} else {
		deeds = append(deeds, deed{title: "Take the free step", detail: "One square, provoking nothing.", run: func() { b.aimStep(id) }})
	}
	if b.m.Left(id).FlyFeet > 0 || b.flying {
		title := map[bool]string{false: "Fly", true: "Walk"}[b.flying]
		deeds = append(deeds, deed{title: title, detail: "For this turn's moves.", urgent: true, run: func() { b.flying = !b.flying; b.refresh() }})
	}
	for _, a := range b.m.Attacks(id) {
		if a.Empowerable {
			for step, feet := range b.m.Fight().Rules.Combat.Ranges {
				offer(fmt.Sprintf("Give %s a range of %d ft, for %d Energy", a.Name, feet, b.m.Fight().Rules.Talents.Reach[step]), false,
					combat.Command{Kind: combat.Empower, Actor: id, Weapon: a.Weapon, Reach: step + 1})
			}
		} else if a.Weapon != f.Wielding {
			offer("Switch to "+a.Name, false, combat.Command{Kind: combat.Draw, Actor: id, Weapon: a.Weapon})
		}
	}
	for i, z := range b.m.State().Zones {
		offer("Attack "+b.zoneName(i, &z), false, combat.Command{Kind: combat.Breach, Actor: id, Index: i, Weapon: f.Wielding})
	}
	return deeds
}

func (b *Board) zoneName(i int, z *combat.Zone) string {
	name := fmt.Sprintf("%s %d", b.m.Talent(z.Talent).Name, i+1)
	if len(z.Cells) > 0 {
		name += " at " + z.Cells[0].String()
	}
	if z.IsWall() {
		name += fmt.Sprintf(" (%d HP)", z.HP)
	}
	return name
}

// holdOrInterrupt breaks in with a held turn if there is one, the target's for choice, and otherwise holds this one.
func (b *Board) holdOrInterrupt() {
	holder := combat.Nobody
	for id := range b.m.IDs {
		if b.m.Fighter(id).Holding && b.present(id) && (holder == combat.Nobody || id == b.target) {
			holder = id
		}
	}
	if actor := b.actor(); holder == combat.Nobody || b.m.IsHero(actor) && holder != b.target && holder != actor {
		b.do(combat.Command{Kind: combat.Hold, Actor: actor})
		return
	}
	b.do(combat.Command{Kind: combat.Interrupt, Actor: holder})
}

// targetDeeds lists what the GM can do to someone.
func (b *Board) targetDeeds(id combat.ID) []deed {
	f := b.m.Fighter(id)
	on := func(title string, c combat.Command) deed { c.Target = id; return b.deed(title, c) }
	deeds := []deed{{title: "Stat block", run: b.showBlock}, {title: "Change HP, Defense, order, items…", run: b.adjust}}
	for _, chip := range b.seat(id).chips {
		deeds = append(deeds, on("End "+chip.Label, combat.Command{Kind: combat.Lift, Index: chip.Index}))
	}
	if f.Present() && id != b.m.State().Active {
		deeds = append(deeds, deed{title: "Act as them, out of turn", run: b.toggleStandIn})
	}
	if first := (combat.Command{Kind: combat.GoFirst, Actor: id}); b.m.Check(first) == nil {
		deeds = append(deeds, b.deed("Go first", first))
	}
	if b.MapView() != nil {
		deeds = append(deeds, deed{title: "Place anywhere…", run: func() { b.aimPlace(id) }})
	}
	if f.Hidden {
		deeds = append(deeds, on("Reveal to the players", combat.Command{Kind: combat.Reveal}))
	} else {
		deeds = append(deeds, on("Hide from the players", combat.Command{Kind: combat.Hide}))
	}
	if b.m.Block(id).Source != "" {
		deeds = append(deeds, deed{title: "Update from the library", run: func() { b.update(id) }})
	}
	if !f.Present() {
		deeds = append(deeds, on("Back into the fight", combat.Command{Kind: combat.Leave, Status: combat.InPlay}))
	} else {
		deeds = append(deeds, on("Flees", combat.Command{Kind: combat.Leave, Status: combat.Fled}),
			on("Surrenders", combat.Command{Kind: combat.Leave, Status: combat.Surrendered}),
			on("Dies", combat.Command{Kind: combat.Leave, Status: combat.Dead}))
	}
	return append(deeds, on("Remove from the fight", combat.Command{Kind: combat.Leave, Status: combat.Removed}))
}

func (b *Board) update(id combat.ID) {
	c, err := b.m.Update(b.host.Rules(), id)
	if err != nil {
		b.say(kit.Sentence(err))
		return
	}
	b.do(c)
}
