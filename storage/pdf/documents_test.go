package pdf_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/creature/bestiary"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/hero"
	"guildhall/core/guild/hero/pregen"
	"guildhall/core/guild/houserule"
	"guildhall/core/record"
	"guildhall/storage/pdf"
)

func TestEveryDocumentReadsBackAtEverySize(t *testing.T) {
	lastWords := map[string][]string{
		"heroes":    {"favour and a boat.", "a drowned world.", "in wet weather.", "never lost a duel."},
		"creatures": {"borrowed cutlery.", "on the healer.", "a better song.", "into fog."},
		"encounter": {"circle round.", "that passes.", "a better song."},
		"packet": {"next high tide.", "keep it quiet.", "he is asked.", "and gloat.",
			"nearby lies.", "since spring.", "favour and a boat."},
	}
	for size, c := range map[string]struct {
		prepare func(testing.TB) *table
		options pdf.Options
	}{
		"tiny":  {tinyTable, pdf.Options{SaveInk: true}},
		"usual": {usualTable, pdf.Options{}},
		"large": {usualTable, pdf.Options{Paper: pdf.A4, LargePrint: true, SaveInk: true, BothSides: true}},
		"huge":  {hugeTable, pdf.Options{Paper: pdf.A4, Omit: []pdf.Part{"Battle maps"}}},
	} {
		tb := c.prepare(t)
		for name, d := range map[string]pdf.Document{
			"heroes": tb.HeroSheets(tb.party...), "creatures": tb.CreatureSheets(tb.creatures...),
			"encounter": must(tb.EncounterSheets(tb.fight)),
			"packet":    must(tb.Packet(tb.mission)), "garage": must(tb.Garage()), "benchmarks": tb.Benchmarks(),
			"blank":  tb.BlankSheet(),
			"screen": tb.Screen(), "handout": tb.Handout(), "chase": tb.ChaseTrack(),
		} {
			if _, varies := lastWords[name]; size == "huge" && !varies && name != "garage" {
				continue // these grow only with the rules
			}
			t.Run(size+"/"+name, func(t *testing.T) {
				if file := read(t, d, c.options); size != "tiny" {
					file.Has(lastWords[name]...)
				}
			})
		}
	}
}

func TestAUsualHeroHasOnePageWithEveryNumberAndItsParts(t *testing.T) {
	tb := emptyTable(t)
	ada := hero.Hero{Name: "Ada", XP: 30, Wounds: 4,
		Weapons: []hero.Weapon{{Name: "Rifle", Class: guild.LongarmRanged, Treasure: 1}},
		Start: hero.Start{Stats: guild.Stats{0, 3, 1, 2, 0, -1},
			Skills: guild.Skills{guild.AttackSkill: 2, guild.Sneak: 1}, Ranged: 1},
		Talents: []hero.Talent{{ID: "ferocious-attack", Source: hero.Granted},
			{ID: "heal", Source: hero.Granted}, {ID: "gone", Name: "Lost Art"}}}
	read(t, tb.HeroSheets(ada), pdf.Options{Omit: []pdf.Part{"Talent cards"}}).Has("Page 1 of 1",
		"Defense 13 12 base + 1 rating", "Resilience +4 0 Str + 3 Dex + 1 End",
		"Ranged attack +6 3 Dex + 2 Attack + 1 ranged",
		"Hit points 32", "now 28", "Energy 9", "Sneak +4 3 Dex + 1 skill", "d8+4 3 Dex + 1 enhancement 120 ft",
		"F2: +2d4 melee damage, 4 Energy (2 one-shot)", "+2 Energy for each further target.",
		"Lost Art", "Defensive Strike")
}

func TestPregeneratedHeroesOfTheFirstTierFitOnePage(t *testing.T) {
	tb := emptyTable(t)
	for i, archetype := range pregen.Builtin().Archetypes {
		d := tb.HeroSheets(pregen.Builtin().Hero(tb.Rules,
			pregen.Request{Archetype: archetype.Name, Level: i % 4, Seed: uint64(i)}))
		for _, paper := range []pdf.Paper{pdf.Letter, pdf.A4} {
			if pages := must(d.Proof(t.Context(), pdf.Options{Paper: paper}, nil)).Parts["Hero sheets"]; pages != 1 {
				t.Errorf("a level %d %s takes %d pages of %s", i%4, archetype.Name, pages, paper)
			}
		}
	}
}

