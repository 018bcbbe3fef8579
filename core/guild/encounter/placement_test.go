package encounter_test

import (
	"slices"
	"testing"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/grid"
)

func cell(x, y int) grid.Cell { return grid.Cell{X: x, Y: y} }

func withRole(t testing.TB, role guild.Role, count int) encounter.Group {
	t.Helper()
	g := groupOf(rules, string(role), count)
	g.Creature.Mind.Role = role
	return g
}

func openMap(width, height int) *grid.Map {
	m, _ := grid.New(width, height)
	m.LineOfSight = true
	return m
}

// enclose puts thin walls round the squares between two corners.
func enclose(m *grid.Map, a, b grid.Cell) {
	for x := a.X; x <= b.X; x++ {
		m.SetBarrier(grid.ThinWall, grid.Edge{At: cell(x, a.Y)}, grid.Edge{At: cell(x, b.Y+1)})
	}
	for y := a.Y; y <= b.Y; y++ {
		m.SetBarrier(grid.ThinWall, grid.Edge{At: cell(a.X, y), Side: grid.Left},
			grid.Edge{At: cell(b.X+1, y), Side: grid.Left})
	}
}

// placed puts three Heroes and some groups on a map, and returns the Heroes and the rest.
func placed(m *grid.Map, groups ...encounter.Group) (party, others []encounter.Figure) {
	heroes := named("Ada", "Bo", "Cy")
	e := encounter.Encounter{Groups: groups}
	e.AddHeroes(heroes...)
	e.UseMap(m, rules, heroes)
	all := e.Lineup(rules, heroes)
	return all[:3], all[3:]
}

func within(f encounter.Figure, a, b grid.Cell) bool {
	far := f.Stands().Far()
	return f.At.X >= a.X && f.At.Y >= a.Y && far.X <= b.X && far.Y <= b.Y
}

func TestFoesFormUpByRole(t *testing.T) {
	m := openMap(26, 15)
	m.AddProps(grid.NewProp(grid.Barricade, cell(17, 4), grid.FacesLeft))
	m.Paint(grid.Wall, grid.Rectangle(cell(14, 11), cell(15, 13), false)...)
	hidden, late := withRole(t, guild.Brute, 1), withRole(t, guild.Brute, 1)
	hidden.Hidden, late.Entrance = true, encounter.Entrance{When: combat.InRound, Round: 3}
	party, foes := placed(m, withRole(t, guild.Boss, 1), withRole(t, guild.Sniper, 1), withRole(t, guild.Brute, 2),
		hidden, late)
	boss, sniper, brutes, lurker, arrival := foes[0], foes[1], foes[2:4], foes[4], foes[5]
	for _, h := range party {
		if h.At.X > 2 || h.At.Distance(party[0].At) > 2 {
			t.Errorf("%s is on %s, and not with the others at one end", h.Name, h.At)
		}
		if m.Sight(h.Stands(), lurker.Stands()) != grid.Unseen {
			t.Errorf("%s sees the hidden foe on %s", h.Name, lurker.At)
		}
	}
	for _, b := range brutes {
		if b.At.X < 8 || b.At.X >= sniper.At.X || b.At.X >= boss.At.X {
			t.Errorf("a brute is on %s, the sniper on %s and the boss on %s", b.At, sniper.At, boss.At)
		}
	}
	if m.Sight(party[0].Stands(), sniper.Stands()) != grid.Covered {
		t.Errorf("the sniper on %s is not behind the barricade", sniper.At)
	}
	if at := arrival.At; at.X < 15 || at.X < 25 && at.Y > 0 && at.Y < 14 {
		t.Errorf("the latecomer arrives on %s, not on the far rim", at)
	}
}

func TestAFightInABuildingIsPlacedInsideIt(t *testing.T) {
	for _, door := range []grid.Barrier{grid.ThinWall, grid.ShutDoor, grid.OpenedDoor, grid.LockedDoor} {
		m := openMap(34, 30)
		enclose(m, cell(10, 10), cell(23, 19))
		enclose(m, cell(21, 10), cell(23, 12)) // a sealed closet
		m.SetBarrier(door, grid.Edge{At: cell(12, 20)})
		party, foes := placed(m, withRole(t, guild.Brute, 4), withRole(t, guild.Sniper, 3))
		for _, f := range append(foes, party...) {
			if !within(f, cell(10, 10), cell(23, 19)) || within(f, cell(21, 10), cell(23, 12)) {
				t.Errorf("door %d: %s is on %s", door, f.Name, f.At)
			}
		}
		if door != grid.ThinWall && party[0].At.Distance(cell(12, 19)) > 2 {
			t.Errorf("door %d: the party is on %s, away from the door", door, party[0].At)
		}
	}
}

func TestAHutDoesNotDrawTheFightIndoors(t *testing.T) {
	m := openMap(30, 20)
	enclose(m, cell(1, 1), cell(5, 4))
	m.SetBarrier(grid.ShutDoor, grid.Edge{At: cell(3, 5)})
	party, foes := placed(m, withRole(t, guild.Brute, 3))
	for _, f := range append(foes, party...) {
		if within(f, cell(1, 1), cell(5, 4)) {
			t.Errorf("%s is in the hut", f.Name)
		}
	}
}

