package kit

import (
	"slices"

	"guildhall/core/direction"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
)

// Button is Fyne's button, also pressed by Enter.
type Button struct {
	widget.Button
	focused bool
}

// NewButton makes an ordinary button. The icon may be nil.
func NewButton(text string, icon fyne.Resource, tapped func()) *Button {
	b := &Button{Button: widget.Button{Text: direction.Visual(text), Icon: icon, OnTapped: tapped}}
	b.ExtendBaseWidget(b)
	return b
}

// Primary marks, while building, the one thing that a GM most likely wants here.
func (b *Button) Primary() *Button { b.Importance = widget.HighImportance; return b }

// Quiet drops the background while building, for buttons in rows and corners.
func (b *Button) Quiet() *Button { b.Importance = widget.LowImportance; return b }

// CreateRenderer implements fyne.Widget. Fyne's tint for the focus barely shows on a primary button, so it gets a ring.
func (b *Button) CreateRenderer() fyne.WidgetRenderer {
	return outlined(b.Button.CreateRenderer(), func(ring *canvas.Rectangle) {
		ring.StrokeColor, ring.StrokeWidth, ring.Hidden = Brass.Color(), 2.5, !b.focused
		if b.Importance == widget.HighImportance {
			ring.StrokeColor = OnAccent.Color()
			ring.Move(fyne.NewSquareOffsetPos(2)) // inside the fill, where it stands out
		}
	})
}

// FocusGained implements fyne.Focusable.
func (b *Button) FocusGained() {
	b.focused = true
	b.Button.FocusGained()
	reveal(b)
}

// FocusLost implements fyne.Focusable.
func (b *Button) FocusLost() {
	b.focused = false
	b.Button.FocusLost()
}

// TypedRune implements fyne.Focusable.
func (b *Button) TypedRune(r rune) { passRune(b, r) }

// TypedKey implements fyne.Focusable.
func (b *Button) TypedKey(key *fyne.KeyEvent) {
	c := canvasOf(b)
	host, ok := hosts[c]
	if !ok || key.Name != fyne.KeySpace && !IsEnter(key) {
		pressOrPass(b, key)
		return
	}
	// Fyne drops the focus from a button as it is pressed, which would send Tab back to the top.
	host.pressed = b
	pressOrPass(b, key)
	host.pressed = nil
	if c.Focused() == nil && slices.Contains(focusables(host.front()), fyne.Focusable(b)) {
		c.Focus(b)
	}
}

// MenuButton opens a menu of what items returns at that moment.
func MenuButton(text string, icon fyne.Resource, items func() []*fyne.MenuItem) *Button {
	b := NewButton(text, icon, nil)
	b.OnTapped = func() {
		if c := canvasOf(b); c != nil {
			widget.ShowPopUpMenuAtRelativePosition(fyne.NewMenu("", items()...), c, fyne.NewPos(0, b.Size().Height), b)
		}
	}
	return b
}

// Enable turns a control on or off, and costs nothing if it already is.
func Enable(control fyne.Disableable, on bool) {
	switch {
	case on && control.Disabled():
		control.Enable()
	case !on && !control.Disabled():
		control.Disable()
	}
}

// ShowIf shows or hides an object, and costs nothing if it already is.
func ShowIf(o fyne.CanvasObject, shown bool) {
	switch {
	case shown && !o.Visible():
		o.Show()
	case !shown && o.Visible():
		o.Hide()
	}
}

// Check is a tick box.
type Check struct{ widget.Check }

// NewCheck makes a tick box.
func NewCheck(text string, ticked bool, changed func(bool)) *Check {
	c := &Check{}
	c.Text, c.Checked, c.OnChanged = direction.Visual(text), ticked, changed
	c.ExtendBaseWidget(c)
	return c
}

// Set changes the tick without calling back.
func (c *Check) Set(ticked bool) {
	if c.Checked != ticked {
		c.Checked = ticked
		c.Refresh()
	}
}

// FocusGained implements fyne.Focusable.
func (c *Check) FocusGained() {
	c.Check.FocusGained()
	reveal(c)
}

// TypedRune implements fyne.Focusable.
func (c *Check) TypedRune(r rune) {
	c.Check.TypedRune(r)
	passRune(c, r)
}

// TypedKey implements fyne.Focusable.
func (c *Check) TypedKey(key *fyne.KeyEvent) {
	if key.Name != fyne.KeySpace {
		PassKey(c, key)
	}
}
