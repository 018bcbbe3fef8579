package pregen_test

import (
	"reflect"
	"slices"
	"testing"

	"guildhall/core/guild"
	"guildhall/core/guild/hero"
	"guildhall/core/guild/hero/pregen"
)

var (
	gm        = guild.Rules(guild.GM)
	catalogue = pregen.Builtin()
)

// framework prices a climb from the book's table, apart from the code under test.
func framework(from, to int) (xp int) {
	for score := from; score < to; score++ {
		step := score + 1
		if score < 0 {
			step = -score
		}
		xp += step * step
	}
	return xp
}

func TestEveryArchetypeAtEveryLevelIsLegalWithItsXPAccountedFor(t *testing.T) {
	freeTalents := []int{0, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6}
	ratingTotals := []int{0, 2, 4, 8, 12, 20, 28, 36, 44}
	for seed, r := range []*guild.Ruleset{gm, guild.Rules(guild.Web), gm} {
		for i, a := range catalogue.Archetypes {
			for level := range 11 {
				h := catalogue.Hero(r,
					pregen.Request{Archetype: a.Name, Level: level, Seed: uint64(seed*1000 + i*11 + level)})
				s := h.Sheet(r)
				spent := ratingTotals[s.Defense[1].Value-r.Heroes.StartRating]
				for stat, sum := range s.Stats {
					spent += framework(h.Start.Stats[stat], sum.Total())
				}
				for _, skill := range guild.AllSkills() {
					spent += framework(h.Start.Skills[skill], h.Rank(r, hero.SkillScore(skill)))
				}
				spent += framework(h.Start.Melee, h.Rank(r, hero.MeleeModifier)) +
					framework(h.Start.Ranged, h.Rank(r, hero.RangedModifier))
				for _, w := range h.Weapons {
					spent += framework(0, w.Bought)
				}
				talents := freeTalents[level]
				for _, c := range h.Choices {
					if c.Boon == hero.TalentBoon {
						talents++
					}
				}
				switch {
				case len(h.Problems(r)) > 0:
					t.Errorf("%s %d: %v", a.Name, level, h.Problems(r))
				case s.Level != level || spent+s.Unspent != 10*level || s.Unspent < 0 || s.Unspent > 3:
					t.Errorf("%s %d: level %d with %d XP spent and %d left", a.Name, level, s.Level, spent, s.Unspent)
				case len(h.Talents) != talents || len(h.OpenChoices(r))+len(h.DueLevels(r)) > 0:
					t.Errorf("%s %d: %d Talents, want %d; choices %v", a.Name, level, len(h.Talents),
						talents, h.Choices)
				case h.Start.Stats != a.Stats || h.Name == "" || len(h.Items) == 0 ||
					len(h.Traits) == 0 || len(h.Contacts) != s.Contacts:
					t.Errorf("%s %d is unfinished: %+v", a.Name, level, h)
				case h.Weapons[0].Class.Ranged() != (h.Start.Ranged > 0):
					t.Errorf("%s %d holds %+v against its style", a.Name, level, h.Weapons[0])
				}
			}
		}
	}
}

func TestGeneratedHeroesCanPayForTheirTalentsAndEnhanceTheirWeapon(t *testing.T) {
	for _, a := range catalogue.Archetypes {
		for level := 1; level <= 10; level++ {
			h := catalogue.Hero(gm, pregen.Request{Archetype: a.Name, Level: level, Seed: uint64(level)})
			for _, own := range h.Talents {
				// AOE and Flash/Bang cost 7 at the least, and a Hero has 3 Energy a level.
				if level < 3 && (own.Name == "AOE" || own.Name == "Flash/Bang") {
					t.Errorf("a level %d %s has %s", level, a.Name, own.Name)
				}
			}
			if level >= 2 && h.Weapons[0].Bought == 0 {
				t.Errorf("a level %d %s has not spent 1 XP on +1 damage", level, a.Name)
			}
			unspent := h.Unspent(gm)
			if catalogue.Reroll(gm, &h, hero.WeaponsPart, 9); h.Unspent(gm) != unspent {
				t.Errorf("new weapons took a level %d %s from %d XP to %d", level, a.Name, unspent, h.Unspent(gm))
			}
		}
	}
}

func TestCatalogueRefersOnlyToWhatExists(t *testing.T) {
	if len(catalogue.Archetypes) != 32 || len(catalogue.Species) != 11 {
		t.Fatalf("%d archetypes and %d species", len(catalogue.Archetypes), len(catalogue.Species))
	}
	var talents []string
	for _, a := range catalogue.Archetypes {
		talents = append(talents, a.Talents...)
		for _, role := range a.Contacts {
			if pregen.Describe(catalogue.ContactRoles, role) == "" {
				t.Errorf("%s knows a %s, who is not described", a.Name, role)
			}
		}
		for _, reputation := range a.Reputations {
			if pregen.Describe(catalogue.Reputations, reputation) == "" {
				t.Errorf("%s may be %s, which is not described", a.Name, reputation)
			}
		}
	}
	for _, s := range catalogue.Species {
		talents = append(talents, s.Talents...)
	}
	for _, name := range talents {
		if _, ok := gm.TalentNamed(name); !ok {
			t.Errorf("%s is suggested but is no Talent", name)
		}
	}
	for name, want := range map[string]string{"private eye": "Private Eye/Investigator", "EX COP": "Ex-Cop"} {
		if a, _ := catalogue.ArchetypeNamed(name); a.Name != want {
			t.Errorf("%q finds %q", name, a.Name)
		}
	}
}

