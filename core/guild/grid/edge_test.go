package grid_test

import (
	"encoding/json"
	"image"
	"slices"
	"testing"

	"guildhall/core/dice"
	"guildhall/core/guild/grid"
	"guildhall/core/guild/grid/gridtest"
	"guildhall/core/picture"
)

func token(c grid.Cell) grid.Footprint { return grid.Footprint{At: c} }

func TestR37SightAcrossEdgesAndGround(t *testing.T) {
	for name, c := range map[string]struct {
		rows       []string
		there, and grid.View
	}{
		"thin wall":              {[]string{"A|B"}, grid.Unseen, grid.Unseen},
		"shut door":              {[]string{"A .+. B"}, grid.Unseen, grid.Unseen},
		"locked door":            {[]string{"A .L. B"}, grid.Unseen, grid.Unseen},
		"secret door":            {[]string{"A .S. B"}, grid.Unseen, grid.Unseen},
		"open door":              {[]string{"A ./. B"}, grid.Clear, grid.Clear},
		"window midway":          {[]string{"A .w. B"}, grid.Covered, grid.Covered},
		"B at the bars":          {[]string{"A . .bB"}, grid.Covered, grid.Clear},
		"both at the window":     {[]string{"AwB"}, grid.Covered, grid.Covered},
		"pit and deep water":     {[]string{"A _ w B"}, grid.Clear, grid.Clear},
		"through a wall's joint": {[]string{"A|.", "", ".|B"}, grid.Unseen, grid.Unseen},
		"into a room's corner":   {[]string{"A .", "  -", ".|B"}, grid.Unseen, grid.Unseen},
		"past a wall's end":      {[]string{"A|.", "", ". B"}, grid.Clear, grid.Clear},
	} {
		m, at := gridtest.Sketch(t, c.rows...)
		a, b := token(at['A']), token(at['B'])
		if there, back := m.Sight(a, b), m.Sight(b, a); there != c.there || back != c.and {
			t.Errorf("%s: views are %d and %d, want %d and %d", name, there, back, c.there, c.and)
		}
	}
}

func TestOnlySomePropsGiveCover(t *testing.T) {
	for kind, want := range map[grid.PropKind]grid.View{grid.Table: grid.Covered, grid.Rug: grid.Clear} {
		m, at := gridtest.Sketch(t, "A . . . . B")
		m.AddProps(grid.NewProp(kind, cell(2, 0), grid.FacesDown))
		if got := m.Sight(token(at['A']), token(at['B'])); got != want {
			t.Errorf("past a %s the view is %d, want %d", kind, got, want)
		}
	}
}

// walkCost is the movement of the best walk, or 0 if there is none.
func walkCost(finder *grid.Finder, m *grid.Map, from grid.Footprint, to grid.Cell) (cost int) {
	path, _ := finder.Path(nil, m, from, to, nil)
	for _, c := range path {
		cost += m.StepCost(from, c, finder.Doors)
		from.At = c
	}
	return cost
}

func TestR37WhatAWalkCosts(t *testing.T) {
	for name, c := range map[string]struct {
		rows        []string
		doors       grid.Doors
		walk, flown int
	}{
		"difficult ground and shallows": {[]string{"A : , B"}, grid.NoDoors, 5, 3},
		"round the mud":                 {[]string{"A : : B", "", ". . . ."}, grid.NoDoors, 3, 3},
		"pit":                           {[]string{"A _ B"}, grid.NoDoors, 0, 2},
		"over the bridge":               {[]string{"A w B", "", ". w .", "", ". = ."}, grid.NoDoors, 4, 2},
		"window":                        {[]string{"AwB"}, grid.SecretDoors, 0, 0},
		"a door left shut":              {[]string{"A+B"}, grid.NoDoors, 0, 0},
		"a door opened":                 {[]string{"A+B"}, grid.UnlockedDoors, 2, 2},
		"a door that fills its square":  {[]string{"A + B"}, grid.UnlockedDoors, 3, 3},
		"a locked door":                 {[]string{"ALB"}, grid.UnlockedDoors, 0, 0},
		"a secret door":                 {[]string{"ASB"}, grid.LockedDoors, 0, 0},
	} {
		m, at := gridtest.Sketch(t, c.rows...)
		finder := &grid.Finder{Doors: c.doors}
		walk := walkCost(finder, m, token(at['A']), at['B'])
		flown := walkCost(finder, m, grid.Footprint{At: at['A'], Flies: true}, at['B'])
		if walk != c.walk || flown != c.flown {
			t.Errorf("%s costs %d walked and %d flown, want %d and %d", name, walk, flown, c.walk, c.flown)
		}
	}
}

