// Package gridtest lets a test draw a map as text.
package gridtest

import (
	"strings"
	"testing"

	"guildhall/core/guild/grid"
)

// Sketch reads a map in which squares and edges take turns, both across and down, beginning with a square:
//
//	A .|B
//	-
//	. .+.
//
// A square is open ground (.), wall (#), cover (o), difficult (:), shallow (,) or deep water (w), a pit (_), a bridge
// (=), or a capital letter, which marks open ground. An edge is nothing (a space), a wall (| or -), a door that is
// open (/), shut (+), locked (L) or secret (S), a window (w) or bars (b). It returns where the letters are.
func Sketch(t testing.TB, rows ...string) (*grid.Map, map[rune]grid.Cell) {
	t.Helper()
	m, err := grid.New((len(rows[0])+1)/2, (len(rows)+1)/2)
	if err != nil {
		t.Fatal(err)
	}
	letters := map[rune]grid.Cell{}
	for y, row := range rows {
		for x, mark := range row {
			c := grid.Cell{X: (x + 1) / 2, Y: (y + 1) / 2}
			barrier := grid.Barrier(max(strings.IndexRune(" |/+LSwb", mark), strings.IndexRune(" -", mark), 0))
			switch terrain := strings.IndexRune(".#o+/:,w_=s", mark); {
			case x%2 == 1 && y%2 == 1:
			case x%2 == 1:
				m.SetBarrier(barrier, grid.Edge{At: c, Side: grid.Left})
			case y%2 == 1:
				m.SetBarrier(barrier, grid.Edge{At: c, Side: grid.Top})
			case terrain >= 0:
				m.Paint(grid.Terrain(terrain), c)
			default:
				letters[mark] = c
			}
		}
	}
	return m, letters
}
