package grid_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"guildhall/core/dice"
	"guildhall/core/guild/grid"
)

// drawn reads a picture of a map, and where its letters are.
func drawn(t testing.TB, rows ...string) (*grid.Map, map[rune]grid.Footprint) {
	t.Helper()
	m, err := grid.New(len(rows[0]), len(rows))
	if err != nil {
		t.Fatal(err)
	}
	at := map[rune]grid.Footprint{}
	for y, row := range rows {
		for x, r := range row {
			c := grid.Cell{X: x, Y: y}
			if i := strings.IndexRune(".#o+/", r); i >= 0 {
				m.Paint(grid.Terrain(i), c)
			} else {
				at[r] = grid.Footprint{At: c}
			}
		}
	}
	return m, at
}

func cell(x, y int) grid.Cell { return grid.Cell{X: x, Y: y} }

func TestR9ADiagonalIsOneSquare(t *testing.T) {
	giant := grid.Footprint{At: cell(2, 2), Side: 3}
	steps := map[grid.Cell]int{cell(3, 3): 0, cell(5, 5): 1, cell(1, 4): 1, cell(0, 0): 2, cell(10, 8): 6}
	for to, want := range steps {
		other := grid.Footprint{At: to}
		if giant.Distance(other) != want || other.Distance(giant) != want {
			t.Errorf("distance to %v = %d, want %d", to, giant.Distance(other), want)
		}
	}
	if got := cell(27, 11).String(); got != "AB12" {
		t.Errorf("square is named %s", got)
	}
}

func TestSight(t *testing.T) {
	for name, c := range map[string]struct {
		rows       []string
		there, and grid.View
	}{
		"open":                 {[]string{"A...B"}, grid.Clear, grid.Clear},
		"wall":                 {[]string{"A.#.B"}, grid.Unseen, grid.Unseen},
		"closed door":          {[]string{"A.+.B"}, grid.Unseen, grid.Unseen},
		"open door":            {[]string{"A./.B"}, grid.Clear, grid.Clear},
		"crate midway":         {[]string{"A.o.B"}, grid.Covered, grid.Covered},
		"B behind a crate":     {[]string{"A..oB"}, grid.Covered, grid.Clear},
		"both beside it":       {[]string{"AoB"}, grid.Covered, grid.Covered},
		"walls meet at corner": {[]string{"A#", "#B"}, grid.Unseen, grid.Unseen},
		"B round a corner":     {[]string{"A....", "...#B"}, grid.Covered, grid.Clear},
	} {
		m, at := drawn(t, c.rows...)
		if there, back := m.Sight(at['A'], at['B']), m.Sight(at['B'], at['A']); there != c.there || back != c.and {
			t.Errorf("%s: views are %d and %d, want %d and %d", name, there, back, c.there, c.and)
		}
	}
}

func scattered(t testing.TB, r *dice.Rand, side int) *grid.Map {
	m, err := grid.New(side, side)
	if err != nil {
		t.Fatal(err)
	}
	for range side * side / 3 {
		m.Paint(grid.Terrain(r.Roll(4)), cell(r.Roll(side)-1, r.Roll(side)-1))
		m.SetFog(true, cell(r.Roll(side)-1, r.Roll(side)-1))
	}
	return m
}

func TestSightIsMutualAndPathsAreLegalBothWays(t *testing.T) {
	r := dice.NewRand(1)
	var finder grid.Finder
	for range 2000 {
		m, side := scattered(t, &r, 12), r.Roll(2)
		a := grid.Footprint{At: cell(r.Roll(12)-1, r.Roll(12)-1), Side: side}
		b := a.Moved(cell(r.Roll(12)-1, r.Roll(12)-1))
		if !m.Fits(a) || !m.Fits(b) {
			continue
		}
		if (m.Sight(a, b) == grid.Unseen) != (m.Sight(b, a) == grid.Unseen) {
			t.Fatalf("only one of %v and %v sees the other", a, b)
		}
		there, ok := finder.Path(nil, m, a, b.At, nil)
		if back, okBack := finder.Path(nil, m, b, a.At, nil); ok != okBack || len(there) != len(back) {
			t.Fatalf("there is %v, back is %v", there, back)
		}
		for _, c := range there {
			if !m.CanStep(a, c) {
				t.Fatalf("%v has an illegal step to %v", there, c)
			}
			a.At = c
		}
		if ok && a != b {
			t.Fatalf("%v does not end at %v", there, b)
		}
	}
}

func TestPathGoesRoundWallsAndEnemies(t *testing.T) {
	m, at := drawn(t,
		"A.#.B",
		"..E..",
		"..#..",
		".....")
	var finder grid.Finder
	if path, _ := finder.Path(nil, m, at['A'], at['B'].At, nil); len(path) != 4 {
		t.Errorf("through the gap: %v", path)
	}
	enemy := []grid.Footprint{at['E']}
	if path, _ := finder.Path(nil, m, at['A'], at['B'].At, enemy); len(path) != 6 {
		t.Errorf("round the enemy: %v", path)
	}
	m.Paint(grid.Door, cell(2, 3))
	if path, ok := finder.Path(nil, m, at['A'], at['B'].At, enemy); ok {
		t.Errorf("no way, but found %v", path)
	}
}

