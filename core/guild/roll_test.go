package guild_test

import (
	"encoding/json"
	"slices"
	"testing"

	"guildhall/core/guild"
)

func TestR2Successes(t *testing.T) {
	rules := guild.Rules(guild.GM)
	for _, c := range []struct {
		target               string
		natural, bonus, want int
	}{
		{"14S", 11, 3, 1},
		{"14S", 10, 3, 0},
		{"14S", 19, 3, 1},
		{"14C", 12, 3, 1},
		{"14C", 13, 3, 2},
		{"9C", 1, 20, 0},
		{"30C", 20, 0, 1},
	} {
		target, err := guild.ParseTarget(c.target)
		if err != nil {
			t.Fatal(err)
		}
		if got := rules.Successes(target, c.natural, c.bonus); got != c.want {
			t.Errorf("%d%+d against %s: %d successes, want %d", c.natural, c.bonus, c.target, got, c.want)
		}
	}
}

func TestOdds(t *testing.T) {
	odds := guild.Rules(guild.GM).Odds(guild.Target{TN: 14, Complex: true}, 3)
	if odds.Success != 0.5 || !slices.Equal(odds.Successes, []float64{0.5, 0.1, 0.1, 0.1, 0.1, 0.1}) {
		t.Errorf("14C at +3: %+v", odds)
	}
	if low, high := guild.Chance(40, 0), guild.Chance(2, 9); low != 0.05 || high != 0.95 {
		t.Errorf("naturals leave %v and %v", low, high)
	}
}

func TestR3OpposedTies(t *testing.T) {
	hero, foe := guild.Contender{Natural: 10, Bonus: 2, Hero: true}, guild.Contender{Natural: 8, Bonus: 4}
	if !guild.Overcomes(hero, foe) || guild.Overcomes(foe, hero) || guild.Overcomes(hero, hero) ||
		guild.Overcomes(foe, foe) {
		t.Error("a tie goes to the Hero, and otherwise to the one resisting")
	}
	if guild.Overcomes(guild.Contender{Natural: 1, Bonus: 30}, foe) ||
		!guild.Overcomes(guild.Contender{Natural: 20, Bonus: -9}, foe) {
		t.Error("a natural 1 always fails and a natural 20 always succeeds")
	}
}

func TestScoresAreStoredByName(t *testing.T) {
	stats := guild.Stats{guild.Strength: 3, guild.Charisma: -1}
	text, err := json.Marshal(stats)
	if err != nil || string(text) != `{"charisma":-1,"strength":3}` {
		t.Fatalf("stored as %s, %v", text, err)
	}
	var back guild.Stats
	if err := json.Unmarshal(text, &back); err != nil || back != stats {
		t.Errorf("read back %v, %v", back, err)
	}
}

func TestWebPresetOverlaysTheBook(t *testing.T) {
	web := guild.Rules(guild.Web)
	if web.Heroes.DefenseBase != 11 || len(web.Heroes.RatingPrices) != 6 || web.Heroes.Framework[3] != 16 {
		t.Errorf("web rules: %+v", web.Heroes)
	}
}

func TestOpposedAndGroupChances(t *testing.T) {
	// Of 400 pairs, 190 are higher and 20 tie.
	if hero, foe := guild.OpposedChance(guild.Contender{Hero: true}, guild.Contender{}),
		guild.OpposedChance(guild.Contender{}, guild.Contender{}); hero != 210.0/400 || foe != 190.0/400 {
		t.Errorf("an even contest: %v for a Hero, %v for a foe", hero, foe)
	}
	if someone, everyone := guild.GroupChance(11, []int{0, 5}); someone != 1-0.5*0.25 || everyone != 0.5*0.75 {
		t.Errorf("+0 and +5 at TN 11: %v and %v", someone, everyone)
	}
}

func TestTrip(t *testing.T) {
	trip := guild.Rules(guild.GM).Travel.Trip(3 * guild.FeetPerMile)
	if want := (guild.Trip{Turns: guild.Pace{Walking: 1056, FullTilt: 528},
		Minutes: guild.Pace{Walking: 176, FullTilt: 88}, Hours: 1}); trip != want {
		t.Errorf("three miles take %+v", trip)
	}
	if turns := guild.Rules(guild.GM).Travel.Trip(31).Turns; turns != (guild.Pace{Walking: 3, FullTilt: 2}) {
		t.Errorf("31 ft takes %+v turns", turns)
	}
}
