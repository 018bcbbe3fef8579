package builder

import (
	"fmt"
	"image"

	"fyne.io/fyne/v2"

	"guildhall/core/guild/encounter"
	"guildhall/core/guild/grid"
	"guildhall/core/picture"
	"guildhall/core/record"
	"guildhall/ui/internal/kit"
)

// alignment lays the grid over a picture. It sits above the map, so that each change is seen as it is made.
type alignment struct {
	b               *Builder
	strip, sideways fyne.CanvasObject
	// displaces is what makes way for the strip, since the ruler takes the pointer from the tools.
	displaces []fyne.CanvasObject
	// ruler goes over the map.
	ruler           *ruler
	fits            *fyne.Container
	across, dragged *kit.Stepper

	measured record.PictureID
	header   picture.Header // of that picture
}

func newAlignment(b *Builder) *alignment {
	a := &alignment{b: b, fits: kit.Row()}
	a.ruler = newRuler(a.fitToDrag)
	a.across = kit.NewStepper(1, 1, grid.MaxSide, func(n int) {
		a.adjust("squares across", func(b *grid.Backdrop, size image.Point) {
			b.Square = (float64(size.X) - b.Left) / float64(n)
		})
	})
	a.across.Deferred = true
	a.dragged = kit.NewStepper(3, 1, grid.MaxSide, nil)
	a.strip = kit.Framed(kit.Brass, kit.Inset(kit.Gap, kit.Column(
		kit.Row(kit.Stretch(kit.Line("If the grid misses the picture's squares, pick another, "+
			"or drag across a few of them from corner to corner.")),
			kit.NewButton("Done", nil, func() { b.host.Window.Canvas().Unfocus(); a.hide() })),
		kit.Row(kit.Field("Likely grids", a.fits), kit.AtLeast(kit.Margin, 0, kit.Row()),
			kit.Field("Squares across", a.across), kit.AtLeast(kit.Margin, 0, kit.Row()),
			kit.Field("Squares that I drag over", a.dragged)))))
	a.sideways = kit.Callout(kit.Brass, kit.Row(
		kit.Stretch(kit.Body("This photo is not upright. Walls, fog and tokens can turn with it.")),
		kit.NewButton("Turn it upright", nil, func() {
			b.Edit("", func(e *encounter.Encounter) { e.TurnUpright(a.measure(e.Map.Backdrop.Picture)) })
		})))
	a.strip.Hide()
	a.ruler.Hide()
	return a
}

func (a *alignment) refresh(m *grid.Map) {
	kit.ShowIf(a.sideways, !m.Backdrop.Upright && a.measure(m.Backdrop.Picture).Orientation != picture.Upright)
	if m.Backdrop.Picture == "" {
		a.hide()
	}
	if a.strip.Visible() {
		a.across.Set(encounter.Covering(m.Backdrop, a.size(m.Backdrop)).X)
	}
}

func (a *alignment) show() { a.offer(a.b.Doc().Name) }

// offer shows the strip, with the grids that suit the picture and the name that it came by.
func (a *alignment) offer(name string) {
	m := a.b.Doc().Map
	var buttons []fyne.CanvasObject
	for _, fit := range encounter.GridFits(name, a.size(m.Backdrop)) {
		buttons = append(buttons, kit.NewButton(fit.String(), nil, func() {
			a.adjust("", func(b *grid.Backdrop, _ image.Point) { b.Square, b.Left, b.Top = fit.Square, 0, 0 })
		}))
	}
	kit.Replace(a.fits, buttons...)
	a.b.mapPage.tools.PutDown()
	a.setShown(true)
	a.refresh(m)
}

func (a *alignment) hide() {
	if a.strip.Visible() {
		a.setShown(false)
	}
}

func (a *alignment) setShown(shown bool) {
	kit.ShowIf(a.strip, shown)
	kit.ShowIf(a.ruler, shown)
	for _, o := range a.displaces {
		kit.ShowIf(o, !shown)
	}
	a.b.mapPage.content.Refresh() // to share out the room again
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

func (a *alignment) fitToDrag(from, to fyne.Position) {
	view := a.b.mapPage.view
	first := view.Middle(grid.Cell{})
	side := view.Middle(grid.Cell{X: 1}).X - first.X
	a.adjust("", func(b *grid.Backdrop, size image.Point) {
		pixel := func(p fyne.Position) (x, y float64) {
			return b.Left + float64((p.X-first.X)/side+0.5)*b.Square, b.Top + float64((p.Y-first.Y)/side+0.5)*b.Square
		}
		span := encounter.GridSpan{Squares: a.dragged.Value()}
		span.FromX, span.FromY = pixel(from)
		span.ToX, span.ToY = pixel(to)
		var fits bool
		if *b, fits = span.Grid(*b, size); !fits {
			a.b.host.Toast(fmt.Sprintf("That would be more than %d squares to a side. Drag further.", grid.MaxSide))
		}
	})
}

// choosePicture lays a picture under what has been drawn.
func (a *alignment) choosePicture() {
	b := a.b
	b.host.PickFile("Choose a picture for the map", b.deps.MapEndings, func(path string) error {
		b.readMapFile(path, func(f *encounter.MapFile) {
			id := f.Map.Backdrop.Picture
			if id == "" {
				b.host.Fail(fmt.Errorf("%s has no picture", f.Name))
				return
			}
			b.Edit("", func(e *encounter.Encounter) {
				var replaced picture.Header
				if e.Map != nil {
					replaced = a.measure(e.Map.Backdrop.Picture)
				}
				e.LayPicture(f.Map.Backdrop, a.measure(id), replaced)
			})
			a.offer(f.Name)
		})
		return nil
	})
}

func (a *alignment) adjust(field string, change func(b *grid.Backdrop, size image.Point)) {
	e := a.b.Doc()
	if e == nil || e.Map == nil || a.size(e.Map.Backdrop).X == 0 {
		return
	}
	b := e.Map.Backdrop
	if change(&b, a.size(b)); b.Square > 0 && b != e.Map.Backdrop {
		a.b.Edit(field, func(e *encounter.Encounter) { e.Align(b, a.size(b)) })
	}
}
