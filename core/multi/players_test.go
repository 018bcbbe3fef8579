package multi_test

import (
	"fmt"
	"strings"
	"testing"

	"guildhall/core/multi"
)

func TestThePlayersSeeAScenarioWithoutTheCreatorsSecrets(t *testing.T) {
	g := open(t, multi.Rules{}, multi.Body, "Ada", "Wolf")
	wolf := &g.Cast[1]
	wolf.Antagonist, wolf.Perks = true, []multi.Perk{{Name: "SECRET", Note: "SECRET", Bonus: 1}}
	wolf.Pools = multi.Pools{Pool: multi.Points{77, 177, 177}, Max: multi.Points{177, 177, 177}}
	var log [][]multi.Event
	for _, c := range []multi.Command{
		{Verb: multi.Act, Action: multi.Action{Actor: 0, Against: multi.Rating, Rating: 77,
			Effort: multi.Effort{Dice: body, Faces: []int{4}}}},
		{Verb: multi.Note, Text: "SECRET"},
	} {
		next, events, err := multi.Apply(g.State, c)
		if err != nil {
			t.Fatal(err)
		}
		g.State, log = next, append(log, events)
	}
	all := fmt.Sprintf("%+v", g.ForPlayers("id", log))
	for words, want := range map[string]bool{
		"Brains 40 / 50": true, "Share:0.5 Text:Body}": true, "Face:4": true, "Failure": true,
		"SECRET": false, "77": false,
	} {
		if strings.Contains(all, words) != want {
			t.Errorf("%q on show is not %v: %s", words, want, all)
		}
	}
}
