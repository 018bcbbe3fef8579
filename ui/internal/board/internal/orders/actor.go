package orders

import (
	"fmt"

	"guildhall/core/guild/combat"
	"guildhall/core/guild/combat/narrate"
	"guildhall/ui/internal/board/internal/form"
	"guildhall/ui/internal/board/internal/table"
	"guildhall/ui/internal/board/internal/words"
	"guildhall/ui/internal/kit"
)

// actorDeeds lists the actions that have no button of their own, leaving out those that cannot even be forced.
func (g *Giver) actorDeeds(id combat.ID) (deeds []Deed) {
	offer := func(title string, urgent bool, c combat.Command) {
		if err := g.Check(c); err == nil || table.Forceable(err) {
			d := g.plain(title, c)
			d.urgent = urgent && err == nil
			deeds = append(deeds, d)
		}
	}
	if prompt, pending := narrate.Question(g.Engine); pending {
		for _, answer := range prompt.Answers {
			offer(answer.Label, false, answer.Command)
		}
		return deeds
	}
	f := g.Fighter(id)
	offer("Stand up", true, combat.Command{Kind: combat.Stand, Actor: id})
	offer("Break free", true, combat.Command{Kind: combat.BreakFree, Actor: id})
	offer("Pick up the weapon", true, combat.Command{Kind: combat.PickUp, Actor: id})
	offer("Hold the turn", false, combat.Command{Kind: combat.Hold, Actor: id})
	for other := range g.IDs {
		name := g.Seat(other).Name
		if g.Fighter(other).Holding {
			offer(name+" breaks in", true, combat.Command{Kind: combat.Interrupt, Actor: other})
		}
		if g.Fight().Advanced && g.IsHero(other) {
			offer(name+" goes first", other == g.Target, combat.Command{Kind: combat.GoFirst, Actor: other})
		}
		offer("Squeeze "+name, true, combat.Command{Kind: combat.Squeeze, Actor: id, Target: other})
		offer("First aid for "+name, true, combat.Command{Kind: combat.FirstAid, Actor: id, Target: other})
		if g.Enemies(id, other) {
			offer("Look for "+name, true, combat.Command{Kind: combat.Spot, Actor: id, Target: other})
		}
	}
	if g.State().Map == nil {
		offer("Take the free step", false, combat.Command{Kind: combat.Step, Actor: id})
	} else {
		deeds = append(deeds, Deed{Title: "Take the free step", Detail: "One square, provoking nothing.", Run: func() { g.field.AimStep(id) }})
	}
	if g.Left(id).FlyFeet > 0 || g.Flying {
		title := map[bool]string{false: "Fly", true: "Walk"}[g.Flying]
		deeds = append(deeds, Deed{Title: title, Detail: "For this turn's moves.", urgent: true, Run: func() { g.Flying = !g.Flying; g.Redisplay() }})
	}
	for _, a := range g.Attacks(id) {
		if a.Empowerable {
			for step, feet := range g.Fight().Rules.Combat.Ranges {
				offer(fmt.Sprintf("Give %s a range of %d ft, for %d Energy", a.Name, feet, g.Fight().Rules.Talents.Reach[step]), false,
					combat.Command{Kind: combat.Empower, Actor: id, Weapon: a.Weapon, Reach: step + 1})
			}
		} else if a.Weapon != f.Wielding {
			offer("Switch to "+a.Name, false, combat.Command{Kind: combat.Draw, Actor: id, Weapon: a.Weapon})
		}
	}
	for i, z := range g.State().Zones {
		offer("Attack "+g.zoneName(i, &z), false, combat.Command{Kind: combat.Breach, Actor: id, Index: i, Weapon: f.Wielding})
	}
	return deeds
}

func (g *Giver) zoneName(i int, z *combat.Zone) string {
	name := fmt.Sprintf("%s %d", g.Talent(z.Talent).Name, i+1)
	if len(z.Cells) > 0 {
		name += " at " + z.Cells[0].String()
	}
	if z.IsWall() {
		name += fmt.Sprintf(" (%d HP)", z.HP)
	}
	return name
}

// HoldOrInterrupt breaks in with a held turn if there is one, the target's for choice, and otherwise holds this one.
func (g *Giver) HoldOrInterrupt() {
	holder := combat.Nobody
	for id := range g.IDs {
		if g.Fighter(id).Holding && g.Present(id) && (holder == combat.Nobody || id == g.Target) {
			holder = id
		}
	}
	if actor := g.Actor(); holder == combat.Nobody || g.IsHero(actor) && holder != g.Target && holder != actor {
		g.Do(combat.Command{Kind: combat.Hold, Actor: actor})
		return
	}
	g.Do(combat.Command{Kind: combat.Interrupt, Actor: holder})
}

// Move asks where to on the map, and without one asks how far and from whom.
func (g *Giver) Move() {
	actor := g.Actor()
	if g.Mapped() {
		g.field.AimMove(actor)
		return
	}
	left := g.Left(actor)
	f := form.New(g.Table, combat.Command{Kind: combat.Move, Actor: actor, Amount: left.Feet, Flying: g.Flying})
	if g.Flying {
		f.Command.Amount = left.FlyFeet
	}
	feet := kit.NewStepper(f.Command.Amount, 0, 999, func(n int) { f.Command.Amount = n; f.Changed() })
	feet.Step, f.Focus = g.Fight().Rules.Combat.Square, feet.Entry
	f.Add(kit.Grid(2, 160, kit.Field("Feet", feet), kit.Field("", f.Tick("Sprint, for the attack action", &f.Command.Sprint))),
		f.Live(kit.Caption(""), func() string { return words.FeetLeft(g.PreviewMove(f.Command).Left) + "." }),
		f.Several("Leaving the reach of (each may get a Threat Response)", &f.Command.Targets,
			func(id combat.ID) bool { return g.Enemies(id, actor) && g.Fighter(id).Able() }))
	f.Open(g.Name(actor)+" moves", "Move", g.Try)
}
