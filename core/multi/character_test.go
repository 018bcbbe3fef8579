package multi_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	. "guildhall/core/multi" //nolint:revive // so that the tests read like the rulebook
)

func TestOriginConvertsAndMultiplies(t *testing.T) {
	for origin, want := range map[Origin]int{{1, 1, 1}: 216, {3, 4, 3}: 64, {1, 2, 3}: 120,
		{6, 5, 4}: 120, {6, 6, 0}: 0, {6, 6, 7}: 0} {
		if got := origin.Points(); got != want {
			t.Errorf("%v, want %d", origin, want)
		}
	}
}

func TestM1EveryStatGetsAtLeastOnePoint(t *testing.T) {
	troll := Species{Name: "Troll", Min: Points{Body: 70}, Max: Points{Brains: 20}}
	for _, c := range []struct {
		origin  Origin
		species Species
		share   Points
		cause   string
	}{
		{Origin{1, 2, 3}, Species{}, Points{111, 8, 1}, ""},
		{Origin{1, 2, 3}, Species{}, Points{111, 9, 0}, "Spirit needs at least 1"},
		{Origin{1, 2, 3}, Species{}, Points{112, 7, 1}, "cap of 111"},
		{Origin{1, 2, 3}, Species{}, Points{40, 40, 39}, "1 point left"},
		{Origin{1, 2, 3}, Species{}, Points{40, 40, 42}, "2 points too many"},
		{Origin{1, 2, 3}, troll, Points{69, 20, 31}, "Body needs at least 70"},
		{Origin{1, 2, 3}, troll, Points{70, 21, 29}, "at most 20 Brains"},
		{Origin{3, 3, 3}, troll, Points{62, 1, 1}, "needs at least 72 points"},
		{Origin{1, 1, 1}, Species{Max: Points{10, 10, 10}}, Points{10, 10, 10}, ""},
		{Origin{1, 1, 1}, Species{Min: Points{Body: 9}, Max: Points{Body: 8}}, Points{9, 100, 107},
			"above its maximum"},
		{Origin{}, Species{}, Points{1, 1, 1}, "roll"},
	} {
		ch := Character{Draft: true, Origin: c.origin, Pools: Pools{Max: c.share}}
		err := ch.Complete(BookRules(), c.species)
		if c.cause != "" {
			wantError(t, err, c.cause)
		} else if err != nil || ch.Draft || ch.Pool != c.share {
			t.Errorf("%v gave %+v, %v", c.share, ch, err)
		}
	}
}

func TestEveryLeaningSharesEveryRollLegally(t *testing.T) {
	for _, species := range []Species{{}, {Min: Points{30, 0, 20}, Max: Points{0, 15, 0}}, {Max: Points{30, 30, 30}}} {
		for roll := range 216 {
			for _, l := range Spreads() {
				c := Character{Origin: Origin{roll%6 + 1, roll/6%6 + 1, roll/36 + 1}}
				c.Max = l.Share(BookRules(), species, c.Origin.Points())
				if err := c.CheckShare(BookRules(), species); err != nil {
					t.Fatalf("%s shared %v as %v: %v", l.Name, c.Origin, c.Max, err)
				}
			}
		}
	}
}

func TestSleepAndTheDailyJourney(t *testing.T) {
	r, c := BookRules(), Character{Pools: Pools{Pool: Points{0, 45, 1}, Max: Points{50, 50, 4}}}
	if got, err := c.Journey(r); err != nil || got != (Points{Spirit: 1}) {
		t.Errorf("the journey restored %v, %v", got, err)
	}
	_, err := c.Journey(r)
	wantError(t, err, "one spirit journey a day")
	if got, err := c.Sleep(r); err != nil || got != (Points{20, 5, 1}) {
		t.Errorf("sleep restored %v, %v", got, err)
	}
	if _, err := c.Journey(r); err != nil || c.Pool != (Points{20, 50, 4}) {
		t.Errorf("the next day left %v, %v", c.Pool, err)
	}
	c.Pool = Points{}
	_, err = c.Sleep(r)
	wantError(t, err, "finished")
}

func TestExperienceBuysMaximumsUpToTheCap(t *testing.T) {
	c := Character{Pools: Pools{Pool: Points{110, 5, 5}, Max: Points{110, 5, 5}}, Experience: 199}
	if err := c.Buy(BookRules(), Body); err != nil || c.Max[Body] != 111 || c.Experience != 99 {
		t.Errorf("got %+v, %v", c, err)
	}
	wantError(t, c.Buy(BookRules(), Body), "cap of 111")
	wantError(t, c.Buy(BookRules(), Brains), "costs 100 experience")
	if err := c.Buy(house(func(r *Rules) { r.Cap, r.Price = 200, 90 }), Body); err != nil || c.Experience != 9 {
		t.Errorf("under house rules got %+v, %v", c, err)
	}
	if got := c.Problems(BookRules()); len(got) != 1 {
		t.Errorf("Body 112 has the problems %q", got)
	}
}

func TestAntagonistsAreNumberedAfterThoseTaken(t *testing.T) {
	for _, c := range []struct {
		n           int
		taken, want []string
	}{
		{1, []string{"Guardian"}, []string{"Guard"}},
		{2, nil, []string{"Guard 1", "Guard 2"}},
		{1, []string{"guard"}, []string{"Guard 2"}},
		{1, []string{"Guard 3", "Guard 1", "7"}, []string{"Guard 4"}},
	} {
		var got []string
		for _, a := range Antagonists("Guard", Species{}, Points{5, 5, 5}, c.n, c.taken) {
			got = append(got, a.Name)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("after %q came %q", c.taken, got)
		}
	}
}

func TestSummaryMarksEveryRulingAndHouseRule(t *testing.T) {
	var rulings, changed []string
	for _, s := range house(func(r *Rules) { r.Sleep[Body], r.Damage = 35, Margin }).Summary() {
		for _, c := range s.Clauses {
			if c.Ruling != "" {
				rulings = append(rulings, c.Ruling)
			}
			if c.House {
				changed = append(changed, c.Text)
			}
		}
	}
	if slices.Sort(rulings); strings.Join(rulings, " ") != "M1 M2 M3 M4 M5 M6 M7" {
		t.Errorf("rulings %v", rulings)
	}
	if len(changed) != 2 || !strings.Contains(changed[0], "margin") || !strings.Contains(changed[1], "35 Body") {
		t.Errorf("house rules %q", changed)
	}
}

func TestStoredFormsUseNames(t *testing.T) {
	got, err := json.Marshal(Effort{Dice: DiceOf(Body, Spirit), Boost: Points{Spirit: 2}})
	if want := `{"dice":["Body","Spirit"],"boost":{"body":0,"brains":0,"spirit":2}}`; err != nil ||
		string(got) != want {
		t.Errorf("got %s, %v", got, err)
	}
}
