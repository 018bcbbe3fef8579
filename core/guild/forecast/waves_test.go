package forecast

import (
	"math"
	"testing"

	"guildhall/core/guild/combat"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/tactics"
)

// The Hero has 1 HP and always goes first. Everyone hits only on a 20, so each attack is survived 19 times in 20.
func TestTheOddsCountWavesAndObjectivesExactly(t *testing.T) {
	const survives = 0.95
	frail := duelist
	frail.Wounds = frail.StatBlock(book).MaxHP - 1
	party := partyOf(book, frail)
	wall := func(n encounter.Entrance) encounter.Group {
		g := foes(1, "Wall -20/40/9999")
		g.Entrance = n
		return g
	}
	decoy, chief, envoy := foes(1, "Decoy -20/40/5000"), foes(1, "Chief -20/40/1"), foes(1, "Envoy -20/40/1")
	chief.Key, envoy.Key, envoy.Ally = 1, 2, true
	holdOut := encounter.Objective{Goal: combat.HoldOut, Rounds: 6}
	for name, c := range map[string]struct {
		objective encounter.Objective
		groups    []encounter.Group
		win       float64
	}{
		"holding out": {holdOut, []encounter.Group{decoy}, math.Pow(survives, 6)},
		"only a wave in round 4": {holdOut,
			[]encounter.Group{wall(encounter.Entrance{When: combat.InRound, Round: 4})},
			survives * survives * survives},
		"the unaware": {holdOut,
			[]encounter.Group{decoy, wall(encounter.Entrance{When: combat.Unaware})}, math.Pow(survives, 6+5)},
		"a sleeper": {holdOut,
			[]encounter.Group{decoy, wall(encounter.Entrance{When: combat.Asleep})}, math.Pow(survives, 6+4)},
		// Whichever of the two is there has one attack in every round.
		"a wave when another falls": {holdOut, []encounter.Group{chief,
			wall(encounter.Entrance{When: combat.AfterFall, After: encounter.Who{Group: 1}})}, math.Pow(survives, 6)},
		// A round ends the fight, or else the Hero's miss and both foes' lead to the next.
		"the leader": {encounter.Objective{Goal: combat.DefeatLeader, Leader: encounter.Who{Group: 1}},
			[]encounter.Group{chief, decoy}, (1 - survives) / (1 - survives*survives*survives)},
	} {
		e := party.against(c.groups...)
		e.Objective = c.objective
		r := must(party.Forecast(t.Context(), Options{Runs: 20_000, Tactics: tactics.Plain}, e))
		near(t, name, r.Win, c.win)
		near(t, name+", stalemates", r.Stalemate, 0)
	}

	// The foe goes for the envoy, who has fewer HP than a whole Hero.
	party = partyOf(book, duelist)
	e := party.against(envoy, decoy)
	e.Objective = holdOut
	e.Objective.Protect.Group = 2
	r := must(party.Forecast(t.Context(), Options{Runs: 20_000, Tactics: tactics.Plain}, e))
	near(t, "keeping an envoy alive", r.Win, math.Pow(survives, 6))
	near(t, "a Hero down beside the envoy", r.AnyDown, 0)
	near(t, "a wipe beside the envoy", r.Wipe, 0)
}
