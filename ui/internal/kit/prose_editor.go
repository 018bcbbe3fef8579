package kit

import (
	"strings"
	"unicode"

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

// ProseEditor shows the GM's writing as it will print, and turns into its field at a click.
type ProseEditor struct {
	Composite
	host    *Host
	field   *Entry
	links   Links
	shown   *fyne.Container
	reading *Choice
	writing *fyne.Container
	tools   *fyne.Container
}

// NewProseEditor wraps a field of several lines. While that is empty, it shows as a field.
func NewProseEditor(h *Host, field *Entry, links Links) *ProseEditor {
	e := &ProseEditor{host: h, field: field.Growing(), links: links, shown: Column()}
	h.OfferLinks(field, links)
	e.reading = NewChoice(FlatLook, Inset(6, e.shown), e.Edit)
	done := NewButton("Done", theme.ConfirmIcon(), e.finish).Quiet()
	tools := Row(NewButton("Read aloud", theme.VolumeUpIcon(), e.box).Quiet(),
		NewButton("Picture…", theme.FileImageIcon(), e.addPicture).Quiet(),
		NewButton("@ Link…", nil, func() { h.pickLink(field, links, "@") }).Quiet(),
		Stretch(Line("**bold**   *italic*   # heading   - list").Sized(12).Toned(Muted)), done)
	e.tools, e.writing = tools, Spaced(Tight, field, tools)
	field.OnEntered = func() { e.turn(true) }
	field.OnKey = func(key *fyne.KeyEvent) bool {
		if key.Name == fyne.KeyEscape && !h.Modal() {
			e.finish()
		}
		return key.Name == fyne.KeyEscape && !h.Modal()
	}
	e.Compose(e, Column(e.reading, e.writing))
	e.turn(false)
	return e
}

func (e *ProseEditor) turn(writing bool) {
	ShowIf(e.tools, writing)
	if writing = writing || strings.TrimSpace(e.field.Text) == ""; !writing {
		style := ProseStyle{Points: 15, Follow: e.links.Follow, Tapped: e.Edit}
		Replace(e.shown, e.host.Prose(e.links.Parse(e.field.Text), style))
	}
	ShowIf(e.writing, writing)
	ShowIf(e.reading, !writing)
	e.Refresh()
}

// Edit puts the cursor in the field.
func (e *ProseEditor) Edit() {
	e.field.Set(e.links.For(e.field.Text).Renamed(e.field.Text))
	e.turn(true)
	e.host.Focus(e.field)
}

func (e *ProseEditor) finish() {
	e.host.Window.Canvas().Unfocus()
	e.turn(false)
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
