package builder

import (
	"fmt"
	"image"
	"math"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"guildhall/core/guild/encounter"
	"guildhall/core/guild/grid"
	"guildhall/core/picture"
	"guildhall/core/record"
	"guildhall/ui/internal/kit"
)

// alignment lays the grid over a picture. It sits above the map, so that each change is seen as it is made.
type alignment struct {
	b                 *Builder
	strip, sideways   fyne.CanvasObject
	across, left, top *kit.Stepper
	square            *kit.Entry
	problem           *kit.Text

	measured record.PictureID
	header   picture.Header // of that picture
}

func newAlignment(b *Builder) *alignment {
	a := &alignment{b: b, problem: kit.Problem()}
	const farthest = 9999
	a.across = kit.NewStepper(1, 1, grid.MaxSide, func(n int) {
		a.adjust(func(b *grid.Backdrop, size image.Point) { b.Square = (float64(size.X) - b.Left) / float64(n) })
	})
	a.across.Deferred = true
	a.left = kit.NewStepper(0, -farthest, farthest, func(n int) {
		a.adjust(func(b *grid.Backdrop, _ image.Point) { b.Left = float64(n) })
	})
	a.top = kit.NewStepper(0, -farthest, farthest, func(n int) {
		a.adjust(func(b *grid.Backdrop, _ image.Point) { b.Top = float64(n) })
	})
	a.square = kit.NewEntry("70", nil)
	a.square.OnLeft, a.square.OnSubmitted = a.typedSquare, func(string) { a.typedSquare() }
	advice := kit.Caption("Count the picture's squares across, then nudge the grid until its lines match.")
	a.strip = kit.Callout(kit.Brass, kit.Row(
		kit.Field("Squares across", a.across), kit.Field("Pixels a square", a.square),
		kit.Field("Grid from left", a.left), kit.Field("Grid from top", a.top),
		kit.Stretch(advice, a.problem),
		kit.NewButton("Done", nil, func() { b.host.Window.Canvas().Unfocus(); a.strip.Hide() })))
	a.sideways = kit.Callout(kit.Brass, kit.Row(
		kit.Stretch(kit.Body("This photo is not upright. Walls, fog and tokens can turn with it.")),
		kit.NewButton("Turn it upright", nil, func() {
			b.Edit("", func(e *encounter.Encounter) { e.TurnUpright(a.measure(e.Map.Backdrop.Picture)) })
		})))
	a.strip.Hide()
	return a
}

func (a *alignment) refresh(m *grid.Map) {
	kit.ShowIf(a.sideways, !m.Backdrop.Upright && a.measure(m.Backdrop.Picture).Orientation != picture.Upright)
	if m.Backdrop.Picture == "" {
		kit.ShowIf(a.strip, false)
	}
	if !a.strip.Visible() {
		return
	}
	a.across.Set(encounter.Covering(m.Backdrop, a.size(m.Backdrop)).X)
	a.left.Set(int(m.Backdrop.Left))
	a.top.Set(int(m.Backdrop.Top))
	a.square.Set(pixels(m.Backdrop.Square))
}

func (a *alignment) show() {
	a.strip.Show()
	a.refresh(a.b.Doc().Map)
}

// measure is zero for no picture, or one that cannot be read, which the map itself reports.
func (a *alignment) measure(id record.PictureID) picture.Header {
	if id != a.measured {
		file, _ := a.b.host.Pictures.Picture(id)
		a.header, _ = picture.Measure(file)
		a.measured = id
	}
	return a.header
}

// size is that of a picture as it lies under the map.
func (a *alignment) size(b grid.Backdrop) image.Point {
	if b.Upright {
		return a.measure(b.Picture).Size()
	}
	return a.measure(b.Picture).Stored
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
	a.b.host.PickPicture("Choose a picture for the map", func(id record.PictureID) {
		a.b.Edit("", func(e *encounter.Encounter) {
			var replaced picture.Header
			if e.Map != nil {
				replaced = a.measure(e.Map.Backdrop.Picture)
			}
			e.LayPicture(id, a.measure(id), replaced)
		})
		a.show()
	})
}

func (a *alignment) adjust(change func(b *grid.Backdrop, size image.Point)) {
	e := a.b.Doc()
	if e == nil || e.Map == nil || a.size(e.Map.Backdrop).X == 0 {
		return
	}
	b := e.Map.Backdrop
	if change(&b, a.size(b)); b.Square > 0 && b != e.Map.Backdrop {
		a.b.Edit("alignment", func(e *encounter.Encounter) { e.Align(b, a.size(b)) })
	}
}
