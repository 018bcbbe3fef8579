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
	"guildhall/core/guild/grid"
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
	cases := map[tactics.Style]forecast.Ending{tactics.Sensible: forecast.Won, tactics.Plain: forecast.Deadly}
	for style, ending := range cases {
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
		got, err := json.Marshal(withoutSightings(m.State()))
		check(err)
		want, err := json.Marshal(withoutSightings(&bout.End))
		check(err)
		if string(got) != string(want) || m.State().Phase != combat.Finished {
			t.Errorf("%v: after %d commands the board has\n%s\nand the forecast\n%s", style, len(bout.Commands), got,
				want)
		}
	}
}

// withoutSightings leaves out what only the board keeps track of: what and whom the players have seen.
func withoutSightings(s *combat.State) combat.State {
	out := s.Clone()
	out.Shown, out.Explored, out.Remembered = false, grid.Region{}, nil
	for i := range out.Fighters {
		out.Fighters[i].Seen, out.Fighters[i].Number, out.Fighters[i].Revealed = 0, 0, false
	}
	return out
}
