package fight_test

import (
	"encoding/json"
	"fmt"
	"testing"

	"guildhall/core/guild"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/encounter/fight"
	"guildhall/core/guild/forecast"
	"guildhall/core/guild/hero/pregen"
	"guildhall/core/guild/tactics"
	"guildhall/core/record"
)

func TestAForecastsCommandsReachTheSameStateOnTheSavedBoard(t *testing.T) {
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	store, rules := newRig(t), guild.Rules(guild.GM)
	party := pregen.Builtin().Party(rules, 3, 2, 1)
	for i := range party {
		party[i].ID = record.ID(fmt.Sprint("hero-", i))
	}
	e, err := encounter.Sample(rules, store.Creatures, party)
	check(err)
	e.Groups[2].Count = 5
	for style, ending := range map[tactics.Style]forecast.Ending{tactics.Sensible: forecast.Won, tactics.Plain: forecast.Deadly} {
		plan, err := forecast.Party{Rules: rules, Heroes: party}.Plan(forecast.Options{Tactics: style}, &e)
		check(err)
		sample, err := plan.Watch(t.Context(), ending, 0)
		check(err)
		bout := sample.Fights[0]
		saved := &fight.Record{Fight: *bout.Fight}
		_, err = store.Journal.Begin(saved, combat.Entry{State: bout.Start})
		check(err)

		m, err := store.Open(saved.ID)
		check(err)
		for step, c := range bout.Commands {
			check(m.Play(c))
			if step%10 == 0 || step == len(bout.Commands)-1 {
				m, err = m.Reopen()
				check(err)
			}
		}
		// Only the board keeps track of what the players have seen.
		end := m.State().Clone()
		end.Shown = false
		for i := range end.Fighters {
			end.Fighters[i].Seen = 0
		}
		got, err := json.Marshal(end)
		check(err)
		want, err := json.Marshal(bout.End)
		check(err)
		if string(got) != string(want) || m.State().Phase != combat.Finished {
			t.Errorf("%v: after %d commands the board has\n%s\nand the forecast\n%s", style, len(bout.Commands), got, want)
		}
	}
}