func TestASeedGivesTheSameMixedParty(t *testing.T) {
	for seed := range uint64(20) {
		party := catalogue.Party(gm, 6, 4, seed)
		if !reflect.DeepEqual(party, catalogue.Party(gm, 6, 4, seed)) {
			t.Fatalf("seed %d gave two parties", seed)
		}
		roles, names := map[pregen.Role]bool{}, map[string]bool{}
		for _, h := range party {
			a, _ := catalogue.ArchetypeNamed(h.Archetype)
			roles[a.Role], names[h.Name] = true, true
		}
		if len(roles) != 6 || len(names) != 6 || !roles[pregen.Healer] {
			t.Errorf("seed %d: roles %v, names %v", seed, roles, names)
		}
	}
}

func TestChangingSpeciesOrArchetypeKeepsWhatTheUserTyped(t *testing.T) {
	h := catalogue.Hero(gm, pregen.Request{Name: "Łukasz", Archetype: "Sniper", Level: 3, Seed: 1})
	sword, ring := hero.Weapon{Name: "Grandmother's saber", Class: guild.MediumMelee},
		hero.Label{Name: "Ring of strength"}
	friend := hero.Contact{Name: "Old Tom", Role: "Baker"}
	h.Weapons, h.Items, h.Traits, h.Contacts[0] = append(h.Weapons, sword), append(h.Items, ring),
		append(h.Traits, ring), friend
	h.Story.Motive = "Revenge"
	h.Own(hero.StoryPart)
	h.AssignStat(gm, guild.Charisma, 3)
	stats := h.Start.Stats

	h.Archetype, h.Species = "Barbarian", "Troll"
	catalogue.Refit(gm, &h, hero.ArchetypePart, 2)
	for _, p := range pregen.Parts() {
		catalogue.Reroll(gm, &h, p, 3)
	}
	if h.Name != "Łukasz" || h.Archetype != "Barbarian" || h.Species == "" || h.Start.Stats != stats ||
		h.Story.Motive != "Revenge" ||
		!slices.Contains(h.Weapons, sword) || !slices.Contains(h.Items, ring) ||
		!slices.Contains(h.Traits, ring) || !slices.Contains(h.Contacts, friend) {
		t.Errorf("something typed was replaced: %+v", h)
	}
	if slices.ContainsFunc(h.Weapons, func(w hero.Weapon) bool { return w.Class == guild.LongarmRanged }) {
		t.Errorf("the Sniper's suggested rifle stayed: %+v", h.Weapons)
	}
}

func TestEveryPartRerollsAndStaysLegal(t *testing.T) {
	for _, p := range pregen.Parts() {
		h := catalogue.Hero(gm, pregen.Request{Level: 6, Seed: 7})
		before, changed := h.Clone(), false
		for seed := range uint64(8) {
			catalogue.Reroll(gm, &h, p, seed)
			before.Suggested = h.Suggested
			changed = changed || !reflect.DeepEqual(h, before)
			if problems := h.Problems(gm); len(problems) > 0 {
				t.Errorf("re-rolling %s: %v", p, problems)
			}
		}
		if !changed {
			t.Errorf("re-rolling %s changes nothing", p)
		}
	}
}

func TestTheGMsOwnEntriesAndHouseRulesMakeLegalHeroes(t *testing.T) {
	r := guild.Rules(guild.GM)
	r.Heroes.StatArray, r.Heroes.ChoiceLevels = []int{4, 2, 2, 1, 0, -2}, guild.Milestones{2, 3}
	own := catalogue.With([]pregen.Archetype{{Name: "Chef", Good: []guild.Skill{guild.Influence}}},
		[]pregen.Species{{Name: "Octopus"}})
	h := own.Hero(r, pregen.Request{Archetype: "chef", Species: "octopus", Level: 5})
	if h.Description() != "Octopus Chef" || h.Start.Skills[guild.Influence] != 2 || h.Name == "" ||
		len(h.Weapons) == 0 || len(h.Problems(r)) > 0 {
		t.Errorf("%+v: %v", h, h.Problems(r))
	}
}

func TestQuestionsSuggestAnArchetype(t *testing.T) {
	q := pregen.Questions()
	for want, picks := range map[string][3]int{"Barbarian": {0, 0, 1}, "Cleric": {2, 2, 0},
		"Mage": {4, 4, 0}, "Gunslinger": {1, 1, 1}} {
		got := catalogue.Recommend(
			[]pregen.Answer{q[0].Answers[picks[0]], q[1].Answers[picks[1]], q[2].Answers[picks[2]]})
		if got[0].Name != want {
			t.Errorf("answers %v suggest %s, want %s", picks, got[0].Name, want)
		}
	}
}
