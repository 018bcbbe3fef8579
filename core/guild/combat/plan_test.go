package combat_test

import (
	"testing"

	. "guildhall/core/guild/combat" //nolint:revive,staticcheck // so that the tests read like the rules
)

func TestAPlannedMoveSpendsNoMoreThanItMust(t *testing.T) {
	tb := fight(t, at(hero("Ada"), 5, 5), at(foe("Orc"), 4, 5))
	plan := func(x, y int) []any {
		c, p := tb.PlanMove(1, *cell(x, y), false)
		return []any{c.Kind, c.Sprint, len(p.Threats), p.Refusal == nil}
	}
	tb.is("a square within the orc's reach", plan(5, 6), []any{Step, false, 0, true})
	tb.is("a square out of it", plan(6, 5), []any{Step, false, 0, true})
	tb.is("30 ft", plan(11, 5), []any{Move, false, 1, true})
	tb.is("35 ft", plan(12, 5), []any{Move, true, 1, true})
	tb.is("150 ft", plan(35, 5), []any{Move, false, 1, false})
}

func TestTheLikelyTargetIsTheSelectedOrTheNearestInView(t *testing.T) {
	tb := fight(t, at(hero("Ada"), 0, 0), at(hero("Bo"), 0, 1), at(lurking(foe("Imp")), 1, 0),
		at(foe("Far"), 9, 0), at(foe("Near"), 4, 0))
	tb.is("the foes", []ID{tb.LikelyFoe(1, Nobody), tb.LikelyFoe(1, 1), tb.LikelyFoe(1, 4)}, []ID{5, 5, 4})
	tb.is("the friends", []ID{tb.LikelyFriend(1, Nobody), tb.LikelyFriend(1, 4), tb.LikelyFriend(1, 2)}, []ID{1, 1, 2})
}
