package encounter

import (
	"strings"

	"guildhall/core/guild"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/grid"
	"guildhall/core/guild/hero"
)

// Setup is the encounter as the engine takes it: one entrant for each Figure of its Lineup, in that order.
func (e *Encounter) Setup(r *guild.Ruleset, heroes []hero.Hero, seed uint64) combat.Setup {
	setup := combat.Setup{Name: e.Title(), Encounter: e.ID, Rules: r, Advanced: e.Advanced, Map: e.Map, Seed: seed}
	lineup := e.Lineup(r, heroes)
	squads := newSquads(e, lineup)
	setup.Objective = squads.objective()
	setup.Squads = squads.timings
	for _, f := range lineup {
		var entrant combat.Entrant
		if f.Hero != nil {
			entrant = HeroEntrant(f.Hero, f.Block)
		} else {
			entrant = e.Groups[f.Group].entrant(f.Block, 1)
		}
		if entrant.Squad = squads.of(&f); e.Map != nil {
			entrant.At = []grid.Cell{f.At}
		}
		setup.Entrants = append(setup.Entrants, entrant)
	}
	return setup
}

// HeroEntrant brings a Hero in as wounded and as tired as they are.
func HeroEntrant(h *hero.Hero, block guild.StatBlock) combat.Entrant {
	return combat.Entrant{Block: block, Source: h.ID, Arrival: combat.Arrival{
		Side: combat.Party, HP: new(block.MaxHP - h.Wounds), Energy: new(block.MaxEnergy - h.EnergySpent),
		TempHP: h.TempHP}}
}

// Entrant is the whole group as reinforcements.
func (g *Group) Entrant(r *guild.Ruleset) combat.Entrant {
	return g.entrant(g.Creature.StatBlock(r), g.Count)
}

func (g *Group) entrant(block guild.StatBlock, count int) combat.Entrant {
	side := combat.Foes
	if g.Ally {
		side = combat.Party
	}
	return combat.Entrant{Block: block, Source: g.Source,
		Notes:   strings.TrimSpace(g.Creature.Tactics + "\n" + g.Creature.Notes),
		Arrival: combat.Arrival{Side: side, Count: count, Minions: g.Minions, Hidden: g.Hidden}}
}
