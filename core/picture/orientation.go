package picture

import (
	"bytes"
	"image"
	"image/color"

	"github.com/bep/imagemeta"
	"golang.org/x/image/math/f64"
)

// Orientation says how a camera stored a picture: its EXIF orientation, less one.
type Orientation uint8

// Upright pictures need no turning.
const Upright Orientation = 0

// axes say how far a step across and a step down the stored picture go across the upright one, and then down it.
var axes = [8][4]float64{
	{1, 0, 0, 1}, {-1, 0, 0, 1}, {-1, 0, 0, -1}, {1, 0, 0, -1},
	{0, 1, 1, 0}, {0, -1, 1, 0}, {0, -1, -1, 0}, {0, 1, -1, 0},
}

var exifFormats = map[string]imagemeta.ImageFormat{"jpeg": imagemeta.JPEG, "png": imagemeta.PNG, "webp": imagemeta.WebP}

func orientationOf(file []byte, format string) Orientation {
	found, kind := Upright, exifFormats[format]
	// Some programs leave a JPEG's heading on the EXIF of a WebP. What follows it is laid out as a TIFF is.
	if at := bytes.LastIndex(file, []byte("Exif\x00\x00")); kind == imagemeta.WebP && at >= 0 {
		file, kind = file[at+6:], imagemeta.TIFF
	}
	// A picture is no worse for notes that cannot be read.
	_, _ = imagemeta.Decode(imagemeta.Options{
		R: bytes.NewReader(file), ImageFormat: kind, Sources: imagemeta.EXIF,
		HandleTag: func(tag imagemeta.TagInfo) error {
			if n, ok := tag.Value.(uint16); ok && tag.Tag == "Orientation" && n >= 1 && n <= 8 {
				found = Orientation(n - 1)
				return imagemeta.ErrStopWalking
			}
			return nil
		}})
	return found
}

// size turns a stored size upright, or an upright one back.
func (o Orientation) size(s image.Point) image.Point {
	if axes[o][0] == 0 {
		return image.Pt(s.Y, s.X)
	}
	return s
}

// matrix takes a place in a stored picture of some size to its place in the upright one.
func (o Orientation) matrix(stored image.Point) f64.Aff3 {
	a, w, h := axes[o], float64(stored.X), float64(stored.Y)
	return f64.Aff3{a[0], a[1], max(-a[0]*w-a[1]*h, 0), a[2], a[3], max(-a[2]*w-a[3]*h, 0)}
}

// Turn takes a place in something stored this way, of some size, to its place when that is upright.
func (o Orientation) Turn(x, y float64, stored image.Point) (float64, float64) {
	m := o.matrix(stored)
	return m[0]*x + m[1]*y + m[2], m[3]*x + m[4]*y + m[5]
}

// turned shows stored pixels upright without copying them. Scale turns them once they are few.
type turned struct {
	image.Image
	by Orientation
}

func (t turned) Bounds() image.Rectangle {
	return image.Rectangle{Max: t.by.size(t.Image.Bounds().Size())}
}

func (t turned) At(x, y int) color.Color {
	m := t.by.matrix(t.Image.Bounds().Size())
	across, down := float64(x)+0.5-m[2], float64(y)+0.5-m[5]
	return t.Image.At(int(m[0]*across+m[3]*down), int(m[1]*across+m[4]*down))
}

// AsStored undoes the turning of a decoded picture, for a map whose walls were drawn on it as it lay.
func AsStored(p image.Image) image.Image {
	if t, ok := p.(turned); ok {
		return t.Image
	}
	return p
}
