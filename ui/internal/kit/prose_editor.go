package kit

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/prose"
	"guildhall/core/record"
	"guildhall/core/wording"
)

// Links is what the GM's writing can mention, and where a mention leads.
type Links struct {
	// Names is called only once a text has an @, since there may be thousands.
	Names  func() *prose.Names
	Follow func(prose.Target)
}

// Parse reads a text, with its mentions.
func (l Links) Parse(text string) []prose.Block { return prose.Parse(text, l.For(text)) }

// For is the names if a text could mention any, and otherwise nil.
func (l Links) For(text string) *prose.Names {
	if !strings.Contains(text, "@") {
		return nil
	}
	return l.Names()
}

// OfferLinks has an @ at the start of a word in a field ask what is meant.
func (h *Host) OfferLinks(field *Entry, links Links) {
	field.OnRune = func(r rune) {
		typed := []rune(field.Text)[:max(field.CursorTextOffset()-1, 0)]
		if r == '@' && (len(typed) == 0 || !unicode.IsLetter(typed[len(typed)-1])) {
			h.pickLink(field, links, "")
		}
	}
}

func (h *Host) pickLink(field *Entry, links Links, before string) {
	const most = 100
	h.Pick("Link to", "An NPC, place, mission, Hero or creature", func(query string) (options []Option) {
		for _, named := range []bool{true, false} {
			for _, t := range links.Names().All() {
				if len(options) == most || !record.Matches(t.Name, query) || record.Names(t.Name, query) != named {
					continue
				}
				kind := strings.Replace(wording.Capital(string(t.Kind)), "Npc", "NPC", 1)
				options = append(options, Option{Item: Item{Title: t.Name, Aside: kind}, Pick: func() {
					field.Insert(before + prose.Escape(t.Name))
					h.Focus(field)
				}})
			}
		}
		return options
	})
}

// ProseEditor shows the GM's writing as it will print, and turns into a field at a click. Fyne's field slows down with
// its length, so it holds only the part of a long text that was clicked.
type ProseEditor struct {
	Composite
	// OnChanged is called with the whole text.
	OnChanged func(string)

	host  *Host
	field *Entry
	links Links
	// before and after are the text that is not in the field, which above and below show.
	before, after string
	above, below  *fyne.Container
	writing       *fyne.Container
	tools         *fyne.Container
}

// partLength is about how many bytes of a long text are edited at a time.
const partLength = 3000

// NewProseEditor shows as a field of so many rows while it is empty.
func NewProseEditor(h *Host, placeholder string, rows int, links Links) *ProseEditor {
	field := NewNotes(placeholder, rows, nil).Growing()
	e := &ProseEditor{host: h, field: field, links: links, above: Column(), below: Column()}
	field.limit, field.OnChanged = record.MaxProse, func(string) { e.OnChanged(e.text()) }
	h.OfferLinks(field, links)
	offerLink := field.OnRune
	field.OnRune = func(r rune) {
		e.keepFieldShort()
		offerLink(r)
	}
	done := NewButton("Done", theme.ConfirmIcon(), e.finish).Quiet()
	tools := Row(NewButton("Read aloud", theme.VolumeUpIcon(), e.box).Quiet(),
		NewButton("Picture…", theme.FileImageIcon(), e.addPicture).Quiet(),
		NewButton("@ Link…", nil, func() { h.pickLink(field, links, "@") }).Quiet(),
		Stretch(Line("**bold**   *italic*   # heading   - list").Sized(12).Toned(Muted)), done)
	e.tools, e.writing = tools, Spaced(Tight, field, tools)
	field.OnEntered = e.tools.Show
	field.OnKey = func(key *fyne.KeyEvent) bool {
		if key.Name == fyne.KeyEscape && !h.Modal() {
			e.finish()
		}
		return key.Name == fyne.KeyEscape && !h.Modal()
	}
	e.Compose(e, Column(e.above, e.writing, e.below))
	e.read("")
	return e
}

func (e *ProseEditor) text() string { return e.before + e.field.Text + e.after }

