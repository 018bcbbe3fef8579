package fight

import (
	"guildhall/core/guild/combat"
	"guildhall/core/guild/tabledice"
	"guildhall/core/guild/tactics"
)

// mostCommands ends a turn that would go on for ever, as one can where house rules make a Talent free.
const mostCommands = 200

// Autoplay is the GM's order that creatures play themselves, by the forecast's tactics. It lasts through the
// questions and real dice that interrupt it.
type Autoplay struct {
	// Target is whom the first creature goes for. With Nobody, it follows its mind, as those after it do.
	Target combat.ID
	// Commands, unless 0, stops it after so many. All goes on to the next Hero, and not just to the end of the turn.
	Commands int
	All      bool
	Dice     tabledice.Throwers

	started bool
	turn    turn
	round   int // in which it began
	played  int // commands in this turn
	// joins is true once a step of this turn has been saved.
	joins bool
}

type turn struct {
	round  int
	active combat.ID
}

func turnOf(s *combat.State) turn { return turn{s.Round, s.Active} }

// Pause is why an Autoplay has stopped short. It goes on after the GM's Answer.
type Pause struct {
	// Command needs real dice. If it is nil, the fight waits on a question.
	Command *combat.Command
}

// CanAutoplay reports whether the fight waits for a creature that the GM runs.
func (s *Session) CanAutoplay() bool { return !s.Saved() && waitsForCreature(s.Engine) }

// waitsForCreature is false where the choice is a player's, or is about the encounter and so the GM's own.
func waitsForCreature(e *combat.Engine) bool {
	s, who := e.State(), tactics.Decider(e.State())
	if s.Phase != combat.Fighting || who == combat.Nobody || s.Pending.Question.IsGMs() {
		return false
	}
	return e.Fighter(who).Side != combat.Party || !e.IsHero(who) && e.Block(who).Owner == ""
}

// Autoplay carries out an order as far as it can, with one undo for each turn. It returns nil once that is done.
func (s *Session) Autoplay(order *Autoplay) (*Pause, error) {
	if !order.started {
		order.started, order.turn, order.round = true, turnOf(s.State()), s.State().Round
	}
	for {
		if now := turnOf(s.State()); now != order.turn {
			// With no Hero left to stop at, one round is enough.
			if !order.All || now.round > order.round+1 || s.Outcome() != combat.Undecided && !s.Pending() {
				return nil, nil
			}
			order.Target, order.turn, order.played, order.joins = combat.Nobody, now, 0, false
		}
		pause, err := s.playTurn(order)
		switch {
		case pause != nil || err != nil:
			return pause, err
		case turnOf(s.State()) != order.turn:
		case s.Pending() && !s.CanAutoplay():
			return &Pause{}, nil
		default:
			return nil, nil
		}
	}
}

// playTurn saves as one step all that can be played of a turn.
func (s *Session) playTurn(order *Autoplay) (pause *Pause, err error) {
	if !s.CanAutoplay() {
		return nil, nil
	}
	chooser := tactics.Appraise(s.Engine, tactics.Options{Target: order.Target}).Chooser(s.Engine)
	err = s.PlayAll(func(yield func(combat.Command) bool) {
		for turnOf(s.State()) == order.turn && waitsForCreature(s.Engine) && !order.spent(s) {
			c := nextCommand(s.Engine, chooser, order.played)
			c.SameTurn = order.joins
			if dice, _ := s.Asker(c, order.Dice)(nil); dice.Next != nil {
				pause = &Pause{&c}
				return
			}
			if order.count(s); !yield(c) {
				return
			}
		}
	})
	return pause, err
}

// spent is true once the Commands are played, and whatever they led to is answered.
func (a *Autoplay) spent(s *Session) bool {
	return a.Commands > 0 && a.played >= a.Commands && !s.Pending()
}

func (a *Autoplay) count(s *Session) {
	if a.joins = true; !s.Pending() {
		a.played++
	}
}

// Answer makes the step that a Pause waited for, as a part of the same turn. With no order, it is Play.
func (s *Session) Answer(order *Autoplay, c combat.Command) error {
	if order != nil {
		c.SameTurn = order.joins
		order.count(s)
	}
	return s.Play(c)
}

func nextCommand(e *combat.Engine, chooser *tactics.Chooser, played int) combat.Command {
	choice := chooser.Next(tactics.Decider(e.State()))
	switch {
	case choice != nil && played < mostCommands && e.Check(choice.Command) == nil:
		return choice.Kept()
	case e.State().Pending.Question != combat.NoQuestion:
		return combat.Command{Kind: combat.Decline}
	}
	return combat.Command{Kind: combat.EndTurn}
}
