package combat_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	. "guildhall/core/guild/combat" //nolint:revive,staticcheck // so that the tests read like the rules
	"guildhall/core/guild/combat/narrate"
	"guildhall/core/guild/grid"
	"guildhall/core/guild/grid/gridtest"
)

func inSquad(e Entrant, squad Squad) Entrant {
	e.Squad = squad
	return e
}

func ally(name string) Entrant {
	e := foe(name)
	e.Side = Party
	return e
}

const miss = 2 // on a d20

// withGiant starts a fight of Ada at A, an Orc at O, and a Giant at G who waits as told, in that order.
func withGiant(t *testing.T, timing Timing, rows ...string) *testFight {
	t.Helper()
	setup := Setup{Squads: []Timing{timing}, Entrants: []Entrant{hero("Ada"), foe("Orc"), inSquad(foe("Giant"), 1)}}
	if len(rows) > 0 {
		var where map[rune]grid.Cell
		setup.Map, where = gridtest.Sketch(t, rows...)
		for i, letter := range "AOG" {
			setup.Entrants[i].At = []grid.Cell{where[letter]}
		}
	}
	return fightOf(t, setup)
}

func (tb *testFight) prompts(want string) {
	tb.t.Helper()
	p, _ := narrate.Question(tb.Engine)
	tb.is("the question", p.Text, want)
}

func (tb *testFight) fell(id ID) {
	tb.t.Helper()
	tb.do(Command{Kind: Damage, Target: id, Amount: tb.Fighter(id).HP})
}

func TestTheUnawareTakeNoTurnsOrReactionsAndGiveNoFlank(t *testing.T) {
	tb := withGiant(t, Timing{When: Asleep}, "G A . . O")
	tb.is("the Giant", narrate.Status(tb.Engine, 3), "Asleep")
	tb.do(Command{Kind: Move, At: cell(2, 0)})
	tb.asks(NoQuestion, Nobody)
	tb.do(Command{Kind: Place, Target: 2, At: cell(2, 0), Forced: true})
	tb.do(Command{Kind: Place, Target: 1, At: cell(1, 0)})
	tb.next()
	tb.do(attack(1, 0), miss)
	tb.rolled(miss+2, 13)
	tb.do(no)
	tb.next()
	tb.turn(2, 1)
}

func TestAnAttackIsHeardByTheWayThatSoundTakes(t *testing.T) {
	gap := func(squares int) string { return strings.Repeat(" .", squares) }
	for name, c := range map[string]struct {
		when  When
		rows  []string
		heard bool
	}{
		"a sleeper at 30 ft":         {Asleep, []string{"A O" + gap(5) + " G"}, true},
		"a sleeper at 35 ft":         {Asleep, []string{"A O" + gap(6) + " G"}, false},
		"40 ft and a shut door":      {Unaware, []string{"A O" + gap(7) + "+G"}, true},
		"45 ft and a shut door":      {Unaware, []string{"A O" + gap(8) + "+G"}, false},
		"a sleeper, 10 ft, a window": {Asleep, []string{"A O .wG"}, true},
		"a sleeper, 15 ft, a window": {Asleep, []string{"A O . .wG"}, false},
		"a sleeper, 30 ft, bars":     {Asleep, []string{"A O" + gap(5) + "bG"}, true},
		"a wall":                     {Unaware, []string{"A O|G"}, false},
		"round a corner":             {Unaware, []string{"A O # G", "", ". . # .", "", ". . . ."}, true},
	} {
		t.Run(name, func(t *testing.T) {
			tb := withGiant(t, Timing{When: c.when}, c.rows...)
			tb.asks(NoQuestion, Nobody)
			if tb.attack(2, miss); c.heard {
				tb.prompts("Giant hears the fight. Wake it?")
			} else {
				tb.asks(NoQuestion, Nobody)
			}
		})
	}
}

func TestOneWhoWakesActsAtItsNextPlaceInTheOrder(t *testing.T) {
	tb := withGiant(t, Timing{When: Asleep}, "A O . G")
	tb.attack(2, miss)
	tb.do(yes)
	tb.next()
	tb.next()
	tb.turn(1, 3)
}

