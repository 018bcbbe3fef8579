package play

import (
	"strings"
	"unicode"

	"fyne.io/fyne/v2"

	"guildhall/core/dice"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/combat/narrate"
	"guildhall/core/guild/encounter/fight"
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
	thrown, faces := f.realDiceField()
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
		f.focus = faces
	}
	f.b.host.Open(&kit.Dialog{Title: title, Width: 580, Content: f.body, Confirm: confirm, Focus: f.focus,
		OnKey: f.steer,
		OnConfirm: func() (err error) {
			c := f.command
			if c.Dice, err = dice.ParseFaces(faces.Text); err != nil {
				return err
			}
			verdict.Set("")
			return then(c)
		}})
}

// realDiceField appears once the command rolls something. It passes on the keys that work the form's choices.
func (f *commandForm) realDiceField() (field fyne.CanvasObject, faces *kit.Entry) {
	faces, hint := kit.NewEntry("Leave empty for the app's dice", nil), kit.Caption("")
	if realDice() != fight.NoRealDice {
		faces.PlaceHolder = "Leave empty to be asked die by die"
	}
	field = kit.Field("Real dice", faces, hint)
	field.Hide()
	f.Watch(func() {
		if f.needsAim {
			return
		}
		forced := f.command
		forced.Forced = true
		// The first die is the same whatever is rolled, so naming it gives nothing away.
		if die, rolls, _ := f.b.NextDie(forced); rolls {
			hint.Set("The faces in order, as many as you like. First: " + narrate.Die(f.b.Engine, die) + ".")
			kit.ShowIf(field, true)
		}
	})
	if len(f.choices) > 0 {
		// A letter picks from a choice when its key goes down, and must not then stay in the field.
		faces.OnChanged = func(text string) { faces.Set(strings.TrimRightFunc(text, unicode.IsLetter)) }
	}
	faces.OnKey = func(key *fyne.KeyEvent) bool {
		dx, _, _ := mapview.Arrow(key)
		return (dx == 0 || faces.Text == "") && f.steer(key)
	}
	return field, faces
}
