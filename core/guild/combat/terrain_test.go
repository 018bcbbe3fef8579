package combat_test

import (
	"slices"
	"testing"

	"guildhall/core/dice"
	"guildhall/core/guild"
	. "guildhall/core/guild/combat" //nolint:revive,staticcheck // so that the tests read like the rules
	"guildhall/core/guild/grid"
	"guildhall/core/guild/grid/gridtest"
)

// onSketch starts a fight between Ada at A, who goes first, and an Orc at O.
func onSketch(t *testing.T, dress func(*grid.Map), rows ...string) *testFight {
	m, where := gridtest.Sketch(t, rows...)
	if dress != nil {
		dress(m)
	}
	ada, orc := where['A'], where['O']
	return fightOf(t, Setup{Map: m, Entrants: []Entrant{at(hero("Ada"), ada.X, ada.Y), at(foe("Orc"), orc.X, orc.Y)}})
}

func bySight(m *grid.Map) { m.LineOfSight = true }

func leftOf(x, y int) *grid.Edge { return &grid.Edge{At: *cell(x, y), Side: grid.Left} }

func (tb *testFight) door(e *grid.Edge, want grid.Barrier) {
	tb.t.Helper()
	tb.is("the door", tb.State().Map.Barrier(*e), want)
}

func (tb *testFight) feet(want int) {
	tb.t.Helper()
	tb.is("the movement left", tb.Remaining(1).Feet, want)
}

func TestR37SlowGroundCostsTenFeet(t *testing.T) {
	tb := onSketch(t, nil, "A : , . : . . . O")
	tb.refuses(Command{Kind: Step, At: cell(1, 0)}, ErrSlowGround)
	tb.refuses(Command{Kind: Move, At: cell(4, 0)}, ErrTooFar)
	_, plan := tb.PlanMove(1, *cell(5, 0), false)
	tb.is("the plan", []int{plan.Feet, plan.Beyond}, []int{40, 2})
	tb.do(Command{Kind: Move, At: cell(3, 0)})
	tb.is("the feet logged", tb.event(Moved).Amount, 25)
	tb.feet(5)
}

func TestR37APitIsShotAndFlownOver(t *testing.T) {
	m, _ := gridtest.Sketch(t, ". _ w . .")
	bat := at(foe("Bat"), 4, 0)
	bat.Block.Fly = 30
	tb := fightOf(t, Setup{Map: m, Entrants: []Entrant{at(hero("Ada"), 0, 0), bat}})
	tb.refuses(Command{Kind: Move, At: cell(3, 0), Forced: true}, ErrNoWay)
	tb.is("a shot", tb.Check(attack(2, pistol)), nil)
	tb.next()
	tb.refuses(Command{Kind: Move, At: cell(1, 0)}, ErrNoWay)
	tb.do(Command{Kind: Move, At: cell(1, 0), Flying: true})
	tb.is("the flight left", tb.Remaining(2).FlyFeet, 15)
}

func TestR37ADoorCostsFiveFeet(t *testing.T) {
	tb := onSketch(t, nil, "A . .+. . . O", "", ". . .+. . . .")
	door := leftOf(3, 0)
	tb.refuses(Command{Kind: OpenDoor, Actor: 1, Door: door}, ErrNotAtDoor)
	tb.refuses(Command{Kind: OpenDoor, Actor: 1, Door: leftOf(1, 0)}, ErrNoDoor)
	tb.refuses(Command{Kind: Move, At: cell(3, 0)}, ErrNoWay)
	tb.refuses(attack(2, pistol), ErrNoSight)
	tb.do(Command{Kind: Move, At: cell(2, 0)})
	tb.do(Command{Kind: OpenDoor, Actor: 1, Door: door})
	tb.door(leftOf(3, 1), grid.OpenedDoor)
	tb.feet(15)
	tb.is("a shot", tb.Check(attack(2, pistol)), nil)
	tb.do(Command{Kind: ShutDoor, Actor: 1, Door: door})
	tb.feet(10)
	tb.do(Command{Kind: OpenDoor, Door: door})
	tb.feet(10)
}

