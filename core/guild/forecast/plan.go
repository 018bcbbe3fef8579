// Package forecast plays a party against an encounter many times over, on the board's own engine, to say how the
// fight will go. Its tactics only pick commands: every rule is the engine's.
package forecast

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/hero"
)

// MaxLegs is the most encounters in a chain.
const MaxLegs = 30

// Why there is nothing to forecast.
var (
	ErrNoHeroes = errors.New("no Hero takes part")
	ErrNoFoes   = errors.New("there is nobody to fight")
	ErrOver     = errors.New("the fight is over")
)

// Table is who plays, and by what rules.
type Table struct {
	Rules *guild.Ruleset
	// Heroes holds at least those of the encounter's party who are to take part.
	Heroes []hero.Hero
	// Campaign gives the Heroes their patches, grenades and proxies. It may be nil.
	Campaign *campaign.Campaign
}

// Forecast plays one prepared encounter.
func (t Table) Forecast(ctx context.Context, e *encounter.Encounter, opts Options) (Result, error) {
	p, err := t.Plan(opts, e)
	if err != nil {
		return Result{}, err
	}
	return p.Run(ctx, nil)
}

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

// Plan prepares encounters to be fought one after another without sleep, by the party of the first.
func (t Table) Plan(opts Options, encounters ...*encounter.Encounter) (*Plan, error) {
	opts, err := opts.filled()
	switch {
	case err != nil:
		return nil, err
	case len(encounters) == 0:
		return nil, ErrNoFoes
	case len(encounters) > MaxLegs:
		return nil, fmt.Errorf("a chain holds at most %d encounters", MaxLegs)
	}
	p := &Plan{opts: opts}
	for _, e := range encounters {
		l, err := t.begin(&encounter.Encounter{Name: e.Title(), Party: encounters[0].Party, Groups: e.Groups})
		if err != nil && len(encounters) > 1 && !errors.Is(err, ErrNoHeroes) {
			err = fmt.Errorf("%s: %w", e.Title(), err)
		}
		if err != nil {
			return nil, err
		}
		p.add(l)
	}
	return p, nil
}

// begin sets up an encounter with no map, Standard initiative, and everyone rested and in sight.
func (t Table) begin(e *encounter.Encounter) (*leg, error) {
	var heroes, proxies, creatures []combat.Entrant
	last := -1
	for _, f := range e.Lineup(t.Rules, t.Heroes) {
		entrant := combat.Entrant{Block: f.Block, Arrival: combat.Arrival{Side: combat.Foes, Count: 1, Minions: f.Minions}}
		if f.Ally {
			entrant.Side = combat.Party
		}
		switch {
		case f.Hero != nil:
			var gear campaign.Gear
			if t.Campaign != nil {
				gear = t.Campaign.Gear(t.Rules, f.Hero.ID, f.Block)
			}
			entrant.Block.Attacks = slices.Concat(f.Block.Attacks, gear.Weapons)
			entrant.Patches, entrant.Grenades = gear.Patches, gear.Grenades
			heroes = append(heroes, entrant)
			for _, proxy := range gear.Proxies {
				proxies = append(proxies, combat.Entrant{Block: proxy.Block})
			}
		case f.Group == last:
			creatures[len(creatures)-1].Count++
		default:
			creatures, last = append(creatures, entrant), f.Group
		}
	}
	switch {
	case len(heroes) == 0:
		return nil, ErrNoHeroes
	case !slices.ContainsFunc(creatures, func(c combat.Entrant) bool { return c.Side == combat.Foes }):
		return nil, ErrNoFoes
	}
	engine, err := combat.Begin(combat.Setup{Name: e.Name, Rules: t.Rules, Entrants: slices.Concat(heroes, proxies, creatures)})
	if err != nil {
		return nil, err
	}
	l := newLeg(engine)
	l.carried = len(heroes) + len(proxies)
	// A heavy weapon costs Defense from the first moment, so each starts with the one that they will use.
	for id := range engine.IDs {
		target := weakest(engine, l.sides[enemyOf(engine.Fighter(id).Side)])
		if weapon, ok := engine.BestWeapon(id, target); ok {
			if _, err := engine.Apply(combat.Command{Kind: combat.Draw, Actor: id, Weapon: weapon}); err != nil {
				return nil, err
			}
		}
	}
	return l, nil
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
		return nil, ErrOver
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

// PartyOf is who goes on a chain of encounters: the party of the first that has one, or else the campaign's.
func PartyOf(encounters []encounter.Encounter, c *campaign.Campaign) []encounter.Member {
	for i := range encounters {
		if party := encounters[i].Party; len(party) > 0 {
			return slices.Clone(party)
		}
	}
	var party []encounter.Member
	for _, id := range c.Party {
		party = append(party, encounter.Member{Hero: id})
	}
	return party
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
