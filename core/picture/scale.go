package picture

import (
	"image"

	"golang.org/x/image/draw"
)

// Scale makes a new copy of a picture at a size. It halves it as often as it can first, since the quick scaler is
// only good down to half size, and the careful ones work in many times the picture's own memory.
func Scale(p image.Image, size image.Point) *image.RGBA {
	by := Upright
	if t, ok := p.(turned); ok {
		p, by = t.Image, t.by
	}
	for want := by.size(size); p.Bounds().Dx() > 2*want.X && p.Bounds().Dy() > 2*want.Y; {
		p = Scale(p, Half(p.Bounds().Size()))
	}
	out, from := image.NewRGBA(image.Rectangle{Max: size}), p.Bounds()
	if by == Upright {
		draw.ApproxBiLinear.Scale(out, out.Rect, p, from, draw.Src, nil)
		return out
	}
	m, upright := by.matrix(from.Size()), by.size(from.Size())
	for i := range 3 {
		m[i] *= float64(size.X) / float64(upright.X)
		m[i+3] *= float64(size.Y) / float64(upright.Y)
	}
	draw.ApproxBiLinear.Transform(out, m, p, from, draw.Src, nil)
	return out
}

// Half is half a size, rounded up.
func Half(size image.Point) image.Point { return size.Add(image.Pt(1, 1)).Div(2) }

// Face is the square of a portrait that is likeliest to hold the face, at a size.
func Face(p image.Image, side int) *image.RGBA {
	size := p.Bounds().Size()
	short := min(size.X, size.Y, side)
	small := Scale(p, size.Mul(short).Div(min(size.X, size.Y)))
	// Faces are nearer the top of a tall picture than its middle.
	at := image.Pt((small.Rect.Dx()-short)/2, (small.Rect.Dy()-short)/5)
	return Scale(small.SubImage(image.Rect(0, 0, short, short).Add(at)), image.Pt(side, side))
}
