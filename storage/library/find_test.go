package library

import (
	"fmt"
	"testing"

	"guildhall/core/find"
	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/creature/bestiary"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/grid"
	"guildhall/core/guild/hero"
	"guildhall/core/multi"
	"guildhall/core/record"
)

func search(t testing.TB, l *Library, query string) []find.Hit {
	t.Helper()
	indexes, err := l.Indexes()
	if err != nil {
		t.Fatal(err)
	}
	return find.Search(query, 40, indexes...)
}

func TestFindOpensEveryKindOfTextAtItsPlace(t *testing.T) {
	l := openNew(t)
	h := &hero.Hero{Name: "Ada", Contacts: []hero.Contact{{Name: "qq-contact"}}}
	beast := &creature.Creature{Name: "Beast", Abilities: []guild.Ability{{Name: "Howl", Text: "qq-ability"}}}
	e := &encounter.Encounter{Name: "Ford", Map: grid.Blank()}
	e.Map.Notes = []grid.Text{{Text: "qq-map"}}
	character := &multi.Character{Name: "Io", Notes: "qq-character"}
	m := &campaign.Mission{Name: "Flood", Clues: []campaign.Clue{{Key: 1, Text: "qq-clue"}}, LastKey: 2,
		Scenes: []campaign.Scene{{Key: 2, Handouts: []campaign.Handout{{Text: "qq-handout"}}}}}
	must(t, l.Save(h, beast, e, character, m))
	c := &campaign.Campaign{Missions: []record.ID{m.ID},
		NPCs:   []campaign.NPC{{ID: "n", Name: "Quill", Wants: "qq-wants"}},
		Places: []campaign.Place{{ID: "p", Name: "qq-place"}}}
	c.Note(1, "qq-note", true, nil)
	must(t, l.Save(c))
	for query, want := range map[string]record.ID{"qq-contact": h.ID, "qq-ability": beast.ID, "qq-map": e.ID,
		"qq-character": character.ID, "qq-clue": m.ID, "qq-handout": campaign.ScenePath(m.ID, 2), "qq-wants": "n",
		"qq-place": "p", "qq-note": campaign.LinePath(1)} {
		if hits := search(t, l, query); len(hits) != 1 || hits[0].At != want {
			t.Errorf("%s finds %+v", query, hits)
		}
	}
	h.Notes = "qq-later"
	must(t, l.Save(h))
	must(t, l.Delete(beast.ID))
	if len(search(t, l, "qq-later")) != 1 || len(search(t, l, "qq-ability")) != 0 {
		t.Error("it finds the library as it was")
	}
}

func TestFindReadsTheNotesInALog(t *testing.T) {
	l, scenario := openNew(t), &multi.Scenario{Name: "The duel"}
	type step = record.Step[multi.Command, multi.Event, multi.State]
	journal := l.Multi().Journal
	cursor, err := journal.Begin(scenario, step{})
	must(t, err)
	_, err = journal.Append(scenario.ID, cursor, step{Command: multi.Command{Text: "qq-logged"}})
	must(t, err)
	if hits := search(t, l, "qq-logged"); len(hits) != 1 || hits[0].At != scenario.ID {
		t.Errorf("it finds %+v", hits)
	}
}

// BenchmarkFind has 10,000 creatures, and 200 nights of 60 lines.
func BenchmarkFind(b *testing.B) {
	l, err := Open(b.TempDir() + "/library.db")
	if err != nil {
		b.Fatal(err)
	}
	defer l.Close()
	all, c := bestiary.All(), &campaign.Campaign{}
	docs := []record.Document{c}
	for i := range 10_000 {
		one := all[i%len(all)]
		one.Header, one.Name = record.Header{}, fmt.Sprint(one.Name, " ", i)
		docs = append(docs, &one)
	}
	for i := range 200 * 60 {
		c.Journal = append(c.Journal, campaign.Line{Key: campaign.LineKey(i + 1), Night: i/60 + 1,
			Event: campaign.Noted,
			Text:  all[i%len(all)].Flavour})
	}
	c.LastLine = campaign.LineKey(len(c.Journal))
	if err := l.Save(docs...); err != nil {
		b.Fatal(err)
	}
	b.Run("opening", func(b *testing.B) {
		for b.Loop() {
			clear(l.indexes.byKind)
			search(b, l, "")
		}
	})
	for _, query := range []string{"e", "gob", "the name badge", "there is no such thing"} {
		b.Run(query, func(b *testing.B) {
			for b.Loop() {
				search(b, l, query)
			}
		})
	}
}
