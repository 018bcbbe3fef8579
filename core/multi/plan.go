package multi

import (
	"fmt"
	"slices"
	"strings"
)

// Plan is the action that is being chosen. It starts as a suggestion for whoever is up.
type Plan struct {
	Action
	// Typed is each side's real dice, as they were typed.
	Typed [2]string
	// Choosing is the side whose dice and boosts are being chosen.
	Choosing Side

	state *State
	turn  turn           // that the plan is for
	last  map[int]Action // each participant's last action, which their next starts from
}

// turn is one chance to act: a participant's own turn in a round, or an extra action.
type turn struct {
	who, round int
	extra      Extra
}

func (s *State) turn() turn {
	if who, extra := s.Up(); extra != nil {
		return turn{who, s.Round, *extra}
	}
	return turn{who: s.Turn, round: s.Round}
}

// follow keeps the plan through an override, and suggests another when someone else is up.
func (p *Plan) follow(s *State) {
	if p.state = s; s.turn() != p.turn || !s.Present(p.Actor) {
		p.suggest()
	}
	if len(s.Order) == 1 {
		p.Target = p.Actor
	} else if p.Target == p.Actor || !s.Present(p.Target) {
		p.NextTarget()
	}
	if p.Against != Resistance {
		p.Choosing = Acting
	}
}

func (p *Plan) suggest() {
	s := p.state
	p.turn, p.Typed, p.Choosing = s.turn(), [2]string{}, Acting
	a, known := p.last[p.turn.who]
	if !known {
		own := Effort{Dice: DiceOf(s.Domain)}
		a = Action{Effort: own, Resistance: own, Against: Resistance, Rating: 4,
			Stat: s.Domain, Harms: s.Domain != Brains, Wound: s.Domain, Decisive: s.Domain == Brains}
		if len(s.Order) == 1 || s.Domain == Brains {
			a.Against = Rating
		}
	}
	if !known || !s.Present(a.Target) || !s.Cast[a.Target].CanAct() {
		a.Target = p.likelyFoe()
	}
	a.Actor, a.Counter, a.KeepsTurn = p.turn.who, false, false
	a.Effort, a.Resistance = Effort{Dice: a.Effort.Dice}, Effort{Dice: a.Resistance.Dice}
	if extra := p.turn.extra; extra.Counter() {
		a.Effort.Dice, a.Target, a.Against = extra.Paid, extra.Foe, Resistance
	}
	if a.Against == Resistance && !s.Cast[a.Target].CanAct() {
		a.Against = Unresisted
	}
	p.Action = a
}

// likelyFoe prefers someone who can act, then the other side, then someone who last acted against the one who is up.
func (p *Plan) likelyFoe() int {
	cast, up := p.state.Cast, p.turn.who
	foe, best := up, -1
	for _, who := range p.state.Order {
		last, acted := p.last[who]
		enemy := cast[who].Antagonist != cast[up].Antagonist
		attacker := acted && last.Against != Rating && last.Target == up
		weight := 0
		for _, sign := range []bool{cast[who].CanAct(), enemy, attacker} {
			if weight *= 2; sign {
				weight++
			}
		}
		if who != up && weight > best {
			foe, best = who, weight
		}
	}
	return foe
}

// restore brings back an action that was undone, so that it can be corrected.
func (p *Plan) restore(a Action) {
	p.turn, p.Action = p.state.turn(), a
	for side, e := range []Effort{a.Effort, a.Resistance} {
		p.Typed[side] = strings.Trim(fmt.Sprint(e.Faces), "[]")
	}
}

// Opponents lists everyone present but the actor.
func (p *Plan) Opponents() []int {
	return slices.DeleteFunc(slices.Clone(p.state.Order), func(who int) bool { return who == p.Actor })
}

// NextTarget moves to the next opponent in the turn order.
func (p *Plan) NextTarget() {
	order := p.state.Order
	at := slices.Index(order, p.Target)
	for range order {
		if at = (at + 1) % len(order); order[at] != p.Actor {
			p.SetTarget(order[at])
			return
		}
	}
}

// SetTarget also drops what was chosen from the last opponent's pools and Gear.
func (p *Plan) SetTarget(who int) {
	p.Target, p.Resistance, p.Counter, p.Typed[Resisting] = who, Effort{Dice: p.Resistance.Dice}, false, ""
}

// SetActor also drops what was chosen from the last actor's pools and Gear.
func (p *Plan) SetActor(who int) { p.Actor, p.Effort = who, Effort{Dice: p.Effort.Dice} }

// Oppositions lists what an action can be against, the commonest first.
func Oppositions() []Against { return []Against{Resistance, Unresisted, TheirStat, Rating} }

// NextAgainst moves to the next of the Oppositions.
func (p *Plan) NextAgainst() {
	all := Oppositions()
	p.Against = all[(slices.Index(all, p.Against)+1)%len(all)]
}

// Ready returns the action with its typed dice, and why it cannot be taken.
func (p *Plan) Ready() (a Action, err error) {
	a = p.Action
	a.Resistance.Faces = nil
	for _, side := range a.sides() {
		who, e := a.Of(side)
		if e.Faces, err = ParseFaces(p.Typed[side], e.Dice.Count()); err != nil {
			return a, fmt.Errorf("%s's dice: %w", p.state.NameOf(who), err)
		}
	}
	return a, p.state.Check(a)
}