func TestTheUnawareSeeAnEnemyInPassingOrThroughADoorThatOpens(t *testing.T) {
	rows := []string{"A . . . . . O", "", "# # . # # # #", "", "# # . # # # #", "", "# # . # # # #", "",
		"# # G # # # #"}
	tb := withGiant(t, Timing{When: Unaware}, rows...)
	tb.asks(NoQuestion, Nobody)
	tb.do(Command{Kind: Move, At: cell(5, 0)})
	tb.prompts("Giant sees an enemy. Wake it?")

	tb = withGiant(t, Timing{When: Asleep}, rows...)
	tb.do(Command{Kind: Move, At: cell(2, 3)})
	tb.asks(NoQuestion, Nobody)

	tb = withGiant(t, Timing{When: Unaware}, "O A+. G")
	tb.do(Command{Kind: OpenDoor, Door: leftOf(2, 0)})
	tb.asks(AskWake, 3)
}

func TestANoHoldsForTheRoundUnlessItIsAttacked(t *testing.T) {
	tb := withGiant(t, Timing{When: Unaware}, "O A G")
	tb.turn(1, Nobody)
	tb.do(no)
	tb.attack(2, miss)
	tb.next()
	tb.asks(NoQuestion, Nobody)
	tb.next()
	tb.turn(2, Nobody)
	tb.do(no)
	tb.attack(3, miss)
	tb.prompts("Giant is attacked. Wake it?")
}

func TestWithoutAMapTheUnawareLoseTheRoundOfTheFirstAttackAndSleepersTwo(t *testing.T) {
	for when, round := range map[When]int{Unaware: 3, Asleep: 4} {
		tb := withGiant(t, Timing{When: when})
		tb.round()
		for tb.attack(2, miss); tb.State().Pending.Question == NoQuestion; {
			tb.next()
		}
		tb.turn(round, Nobody)
	}
}

func TestAWholeSquadWakesWhenOneIsHarmed(t *testing.T) {
	guards := inSquad(foe("Guard"), 1)
	guards.Count = 3
	tb := fightOf(t, Setup{Squads: []Timing{{When: Asleep}}, Entrants: []Entrant{hero("Ada"), guards}})
	tb.do(Command{Kind: Damage, Target: 3, Amount: 1})
	tb.prompts("Guard 2 is attacked. Wake it and 2 others?")
	tb.do(yes)
	tb.is("those who wait", narrate.Waits(tb.Engine), nil)
}

func TestUnawareFoesKeepTheFightFromBeingWonAndComeAfterALull(t *testing.T) {
	tb := withGiant(t, Timing{When: Asleep}, "A O|G")
	tb.attack(2, miss)
	tb.fell(2)
	for tb.State().Pending.Question == NoQuestion {
		tb.is("the outcome", tb.Outcome(), Undecided)
		tb.next()
	}
	tb.turn(1+Lull+1, Nobody)
	tb.asks(AskWake, 3)
}

func TestASquadArrivesAsItsRoundBeginsOnTheNearestFreeSquare(t *testing.T) {
	tb := withGiant(t, Timing{When: InRound, Round: 2}, "A G . . O")
	tb.refuses(attack(3, sword), ErrGone)
	tb.do(Command{Kind: Move, At: cell(1, 0)})
	tb.fell(2)
	tb.is("the outcome", tb.Outcome(), Undecided)
	tb.next()
	tb.prompts("Round 2: Giant arrives. Bring it in?")
	tb.do(yes, 20)
	tb.turn(2, 3)
	tb.is("its distance from Ada", tb.Distance(1, 3), 5)
}

func TestAnArrivalThatIsPutOffIsAskedAgainOrBroughtInByHand(t *testing.T) {
	tb := withGiant(t, Timing{When: InRound, Round: 2})
	tb.refuses(Command{Kind: BringIn, Target: 2}, ErrNotWaiting)
	for round := 2; round <= 3; round++ {
		tb.next()
		tb.next()
		tb.asks(AskArrival, 3)
		tb.do(no)
		tb.turn(round, 1)
	}
	tb.do(narrate.Waits(tb.Engine)[0].Command, 1)
	tb.next()
	tb.next()
	tb.turn(3, 3)
}

