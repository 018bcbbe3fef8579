package impact

import (
	"fmt"
	"slices"
	"testing"

	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/forecast"
	"guildhall/core/guild/hero"
	"guildhall/core/guild/hero/pregen"
	"guildhall/core/guild/houserule"
	"guildhall/core/record"
)

var book = guild.Rules(guild.GM)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func changing(id houserule.ID, value string) Change {
	return Change{book, must(houserule.Set{}.With(id, value)).Ruleset()}
}

func party(r *guild.Ruleset, size, level int, seed uint64) []hero.Hero {
	heroes := pregen.Builtin().Party(r, size, level, seed)
	for i := range heroes {
		heroes[i].ID = record.ID(fmt.Sprint("hero-", i))
	}
	return heroes
}

func TestWhatChangesForAHero(t *testing.T) {
	heal, _ := book.Talent("heal")
	h := hero.Hero{Name: "Ada", XP: 30, Weapons: []hero.Weapon{{Name: "Bow", Class: guild.LongarmRanged, Treasure: 1}}}
	h.Learn(book, heal)
	for want, c := range map[string]Change{
		"[Defense 13 → 11] []":          {book, guild.Rules(guild.Web)},
		"[Max HP 28 → 34] []":           changing("heroes.hp_per_level", "8"),
		"[Bow d8+1 → d10+1] []":         changing("weapons.longarm-ranged.die", "d10"),
		"[] [Heal]":                     changing("talents.sustained.f2", "3"),
		"[] []":                         changing("credits.patch.credits", "300"),
		"[Bow range 120 ft → 90 ft] []": changing("weapons.longarm-ranged.range", "90"),
	} {
		if on := c.Hero(&h); fmt.Sprint(on.Numbers, on.Talents) != want || on.Any() != (want != "[] []") {
			t.Errorf("got %+v, want %s", on, want)
		}
	}
	if on := changing("heroes.enhancement_hits", houserule.Yes).Hero(&h); len(on.Numbers) != 1 ||
		on.Numbers[0].What != "Bow to hit" {
		t.Errorf("an enhancement that hits gives %v", on.Numbers)
	}

	h.Buy(hero.StatScore(guild.Strength))
	on := changing("heroes.framework", "40, 50").Hero(&h)
	if !slices.Contains(on.Numbers, record.Change{What: "Unspent XP", Before: "29", After: "-10"}) ||
		len(on.Problems) != 1 {
		t.Errorf("a dearer step gives %+v", on)
	}
}

func TestWhichEncountersChangeDifficulty(t *testing.T) {
	heroes := party(book, 4, 0, 1)
	var e encounter.Encounter
	e.AddHeroes(heroes...)
	if on, err := changing("combat.flank", "9").Encounter(t.Context(), &e, heroes, nil); err != nil || on.Rerated() {
		t.Errorf("with no foes: %+v, %v", on, err)
	}
	rat := must(creature.Parse(book, "Rat +0/5/1"))
	e.Join(encounter.Group{Creature: rat, Count: 4, Minions: 4})

	// A price is no part of a fight.
	leverage := changing("credits.leverage.credits", "1")
	if on := must(leverage.Encounter(t.Context(), &e, heroes, nil)); on != (OnEncounter{}) {
		t.Errorf("a price gives %+v", on)
	}
	// Each hit now fells a Hero, and the rats outnumber them four to one.
	c := changing("combat.minion_damage", "20d100")
	on := must(c.Encounter(t.Context(), &e, heroes, nil))
	builders := must(forecast.Party{Rules: c.To, Heroes: heroes}.Forecast(t.Context(), forecast.Options{}, &e))
	if !on.Rerated() || on.After.Win.Value() >= on.Before.Win.Value() || on.After != builders.Odds {
		t.Errorf("deadly minions give %+v, and the builder %v", on, builders.Win)
	}
}
