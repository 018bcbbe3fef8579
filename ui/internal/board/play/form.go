package play

import (
	"strings"
	"unicode"

	"fyne.io/fyne/v2"

	"guildhall/core/guild/combat"
	"guildhall/core/guild/tabledice"
	"guildhall/ui/internal/board/mapview"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

// commandForm is a dialog that fills in a command. After every change it says whether the rules allow it.
type commandForm struct {
	form.View
	b       *Board
	command combat.Command
	// needsAim is true of a command that still needs its place on the map, so it cannot be judged yet.
	needsAim bool
	// asksDiceLater leaves out the field for real dice.
	asksDiceLater bool
	// focus gets the keyboard first. If it is nil, the field for real dice does.
	focus   fyne.Focusable
	body    *fyne.Container
	choices []cycler
}

func (b *Board) newForm(c combat.Command) *commandForm {
	return &commandForm{b: b, command: c, body: kit.Column()}
}

func (f *commandForm) add(objects ...fyne.CanvasObject) {
	f.body.Objects = append(f.body.Objects, objects...)
}

func (f *commandForm) changed() {
	f.Update()
	relayout(f.body)
}

// open shows the form, with a field for real dice if the command rolls any. then takes the finished command.
func (f *commandForm) open(title, confirm string, then func(combat.Command) error) {
	thrown, field := f.realDiceField()
	verdict := kit.Problem()
	f.Watch(func() {
		if f.needsAim {
			return
		}
		if err := f.b.Check(f.command); forceable(err) {
			verdict.SetToned(kit.Sentence(err)+" You can force it.", kit.Warn)
		} else {
			verdict.SetToned(kit.Sentence(err), kit.Bad)
		}
	})
	f.add(thrown, verdict)
	if f.focus == nil && thrown.Visible() {
		f.focus = field.Entry
	}
	f.b.host.Open(&kit.Dialog{Title: title, Width: 580, Content: f.body, Confirm: confirm, Focus: f.focus,
		OnKey: f.steer,
		OnConfirm: func() (err error) {
			c := f.command
			if c.Dice, _, err = f.readDice(field.Entry.Text); err != nil {
				return err
			}
			verdict.Set("")
			return then(c)
		}})
}

// nextRoll finds the rolls of the command as it stands, whoever throws them.
func (f *commandForm) nextRoll() (tabledice.Asker, tabledice.Progress) {
	forced := f.command
	forced.Forced = true
	ask := f.b.Asker(forced, tabledice.Everyone)
	if f.needsAim || f.asksDiceLater {
		return ask, tabledice.Progress{}
	}
	first, _ := ask(nil) // the verdict says why there is none
	return ask, first
}

func (f *commandForm) readDice(text string) (faces []int, heard string, err error) {
	if strings.TrimSpace(text) == "" {
		return nil, "", nil
	}
	ask, first := f.nextRoll()
	at, heard, err := ask.Read(first, text, kit.Reading())
	return at.Faces, heard, err
}

// realDiceField appears once the command rolls something. It passes on the keys that work the form's choices.
func (f *commandForm) realDiceField() (box fyne.CanvasObject, field *kit.RollField) {
	field = f.b.host.NewRollField(func(text string) (string, error) {
		_, heard, err := f.readDice(text)
		return heard, err
	})
	entry, first := field.Entry, kit.Caption("").Toned(kit.Ink)
	if kit.Throwers() != tabledice.Nobody {
		entry.PlaceHolder = "Empty: you are asked next"
	}
	box = kit.Field("Real dice", first, field)
	box.Hide()
	f.Watch(func() {
		// The first roll is the same whatever the dice show, so naming it gives nothing away.
		if _, at := f.nextRoll(); at.Next != nil {
			first.Set(at.Next.Title() + ": " + at.Next.Terms())
			kit.ShowIf(box, true)
			field.Update()
		}
	})
	// A letter picks from a choice when its key goes down, and must not then stay in the field. N begins a natural.
	natural := func() bool { return strings.ContainsAny(entry.Text, "nN") }
	entry.OnRune = func(r rune) {
		if len(f.choices) > 0 && unicode.IsLetter(r) && !natural() {
			entry.Set(strings.TrimRightFunc(entry.Text, unicode.IsLetter))
			field.Update()
		}
	}
	entry.OnKey = func(key *fyne.KeyEvent) bool {
		dx, dy, _ := mapview.Arrow(key)
		return (dy != 0 || key.Name != fyne.KeyN && !natural() && (dx == 0 || entry.Text == "")) && f.steer(key)
	}
	return box, field
}
