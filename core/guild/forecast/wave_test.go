package forecast

import (
	"testing"

	"guildhall/core/guild/combat"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/tactics"
)

func TestThoseWhoArriveLateFightAndAreFought(t *testing.T) {
	party, e := skirmishOnAMap()
	for i := range e.Groups {
		e.Groups[i].Entrance = encounter.Entrance{When: combat.InRound, Round: 2 + i}
	}
	for _, opts := range []Options{{}, {NoMap: true}, {Tactics: tactics.Plain}} {
		opts.Runs = 50
		if r := must(party.Forecast(t.Context(), opts, e)); r.Stalemate.Times > 0 || r.Win.Times == 0 || r.Toll == 0 {
			t.Errorf("%+v: %v are won and %v stall, at a toll of %s", opts, r.Win, r.Stalemate, r.TollText())
		}
	}
}
