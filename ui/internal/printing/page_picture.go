package printing

import (
	"image"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"guildhall/ui/internal/kit"
)

// pagePicture is a page as large as fits, with a note across it such as "Left out". Until it is drawn it is an outline.
type pagePicture struct {
	*fyne.Container
	picture *canvas.Image
	edge    *canvas.Rectangle
	note    *fyne.Container
}

func newPagePicture() *pagePicture {
	p := &pagePicture{picture: &canvas.Image{ScaleMode: canvas.ImageScaleFastest}, note: container.NewCenter(),
		edge: &canvas.Rectangle{StrokeColor: color.Gray{Y: 150}, StrokeWidth: 1}}
	p.Container = container.New(pageLayout{p}, p.picture, p.edge, p.note)
	p.set(nil)
	return p
}

func (p *pagePicture) set(page image.Image) {
	p.picture.Image = page
	kit.ShowIf(p.picture, page != nil)
	p.Refresh()
}

// mark fades a page that will not be printed.
func (p *pagePicture) mark(note string, tone kit.Tone, faded bool) {
	p.edge.FillColor = color.Transparent
	if faded {
		p.edge.FillColor = kit.Shade.Wash(170)
	}
	p.edge.Refresh()
	var chip []fyne.CanvasObject
	if note != "" {
		chip = append(chip, kit.Framed(tone, kit.InsetXY(6, 2, kit.Word(note).Sized(12).Bold().Toned(tone))))
	}
	kit.Replace(p.note, chip...)
}

// shape is the page's height for each unit of its width.
func (p *pagePicture) shape() float32 {
	if p.picture.Image == nil {
		return 11 / 8.5
	}
	size := p.picture.Image.Bounds().Size()
	return float32(size.Y) / float32(size.X)
}

type pageLayout struct{ page *pagePicture }

func (pageLayout) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (l pageLayout) Layout(objects []fyne.CanvasObject, room fyne.Size) {
	width := min(room.Width, room.Height/l.page.shape())
	size := fyne.NewSize(width, width*l.page.shape())
	for _, o := range objects {
		o.Move(fyne.NewPos((room.Width-size.Width)/2, (room.Height-size.Height)/2))
		o.Resize(size)
	}
	l.page.note.Resize(fyne.NewSize(width, kit.Scaled(30)))
}

// largePage shows the whole of a page or, zoomed in, as much of it as can be read.
type largePage struct {
	kit.Composite
	page            *pagePicture
	scroll          *container.Scroll
	zoomed          bool
	resized, tapped func()
}

func newLargePage(resized, tapped func()) *largePage {
	l := &largePage{page: newPagePicture(), resized: resized, tapped: tapped}
	l.scroll = container.NewScroll(container.New(zoomLayout{l}, kit.Inset(kit.Gap, l.page.Container)))
	l.Compose(l, l.scroll)
	l.set(nil)
	return l
}

// Tapped implements fyne.Tappable.
func (l *largePage) Tapped(*fyne.PointEvent) { l.tapped() }

// Resize implements fyne.Widget.
func (l *largePage) Resize(size fyne.Size) {
	if size != l.Size() {
		l.Composite.Resize(size)
		l.resized()
	}
}

// room is what the page is drawn to fit.
func (l *largePage) room() fyne.Size {
	room := l.Size().SubtractWidthHeight(2*kit.Gap, 2*kit.Gap)
	if !l.zoomed {
		return room
	}
	readable := kit.Scaled(680)
	if onItsSide := l.page.shape() < 1; onItsSide {
		readable = kit.Scaled(880)
	}
	width := max(room.Width, readable)
	return fyne.NewSize(width, 2*width)
}

func (l *largePage) set(page image.Image) {
	l.page.set(page)
	kit.ShowIf(l.page.Container, page != nil)
	l.scroll.Refresh()
}

func (l *largePage) setZoomed(zoomed bool) {
	l.zoomed = zoomed
	l.scroll.Refresh()
	l.resized()
}

func (l *largePage) mark(note string, tone kit.Tone, faded bool) { l.page.mark(note, tone, faded) }

type zoomLayout struct{ large *largePage }

func (zoomLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) { objects[0].Resize(size) }

func (l zoomLayout) MinSize([]fyne.CanvasObject) fyne.Size {
	if !l.large.zoomed {
		return fyne.Size{}
	}
	width := l.large.room().Width
	return fyne.NewSize(width, width*l.large.page.shape()).AddWidthHeight(2*kit.Gap, 2*kit.Gap)
}
