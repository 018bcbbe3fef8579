package narrate_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"guildhall/core/guild/combat"
	"guildhall/core/guild/combat/narrate"
	"guildhall/core/guild/tabledice"
	"guildhall/core/players"
)

func TestThePlayersSeeTheRollsWithoutAFoesFigures(t *testing.T) {
	e := duel(t)
	var log [][]combat.Event
	step := func(c combat.Command, want ...tabledice.Result) players.Play {
		t.Helper()
		log = append(log, play(t, e, c)...)
		view := narrate.ForPlayers(e, log)
		var got []tabledice.Result
		for _, roll := range view.Rolls {
			got = append(got, roll.Result)
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("after %s: %s", c.Kind, diff)
		}
		return view
	}
	step(combat.Command{Kind: combat.Start, Dice: []int{14, 3}})
	hit := []tabledice.Result{
		{Title: "Ada at Giant", Verdict: "Hit", Natural: 9, Total: 14, Grade: tabledice.Success},
		{Title: "Giant", Verdict: "Damage", Total: 8, Grade: tabledice.Harm}}
	step(combat.Command{Kind: combat.Attack, Target: 2, Dice: []int{9, 5}}, hit...)
	step(combat.Command{Kind: combat.EndTurn}, hit...)
	miss := tabledice.Result{Title: "Giant at Ada", Verdict: "Miss", Natural: 2, Grade: tabledice.Failure}
	view := step(combat.Command{Kind: combat.Attack, Target: 1, Dice: []int{2}}, miss)
	if want := []players.Pool{{Of: players.HP, Share: 0.75, Text: "Hurt"}}; !cmp.Equal(view.Figures[1].Pools, want) {
		t.Errorf("the Giant, at 32 of 40 HP, is shown as %+v", view.Figures[1])
	}
	if all := fmt.Sprintf("%+v", view); strings.Contains(all, "bridge") || strings.Contains(all, "Club") {
		t.Errorf("the players are given %s", all)
	}
	for range 2 {
		step(combat.Command{Kind: combat.EndTurn}, miss)
	}
	step(combat.Command{Kind: combat.EndTurn}) // round 3
}

func TestOfAnUnseenFoesAttackThePlayersSeeOnlyTheWound(t *testing.T) {
	names := []string{"", "Ada", ""}
	eyes := narrate.Onlookers{Name: func(id combat.ID) string { return names[id] },
		Own: func(id combat.ID) bool { return id == 1 }}
	for kind := range combat.Redrawn + 1 {
		ev := combat.Event{Kind: kind, Who: 2, Whom: 1, Name: "SECRET", Amount: 3, Status: combat.Dead,
			Result: combat.Success}
		roll, seen := eyes.Roll(ev)
		if seen && (roll.Natural != 0 || roll.Title != "Ada" && roll.Grade != tabledice.Fall ||
			strings.Contains(fmt.Sprint(roll), "SECRET")) || !seen && kind == combat.Damaged {
			t.Errorf("%s by the unseen is shown (%v) as %+v", kind, seen, roll)
		}
		ev.Who, ev.Whom = 1, 2
		if roll, seen := eyes.Roll(ev); seen {
			t.Errorf("%s on the unseen is shown as %+v", kind, roll)
		}
	}
}
