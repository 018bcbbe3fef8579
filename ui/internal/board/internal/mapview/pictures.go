package mapview

import (
	"image"

	"golang.org/x/image/draw"

	"guildhall/core/record"
)

// Loader fetches a picture, or gives nil if it cannot.
type Loader func(record.PictureID) image.Image

// gallery keeps each picture with its halvings, since a quick scaler is only good down to half size.
type gallery struct {
	load   Loader
	halves map[record.PictureID][]image.Image
}

// reduced is the smallest copy that is good for drawing at a scale, and how many times smaller it is.
func (g *gallery) reduced(id record.PictureID, scale float64) (image.Image, float64) {
	if g.original(id) == nil {
		return nil, 1
	}
	level, shrunk := 0, 1.0
	for ; scale*shrunk <= 0.5; level, shrunk = level+1, shrunk*2 {
		if level+1 == len(g.halves[id]) {
			from := g.halves[id][level]
			half := image.NewRGBA(image.Rectangle{Max: from.Bounds().Size().Add(image.Pt(1, 1)).Div(2)})
			draw.ApproxBiLinear.Scale(half, half.Rect, from, from.Bounds(), draw.Src, nil)
			g.halves[id] = append(g.halves[id], half)
		}
	}
	return g.halves[id][level], shrunk
}

func (g *gallery) original(id record.PictureID) image.Image {
	if id == "" {
		return nil
	}
	if g.halves[id] == nil {
		g.halves[id] = []image.Image{quick(g.load(id))}
	}
	return g.halves[id][0]
}

// quick converts the kinds of picture that the scaler has no fast way with.
func quick(picture image.Image) image.Image {
	switch picture.(type) {
	case nil, *image.RGBA, *image.NRGBA, *image.YCbCr:
		return picture
	}
	plain := image.NewRGBA(picture.Bounds())
	draw.Draw(plain, plain.Rect, picture, plain.Rect.Min, draw.Src)
	return plain
}

// portrait is the middle square of a picture at a size, or nil.
func (g *gallery) portrait(id record.PictureID, side int) *image.RGBA {
	whole := g.original(id)
	if whole == nil {
		return nil
	}
	src, _ := g.reduced(id, float64(side)/float64(min(whole.Bounds().Dx(), whole.Bounds().Dy())))
	b := src.Bounds()
	short := min(b.Dx(), b.Dy())
	crop := image.Rect(0, 0, short, short).Add(b.Min).Add(image.Pt((b.Dx()-short)/2, (b.Dy()-short)/4))
	out := image.NewRGBA(image.Rect(0, 0, side, side))
	draw.ApproxBiLinear.Scale(out, out.Rect, src, crop, draw.Src, nil)
	return out
}

// PictureSize is a picture's size in pixels, or zero if it cannot be read.
func (v *View) PictureSize(id record.PictureID) image.Point {
	if picture := v.painter.pictures.original(id); picture != nil {
		return picture.Bounds().Size()
	}
	return image.Point{}
}
