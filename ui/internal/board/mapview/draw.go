package mapview

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"guildhall/assets/fonts"
	"guildhall/core/guild/mapart"
)

// palette is the colours around the map in one theme.
type palette struct {
	background, label color.NRGBA
}

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 255}
}

func faded(c color.NRGBA, alpha uint8) color.NRGBA { c.A = alpha; return c }

var (
	lightPalette = palette{background: rgb(0xEDE5D0), label: rgb(0x5A503C)}
	darkPalette  = palette{background: mapart.Darkness, label: rgb(0xB5AE9A)}

	partyInk    = rgb(0x1F5C8A)
	foeInk      = rgb(0x9C2F26)
	neutralInk  = rgb(0x6E5A1E)
	downInk     = rgb(0x6B675F)
	brass       = rgb(0xD9A521)
	selectedInk = rgb(0x1FA9D6)
	zoneEdge    = rgb(0xB8651B)
	alarm       = rgb(0xE0482F)
	allowed     = rgb(0x2F9461)
	paper       = rgb(0xFFFBF0)
	charcoal    = rgb(0x1C1A16)
)

func fill(dst *image.RGBA, r image.Rectangle, c color.NRGBA) {
	draw.Draw(dst, r, image.NewUniform(c), image.Point{}, draw.Over)
}

// roundedRect is a rectangle with rounded corners, as a smooth-edged mask. A radius of half its side makes a disc.
type roundedRect struct{ x, y, w, h, radius float64 }

func (l roundedRect) inset(by float64) roundedRect {
	return roundedRect{l.x + by, l.y + by, l.w - 2*by, l.h - 2*by, max(l.radius-by, 0)}
}

// mask covers the shape, or only a rim of it if rim is above 0.
func (l roundedRect) mask(rim float64) *image.Alpha {
	m := image.NewAlpha(image.Rect(int(l.x)-1, int(l.y)-1, int(l.x+l.w)+2, int(l.y+l.h)+2))
	for y := m.Rect.Min.Y; y < m.Rect.Max.Y; y++ {
		for x := m.Rect.Min.X; x < m.Rect.Max.X; x++ {
			dx := math.Abs(float64(x)+0.5-l.x-l.w/2) - l.w/2 + l.radius
			dy := math.Abs(float64(y)+0.5-l.y-l.h/2) - l.h/2 + l.radius
			outside := max(dx, dy) - l.radius
			if dx > 0 && dy > 0 {
				outside = math.Sqrt(dx*dx+dy*dy) - l.radius
			}
			if rim > 0 {
				outside = max(outside, -outside-rim)
			}
			m.Pix[m.PixOffset(x, y)] = uint8(255 * min(max(0.5-outside, 0), 1))
		}
	}
	return m
}

func (l roundedRect) fill(dst *image.RGBA, c color.NRGBA) { l.outline(dst, 0, c) }

func (l roundedRect) outline(dst *image.RGBA, width float64, c color.NRGBA) {
	m := l.mask(width)
	draw.DrawMask(dst, m.Rect, image.NewUniform(c), image.Point{}, m, m.Rect.Min, draw.Over)
}

var boldFont = sync.OnceValue(func() *opentype.Font {
	f, err := opentype.Parse(fonts.Bold)
	if err != nil {
		panic(err)
	}
	return f
})

// fontFaces keeps a face for each size in pixels.
type fontFaces map[int]font.Face

func (l fontFaces) face(size float64) font.Face {
	px := max(int(size+0.5), 1)
	if l[px] == nil {
		// NewFace only copies its options, and has no way to fail.
		l[px], _ = opentype.NewFace(boldFont(), &opentype.FaceOptions{Size: float64(px), DPI: 72})
	}
	return l[px]
}

func (l fontFaces) width(text string, size float64) float64 {
	return float64(font.MeasureString(l.face(size), text).Ceil())
}

// centred writes text around a point, dropping its last letters until it is no wider than room.
func (l fontFaces) centred(dst *image.RGBA, text string, x, y, size, room float64, c color.NRGBA) {
	d := font.Drawer{Dst: dst, Src: image.NewUniform(c), Face: l.face(size)}
	letters := []rune(text)
	letters = letters[:min(len(letters), 40)]
	for len(letters) > 1 && l.width(string(letters), size) > room {
		letters = letters[:len(letters)-1]
	}
	text = string(letters)
	d.Dot = fixed.Point26_6{X: fixed.Int26_6(x*64) - d.MeasureString(text)/2, Y: fixed.I(int(y + size*0.36 + 0.5))}
	d.DrawString(text)
}
