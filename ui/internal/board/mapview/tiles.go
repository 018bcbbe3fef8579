package mapview

import (
	"image"
	"image/draw"
	"maps"
	"math"
	"runtime"
	"sync"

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
	t.m, t.square, t.style = m, square, style
}

func (t *tileCache) squaresUnder(pixels image.Rectangle) image.Rectangle {
	down := func(n int) int { return int(float64(n) / t.square) }
	up := func(n int) int { return int(math.Ceil(float64(n) / t.square)) }
	return image.Rect(down(pixels.Min.X), down(pixels.Min.Y), up(pixels.Max.X), up(pixels.Max.Y))
}

// paint covers the part of dst that the map's sheet lies on.
func (t *tileCache) paint(dst *image.RGBA, sheet image.Rectangle) {
	view := sheet.Intersect(dst.Rect).Sub(sheet.Min)
	var shown, missing []*image.RGBA
	for y := view.Min.Y / tileSide * tileSide; y < view.Max.Y; y += tileSide {
		for x := view.Min.X / tileSide * tileSide; x < view.Max.X; x += tileSide {
			at := image.Pt(x, y)
			if t.tiles[at] == nil {
				t.tiles[at] = image.NewRGBA(image.Rect(x, y, min(x+tileSide, sheet.Dx()+1), min(y+tileSide, sheet.Dy()+1)))
				missing = append(missing, t.tiles[at])
			}
			shown = append(shown, t.tiles[at])
		}
	}
	t.draw(missing)
	op := draw.Src
	if t.style.OverPicture {
		op = draw.Over
	}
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
