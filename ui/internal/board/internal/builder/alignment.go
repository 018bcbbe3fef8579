package builder

import (
	"bytes"
	"fmt"
	"image"
	"math"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"guildhall/core/guild/combat/grid"
	"guildhall/core/record"
	"guildhall/ui/internal/kit"
)

// usualSquare is the pixels to a square of most maps that are sold for virtual tables.
const usualSquare = 70

// alignment lays the grid over a picture. It sits above the map, so that each change is seen as it is made.
type alignment struct {
	f                 *field
	strip             fyne.CanvasObject
	across, left, top *kit.Stepper
	square            *kit.Entry
	problem           *kit.Text

	measured record.PictureID
	size     image.Point // of the measured
}

func newAlignment(f *field) *alignment {
	a := &alignment{f: f, problem: kit.Problem()}
	const farthest = 9999
	a.across = kit.NewStepper(1, 1, grid.MaxSide, func(n int) {
		a.adjust(func(b *grid.Backdrop, size image.Point) { b.Square = (float64(size.X) - b.Left) / float64(n) })
	})
	a.across.Deferred = true
	a.left = kit.NewStepper(0, -farthest, farthest, func(n int) { a.adjust(func(b *grid.Backdrop, _ image.Point) { b.Left = float64(n) }) })
	a.top = kit.NewStepper(0, -farthest, farthest, func(n int) { a.adjust(func(b *grid.Backdrop, _ image.Point) { b.Top = float64(n) }) })
	a.square = kit.NewEntry("70", nil)
	a.square.OnLeft, a.square.OnSubmitted = a.typedSquare, func(string) { a.typedSquare() }
	a.strip = kit.Callout(kit.Brass, kit.Row(
		kit.Field("Squares across", a.across), kit.Field("Pixels a square", a.square), kit.Field("Grid from left", a.left), kit.Field("Grid from top", a.top),
		kit.Stretch(kit.Caption("Count the picture's squares across, then nudge the grid until its lines match."), a.problem),
		kit.NewButton("Done", nil, func() { f.b.host.Window.Canvas().Unfocus(); a.strip.Hide() })))
	a.strip.Hide()
	return a
}

func (a *alignment) refresh(m *grid.Map) {
	if m == nil || m.Backdrop.Picture == "" {
		kit.ShowIf(a.strip, false)
	}
	if !a.strip.Visible() {
		return
	}
	a.across.Set(a.covering(m.Backdrop).X)
	a.left.Set(int(m.Backdrop.Left))
	a.top.Set(int(m.Backdrop.Top))
	a.square.Set(pixels(m.Backdrop.Square))
}

func (a *alignment) show() {
	a.strip.Show()
	a.refresh(a.f.b.Doc().Map)
}

// pictureSize reads only a picture's header. It is zero for one that cannot be read.
func (a *alignment) pictureSize(id record.PictureID) image.Point {
	if id != a.measured {
		var header image.Config
		file, err := a.f.b.host.Pictures.Picture(id)
		if err == nil {
			header, _, err = image.DecodeConfig(bytes.NewReader(file))
		}
		a.f.b.host.Fail(err)
		a.measured, a.size = id, image.Pt(header.Width, header.Height)
	}
	return a.size
}

func pixels(square float64) string {
	return strconv.FormatFloat(math.Round(square*100)/100, 'f', -1, 64)
}

func (a *alignment) typedSquare() {
	const least, most = 2, 9999
	square, err := strconv.ParseFloat(strings.ReplaceAll(strings.TrimSpace(a.square.Text), ",", "."), 64)
	if inRange := square >= least && square <= most; err != nil || !inRange {
		a.problem.Set(fmt.Sprintf("A square is %d to %d pixels, like 70 or 52.5.", least, most))
		return
	}
	a.problem.Set("")
	a.adjust(func(b *grid.Backdrop, _ image.Point) {
		if pixels(square) != pixels(b.Square) {
			b.Square = square
		}
	})
}

func (a *alignment) choosePicture() {
	a.f.b.host.PickPicture("Choose a picture for the map", func(id record.PictureID) {
		size := a.pictureSize(id)
		a.lay("", grid.Backdrop{Picture: id, Square: max(min(usualSquare, float64(size.X)/10), float64(max(size.X, size.Y))/grid.MaxSide, 1)})
		a.show()
	})
}

func (a *alignment) adjust(change func(b *grid.Backdrop, picture image.Point)) {
	e := a.f.b.Doc()
	if e == nil || e.Map == nil || e.Map.Backdrop.Picture == "" || a.pictureSize(e.Map.Backdrop.Picture).X == 0 {
		return
	}
	b := e.Map.Backdrop
	if change(&b, a.pictureSize(b.Picture)); b.Square > 0 && b != e.Map.Backdrop {
		a.lay("alignment", b)
	}
}

// covering is the size of a map that just covers its picture.
func (a *alignment) covering(b grid.Backdrop) image.Point {
	size := a.pictureSize(b.Picture)
	squares := func(pixels float64) int { return min(max(int(math.Round(pixels/b.Square)), 1), grid.MaxSide) }
	return image.Pt(squares(float64(size.X)-b.Left), squares(float64(size.Y)-b.Top))
}

func (a *alignment) lay(field string, b grid.Backdrop) {
	size := a.covering(b)
	m, err := a.f.b.Doc().Map.Resized(size.X, size.Y)
	if !a.f.b.host.Fail(err) {
		m.Backdrop = b
		a.f.setMap(field, m)
	}
}
