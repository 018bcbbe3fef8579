package forecast

import (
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

// Plan prepares encounters to be fought one after another without sleep, by the party of the first.
func (t Table) Plan(opts Options, encounters ...*encounter.Encounter) (*Plan, error) {
	opts, err := opts.filled()
	switch {
	case err != nil:
		return nil, err
	case len(encounters) == 0:
		return nil, ErrNoFoes
	case len(encounters) > maxLegs:
		return nil, fmt.Errorf("a chain holds at most %d encounters", maxLegs)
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
