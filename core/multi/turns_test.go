package multi_test

import (
	"encoding/json"
	"reflect"
	"slices"
	"testing"

	"guildhall/core/dice"
	. "guildhall/core/multi" //nolint:revive // so that the tests read like the rulebook
)

func TestTurnOrderSurvivesComingsAndGoings(t *testing.T) {
	g := open(t, BookRules(), Body, "Ada", "Bo", "Cy")
	g.pass()
	g.do(Command{Verb: Leave, Who: 0})
	g.wantUp("Bo", 1)
	g.pass()
	g.do(Command{Verb: Join, Joiners: []Participant{person("Di")}})
	g.wantUp("Cy", 1)
	g.do(Command{Verb: Move, Who: 3, N: 0})
	g.wantUp("Cy", 1)
	g.do(Command{Verb: Leave, Who: 2})
	g.wantUp("Di", 2)
}

func TestAnEmptyPoolLosesEveryTurn(t *testing.T) {
	g := open(t, BookRules(), Body, "Ada", "Bo", "Cy")
	g.act(Action{Effort: boosted(rolls(body, 6), Points{Body: 38}), Against: Unresisted, Target: 1, Harms: true})
	g.wantChange(1, Points{Body: -40})
	g.wantLog("Bo has no Body left and cannot act")
	g.wantUp("Cy", 1)
	g.do(Command{Verb: SetPool, Who: 1, Stat: Brains})
	g.do(Command{Verb: SetPool, Who: 1, Stat: Spirit})
	g.wantLog("Bo has nothing left and is finished")
}

func randomCommand(r *dice.Rand, s *State) Command {
	n := func(n int) int { return r.Roll(n) - 1 }
	effort := func() Effort {
		e := Effort{Dice: Dice(n(7) + 1), Modifier: n(5) - 2}
		for _, stat := range Stats() {
			if e.Dice.Has(stat) {
				e.Boost[stat] = n(3) * n(8)
			}
		}
		if n(3) == 0 {
			e.Faces = slices.Repeat([]int{[]int{1, 3, 6}[n(3)]}, e.Dice.Count())
		}
		return e
	}
	who, _ := s.Up()
	if n(10) == 0 {
		who = n(len(s.Cast))
	}
	verbs := []Verb{Act, Act, Act, Act, Act, Act, Act, Pass, Join, Leave, Move, GiveTurn, SetPool,
		SetPool, SetExperience, ToggleForfeit}
	return Command{
		Verb: verbs[n(len(verbs))], Force: n(3) == 0, Who: n(len(s.Cast) + 1), Stat: Stat(n(3)), N: n(60) - 3,
		Joiners: []Participant{person("Extra")},
		Action: Action{
			Actor: who, Effort: effort(),
			Against: []Against{Rating, TheirStat, Resistance, Unresisted}[n(4)], Rating: n(60),
			Target: n(len(s.Cast)), Stat: Stat(n(3)), Harms: n(4) > 0, Wound: Stat(n(3)),
			Resistance: effort(), Counter: n(2) == 0, KeepsTurn: n(5) == 0, Decisive: n(2) == 0,
		},
	}
}

func TestEveryPoolStaysBetweenZeroAndItsMaximum(t *testing.T) {
	accepted := 0
	for seed := range uint64(120) {
		r := dice.NewRand(seed)
		rules := house(func(h *Rules) {
			h.Scoring, h.Damage, h.BrainsWin = Scoring(seed%2), DamageRule(seed/2%2), int(seed%20)
		})
		s := open(t, rules, Stat(seed%3), "Ada", "Bo", "Cy").State
		for range 60 {
			saved, _ := json.Marshal(s)
			next, events, err := Apply(s, randomCommand(&r, &s))
			var restored State
			if json.Unmarshal(saved, &restored) != nil || !reflect.DeepEqual(restored, s) {
				t.Fatalf("seed %d: the state before a command was changed, or does not survive storage:\n%+v\n%+v",
					seed, s, restored)
			}
			if err != nil {
				continue
			}
			s = next
			accepted++
			if who, _ := s.Up(); !s.Present(who) || !s.Present(s.Turn) || len(events) == 0 {
				t.Fatalf("seed %d: nobody is up, or nothing was logged: %+v", seed, s)
			}
			for _, p := range s.Cast {
				for _, stat := range Stats() {
					if p.Pool[stat] < 0 || p.Pool[stat] > p.Max[stat] {
						t.Fatalf("seed %d: %s has %d of %d %v", seed, p.Name, p.Pool[stat], p.Max[stat], stat)
					}
				}
			}
		}
	}
	if accepted < 3000 {
		t.Errorf("only %d commands were legal", accepted)
	}
}
