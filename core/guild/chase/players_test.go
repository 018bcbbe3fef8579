package chase_test

import (
	"fmt"
	"strings"
	"testing"

	"guildhall/core/guild"
	"guildhall/core/guild/chase"
)

func TestThePlayersSeeTheChaseWithoutItsSecrets(t *testing.T) {
	tb := start(t, guild.GM, func(c *chase.Chase) {
		c.Name, c.Obstacles = "SECRET", []chase.Obstacle{{Name: "SECRET", TN: 777}}
		sedan := &c.Vehicles[1]
		sedan.HP, sedan.MaxHP, sedan.Defense = 777, 1777, 77
		for i := range sedan.Crew {
			r := &sedan.Crew[i]
			r.HP, r.Block.MaxHP, r.Energy, r.Block.MaxEnergy, r.Block.Attacks[0].Name = 77, 77, 77, 77, "SECRET"
			r.Block.Attacks[0].ToHit, r.Block.Skills[guild.Vehicle] = 65, 67 // which make totals of 77
		}
	})
	var log [][]chase.Event
	step := func(cmd chase.Command, want ...string) {
		t.Helper()
		s, events, err := tb.Apply(tb.State, cmd)
		if err != nil {
			t.Fatal(err)
		}
		tb.State, log = s, append(log, events)
		view := tb.Scene(s).ForPlayers(log)
		all := fmt.Sprintf("%+v", view)
		for _, words := range want {
			if !strings.Contains(all, words) {
				t.Errorf("no %q in %s", words, all)
			}
		}
		if strings.Contains(all, "SECRET") || strings.Contains(all, "77") {
			t.Errorf("the players are given %s", all)
		}
		tb.want("the Sedan's space", view.Road[view.Figures[0].Space].Sign, fmt.Sprint(s.Runs[1].Range))
		tb.want("the Coupe's", view.Road[view.Figures[1].Space].Name, "Quarry")
	}
	step(chase.Command{Verb: chase.Steer, Maneuver: chase.Defense, Faces: []int{12}}, "Natural:12 Total:15",
		"HP 24 / 24", "Bloodied", "Sedan gunner")
	step(chase.Command{Verb: chase.Fire, Shot: tb.shot(1), Faces: []int{5}}, "Coupe gunner at Sedan", "Miss")
	step(chase.Command{Verb: chase.Next}, "Miss")
	step(chase.Command{Verb: chase.Steer, Maneuver: chase.Defense, Faces: []int{12}}, "Natural:12 Total:0")
	step(chase.Command{Verb: chase.Fire, Shot: tb.shot(1), Faces: []int{12, 3}}, "Natural:12 Total:0", "Damage")
}
