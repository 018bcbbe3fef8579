package guild_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"guildhall/core/dice"
	"guildhall/core/guild"
)

func TestCatalogueHoldsAll68(t *testing.T) {
	r := guild.Rules(guild.Web)
	groups := map[guild.TalentGroup]int{}
	for _, talent := range r.Talents.Catalogue {
		groups[talent.Group]++
		if err := talent.Check(); err != nil || talent.Description == "" {
			t.Errorf("%s: %v, description %q", talent.Name, err, talent.Description)
		}
		if found, _ := r.TalentNamed(strings.ToUpper(talent.Name)); found.ID != talent.ID {
			t.Errorf("the name %s finds %q", talent.Name, found.ID)
		}
		for _, force := range talent.Forces() {
			if text := talent.EffectText(force); text == "" || strings.Contains(text, "{") {
				t.Errorf("%s at F%d reads %q", talent.Name, force, text)
			}
		}
		text, _ := json.Marshal(talent)
		var back guild.Talent
		if err := json.Unmarshal(text, &back); err != nil || !cmp.Equal(talent, back) {
			t.Errorf("%s does not survive storage: %v", talent.Name, err)
		}
	}
	want := map[guild.TalentGroup]int{guild.CombatTalent: 26, guild.Power: 20, guild.SkillBoost: 10,
		guild.StoryTalent: 12}
	if diff := cmp.Diff(want, groups); diff != "" {
		t.Error(diff)
	}
}

func TestT5T6T8TalentsWorkedOutForEachForce(t *testing.T) {
	r := guild.Rules(guild.GM)
	for _, c := range []struct {
		name  string
		force int
		want  string
	}{
		{"Ferocious Attack", 2, "F2: +2d4 melee damage, 4 Energy (2 one-shot)"},
		{"Offensive Attack", 1, "+d4 to hit and −d4 Defense, no Energy"},
		{"Counterstrike", 2, "F2: attack an adjacent foe who has just hit you, 2 Energy"},
		{"aoe", 2, "F2: 4d6 damage over an area, 7 Energy"},
		{"Heal", 3, "F3: heals 6d6, or 3d6+3 to all friends within 30 ft, 9 Energy"},
		{"Vital Reserve", 2, "F2: 4d4+2 temporary HP, 4 Energy"},
		{"Regeneration", 3, "F3: 3d4 HP back each turn, 9 Energy (4 on yourself)"},
		{"Change of Fortune", 3, "F3: once, move a TN or Defense by d4 × 6, 3 Energy"},
		{"Change of Fortune", 1, "F1: once, move a TN or Defense by d4 × 2, 1 Energy"},
		{"Long shot", 3, "F3: weapons reach two range steps further, 9 Energy (4 one-shot)"},
		{"Truthsense", 4, "F4: +4d6 Observation to detect lies, 16 Energy"},
		{"tactical commander", 1, "F1: the whole party acts on your initiative + Cha + d4, 1 Energy"},
	} {
		talent, _ := r.TalentNamed(c.name)
		if got := r.ForceLine(&talent, c.force); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestExclusionsWorkBothWays(t *testing.T) {
	r := guild.Rules(guild.GM)
	talent, _ := r.Talent("ferocious-attack")
	if diff := cmp.Diff([]string{"Not with Ambush or Bring the Pain."}, r.TalentNotes(&talent)); diff != "" {
		t.Error(diff)
	}
}

func TestOwnTalentsJoinACopyOfTheCatalogue(t *testing.T) {
	book := guild.Rules(guild.GM)
	own := guild.Talent{ID: "x1", Name: "Stone Skin", MinForce: 1, MaxForce: 2,
		Effect: guild.Effect{Kind: guild.AddsDefense, Amount: dice.D(1, 4), PerForce: true}}
	r := book.WithTalents(own)
	found, _ := r.TalentNamed("stone skin")
	if got, want := r.ForceLine(&found, 2), "F2: +2d4 Defense, 4 Energy (2 one-shot)"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if _, ok := book.Talent("x1"); ok {
		t.Error("the original rules gained the Talent")
	}
	own.Effect.Amount = dice.Expr{}
	if own.Check() == nil {
		t.Error("a bonus with no figure passed the check")
	}
}