func TestSquadsArriveAsOthersFallOrWhenNobodyIsLeft(t *testing.T) {
	tb := fightOf(t, Setup{
		Squads: []Timing{{}, {When: AfterFall, After: 1}, {When: AfterFall, After: 2}, {When: AfterFall, After: 5}, {}},
		Entrants: []Entrant{inSquad(hero("Ada"), 5), inSquad(foe("Lurker"), 4), inSquad(foe("Third"), 3),
			inSquad(foe("Second"), 2), inSquad(foe("First"), 1)}})
	tb.fell(5)
	tb.prompts("First has fallen: Second arrives. Bring it in?")
	tb.do(yes, 1)
	tb.asks(NoQuestion, Nobody)
	tb.fell(4)
	tb.asks(AskArrival, 3)
	tb.do(yes, 1)
	tb.fell(3)
	tb.prompts("No foe is left: Lurker arrives. Bring it in?")
	tb.do(yes, 1)
	tb.fell(2)
	tb.is("the outcome", tb.Outcome(), Won)
}

func TestFoesWhoNeverCameAreNoPartOfAFinishedFight(t *testing.T) {
	tb := withGiant(t, Timing{When: InRound, Round: 9})
	tb.fell(2)
	tb.do(Command{Kind: Finish})
	tb.is("the summary", []int{int(tb.Summary().Outcome), len(tb.Summary().Results)}, []int{int(Won), 2})
}

func TestHoldingOutWinsAsTheLastRoundEnds(t *testing.T) {
	tb := fightOf(t, Setup{Objective: Objective{Goal: HoldOut, Rounds: 2},
		Entrants: []Entrant{hero("Ada"), foe("Orc")}})
	tb.round()
	tb.is("the objective", narrate.Aims(tb.Engine), []narrate.Aim{{Text: "Hold out for 2 rounds", Progress: "1 to go"}})
	tb.next()
	tb.next()
	tb.prompts("The party has held out for 2 rounds. End the fight as a win?")
	tb.do(no)
	tb.turn(3, 1)
	tb.next()
	tb.next()
	tb.do(yes)
	tb.is("the summary", narrate.Outcome(tb.Summary()), "The party won after 3 rounds (30 seconds).")
}

func TestEveryStandingHeroMustReachThePlace(t *testing.T) {
	tb := fightOf(t, Setup{
		Objective: Objective{Goal: ReachPlace, Place: []grid.Cell{{X: 5}, {X: 5, Y: 1}}, Everyone: true},
		Entrants:  []Entrant{at(hero("Ada"), 0, 0), at(hero("Bo"), 0, 1), at(hero("Cy"), 0, 2), at(foe("Orc"), 9, 9)}})
	tb.fell(3)
	tb.do(Command{Kind: Move, At: cell(5, 0)})
	tb.is("the objective", narrate.Aims(tb.Engine),
		[]narrate.Aim{{Text: "Get every Hero to F1–F2", Progress: "1 of 2 there"}})
	tb.next()
	tb.do(Command{Kind: Move, At: cell(5, 1)})
	tb.do(yes)
	tb.is("the outcome", tb.Outcome(), Won)
}

func TestALeaderWhoFleesIsDefeatedAndPlayingOnKeepsTheWin(t *testing.T) {
	tb := fightOf(t, Setup{Squads: []Timing{{}}, Objective: Objective{Goal: DefeatLeader, Leader: 1},
		Entrants: []Entrant{hero("Ada"), foe("Orc"), inSquad(foe("Chief"), 1)}})
	tb.do(Command{Kind: Leave, Target: 3, Status: Fled})
	tb.prompts("Chief is defeated. End the fight as a win?")
	tb.do(no)
	tb.round()
	tb.is("the outcome", tb.Outcome(), Undecided)
	tb.do(Command{Kind: Finish})
	tb.is("the outcome", tb.Outcome(), Won)
}

