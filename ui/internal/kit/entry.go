package kit

import (
	"cmp"
	"fmt"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"guildhall/core/record"
)

// Entry is a text field. Enter goes to OnSubmitted if there is one, and otherwise confirms the dialog.
type Entry struct {
	widget.Entry
	// Scratch marks text that belongs to no document, such as a search, so that Ctrl+Z undoes the typing.
	Scratch bool
	// OnKey sees each key first, and reports whether it used it.
	OnKey func(*fyne.KeyEvent) bool
	// OnPaste sees pasted text first, whatever its length, and reports whether it used it.
	OnPaste func(string) bool
	// OnRune is called after a character has been typed.
	OnRune func(rune)
	// OnEntered is called when the focus arrives, and OnLeft when it leaves.
	OnEntered, OnLeft func()

	// retyped text is selected on arrival, so that Tab and a number replace it.
	retyped bool
	// rows is how many it shows. If it grows, that is from leastRows up, with its text.
	rows, leastRows int
	// limit, unless 0, replaces the usual most characters.
	limit int
}

// NewEntry makes a field of one line. changed may be nil.
func NewEntry(placeholder string, changed func(string)) *Entry {
	e := &Entry{}
	e.PlaceHolder, e.OnChanged = placeholder, changed
	e.Wrapping = fyne.TextWrap(fyne.TextTruncateClip)
	e.ExtendBaseWidget(e)
	return e
}

// NewNotes makes a field that wraps, and shows so many rows.
func NewNotes(placeholder string, rows int, changed func(string)) *Entry {
	e := NewEntry(placeholder, changed)
	e.MultiLine, e.Wrapping = true, fyne.TextWrapWord
	e.rows = rows
	e.SetMinRowsVisible(rows)
	return e
}

// Growing has a field of several lines grow with its text, until it would be taller than a small screen.
func (e *Entry) Growing() *Entry {
	e.leastRows = e.rows
	return e
}

func (e *Entry) grow() {
	const mostRows, margins = 22, 28
	if e.leastRows == 0 || e.Size().Width <= margins {
		return
	}
	measure := func(text string) float32 { return RegularFace.Measure(text, theme.TextSize()).Width }
	enough := e.Text[:min(len(e.Text), 200*mostRows)]
	lines := len(wrap(enough+".", e.Size().Width-margins, measure))
	if rows := min(max(lines+1, e.leastRows), mostRows); rows != e.rows {
		e.rows = rows
		e.SetMinRowsVisible(rows)
	}
}

// Resize implements fyne.Widget.
func (e *Entry) Resize(size fyne.Size) {
	e.Entry.Resize(size)
	e.grow()
}

// Insert types a text at the cursor, in place of any that is selected.
func (e *Entry) Insert(text string) {
	if text == "" {
		e.TypedKey(&fyne.KeyEvent{Name: fyne.KeyBackspace})
		return
	}
	e.TypedShortcut(&fyne.ShortcutPaste{Clipboard: fixedClipboard(text)})
}

type fixedClipboard string

func (c fixedClipboard) Content() string { return string(c) }
func (fixedClipboard) SetContent(string) {}

// Set changes the text without calling back, and leaves the cursor alone if the text is the same.
func (e *Entry) Set(text string) {
	if e.Text == text {
		return
	}
	changed := e.OnChanged
	e.OnChanged = nil
	e.SetText(text)
	e.OnChanged = changed
	e.grow()
}

// With sets the text while building.
func (e *Entry) With(text string) *Entry {
	if e.MultiLine {
		e.Set(text) // setting its rows has drawn it already
	}
	e.Text = text
	return e
}

// SelectAll selects the text, so that typing replaces it.
func (e *Entry) SelectAll() { e.TypedShortcut(&fyne.ShortcutSelectAll{}) }

// AcceptsTab implements fyne.Tabbable: Tab moves on even from notes, or the keyboard would be trapped there.
func (e *Entry) AcceptsTab() bool { return false }

// FocusGained implements fyne.Focusable.
func (e *Entry) FocusGained() {
	e.Entry.FocusGained()
	if e.retyped {
		e.SelectAll()
	}
	if e.OnEntered != nil {
		e.OnEntered()
	}
	reveal(e)
}

// FocusLost implements fyne.Focusable.
func (e *Entry) FocusLost() {
	e.Entry.FocusLost()
	if e.OnLeft != nil {
		e.OnLeft()
	}
}

// TypedRune implements fyne.Focusable. The Space that opened a dialog must not type over its first field.
func (e *Entry) TypedRune(r rune) {
	defer e.grow()
	if (!spaceUsed || r != ' ') && e.takes(string(r)) {
		if e.Entry.TypedRune(r); e.OnRune != nil {
			e.OnRune(r)
		}
	}
	spaceUsed = false
}

// TypedKey implements fyne.Focusable.
func (e *Entry) TypedKey(key *fyne.KeyEvent) {
	defer e.grow()
	spaceUsed = false
	nameByPlace(key)
	isFunctionKey := len(key.Name) > 1 && key.Name[0] == 'F'
	switch {
	case e.OnKey != nil && e.OnKey(key):
	case key.Name == fyne.KeyEscape, isFunctionKey, IsEnter(key) && !e.MultiLine && e.OnSubmitted == nil:
		PassKey(e, key)
	case IsEnter(key) && e.MultiLine && !e.takes("\n"):
	default:
		e.Entry.TypedKey(key)
	}
}

// TypedShortcut implements fyne.Shortcutable.
func (e *Entry) TypedShortcut(shortcut fyne.Shortcut) {
	defer e.grow()
	if paste, ok := shortcut.(*fyne.ShortcutPaste); ok {
		if text := paste.Clipboard.Content(); e.OnPaste != nil && e.OnPaste(text) || !e.takes(text) {
			return
		}
	}
	e.Entry.TypedShortcut(shortcut)
	// A field keeps every shortcut from the window, though it has a use only for those that move its cursor.
	if custom, ok := shortcut.(*desktop.CustomShortcut); ok && len(custom.KeyName) == 1 {
		if window, ok := canvasOf(e).(fyne.Shortcutable); ok {
			window.TypedShortcut(shortcut)
		}
	}
}

// takes reports whether more text fits, and tells the GM if it does not. Past the limit, Fyne's cost for each key
// grows as the square of the text. What is too long already can still be shortened.
func (e *Entry) takes(more string) bool {
	limit := record.MaxLine
	if e.MultiLine {
		limit = cmp.Or(e.limit, record.MaxNote)
	}
	growth := utf8.RuneCountInString(more) - utf8.RuneCountInString(e.SelectedText())
	if growth <= 0 || utf8.RuneCountInString(e.Text)+growth <= limit {
		return true
	}
	if host, ok := hosts[canvasOf(e)]; ok {
		host.Fail(fmt.Errorf("that was not added: this field holds at most %d characters", limit))
	}
	return false
}
