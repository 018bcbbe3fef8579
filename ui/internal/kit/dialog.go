package kit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

// Dialog covers the screen with a question. Enter confirms it and Escape closes it.
type Dialog struct {
	Title   string
	Content fyne.CanvasObject
	// Width defaults to 460. With no Height the dialog fits its Content, scrolling when the window is too short.
	// With one, the Content fills it and does its own scrolling, as a list does.
	Width, Height float32
	// Confirm labels the main button. Without it there is none.
	Confirm string
	// OnConfirm's error is shown in the dialog, which then stays open.
	OnConfirm func() error
	// StaysOpen leaves it to the work that OnConfirm starts to close the dialog.
	StaysOpen bool
	// Dismiss labels the other button: by default "Cancel", or "Close" where there is nothing to confirm.
	Dismiss string
	// Extra goes at the left of the buttons.
	Extra []fyne.CanvasObject
	// Focus gets the keyboard first.
	Focus    fyne.Focusable
	OnClosed func()
	// OnKey sees the keys that no widget used, and reports whether it took them.
	OnKey func(*fyne.KeyEvent) bool

	host    *Host
	popUp   *widget.PopUp
	problem *Text
	refocus func()
	scroll  *container.Scroll // nil if the Content does its own
}

// Open shows a dialog.
func (h *Host) Open(d *Dialog) *Dialog {
	d.host, d.problem, d.refocus = h, Problem(), h.bookmark()
	if d.Width == 0 {
		d.Width = 460
	}
	switch {
	case d.Dismiss != "":
	case d.Confirm == "":
		d.Dismiss = "Close"
	default:
		d.Dismiss = "Cancel"
	}
	buttons := Row(append(slices.Clone(d.Extra), Stretch(), NewButton(d.Dismiss, nil, d.Close))...)
	if d.Confirm != "" {
		buttons.Objects = append(buttons.Objects, NewButton(d.Confirm, nil, d.Submit).Primary())
	}
	// The side margins are inside the scroller, so that its bar does not lie on the content.
	content := InsetXY(dialogMargin, 2, d.Content)
	var body fyne.CanvasObject = content
	if d.Height == 0 {
		d.scroll = container.NewVScroll(content)
		body = d.scroll
	}
	frame := &fyne.Container{Layout: dialogLayout{d, content}, Objects: []fyne.CanvasObject{
		InsetXY(dialogMargin, 12, Title(d.Title).Sized(21)), body,
		InsetXY(dialogMargin, 12, Column(d.problem, buttons))}}
	edged := newSurface(frame, func(r *canvas.Rectangle) {
		r.FillColor, r.StrokeColor, r.StrokeWidth, r.CornerRadius = Page.Color(), Brass.Wash(150), 1, cornerRadius
	})
	d.popUp = widget.NewModalPopUp(edged, h.Window.Canvas())
	h.dialogs = append(h.dialogs, d)
	d.popUp.Show()
	d.popUp.Resize(frame.MinSize())
	if d.Focus != nil {
		h.Focus(d.Focus)
		if e, ok := d.Focus.(*Entry); ok && e.Text != "" && !e.MultiLine {
			e.SelectAll()
		}
	}
	return d
}

// Submit does what the main button does.
func (d *Dialog) Submit() {
	if d.OnConfirm != nil {
		if err := d.OnConfirm(); err != nil {
			d.problem.SetError(err)
			return
		}
	}
	if !d.StaysOpen {
		d.Close()
	}
}

// ClearProblem takes away the error of the last Submit, once the GM has set about mending it.
func (d *Dialog) ClearProblem() { d.problem.Set("") }

// Close closes the dialog if it is open.
func (d *Dialog) Close() {
	h := d.host
	i := slices.Index(h.dialogs, d)
	if i < 0 {
		return
	}
	// Fyne removes every overlay above the one that goes, so a dialog opened by this one's OnConfirm is put back.
	above, focused := slices.Clone(h.dialogs[i+1:]), h.Window.Canvas().Focused()
	for _, other := range slices.Backward(above) {
		other.popUp.Hide()
	}
	h.dialogs = slices.Delete(h.dialogs, i, i+1)
	if len(above) == 0 {
		h.Window.Canvas().Unfocus() // a cursor left blinking would redraw the window for ever
	}
	d.popUp.Hide()
	for _, other := range above {
		other.popUp.Show()
	}
	if len(above) > 0 && focused != nil {
		h.Focus(focused)
	}
	if len(above) == 0 {
		h.dropLostFocus()
		d.refocus()
	}
	if d.OnClosed != nil {
		d.OnClosed()
	}
}

// dropLostFocus takes the keyboard from a control that was replaced while a dialog covered it.
func (h *Host) dropLostFocus() {
	switch focused := h.Window.Canvas().Focused(); focused.(type) {
	case *Entry, *Button, *Choice, *Check:
		if !slices.Contains(focusables(h.front()), focused) {
			h.Window.Canvas().Unfocus()
		}
	}
}

func (d *Dialog) typedKey(key *fyne.KeyEvent) {
	switch {
	case d.OnKey != nil && d.OnKey(key):
	case key.Name == fyne.KeyEscape:
		d.Close()
	case IsEnter(key) && (d.Confirm != "" || d.Dismiss == "Close"):
		d.Submit()
	case d.scroll != nil:
		ScrollByKey(d.scroll, key)
	}
}

const dialogMargin = 18

// dialogLayout places the title, body and foot, and keeps the whole inside the window.
type dialogLayout struct {
	dialog  *Dialog
	content fyne.CanvasObject
}

func (l dialogLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	room := l.dialog.host.Window.Canvas().Size().SubtractWidthHeight(2*Margin, 2*Margin)
	width := min(max(Scaled(l.dialog.Width), l.content.MinSize().Width, objects[2].MinSize().Width), room.Width)
	height := Scaled(l.dialog.Height)
	if height == 0 {
		height = heightAt(objects[0], width) + heightAt(l.content, max(width, l.content.MinSize().Width)) +
			heightAt(objects[2], width)
	}
	return fyne.NewSize(width, min(height, room.Height))
}

func (dialogLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	top, foot := heightAt(objects[0], size.Width), heightAt(objects[2], size.Width)
	objects[0].Resize(fyne.NewSize(size.Width, top))
	objects[1].Move(fyne.NewPos(0, top))
	objects[1].Resize(fyne.NewSize(size.Width, size.Height-top-foot))
	objects[2].Move(fyne.NewPos(0, size.Height-foot))
	objects[2].Resize(fyne.NewSize(size.Width, foot))
}

// Ask asks for one line of text.
func (h *Host) Ask(title, hint, text, confirm string, answered func(string) error) {
	entry := NewEntry("", nil).With(text)
	h.Open(&Dialog{Title: title, Content: Column(entry, Caption(hint)), Focus: entry, Confirm: confirm,
		OnConfirm: func() error { return answered(entry.Text) }})
}