func TestANoteMarksWhereThePartyComesIn(t *testing.T) {
	m := openMap(20, 14)
	m.Notes = []grid.Text{{At: cell(3, 3), Text: "A well."}, {At: cell(18, 1), Text: "entrance: a rope ladder"}}
	if party, _ := placed(m); party[0].At.Distance(cell(18, 1)) > 1 {
		t.Errorf("the party is on %s", party[0].At)
	}
}

func TestABigFoeStartsWhereItCanReachTheParty(t *testing.T) {
	m := openMap(24, 9)
	m.Paint(grid.Wall, grid.Rectangle(cell(11, 0), cell(11, 8), false)...)
	m.Paint(grid.Open, cell(11, 4))
	ogre := withRole(t, guild.Brute, 1)
	ogre.Creature.Size = guild.Large
	if party, foes := placed(m, ogre); foes[0].At.X > 10 || foes[0].At.X-party[0].At.X < 5 {
		t.Errorf("the party is on %s and the ogre on %s, with a narrow gap in column L", party[0].At, foes[0].At)
	}
}

func TestNobodyIsPlacedOnAnythingOrCutOff(t *testing.T) {
	for seed := range uint64(40) {
		random := dice.NewRand(seed)
		m := openMap(12+random.Roll(14), 10+random.Roll(8))
		fire := grid.Hazard{Kind: grid.Fire, Hidden: seed%2 == 0}
		for _, c := range m.Cells() {
			switch random.Roll(20) {
			case 1, 2:
				m.Paint(grid.Wall, c)
			case 3:
				m.Paint(grid.Pit, c)
			case 4:
				m.AddProps(grid.NewProp(grid.Chair, c, grid.FacesUp))
			case 5:
				fire.Cells = append(fire.Cells, c)
			case 6, 7:
				m.SetBarrier(grid.ThinWall, grid.Edge{At: c, Side: grid.Side(random.Roll(2) - 1)})
			}
		}
		m.AddHazard(fire)
		party, foes := placed(m, withRole(t, guild.Brute, 5), withRole(t, guild.Sniper, 3), withRole(t, guild.Boss, 1))
		var finder grid.Finder
		all := slices.Concat(party, foes)
		for i, f := range all {
			_, joined := finder.Path(nil, m, f.Stands(), party[0].At, nil)
			if !m.Fits(f.Stands()) || m.PropAt(f.At) >= 0 || m.HazardAt(f.At) >= 0 || !joined ||
				!f.Ally && f.At.Distance(party[0].At) < 3 ||
				slices.ContainsFunc(all[:i], func(o encounter.Figure) bool { return o.At == f.At }) {
				t.Errorf("seed %d: %s is on %s", seed, f.Name, f.At)
			}
		}
	}
}

func TestNewcomersJoinTheirSideWhereTheGMPutIt(t *testing.T) {
	heroes := named("Ada", "Bo")
	e := encounter.Encounter{Map: openMap(30, 30), Groups: []encounter.Group{withRole(t, guild.Brute, 2)}}
	e.AddHeroes(heroes...)
	e.Party[0].At, e.Groups[0].At = new(cell(27, 27)), []grid.Cell{cell(20, 4)}
	all := e.Lineup(rules, heroes)
	if all[0].At != cell(27, 27) || all[1].At.Distance(all[0].At) > 1 || all[2].At != cell(20, 4) ||
		all[3].At.Distance(all[2].At) > 2 {
		t.Errorf("they are on %s, %s, %s and %s", all[0].At, all[1].At, all[2].At, all[3].At)
	}
}

func TestTheUnplacedStartAsTheyDidOnAVersion1Map(t *testing.T) {
	heroes := named("Ada")
	e := encounter.Encounter{Groups: []encounter.Group{withRole(t, guild.Sniper, 1)}}
	e.AddHeroes(heroes...)
	e.Map, _ = grid.New(20, 14)
	if all := e.Lineup(rules, heroes); all[0].At != cell(5, 7) || all[1].At != cell(14, 7) {
		t.Errorf("they are on %s and %s", all[0].At, all[1].At)
	}
}

func TestANewMapMovesThePlaceToReachBeyondTheFoes(t *testing.T) {
	e := encounter.Encounter{Groups: []encounter.Group{withRole(t, guild.Brute, 1)},
		Objective: encounter.Objective{Goal: combat.ReachPlace, Place: &encounter.Place{}}}
	e.UseMap(openMap(24, 12), rules, nil)
	if goal := e.Destination(); len(goal) != 1 || goal[0].X <= e.Groups[0].At[0].X {
		t.Errorf("the party must reach %v, and the foe is on %v", goal, e.Groups[0].At)
	}
}

func BenchmarkPlaceEveryoneOn100By100(b *testing.B) {
	m := openMap(100, 100)
	for b.Loop() {
		placed(m, withRole(b, guild.Brute, 8), withRole(b, guild.Sniper, 4))
	}
}
