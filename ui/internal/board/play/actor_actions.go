package play

import (
	"fmt"

	"guildhall/core/guild/combat"
	"guildhall/core/wording"
	"guildhall/ui/internal/kit"
)

// actorActions lists the actions that have no button of their own, leaving out those that cannot even be forced.
func (b *Board) actorActions(id combat.ID) (actions []action) {
	offer := func(title string, urgent bool, c combat.Command) {
		if err := b.Check(c); err == nil || forceable(err) {
			a := b.commandAction(title, c)
			a.urgent = urgent && err == nil
			actions = append(actions, a)
		}
	}
	if b.Pending() {
		for _, answer := range b.Prompt(b.target).Answers {
			offer(answer.Label, false, answer.Command)
		}
		return actions
	}
	f := b.Fighter(id)
	offer("Stand up", true, combat.Command{Kind: combat.Stand, Actor: id})
	offer("Break free", true, combat.Command{Kind: combat.BreakFree, Actor: id})
	offer("Pick up the weapon", true, combat.Command{Kind: combat.PickUp, Actor: id})
	offer("Hold the turn", false, combat.Command{Kind: combat.Hold, Actor: id})
	for other := range b.IDs {
		name := b.combatant(other).Name
		if b.Fighter(other).Holding {
			offer(name+" breaks in", true, combat.Command{Kind: combat.Interrupt, Actor: other})
		}
		if b.Fight().Advanced && b.IsHero(other) {
			offer(name+" goes first", other == b.target, combat.Command{Kind: combat.GoFirst, Actor: other})
		}
		offer("Squeeze "+name, true, combat.Command{Kind: combat.Squeeze, Actor: id, Target: other})
		offer("First aid for "+name, true, combat.Command{Kind: combat.FirstAid, Actor: id, Target: other})
		if b.Enemies(id, other) {
			offer("Look for "+name, true, combat.Command{Kind: combat.Spot, Actor: id, Target: other})
		}
		if b.IsHero(id) && b.Enemies(id, other) && b.Block(other).Minions && b.Fighter(other).Able() {
			actions = append(actions, b.cowAction(id, other))
		}
	}
	if b.State().Map == nil {
		offer("Take the free step", false, combat.Command{Kind: combat.Step, Actor: id})
	} else {
		step := func() { b.battleMap.aimToken("Step", id, combat.Command{Kind: combat.Step, Actor: id}) }
		actions = append(actions, newAction("Take the free step", "One square, provoking nothing.", step))
		actions = append(actions, b.doorActions(id)...)
	}
	if b.Remaining(id).FlyFeet > 0 || b.flying {
		title := map[bool]string{false: "Fly", true: "Walk"}[b.flying]
		toggle := func() { b.flying = !b.flying; b.Redisplay() }
		actions = append(actions, action{title: title, detail: "For this turn's moves.", urgent: true, run: toggle})
	}
	for _, a := range b.Attacks(id) {
		if a.Empowerable {
			for step, feet := range b.Fight().Rules.Combat.Ranges {
				energy := b.Fight().Rules.Talents.Reach[step]
				title := fmt.Sprintf("Give %s a range of %d ft, for %d Energy", a.Name, feet, energy)
				offer(title, false, combat.Command{Kind: combat.Empower, Actor: id, Weapon: a.Weapon, Reach: step + 1})
			}
		} else if a.Weapon != f.Wielding {
			offer("Switch to "+a.Name, false, combat.Command{Kind: combat.Draw, Actor: id, Weapon: a.Weapon})
		}
	}
	for i, z := range b.State().Zones {
		if z.IsWall() {
			breach := combat.Command{Kind: combat.Breach, Actor: id, Index: i, Weapon: f.Wielding}
			offer("Attack "+b.zoneName(i, &z), false, breach)
		}
	}
	return actions
}

// move asks where to on the map, and without one asks how far and from whom.
func (b *Board) move() {
	actor := b.actor()
	if b.hasMap() {
		b.battleMap.aimMove(actor)
		return
	}
	left := b.Remaining(actor)
	f := b.newForm(combat.Command{Kind: combat.Move, Actor: actor, Amount: left.Feet, Flying: b.flying})
	if b.flying {
		f.command.Amount = left.FlyFeet
	}
	get, set := bind(f, &f.command.Amount)
	feet := f.Stepper(0, 999, get, set)
	feet.Step, f.focus = b.Fight().Rules.Combat.Square, feet.Entry
	sprint := f.tick("Sprint, for the attack action", &f.command.Sprint)
	f.add(kit.Grid(2, 160, kit.Field("Feet", feet), kit.Field("", sprint)),
		f.Text(kit.Caption(""), func() string { return feetLeft(b.PreviewMove(f.command).Left) + "." }),
		f.several("Leaving the reach of (each may get a Threat Response)", &f.command.Targets,
			func(id combat.ID) bool { return b.Enemies(id, actor) && b.Fighter(id).Able() }))
	f.open(b.Name(actor)+" moves", "Move", b.try)
}

func (b *Board) holdOrInterrupt() { b.do(b.HoldOrInterrupt(b.actor(), b.target)) }

// accept says yes to the pending question.
func (b *Board) accept() { b.do(b.Prompt(b.target).Answers[0].Command) }

// cowAction has a button of its own while the group is the target.
func (b *Board) cowAction(hero, group combat.ID) action {
	c := combat.Command{Kind: combat.Cow, Actor: hero, Target: group}
	a := b.commandAction("Cow "+b.Name(group), c)
	if b.Check(c) == nil {
		a.urgent = group == b.target
		a.detail = fmt.Sprintf("Influence against TN %d, for the skill action: %s that they give up.",
			b.CowTN(group), wording.Percent(b.CowChance(hero, group)))
	}
	return a
}
