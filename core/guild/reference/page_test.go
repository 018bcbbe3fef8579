package reference

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"guildhall/core/guild"
	"guildhall/core/guild/houserule"
	"guildhall/core/guild/reference/topic"
)

func housed(t *testing.T, changes map[houserule.ID]string) []Page {
	h := houserule.Set{Changes: changes}
	if faults := h.Faults(); faults != nil {
		t.Fatal(faults)
	}
	return Pages(h.Ruleset())
}

func pageOf(pages []Page, id topic.ID) *Page {
	return &pages[slices.IndexFunc(pages, func(p Page) bool { return p.ID == id })]
}

func TestPagesGiveTheBooksFigures(t *testing.T) {
	pages := Pages(guild.Rules(guild.GM))
	for id, lines := range map[topic.ID][]string{
		topic.Defense: {"1 · 13 · free · 0", "9 · 21 · 8 · 44"},
		topic.Levels: {"1 · 10 · 16 · 3 · F1 · 1 · 2 Talents and a choice",
			"3 · 30 · 28 · 9 · F2 · 1 · a Talent", "10 · 100 · 70 · 30 · F4 · 3 · "},
		topic.Experience: {"+3 · 9 · 14"},
		topic.Creatures:  {"Damage · d4 · d6 · d8 · d10 · d12 · d12+1 · d12+2"},
		topic.Editions:   {"Prices: Leverage, Credits · 1000 · 2000"},
		topic.Chases: {"Medium · 2–3 · 60 ft",
			"Grenades · One lands on TN 14, and a driver who makes TN 15 halves it."},
		topic.Dying: {
			"After a defeat · While a foe still stands, a Hero at 0 HP gives no first aid."},
		topic.Talent("weapon-smuggler"): {"Also · +1 Energy for each further weapon."},
		topic.Proxies: {
			"Upgrades · Stats and armor start at 0. The steps cost 100, then 400, then 900, then 1,600 Credits."},
		topic.Talent("aoe"): {"F2 · 4d6 damage over an area. · 7 Energy"},
	} {
		for _, line := range lines {
			if got := pageOf(pages, id).lines(); !slices.Contains(got, line) {
				t.Errorf("%s lacks %q in %q", id, line, got)
			}
		}
	}
}

func TestEveryRulingIsOnAPageAndEveryLinkLeadsToOne(t *testing.T) {
	for _, preset := range []guild.Preset{guild.GM, guild.Web} {
		pages, shown := Pages(guild.Rules(preset)), map[string]bool{}
		for _, p := range pages {
			if text := strings.Join(p.lines(), " "); p.HasHouseRule() || strings.Contains(text, "%!") ||
				strings.Contains(text, "{") {
				t.Errorf("%s as printed reads %s", p.ID, text)
			}
			for _, r := range p.Rulings {
				shown[r.Number] = r.Text != "" && r.Book != ""
			}
			for _, id := range p.See {
				if id != topic.HouseRules && id != topic.Rulings &&
					!slices.ContainsFunc(pages, func(p Page) bool { return p.ID == id }) {
					t.Errorf("%s links to %s, which is no page", p.ID, id)
				}
			}
		}
		for series, count := range map[string]int{"R": 33, "T": 8} {
			for n := range count {
				if number := fmt.Sprint(series, n+1); !shown[number] {
					t.Errorf("%s is on no page", number)
				}
			}
		}
	}
}

func TestAHouseRuleIsMarkedWhereItShowsAndNowhereElse(t *testing.T) {
	pages := housed(t, map[houserule.ID]string{"credits.patch.credits": "300"})
	var marked []topic.ID
	for _, p := range pages {
		if p.HasHouseRule() {
			marked = append(marked, p.ID)
		}
	}
	prices := pageOf(pages, topic.Prices)
	if !slices.Equal(marked, []topic.ID{topic.Healing, topic.Prices}) ||
		prices.Tables[0].Rows[0][1] != (Cell{"300", true, "500"}) {
		t.Errorf("marked %v, with the row %v", marked, prices.Tables[0].Rows[0])
	}
	if r19 := prices.Rulings[1]; len(r19.House) != 1 || r19.House[0].To != "300" || prices.Rulings[0].House != nil {
		t.Errorf("the rulings are %+v", prices.Rulings)
	}
}

func TestEverySettingShowsInTheReference(t *testing.T) {
	text := func(r *guild.Ruleset, talent guild.TalentID) (all []string) {
		if found, ok := r.Talent(talent); ok {
			p := talentPage(r, &found)
			return p.lines()
		}
		bare := *r
		bare.Talents.Catalogue = nil
		for _, p := range pagesOf(&bare) {
			all = append(all, p.lines()...)
		}
		return all
	}
	book := guild.Rules(guild.GM)
	for _, table := range houserule.Tables(guild.GM) {
		printed := text(book, table.Talent)
		for _, row := range table.Rows {
			for _, s := range row.Settings {
				if s == nil || s.Input != houserule.NumberInput {
					continue
				}
				r := houserule.Set{Changes: map[houserule.ID]string{s.ID: fmt.Sprint(s.High)}}.Ruleset()
				if houserule.Values(r)[s.ID] != s.Book && slices.Equal(text(r, table.Talent), printed) {
					t.Errorf("no page shows %s", s.ID)
				}
			}
		}
	}
}

func TestSearchPutsTheBestPageFirst(t *testing.T) {
	pages := Pages(guild.Rules(guild.GM))
	for query, want := range map[string]topic.ID{
		"dying": topic.Dying, "r19": topic.Healing, "R2": topic.ComplexRolls, "flank": topic.Attacks,
		"PRONE": topic.Conditions,
		"grin":  topic.Identities, "heal": topic.Talent("heal"), "rumor mill": topic.Prices,
		"loot": topic.Treasure, "stand pat": topic.Chases,
		"resilience": topic.OpposedRolls, "cover": topic.Attacks, "threat response": topic.Attacks,
	} {
		if hits := Search(pages, query); len(hits) == 0 || hits[0].Page.ID != want {
			t.Errorf("%q finds %d pages, and not %s first", query, len(hits), want)
		}
	}
	if len(Search(pages, "zeppelin")) != 0 || len(Search(pages, " ")) != len(pages) {
		t.Error("nonsense finds something, or nothing does not find all")
	}
}
