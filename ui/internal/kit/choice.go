package kit

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// Look is how a Choice is drawn.
type Look uint8

// The looks.
const (
	CardLook Look = iota // on Paper with an edge
	FlatLook             // nothing until it is pointed at, focused or picked
	RailLook
)

// Choice makes any content a button that can also show as picked: an archetype's card, a row that rolls a skill.
type Choice struct {
	widget.BaseWidget
	Look     Look
	OnTapped func()

	segment                  bool
	content                  fyne.CanvasObject
	drawn                    *backed
	picked, hovered, focused bool
}

// NewChoice wraps content, which brings its own padding.
func NewChoice(look Look, content fyne.CanvasObject, tapped func()) *Choice {
	c := &Choice{Look: look, OnTapped: tapped, content: content}
	c.ExtendBaseWidget(c)
	return c
}

// Link is a few words that go somewhere when tapped.
func Link(text string, tapped func()) *Choice {
	underline := newSurface(&canvas.Rectangle{}, func(r *canvas.Rectangle) { r.FillColor = Accent.Wash(150) })
	return NewChoice(FlatLook, InsetXY(3, 1, Spaced(0, Word(text).Toned(Accent), underline)), tapped)
}

// Picked reports whether it shows as picked.
func (c *Choice) Picked() bool { return c.picked }

// SetPicked marks it with a tint and a heavier edge.
func (c *Choice) SetPicked(picked bool) { c.set(&c.picked, picked) }

func (c *Choice) set(state *bool, to bool) {
	if *state != to {
		*state = to
		c.drawn.repaint()
	}
}

// CreateRenderer implements fyne.Widget.
func (c *Choice) CreateRenderer() fyne.WidgetRenderer {
	c.drawn = newBacked(c.content, c.paint)
	return c.drawn
}

func (c *Choice) paint(r *canvas.Rectangle) {
	r.FillColor, r.StrokeColor, r.StrokeWidth, r.CornerRadius = color.Transparent, Hairline.Color(), 0, cornerRadius
	if c.Look == CardLook {
		r.FillColor, r.StrokeWidth = Paper.Color(), 1
	}
	switch {
	case c.Look == RailLook && c.picked:
		r.FillColor, r.StrokeColor, r.StrokeWidth = RailPicked.Color(), RailInk.Wash(110), 1
	case c.Look == RailLook && c.hovered:
		r.FillColor = RailPicked.Wash(150)
	case c.picked:
		r.FillColor, r.StrokeColor, r.StrokeWidth = Picked.Color(), Accent.Color(), 1.5
	case c.hovered:
		r.FillColor = Shade.Color()
	}
	if c.focused {
		r.StrokeColor, r.StrokeWidth = Brass.Color(), 2.5
		if c.Look == RailLook {
			r.StrokeColor = RailInk.Color()
		}
	}
}

// Tapped implements fyne.Tappable.
func (c *Choice) Tapped(*fyne.PointEvent) {
	if c.OnTapped != nil {
		c.OnTapped()
	}
}

// Cursor implements desktop.Cursorable.
func (c *Choice) Cursor() desktop.Cursor { return desktop.PointerCursor }

// MouseIn implements desktop.Hoverable.
func (c *Choice) MouseIn(*desktop.MouseEvent) { c.set(&c.hovered, true) }

// MouseMoved implements desktop.Hoverable.
func (c *Choice) MouseMoved(*desktop.MouseEvent) {}

// MouseOut implements desktop.Hoverable.
func (c *Choice) MouseOut() { c.set(&c.hovered, false) }

// FocusGained implements fyne.Focusable.
func (c *Choice) FocusGained() {
	c.set(&c.focused, true)
	reveal(c)
}

// FocusLost implements fyne.Focusable.
func (c *Choice) FocusLost() { c.set(&c.focused, false) }

// TypedRune implements fyne.Focusable.
func (c *Choice) TypedRune(r rune) { passRune(c, r) }

// TypedKey implements fyne.Focusable.
func (c *Choice) TypedKey(key *fyne.KeyEvent) {
	if c.segment && c.Picked() && IsEnter(key) {
		PassKey(c, key) // picking it again would do nothing, so Enter confirms the dialog
		return
	}
	pressOrPass(c, key)
}
