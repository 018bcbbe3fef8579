package mapart_test

import (
	"image"
	"image/color"
	"math/rand/v2"
	"reflect"
	"testing"

	"guildhall/core/guild/generate/battlemap"
	"guildhall/core/guild/grid"
	"guildhall/core/guild/mapart"
)

const square = mapart.FineDetail + 2

// differs finds a pixel of a part that is clearly not as in the whole. Rounding makes slight differences.
func differs(whole, part *image.RGBA, ignore image.Rectangle) (image.Point, bool) {
	for y := part.Rect.Min.Y; y < part.Rect.Max.Y; y++ {
		for x := part.Rect.Min.X; x < part.Rect.Max.X; x++ {
			d := int(whole.RGBAAt(x, y).G) - int(part.RGBAAt(x, y).G)
			if at := image.Pt(x, y).Div(square); max(d, -d) > 24 && !at.In(ignore) {
				return at, true
			}
		}
	}
	return image.Point{}, false
}

func TestAPartOfAMapLooksAsItDoesInTheWhole(t *testing.T) {
	for i, kind := range battlemap.Kinds() {
		m := battlemap.Generate(battlemap.Request{Kind: kind, Setting: battlemap.Setting(i % 7), Size: battlemap.Small})
		style := mapart.Style{GM: true}
		whole := mapart.Image(m, square, style)
		for _, w := range []image.Rectangle{image.Rect(0, 0, 7, 6), image.Rect(7, 5, 12, 9),
			image.Rect(11, 8, 18, 14)} {
			part := image.NewRGBA(image.Rectangle{w.Min.Mul(square), w.Max.Mul(square)})
			mapart.Describe(m, w, style).Paint(part, square)
			if at, found := differs(whole, part, image.Rectangle{}); found {
				t.Errorf("the part %v of the %s differs at %v", w, kind, at)
			}
		}
	}
}

func TestAnEditChangesTheLookOnlyWhereChangedSays(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, kind := range []battlemap.Kind{battlemap.Street, battlemap.Bridge, battlemap.Canyon, battlemap.Temple} {
		m := battlemap.Generate(battlemap.Request{Kind: kind})
		before := mapart.Image(m, square, mapart.Style{GM: true})
		for _, edit := range []func(*grid.Map, grid.Cell){
			func(m *grid.Map, c grid.Cell) { m.Paint(grid.Terrain(random.IntN(int(grid.Stairs)+1)), c) },
			func(m *grid.Map, c grid.Cell) { m.SetBarrier(grid.LockedDoor, grid.Edge{At: c}) },
			func(m *grid.Map, c grid.Cell) { m.AddProps(grid.NewProp(grid.Tree, c, grid.FacesUp)) },
			func(m *grid.Map, c grid.Cell) { m.AddHazard(grid.Hazard{Kind: grid.Lava, Cells: []grid.Cell{c}}) },
		} {
			edited := m.Clone()
			edit(edited, m.Cells()[random.IntN(len(m.Cells()))])
			area := mapart.Changed(m, edited)
			if at, found := differs(before, mapart.Image(edited, square, mapart.Style{GM: true}), area); found {
				t.Errorf("the %s changed at %v, outside %v", kind, at, area)
			}
		}
	}
}

func TestAWallOnOpenGroundRedrawsOnlyAFewSquares(t *testing.T) {
	edited := grid.Blank()
	edited.Paint(grid.Wall, grid.Cell{X: 9, Y: 7})
	if area := mapart.Changed(grid.Blank(), edited); !image.Pt(9, 7).In(area) || area.Dx() > 10 {
		t.Errorf("it redraws %v", area)
	}
}

