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

func TestBrushesByPointerAndKeyboard(t *testing.T) {
	v := shown(t, New(nil))
	use := func(name string) {
		b := brushes[slices.IndexFunc(brushes, func(b *brush) bool { return b.name == name })]
		v.SetTool(v.brushTool(b, func(s grid.Stroke) { v.SetScene(Scene{Map: s.On(v.scene.Map)}) }))
	}
	use("Room")
	dragAlong(v, cell(4, 4), cell(1, 1))
	v.DragEnd()
	use("Door")
	test.TapAt(v, v.Middle(cell(2, 1)))
	use("Cover")
	dragAlong(v, cell(6, 0), cell(9, 0))
	v.DragEnd()
	use("Wall")
	dragAlong(v, cell(6, 6), cell(9, 6))
	v.Cancel()
	v.DragEnd()
	use("Fog")
	v.Steer(cell(0, 6), false, 0, 1)
	v.Confirm()
	v.Steer(cell(0, 6), false, 2, 0)
	v.Confirm()

	got, _ := v.scene.Map.MarshalJSON()
	if want := `{"width":10,"height":8,"terrain":"6.4o.#+2#6.#2.#6.#2.#6.4#","fog":"70.3~"}`; string(got) != want {
		t.Errorf("painted %s", got)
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
