package maghero_test

import (
	"bytes"
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"

	"guildhall/core/guild"
	"guildhall/core/guild/hero"
	"guildhall/core/guild/hero/pregen"
	"guildhall/core/record"
	"guildhall/storage/exchange/maghero"
)

func export(t *testing.T, h *hero.Hero) []byte {
	t.Helper()
	var out bytes.Buffer
	if err := maghero.Write(&out, gm, h); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func TestExportThenImportGivesTheSameHero(t *testing.T) {
	heroes := []hero.Hero{parse(t, wren(t)).Hero(gm), {}}
	for seed := range uint64(44) {
		h := pregen.Builtin().Hero(gm, pregen.Request{Level: int(seed % 11), Seed: seed})
		if seed%2 == 1 {
			h.Weapons = append(h.Weapons, hero.Weapon{Class: guild.LightMelee, Dual: true, Treasure: 2, Bought: 1})
			h.Adjustments = []hero.Adjustment{{Score: hero.SkillScore(guild.Sneak), Amount: -2, Reason: "a limp"},
				{Score: hero.AttackBonus, Amount: 1}}
			h.Items, h.Contacts = append(h.Items, hero.Label{Description: "Not named yet"}),
				append(h.Contacts, hero.Contact{Role: "Fence"})
			h.Talents = append(h.Talents, hero.Talent{Name: "Juggle", Source: hero.Gift, Notes: "Three at once"})
		}
		heroes = append(heroes, h)
	}
	for _, h := range heroes {
		back := parse(t, export(t, &h)).Hero(gm)
		back.WebID = h.WebID
		want, _ := json.Marshal(h)
		if got, _ := json.Marshal(back); !bytes.Equal(got, want) {
			t.Errorf("came back as\n%s\nwant\n%s", got, want)
		}
		// The website shows only the visible fields, so they alone must give the same numbers.
		visible := parse(t, edited(t, export(t, &h), `"guildhall"`, `"ignored"`)).Hero(gm)
		a, b := h.StatBlock(gm), visible.StatBlock(gm)
		if a.Attacks, b.Attacks = nil, nil; !reflect.DeepEqual(a, b) {
			t.Errorf("the website would show\n%+v\nwant\n%+v", b, a)
		}
	}
}

func TestTheWebsiteLeavesAnExportAlone(t *testing.T) {
	for archetype, weapons := range map[string]string{"Street Samurai": "2:Street Samurai:Orc", "": "1::Orc"} {
		h := hero.Hero{Archetype: archetype, Species: "Orc", XP: 73}
		if archetype != "" {
			h = pregen.Builtin().Hero(gm, pregen.Request{Archetype: archetype, Species: "Orc", Level: 7})
			h.Talents[0] = hero.Talent{Name: "Long Shot", Source: hero.Granted}
		}
		data := export(t, &h)
		var file map[string]json.RawMessage
		if err := json.Unmarshal(data, &file); err != nil {
			t.Fatal(err)
		}
		for key, want := range map[string]string{
			"characterNameSource": `"user"`, "speciesSource": `"user"`, "totalXpManuallySet": "true",
			"unspentXpManuallySet": "true",
			"defenseCostVersion":   "2", "removedBlankTalentRows": "0", "talentRowsGrantedForLevel": "5", "level": "7",
			"weaponLoadoutAppliedFor": `"` + weapons + `"`, "itemLoadoutAppliedFor": `"5:` + archetype + `"`,
			"traitLoadoutAppliedFor": `"1:` + archetype + `:Orc"`, "contactLoadoutAppliedFor": `"1:` + archetype + `"`,
		} {
			if string(file[key]) != want {
				t.Errorf("%s is %s, want %s", key, file[key], want)
			}
		}
		var stats map[string]int
		var skills map[string]map[string]int
		if json.Unmarshal(file["stats"], &stats) != nil || json.Unmarshal(file["skills"], &skills) != nil ||
			len(stats) != 6 || len(skills) != 8 || len(skills["sneak"]) != 4 || len(file["name"]) < 3 {
			t.Errorf("name %s, stats %s, skills %s", file["name"], file["stats"], file["skills"])
		}
		ids := map[string]bool{"": true}
		for _, list := range []string{"weapons", "talents", "items", "contacts"} {
			var rows []map[string]json.RawMessage
			if err := json.Unmarshal(file[list], &rows); err != nil || rows == nil {
				t.Errorf("%s is %s", list, file[list])
			}
			for _, row := range rows {
				if id := string(row["id"]); ids[id] || row["source"] != nil {
					t.Errorf("a row of %s has the ID %s and the source %s", list, id, row["source"])
				}
				ids[string(row["id"])] = true
			}
		}
		if archetype != "" && !strings.Contains(string(file["talents"]), `"Long shot"`) {
			t.Errorf("Talents are not spelled as on the website: %s", file["talents"])
		}
	}
}

func TestThePlayersChangesWinOverWhatRidesAlong(t *testing.T) {
	h := pregen.Builtin().Hero(gm, pregen.Request{Name: "Ada", Archetype: "Ninja", Seed: 1})
	h.Adjustments = []hero.Adjustment{{Score: hero.StatScore(guild.Strength), Amount: -1, Reason: "a curse"}}
	back := parse(t, edited(t, export(t, &h), `"name": "Ada"`, `"name": "Ada Two"`, `"level": 0`,
		`"level": 1`, `"totalXp": 0`, `"totalXp": "12"`,
		`"endurance": 1`, `"endurance": "2"`, `"talents": []`, `"talents": [{"name": "parry"}]`)).Hero(gm)
	s := back.Sheet(gm)
	if back.Name != "Ada Two" || s.MaxHP.Total() != 20 || s.Spent != 4 || s.Stats[guild.Strength].Total() != 2 ||
		len(s.Talents) != 1 || len(back.Problems(gm)) > 0 {
		t.Errorf("%+v: %v", s, back.Problems(gm))
	}
	if back.Story != h.Story || !reflect.DeepEqual(back.Traits, h.Traits) || !back.Weapons[1].Dual {
		t.Errorf("what the website cannot hold was lost: %+v", back)
	}
	newer := parse(t, edited(t, export(t, &h), `"version": 1`, `"version": 2`))
	if again := newer.Hero(gm); len(newer.Notes) != 1 || again.Figures(gm) != h.Figures(gm) {
		t.Errorf("with a newer embedded Hero: %v", newer.Notes)
	}
}

func TestImportingAgainOffersAnUpdate(t *testing.T) {
	first := parse(t, wren(t)).Preview(gm, nil)
	if first.Existing != nil ||
		!slices.Equal(first.Preset, []record.Change{{What: "Defense", Before: "14", After: "16"}}) {
		t.Fatalf("at first: %+v", first)
	}
	kept := first.Hero
	kept.ID, kept.Portrait, kept.Wounds, kept.Reputation = "here", "face", 5, "Ghost"
	kept.Allow(gm, kept.Problems(gm)[0].Key)
	library := []hero.Hero{{Name: "Someone else"}, kept}
	if same := parse(t, wren(t)).Preview(gm, library); !same.Certain || len(kept.Changes(gm, &same.Updated)) > 0 {
		t.Errorf("the same file again differs in %v", kept.Changes(gm, &same.Updated))
	}

	next := parse(t, edited(t, wren(t), `"totalXp": "24"`, `"totalXp": 27`, `"vehicle": {"ability": -1`,
		`"vehicle": {"ability": 0`, "Old Tom", "Young Tom")).Preview(gm, library)
	var said []string
	for _, c := range kept.Changes(gm, &next.Replaced) {
		said = append(said, c.String())
	}
	want := "XP 24 → 27; Unspent XP 13 → 15; Vehicle +2 → +3; Contact removed: Old Tom (Fence); " +
		"Contact added: Young Tom (Fence)"
	if got, u := strings.Join(said, "; "), next.Replaced; got != want || u.ID != "here" || u.Portrait != "face" ||
		u.Wounds != 5 || u.Reputation != "Ghost" || len(u.Allowed) != 1 {
		t.Errorf("differences %q in %+v", got, u)
	}
	if namesake := parse(t, edited(t, wren(t), "4d1c", "other")).Preview(gm, library); namesake.Existing == nil ||
		namesake.Certain {
		t.Error("a namesake must be offered as an update, but not taken for one")
	}
}
