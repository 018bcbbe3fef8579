// Package impact works out what a change of rules would do to the Heroes and the prepared encounters.
package impact

import (
	"context"
	"errors"
	"slices"
	"strconv"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/forecast"
	"guildhall/core/guild/hero"
	"guildhall/core/record"
)

// Change is a move from one ruleset to another.
type Change struct {
	From, To *guild.Ruleset
}

// OnHero is what a Change does to one Hero.
type OnHero struct {
	Name    string
	Numbers []record.Change
	// Talents names those whose effect, price or duration changes.
	Talents []string
	// Problems are the rules that the Hero would newly break.
	Problems []string
}

// Any reports whether the Hero is touched at all.
func (o OnHero) Any() bool { return len(o.Numbers)+len(o.Talents)+len(o.Problems) > 0 }

// Heroes lists the finished Heroes whom the Change touches, those of the party first.
func (c Change) Heroes(heroes []hero.Hero, party []record.ID) []OnHero {
	var members, others []OnHero
	for i := range heroes {
		h := &heroes[i]
		switch on := c.Hero(h); {
		case h.Draft != nil || !on.Any():
		case slices.Contains(party, h.ID):
			members = append(members, on)
		default:
			others = append(others, on)
		}
	}
	return append(members, others...)
}

// Hero compares a Hero's sheets.
func (c Change) Hero(h *hero.Hero) OnHero {
	before, after := h.Sheet(c.From), h.Sheet(c.To)
	o := OnHero{Name: h.Title(), Numbers: before.Changes(&after)}
	differ := func(what, a, b string) {
		if a != b {
			o.Numbers = append(o.Numbers, record.Change{What: what, Before: a, After: b})
		}
	}
	for i, was := range before.Weapons {
		now, name := after.Weapons[i], was.Weapon.Title()
		differ(name+" to hit", guild.Signed(was.ToHit.Total()), guild.Signed(now.ToHit.Total()))
		differ(name+" range", guild.RangeText(was.Rules.Range), guild.RangeText(now.Rules.Range))
		differ("Defense with "+name, guild.Signed(was.Rules.Defense), guild.Signed(now.Rules.Defense))
	}
	differ("Unspent XP", strconv.Itoa(before.Unspent), strconv.Itoa(after.Unspent))
	differ("Talents to pick",
		strconv.Itoa(h.OpenTalents(c.From, before.Level)), strconv.Itoa(h.OpenTalents(c.To, after.Level)))
	for i, was := range before.Talents {
		if !slices.Equal(terms(c.From, &was.Talent), terms(c.To, &after.Talents[i].Talent)) {
			o.Talents = append(o.Talents, was.Talent.Name)
		}
	}
	broken := h.Problems(c.From)
	for _, p := range h.Problems(c.To) {
		if !slices.ContainsFunc(broken, func(old hero.Problem) bool { return old.Key == p.Key }) {
			o.Problems = append(o.Problems, p.Text)
		}
	}
	return o
}

func terms(r *guild.Ruleset, t *guild.Talent) []string {
	lines := append(r.TalentNotes(t), t.DurationText())
	for _, force := range t.Forces() {
		lines = append(lines, r.ForceLine(t, force))
	}
	return lines
}

// OnEncounter is the party's odds before and after a Change. The zero value is no change.
type OnEncounter struct {
	Before, After forecast.Odds
}

// Rerated reports whether the encounter moves to another difficulty.
func (o OnEncounter) Rerated() bool { return o.Before.Difficulty() != o.After.Difficulty() }

// firstRuns is enough fights to show whether a change reaches an encounter at all.
const firstRuns = 300

// Encounter forecasts an encounter under both rulesets, as the builder does and with the same dice.
// One that lacks Heroes or foes has no difficulty to change. The campaign may be nil.
func (c Change) Encounter(
	ctx context.Context, original *encounter.Encounter, heroes []hero.Hero, gear *campaign.Campaign,
) (OnEncounter, error) {
	e := original.Clone()
	if gear != nil {
		e.FollowParty(gear, heroes)
	}
	from := forecast.Party{Rules: c.From, Heroes: heroes, Campaign: gear}
	to := forecast.Party{Rules: c.To, Heroes: heroes, Campaign: gear}
	play := func(runs int) (before, after forecast.Result, err error) {
		opts := forecast.Options{Runs: runs}
		if before, err = from.Forecast(ctx, opts, &e); err == nil {
			after, err = to.Forecast(ctx, opts, &e)
		}
		return before, after, err
	}
	before, after, err := play(firstRuns)
	if errors.Is(err, forecast.ErrNoHeroes) || errors.Is(err, forecast.ErrNoFoes) {
		return OnEncounter{}, nil
	}
	if err != nil || before.Odds == after.Odds {
		return OnEncounter{}, err
	}
	if before, after, err = play(forecast.DefaultRuns); err != nil {
		return OnEncounter{}, err
	}
	return OnEncounter{before.Odds, after.Odds}, nil
}
