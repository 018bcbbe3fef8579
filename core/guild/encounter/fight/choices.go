package fight

import (
	"cmp"
	"fmt"
	"slices"

	"guildhall/core/guild"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/combat/narrate"
	"guildhall/core/guild/grid"
)

// Pending reports whether the fight waits on a question.
func (s *Session) Pending() bool { return s.State().Pending.Question != combat.NoQuestion }

// Known reports whether an ID is of someone who has joined the fight.
func (s *Session) Known(id combat.ID) bool { return id > 0 && int(id) <= len(s.State().Fighters) }

// Present reports whether someone still takes turns.
func (s *Session) Present(id combat.ID) bool { return s.Known(id) && s.Fighter(id).Present() }

// Enemies reports whether two are on opposing sides.
func (s *Session) Enemies(a, z combat.ID) bool { return s.Fighter(a).Side.Opposes(s.Fighter(z).Side) }

// Listed is the turn order, then those who have dropped out of it but are still there to see.
func (s *Session) Listed() []combat.ID {
	ids := s.TurnOrder()
	for id := range s.IDs {
		if f := s.Fighter(id); !f.Present() && f.Status.OnBoard() {
			ids = append(ids, id)
		}
	}
	return ids
}

// HoldOrInterrupt is the command for the one key that does both. It breaks in with a held turn, the selected one's
// by preference. A Hero who is acting holds their own turn instead, unless the holder is selected.
func (s *Session) HoldOrInterrupt(actor, selected combat.ID) combat.Command {
	holder := combat.Nobody
	for id := range s.IDs {
		if s.Fighter(id).Holding && s.Present(id) && (holder == combat.Nobody || id == selected) {
			holder = id
		}
	}
	if holder == combat.Nobody || s.IsHero(actor) && holder != selected && holder != actor {
		return combat.Command{Kind: combat.Hold, Actor: actor}
	}
	return combat.Command{Kind: combat.Interrupt, Actor: holder}
}

// LikelyHolder is who would be grappling a target: the actor if they are adjacent, or else nobody.
func (s *Session) LikelyHolder(actor, target combat.ID) combat.ID {
	if s.Present(actor) && actor != target && s.Distance(actor, target) <= s.Fight().Rules.Combat.Square {
		return actor
	}
	return combat.Nobody
}

// Prompt words the pending question. Where the answer has a choice of victim, it goes to the selected enemy if the
// rules allow that, and the text says so.
func (s *Session) Prompt(selected combat.ID) narrate.Prompt {
	prompt, _ := narrate.Question(s.Engine)
	pending := s.State().Pending
	if pending.Against != combat.Nobody || !s.Present(selected) || !s.Enemies(pending.Who, selected) {
		return prompt
	}
	name := s.Name(selected)
	for i, answer := range prompt.Answers {
		aimed := answer.Command
		if aimed.Target = selected; aimed.Kind != combat.Accept || s.Check(aimed) != nil {
			continue
		}
		switch {
		case pending.Question.OffersAttack():
			prompt.Answers[i].Command = aimed
			prompt.Text += " The target is " + name + "."
		case pending.Question == combat.AskAbility && slices.Contains(s.PreviewArea(aimed).Caught, selected) &&
			!slices.Contains(s.PreviewArea(answer.Command).Caught, selected):
			prompt.Answers[i].Command = aimed
			prompt.Text += fmt.Sprintf(" %s is selected, so %s is aimed at them instead.", name, answer.Label)
		}
	}
	return prompt
}

// DefaultTarget is whom to select as someone's turn begins: the one whom a creature's mind picks among those that it
// can get at this turn, or else the nearest enemy.
func (s *Session) DefaultTarget(id combat.ID) combat.ID {
	nearest := s.LikelyFoe(id, combat.Nobody)
	if choice := s.Block(id).Mind.Target; choice == "" || choice == guild.Nearest {
		return nearest
	}
	feet := s.Remaining(id).Feet + s.Fight().Rules.Combat.Square
	if slices.ContainsFunc(s.Attacks(id), func(a combat.AttackOption) bool { return a.Ranged }) {
		feet = guild.LineOfSight
	}
	return cmp.Or(s.PreferredTarget(id, feet), nearest)
}

// CowChance is the chance that someone's Influence makes a group of minions give up.
func (s *Session) CowChance(actor, group combat.ID) float64 {
	test := combat.Test{Score: combat.ScoreInfluence, TN: guild.Target{TN: s.CowTN(group)}, Free: true}
	return s.PreviewRoll(combat.Command{Actor: actor, Test: &test}).Chance
}

// DoorCommand opens or shuts a door. The actor does it if the rules allow, with any check that it takes, and
// otherwise the GM does.
func (s *Session) DoorCommand(actor combat.ID, door grid.Edge) combat.Command {
	c := combat.Command{Kind: combat.OpenDoor, Door: &door}
	if s.State().Map.Barrier(door) == grid.OpenedDoor {
		c.Kind = combat.ShutDoor
	}
	own := c
	if own.Actor = actor; actor == combat.Nobody || s.Check(own) != nil {
		return c
	}
	if test, tested := s.DoorTest(actor, door); tested {
		own.Test = &test
	}
	return own
}

// DoorsBeside lists the doors that someone can lay a hand on.
func (s *Session) DoorsBeside(id combat.ID) (doors []grid.Edge) {
	m, at := s.State().Map, s.Footprint(id)
	for _, c := range grid.Rectangle(at.At.Add(-1, -1), at.Far().Add(1, 1), false) {
		for side := range grid.Whole + 1 {
			if e := (grid.Edge{At: c, Side: side}); m.Barrier(e).IsDoor() && m.Beside(at, e) {
				if first := m.Doorway(e)[0]; !slices.Contains(doors, first) {
					doors = append(doors, first)
				}
			}
		}
	}
	return doors
}