func TestAMoveOpensTheDoorsOnItsWay(t *testing.T) {
	for _, row := range []string{"A .+. .+. . O", "A + . + . . O"} {
		tb := onSketch(t, nil, row)
		c, plan := tb.PlanMove(1, *cell(4, 0), false)
		tb.is("the plan", []int{plan.Feet, plan.Doors}, []int{30, 2})
		tb.do(c)
		tb.feet(0)
		for _, door := range tb.State().Map.Doors() {
			tb.door(&door, grid.OpenedDoor)
		}
	}
}

func TestR37ALockTakesASkillActionAndItsCheck(t *testing.T) {
	tb := onSketch(t, nil, "AL. . O")
	open := Command{Kind: OpenDoor, Actor: 1, Door: leftOf(1, 0)}
	tb.refuses(Command{Kind: Move, At: cell(1, 0), Opens: true}, ErrNoWay)
	tb.do(open, 10) // Athletics +2 against 13
	tb.door(open.Door, grid.LockedDoor)
	tb.refuses(open, ErrSkillSpent)
	tb.round()
	open.Test = &Test{Score: ScoreTechnology, TN: guild.Target{TN: 9}}
	tb.do(open, 10) // Technology -1
	tb.door(open.Door, grid.OpenedDoor)
	tb.feet(30)
}

func TestOnlyThePartyMustFindASecretDoor(t *testing.T) {
	tb := onSketch(t, nil, "ASO")
	tb.do(Command{Kind: OpenDoor, Actor: 1, Door: leftOf(1, 0)}, 11) // Observation +1 against 13
	tb.is("the players' map", tb.PlayersView().Map.Barrier(*leftOf(1, 0)), grid.ThinWall)
	tb.next()
	tb.do(Command{Kind: OpenDoor, Actor: 2, Door: leftOf(1, 0)})
	tb.is("the players' map", tb.PlayersView().Map.Barrier(*leftOf(1, 0)), grid.OpenedDoor)
}

func TestNoBlowOrThreatResponsePassesAWallOrBars(t *testing.T) {
	for row, refusal := range map[string]Refusal{". . A|O": ErrNoSight, ". . AbO": ErrNotAdjacent} {
		tb := onSketch(t, nil, row)
		tb.refuses(attack(2, sword), refusal)
		tb.do(Command{Kind: Move, At: cell(0, 0)})
		tb.asks(NoQuestion, Nobody)
	}
	tb := onSketch(t, nil, "A . . .bO")
	tb.do(attack(2, pistol), 10)
	tb.rolled(13, 14)
}

func fireAt(hidden bool, cells ...grid.Cell) func(*grid.Map) {
	return func(m *grid.Map) {
		m.AddHazard(grid.Hazard{Kind: grid.Fire, Damage: dice.D(1, 6), Hidden: hidden, Cells: cells})
	}
}

func TestR37AHazardHarmsOnceATurn(t *testing.T) {
	tb := onSketch(t, fireAt(false, *cell(1, 0), *cell(2, 0)), "A . . . . . . O")
	tb.do(Command{Kind: Move, At: cell(3, 0)}, 4)
	tb.do(Command{Kind: Move, At: cell(2, 0)})
	tb.hp(1, 26)
	tb.next()
	tb.next(5)
	tb.hp(1, 21)
	tb.do(Command{Kind: Move, At: cell(0, 0)})
	tb.hp(1, 21)
}

func TestAWalkEndsWhereAHazardFellsTheWalker(t *testing.T) {
	tb := onSketch(t, fireAt(true, *cell(1, 0)), "A . . . . . . O")
	tb.is("the hazards that the players see", len(tb.PlayersView().Map.Hazards()), 0)
	tb.do(Command{Kind: Set, Target: 1, Field: FieldHP, Amount: 2})
	tb.do(Command{Kind: Move, At: cell(3, 0)}, 6)
	tb.status(1, Dying)
	tb.is("the square", tb.Fighter(1).At, *cell(1, 0))
	tb.is("the hazards that the players see", len(tb.PlayersView().Map.Hazards()), 1)
}

