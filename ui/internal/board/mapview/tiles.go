package mapview

import (
	"image"
	"maps"
	"math"
	"runtime"
	"sync"
	"time"

	"fyne.io/fyne/v2"
	"golang.org/x/image/draw"

	"guildhall/core/guild/grid"
	"guildhall/core/guild/mapart"
)

const (
	tileSide = 256
	// spareTiles is how many are kept out of view, for panning back.
	spareTiles = 24
)

// tileCache holds the drawn map in square pieces, so that panning draws only what comes into view and an edit only
// what is near it. Its pixels count from the map's top left corner.
type tileCache struct {
	m      *grid.Map
	square float64
	style  mapart.Style
	tiles  map[image.Point]*image.RGBA
	// While the size keeps changing, the tiles are stretched. redraw is called once it has settled.
	settling *fyne.Animation
	wanted   float64
	redraw   func()
}

// settleTime is longer than the pause between two clicks of a mouse wheel.
const settleTime = 160 * time.Millisecond

// zooming reports whether the size of a square has changed a moment ago.
func (t *tileCache) zooming(square float64) bool {
	if square != t.wanted {
		if t.wanted = square; t.settling != nil {
			t.settling.Stop()
		}
		t.settling = fyne.NewAnimation(settleTime, func(done float32) {
			if done == 1 {
				t.settling = nil
				t.redraw()
			}
		})
		t.settling.Start()
	}
	return t.settling != nil
}

// paint draws a map on the part of dst that its sheet covers.
func (t *tileCache) paint(dst *image.RGBA, sheet image.Rectangle, m *grid.Map, square float64, style mapart.Style) {
	op := draw.Src
	if style.OverPicture {
		op = draw.Over
	}
	if m != t.m || style.OverPicture != t.style.OverPicture || square == t.square || !t.zooming(square) {
		t.use(m, square, style)
		t.lay(dst, sheet, op)
		return
	}
	stretched := func(p image.Point) image.Point {
		return sheet.Min.Add(image.Pt(int(float64(p.X)*square/t.square), int(float64(p.Y)*square/t.square)))
	}
	for _, tile := range t.tiles {
		to := image.Rectangle{stretched(tile.Rect.Min), stretched(tile.Rect.Max)}
		draw.NearestNeighbor.Scale(dst, to, tile, tile.Rect, op, nil)
	}
}

// use drops the tiles that another map, size or style makes stale.
func (t *tileCache) use(m *grid.Map, square float64, style mapart.Style) {
	if t.tiles == nil || square != t.square || style != t.style {
		t.tiles = map[image.Point]*image.RGBA{}
	} else if m != t.m {
		changed := mapart.Changed(t.m, m)
		maps.DeleteFunc(t.tiles, func(_ image.Point, tile *image.RGBA) bool {
			return t.squaresUnder(tile.Rect).Overlaps(changed)
		})
	}
	t.m, t.square, t.wanted, t.style = m, square, square, style
}

func (t *tileCache) squaresUnder(pixels image.Rectangle) image.Rectangle {
	down := func(n int) int { return int(float64(n) / t.square) }
	up := func(n int) int { return int(math.Ceil(float64(n) / t.square)) }
	return image.Rect(down(pixels.Min.X), down(pixels.Min.Y), up(pixels.Max.X), up(pixels.Max.Y))
}

// lay puts down the tiles that are in view, drawing those that are missing.
func (t *tileCache) lay(dst *image.RGBA, sheet image.Rectangle, op draw.Op) {
	view := sheet.Intersect(dst.Rect).Sub(sheet.Min)
	var shown, missing []*image.RGBA
	for y := view.Min.Y / tileSide * tileSide; y < view.Max.Y; y += tileSide {
		for x := view.Min.X / tileSide * tileSide; x < view.Max.X; x += tileSide {
			at := image.Pt(x, y)
			if t.tiles[at] == nil {
				right, bottom := min(x+tileSide, sheet.Dx()+2), min(y+tileSide, sheet.Dy()+2)
				t.tiles[at] = image.NewRGBA(image.Rect(x, y, right, bottom))
				missing = append(missing, t.tiles[at])
			}
			shown = append(shown, t.tiles[at])
		}
	}
	t.draw(missing)
	for _, tile := range shown {
		part := tile.Rect.Intersect(view)
		draw.Draw(dst, part.Add(sheet.Min), tile, part.Min, op)
	}
	if len(t.tiles) > len(shown)+spareTiles {
		maps.DeleteFunc(t.tiles, func(_ image.Point, tile *image.RGBA) bool { return !tile.Rect.Overlaps(view) })
	}
}

// draw shares tiles out among the processors.
func (t *tileCache) draw(tiles []*image.RGBA) {
	var all sync.WaitGroup
	workers := min(runtime.GOMAXPROCS(0), len(tiles))
	for first := range workers {
		all.Go(func() {
			for i := first; i < len(tiles); i += workers {
				mapart.Describe(t.m, t.squaresUnder(tiles[i].Rect), t.style).Paint(tiles[i], t.square)
			}
		})
	}
	all.Wait()
}