// Set changes the text without calling back. A part that is being edited stays so, if the rest is as it was.
func (e *ProseEditor) Set(text string) {
	rest, sameStart := strings.CutPrefix(text, e.before)
	part, sameEnd := strings.CutSuffix(rest, e.after)
	switch {
	case text == e.text():
	case sameStart && sameEnd && e.tools.Visible():
		e.field.Set(part)
	default:
		e.read(text)
	}
}

// read shows a text with no part in the field, unless it is blank.
func (e *ProseEditor) read(text string) {
	blank := strings.TrimSpace(text) == ""
	if e.tools.Hide(); blank {
		e.show("", text, "")
	} else {
		e.show(text, "", "")
	}
	ShowIf(e.writing, blank)
	e.Refresh()
}

func (e *ProseEditor) show(before, inField, after string) {
	e.before, e.after = before, after
	e.field.Set(inField)
	e.showParts(e.above, before, func() int { return 0 })
	e.showParts(e.below, after, func() int { return len(e.before) + len(e.field.Text) })
}

// showParts fills a box with a stretch of the text, which begins at some byte of the whole.
func (e *ProseEditor) showParts(box *fyne.Container, text string, begins func() int) {
	var shown []fyne.CanvasObject
	at := 0
	for _, part := range prose.Parts(text, partLength) {
		from, to := at, at+len(part)
		edit := func() { e.edit(begins()+from, begins()+to) }
		style := ProseStyle{Points: 15, Follow: e.links.Follow, Tapped: edit}
		shown, at = append(shown, NewChoice(FlatLook, Inset(6, e.host.Prose(e.links.Parse(part), style)), edit)), to
	}
	Replace(box, shown...)
	ShowIf(box, text != "")
}

// Edit puts the cursor in the first part.
func (e *ProseEditor) Edit() { e.edit(0, len(append(prose.Parts(e.text(), partLength), "")[0])) }

func (e *ProseEditor) edit(from, to int) {
	text := e.text()
	part := text[from:to]
	if to < len(text) {
		part = strings.TrimSuffix(part, "\n\n") // so that what is typed at its end does not join the next part
	}
	e.show(text[:from], e.links.For(part).Renamed(part), text[from+len(part):])
	e.writing.Show()
	e.tools.Show()
	e.Refresh()
	e.host.Focus(e.field)
}

// keepFieldShort moves out of the field what has been written or pasted well before its end, while the cursor is there.
func (e *ProseEditor) keepFieldShort() {
	text := e.field.Text
	if len(text) < 2*partLength || e.field.CursorTextOffset() < utf8.RuneCountInString(text) {
		return
	}
	if parts := prose.Parts(text, partLength); len(parts) > 1 {
		last := parts[len(parts)-1]
		e.show(e.before+strings.TrimSuffix(text, last), last, e.after)
		e.field.TypedKey(&fyne.KeyEvent{Name: fyne.KeyPageDown})
		e.Refresh()
		reveal(e.field)
	}
}

func (e *ProseEditor) finish() {
	e.host.Window.Canvas().Unfocus()
	e.read(e.text())
}

// box makes a passage to read aloud of the selected text, or begins one.
func (e *ProseEditor) box() {
	passage := e.field.SelectedText()
	if passage == "" {
		e.insertBlock("> ", "")
	} else {
		e.insertBlock(prose.Boxed(passage), "\n\n")
	}
}

func (e *ProseEditor) addPicture() {
	e.host.PickPicture("Add a picture", func(id record.PictureID) { e.insertBlock(prose.PictureMark(id), "\n\n") })
}

// insertBlock begins a new paragraph for the text, unless the cursor is at the start of one.
func (e *ProseEditor) insertBlock(text, after string) {
	if e.field.SelectedText() != "" {
		e.field.Insert("")
	}
	if before := string([]rune(e.field.Text)[:e.field.CursorTextOffset()]); before != "" {
		text = "\n\n"[min(len(before)-len(strings.TrimRight(before, "\n")), 2):] + text
	}
	e.field.Insert(text + after)
	e.host.Focus(e.field)
}
