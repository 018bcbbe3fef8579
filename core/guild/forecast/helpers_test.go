package forecast

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/hero"
	"guildhall/core/guild/hero/pregen"
	"guildhall/core/record"
)

var book, web = guild.Rules(guild.GM), guild.Rules(guild.Web)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// partyOf gives Heroes the IDs that a library would.
func partyOf(r *guild.Ruleset, heroes ...hero.Hero) Party {
	heroes = slices.Clone(heroes)
	for i := range heroes {
		heroes[i].ID = record.ID(fmt.Sprint("hero-", i))
	}
	return Party{Rules: r, Heroes: heroes}
}

func generated(size, level int, seed uint64) Party {
	return partyOf(book, pregen.Builtin().Party(book, size, level, seed)...)
}

func (t Party) against(groups ...encounter.Group) *encounter.Encounter {
	e := &encounter.Encounter{Name: "Trial", Groups: groups}
	e.AddHeroes(t.Heroes...)
	return e
}

func foes(count int, shorthand string) encounter.Group {
	return encounter.NewGroup(book, new(must(creature.Parse(book, shorthand))), count)
}

func goblinMinions(heads int) encounter.Group {
	g := foes(1, goblin)
	g.Minions = heads
	return g
}

// near allows four standard errors.
func near(t *testing.T, what string, got Chance, want float64) {
	t.Helper()
	if math.Abs(got.Value()-want) > 4*math.Sqrt(want*(1-want)/float64(got.Of))+1e-4 {
		t.Errorf("%s: %.4f, want %.4f", what, got.Value(), want)
	}
}

// giving replaces every Hero's Talents.
func giving(t Party, talents ...guild.TalentID) Party {
	t.Heroes = slices.Clone(t.Heroes)
	for i := range t.Heroes {
		t.Heroes[i].Talents = nil
		for _, id := range talents {
			t.Heroes[i].Talents = append(t.Heroes[i].Talents, hero.Talent{ID: id, Source: hero.Gift})
		}
	}
	return t
}

// geared has every Hero carry patches and grenades.
func geared(t Party, patches, grenades int) Party {
	t.Campaign = &campaign.Campaign{}
	for _, h := range t.Heroes {
		t.Campaign.Ledger = append(t.Campaign.Ledger,
			campaign.Entry{Item: campaign.Patch, Hero: h.ID, Count: patches},
			campaign.Entry{Item: campaign.Grenade, Hero: h.ID, Count: grenades})
	}
	return t
}
