package kit

import (
	"slices"

	"fyne.io/fyne/v2"
)

// Rebuild runs something that replaces the widgets inside root. If one of them had the keyboard, the one that takes
// its place in the order of Tab gets it, so that pressing a button does not send the GM back to the top.
func (h *Host) Rebuild(root fyne.CanvasObject, rebuild func()) {
	focused := h.Window.Canvas().Focused()
	if focused == nil {
		focused = h.pressed
	}
	at := slices.Index(focusables(root), focused)
	rebuild()
	if at < 0 {
		return
	}
	switch now := focusables(root); {
	case slices.Contains(now, focused):
		h.Focus(focused)
	case len(now) > 0:
		h.Focus(now[min(at, len(now)-1)])
	default:
		h.Window.Canvas().Unfocus()
	}
}

// bookmark notes the button that a key is pressing, and returns what gives the keyboard back to it after a dialog.
// The page may have been built afresh by then, so the button is known by its label.
func (h *Host) bookmark() (restore func()) {
	opener, ok := h.pressed.(*Button)
	if !ok {
		return func() {}
	}
	alike := func() []fyne.Focusable {
		return slices.DeleteFunc(focusables(h.front()), func(f fyne.Focusable) bool {
			b, ok := f.(*Button)
			return !ok || b.Text != opener.Text
		})
	}
	at := slices.Index(alike(), h.pressed)
	return func() {
		if now := alike(); at >= 0 && at < len(now) && h.Window.Canvas().Focused() == nil {
			h.Focus(now[at])
		}
	}
}

func focusables(o fyne.CanvasObject) (found []fyne.Focusable) {
	if off, ok := o.(fyne.Disableable); !o.Visible() || ok && off.Disabled() {
		return nil
	}
	if f, ok := o.(fyne.Focusable); ok {
		found = append(found, f)
	}
	for _, child := range children(o) {
		found = append(found, focusables(child)...)
	}
	return found
}