func TestOnlyTheGMsDrawingHoldsSecrets(t *testing.T) {
	wall, door, fogged := grid.Edge{At: grid.Cell{X: 3, Y: 3}}, grid.Edge{At: grid.Cell{X: 5, Y: 3}},
		grid.Cell{X: 9, Y: 9}
	plain := grid.Blank()
	plain.SetBarrier(grid.ThinWall, wall)
	plain.SetBarrier(grid.ShutDoor, door)
	plain.SetFog(true, fogged)
	for name, add := range map[string]func(*grid.Map){
		"a secret door":    func(m *grid.Map) { m.SetBarrier(grid.SecretDoor, wall) },
		"a lock":           func(m *grid.Map) { m.SetBarrier(grid.LockedDoor, door) },
		"a note":           func(m *grid.Map) { m.Notes = []grid.Text{{Text: "Gold"}} },
		"a hidden hazard":  func(m *grid.Map) { m.AddHazard(grid.Hazard{Hidden: true, Cells: []grid.Cell{{}}}) },
		"a wall under fog": func(m *grid.Map) { m.Paint(grid.Wall, fogged) },
		"a prop under fog": func(m *grid.Map) { m.AddProps(grid.NewProp(grid.Chest, fogged, grid.FacesDown)) },
	} {
		secret := plain.Clone()
		add(secret)
		for _, gm := range []bool{false, true} {
			whole, style := image.Rect(0, 0, 20, 14), mapart.Style{GM: gm}
			if reflect.DeepEqual(mapart.Describe(plain, whole, style), mapart.Describe(secret, whole, style)) == gm {
				t.Errorf("with GM %v, %s is shown wrongly", gm, name)
			}
		}
	}
}

func TestWallsTracedOverAPictureShowOnlyAsTheGMsTracing(t *testing.T) {
	traced, whole := grid.Blank(), image.Rect(0, 0, 20, 14)
	traced.Paint(grid.Wall, grid.Cell{X: 2, Y: 2})
	traced.SetBarrier(grid.ThinWall, grid.Edge{At: grid.Cell{X: 6, Y: 6}})
	for _, tracing := range []bool{false, true} {
		style := mapart.Style{GM: true, OverPicture: true, Tracing: tracing}
		if reflect.DeepEqual(mapart.Describe(traced, whole, style),
			mapart.Describe(grid.Blank(), whole, style)) == tracing {
			t.Errorf("with Tracing %v, the walls are shown wrongly", tracing)
		}
	}
}

func TestSavingInkLeavesTheSheetGreyAndMostlyWhite(t *testing.T) {
	for i, kind := range battlemap.Kinds() {
		m := battlemap.Generate(battlemap.Request{Kind: kind, Setting: battlemap.Setting(i % 7), Size: battlemap.Small})
		sheet, ink := mapart.Image(m, square, mapart.Style{GM: true, SaveInk: true}), 0
		for i := 0; i < len(sheet.Pix); i += 4 {
			c := color.RGBA{R: sheet.Pix[i], G: sheet.Pix[i+1], B: sheet.Pix[i+2]}
			if c.R != c.G || c.G != c.B {
				t.Fatalf("the %s has the colour %v", kind, c)
			}
			ink += 255 - int(c.G)
		}
		if share := float64(ink) / 255 / float64(len(sheet.Pix)/4); share > 0.25 {
			t.Errorf("ink covers %.2f of the %s", share, kind)
		}
	}
}

func BenchmarkAScreenfulOfMap(b *testing.B) {
	m := battlemap.Generate(battlemap.Request{Kind: battlemap.Ruin})
	for b.Loop() {
		mapart.Image(m, 42, mapart.Style{GM: true})
	}
}

func TestEveryPropAndHazardHasAPictureOfItsOwnAtAnySize(t *testing.T) {
	seen := map[string]string{}
	look := func(name string, add func(*grid.Map)) {
		m, _ := grid.New(4, 4)
		add(m)
		picture := string(mapart.Image(m, square, mapart.Style{}).Pix)
		if like, found := seen[picture]; found {
			t.Errorf("%s looks like %s", name, like)
		}
		seen[picture] = name
	}
	look("bare ground", func(*grid.Map) {})
	for _, info := range grid.PropKinds {
		for _, size := range []image.Point{{1, 1}, {1, 4}, {4, 3}} {
			look(info.Label,
				func(m *grid.Map) { m.AddProps(grid.Prop{Kind: info.Kind, Width: size.X, Height: size.Y}) })
		}
	}
	for _, kind := range grid.HazardKinds() {
		look(kind.String(), func(m *grid.Map) { m.AddHazard(grid.Hazard{Kind: kind, Cells: []grid.Cell{{}}}) })
	}
}
