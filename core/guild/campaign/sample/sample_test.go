package sample_test

import (
	"fmt"
	"strings"
	"testing"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/campaign/sample"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/creature/bestiary"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/forecast"
	"guildhall/core/guild/hero"
	"guildhall/core/guild/prep"
	"guildhall/core/prose"
	"guildhall/core/record"
)

type originals struct {
	record.Shelf[creature.Creature]
}

func (originals) Get(id record.ID) (creature.Creature, error) {
	if c, ok := bestiary.Original(id); ok {
		return c, nil
	}
	return creature.Creature{}, record.ErrNotFound
}

func TestTheSampleIsAWholeNight(t *testing.T) {
	var d campaign.FullCampaign
	rules, ids := guild.Rules(guild.GM), 0
	docs, err := sample.Add(rules, &d.Campaign, originals{}, func() record.ID {
		ids++
		return record.ID(fmt.Sprint(ids))
	})
	if err != nil {
		t.Fatal(err)
	}
	party := forecast.Party{Rules: rules, Campaign: &d.Campaign}
	var fights []*encounter.Encounter
	for _, doc := range docs {
		switch doc := doc.(type) {
		case *campaign.Mission:
			d.Prepared = append(d.Prepared, *doc)
		case *hero.Hero:
			party.Heroes = append(party.Heroes, *doc)
		case *encounter.Encounter:
			fights = append(fights, doc)
		}
	}
	m := d.Next()
	if len(m.Scenes) != 6 || len(m.Encounters()) != 3 || len(d.CastOf(m)) != 5 || len(m.Clues) < 8 {
		t.Errorf("it has %d scenes, %d fights and %d NPCs", len(m.Scenes), len(m.Encounters()), len(d.CastOf(m)))
	}
	texts := []string{m.Briefing, m.Secrets}
	for _, s := range m.Scenes {
		if texts = append(texts, s.Text); d.Place(s.Place) == nil {
			t.Errorf("%s is nowhere", s.Title)
		}
	}
	for _, clue := range m.Clues {
		texts = append(texts, clue.Text)
	}
	for _, npc := range d.NPCs {
		_, known := bestiary.Original(npc.Creature)
		if texts = append(texts, npc.Notes); !known && npc.Shorthand == "" {
			t.Errorf("%s has no numbers", npc.Name)
		}
	}
	for _, text := range texts {
		if plain := prose.Plain(text, d.Names()); strings.ContainsAny(plain, "@*#>") {
			t.Errorf("a link or a mark is broken in %q", plain)
		}
	}
	for _, e := range fights {
		odds, err := party.Forecast(t.Context(), forecast.Options{Runs: 300, Seed: 1}, e)
		if d := odds.Difficulty(); err != nil || odds.Toll < 0.1 || d > forecast.Tricky {
			t.Errorf("%s is %s, at a toll of %.2f: %v", e.Name, d, odds.Toll, err)
		}
	}
	opts := forecast.Options{Runs: 400, Seed: 1, Mission: true, Sleeps: prep.Sleeps(m.Scenes, fights)}
	if night, err := party.Forecast(t.Context(), opts, fights...); err != nil || night.Difficulty() > forecast.Tricky {
		t.Errorf("the night is won %.2f of the time: %v", night.Win.Value(), err)
	}
}
