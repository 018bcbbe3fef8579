package kittest

import (
	"slices"
	"strings"
	"testing"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"guildhall/core/prose"
	"guildhall/ui/internal/kit"
)

// Window taps and types as a GM would. While a dialog or menu is up, it sees only that.
type Window struct {
	t testing.TB
	fyne.Window
}

// walk visits what is on show, with the objects that hold it. visit reports whether to look inside.
func walk(
	o fyne.CanvasObject, holders []fyne.CanvasObject, visit func(o fyne.CanvasObject, holders []fyne.CanvasObject) bool,
) {
	if o == nil || !o.Visible() || !visit(o, holders) {
		return
	}
	var inside []fyne.CanvasObject
	switch o := o.(type) {
	case *fyne.Container:
		// The real driver lays out again whatever has changed size; the test driver does not.
		if o.Layout != nil {
			o.Layout.Layout(o.Objects, o.Size())
		}
		inside = o.Objects
	case fyne.Widget:
		inside = test.WidgetRenderer(o).Objects()
	}
	for _, child := range slices.Clone(inside) {
		walk(child, append(holders, o), visit)
	}
}

func (w Window) top() fyne.CanvasObject {
	if top := w.Canvas().Overlays().Top(); top != nil {
		return top
	}
	return w.Canvas().Content()
}

func says(o fyne.CanvasObject) (string, bool) {
	switch o := o.(type) {
	case *kit.Text:
		return o.Text, true
	case *kit.RichText:
		return prose.Words(o.Spans), true
	case *kit.Entry:
		return o.Text, true
	case *widget.Label:
		return o.Text, true
	case *widget.RichText:
		return o.String(), true
	case *canvas.Text:
		return o.Text, true
	}
	return "", false
}

// Text is everything on show, a line for each piece.
func (w Window) Text() string {
	var all strings.Builder
	walk(w.top(), nil, func(o fyne.CanvasObject, _ []fyne.CanvasObject) bool {
		text, isText := says(o)
		if text != "" {
			all.WriteString(text + "\n")
		}
		return !isText
	})
	return all.String()
}

// Sees fails the test unless each text is on show.
func (w Window) Sees(texts ...string) {
	w.t.Helper()
	shown := w.Text()
	for _, text := range texts {
		if !strings.Contains(shown, text) {
			w.t.Fatalf("%q is not on show:\n%s", text, shown)
		}
	}
}

// Lacks fails the test if the text is on show.
func (w Window) Lacks(text string) {
	w.t.Helper()
	if shown := w.Text(); strings.Contains(shown, text) {
		w.t.Fatalf("%q is on show:\n%s", text, shown)
	}
}

// Tap taps the first button, choice, tick box, row or menu item that says exactly this, or else begins with it.
func (w Window) Tap(label string) {
	w.t.Helper()
	for _, matches := range []func(text, label string) bool{strings.EqualFold, strings.HasPrefix} {
		var found fyne.Tappable
		walk(w.top(), nil, func(o fyne.CanvasObject, holders []fyne.CanvasObject) bool {
			text, isText := says(o)
			if found == nil && isText && matches(text, label) {
				found = innermostTappable(holders)
			}
			// The whole window is walked, as drawing it would, since Fyne cannot focus what it has not drawn.
			return !isText
		})
		if found != nil {
			// A tick box ignores a tap that is not on it.
			test.TapAt(found, fyne.NewPos(8, found.(fyne.CanvasObject).Size().Height/2))
			return
		}
	}
	w.t.Fatalf("nothing to tap says %q:\n%s", label, w.Text())
}

func innermostTappable(holders []fyne.CanvasObject) fyne.Tappable {
	for _, holder := range slices.Backward(holders) {
		if _, isBackdrop := holder.(*widget.PopUp); isBackdrop {
			break
		}
		if tappable, ok := holder.(fyne.Tappable); ok {
			return tappable
		}
	}
	return nil
}

// Entry finds the field with this placeholder, or else the first one after this label.
func (w Window) Entry(name string) *kit.Entry {
	w.t.Helper()
	var byPlaceholder, byLabel *kit.Entry
	labelled := false
	walk(w.top(), nil, func(o fyne.CanvasObject, _ []fyne.CanvasObject) bool {
		text, isText := says(o)
		entry, isEntry := o.(*kit.Entry)
		switch {
		case !isEntry:
			labelled = labelled || isText && strings.EqualFold(text, name)
		case byPlaceholder == nil && entry.PlaceHolder == name:
			byPlaceholder = entry
		case byLabel == nil && labelled:
			byLabel = entry
		}
		return !isText
	})
	if byPlaceholder != nil {
		return byPlaceholder
	}
	if byLabel == nil {
		w.t.Fatalf("no field is called %q:\n%s", name, w.Text())
	}
	return byLabel
}

// Fill types over the text of a field, found as by Entry.
func (w Window) Fill(name, text string) {
	w.t.Helper()
	entry := w.Entry(name)
	w.Canvas().Focus(entry)
	if entry.Text != "" {
		entry.SelectAll()
		entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyBackspace})
	}
	w.Type(text)
}

// held is the modifiers that are down.
var held fyne.KeyModifier

// Type types wherever the focus is, holding Shift for capitals.
func (w Window) Type(text string) {
	for _, r := range text {
		if unicode.IsUpper(r) {
			held = fyne.KeyModifierShift
		}
		w.typeRune(r)
		held = 0
	}
}

// Strike presses the key where a US keyboard has a capital letter, on a keyboard that makes it type another character.
func (w Window) Strike(place, typed rune) {
	w.typeKey(&fyne.KeyEvent{Physical: fyne.HardwareKey{ScanCode: int(place)}})
	w.typeRune(typed)
}

func (w Window) typeRune(r rune) {
	if focused := w.Canvas().Focused(); focused != nil {
		focused.TypedRune(r)
	} else {
		w.Canvas().OnTypedRune()(r)
	}
}

// Press presses keys wherever the focus is.
func (w Window) Press(keys ...fyne.KeyName) {
	for _, name := range keys {
		w.typeKey(&fyne.KeyEvent{Name: name})
	}
}

func (w Window) typeKey(key *fyne.KeyEvent) {
	switch focused := w.Canvas().Focused(); {
	case key.Name == fyne.KeyTab:
		w.Canvas().FocusNext()
	case focused != nil:
		focused.TypedKey(key)
	default:
		w.Canvas().OnTypedKey()(key)
	}
}

// Find lists the widgets of a type that are on show.
func Find[T any](w Window) (found []T) {
	walk(w.top(), nil, func(o fyne.CanvasObject, _ []fyne.CanvasObject) bool {
		if match, ok := o.(T); ok {
			found = append(found, match)
		}
		return true
	})
	return found
}
