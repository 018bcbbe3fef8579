package exchange_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"guildhall/core/guild"
	"guildhall/core/guild/hero"
	"guildhall/core/guild/hero/pregen"
	"guildhall/storage/exchange"
	"guildhall/storage/exchange/maghero"
	"guildhall/storage/library"
)

type fields = map[string]any

// visit exports a Hero, and has a player change and save them on the website, which gives the file a new id.
func (g gm) visit(h *hero.Hero, change func(file fields)) string {
	var text bytes.Buffer
	var file fields
	g.must(maghero.Write(&text, rules, h))
	g.must(json.Unmarshal(text.Bytes(), &file))
	file["id"] = library.NewID()
	change(file)
	saved, err := json.Marshal(file)
	g.must(err)
	return g.file(fmt.Sprint(file["id"], ".MAGHero"), string(saved))
}

func (g gm) onlyHero() hero.Hero {
	g.Helper()
	all, err := library.ShelfOf[hero.Hero](g.lib).All()
	if err != nil || len(all) != 1 {
		g.Fatalf("there are %d Heroes: %v", len(all), err)
	}
	return all[0]
}

func (g gm) savedHero(level int, seed uint64) *hero.Hero {
	h := pregen.Builtin().Hero(rules, pregen.Request{Name: "Ada", Level: level, Seed: seed})
	g.must(g.lib.Save(&h))
	return &h
}

// playOn changes a Hero in every way that a night at the table does.
func (g gm) playOn(h *hero.Hero) {
	h.XP, h.Wounds, h.Dead, h.Portrait, h.Notes = h.XP+20, 3, true, "picture-1", h.Notes+"Owes the Guild"
	h.Items = append(h.Items, hero.Label{Name: "Moon key"})
	h.Talents = append(h.Talents, hero.Talent{Name: "Juggle", Source: hero.Gift})
	h.Weapons[0].Treasure += 2
	h.Adjustments = append(h.Adjustments,
		hero.Adjustment{Score: hero.StatScore(guild.Strength), Amount: -1, Reason: "a curse"},
		hero.Adjustment{Score: hero.SkillScore(guild.Sneak), Amount: -2, Reason: "a limp"})
	g.must(g.lib.Save(h))
}

func TestAnOldHeroFileTakesNothingAway(t *testing.T) {
	for seed := range uint64(6) {
		g := newGM(t)
		h := g.savedHero(int(seed), seed)
		exported := g.visit(h, func(fields) {})
		bare := g.visit(h, func(file fields) { file["id"], file["guildhall"] = h.ID, nil })
		g.playOn(h)
		for _, file := range []string{exported, bare} {
			e := g.take(file)[0]
			g.equal([]any{e.Outcome, e.Changes, g.onlyHero().Revision == h.Revision}, "[unchanged [] true]")
			if !strings.Contains(fmt.Sprint(e.NotTaken), "Item removed: Moon key") {
				t.Errorf("not taken: %v", e.NotTaken)
			}
		}
		g.take(exported, exchange.Replace)
		now := g.onlyHero()
		g.equal([]any{h.XP - now.XP, len(h.Items) - len(now.Items), now.Wounds, now.Dead, len(g.trash())},
			"[20 1 3 true 1]")
	}
}

func TestOnlyWhatThePlayerChangedIsTaken(t *testing.T) {
	g := newGM(t)
	h := g.savedHero(2, 1)
	strength, dropped := h.Figures(rules).Stats[guild.Strength], h.Items[0].Name
	file := g.visit(h, func(file fields) {
		file["stats"].(fields)["strength"], file["notes"] = strength+1, "Likes cats"
		file["items"] = append(file["items"].([]any)[1:], fields{"name": "Rope"})
	})
	h.Name = "Ada the Late"
	g.playOn(h)
	g.equal(g.take(file)[0].Outcome, "updated")
	now := g.onlyHero()
	has := func(name string) bool {
		return slices.ContainsFunc(now.Items, func(l hero.Label) bool { return l.Name == name })
	}
	g.equal([]any{has("Rope"), has("Moon key"), has(dropped)}, "[true true false]")
	g.equal([]any{now.Name, now.XP - h.XP, now.Wounds, now.Dead, now.Portrait}, "[Ada the Late 0 3 true picture-1]")
	g.equal([]any{now.Notes, len(now.Talents) - len(h.Talents), now.Weapons[0].Treasure},
		"[Owes the Guild\nLikes cats 0 2]")
	// The player's step up and the GM's curse both stand, and the new levels are still to be walked through.
	g.equal([]int{now.Figures(rules).Stats[guild.Strength] - strength, len(now.Adjustments), now.Settled}, "[0 2 2]")
	g.equal(g.take(file)[0].Outcome, "unchanged")
	g.must(g.lib.Undelete(g.trash()[0].ID))
	g.equal(g.onlyHero().Notes, "Owes the Guild")
}

func TestAHeroIsKnownAfterEveryVisitToTheWebsite(t *testing.T) {
	home, away := newGM(t), newGM(t)
	h := home.savedHero(1, 1)
	for xp := range 3 {
		file := home.visit(h, func(file fields) { file["totalXp"] = 11 + xp })
		home.take(file)
		away.take(file)
		home.equal([]int{home.onlyHero().XP - xp, away.onlyHero().XP - xp}, "[11 11]")
	}
	other := home.visit(h, func(file fields) { file["name"] = "Bo" })
	home.equal(home.take(other, exchange.Replace)[0].Outcome, "added")
}

func TestAHomeMadeTalentIsNamedInItsNotes(t *testing.T) {
	g := newGM(t)
	h := &hero.Hero{Name: "Ada", Talents: []hero.Talent{{Name: "Juggle", Source: hero.Gift, Notes: "Three at once"}}}
	file := g.visit(h, func(file fields) {
		row := file["talents"].([]any)[0].(fields)
		g.equal(row["notes"], "Home-made Talent: Juggle\nThree at once")
		row["name"], file["guildhall"] = "", nil
	})
	g.take(file)
	got := g.onlyHero().Talents[0]
	g.equal([]string{got.Name, got.Notes}, "[Juggle Three at once]")
}
