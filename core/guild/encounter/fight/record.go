// Package fight joins the combat engine to the rest of the game: it brings Heroes in with what their campaign has
// bought them, plays the fight as a session, and saves the results to them.
package fight

import (
	"errors"
	"fmt"
	"strings"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/hero"
	"guildhall/core/record"
)

// Record is a fight as it is stored. Its steps are in a journal.
type Record struct {
	combat.Fight
	// Briefing is the encounter's tactics and notes, for the GM alone.
	Briefing string `json:"briefing,omitempty"`
	// Campaign is where the Heroes' gear came from.
	Campaign record.ID `json:"campaign,omitempty"`
	// Night is the game night on which it began, from 1. Version 1 did not store it.
	Night int `json:"night,omitempty"`
	// Boons are those of the campaign that it uses up.
	Boons []campaign.LineKey `json:"boons,omitempty"`
	// Tuned is the encounter's groups that differed from the compendium, so that an update can keep the difference.
	Tuned []encounter.Group `json:"tuned,omitempty"`
	// Phase and Round follow the current step, so that a list need not open the journal.
	Phase combat.Phase `json:"phase"`
	Round int          `json:"round,omitempty"`
	campaign.Results
}

// Setup turns an encounter into a fight, with the Heroes as hurt as they are and with their campaign's gear. The board
// and the forecast both start from it. If it follows straight on from another fight, the results of that one renew the
// Talents that the Heroes still have at work.
func Setup(
	r *guild.Ruleset, e *encounter.Encounter, heroes []hero.Hero, c *campaign.Campaign, after ...combat.FighterResult,
) combat.Setup {
	setup := e.Setup(r, heroes, 0)
	for i := range setup.Entrants {
		if setup.Entrants[i].Block.Kind != guild.KindHero {
			continue
		}
		for _, fighter := range after {
			if fighter.Hero && fighter.Source == setup.Entrants[i].Source {
				setup.Entrants[i].Carried = fighter.Carried
			}
		}
		proxies := equip(r, c, &setup.Entrants[i])
		setup.Entrants = append(setup.Entrants, proxies...)
	}
	return setup
}

// Begin freezes an encounter's Setup into a fight, and returns it with its opening step.
func Begin(
	r *guild.Ruleset, e *encounter.Encounter, heroes []hero.Hero, c *campaign.Campaign, seed uint64,
	after ...combat.FighterResult,
) (*Record, combat.Entry, error) {
	setup := Setup(r, e, heroes, c, after...)
	if setup.Seed = seed; len(setup.Entrants) == 0 {
		return nil, combat.Entry{}, errors.New("there is nobody to fight; add creatures and Heroes first")
	}
	f := &Record{Briefing: strings.TrimSpace(e.Tactics + "\n\n" + e.Notes), Campaign: c.ID, Night: c.Tonight()}
	f.Boons = c.BringBoons(r, &setup)
	engine, err := combat.Begin(setup)
	if err != nil {
		return nil, combat.Entry{}, err
	}
	f.Fight = *engine.Fight()
	for _, h := range e.Fighting(heroes) {
		f.Enter(h)
	}
	for _, g := range e.Groups {
		if g.Base != nil && len(record.Changes(g.Base, &g.Creature)) > 0 {
			g.Creature = g.Creature.Clone()
			f.Tuned = append(f.Tuned, g)
		}
	}
	opening := combat.Entry{State: engine.State().Clone()}
	if setup.Hesitant {
		const why = "The party's Bad Reputation makes the foes hesitate: they act last."
		opening, err = engine.Play(combat.Command{Kind: combat.Note, Text: why})
	}
	return f, opening, err
}

// equip gives a Hero their patches, grenades and simple proxies, and returns the complex ones, which fight apart.
func equip(r *guild.Ruleset, c *campaign.Campaign, h *combat.Entrant) (proxies []combat.Entrant) {
	gear := c.Gear(r, h.Source, h.Block)
	h.Patches, h.Grenades = gear.Patches, gear.Grenades
	h.Block.Attacks = append(h.Block.Attacks, gear.Weapons...)
	for _, p := range gear.Proxies {
		arrival := combat.Arrival{Side: combat.Party, HP: &p.HP, At: h.At}
		proxies = append(proxies, combat.Entrant{Block: p.Block, Proxy: int(p.Key), Owner: h.Source, Arrival: arrival})
	}
	return proxies
}

// rulesFor is the rules for working out a newcomer: those that the fight began with, and the live catalogue of
// Talents, which a fight does not keep.
func (f *Record) rulesFor(live *guild.Ruleset) *guild.Ruleset {
	rules := f.Rules
	rules.Talents.Catalogue = live.Talents.Catalogue
	return &rules
}

// latecomer is a Hero who joins in mid-fight, with their gear and complex proxies unless the campaign is nil.
func (f *Record) latecomer(
	live *guild.Ruleset, h *hero.Hero, c *campaign.Campaign,
) (entrant combat.Entrant, proxies []combat.Entrant) {
	rules := f.rulesFor(live)
	entrant = encounter.HeroEntrant(h, h.StatBlock(rules))
	if c != nil {
		proxies = equip(rules, c, &entrant)
	}
	return entrant, proxies
}

// Follow notes how far a state has got, and reports whether that is news.
func (f *Record) Follow(s *combat.State) bool {
	changed := f.Phase != s.Phase || f.Round != s.Round
	f.Phase, f.Round = s.Phase, s.Round
	return changed
}

// Progress says how far the fight has got.
func (f *Record) Progress() string {
	switch {
	case f.Settled():
		return "Finished"
	case f.Phase == combat.Finished:
		return "Results not yet saved"
	case f.Phase == combat.Preparing:
		return "Before initiative"
	}
	return fmt.Sprint("Round ", f.Round)
}

// ToughestFoe is the creature with the most HP, whose face stands for the fight. It is nil if only Heroes take part.
func (f *Record) ToughestFoe() (toughest *guild.StatBlock) {
	for i := range f.Blocks {
		if b := &f.Blocks[i].StatBlock; b.Kind != guild.KindHero && (toughest == nil || b.MaxHP > toughest.MaxHP) {
			toughest = b
		}
	}
	return toughest
}