// fillTexts gives every text field a word of its own, so that a field added later cannot be left off the paper
// unnoticed.
func fillTexts(v reflect.Value, path string, skip []string) (words []string) {
	switch {
	case slices.ContainsFunc(skip, func(name string) bool { return strings.HasSuffix(path, name) }):
	case v.Type() == reflect.TypeFor[string]():
		v.SetString("Łukasz" + path + "!")
		return []string{v.String()}
	case v.Kind() == reflect.Struct:
		for field, value := range v.Fields() {
			if field.IsExported() {
				words = append(words, fillTexts(value, path+field.Name, skip)...)
			}
		}
	case v.Kind() == reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 1, 1))
		return fillTexts(v.Index(0), path, skip)
	}
	return words
}

func TestEveryTextFieldIsOnThePaper(t *testing.T) {
	tb := emptyTable(t)
	var (
		h hero.Hero
		c creature.Creature
		e encounter.Encounter
		m campaign.Mission
	)
	fill := func(doc record.Document, skip ...string) []string {
		return fillTexts(reflect.ValueOf(doc).Elem(), "", skip)
	}
	words := fill(&h, "WebID", "Quoted")
	read(t, tb.HeroSheets(h), pdf.Options{}).Has(words...)
	words = fill(&c, "Damage", "Healing", "Ongoing", "Icon")
	for _, part := range []pdf.Part{"Stat cards", "Boss pages", "Bestiary"} {
		d := tb.CreatureSheets(c)
		read(t, d, pdf.Options{Omit: d.AllBut(part)}).Has(words...)
	}
	words = fill(&e, "Party", "Groups", "Intended")
	read(t, must(tb.EncounterSheets(e)), pdf.Options{}).Has(words...)
	words = fill(&m, "Rating", "Damage", "Intended")
	read(t, must(tb.Packet(m)), pdf.Options{}).Has(words...)
}

func TestNoStatBlockOfTheBestiaryIsSplit(t *testing.T) {
	tb := emptyTable(t)
	all := bestiary.All()
	d := tb.Bestiary(all...)
	file := read(t, d, d.Usual())
	file.Lacks(", continued")
	for _, c := range all {
		pages := file.PagesWith(c.Tactics)
		if len(pages) != 1 || !slices.Contains(file.PagesWith(c.Name+" Tier"), pages[0]) {
			t.Fatalf("%s ends on pages %v", c.Name, pages)
		}
		file.Has(fmt.Sprint(c.Name, " ", pages[0])) // in the contents
	}
}

func TestBenchmarksGiveExactChancesAndPlaceCreatures(t *testing.T) {
	tb := emptyTable(t)
	// +3 meets Defense 9 on a 6 and 17 on a 14; +12 still misses Defense 13 on a 1.
	read(t, tb.Benchmarks(), pdf.Options{}).Has("I 0–3 11 +3–6 12–14 4–25",
		"+3 75% 70% 65% 60% 55% 50% 45% 40% 35%", "+12 95% 95% 90%")
	d := tb.CreatureSheets(must(creature.Parse(tb.Rules, "Ogre +7/13/31")))
	read(t, d, pdf.Options{Omit: d.AllBut("Benchmark table")}).Has("Ogre +7 13 ↓ 31 d12+1 Tier III")
}

func TestReferenceSheetsMarkHouseRules(t *testing.T) {
	tb := emptyTable(t)
	read(t, tb.Screen(), pdf.Options{}).Has("Benchmarks", "Target numbers", "Actions",
		"Attack modifiers", "Conditions", "Dying", "Minions",
		"Vehicles", "Movement", "Prices", "Page 2 of 2")
	house := emptyTable(t)
	r := house.Rules
	r.Combat.Flank, r.Heroes.HPBase, r.Tiers[0].TN, r.Vehicles.TN = 3, 14, 10, 12
	for changed, sheet := range map[string]func(pdf.Guild) pdf.Document{
		"+3 to hit when you and an ally are both adjacent to the target.†": pdf.Guild.Screen,
		"You have +3 to hit a foe that you and an ally are both next to.†": pdf.Guild.Handout,
		"14 + End + level × (6 + End)†":                                    pdf.Guild.BlankSheet,
		"0–3 10†":                                                          pdf.Guild.Benchmarks,
		"Vehicle at 12C":                                                   pdf.Guild.ChaseTrack,
	} {
		read(t, sheet(tb.Guild), pdf.Options{}).Lacks("†")
		read(t, sheet(house.Guild), pdf.Options{}).Has(changed, "† House rule.")
	}
}

