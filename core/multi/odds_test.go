package multi_test

import (
	"testing"

	. "guildhall/core/multi" //nolint:revive // so that the tests read like the rulebook
)

// byHand scores the first n of the three dice in roll (0 to 215), straight from the rules. 6-6-6 gives -1.
func byHand(scoring Scoring, t Throw, roll int) int {
	faces := []int{roll%6 + 1, roll/6%6 + 1, roll/36 + 1}[:t.Dice]
	total := 0
	for _, f := range faces {
		total += f
	}
	switch {
	case t.Dice == 3 && total == 18:
		return -1
	case t.Dice == 3 && total == 3:
		total = 18
	}
	if scoring == BoostsBefore {
		return (total+t.Boost)/t.Dice + t.Bonus
	}
	return total/t.Dice + t.Boost + t.Bonus
}

func TestOddsAgreeWithAll216Rolls(t *testing.T) {
	for _, r := range []Rules{BookRules(), proseScoring} {
		for i := range 3 * 25 * 2 {
			throw := Throw{Dice: i%3 + 1, Boost: i / 3 % 25, Bonus: i / 75 * 2}
			for rating := range 34 {
				ways := 0
				for roll := range 216 {
					if byHand(r.Scoring, throw, roll) >= rating {
						ways++
					}
				}
				if got := r.OddsAgainst(throw, rating); got.Ways*216 != ways*got.Of {
					t.Fatalf("%+v against %d by %s: %d of %d, want %d of 216", throw, rating,
						r.Scoring.Formula(), got.Ways, got.Of, ways)
				}
			}
		}
	}
}

func TestResistedOddsAgreeWithEveryPairOfRolls(t *testing.T) {
	for _, r := range []Rules{BookRules(), proseScoring} {
		for i := range 3 * 3 * 4 {
			action, resistance := Throw{Dice: i%3 + 1, Boost: i / 9 * 2}, Throw{Dice: i/3%3 + 1, Boost: 2}
			ways := 0
			for pair := range 216 * 216 {
				if score := byHand(r.Scoring, action, pair%216); score >= 0 &&
					score >= byHand(r.Scoring, resistance, pair/216) {
					ways++
				}
			}
			if got := r.OddsResisted(action, resistance); got.Ways*216*216 != ways*got.Of {
				t.Fatalf("%+v against %+v: %d of %d, want %d of 216²", action, resistance, got.Ways, got.Of, ways)
			}
		}
	}
}

func TestCheapestWayToEachGoal(t *testing.T) {
	g := open(t, BookRules(), Brains, "Graham")
	exam := Action{Effort: rolls(brains), Against: Rating, Rating: 22}
	w := g.BoostOptions(exam, Acting)
	// One die needs 4, 2 and 1 or better; two dice average 2 or better in 33 of 36, for the same 22 points.
	for percent, want := range map[int]Points{50: {Brains: 19}, 75: {Brains: 21}, 90: {Brains: 22}} {
		if got, ok := w.Cheapest(percent); !ok || got.Cost != want {
			t.Errorf("%d%% costs %v, want %v", percent, got.Cost, want)
		}
	}

	g.do(Command{Verb: SetPool, Stat: Brains, N: 5})
	// Two dice average 3 or better in 26 of 36, so 19 boosts; the last point of Brains is spared.
	if got, ok := g.BoostOptions(exam, Acting).Cheapest(50); !ok || got.Cost != (Points{Brains: 4, Spirit: 17}) ||
		got.Odds != (Odds{26, 36}) {
		t.Errorf("short of Brains, 50%% is %+v", got)
	}
	g.do(Command{Verb: SetPool, Stat: Spirit, N: 5})
	if got, ok := g.BoostOptions(exam, Acting).Cheapest(50); ok {
		t.Errorf("10 points reached a rating of 22: %+v", got)
	}
}

func TestTheResisterMustBeatTheAction(t *testing.T) {
	g := open(t, BookRules(), Body, "Lex", "Mike")
	w := g.BoostOptions(strike(rolls(body), rolls(body)), Resisting)
	if free := w.Plain[0]; free.Cost != (Points{}) || free.Odds != (Odds{15, 36}) {
		t.Errorf("resisting for nothing is %+v", free)
	}
	if last := w.Plain[len(w.Plain)-1]; last.Cost != (Points{Body: 6}) || last.Odds != (Odds{36, 36}) {
		t.Errorf("certainty is %+v", last)
	}
}

func TestPointsForARating(t *testing.T) {
	// Three dice total 11 or more in 108 of 216, and (11 + 19) ÷ 3 is 10.
	if got, _ := proseScoring.PointsFor(3, 10, 50); got != 3+19 {
		t.Errorf("got %d", got)
	}
	if _, ok := BookRules().PointsFor(3, 10, 100); ok {
		t.Error("three dice were certain in spite of 6-6-6")
	}
}
