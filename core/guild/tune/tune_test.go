package tune

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"testing"

	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/creature/bestiary"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/forecast"
	"guildhall/core/guild/hero"
	"guildhall/core/guild/hero/pregen"
	"guildhall/core/guild/tactics"
	"guildhall/core/record"
)

const giant, goblin = "Giant +6/12/12", "Goblin +3/14/8"

var (
	book    = guild.Rules(guild.GM)
	duelist = fighter(3, 2, guild.MediumMelee)
	squire  = fighter(-1, -1, guild.HeavyMelee)
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// fighter is a level 0 Hero with Attack +2, a melee modifier of +1 and one weapon.
func fighter(strength, endurance int, weapon guild.WeaponClass) hero.Hero {
	h := hero.Hero{Weapons: []hero.Weapon{{Class: weapon}}}
	h.Start.Stats[guild.Strength], h.Start.Stats[guild.Endurance] = strength, endurance
	h.Start.Skills[guild.AttackSkill], h.Start.Melee = 2, 1
	return h
}

func partyOf(r *guild.Ruleset, heroes ...hero.Hero) forecast.Party {
	for i := range heroes {
		heroes[i].ID = record.ID(fmt.Sprint("hero-", i))
	}
	return forecast.Party{Rules: r, Heroes: heroes}
}

func generated(size, level int, seed uint64) forecast.Party {
	return partyOf(book, pregen.Builtin().Party(book, size, level, seed)...)
}

func against(party forecast.Party, groups ...encounter.Group) *encounter.Encounter {
	e := &encounter.Encounter{Groups: groups}
	e.AddHeroes(party.Heroes...)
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

// rerun checks each proposal on a seed that the search never saw.
func rerun(t *testing.T, party forecast.Party, e *encounter.Encounter, want forecast.Difficulty, proposals []Proposal) {
	t.Helper()
	if len(proposals) == 0 {
		t.Errorf("nothing makes it %v", want)
	}
	for _, p := range proposals {
		applied := e.Clone()
		applied.Groups = p.Groups
		r := must(party.Forecast(t.Context(), forecast.Options{Runs: 4000, Seed: 99}, &applied))
		if r.Difficulty() != want || p.Result.Difficulty() != want {
			t.Errorf("%q promised %v and gives %v, want %v", p.Changes, p.Result.Win, r.Win, want)
		}
	}
}

func TestTunedEncountersLandInTheBandOnAnotherSeed(t *testing.T) {
	party := partyOf(book, duelist, duelist, squire)
	for from, e := range map[forecast.Difficulty]*encounter.Encounter{
		forecast.Easy:      against(party, foes(2, "Kobold +2/12/6")),
		forecast.Legendary: against(party, foes(3, giant), goblinMinions(5)),
	} {
		before := e.Clone()
		for _, want := range forecast.AllDifficulties() {
			proposals, err := Adjust(t.Context(), party, e, want, forecast.Options{Seed: 1})
			if want == from != errors.Is(err, ErrAlready) {
				t.Fatalf("from %v to %v: %v", from, want, err)
			}
			if want != from {
				rerun(t, party, e, want, proposals)
			}
		}
		if !reflect.DeepEqual(before, e.Clone()) {
			t.Error("tuning changed the encounter")
		}
	}
}

func TestTuningOffersTheSmallestChangesFirst(t *testing.T) {
	// Exactly, the duelist beats one goblin 95.2% of the time, and two of them in the forecast.Heroic band.
	party := partyOf(book, duelist)
	proposals := must(Adjust(t.Context(), party, against(party, foes(1, goblin)), forecast.Heroic,
		forecast.Options{Tactics: tactics.Plain}))
	oneMore := slices.IndexFunc(proposals,
		func(p Proposal) bool { return slices.Equal(p.Changes, []string{"Goblin: 1 more (2 in all)"}) })
	if len(proposals) < 3 || oneMore < 0 || oneMore > 1 {
		t.Errorf("one more goblin is at %d among %d proposals", oneMore, len(proposals))
	}
}

func TestSuggestionsKeepToTheSettingAndLandInTheBand(t *testing.T) {
	horror := slices.DeleteFunc(bestiary.All(), func(c creature.Creature) bool { return c.Setting != "horror" })
	party, friend := generated(3, 1, 1), foes(1, "Hound +2/12/6")
	friend.Ally = true
	e := against(party, friend, foes(9, giant))
	for _, want := range []forecast.Difficulty{forecast.Easy, forecast.Hard} {
		proposals := must(Suggest(t.Context(), party, e, horror, want, forecast.Options{Seed: 1}))
		rerun(t, party, e, want, proposals)
		for _, p := range proposals {
			stranger := func(g encounter.Group) bool { return g.Creature.Setting != "horror" }
			if !p.Groups[0].Ally || slices.ContainsFunc(p.Groups[1:], stranger) {
				t.Errorf("%q loses the ally or leaves the setting", p.Changes)
			}
		}
	}
	_, err := Suggest(t.Context(), party, e, nil, forecast.Hard, forecast.Options{})
	if !errors.Is(err, errNoCreatures) {
		t.Errorf("from nothing: %v", err)
	}
}

func TestTuningIsForThePartyAsItIs(t *testing.T) {
	hurt := duelist
	hurt.Wounds = 11
	party := partyOf(book, hurt)
	e := against(party, foes(1, goblin))
	// Exactly, she beats the goblin 95.2% of the time when rested.
	opts := forecast.Options{Tactics: tactics.Plain, Rested: true}
	if proposals := must(Adjust(t.Context(), party, e, forecast.Tricky, opts)); proposals[0].Result.Win.Value() > 0.95 {
		t.Errorf("as if rested, %q gives %v", proposals[0].Changes, proposals[0].Result.Win)
	}
	rerun(t, party, e, forecast.Tricky, must(Adjust(t.Context(), party, e, forecast.Tricky, forecast.Options{})))
}

func TestAUniqueCreatureIsNeverMultiplied(t *testing.T) {
	party, king := partyOf(book, duelist, duelist, squire), foes(1, goblin)
	king.Creature.Unique = new(true)
	adjusted := must(Adjust(t.Context(), party, against(party, king), forecast.Tricky, forecast.Options{}))
	from := []creature.Creature{king.Creature}
	suggested := must(Suggest(t.Context(), party, against(party), from, forecast.Tricky, forecast.Options{}))
	if len(adjusted) == 0 || len(suggested) == 0 {
		t.Fatalf("%d adjustments and %d suggestions", len(adjusted), len(suggested))
	}
	for _, p := range append(adjusted, suggested...) {
		if len(p.Groups) != 1 || p.Groups[0].Total() != 1 {
			t.Errorf("%q has more than one of it", p.Changes)
		}
	}
}

func BenchmarkTune(b *testing.B) {
	party := generated(4, 3, 1)
	e := against(party, foes(4, "Orc +5/13/20"), foes(2, "Ogre +6/14/25"))
	for _, want := range []forecast.Difficulty{forecast.Standard, forecast.Tricky, forecast.Hard, forecast.Legendary} {
		b.Run(want.String(), func(b *testing.B) {
			for b.Loop() {
				proposals, err := Adjust(b.Context(), party, e, want, forecast.Options{})
				if len(proposals) == 0 && !errors.Is(err, ErrAlready) {
					b.Fatal("nothing was found: ", err)
				}
			}
		})
	}
}
