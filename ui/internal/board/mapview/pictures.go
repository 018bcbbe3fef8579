package mapview

import (
	"context"
	"image"
	"maps"
	"math"
	"slices"
	"sync"

	"guildhall/core/guild/grid"
	"guildhall/core/picture"
	"guildhall/core/record"
	"guildhall/ui/internal/kit"
)

// Loader decodes a picture and gives it to reduce, both in the background, and then runs what reduce returns on the
// main goroutine. A picture that cannot be read is given as nil.
type Loader func(id record.PictureID, reduce func(image.Image) (show func()))

// faceSide is the fewest pixels across that are kept of a portrait.
const faceSide = 256

// pictureCache holds the pictures of one scene, each no finer than it is drawn.
type pictureCache struct {
	load     Loader
	arrived  func()
	backdrop *scaledPicture
	faces    map[record.PictureID]*scaledPicture
}

// scaledPicture holds copies of a picture, each half the size of the one before, since the quick scaler is only
// good down to half size.
type scaledPicture struct {
	id   record.PictureID
	size image.Point // of the original
	// copies is empty until they arrive. The first is the original halved so many times.
	copies []image.Image
	halved int

	asStored, loading, unreadable bool
}

// halvings is how often a picture can be halved and still be as fine as it is drawn at a scale.
func halvings(scale float64) int { return max(int(math.Floor(-math.Log2(scale))), 0) }

// fetch fills a picture with the copies that are good for the scale that it will be drawn at, and below.
func (g *pictureCache) fetch(p *scaledPicture, scale func(size image.Point) float64) {
	p.loading = true
	g.load(p.id, func(whole image.Image) func() {
		if whole == nil {
			return func() { p.loading, p.unreadable = false, true; g.arrived() }
		}
		if p.asStored {
			whole = picture.AsStored(whole)
		}
		size := whole.Bounds().Size()
		next, halved := size, 0
		for ; halved < halvings(scale(size)) && max(next.X, next.Y) > 1; halved++ {
			next = picture.Half(next)
		}
		copies := []image.Image{whole}
		if halved > 0 || !scalesQuickly(whole) {
			copies[0] = picture.Scale(whole, next)
		}
		for max(next.X, next.Y) > 1 {
			next = picture.Half(next)
			copies = append(copies, picture.Scale(copies[len(copies)-1], next))
		}
		return func() {
			p.size, p.copies, p.halved, p.loading = size, copies, halved, false
			g.arrived()
		}
	})
}

// scalesQuickly reports whether the scaler has a fast way with this kind of picture.
func scalesQuickly(p image.Image) bool {
	switch p.(type) {
	case *image.RGBA, *image.NRGBA, *image.YCbCr, *image.Gray:
		return true
	}
	return false
}

// at is the copy that best suits a scale.
func (p *scaledPicture) at(scale float64) image.Image {
	return p.copies[min(max(halvings(scale)-p.halved, 0), len(p.copies)-1)]
}

// ground is the best copy so far of a map's picture, or nil, and the original's size. Zooming in loads a finer
// copy, and zooming well out lets it go.
func (g *pictureCache) ground(b grid.Backdrop, scale float64) (image.Image, image.Point) {
	p, wanted := g.backdrop, halvings(scale)
	if p == nil || p.id != b.Picture || p.asStored == b.Upright {
		p = &scaledPicture{id: b.Picture, asStored: !b.Upright, halved: math.MaxInt}
		g.backdrop = p
	}
	if wanted < p.halved && !p.loading && !p.unreadable {
		g.fetch(p, func(image.Point) float64 { return scale })
	}
	if len(p.copies) == 0 {
		return nil, image.Point{}
	}
	if spare := min(wanted-p.halved-1, len(p.copies)-1); spare > 0 {
		p.copies, p.halved = slices.Clone(p.copies[spare:]), p.halved+spare
	}
	return p.at(scale), p.size
}

// portrait is the middle square of a picture at a size, or nil until it has arrived.
func (g *pictureCache) portrait(id record.PictureID, side int) *image.RGBA {
	if id == "" {
		return nil
	}
	p := g.faces[id]
	if p == nil {
		p = &scaledPicture{id: id}
		g.faces[id] = p
		g.fetch(p, func(size image.Point) float64 { return faceSide / float64(min(size.X, size.Y)) })
	}
	if len(p.copies) == 0 {
		return nil
	}
	return picture.Face(p.at(float64(side)/float64(min(p.size.X, p.size.Y))), side)
}

// keep drops the pictures that a scene does not show.
func (g *pictureCache) keep(s Scene) {
	if g.backdrop != nil && (s.Map == nil || s.Map.Backdrop.Picture != g.backdrop.id) {
		g.backdrop = nil
	}
	maps.DeleteFunc(g.faces, func(id record.PictureID, _ *scaledPicture) bool {
		return !slices.ContainsFunc(s.Tokens, func(t Token) bool { return t.Picture == id })
	})
}

// decoding is held while a picture is in memory at its full size, which can be hundreds of megabytes.
var decoding sync.Mutex

// BackgroundLoader reads pictures for a map. One that cannot be read leaves plain ground or initials.
func BackgroundLoader(h *kit.Host) Loader {
	return func(id record.PictureID, reduce func(image.Image) func()) {
		kit.Start(h, &kit.Latest{}, func(context.Context) (func(), error) {
			decoding.Lock()
			defer decoding.Unlock()
			whole, err := h.Image(id)
			if err != nil {
				return reduce(nil), err
			}
			return reduce(whole), nil
		}, func(show func(), err error) {
			if h.Fail(err); show != nil {
				show()
			}
		})
	}
}
