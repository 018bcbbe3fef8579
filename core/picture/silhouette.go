package picture

import (
	"image"
	"image/color"

	"github.com/fyne-io/oksvg"
	"github.com/srwiley/rasterx"

	"guildhall/assets/gameicons"
)

// Trace gives an icon's outline, which is SVG path data, to a pen. The coordinates run from 0 to side.
func Trace(outline string, side float64, pen rasterx.Adder) {
	var cursor oksvg.PathCursor
	// The outlines are built in, and a test reads them all.
	_ = cursor.CompilePath(outline)
	scale := side / gameicons.Side
	cursor.AddTo(&rasterx.MatrixAdder{Adder: pen, M: rasterx.Identity.Scale(scale, scale)})
}

// Silhouette fills an icon's outline with one colour, so many pixels square, on nothing.
func Silhouette(outline string, side int, ink color.Color) *image.RGBA {
	filled := image.NewRGBA(image.Rect(0, 0, side, side))
	pen := rasterx.NewFiller(side, side, rasterx.NewScannerGV(side, side, filled, filled.Rect))
	Trace(outline, float64(side), pen)
	pen.SetColor(ink)
	pen.Draw()
	return filled
}