func TestTheFallOfTheProtectedLosesWhateverElseIsDone(t *testing.T) {
	setup := Setup{Squads: []Timing{{}}, Objective: Objective{Protected: 1},
		Entrants: []Entrant{hero("Ada"), foe("Orc"), inSquad(ally("Envoy"), 1)}}
	tb := fightOf(t, setup)
	tb.fell(3)
	tb.prompts("Envoy has fallen. End the fight as a loss?")
	tb.do(no)
	tb.fell(2)
	tb.is("the outcome", tb.Outcome(), Lost)

	setup.Entrants[2] = inSquad(hero("Bo"), 1)
	tb = fightOf(t, setup)
	tb.fell(3)
	tb.do(yes)
	tb.do(Command{Kind: Heal, Target: 3, Amount: 5})
	tb.is("the outcome", tb.Outcome(), Lost)
}

func TestMinionsWhoseFallMattersDoNotMergeWithOthers(t *testing.T) {
	tb := fightOf(t, Setup{Squads: []Timing{{}}, Objective: Objective{Goal: DefeatLeader, Leader: 1},
		Entrants: []Entrant{hero("Ada"), minions(3), inSquad(minions(3), 1)}})
	tb.do(Command{Kind: Damage, Targets: []ID{2, 3}, Amount: 1})
	tb.round()
	tb.hp(3, 2)
}

func TestThoseYetToArriveChangeNothingThatThePlayersSee(t *testing.T) {
	asked := 0
	for seed := range uint64(60) {
		w := &twins{monkey: monkey{rand.New(rand.NewPCG(seed, 4))}, t: t}
		setup := Setup{Rules: book, Squads: []Timing{{When: InRound, Round: 2}, {When: AfterFall, After: 3}, {}}}
		if !w.oneIn(3) {
			setup.Map, _ = grid.New(8, 8)
			setup.Map.LineOfSight = true
		}
		w.plain, _ = Begin(setup)
		w.with, _ = Begin(setup)
		for _, e := range []Entrant{hero("Ada"), inSquad(w.anyFoe(), 3), hero("Bo"), w.anyFoe(), w.anyFoe()} {
			late := inSquad(pick(w.monkey, w.anyFoe(), ally("Goblin")), Squad(1+w.IntN(2)))
			late.At = []grid.Cell{w.square(0)}
			w.play(w.with, w.with.Reinforce(late))
			w.join(e)
		}
		w.start()
		for i := 0; i < 60 && w.plain.Outcome() == Undecided; i++ {
			if plain, with := text(t, w.plain.PlayersView()), text(t, w.with.PlayersView()); plain != with {
				t.Fatalf("seed %d: the players see\n%s\nand without the latecomers\n%s", seed, with, plain)
			}
			if w.with.State().Pending.Question == AskArrival {
				w.play(w.with, no)
				asked++
			} else {
				w.seenMove()
			}
		}
	}
	if asked < 100 {
		t.Errorf("the GM was asked only %d times", asked)
	}
}

func TestAWarmFightWithSquadsAllocatesNothing(t *testing.T) {
	m, where := gridtest.Sketch(t, "A O .+G L")
	e := prepare(t, Setup{Map: m, Squads: []Timing{{When: Asleep}, {When: InRound, Round: 2}},
		Objective: Objective{Goal: HoldOut, Rounds: 2}, Entrants: []Entrant{at(hero("Ada"), 0, 0), at(foe("Orc"), 1, 0),
			inSquad(at(foe("Giant"), where['G'].X, 0), 1), inSquad(at(foe("Late"), where['L'].X, 0), 2)}}).Engine
	e.Quiet = true
	start := e.State().Clone()
	var asked []Question
	allocations := testing.AllocsPerRun(5, func() {
		e.Load(&start)
		asked = asked[:0]
		_, _ = e.Apply(Command{Kind: Start})
		for s := e.State(); s.Phase != Finished; {
			if s.Pending.Question != NoQuestion {
				asked = append(asked, s.Pending.Question)
				_, _ = e.Apply(yes)
			} else if _, err := e.Apply(attack(2, sword)); err != nil {
				_, _ = e.Apply(Command{Kind: EndTurn})
			}
		}
	})
	if allocations > 0 || !slices.Equal(asked, []Question{AskWake, AskArrival, AskEnding}) {
		t.Errorf("%v allocations, and the questions %v", allocations, asked)
	}
}