func sketch(m *grid.Map, area []grid.Cell) string {
	var b strings.Builder
	w, h := m.Size()
	for y := range h {
		for x := range w {
			b.WriteByte(map[bool]byte{true: 'x', false: '.'}[slices.Contains(area, cell(x, y))])
		}
		b.WriteByte(' ')
	}
	return strings.TrimSpace(b.String())
}

func TestT4Templates(t *testing.T) {
	m, _ := drawn(t, ".....", ".....", ".....", ".....", ".....")
	walled, _ := drawn(t, ".....", ".....", "..#..", ".....", ".....")
	west, corner := grid.Footprint{At: cell(0, 2)}, grid.Footprint{}
	for want, area := range map[string][]grid.Cell{
		"..... xx... .x... xx... .....": m.GroundZero(nil, west, 1),
		"..... .xxx. .xxx. .xxx. .....": m.Square(nil, cell(2, 2), 3),
		"..... ..... .xxxx ..... .....": m.Line(nil, west, cell(1, 2), 9),
		"..... ..... .x... ..... .....": walled.Line(nil, west, cell(4, 2), 9),
		"..... ...xx .xxxx ..xxx ....x": m.Cone(nil, west, cell(4, 2), 4),
		"....x ..xxx .xxxx ...xx .....": m.Cone(nil, west, cell(4, 1), 4),
		"..... .xxxx .xxx. .xx.. .x...": m.Cone(nil, corner, cell(3, 3), 4),
	} {
		if got := sketch(m, area); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestScatter(t *testing.T) {
	// Thrown up the map, so left is left.
	want := []grid.Cell{cell(3, 7), cell(3, 3), cell(5, 7), cell(5, 3), cell(7, 7), cell(7, 3)}
	for i, lands := range want {
		if got := (*grid.Map)(nil).Scatter(cell(5, 15), cell(5, 5), i+1, 2); got != lands {
			t.Errorf("a %d lands on %v, want %v", i+1, got, lands)
		}
	}
}

func TestVacancyIsTheNearestFreeSquare(t *testing.T) {
	m, at := drawn(t, "A#.", "##.")
	if got, ok := m.Vacancy(at['A'], []grid.Footprint{at['A'], {At: cell(2, 0)}}); !ok || got != cell(2, 1) {
		t.Errorf("got %v, %v", got, ok)
	}
	if _, ok := m.Vacancy(grid.Footprint{Side: 2}, nil); ok {
		t.Error("a large token found room")
	}
}

func TestJSON(t *testing.T) {
	small, _ := drawn(t, "..###", "o+/..")
	if text, _ := json.Marshal(small); string(text) != `{"width":5,"height":2,"terrain":"2.3#o+/"}` {
		t.Errorf("stored as %s", text)
	}
	r := dice.NewRand(2)
	m := scattered(t, &r, grid.MaxSide)
	m.Backdrop = grid.Backdrop{Picture: "p", Square: 70.5, Left: -3}
	text, _ := json.Marshal(m)
	var back grid.Map
	if err := json.Unmarshal(text, &back); err != nil || !m.Equal(&back) {
		t.Errorf("the map changed in storage: %v", err)
	}
	for bad, cause := range map[string]string{
		`{"width":201,"height":1}`:                                 "1 to 200",
		`{"width":2,"height":1,"terrain":"3#"}`:                    "more squares",
		`{"width":2,"height":1,"terrain":"99999999999999999999#"}`: "more squares",
		`{"width":2,"height":1,"fog":"x"}`:                         "'x'",
		`{"width":2,"height":1,"terrain":"2"}`:                     "no mark",
	} {
		if err := json.Unmarshal([]byte(bad), &back); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: %v", bad, err)
		}
	}
}

func TestGeometryAllocatesNothing(t *testing.T) {
	m, at := drawn(t, "A.#.B", ".o#..", ".....")
	a, b := at['A'], at['B']
	var finder grid.Finder
	buffer := make([]grid.Cell, 0, 64)
	if n := testing.AllocsPerRun(10, func() {
		m.Sight(a, b)
		finder.Path(buffer, m, a, b.At, nil)
		m.Cone(m.Line(m.Square(m.GroundZero(buffer, a, 1), b.At, 3), a, b.At, 9), a, b.At, 4)
	}); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestBendsTakeTheDiagonalFirstOrLast(t *testing.T) {
	from, to := grid.Cell{X: 7, Y: 6}, grid.Cell{X: 2, Y: 8}
	if got, want := grid.Bends(from, to), [2]grid.Cell{{X: 5, Y: 8}, {X: 4, Y: 6}}; got != want {
		t.Errorf("the bends are %v, want %v", got, want)
	}
}