func TestALargeCreatureNeedsAWideDoor(t *testing.T) {
	finder := &grid.Finder{Doors: grid.UnlockedDoors}
	for row, want := range map[string]int{". .|. .": 0, ". .+. .": 3} {
		m, at := gridtest.Sketch(t, "A .+B .", "", row)
		if got := walkCost(finder, m, grid.Footprint{At: at['A'], Side: 2}, at['B']); got != want {
			t.Errorf("with %q the walk costs %d, want %d", row, got, want)
		}
	}
}

func TestAPathCanKeepOutOfHazardsThatShow(t *testing.T) {
	for hidden, want := range map[bool]int{false: 4, true: 2} {
		m, at := gridtest.Sketch(t, "A . B", "", ". . .", "", ". . .")
		m.AddHazard(grid.Hazard{Hidden: hidden, Cells: []grid.Cell{cell(1, 0), cell(1, 1)}})
		if got := walkCost(&grid.Finder{AvoidHazards: true}, m, token(at['A']), at['B']); got != want {
			t.Errorf("hidden %v: %d steps, want %d", hidden, got, want)
		}
	}
}

func TestCensus(t *testing.T) {
	m, _ := gridtest.Sketch(t,
		".+.|. #",
		"",
		".+.w. _",
		"-",
		".+.|. .")
	if got, want := m.Census(), (grid.Census{Floor: 10, Doors: 2, WallEdges: 3, Regions: 2}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestAreasStopAtThinWallsButNotAtBarsOrPits(t *testing.T) {
	m, at := gridtest.Sketch(t, "A _b. .|.")
	want := []grid.Cell{cell(1, 0), cell(2, 0), cell(3, 0)}
	if got := m.Line(nil, token(at['A']), cell(4, 0), 9); !slices.Equal(got, want) {
		t.Errorf("the line covers %v", got)
	}
	if got := m.GroundZero(nil, token(at['A']), 9); !slices.Equal(got, want) {
		t.Errorf("the burst covers %v", got)
	}
}

// cluttered has some of everything, on one square in so many.
func cluttered(t testing.TB, r *dice.Rand, side, sparseness int) *grid.Map {
	m, err := grid.New(side, side)
	if err != nil {
		t.Fatal(err)
	}
	anywhere := func() grid.Cell { return cell(r.Roll(side)-1, r.Roll(side)-1) }
	for range side * side / sparseness {
		m.Paint(grid.Terrain(r.Roll(int(grid.Stairs))), anywhere())
		m.SetSurface(grid.Surface(r.Roll(int(grid.Void))), anywhere())
		e := grid.Edge{At: anywhere().Add(r.Roll(2)-1, r.Roll(2)-1), Side: grid.Side(r.Roll(2) - 1)}
		m.SetBarrier(grid.Barrier(r.Roll(int(grid.Bars))), e, e.Next(1))
	}
	for range 3 {
		m.AddProps(grid.NewProp(grid.PropKinds[r.Roll(len(grid.PropKinds))-1].Kind, anywhere(),
			grid.Facing(r.Roll(4)-1)))
		m.AddHazard(grid.Hazard{Kind: grid.Lava, Damage: dice.D(2, 6), Hidden: r.Roll(2) == 1,
			Cells: []grid.Cell{anywhere(), anywhere()}})
		m.Labels, m.Notes = append(m.Labels, grid.Text{At: anywhere(), Text: "Inn"}), []grid.Text{{At: anywhere()}}
		m.Reveal(anywhere())
	}
	m.Setting, m.LineOfSight = "space", true
	return m
}

func TestSightIsMutualAndThePartySeesJustWhatItCouldShoot(t *testing.T) {
	r := dice.NewRand(3)
	for range 300 {
		m := cluttered(t, &r, 16, 2+r.Roll(12))
		eye := token(cell(r.Roll(16)-1, r.Roll(16)-1))
		if !m.Fits(eye) {
			continue
		}
		visible := m.Visible([]grid.Footprint{eye})
		for _, c := range m.Cells() {
			there, back := m.Sight(eye, token(c)) != grid.Unseen, m.Sight(token(c), eye) != grid.Unseen
			if !m.At(c).Solid() && (there != back || there != visible.Has(c)) {
				t.Fatalf("%v sees %v: %v; is seen: %v; has it in view: %v", eye.At, c, there, back, visible.Has(c))
			}
		}
	}
}

// cheapest finds the least cost to every square the slow way, by trying every step until nothing improves.
func cheapest(m *grid.Map, from grid.Footprint) map[grid.Cell]int {
	costs := map[grid.Cell]int{from.At: 0}
	for queue := []grid.Cell{from.At}; len(queue) > 0; queue = queue[1:] {
		for _, to := range grid.Rectangle(queue[0].Add(-1, -1), queue[0].Add(1, 1), true) {
			step := m.StepCost(from.Moved(queue[0]), to, grid.NoDoors)
			if known, ok := costs[to]; step > 0 && (!ok || costs[queue[0]]+step < known) {
				costs[to], queue = costs[queue[0]]+step, append(queue, to)
			}
		}
	}
	return costs
}

func TestNoPathCrossesAWallAndNoneIsCheaper(t *testing.T) {
	r := dice.NewRand(4)
	var finder grid.Finder
	for range 1000 {
		m := cluttered(t, &r, 10, 3)
		from, to := token(cell(r.Roll(10)-1, r.Roll(10)-1)), cell(r.Roll(10)-1, r.Roll(10)-1)
		if !m.Fits(from) {
			continue
		}
		if got, want := walkCost(&finder, m, from, to), cheapest(m, from)[to]; got != want {
			t.Fatalf("from %v to %v costs %d, want %d", from.At, to, got, want)
		}
		passable := func(a, b grid.Cell) bool {
			return a == b || !m.At(b).Solid() && !m.At(b).Gap() && !m.Barrier(grid.Between(a, b)).StopsMovement()
		}
		path, _ := finder.Path(nil, m, from, to, nil)
		for _, c := range path {
			one, other := cell(from.At.X, c.Y), cell(c.X, from.At.Y)
			if (!passable(from.At, one) || !passable(one, c)) && (!passable(from.At, other) || !passable(other, c)) {
				t.Fatalf("%v goes through a wall from %v to %v", path, from.At, c)
			}
			from.At = c
		}
	}
}

func TestEverythingOnAMapSurvivesStorageRegriddingAndTurning(t *testing.T) {
	r := dice.NewRand(5)
	for range 20 {
		m := cluttered(t, &r, 12, 2)
		m.Backdrop = grid.Backdrop{Picture: "p", Square: 50, Upright: true}
		small, _ := m.Regridded(grid.Backdrop{Picture: "p", Square: 73, Left: 20}, 5, 4, nil)
		var stored grid.Map
		if text, err := json.Marshal(small); err != nil || json.Unmarshal(text, &stored) != nil ||
			!stored.Equal(small) {
			t.Fatalf("the map changed in storage: %s", text)
		}
		if back, _ := stored.Regridded(m.Backdrop, 12, 12, nil); !back.Equal(m) {
			t.Fatal("the map changed with its grid")
		}
		for orientation := range picture.Orientation(8) {
			turned, photo := m, picture.Header{Stored: image.Pt(600, 600), Orientation: orientation}
			for range 4 {
				if turned = turned.Upright(photo, nil); turned.Census() != m.Census() {
					t.Fatalf("turned, the map has %+v, and had %+v", turned.Census(), m.Census())
				}
			}
			if !turned.Equal(m) {
				t.Fatalf("four turns of kind %d changed the map", orientation)
			}
		}
	}
}

func TestThePlayersMapIsTheSameWithoutItsSecrets(t *testing.T) {
	plain, at := gridtest.Sketch(t,
		". . # # #",
		"",
		"A . # # #",
		"+",
		". . # # #")
	secret, _ := gridtest.Sketch(t,
		". . # . .",
		"",
		"A .S. . .",
		"L",
		". . # . .")
	secret.Notes = []grid.Text{{At: at['A'], Text: "A key lies here"}}
	secret.AddHazard(grid.Hazard{Hidden: true, Cells: []grid.Cell{cell(1, 0)}})
	secret.AddProps(grid.NewProp(grid.Chest, cell(4, 1), grid.FacesDown))
	plain.LineOfSight, secret.LineOfSight = true, true
	party := []grid.Footprint{token(at['A'])}
	if !secret.ForPlayers(secret.Shown(party)).Equal(plain.ForPlayers(plain.Shown(party))) {
		t.Error("the players' screen tells the two maps apart")
	}
	paper := secret.ForHandout()
	if paper.At(cell(2, 1)) != grid.Wall || len(paper.Doors()) != 1 || len(paper.Notes)+len(paper.Hazards()) > 0 {
		t.Error("the players' printed map shows a secret")
	}
}

func TestTheGMsHandOverridesSight(t *testing.T) {
	m, at := gridtest.Sketch(t, "A F .|R .")
	m.LineOfSight = true
	m.SetFog(true, at['F'])
	m.Reveal(at['R'])
	party := []grid.Footprint{token(at['A'])}
	want := []grid.Cell{cell(0, 0), cell(2, 0), cell(3, 0)}
	if got := m.Shown(party).Cells(); !slices.Equal(got, want) {
		t.Errorf("the players see %v, want %v", got, want)
	}
	for _, c := range m.Cells() {
		if m.Shows(party, token(c)) != slices.Contains(want, c) {
			t.Errorf("Shows is wrong about %v", c)
		}
	}
}

func BenchmarkPartySight(b *testing.B) {
	party := []grid.Footprint{token(cell(50, 50)), token(cell(47, 52)), token(cell(10, 12)), token(cell(90, 80))}
	for name, sparseness := range map[string]int{"open": 20_000, "scattered": 60, "cluttered": 8} {
		r := dice.NewRand(6)
		m := cluttered(b, &r, 100, sparseness)
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				m.Shown(party)
			}
		})
	}
}
