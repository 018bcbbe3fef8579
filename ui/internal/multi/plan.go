package multi

import (
	"fmt"
	"slices"

	"guildhall/core/multi"
)

var oppositions = []multi.Against{multi.Resistance, multi.Unresisted, multi.TheirStat, multi.Rating}

// plan is the action being chosen, with no widgets.
type plan struct {
	multi.Action
	state   *multi.State
	faces   [2]string  // as typed, for each side
	charted multi.Side // whose points are being priced

	up     moment
	habits map[int]multi.Action // each participant's last action, which their next starts from
}

// moment is whose action it is, and why. A plan lasts for one.
type moment struct {
	who, round int
	extra      multi.Extra
}

func momentOf(s *multi.State) moment {
	who, extra := s.Up()
	m := moment{who: who, round: s.Round}
	if extra != nil {
		m.extra = *extra
	}
	return m
}

func newPlan(s *multi.State) *plan {
	p := &plan{state: s, habits: map[int]multi.Action{}}
	p.begin()
	return p
}

// begin suggests an action for whoever is up.
func (p *plan) begin() {
	s := p.state
	p.up, p.faces, p.charted = momentOf(s), [2]string{}, multi.Acting
	habit, known := p.habits[p.up.who]
	if !known {
		own := multi.Effort{Dice: multi.DiceOf(s.Domain)}
		habit = multi.Action{Effort: own, Resistance: own, Against: multi.Resistance, Rating: 4,
			Stat: s.Domain, Harms: s.Domain != multi.Brains, Wound: s.Domain, Decisive: s.Domain == multi.Brains}
		if len(s.Order) == 1 || s.Domain == multi.Brains {
			habit.Against = multi.Rating
		}
	}
	if !known || !s.Present(habit.Target) || !s.Cast[habit.Target].CanAct() {
		habit.Target = p.likelyFoe()
	}
	habit.Actor, habit.Counter, habit.KeepsTurn = p.up.who, false, false
	habit.Effort, habit.Resistance = multi.Effort{Dice: habit.Effort.Dice}, multi.Effort{Dice: habit.Resistance.Dice}
	if p.up.extra.Counter() {
		habit.Effort.Dice, habit.Target, habit.Against = p.up.extra.Paid, p.up.extra.Foe, multi.Resistance
	}
	if habit.Against == multi.Resistance && !s.Cast[habit.Target].CanAct() {
		habit.Against = multi.Unresisted
	}
	p.Action = habit
	p.mend()
}

// likelyFoe prefers someone who can act, then the other side, then someone whose last action was against the one who is up.
func (p *plan) likelyFoe() int {
	cast, up := p.state.Cast, p.up.who
	foe, best := up, -1
	for _, who := range p.state.Order {
		last, acted := p.habits[who]
		weight := 0
		for _, sign := range []bool{cast[who].CanAct(), cast[who].Antagonist != cast[up].Antagonist, acted && last.Against != multi.Rating && last.Target == up} {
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

// follow keeps the plan through an override, and begins another when someone else is up.
func (p *plan) follow(s *multi.State) {
	if p.state = s; momentOf(s) != p.up || !s.Present(p.Actor) {
		p.begin()
	}
	p.mend()
}

func (p *plan) played(s *multi.State, a multi.Action) {
	p.state, p.habits[a.Actor] = s, a
	p.begin()
}

func (p *plan) restore(s *multi.State, a multi.Action) {
	p.state, p.up, p.Action = s, momentOf(s), a
	for side, e := range []multi.Effort{a.Effort, a.Resistance} {
		p.faces[side] = ""
		for _, face := range e.Faces {
			p.faces[side] += fmt.Sprint(face, " ")
		}
	}
}

func (p *plan) opponents() []int {
	return slices.DeleteFunc(slices.Clone(p.state.Order), func(who int) bool { return who == p.Actor })
}

// mend keeps the opponent someone who is there.
func (p *plan) mend() {
	if opponents := p.opponents(); len(opponents) == 0 {
		p.Target = p.Actor
	} else if !slices.Contains(opponents, p.Target) {
		p.nextTarget()
	}
	if p.Against != multi.Resistance {
		p.charted = multi.Acting
	}
}

func (p *plan) nextTarget() {
	order := p.state.Order
	at := slices.Index(order, p.Target)
	for range order {
		if at = (at + 1) % len(order); order[at] != p.Actor {
			p.setTarget(order[at])
			return
		}
	}
}

// setTarget and setActor drop what was chosen from someone else's pools and Gear.
func (p *plan) setTarget(who int) {
	p.Target, p.Resistance, p.Counter, p.faces[multi.Resisting] = who, multi.Effort{Dice: p.Resistance.Dice}, false, ""
}

func (p *plan) setActor(who int) { p.Actor, p.Effort = who, multi.Effort{Dice: p.Effort.Dice} }

func (p *plan) nextAgainst() {
	p.Against = oppositions[(slices.Index(oppositions, p.Against)+1)%len(oppositions)]
}

func (p *plan) setDie(side multi.Side, stat multi.Stat, rolled bool) {
	_, e := p.Of(side)
	if e.Dice = e.Dice.With(stat, rolled); !rolled {
		e.Boost[stat] = 0
	}
}

// setBoost also takes up the stat's die, since a stat cannot boost without it.
func (p *plan) setBoost(side multi.Side, stat multi.Stat, n int) {
	_, e := p.Of(side)
	if e.Boost[stat] = n; n > 0 {
		p.setDie(side, stat, true)
	}
}

// nudge adds a boost to the first die that the charted side rolls, or takes one from the first that has any.
func (p *plan) nudge(by int) {
	_, e := p.Of(p.charted)
	for _, stat := range multi.Stats() {
		if e.Dice.Has(stat) && e.Boost[stat]+by >= 0 {
			e.Boost[stat] += by
			return
		}
	}
}

func (p *plan) adopt(o multi.Option) {
	_, e := p.Of(p.charted)
	e.Dice, e.Boost = o.Effort.Dice, o.Effort.Boost
}

// ready returns the action with its typed dice, and why it cannot be taken.
func (p *plan) ready() (multi.Action, error) {
	a := p.Action
	for side, text := range p.faces {
		who, e := a.Of(multi.Side(side))
		if multi.Side(side) == multi.Resisting && a.Against != multi.Resistance {
			text = ""
		}
		var err error
		if e.Faces, err = multi.ParseFaces(text, e.Dice.Count()); err != nil {
			return a, fmt.Errorf("%s's dice: %w", p.state.Cast[who].Name, err)
		}
	}
	return a, p.state.Check(a)
}
