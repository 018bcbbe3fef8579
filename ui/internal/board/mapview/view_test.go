package mapview

import (
	"bytes"
	"image"
	"image/draw"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"guildhall/core/guild/grid"
	"guildhall/core/record"
)

func cell(x, y int) grid.Cell { return grid.Cell{X: x, Y: y} }

func shown(t *testing.T, v *View) *View {
	t.Helper()
	test.NewTempApp(t)
	m, err := grid.New(10, 8)
	if err != nil {
		t.Fatal(err)
	}
	v.Resize(fyne.NewSize(500, 400))
	v.SetScene(Scene{Map: m})
	return v
}

func dragAlong(v *View, cells ...grid.Cell) {
	for i, c := range cells[1:] {
		to, from := v.Middle(c), v.Middle(cells[i])
		v.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: to},
			Dragged: fyne.NewDelta(to.X-from.X, to.Y-from.Y)})
	}
}

func drawn(v *View) *image.RGBA {
	out := image.NewRGBA(image.Rect(0, 0, 500, 400))
	draw.Draw(out, out.Rect, v.draw(500, 400), image.Point{}, draw.Src)
	return out
}

func TestABoxSelectsTheLivingInIt(t *testing.T) {
	v := shown(t, New(nil))
	var told []int
	v.OnSelect = func(keys []int) { told = keys }
	v.SetTool(Tool{Grab: v.SelectBox})
	v.SetScene(Scene{Map: v.scene.Map, Tokens: []Token{
		{Key: 7, Stands: grid.Footprint{At: cell(0, 0), Side: 2}}, {Key: 8, Stands: grid.Footprint{At: cell(3, 3)}},
		{Key: 9, Stands: grid.Footprint{At: cell(2, 2)}, Look: Look{Dead: true}},
		{Key: 10, Stands: grid.Footprint{At: cell(5, 3)}}}})
	plain := drawn(v)
	dragAlong(v, cell(4, 4), cell(1, 1))
	v.DragEnd()
	if !slices.Equal(told, []int{7, 8}) || bytes.Equal(plain.Pix, drawn(v).Pix) {
		t.Errorf("selected %v, or it does not show", told)
	}
	if test.TapAt(v, v.Middle(cell(8, 6))); told != nil || !bytes.Equal(plain.Pix, drawn(v).Pix) {
		t.Errorf("a click on the ground left %v selected", told)
	}
}

func TestAStrongerTintIsDeeper(t *testing.T) {
	v := shown(t, New(nil))
	v.SetScene(Scene{Map: v.scene.Map,
		Tints: []Tint{{cell(1, 1), alarm, 0, ""}, {cell(2, 1), alarm, 0.2, ""}, {cell(3, 1), alarm, 1, ""}}})
	got := drawn(v)
	green := func(x int) uint8 {
		at := v.cam.pixels(grid.Footprint{At: cell(x, 1)}).Min
		return got.RGBAAt(at.X+5, at.Y+5).G
	}
	if green(1) <= green(2) || green(2) <= green(3) {
		t.Errorf("the greens are %d, %d and %d", green(1), green(2), green(3))
	}
}

func TestZoomKeepsTheSquareUnderThePointerAndPanningCannotLoseTheMap(t *testing.T) {
	v := shown(t, New(nil))
	at := v.Middle(cell(6, 3))
	for range 4 {
		v.Scrolled(&fyne.ScrollEvent{PointEvent: fyne.PointEvent{Position: at}, Scrolled: fyne.NewDelta(0, 25)})
	}
	if got := v.cam.cell(at); got != cell(6, 3) || v.cam.square < 80 {
		t.Errorf("the pointer is over %v, with squares of %v", got, v.cam.square)
	}
	v.Dragged(&fyne.DragEvent{Dragged: fyne.NewDelta(9000, 9000)})
	v.DragEnd()
	if got := v.cam.cell(fyne.NewPos(251, 201)); got != cell(0, 0) {
		t.Errorf("the middle of the view is at %v", got)
	}
}

func TestPlayersCannotTellWhatIsUnderFog(t *testing.T) {
	v := shown(t, NewForPlayers(nil))
	m := v.scene.Map.Clone()
	m.SetFog(true, cell(3, 3), cell(4, 3), cell(3, 2))
	m.Paint(grid.Wall, cell(2, 3))
	v.SetScene(Scene{Map: m})
	empty := drawn(v)
	m = m.Clone()
	m.Paint(grid.Wall, cell(3, 3))
	m.Paint(grid.Cover, cell(4, 3))
	v.SetScene(Scene{Map: m, Zones: []grid.Cell{cell(3, 2)}})
	if !bytes.Equal(empty.Pix, drawn(v).Pix) {
		t.Error("the picture changed with what the fog hides")
	}
}

func TestTheBackdropIsAlignedToTheGrid(t *testing.T) {
	// One red square of 200 pixels, where B2 should be if the grid starts at (30, 50).
	art := image.NewRGBA(image.Rect(0, 0, 900, 900))
	draw.Draw(art, image.Rect(230, 250, 430, 450), image.NewUniform(red), image.Point{}, draw.Src)
	v := shown(t, New(func(_ record.PictureID, reduce func(image.Image) func()) { reduce(art)() }))
	m := v.scene.Map.Clone()
	m.Backdrop = grid.Backdrop{Picture: "art", Square: 200, Left: 30, Top: 50}
	v.SetScene(Scene{Map: m})
	got, b2 := drawn(v), v.cam.pixels(grid.Footprint{At: cell(1, 1)})
	for p, want := range map[image.Point]bool{
		b2.Min.Add(image.Pt(3, 3)): true, b2.Max.Sub(image.Pt(3, 3)): true, b2.Min.Sub(image.Pt(3, 3)): false,
		b2.Max.Add(image.Pt(3, 3)): false,
	} {
		if (got.RGBAAt(p.X, p.Y) == red) != want {
			t.Errorf("%v is %v", p, got.At(p.X, p.Y))
		}
	}
}
