package draft_test

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/generate/battlemap"
	"guildhall/core/guild/generate/draft"
	"guildhall/core/guild/hero"
	"guildhall/core/guild/hero/pregen"
	"guildhall/core/prose"
	"guildhall/core/record"
)

var book = guild.Rules(guild.GM)

func world(level int) draft.World {
	w := draft.World{Rules: book, Campaign: &campaign.FullCampaign{}, Heroes: pregen.Builtin().Party(book, 4, level, 1)}
	for i := range w.Heroes {
		w.Heroes[i].ID = record.ID(fmt.Sprint("hero-", i))
		w.Campaign.Join(book, w.Heroes[i].ID)
	}
	return w
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// keep adds a draft to its campaign.
func keep(d *draft.Draft) (*draft.Night, *campaign.Mission) {
	ids := 1000 * len(d.Campaign.Prepared)
	n := must(d.Build(func() record.ID { ids++; return record.ID(fmt.Sprint("id-", ids)) }))
	n.AddTo(book, d.Campaign)
	return n, d.Campaign.Mission(n.Mission.ID)
}

// reading is all of a mission's Markdown as the GM reads it.
func reading(w draft.World, m *campaign.Mission, others ...record.Entry) string {
	for _, h := range w.Heroes {
		others = append(others, record.Entry{ID: h.ID, Kind: h.Kind(), Title: h.Title()})
	}
	texts := []string{m.Briefing, m.Secrets}
	for _, s := range m.Scenes {
		texts = append(texts, s.Text)
	}
	for _, clue := range m.Clues {
		texts = append(texts, clue.Text)
	}
	return prose.Plain(strings.Join(texts, "\n\n"), w.Campaign.Names(others...))
}

var unfilled = regexp.MustCompile(`\$[a-z]+|@|\*\*`)

func TestADraftIsAWholeNight(t *testing.T) {
	for seed := range uint64(70) {
		w, fights := world(1+int(seed%9)), 1+int(seed%draft.MostFights)
		setting := battlemap.Settings()[seed%7]
		n, m := keep(must(draft.New(w, draft.Request{Setting: setting, Fights: fights, Seed: seed})))
		holds := func(what string, ok bool) {
			t.Helper()
			if !ok {
				t.Fatalf("seed %d, %s: not so that %s", seed, m.Name, what)
			}
		}
		cast := w.Campaign.CastOf(m)
		holds("it has 5 to 7 scenes", len(m.Scenes) >= 5 && len(m.Scenes) <= 7)
		holds("it has its fights", len(m.Encounters()) == fights && len(n.Encounters) == fights)
		holds("it has 4 to 6 NPCs and 8 clues", len(cast) >= 4 && len(cast) <= 6 && len(m.Clues) >= 8)
		holds("it has checks, treasure and pay", len(m.Checks()) >= 2 && len(m.Treasure()) == 2 && m.Pay.Fee > 0)
		holds("it has a timeline in flux", !w.Campaign.Timeline(m.Timeline).Preserved)
		holds("every clue leads somewhere",
			!slices.ContainsFunc(m.Clues, func(c campaign.Clue) bool { return m.Scene(c.LeadsTo) == nil }))
		text := reading(w, m)
		holds("all is filled in: "+unfilled.FindString(text), !unfilled.MatchString(text))
		stored := string(must(json.Marshal([]any{w.Campaign, n.Encounters})))
		holds("no name is missing", !regexp.MustCompile(`\$[a-z]+`).MatchString(stored))
		for _, npc := range cast {
			holds(npc.Name+" is whole", npc.Role != "" && npc.Wants != "" && npc.Manner != "" && npc.Faction != "" &&
				creature.IsShorthand(npc.Name+" "+npc.Shorthand))
		}
		for _, e := range n.Encounters {
			holds(e.Name+" can be run", e.HasFoes() && e.Map.Census().Regions == 1 && e.CheckBehaviour() == nil)
		}
	}
}

func TestASeedGivesOneDraft(t *testing.T) {
	var texts []string
	for _, seed := range []uint64{1, 1, 2} {
		w := world(3)
		n, _ := keep(must(draft.New(w, draft.Request{Fights: 3, Seed: seed})))
		texts = append(texts, string(must(json.Marshal([]any{w.Campaign, n.Encounters}))))
	}
	if texts[0] != texts[1] || texts[0] == texts[2] {
		t.Error("the draft does not follow the seed")
	}
}

func TestRerollingChangesOnlyWhatIsNotLocked(t *testing.T) {
	d := must(draft.New(world(2), draft.Request{Fights: 3, Seed: 4}))
	for i, part := range d.Summaries() {
		before := d.Summaries()
		d.Reroll(part.Part)
		for n, now := range d.Summaries() {
			same := now.Name == before[n].Name
			if part.Kind != draft.Story && part.Kind != draft.Callbacks && same == (n == i) {
				t.Errorf("after rerolling %s, %s goes from %q to %q", part.Label, now.Label, before[n].Name, now.Name)
			}
		}
	}
	for i, part := range d.Summaries() {
		want := d.Summaries()[i].Name
		d.Lock(part.Part, true)
		d.Reroll(draft.Part{Kind: draft.Story})
		d.RerollAll()
		if got := d.Summaries()[i].Name; got != want {
			t.Errorf("the locked %s goes from %q to %q", part.Label, want, got)
		}
		d.Lock(part.Part, false)
	}
}

func TestADraftTakesUpTheGMsFactsAndTheCampaign(t *testing.T) {
	w := world(3)
	for i := range w.Heroes {
		w.Heroes[i].Contacts = []hero.Contact{{Name: "Aunt $ally"}}
	}
	c, ooze := w.Campaign, must(creature.Parse(book, "Ooze +2/10/20"))
	ooze.ID = "ooze"
	c.NPCs = []campaign.NPC{{ID: "v", Name: "Dr. *Null*"}, {ID: "p", Name: "Ibbotson", Faction: "the Guild"},
		{ID: "g", Name: "Odile"}, {ID: "x", Name: "Lazarus", Gone: true}}
	c.Threads = []campaign.Thread{{Text: "Who took the bell?"}, {Text: "Settled.", Resolved: true}}
	home := c.Chart("Brasswater").Key
	n, m := keep(must(draft.New(w, draft.Request{Fights: 2, Villain: "dr. *null*", Monster: &ooze, Timeline: home})))
	text := reading(w, m, record.Entry{ID: ooze.ID, Title: ooze.Name})
	for _, want := range []string{"Dr. *Null*", "Odile", "Aunt $ally", "Who took the bell?", "Ooze"} {
		if !strings.Contains(text, want) {
			t.Errorf("the draft leaves out %q", want)
		}
	}
	if m.Timeline != home || len(c.Timelines) != 1 || !slices.Contains(m.Cast, "p") || slices.Contains(m.Cast, "x") {
		t.Errorf("it is set in %d, with %v", m.Timeline, m.Cast)
	}
	if foes := n.Encounters[1].Summary(); !strings.HasPrefix(foes, "Dr. *Null*, Ooze") {
		t.Errorf("the last fight is against %s", foes)
	}
}

func TestACampaignGetsEveryThemeBeforeAnyComesAgain(t *testing.T) {
	w, settings := world(2), map[string]bool{}
	for seed := range uint64(6) {
		_, m := keep(must(draft.New(w, draft.Request{Fights: 1, Seed: seed})))
		settings[w.Campaign.Timeline(m.Timeline).Setting] = true
	}
	if len(settings) != 6 {
		t.Errorf("six drafts have %d stories", len(settings))
	}
}

func TestTheGMsOwnEntriesComeUp(t *testing.T) {
	w := world(1)
	for _, table := range campaign.AllTables() {
		w.Campaign.Tables = append(w.Campaign.Tables,
			campaign.TableEntry{Table: table, Text: "Own " + table.String() + ": x"},
			campaign.TableEntry{Table: table, Setting: "space", Text: "Elsewhere"})
	}
	tables, drawn := must(draft.NewTables(w, battlemap.Fantasy, 1)), ""
	for range 30 {
		drawn += fmt.Sprint(tables.Name(), tables.NPC(), tables.Place(), tables.Complication(), tables.Treasure())
	}
	for _, table := range campaign.AllTables() {
		if !strings.Contains(drawn, "Own "+table.String()) || strings.Contains(drawn, "Elsewhere") {
			t.Errorf("the GM's %s does not come up, or one of another setting does", table)
		}
	}
}