func TestTheScreenListsHouseRulesThatNoTableShows(t *testing.T) {
	tb := emptyTable(t)
	tb.Rules = must(houserule.Set{}.With("heroes.hp_base", "14")).Ruleset()
	read(t, tb.Screen(), pdf.Options{}).Has("House rules Rule Book Here", "10 14")
	read(t, tb.HeroSheets(hero.Hero{}), pdf.Options{}).Has("Hit points 14", "GM Edition, with house rules")
}

func TestAFailedOrCancelledSaveLeavesTheFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "kept.pdf")
	if err := os.WriteFile(path, []byte("as it was"), 0o600); err != nil {
		t.Fatal(err)
	}
	d := emptyTable(t).Screen()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if _, err := d.Save(ctx, path, pdf.Options{}, func(share float64) {
		if share == 1 {
			cancel()
		}
	}); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelling gave %v", err)
	}
	if _, err := d.Save(t.Context(), path, pdf.Options{Omit: d.AllBut()}, nil); !errors.Is(err, pdf.ErrNothingToPrint) {
		t.Errorf("no parts gave %v", err)
	}
	if kept := must(os.ReadFile(path)); string(kept) != "as it was" || len(must(os.ReadDir(filepath.Dir(path)))) != 1 {
		t.Errorf("the file holds %.20q, or has company", kept)
	}
}

func TestPaperFollowsTheLocale(t *testing.T) {
	for locale, want := range map[string]pdf.Paper{
		"en_US.UTF-8": pdf.Letter, "fr_CA": pdf.Letter, "es_MX.UTF-8": pdf.Letter, "C": pdf.Letter,
		"C.UTF-8": pdf.Letter, "POSIX": pdf.Letter,
		"en_GB.UTF-8": pdf.A4, "de_DE@euro": pdf.A4, "ja": pdf.A4,
	} {
		t.Setenv("LC_ALL", locale)
		if got := pdf.UsualPaper(); got != want {
			t.Errorf("%s uses %s, not %s", locale, want, got)
		}
	}
}

func TestReferenceSheetsSurviveWildHouseRules(t *testing.T) {
	tb := emptyTable(t)
	r := tb.Rules
	for i := range 60 {
		r.Rolls.Ladder = append(r.Rolls.Ladder,
			guild.Difficulty{Name: strings.Repeat("Very ", i%9) + fmt.Sprint("hard", i), TN: 900 + i})
	}
	r.Tiers[1].Attack, r.Tiers[2].Defense = guild.Band{Low: -999, High: 999}, guild.Band{Low: 999, High: 0}
	r.Vehicles.EscapeRange, r.Credits.Patch.Credits = 40, campaign.MaxCredits
	o := pdf.Options{LargePrint: true}
	read(t, tb.Screen(), o).Has("hard59", "1,000,000,000†")
	read(t, tb.Handout(), o).Has("hard59")
	read(t, tb.Benchmarks(), o).Has("−999 to +999†")
	read(t, tb.ChaseTrack(), o).Has("40+")
}

func TestMarkdownIsSetAndNotPrintedRaw(t *testing.T) {
	tb := usualTable(t)
	tb.Campaign.NPCs[0].Name = "Abbot Ferrow"
	tb.mission.Scenes[0].Text = "## Below\nAsk @abbot ferrow about the **bell**.\n\n> Water *drips*.\n\n" +
		"1. Dive\n\n| d6 | Find |\n|--|--|\n| 1 | Eel |"
	d := must(tb.Packet(tb.mission))
	page := read(t, d, pdf.Options{Omit: d.AllBut("Scenes")})
	page.Has("Ask Abbot Ferrow about the bell.", "Water drips.", "Dive", "Eel")
	page.Lacks("**", "##", "@", "> Water", "|--")
}
