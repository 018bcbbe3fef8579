package mapview

import (
	"bytes"
	"image"
	"testing"

	"guildhall/core/guild/grid"
)

func TestAnEditedAndZoomedMapLooksLikeOneDrawnAfresh(t *testing.T) {
	v := shown(t, New(nil))
	drawn(v)
	v.Zoom(1.5)
	drawn(v)
	m := v.scene.Map.Clone()
	m.Paint(grid.Wall, cell(4, 3), cell(5, 3))
	m.Paint(grid.DeepWater, cell(4, 5))
	v.SetScene(Scene{Map: m})

	fresh := shown(t, New(nil))
	fresh.SetScene(Scene{Map: m})
	fresh.Zoom(1.5)
	if !bytes.Equal(drawn(v).Pix, drawn(fresh).Pix) {
		t.Error("a stale tile was kept")
	}
}

func TestPlayersSeeWhatIsInSightBrightlyTheExploredDimlyAndTheRestNotAtAll(t *testing.T) {
	v := shown(t, NewForPlayers(nil))
	m := v.scene.Map.ForPlayers(v.scene.Map.Where(func(c grid.Cell) bool { return c.X < 7 }))
	v.SetScene(Scene{Map: m})
	drawn(v)
	v.SetScene(Scene{Map: m, Dim: m.Where(func(c grid.Cell) bool { return c.X >= 3 && c.X < 7 })})
	got := drawn(v)
	light := func(x int) uint8 {
		at := v.Middle(cell(x, 4))
		return got.RGBAAt(int(at.X), int(at.Y)).G
	}
	if seen, explored, unknown := light(1), light(5), light(9); seen < 200 || explored > 150 || explored < 80 ||
		unknown > 30 {
		t.Errorf("their brightness is %d, %d and %d", seen, explored, unknown)
	}
}

func TestTheDownedLoseTheirColourAndTheDeadRecede(t *testing.T) {
	p := newPainter(nil, nil)
	strength := func(token *image.RGBA) (sum int) {
		for i := 3; i < len(token.Pix); i += 4 {
			sum += int(token.Pix[i])
		}
		return sum
	}
	standing, down := p.sprite(Look{Health: 1}, 64), p.sprite(Look{Down: true}, 64)
	if up, lying := standing.RGBAAt(32, 16), down.RGBAAt(32, 16); up.R == up.B || lying.R != lying.B {
		t.Errorf("a Hero is %v when standing and %v when down", up, lying)
	}
	if dead := p.sprite(Look{Down: true, Dead: true}, 64); strength(dead) > strength(down)/3 {
		t.Errorf("the dead cover %d, and the downed %d", strength(dead), strength(down))
	}
}
