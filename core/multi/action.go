package multi

import (
	"errors"
	"fmt"
)

// Against is what an action's score is compared with.
type Against string

// What can stand in an action's way.
const (
	Rating     Against = "rating"
	TheirStat  Against = "stat"
	Resistance Against = "resistance"
	Unresisted Against = "unresisted"
)

// Action is one attempt, with whatever opposes it.
type Action struct {
	Actor   int     `json:"actor"`
	Effort  Effort  `json:"effort"`
	Against Against `json:"against"`
	Rating  int     `json:"rating,omitempty"`

	// Target is the opponent, unless the action is against a Rating.
	Target int  `json:"target,omitempty"`
	Stat   Stat `json:"stat,omitempty"` // for TheirStat
	// Harms makes a success damage the target's Wound stat.
	Harms bool `json:"harms,omitempty"`
	Wound Stat `json:"wound,omitempty"`

	Resistance Effort `json:"resistance,omitzero"`
	Counter    bool   `json:"counter,omitempty"`    // the target pays for a counteraction (M7)
	KeepsTurn  bool   `json:"keeps_turn,omitempty"` // the Creator waives the forfeit

	// Decisive makes this the roll that wins or loses a Brains scenario.
	Decisive bool `json:"decisive,omitempty"`
}

// Side is the actor's half of an action, or the target's.
type Side int

// The two sides.
const (
	Acting Side = iota
	Resisting
)

// Of returns who is on one side of the action, and their effort.
func (a *Action) Of(side Side) (who int, e *Effort) {
	if side == Resisting {
		return a.Target, &a.Resistance
	}
	return a.Actor, &a.Effort
}

func (a *Action) sides() []Side {
	if a.Against == Resistance {
		return []Side{Acting, Resisting}
	}
	return []Side{Acting}
}

// ErrRefused marks an error as a rule that the Creator may set aside with Command.Force.
var ErrRefused = errors.New("the rules forbid it")

type refusal string

func (r refusal) Error() string { return string(r) }
func (refusal) Unwrap() error   { return ErrRefused }

func refuse(format string, args ...any) error { return refusal(fmt.Sprintf(format, args...)) }

// Cost is what one side pays to roll.
func (s *State) Cost(a Action, side Side) Points {
	_, e := a.Of(side)
	var free Dice
	if side == Resisting && !a.Counter {
		free = DiceOf(Body, Brains)
	} else if who, extra := s.Up(); side == Acting && extra != nil && who == a.Actor {
		free = extra.Paid
	}
	cost := e.Boost
	for _, stat := range (e.Dice &^ free).stats() {
		cost[stat]++
	}
	return cost
}

// Mark is the number that an unopposed roll must meet.
func (s *State) Mark(a Action) int {
	switch a.Against {
	case Rating:
		return a.Rating
	case TheirStat:
		return s.Cast[a.Target].Pool[a.Stat]
	default:
		return 0
	}
}

// Check says why an action cannot be taken. The error wraps ErrRefused if the Creator could force it.
func (s *State) Check(a Action) error {
	if err := s.checkShape(a); err != nil {
		return err
	}
	for _, side := range a.sides() {
		if who, e := a.Of(side); len(e.Faces) > 0 {
			if err := checkFaces(e.Faces, e.Dice.Count()); err != nil {
				return fmt.Errorf("%s's dice: %w", s.Cast[who].Name, err)
			}
		}
	}
	for _, side := range a.sides() {
		who, e := a.Of(side)
		if err := s.checkSpirit(e.Dice); err != nil {
			return err
		}
		p, cost := &s.Cast[who], s.Cost(a, side)
		if side == Resisting && !p.CanAct() {
			return refuse("%s has no %s left and cannot resist", p.Name, p.empty())
		}
		if err := p.checkAble(); err != nil {
			return err
		}
		for _, stat := range Stats() {
			if cost[stat] > p.Pool[stat] {
				return refuse("%s cannot spend %d %v with only %d left", p.Name, cost[stat], stat, p.Pool[stat])
			}
		}
	}
	if who, _ := s.Up(); who != a.Actor {
		return refuse("%s is up, not %s", s.Cast[who].Name, s.Cast[a.Actor].Name)
	}
	return nil
}

func (s *State) checkSpirit(d Dice) error {
	if d == DiceOf(Spirit) && s.Domain != Spirit {
		return refuse("Spirit cannot open a scenario, act or resist by itself: add it to Body or Brains")
	}
	return nil
}

// checkShape finds what makes an action meaningless rather than forbidden.
func (s *State) checkShape(a Action) error {
	if err := s.checkPresent(a.Actor); err != nil {
		return err
	}
	switch a.Against {
	case Rating:
		if err := CheckRating(a.Rating); err != nil {
			return err
		}
	case TheirStat, Resistance, Unresisted:
		if !s.Present(a.Target) || a.Target == a.Actor {
			return errors.New("choose an opponent, or roll against a rating")
		}
	default:
		return errors.New("choose what the action is rolled against")
	}
	for _, side := range a.sides() {
		who, e := a.Of(side)
		if e.Dice.Count() == 0 {
			return fmt.Errorf("choose at least one stat for %s to roll", s.Cast[who].Name)
		}
		for _, stat := range Stats() {
			if err := inRange("a boost", e.Boost[stat], 0); err != nil {
				return err
			}
			if e.Boost[stat] > 0 && !e.Dice.Has(stat) {
				return fmt.Errorf("%s must roll the %v die to boost with %[2]v", s.Cast[who].Name, stat)
			}
		}
		if err := inRange("the modifier", e.Modifier, -MaxFigure); err != nil {
			return err
		}
	}
	return nil
}

// CheckRating says why a number cannot be a rating.
func CheckRating(n int) error { return inRange("the rating", n, 0) }
