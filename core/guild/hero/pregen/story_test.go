package pregen_test

import (
	"encoding/json"
	"slices"
	"testing"

	"guildhall/assets/gameicons"
	"guildhall/assets/heroes"
	"guildhall/core/guild/hero"
	"guildhall/core/guild/hero/pregen"
)

func checkStories(t *testing.T, party []hero.Hero) {
	t.Helper()
	told := map[string]bool{}
	for _, h := range party {
		for _, p := range h.Story.Prompts() {
			if *p.Answer == "" || told[*p.Answer] {
				t.Fatalf("%s the %s has a blank or shared %s: %q", h.Name, h.Archetype, p.Title, *p.Answer)
			}
			told[*p.Answer] = true
		}
	}
}

func TestNoTwoInAPartyShareALineOfBackstory(t *testing.T) {
	for seed := range uint64(30) {
		party := catalogue.Party(gm, pregen.MaxParty, 0, seed)
		c := catalogue.ForParty(func() []hero.Hero { return party })
		party = append(party, c.Party(gm, 4, 0, seed)...)
		party = append(party, catalogue.Newcomer(gm, party, 0, seed))
		for range 3 {
			party = append(party, c.Hero(gm, pregen.Request{Archetype: "Monk", Seed: seed}))
		}
		checkStories(t, party)
	}
}

func TestDraftsMadeSideBySideFinishWithTheirOwnBackstories(t *testing.T) {
	var party []hero.Hero
	c := catalogue.ForParty(func() []hero.Hero { return party })
	draft := c.Hero(gm, pregen.Request{Archetype: "Spy"})
	draft.Draft = &hero.Draft{}
	for range 2 {
		h := draft.Clone()
		c.Finish(gm, &h)
		party = append(party, h)
	}
	if checkStories(t, party); party[0].Story != draft.Story {
		t.Errorf("finishing changed a story that nobody shared: %+v", party[0].Story)
	}
}

func TestABackstoryIsTheArchetypesOwn(t *testing.T) {
	var stories map[string][]hero.Story
	if err := json.Unmarshal(heroes.Stories, &stories); err != nil {
		t.Fatal(err)
	}
	for _, a := range catalogue.Archetypes {
		h := catalogue.Hero(gm, pregen.Request{Archetype: a.Name})
		for i, p := range h.Story.Prompts() {
			same := func(s hero.Story) bool { return *s.Prompts()[i].Answer == *p.Answer }
			if !slices.ContainsFunc(stories[a.Name], same) {
				t.Errorf("a %s has the %s %q", a.Name, p.Title, *p.Answer)
			}
		}
	}
}

func TestACustomArchetypeStartsWithABlankBackstory(t *testing.T) {
	c := catalogue.With([]pregen.Archetype{{Name: "Chef"}}, nil)
	for _, name := range []string{"Chef", "Invented on the spot"} {
		h := c.Hero(gm, pregen.Request{Archetype: "Mage"})
		h.Archetype = name
		if c.Refit(gm, &h, hero.ArchetypePart, 1); h.Story != (hero.Story{}) {
			t.Errorf("%s starts with %+v", name, h.Story)
		}
		c.Vary(gm, &h, hero.StoryPart, 1)
		checkStories(t, []hero.Hero{h})
	}
}

func TestEveryArchetypeAndSpeciesHasItsOwnIcon(t *testing.T) {
	var names []string
	for _, a := range catalogue.Archetypes {
		names = append(names, a.Name)
	}
	for _, s := range catalogue.Species {
		names = append(names, s.Name)
	}
	used := map[string]bool{}
	for _, name := range names {
		f := hero.FaceOf(name)
		if used[f.Icon] || len(gameicons.Names()) > 0 && f.Outline() == "" {
			t.Errorf("%s has the shared or unknown icon %q", name, f.Icon)
		}
		used[f.Icon] = true
	}
	for want, h := range map[string]hero.Hero{
		"crosshair": {Archetype: "Sniper", Species: "Orc"}, "orc-head": {Archetype: "Xyzzy", Species: "Orc"},
		"magnifying-glass": {Archetype: "private eye"}, "artificial-intelligence": {Species: "SAI"}, "person": {},
	} {
		if got := h.StatBlock(gm).Face.Icon; got != want {
			t.Errorf("%q has the icon %q, want %q", h.Description(), got, want)
		}
	}
}
