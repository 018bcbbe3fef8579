package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

func canvasOf(o fyne.CanvasObject) fyne.Canvas {
	// Fyne knows a widget's canvas only once it has been drawn, and a quick typist's next key comes before that.
	if focusable, ok := o.(fyne.Focusable); ok {
		for c := range hosts {
			if c.Focused() == focusable {
				return c
			}
		}
	}
	return fyne.CurrentApp().Driver().CanvasForObject(o)
}

// PassKey hands a key that a focused widget has no use for to the dialog or screen. Fyne would drop it.
func PassKey(from fyne.CanvasObject, key *fyne.KeyEvent) {
	if c := canvasOf(from); c != nil && c.OnTypedKey() != nil {
		c.OnTypedKey()(key)
	}
}

// passRune is PassKey for letters. Space has already pressed the widget.
func passRune(from fyne.CanvasObject, r rune) {
	if c := canvasOf(from); c != nil && c.OnTypedRune() != nil && r != ' ' {
		c.OnTypedRune()(r)
	}
}

// IsEnter reports whether the key is either of the two Enter keys.
func IsEnter(key *fyne.KeyEvent) bool { return key.Name == fyne.KeyReturn || key.Name == fyne.KeyEnter }

type pressable interface {
	fyne.CanvasObject
	fyne.Tappable
}

// spaceUsed is set when Space has pressed something and its letter is still to come. It is not the Host's, since a
// field cannot find its window until it has been drawn. Only the main goroutine touches it.
var spaceUsed bool

func pressOrPass(o pressable, key *fyne.KeyEvent) {
	if key.Name == fyne.KeySpace || IsEnter(key) {
		spaceUsed = key.Name == fyne.KeySpace
		o.Tapped(&fyne.PointEvent{})
		return
	}
	PassKey(o, key)
}

// children looks inside containers and the kit's own wrappers, since Fyne does not expose a widget's parts.
func children(o fyne.CanvasObject) []fyne.CanvasObject {
	switch o := o.(type) {
	case *fyne.Container:
		return o.Objects
	case *container.Scroll:
		return []fyne.CanvasObject{o.Content}
	case *container.Split:
		return []fyne.CanvasObject{o.Leading, o.Trailing}
	case *surface:
		return []fyne.CanvasObject{o.content}
	case *Choice:
		return []fyne.CanvasObject{o.content}
	case interface{ parts() fyne.CanvasObject }:
		return []fyne.CanvasObject{o.parts()}
	}
	return nil
}

// reveal scrolls a widget into view, which Fyne does not do when Tab reaches it.
func reveal(target fyne.CanvasObject) {
	if host, ok := hosts[canvasOf(target)]; ok {
		scrollTo(host.front(), target)
	}
}

// front is the top dialog, or else the window's content.
func (h *Host) front() fyne.CanvasObject {
	if len(h.dialogs) > 0 {
		return h.dialogs[len(h.dialogs)-1].popUp.Content
	}
	return h.Window.Canvas().Content()
}

// scrollTo returns how far down the target is inside o.
func scrollTo(o, target fyne.CanvasObject) (y float32, found bool) {
	if o == target {
		return 0, true
	}
	for _, child := range children(o) {
		if !child.Visible() {
			continue
		}
		if y, found = scrollTo(child, target); !found {
			continue
		}
		if s, ok := o.(*container.Scroll); ok && s.Size().Height > target.Size().Height+2*Gap {
			lowest := y + target.Size().Height + Gap - s.Size().Height
			if offset := min(max(s.Offset.Y, lowest), max(y-Gap, 0)); offset != s.Offset.Y {
				s.ScrollToOffset(fyne.NewPos(s.Offset.X, offset))
			}
		}
		return y + child.Position().Y, true
	}
	return 0, false
}

// stepFor is how far Up, Down, Page Up or Page Down moves. It reports false for any other key.
func stepFor[N int | float32](key *fyne.KeyEvent, line, page N) (N, bool) {
	steps := map[fyne.KeyName]N{fyne.KeyUp: -line, fyne.KeyDown: line, fyne.KeyPageUp: -page, fyne.KeyPageDown: page}
	by, ok := steps[key.Name]
	return by, ok
}

// ScrollByKey scrolls for Up, Down, Page Up and Page Down, and reports whether the key was one of them.
func ScrollByKey(s *container.Scroll, key *fyne.KeyEvent) bool {
	line, page := Scaled(48), s.Size().Height*0.85
	by, ok := stepFor(key, line, page)
	if lowest := s.Content.Size().Height - s.Size().Height; ok && lowest > 0 {
		s.ScrollToOffset(fyne.NewPos(s.Offset.X, min(max(s.Offset.Y+by, 0), lowest)))
	}
	return ok
}
