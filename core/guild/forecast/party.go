package forecast

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/grid"
	"guildhall/core/guild/hero"
	"guildhall/core/record"
)

// Party is the Heroes' side of a forecast: who they are, what they own, and the rules that they play by.
type Party struct {
	Rules *guild.Ruleset
	// Heroes holds all who may take part. Each encounter says which of them do.
	Heroes []hero.Hero
	// Campaign gives the Heroes their patches, grenades and proxies. It may be nil.
	Campaign *campaign.Campaign
}

// ReadParty reads the Heroes of some encounters, each of which is brought up to date with the campaign's party.
func ReadParty(
	r *guild.Ruleset, c *campaign.Campaign, shelf record.Shelf[hero.Hero], encounters ...*encounter.Encounter,
) (Party, error) {
	p := Party{Rules: r, Campaign: c}
	for _, e := range encounters {
		heroes, err := e.ReadParty(c, shelf)
		if err != nil {
			return p, err
		}
		for _, h := range heroes {
			if !slices.ContainsFunc(p.Heroes, func(have hero.Hero) bool { return have.ID == h.ID }) {
				p.Heroes = append(p.Heroes, h)
			}
		}
	}
	return p, nil
}

// Fights reads a mission's encounters in order, passing over any that is in the trash or has no foes.
func Fights(m *campaign.Mission, shelf record.Shelf[encounter.Encounter]) (all []*encounter.Encounter, err error) {
	for _, id := range m.Encounters() {
		switch e, err := shelf.Get(id); {
		case err == nil && e.HasFoes():
			all = append(all, &e)
		case err != nil && !errors.Is(err, record.ErrNotFound):
			return nil, err
		}
	}
	return all, nil
}

// Replace has other Heroes fight the encounters. They need not be in the library, and one may come twice.
// The dead come alive and rested.
func (p *Party) Replace(heroes []hero.Hero, encounters ...*encounter.Encounter) {
	var all encounter.Encounter
	p.Heroes = slices.Clone(heroes)
	for i := range p.Heroes {
		h := &p.Heroes[i]
		if h.Dead {
			h.Dead = false
			h.Sleep()
		}
		if h.ID == "" || all.HasHero(h.ID) {
			h.ID = record.ID(fmt.Sprintf("guest-%d", i))
		}
		all.AddHeroes(*h)
	}
	for _, e := range encounters {
		e.Party = inPlaceOf(e.Party, slices.Clone(all.Party))
	}
}

// inPlaceOf gives Heroes the starting squares of those whom they replace. One who stays keeps their own.
func inPlaceOf(old, party []encounter.Member) []encounter.Member {
	var free []*grid.Cell
	for _, was := range old {
		if i := slices.IndexFunc(party, func(m encounter.Member) bool { return m.Hero == was.Hero }); i >= 0 {
			party[i].At = was.At
		} else if was.At != nil {
			free = append(free, was.At)
		}
	}
	for i := range party {
		if party[i].At == nil && len(free) > 0 {
			party[i].At, free = free[0], free[1:]
		}
	}
	return party
}

// LeaveOut takes a Hero out of every fight, by name.
func (p *Party) LeaveOut(name string) error {
	folded := record.Fold(strings.TrimSpace(name))
	i := slices.IndexFunc(p.Heroes, func(h hero.Hero) bool { return record.Fold(h.Title()) == folded })
	if i < 0 {
		return fmt.Errorf("nobody in the party is called %.60q", name)
	}
	p.Heroes = slices.Delete(slices.Clone(p.Heroes), i, i+1)
	return nil
}

// Forecast plays prepared encounters, one after another without sleep. Unlike Plan.Run, it spends no time on
// WinIfFocused.
func (p Party) Forecast(ctx context.Context, opts Options, encounters ...*encounter.Encounter) (Result, error) {
	plan, err := p.Plan(opts, encounters...)
	if err != nil {
		return Result{}, err
	}
	trials := plan.Trials()
	if err := trials.PlayTo(ctx, plan.opts.Runs); err != nil {
		return Result{}, err
	}
	return trials.Result(), nil
}

// Key is equal for two forecasts that must give the same figures.
type Key struct {
	rules      *guild.Ruleset
	opts       Options
	maps, rest string
}

// Key sums up what a forecast depends on. Typing a name or a note, or changing how the map looks, leaves it the same.
func (p Party) Key(opts Options, encounters ...*encounter.Encounter) Key {
	var fights []encounter.Encounter
	var maps strings.Builder
	var squares []grid.Cell
	for _, original := range encounters {
		// Where each one starts can follow from a note or a prop, so the squares are compared, and not their causes.
		if original.Map != nil && !opts.NoMap {
			maps.WriteString(original.Map.RulesKey())
			for _, figure := range original.Lineup(p.Rules, p.Heroes) {
				squares = append(squares, figure.At)
			}
		}
		e := original.Clone()
		for i := range e.Groups {
			e.Groups[i].At, e.Groups[i].Locked = nil, false
		}
		for i := range e.Party {
			e.Party[i].At, e.Party[i].Absent = nil, !e.Party[i].IsThere()
		}
		fights = append(fights,
			encounter.Encounter{Party: e.Party, Groups: e.Groups, Advanced: e.Advanced, Objective: e.Objective})
	}
	var gear []campaign.Gear
	for i := range p.Heroes {
		h := &p.Heroes[i]
		gear = append(gear, cmp.Or(p.Campaign, &campaign.Campaign{}).Gear(p.Rules, h.ID, h.StatBlock(p.Rules)))
	}
	// It cannot fail, since all of these are stored as JSON.
	rest, _ := json.Marshal([]any{fights, squares, p.Heroes, gear})
	return Key{p.Rules, opts, maps.String(), string(rest)}
}
