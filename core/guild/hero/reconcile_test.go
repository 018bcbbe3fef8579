package hero_test

import (
	"testing"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/hero"
	"guildhall/core/guild/hero/pregen"
)

func TestReconcileKeepsAnyFiguresExactly(t *testing.T) {
	rand := dice.NewRand(3)
	score := func() int { return rand.Roll(15) - 7 }
	var h hero.Hero // reused, so that each round is also an update
	for range 300 {
		want := hero.Figures{Level: rand.Roll(11) - 1, XP: rand.Roll(150) - 1, Melee: score(),
			Ranged: score(), DefenseSteps: score(), DefenseBonus: score()}
		for i := range want.Stats {
			want.Stats[i] = score()
		}
		for i := range want.Skills {
			want.Skills[i] = score()
		}
		if h.Reconcile(gm, want); h.Figures(gm) != want || h.Figures(web) != want {
			t.Fatalf("got %+v, want %+v", h.Figures(gm), want)
		}
	}
}

func TestReconcileFindsALawfulHistoryWheneverThereIsOne(t *testing.T) {
	for seed := range uint64(220) {
		made := pregen.Builtin().Hero(gm, pregen.Request{Level: int(seed % 11), Seed: seed})
		var h hero.Hero
		for _, known := range made.Talents {
			h.Talents = append(h.Talents, hero.Talent{Name: known.Name})
		}
		if h.Reconcile(gm, made.Figures(gm)); len(h.Problems(gm)) > 0 || h.Spent(gm) > made.Spent(gm) {
			t.Errorf("seed %d: %d XP against %d; %v", seed, h.Spent(gm), made.Spent(gm), h.Problems(gm))
		}
	}
}

func TestALevelThatContradictsItsXPGoesOnAdvancing(t *testing.T) {
	h := fighter(0)
	want := h.Figures(gm)
	want.Level, want.XP, want.Stats[guild.Dexterity] = 5, 8, 3
	h.Reconcile(gm, want)
	h.Allow(gm, "overspent")
	h.Award(3)
	if price, _ := h.Price(gm, hero.StatScore(guild.Dexterity)); h.Level(gm) != 6 || h.Unspent(gm) != 3 || price != 16 {
		t.Errorf("level %d with %d XP to spend, and Dexterity at %d XP", h.Level(gm), h.Unspent(gm), price)
	}
}

func TestScoresLeftBlankAreNotChargedFor(t *testing.T) {
	var h hero.Hero
	if h.Reconcile(gm, hero.Figures{Stats: guild.Stats{3}, Skills: guild.Skills{2}, Melee: 1}); h.Spent(gm) != 0 ||
		len(h.Problems(gm)) != 2 {
		t.Errorf("charged %d XP, with the problems %v; want only the two arrays faulted", h.Spent(gm), h.Problems(gm))
	}
}
