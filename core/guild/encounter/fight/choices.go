package fight

import (
	"guildhall/core/guild/combat"
	"guildhall/core/guild/combat/narrate"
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

// Acceptance is the usual yes to the pending question. An attack with no set target goes to the selected one, if
// the rules allow that.
func (s *Session) Acceptance(selected combat.ID) combat.Command {
	prompt, _ := narrate.Question(s.Engine)
	c, pending := prompt.Answers[0].Command, s.State().Pending
	if pending.Question.OffersAttack() && pending.Against == combat.Nobody && s.Present(selected) &&
		s.Enemies(pending.Who, selected) && s.Check(combat.Command{Kind: combat.Accept, Target: selected}) == nil {
		c.Target = selected
	}
	return c
}

// LikelyHolder is who would be grappling a target: the actor if they are adjacent, or else nobody.
func (s *Session) LikelyHolder(actor, target combat.ID) combat.ID {
	if s.Present(actor) && actor != target && s.Distance(actor, target) <= s.Fight().Rules.Combat.Square {
		return actor
	}
	return combat.Nobody
}
