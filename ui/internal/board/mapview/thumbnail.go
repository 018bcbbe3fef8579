package mapview

import (
	"context"
	"image"
	"image/draw"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"guildhall/core/guild/grid"
	"guildhall/core/guild/mapart"
	"guildhall/core/picture"
	"guildhall/ui/internal/kit"
)

// Thumbnail shows a whole map as the GM sees it, at about so many pixels on its longer side. It is drawn in the
// background, where backdrop is asked for the file of the map's picture.
func Thumbnail(h *kit.Host, m *grid.Map, pixels int, backdrop func() []byte) fyne.CanvasObject {
	shown := &canvas.Image{FillMode: canvas.ImageFillContain}
	kit.Start(h, new(kit.Latest), func(context.Context) (image.Image, error) {
		const largestSquare = 64
		width, height := m.Size()
		square := min(max(pixels/max(width, height), 2), largestSquare)
		if m.Backdrop.Picture != "" && m.Backdrop.Square >= 1 {
			decoding.Lock()
			defer decoding.Unlock()
			// The map itself reports a picture that cannot be read.
			if whole, err := picture.Decode(backdrop()); err == nil {
				return overPicture(m, whole, min(square, 2*int(m.Backdrop.Square))), nil
			}
		}
		return mapart.Image(m, square, mapart.Style{GM: true}), nil
	}, func(small image.Image, _ error) {
		shown.Image = small
		shown.Refresh()
	})
	return shown
}

func overPicture(m *grid.Map, whole image.Image, square int) image.Image {
	b, squares := m.Backdrop, image.Rectangle{Max: image.Pt(m.Size())}
	if !b.Upright {
		whole = picture.AsStored(whole)
	}
	scaled := func(x, y float64) image.Point {
		return image.Pt(int(math.Round(x*float64(square)/b.Square)), int(math.Round(y*float64(square)/b.Square)))
	}
	size := scaled(float64(whole.Bounds().Dx()), float64(whole.Bounds().Dy()))
	small := image.NewRGBA(image.Rectangle{Max: squares.Max.Mul(square)})
	draw.Draw(small, small.Rect, picture.Scale(whole, image.Pt(max(size.X, 1), max(size.Y, 1))),
		scaled(b.Left, b.Top), draw.Src)
	style := mapart.Style{GM: true, OverPicture: true, Tracing: true, Plain: true}
	mapart.Describe(m, squares, style).Paint(small, float64(square))
	return small
}
