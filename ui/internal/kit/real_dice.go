package kit

import (
	"fmt"

	"fyne.io/fyne/v2"

	"guildhall/core/guild/tabledice"
)

const throwersPreference, readingPreference = "table-dice", "table-dice-reading"

// Throwers is who throws real dice, as the GM has chosen for the board and the chase.
func Throwers() tabledice.Throwers {
	return tabledice.Throwers(fyne.CurrentApp().Preferences().String(throwersPreference))
}

// ThrowersPicker chooses them.
func (h *Host) ThrowersPicker() *Select[tabledice.Throwers] {
	labels := map[tabledice.Throwers]string{
		tabledice.Nobody: "The app's dice", tabledice.Heroes: "Players' real dice", tabledice.Everyone: "All real dice"}
	return NewSelect([]tabledice.Throwers{tabledice.Nobody, tabledice.Heroes, tabledice.Everyone},
		func(who tabledice.Throwers) string { return labels[who] }, Throwers(), func(who tabledice.Throwers) {
			fyne.CurrentApp().Preferences().SetString(throwersPreference, string(who))
			h.Window.Canvas().Unfocus() // or the arrows would go on changing it
		})
}

// Reading is what a number that is typed for a roll stands for, as the GM has chosen.
func Reading() tabledice.Reading {
	return tabledice.Reading(fyne.CurrentApp().Preferences().String(readingPreference))
}

func readingPicker(changed func()) fyne.CanvasObject {
	labels := map[tabledice.Reading]string{tabledice.Totals: "The total", tabledice.Faces: "Each die"}
	return NewSegments([]tabledice.Reading{tabledice.Totals, tabledice.Faces},
		func(r tabledice.Reading) string { return labels[r] }, Reading(), func(r tabledice.Reading) {
			fyne.CurrentApp().Preferences().SetString(readingPreference, string(r))
			changed()
		}).InLine()
}

// RollField takes a roll as a player calls it, and says back how it reads that while it is typed.
type RollField struct {
	Composite
	Entry *Entry

	heard *Text
	read  func(text string) (heard string, err error)
}

// NewRollField makes the field. read is given the text after each key, and should change nothing.
func (h *Host) NewRollField(read func(text string) (heard string, err error)) *RollField {
	f := &RollField{heard: Caption(""), read: read}
	f.Entry = NewEntry("Empty: the app rolls", func(string) { f.Update() })
	f.Entry.Scratch = true
	picker := readingPicker(func() { f.Update(); h.Focus(f.Entry) })
	f.Compose(f, Spaced(Tight, Row(Stretch(f.Entry), picker), f.heard))
	f.Update()
	return f
}

// Update reads the text again. Half a number is no fault yet, so what is wrong with it is said quietly.
func (f *RollField) Update() {
	switch heard, err := f.read(f.Entry.Text); {
	case f.Entry.Text == "":
		f.heard.SetToned(readingAdvice(), Muted)
	case err != nil:
		f.heard.SetToned(Sentence(err), Muted)
	default:
		f.heard.SetToned(heard, Accent)
	}
}

// Refuse shows why the text was not taken, and selects it to be typed over.
func (f *RollField) Refuse(err error) {
	f.Entry.SelectAll()
	f.heard.SetToned(Sentence(err), Bad)
}

// Clear empties the field for another roll.
func (f *RollField) Clear() {
	f.Entry.Set("")
	f.Update()
}

func readingAdvice() string {
	if Reading() == tabledice.Faces {
		return "Type what each die shows. For a total, type =17."
	}
	return "Type the total, with the modifier. For a natural, type n20 or n1."
}

// AskRolls asks for an action's rolls one after another in one dialog, so that typing never has to wait for it. done
// gets all the faces, and its error keeps the dialog open.
func (h *Host) AskRolls(ask tabledice.Asker, at tabledice.Progress, done func(faces []int) error) *Dialog {
	title, terms, last := Body("").Sized(17).Bold(), Body("").Sized(24).Bold().Toned(Accent), Caption("")
	field := h.NewRollField(func(text string) (string, error) {
		_, heard, err := ask.Read(at, text, Reading())
		return heard, err
	})
	d, naturals := &Dialog{Title: "Real dice", Width: 500, Focus: field.Entry, Dismiss: "Cancel"}, Row()
	show := func() {
		title.Set(at.Next.Title())
		terms.Set(at.Next.Terms())
		ShowIf(naturals, at.Next.HasNatural())
		field.Clear()
	}
	take := func(text string) {
		next, heard, err := ask.Read(at, text, Reading())
		switch {
		case err != nil:
		case next.Next != nil:
			if at = next; heard != "" {
				last.Set("Last roll: " + heard)
			}
			show()
		default:
			if err = done(next.Faces); err == nil {
				d.Close()
				return
			}
		}
		if h.Focus(field.Entry); err != nil {
			field.Refuse(err)
		}
	}
	field.Entry.OnSubmitted = take
	for _, natural := range []int{1, 20} {
		naturals.Add(NewButton(fmt.Sprint("Natural ", natural), nil, func() { take(fmt.Sprint("nat ", natural)) }))
	}
	rest := NewButton("The app rolls the rest", nil, func() {
		if !h.Fail(done(at.Faces)) {
			d.Close()
		}
	})
	d.Content = Column(Spaced(0, title, terms), field, naturals, last)
	d.Extra = []fyne.CanvasObject{NewButton("Enter this roll", nil, func() { take(field.Entry.Text) }).Primary(), rest}
	show()
	return h.Open(d)
}

// AskRollsTogether is one form for rolls that several make at once, such as initiative. With none to ask for, it
// calls done at once.
func (h *Host) AskRollsTogether(title string, ask tabledice.Asker, done func(faces []int) error) error {
	requests, err := ask.All()
	if err != nil {
		return err
	}
	if len(requests) == 0 {
		return done(nil)
	}
	d := &Dialog{Title: title, Width: 640, Confirm: "Done"}
	entries, heard := make([]*Entry, len(requests)), make([]*Text, len(requests))
	rows, advice := Spaced(Tight), Caption("")
	update := func() {
		advice.Set(readingAdvice() + " The app rolls any that you leave empty.")
		for i, r := range requests {
			_, said, err := r.Read(entries[i].Text, Reading())
			if heard[i].SetToned(said, Accent); err != nil {
				heard[i].SetToned(Sentence(err), Muted)
			}
		}
	}
	for i, r := range requests {
		entries[i], heard[i] = NewEntry("", func(string) { update() }), Caption("")
		entries[i].Scratch, entries[i].retyped = true, true
		if i < len(requests)-1 {
			entries[i].OnSubmitted = func(string) { h.Focus(entries[i+1]) }
		}
		who := Spaced(0, Line(r.Who).Bold(), Line(r.Terms()).Sized(12).Toned(Muted))
		rows.Add(Shares([]float32{0.44, 0.16, 0.4}, who, Spaced(0, entries[i]), InsetXY(Gap, 0, heard[i])))
	}
	update()
	d.Focus = entries[0]
	d.Content = Column(rows, Row(Stretch(advice), readingPicker(func() { update(); h.Focus(entries[0]) })))
	d.OnConfirm = func() error {
		texts := make([]string, len(entries))
		for i, entry := range entries {
			texts[i] = entry.Text
		}
		faces, at, err := ask.ReadEach(texts, Reading())
		if err != nil {
			h.Focus(entries[at])
			entries[at].SelectAll()
			return fmt.Errorf("%s: %w", requests[at].Who, err)
		}
		return done(faces)
	}
	h.Open(d)
	return nil
}
