package grid_test

import (
	"testing"

	"guildhall/core/guild/grid"
)

func TestARectangleIsFilledOrHollowFromAnyCorner(t *testing.T) {
	a, b := grid.Cell{X: 5, Y: 1}, grid.Cell{X: 2, Y: 3}
	if full, edge := grid.Rectangle(a, b, false), grid.Rectangle(b, a, true); len(full) != 12 || len(edge) != 10 {
		t.Errorf("4 by 3 squares are %v, and their edge %v", full, edge)
	}
}
