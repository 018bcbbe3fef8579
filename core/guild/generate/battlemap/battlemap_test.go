package battlemap_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/generate/battlemap"
	"guildhall/core/guild/grid"
	"guildhall/core/guild/hero"
	"guildhall/core/record"
)

// eachMap checks a map of every kind, in every setting and size.
func eachMap(t *testing.T, check func(t *testing.T, m *grid.Map)) {
	seed := uint64(len(t.Name())) << 16
	for _, kind := range battlemap.Kinds() {
		for _, setting := range battlemap.Settings() {
			for _, size := range battlemap.Sizes() {
				seed++
				t.Run(fmt.Sprint(kind, " ", setting, " ", size, " ", seed), func(t *testing.T) {
					check(t, battlemap.Generate(battlemap.Request{Kind: kind, Setting: setting, Size: size,
						Seed: seed}))
				})
			}
		}
	}
}

func TestAllFloorIsReachedWithoutHarmKeysOrSecrets(t *testing.T) {
	eachMap(t, func(t *testing.T, m *grid.Map) {
		if n := m.Census().Regions; n != 1 || !m.LineOfSight {
			t.Errorf("%d regions; line of sight is %v", n, m.LineOfSight)
		}
		for _, h := range m.Hazards() {
			m.Paint(grid.Wall, h.Cells...)
		}
		if n := len(m.Regions(grid.Footprint{}, grid.UnlockedDoors)); n != 1 {
			t.Errorf("%d regions for those who are careful", n)
		}
	})
}

func TestThereIsCoverAFeatureAndRoomForBigCreatures(t *testing.T) {
	eachMap(t, func(t *testing.T, m *grid.Map) {
		floor, most := m.Census().Floor, 0
		for _, region := range m.Regions(grid.Footprint{Side: 2}, grid.UnlockedDoors) {
			reached := m.NewRegion()
			for _, c := range region {
				reached.Add(grid.Rectangle(c, c.Add(1, 1), false)...)
			}
			most = max(most, len(reached.Cells()))
		}
		if most*10 < floor*9 || len(m.Regions(grid.Footprint{Side: 3}, grid.NoDoors)) == 0 {
			t.Errorf("a Large creature reaches %d squares of %d, or a Huge one fits nowhere", most, floor)
		}
		if cover := len(m.Where(m.GivesCover).Cells()); cover*15 < floor || cover*2 > floor {
			t.Errorf("%d squares of cover among %d", cover, floor)
		}
		if len(m.Notes) < 2 || !strings.HasPrefix(m.Notes[0].Text, encounter.EntranceNote) {
			t.Errorf("the notes are %v", m.Notes)
		}
		for _, p := range m.Props() {
			if slices.ContainsFunc(p.Cells(), func(c grid.Cell) bool { return m.At(c) == grid.Wall }) {
				t.Errorf("a %s on %s is in a wall", p.Kind, p.At)
			}
		}
	})
}

func TestEveryoneIsPlacedOnClearFloorAWalkApart(t *testing.T) {
	rules := guild.Rules(guild.GM)
	var heroes []hero.Hero
	for _, name := range []string{"Ada", "Bo", "Cy", "Di"} {
		heroes = append(heroes, hero.Hero{Header: record.Header{ID: record.ID(name)}, Name: name})
	}
	eachMap(t, func(t *testing.T, m *grid.Map) {
		var e encounter.Encounter
		e.AddHeroes(heroes...)
		e.Add(rules, &creature.Creature{Name: "Ogre", Size: guild.Large}, 1)
		e.Add(rules, &creature.Creature{Name: "Thug"}, 3)
		e.Add(rules, &creature.Creature{Name: "Archer", Mind: guild.Mind{Role: guild.Sniper}}, 2)
		e.UseMap(m, rules, heroes)
		finder := grid.Finder{Doors: grid.UnlockedDoors}
		for _, f := range e.Lineup(rules, heroes) {
			walk, ok := finder.Path(nil, m, grid.Footprint{At: f.At}, m.Notes[0].At, nil)
			if !ok || f.Ally != (len(walk) <= 3) || len(walk) > 30 {
				t.Errorf("%s is on %s, %d steps from the entrance", f.Name, f.At, len(walk))
			}
			for _, c := range grid.Rectangle(f.At, f.Stands().Far(), false) {
				if m.GivesCover(c) || m.HazardAt(c) >= 0 || !m.Fits(f.Stands()) {
					t.Errorf("%s stands on something at %s", f.Name, c)
				}
			}
		}
	})
}

func TestASeedGivesOneMapAndSeedsGiveDifferentLayouts(t *testing.T) {
	for _, kind := range battlemap.Kinds() {
		layouts := map[string]bool{}
		for seed := range uint64(8) {
			r := battlemap.Request{Kind: kind, Seed: seed}
			m := battlemap.Generate(r)
			var stored grid.Map
			if text, _ := json.Marshal(m); json.Unmarshal(text, &stored) != nil ||
				!stored.Equal(battlemap.Generate(r)) {
				t.Errorf("%s %d is not the same when stored and generated again", kind, seed)
			}
			layouts[fmt.Sprint(m.Edges(),
				m.Where(func(c grid.Cell) bool { return m.Fits(grid.Footprint{At: c}) }))] = true
		}
		if len(layouts) < 7 {
			t.Errorf("eight seeds give %d layouts of a %s", len(layouts), kind)
		}
	}
}

func TestKindsAreReadAsAGMWouldTypeThem(t *testing.T) {
	for text, want := range map[string]string{
		"Saloon": "tavern western", "tavern": "tavern fantasy", "starship": "starship-deck space",
		"Starship Deck": "starship-deck space", "forest clearing": "forest-clearing fantasy",
		" forest_clearing": "forest-clearing fantasy", "ruins": "ruin fantasy", "rooftop": "rooftops superhero",
	} {
		if kind, setting, err := battlemap.ParseKind(text); err != nil || fmt.Sprint(kind, setting) != want {
			t.Errorf("%q is %s %s, %v", text, kind, setting, err)
		}
	}
	for _, text := range []string{"", "s", "volcano"} {
		if _, _, err := battlemap.ParseKind(text); err == nil || !strings.Contains(err.Error(), "dungeon, cave") {
			t.Errorf("%q gives %v", text, err)
		}
	}
}

func TestTheSettingIsThatOfMostFoes(t *testing.T) {
	group := func(setting string, count int, ally bool) encounter.Group {
		return encounter.Group{Creature: creature.Creature{Setting: setting}, Count: count, Ally: ally}
	}
	e := encounter.Encounter{Groups: []encounter.Group{
		group("space", 2, false), group("Western", 3, false), group("horror", 9, true), group("my own", 9, false)}}
	if got := battlemap.SettingOf(&e); got != battlemap.Western {
		t.Errorf("the setting is %s", got)
	}
}

// The target is 50 ms.
func BenchmarkGenerateAMap(b *testing.B) {
	kinds, seed := battlemap.Kinds(), 0
	for b.Loop() {
		seed++
		battlemap.Generate(battlemap.Request{Kind: kinds[seed%len(kinds)], Setting: battlemap.Setting(seed % 7),
			Seed: uint64(seed)})
	}
}
