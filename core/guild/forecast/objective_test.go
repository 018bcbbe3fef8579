package forecast

import (
	"strings"
	"testing"

	"guildhall/core/guild/combat"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/grid"
	"guildhall/core/guild/grid/gridtest"
)

// The Colossus cannot be beaten. It hits the duelist 7 times in 10, and one hit in 12 takes all her HP.
const colossus, survivesABlow = "Colossus +6/12/900 d12", 1 - 0.7/12

func TestTheOddsCountWhenAFoeArrivesAndHowLongToHoldOut(t *testing.T) {
	for name, c := range map[string]struct {
		entrance encounter.Entrance
		rounds   int
		want     float64
	}{
		"there from the start": {encounter.Entrance{}, 1, survivesABlow},
		"in the last round":    {encounter.Entrance{When: combat.InRound, Round: 4}, 4, survivesABlow},
		"too late":             {encounter.Entrance{When: combat.InRound, Round: 5}, 4, 1},
	} {
		party := partyOf(book, duelist)
		e := party.against(foes(1, colossus), foes(1, colossus))
		e.Groups[0].Entrance, e.Objective = c.entrance, encounter.Objective{Goal: combat.HoldOut, Rounds: c.rounds}
		e.Map = must(grid.New(5, 1))
		e.Map.Paint(grid.Wall, grid.Cell{X: 3})
		stand(e, grid.Cell{}, grid.Cell{X: 1}, grid.Cell{X: 4})
		r := must(party.Forecast(t.Context(), plain, e))
		if near(t, name, r.Win, c.want); !strings.Contains(strings.Join(r.Assumptions, " "), "Objective: ") {
			t.Errorf("%s: it assumes %q", name, r.Assumptions)
		}
	}
}

func TestTheOddsCountTheLeadersFallAsAWin(t *testing.T) {
	party := partyOf(book, duelist)
	e := party.against(foes(1, goblin), foes(1, colossus))
	m, at := gridtest.Sketch(t, "A B # C")
	e.Map, e.Groups[0].Key = m, 1
	stand(e, at['A'], at['B'], at['C'])
	near(t, "with the last foe out of reach", must(party.Forecast(t.Context(), plain, e)).Stalemate, 0.9517)
	e.Objective = encounter.Objective{Goal: combat.DefeatLeader, Leader: encounter.Who{Group: 1}}
	near(t, "against the leader", must(party.Forecast(t.Context(), plain, e)).Win, 0.9517)
}

func TestAWaveThatFollowsAFallIsFoughtAlone(t *testing.T) {
	party := partyOf(book, duelist)
	e := party.against(foes(1, goblin), foes(1, goblin))
	e.Groups[0].Key = 1
	e.Groups[1].Entrance = encounter.Entrance{When: combat.AfterFall, After: encounter.Who{Group: 1}}
	together, one := solve(false, duelistPawn, goblinPawn, goblinPawn)[0], solve(false, duelistPawn, goblinPawn)[0]
	win := must(party.Forecast(t.Context(), plain, e)).Win
	if low, high := win.Interval(4); low < together || high > one*one {
		t.Errorf("she wins %v; against both at once %.3f, and with a rest between %.3f", win, together, one*one)
	}
}

func TestTheOddsCountAPlaceReachedAndAWardLost(t *testing.T) {
	party, e := duelOn(t, colossus, "A . . . # B")
	place := &encounter.Place{From: grid.Cell{X: 3}, To: grid.Cell{X: 3}}
	e.Objective = encounter.Objective{Goal: combat.ReachPlace, Place: place}
	if r := must(party.Forecast(t.Context(), Options{Runs: 20}, e)); r.Win.Times != 20 || r.Rounds != 1 {
		t.Errorf("she gets there %v of the time, in %v rounds", r.Win, r.Rounds)
	}

	// The Colossus hits a ward with Defense 12 three times in four.
	e = party.against(foes(1, colossus), foes(1, "Ward +0/12/1"))
	e.Groups[1].Ally, e.Groups[1].Key = true, 1
	e.Objective = encounter.Objective{Goal: combat.HoldOut, Rounds: 1, Protect: encounter.Who{Group: 1}}
	r := must(party.Forecast(t.Context(), plain, e))
	near(t, "keeping the ward alive", r.Win, 0.25)
	near(t, "a wipe", r.Wipe, 0)
}
