package grid_test

import (
	"testing"

	"guildhall/core/guild/grid"
)

func TestSwingingMakesADoorThenOpensAndShutsIt(t *testing.T) {
	m, c := grid.Blank(), grid.Cell{X: 2, Y: 3}
	for i, want := range []grid.Terrain{grid.Door, grid.OpenDoor, grid.Door} {
		stroke, isDoor := m.Swing(c)
		next := stroke.On(m)
		if next.At(c) != want || m.At(c) == want || isDoor != (i > 0) {
			t.Errorf("swing %d turned %v into %v, and took it for a door: %v", i+1, m.At(c), next.At(c), isDoor)
		}
		m = next
	}
}
