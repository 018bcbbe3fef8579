package grid_test

import (
	"testing"

	"guildhall/core/guild/grid"
)

func TestTogglingMakesADoorThenOpensAndShutsIt(t *testing.T) {
	m, c := grid.Blank(), grid.Cell{X: 2, Y: 3}
	for i, want := range []grid.Terrain{grid.Door, grid.OpenDoor, grid.Door} {
		stroke, isDoor := m.ToggleDoor(c)
		next := stroke.On(m)
		if next.At(c) != want || m.At(c) == want || isDoor != (i > 0) {
			t.Errorf("toggle %d turned %v into %v, and took it for a door: %v", i+1, m.At(c), next.At(c), isDoor)
		}
		m = next
	}
}

func TestARectangleIsFilledOrHollowFromAnyCorner(t *testing.T) {
	a, b := grid.Cell{X: 5, Y: 1}, grid.Cell{X: 2, Y: 3}
	if full, edge := grid.Rectangle(a, b, false), grid.Rectangle(b, a, true); len(full) != 12 || len(edge) != 10 {
		t.Errorf("4 by 3 squares are %v, and their edge %v", full, edge)
	}
}