func TestAMoveGoesRoundAHazardWhileItCan(t *testing.T) {
	rows := []string{"A . . . . . . . O", "", ". . . . . . . . .", "", ". . . . . . . . ."}
	tb := onSketch(t, fireAt(false, *cell(1, 0), *cell(1, 1)), rows...)
	p := tb.PreviewMove(Command{At: cell(2, 0)})
	tb.is("the short move", []int{p.Feet, len(p.Hazards)}, []int{20, 0})
	p = tb.PreviewMove(Command{At: cell(6, 0)})
	tb.is("the full move", []int{p.Feet, len(p.Hazards)}, []int{30, 1})
}

func TestThePlayersSeeWhatTheirHeroesSee(t *testing.T) {
	tb := onSketch(t, bySight, "A .+. . O", "", ". .|. . .")
	tb.playersSee(1, "*Ada=Ad")
	tb.is("the far room is unknown", tb.PlayersView().Map.Fogged(*cell(3, 0)), true)
	tb.do(Command{Kind: OpenDoor, Door: leftOf(2, 0)})
	tb.playersSee(1, "*Ada=Ad, Orc=Or")
	tb.do(Command{Kind: ShutDoor, Door: leftOf(2, 0)})
	tb.playersSee(1, "*Ada=Ad")
	v := tb.PlayersView()
	tb.is("the far room is dimly known", []bool{v.Map.Fogged(*cell(3, 0)), v.Dim.Has(*cell(3, 0))}, []bool{false, true})
}

func TestWhatIsPassedOnTheWayIsExplored(t *testing.T) {
	tb := onSketch(t, bySight, "A . . . . . .|O", "- - -   - - -", ". . .|.|. . . .", "", ". . .|.|. . . .")
	tb.do(Command{Kind: Move, At: cell(6, 0)})
	tb.is("the side passage is dimly known", tb.PlayersView().Dim.Has(*cell(3, 2)), true)
}

func TestADoorThatMovesOutOfSightLooksAsItDid(t *testing.T) {
	tb := onSketch(t, bySight, "A/. .SO")
	tb.do(Command{Kind: ShutDoor, Door: leftOf(1, 0)})
	before := tb.PlayersView()
	tb.do(Command{Kind: OpenDoor, Door: leftOf(3, 0)})
	tb.is("the view", tb.PlayersView(), before)
	tb.do(Command{Kind: OpenDoor, Door: leftOf(1, 0)})
	tb.is("the door, seen again", tb.PlayersView().Map.Barrier(*leftOf(3, 0)), grid.OpenedDoor)
}

func TestRevealAlwaysDoes(t *testing.T) {
	fog := func(m *grid.Map) { m.SetFog(true, *cell(2, 0)) }
	for _, tb := range []*testFight{onSketch(t, bySight, "A|. O"), onSketch(t, fog, "A . O"),
		fight(t, hero("Ada"), invisible(foe("Orc")))} {
		tb.playersSee(1, "*Ada=Ad")
		tb.do(Command{Kind: Reveal, Target: 2})
		tb.playersSee(1, "*Ada=Ad, Orc=Or")
		tb.do(Command{Kind: Hide, Target: 2})
		tb.playersSee(1, "*Ada=Ad")
	}
}

func TestAnAllyIsNotThePlayersEyes(t *testing.T) {
	tb := onSketch(t, bySight, "A|. O")
	tb.do(Command{Kind: ChangeSide, Target: 2, Side: Party})
	tb.playersSee(1, "*Ada=Ad")
}

func TestAConjuredWallLeavesABridgeAsItWas(t *testing.T) {
	m, _ := gridtest.Sketch(t, ". = = . .")
	tb := fightOf(t, Setup{Map: m, Entrants: []Entrant{at(hero("Ada", "create-wall"), 0, 0), at(foe("Orc"), 4, 0)}})
	raise := tb.talent(1, "create-wall", 0)
	raise.Cells = []grid.Cell{*cell(1, 0)}
	if _, err := tb.Play(raise); err != nil {
		t.Fatal(err)
	}
	tb.do(Command{Kind: ClearZone})
	tb.is("the map", tb.State().Map.Equal(m), true)
}

func TestANewcomerStaysOnItsSideOfAThinWall(t *testing.T) {
	tb := onSketch(t, nil, "A .|O .")
	tb.do(tb.Reinforce(at(foe("Imp"), 2, 0)), 1)
	tb.is("it is past the wall", slices.Contains([]int{2, 3}, tb.Fighter(3).At.X), true)
}
