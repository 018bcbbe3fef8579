package multi

import (
	"errors"
	"fmt"
	"slices"
)

// spendTurn spends the turn or the extra action that is up.
func (p *engine) spendTurn() {
	if len(p.Extras) > 0 {
		p.Extras = p.Extras[1:]
	} else {
		p.Acted = true
	}
}

// settleTurn drops the extra actions that nobody can take, and moves a turn that is over.
func (p *engine) settleTurn() {
	p.Extras = slices.DeleteFunc(p.Extras, func(e Extra) bool { return !p.Present(e.Who) || !p.Cast[e.Who].CanAct() })
	if len(p.Extras) > 0 {
		return
	}
	if p.Extras = nil; p.Acted {
		p.advance()
	}
}

// advance gives the turn to the next who can take it. When nobody can act it moves a single place.
func (p *engine) advance() {
	p.Acted = false
	anyone := slices.ContainsFunc(p.Order, func(who int) bool { return p.Cast[who].CanAct() })
	for at := slices.Index(p.Order, p.Turn) + 1; ; at++ {
		if at == len(p.Order) {
			at = 0
			p.Round++
			p.emit(Event{What: roundBegan, N: p.Round})
		}
		p.Turn = p.Order[at]
		c := &p.Cast[p.Turn]
		forfeits := c.Forfeits
		c.Forfeits = false
		if !anyone || (c.CanAct() && !forfeits) {
			return
		}
		if forfeits && c.CanAct() {
			p.emit(Event{What: skipped, Who: p.Turn})
		}
	}
}

// join adds people to the end of the order. A character who left comes back as it was.
func (p *engine) join(joiners []Participant) error {
	if len(joiners) == 0 {
		return errors.New("choose at least one participant")
	}
	for _, j := range joiners {
		who := p.indexOf(j.Character)
		if who < 0 {
			who, j.Name = len(p.Cast), p.unusedName(j.Name)
			p.Cast = append(p.Cast, j)
		} else if p.Present(who) {
			return fmt.Errorf("%s is already in the scenario", j.Name)
		}
		p.Order = append(p.Order, who)
		p.emit(Event{What: joined, Who: who, Points: p.Cast[who].Pool})
	}
	return nil
}

// unusedName keeps two characters of one name apart in the log.
func (s *State) unusedName(name string) string {
	unused := name
	for n := 2; slices.ContainsFunc(s.Cast, func(c Participant) bool { return c.Name == unused }); n++ {
		unused = fmt.Sprintf("%s (%d)", name, n)
	}
	return unused
}

func (p *engine) leave(who int) error {
	if len(p.Order) == 1 {
		return fmt.Errorf("%s is the last one here; end the scenario instead", p.Cast[who].Name)
	}
	p.emit(Event{What: left, Who: who})
	if p.Turn == who {
		// The next turn is counted from the leaver's place. Emptying the pools meanwhile keeps it from coming back.
		c := &p.Cast[who]
		pool := c.Pool
		c.Pool = Points{}
		p.advance()
		c.Pool = pool
	}
	p.Order = slices.DeleteFunc(p.Order, func(other int) bool { return other == who })
	return nil
}
