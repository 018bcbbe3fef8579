package kit

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
	"github.com/fyne-io/oksvg"
	"github.com/srwiley/rasterx"
)

// Icon is the outline of an SVG picture, filled with a tone. Fyne's own parses the picture at every refresh and resize.
type Icon struct {
	widget.BaseWidget
	picture fyne.Resource
	tone    Tone
}

// NewIcon makes an icon as tall as a line of text, or larger if it is given the room.
func NewIcon(picture fyne.Resource, tone Tone) *Icon {
	i := &Icon{picture: picture, tone: tone}
	i.ExtendBaseWidget(i)
	return i
}

// Set changes the picture and its colour.
func (i *Icon) Set(picture fyne.Resource, tone Tone) {
	i.picture, i.tone = picture, tone
	i.Refresh()
}

// CreateRenderer implements fyne.Widget.
func (i *Icon) CreateRenderer() fyne.WidgetRenderer {
	raster := canvas.NewRaster(func(side, _ int) image.Image { return stamped(i.picture, i.tone.Color(), side) })
	objects := []fyne.CanvasObject{raster}
	return NewDrawing(i, iconSize, func(size fyne.Size) []fyne.CanvasObject {
		side := min(size.Width, size.Height)
		raster.Resize(fyne.NewSquareSize(side))
		raster.Move(fyne.NewPos((size.Width-side)/2, (size.Height-side)/2))
		return objects
	})
}

func iconSize() fyne.Size { return fyne.NewSquareSize(theme.IconInlineSize()) }

type stamp struct {
	name string
	ink  color.NRGBA
	side int
}

// stamps holds the *image.RGBA of each stamp.
var stamps sync.Map

// stamped is a picture in one ink, so many pixels square.
func stamped(picture fyne.Resource, ink color.NRGBA, side int) image.Image {
	side = max(side, 1)
	key := stamp{picture.Name(), ink, side}
	if known, ok := stamps.Load(key); ok {
		return known.(*image.RGBA)
	}
	square := image.Rect(0, 0, side, side)
	outline, inked := image.NewRGBA(square), image.NewRGBA(square)
	if svg, err := oksvg.ReadReplacingCurrentColor(bytes.NewReader(picture.Content()), "#000000"); err != nil {
		fyne.LogError("cannot draw the icon "+picture.Name(), err)
	} else {
		svg.SetTarget(0, 0, float64(side), float64(side))
		svg.Draw(rasterx.NewDasher(side, side, rasterx.NewScannerGV(side, side, outline, square)), 1)
	}
	draw.DrawMask(inked, square, image.NewUniform(ink), image.Point{}, outline, image.Point{}, draw.Src)
	stamps.Store(key, inked)
	return inked
}
