package kit

import (
	"slices"

	"fyne.io/fyne/v2"
)

// Rebuild runs something that replaces the widgets inside root. If one of them had the keyboard, the same button
// gets it, or else whatever takes its place in the order of Tab, so that the GM is not sent back to the top.
func (h *Host) Rebuild(root fyne.CanvasObject, rebuild func()) {
	focused := h.Window.Canvas().Focused()
	if focused == nil {
		focused = h.pressed
	}
	before := focusables(root)
	at, twins := slices.Index(before, focused), labelledLike(focused, before)
	rebuild()
	if at < 0 {
		return
	}
	switch now := focusables(root); {
	case slices.Contains(now, focused):
		h.Focus(focused)
	case len(twins) > 0 && twins[0].(*Button).Text != "" && len(labelledLike(focused, now)) == len(twins):
		h.Focus(labelledLike(focused, now)[slices.Index(twins, focused)])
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
	alike := func() []fyne.Focusable { return labelledLike(opener, focusables(h.front())) }
	at := slices.Index(alike(), h.pressed)
	return func() {
		if now := alike(); at >= 0 && at < len(now) && h.Window.Canvas().Focused() == nil {
			h.Focus(now[at])
		}
	}
}

// labelledLike picks the buttons that read as this one does, if it is a button.
func labelledLike(f fyne.Focusable, among []fyne.Focusable) (alike []fyne.Focusable) {
	if model, ok := f.(*Button); ok {
		for _, other := range among {
			if b, ok := other.(*Button); ok && b.Text == model.Text {
				alike = append(alike, b)
			}
		}
	}
	return alike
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
