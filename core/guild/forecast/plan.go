// Package forecast plays a party against an encounter many times over, on the board's own engine, to say how the
// fight will go. Its tactics only pick commands: every rule is the engine's.
package forecast

import (
	"cmp"
	"errors"
	"slices"

	"guildhall/core/guild/combat"
)

// maxLegs is the most encounters in a chain.
const maxLegs = 30

// Why there is nothing to forecast.
var (
	ErrNoHeroes = errors.New("no Hero takes part")
	ErrNoFoes   = errors.New("there is nobody to fight")
	errOver     = errors.New("the fight is over")
)

// Plan is a forecast that is ready to play. It shares nothing that changes, so any goroutine may use it.
type Plan struct {
	opts Options
	legs []*leg
	// running is true of a fight taken up from the board.
	running bool
	// sources names whatever can damage a Hero, and features every Talent, ability and piece of gear.
	sources  []string
	features []feature
}

// leg is one fight of a plan.
type leg struct {
	name string
	// engine stays at the start: trials are played on forks of it.
	engine *combat.Engine
	// heroes are the same Heroes in every leg, and the first carried combatants go on from one leg to the next.
	heroes  []combat.ID
	carried int
	sides   [combat.Bystanders + 1][]combat.ID
	books   []*playbook // by ID
}

// FromFight prepares to play a fight on from where it stands, with other dice than the board's.
func FromFight(fight *combat.Fight, state *combat.State, opts Options) (*Plan, error) {
	opts, err := opts.filled()
	if err != nil {
		return nil, err
	}
	engine, err := combat.Resume(new(*fight), state)
	if err != nil {
		return nil, err
	}
	l := newLeg(engine)
	switch {
	case state.Phase == combat.Finished:
		return nil, errOver
	case len(l.heroes) == 0:
		return nil, ErrNoHeroes
	case engine.Outcome() == combat.Won:
		return nil, ErrNoFoes
	}
	p := &Plan{opts: opts, running: true}
	p.add(l)
	return p, nil
}

func newLeg(e *combat.Engine) *leg {
	l := &leg{name: e.Fight().Title(), engine: e}
	for id := range e.IDs {
		if f := e.Fighter(id); f.Present() {
			l.sides[f.Side] = append(l.sides[f.Side], id)
			if f.Side == combat.Party && e.IsHero(id) {
				l.heroes = append(l.heroes, id)
			}
		}
	}
	return l
}

func enemyOf(s combat.Side) combat.Side {
	if s == combat.Foes {
		return combat.Party
	}
	return combat.Foes
}

// source numbers a cause of damage, which may be met in several legs.
func (p *Plan) source(name string) int {
	if !slices.Contains(p.sources, name) {
		p.sources = append(p.sources, name)
	}
	return slices.Index(p.sources, name)
}

// feature numbers something that may go unused.
func (p *Plan) feature(who, what, why string) int {
	i := slices.IndexFunc(p.features, func(f feature) bool { return f.Who == who && f.What == what })
	if i < 0 {
		i, p.features = len(p.features), append(p.features, feature{Unused: Unused{Who: who, What: what}})
	}
	p.features[i].Why = cmp.Or(p.features[i].Why, why)
	return i
}

type feature struct {
	Unused
	// always is true of a permanent Talent that works with nobody choosing it.
	always bool
}
