package chase_test

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"guildhall/core/guild"
	"guildhall/core/guild/chase"
)

// version1 takes up a step of a chase that library version 1 stored, and gives its whole log too.
func version1(t *testing.T, step int) (tb *table, log [][]chase.Event) {
	t.Helper()
	var stored struct {
		Chase chase.Chase
		Steps []struct {
			Events []chase.Event
			State  chase.State
		}
	}
	text, err := os.ReadFile("testdata/version1.json")
	if err == nil {
		err = json.Unmarshal(text, &stored)
	}
	if err != nil {
		t.Fatal(err)
	}
	stored.Chase.Rules = guild.Rules(guild.GM)
	for _, s := range stored.Steps {
		log = append(log, s.Events)
	}
	tb = &table{t: t, Chase: &stored.Chase, State: stored.Steps[step].State}
	if err := tb.Check(tb.State, log); err != nil {
		t.Fatal(err)
	}
	return tb, log
}

func TestAVersion1LogReadsAsItDid(t *testing.T) {
	tb, log := version1(t, 0)
	want, err := os.ReadFile("testdata/version1.txt")
	if err != nil {
		t.Fatal(err)
	}
	tb.want("the log", tb.Transcript(log), strings.ReplaceAll(string(want), "\r", ""))
}

func TestAVersion1ChasePlaysOnFromEveryStep(t *testing.T) {
	_, log := version1(t, 0)
	for step := range log {
		tb, _ := version1(t, step)
		before := tb.State
		tb.do(chase.Command{Verb: chase.Remark, Text: "A note"})
		for v, vehicle := range tb.Vehicles {
			for seat := chase.Hull; seat < len(vehicle.Crew); seat++ {
				tb.want("the toll of "+tb.Who(v, seat), tb.Losses(tb.State, v, seat), tb.Losses(before, v, seat))
			}
		}
		if tb.Phase == chase.Starting {
			tb.do(chase.Command{Verb: chase.Begin})
		}
		for tb.Round < before.Round+2 {
			tb.do(chase.Command{Verb: chase.Next, Force: true})
		}
	}
}

func TestAVersion1ChaseKeepsWhatIsLeftOfATurn(t *testing.T) {
	tb, _ := version1(t, 7) // the Beast has clawed once
	for _, weapon := range []int{0, 1} {
		shot := tb.Scene(tb.State).BestShot(tb.shot(1))
		tb.want("the next of its routine", shot.Weapon, weapon)
		tb.do(chase.Command{Verb: chase.Fire, Shot: shot, Faces: []int{2}})
	}
	tb.want("its attacks", tb.Scene(tb.State).AttacksLeft(1), 0)

	tb, _ = version1(t, 14) // the driver is dying, at a count of 1
	tb.do(chase.Command{Verb: chase.Next, Faces: []int{2}})
	tb.want("the driver", tb.StatusText(tb.State, 0, 0), "dying for 2 turns")

	tb, _ = version1(t, 23) // the gunner has used Aim and Multi-attack, and attacked once
	tb.refuses(use(1, "aim", 2, false), "activations")
	tb.fire(1, 6, 3, 1)
	tb.want("the Sedan after a hit with Aim's d4", tb.Runs[1].HP, 50-2)
	tb.want("the gunner's attacks", tb.Scene(tb.State).AttacksLeft(1), 0)
	tb.round()
	tb.want("the Talents at work", strings.Join(tb.Scene(tb.State).ActiveTalents(0), ", "), "Coupe gunner: Aim F1")
}
