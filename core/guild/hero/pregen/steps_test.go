package pregen_test

import (
	"slices"
	"strings"
	"testing"

	"guildhall/core/guild"
	"guildhall/core/guild/hero"
	"guildhall/core/guild/hero/pregen"
)

func TestANewcomerRepeatsNobodyInTheParty(t *testing.T) {
	r, c := guild.Rules(guild.Web), pregen.Builtin()
	for seed := range uint64(20) {
		party := c.Party(r, 8, 1, seed)
		h := c.Newcomer(r, party, 3, seed)
		repeats := func(other hero.Hero) bool { return other.Archetype == h.Archetype || other.Name == h.Name }
		if h.Level(r) != 3 || slices.ContainsFunc(party, repeats) {
			t.Errorf("seed %d gave %s, %s", seed, h.Name, h.Summary(r))
		}
	}
}

func TestVaryChangesASuggestionButNotWhatWasTyped(t *testing.T) {
	r, c := guild.Rules(guild.Web), pregen.Builtin()
	for seed := range uint64(20) {
		h := c.Hero(r, pregen.Request{Name: "Odo", Seed: seed})
		stats := h.Start.Stats
		c.Vary(r, &h, hero.StatsPart, seed)
		c.Vary(r, &h, hero.NamePart, seed)
		if h.Start.Stats == stats || h.Name != "Odo" {
			t.Errorf("seed %d gave %s %v, from %v", seed, h.Name, h.Start.Stats, stats)
		}
	}
}

func TestABlankDraftFinishesAsALawfulHeroOrStaysAnNPC(t *testing.T) {
	r, c := guild.Rules(guild.Web), pregen.Builtin()
	for _, npc := range []bool{false, true} {
		h := hero.Hero{Draft: &hero.Draft{Play: hero.BasicPlay, NPC: npc, Seed: 4}}
		c.SetPlay(r, &h, h.Draft.Play.RaisedTo(4), 4)
		if h.Draft.Play != hero.AdvancedPlay {
			t.Errorf("level 4 is %s play", h.Draft.Play)
		}
		c.Finish(r, &h)
		if h.Name == "" || h.Level(r) != 4 || len(h.Problems(r)) > 0 || h.Due(r) || (h.Draft != nil) != npc {
			t.Errorf("finished as %+v", h)
		}
	}
}

func TestCopiesOfAHero(t *testing.T) {
	r := guild.Rules(guild.Web)
	h := pregen.Builtin().Hero(r, pregen.Request{Name: "Odo", Archetype: "Hacker", Species: "Elf", Seed: 1})
	h.ID, h.WebID = "odo", "web"
	h.SetOutlay("van", "Van", 5)
	twin := h.Duplicate()
	twin.Enhance(0)
	if twin.ID != "" || twin.WebID != "" || twin.Name != "Odo (copy)" || len(twin.Outlays) > 0 {
		t.Errorf("the duplicate is %+v", twin)
	}
	if w := twin.Weapons[0]; w.Bought != 1 || w.Suggested || h.Weapons[0].Bought != 0 {
		t.Errorf("enhancing gave %+v, and left the original %+v", w, h.Weapons[0])
	}
	if npc := h.NPC(r); npc.Flavour != "Elf Hacker" || !strings.Contains(npc.Notes, h.Reputation) {
		t.Errorf("the NPC is %q with notes %q", npc.Flavour, npc.Notes)
	}
}
