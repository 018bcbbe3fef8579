package kit

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// backed draws content on a rectangle that paint colours afresh whenever the theme or the widget changes.
type backed struct {
	back    *canvas.Rectangle
	content fyne.CanvasObject
	paint   func(*canvas.Rectangle)
	objects []fyne.CanvasObject
	look    look
}

func newBacked(content fyne.CanvasObject, paint func(*canvas.Rectangle)) *backed {
	b := &backed{back: canvas.NewRectangle(color.Transparent), content: content, paint: paint, look: currentLook()}
	b.objects = []fyne.CanvasObject{b.back, content}
	paint(b.back)
	return b
}

func (b *backed) Layout(size fyne.Size) {
	b.back.Resize(size)
	b.content.Resize(size)
}

func (b *backed) Refresh() {
	b.repaint()
	b.content.Refresh()
}

func (b *backed) repaint() {
	if b != nil {
		b.paint(b.back)
		b.back.Refresh()
	}
}

func (b *backed) Objects() []fyne.CanvasObject {
	if b.look.catchUp() {
		b.repaint()
	}
	return b.objects
}

func (b *backed) MinSize() fyne.Size { return b.content.MinSize() }
func (b *backed) Destroy()           {}

// outline adds an edge to a widget that Fyne draws.
type outline struct {
	fyne.WidgetRenderer
	edge  canvas.Rectangle
	paint func(edge *canvas.Rectangle)
}

func outlined(r fyne.WidgetRenderer, paint func(edge *canvas.Rectangle)) fyne.WidgetRenderer {
	o := &outline{WidgetRenderer: r, paint: paint}
	o.edge.CornerRadius = theme.InputRadiusSize()
	paint(&o.edge)
	return followingTheme(o)
}

func (o *outline) Objects() []fyne.CanvasObject {
	return append(slices.Clip(o.WidgetRenderer.Objects()), &o.edge)
}

func (o *outline) Layout(size fyne.Size) {
	o.WidgetRenderer.Layout(size)
	inset := o.edge.Position()
	o.edge.Resize(size.SubtractWidthHeight(2*inset.X, 2*inset.Y))
}

func (o *outline) Refresh() {
	o.paint(&o.edge)
	o.WidgetRenderer.Refresh()
}

type surface struct {
	widget.BaseWidget
	content fyne.CanvasObject
	paint   func(*canvas.Rectangle)
}

func newSurface(content fyne.CanvasObject, paint func(*canvas.Rectangle)) *surface {
	s := &surface{content: content, paint: paint}
	s.ExtendBaseWidget(s)
	return s
}

func (s *surface) CreateRenderer() fyne.WidgetRenderer { return newBacked(s.content, s.paint) }

const cornerRadius = 7

// Panel fills the whole background of its content.
func Panel(tone Tone, content fyne.CanvasObject) fyne.CanvasObject {
	return newSurface(content, func(r *canvas.Rectangle) { r.FillColor = tone.Color() })
}

// Framed puts content on a sheet of Paper with an edge of the given tone, and no padding.
func Framed(edge Tone, content fyne.CanvasObject) fyne.CanvasObject {
	return newSurface(content, func(r *canvas.Rectangle) {
		r.FillColor, r.StrokeColor, r.StrokeWidth, r.CornerRadius = Paper.Color(), edge.Color(), 1, cornerRadius
	})
}

// Card is a Column on Paper, under a heading unless that is empty.
func Card(heading string, objects ...fyne.CanvasObject) fyne.CanvasObject {
	if heading != "" {
		objects = append([]fyne.CanvasObject{Heading(heading)}, objects...)
	}
	return Framed(Hairline, Inset(12, Column(objects...)))
}

// Callout sets advice or a warning on a tint.
func Callout(tone Tone, objects ...fyne.CanvasObject) fyne.CanvasObject {
	return newSurface(InsetXY(10, 7, Spaced(Tight, objects...)), func(r *canvas.Rectangle) {
		r.FillColor, r.CornerRadius = tone.Wash(28), cornerRadius
	})
}

// Chip is a word on a tint: a condition, a tag, a tier.
func Chip(text string, tone Tone) fyne.CanvasObject {
	const longest = 36
	if runes := []rune(text); len(runes) > longest {
		text = string(runes[:longest-1]) + "…"
	}
	return newSurface(InsetXY(8, 2, Word(text).Sized(12).Bold().Toned(tone)), func(r *canvas.Rectangle) {
		r.FillColor, r.StrokeColor, r.StrokeWidth, r.CornerRadius = tone.Wash(20), tone.Wash(110), 1, 10
	})
}

// Field puts a Label over an input, and anything else, such as a Problem, under it.
func Field(label string, input ...fyne.CanvasObject) *fyne.Container {
	return Spaced(Tight, append([]fyne.CanvasObject{Label(label)}, input...)...)
}

// Empty fills a place that has nothing to show with what to do next.
func Empty(icon fyne.Resource, title, advice string, buttons ...fyne.CanvasObject) fyne.CanvasObject {
	column := Spaced(Margin,
		AtLeast(0, 64, NewIcon(icon, Ink)),
		Title(title).Fitted(Wrapped).Aligned(fyne.TextAlignCenter),
		Body(advice).Toned(Muted).Aligned(fyne.TextAlignCenter),
		container.NewCenter(Row(buttons...)))
	return &fyne.Container{Layout: middleLayout{460}, Objects: []fyne.CanvasObject{column}}
}

// middleLayout centres one object at a width, or at as much of it as there is.
type middleLayout struct{ width float32 }

func (l middleLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	o := objects[0]
	width := max(min(Scaled(l.width), size.Width-2*Margin), o.MinSize().Width)
	height := heightAt(o, width)
	o.Resize(fyne.NewSize(width, height))
	o.Move(fyne.NewPos((size.Width-width)/2, max(size.Height-height, 0)*0.42))
}

func (middleLayout) MinSize(objects []fyne.CanvasObject) fyne.Size { return objects[0].MinSize() }

func well(content fyne.CanvasObject) fyne.CanvasObject {
	return newSurface(content,
		func(r *canvas.Rectangle) { r.FillColor, r.CornerRadius = Shade.Color(), cornerRadius-2 })
}
