package board_test

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"guildhall/core/guild/grid"
	"guildhall/ui/internal/kit"
)

// clickSide clicks the line between two squares, just inside the first.
func (x *rig) clickSide(in, beside grid.Cell) {
	a, z := x.view().Middle(in), x.view().Middle(beside)
	test.TapAt(x.view(), a.AddXY((z.X-a.X)*0.45, (z.Y-a.Y)*0.45))
}

func TestATollBridgeIsDrawnAndEveryStrokeUndoes(t *testing.T) {
	x := newRig(t)
	x.hero("Ada")
	x.restart(x.prepare(1, at(0, 0), at(19, 11)).ID)
	x.Tap("Map")
	barrier := func(a, b grid.Cell, want grid.Barrier) func(*grid.Map) bool {
		return func(m *grid.Map) bool { return m.Barrier(grid.Between(a, b)) == want }
	}
	var before []*grid.Map
	for _, stroke := range []struct {
		name, keys string
		draw       func()
		made       func(*grid.Map) bool
	}{
		{"grass", "7", func() { x.click(at(1, 1)) },
			func(m *grid.Map) bool { return m.SurfaceAt(at(19, 11)) == grid.Grass }},
		{"the river", "6", func() { x.drag(at(8, 0), at(11, 11)) },
			func(m *grid.Map) bool { return m.At(at(11, 11)) == grid.DeepWater }},
		{"the bridge", "6", func() { x.drag(at(8, 5), at(11, 6)) },
			func(m *grid.Map) bool { return m.At(at(9, 6)) == grid.Bridge }},
		{"the toll house", "2", func() { x.drag(at(13, 1), at(16, 3)) }, barrier(at(13, 2), at(12, 2), grid.ThinWall)},
		{"a corridor", "3", func() { x.drag(at(15, 3), at(15, 8)) }, barrier(at(15, 3), at(15, 4), grid.NoBarrier)},
		{"a locked door", "555", func() { x.clickSide(at(13, 2), at(12, 2)) },
			barrier(at(13, 2), at(12, 2), grid.LockedDoor)},
		{"a window", "44", func() { x.clickSide(at(14, 1), at(14, 0)) }, barrier(at(14, 1), at(14, 0), grid.Window)},
		{"a cart", "88", func() { x.enter("cart"); x.click(at(5, 5)) },
			func(m *grid.Map) bool { return m.GivesCover(at(6, 5)) && m.Props()[0].Kind == grid.Cart }},
		{"a trap", "9", func() { x.Tap("Hidden"); x.click(at(12, 5)) },
			func(m *grid.Map) bool { return m.HazardAt(at(12, 5)) == 0 && m.Hazards()[0].Hidden }},
		{"a note", "0", func() { x.click(at(14, 2)); x.Type("The strongbox"); x.Tap("Save") },
			func(m *grid.Map) bool {
				return slices.Equal(m.Notes, []grid.Text{{At: at(14, 2), Text: "The strongbox"}})
			}},
		{"a label", "0", func() { x.click(at(9, 4)); x.enter("Toll") },
			func(m *grid.Map) bool { return slices.Equal(m.Labels, []grid.Text{{At: at(9, 4), Text: "Toll"}}) }},
		{"no cart", "e", func() { x.click(at(6, 5)) }, func(m *grid.Map) bool { return len(m.Props()) == 0 }},
		{"fog", "f", func() { x.drag(at(13, 1), at(16, 3)) }, func(m *grid.Map) bool { return m.Fogged(at(16, 3)) }},
	} {
		before = append(before, x.only().Map)
		x.Type(stroke.keys)
		if stroke.draw(); !stroke.made(x.only().Map) {
			t.Fatalf("%s was not drawn:\n%s", stroke.name, x.Text())
		}
	}
	for i, want := range slices.Backward(before) {
		if x.screen.Undo(); !x.only().Map.Equal(want) {
			t.Fatalf("undo did not take back stroke %d alone", i+1)
		}
	}
}

func TestTokensAreSelectedAndMovedTogether(t *testing.T) {
	x := newRig(t)
	x.hero("Ada")
	x.restart(x.prepare(3, at(2, 2), at(5, 5), at(6, 5), at(9, 9)).ID)
	x.Tap("Map")
	start := func(want ...grid.Cell) {
		t.Helper()
		if got := x.only().Groups[0].At; !slices.Equal(got, want) {
			t.Fatalf("the ogres start on %v, not %v", got, want)
		}
	}
	x.drag(at(4, 4), at(7, 6))
	x.drag(at(5, 5), at(6, 5)) // onto the square that the other leaves
	start(at(6, 5), at(7, 5), at(9, 9))
	x.carry(at(6, 5), at(8, 9))
	x.hints("No room here")
	x.view().DragEnd()

	usual := kit.Keyboard.Held
	kit.Keyboard.Held = func() fyne.KeyModifier { return fyne.KeyModifierShift }
	x.click(at(9, 9))
	x.click(at(6, 5))
	kit.Keyboard.Held = usual
	x.drag(at(9, 9), at(9, 7))
	start(at(6, 5), at(7, 3), at(9, 7))
	x.screen.Undo()
	start(at(6, 5), at(7, 5), at(9, 9))
}
