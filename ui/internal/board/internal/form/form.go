// Package form is the dialog that fills in a command. After every change it says whether the rules allow it.
package form

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"

	"guildhall/core/dice"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/combat/narrate"
	"guildhall/ui/internal/board/internal/maptools"
	"guildhall/ui/internal/board/internal/table"
	"guildhall/ui/internal/kit"
)

// Form is one such dialog.
type Form struct {
	Command combat.Command
	// Aimed is true of a command that still needs its place on the map, so it cannot be judged yet.
	Aimed bool
	// Focus gets the keyboard first. Otherwise the field for real dice does.
	Focus fyne.Focusable

	table    *table.Table
	body     *fyne.Container
	watchers []func()
	choices  []steering
}

// New starts a form on a command.
func New(t *table.Table, c combat.Command) *Form {
	return &Form{table: t, Command: c, body: kit.Column()}
}

// Add puts fields at the end.
func (f *Form) Add(objects ...fyne.CanvasObject) { f.body.Objects = append(f.body.Objects, objects...) }

// Watch has update called on opening and after every change, in the order of asking.
func (f *Form) Watch(update func()) { f.watchers = append(f.watchers, update) }

// Derive is Watch for what completes the command, so it runs before any preview.
func (f *Form) Derive(update func()) { f.watchers = slices.Insert(f.watchers, 0, update) }

// Changed brings the previews up to date.
func (f *Form) Changed() {
	for _, update := range f.watchers {
		update()
	}
	Relayout(f.body)
}

// Open shows the form, with a field for real dice if the command rolls any. then takes the finished command.
func (f *Form) Open(title, confirm string, then func(combat.Command) error) {
	verdict := kit.Problem()
	faces := kit.NewEntry("Leave empty for the app's dice", nil)
	if table.RealDice() {
		faces.PlaceHolder = "Leave empty to be asked die by die"
	}
	hint := kit.Caption("")
	thrown := kit.Field("Real dice", faces, hint)
	rolls := false
	f.Watch(func() {
		if f.Aimed {
			return
		}
		err := f.table.Check(f.Command)
		if verdict.SetToned(kit.Sentence(err), kit.Bad); table.Forceable(err) {
			verdict.SetToned(kit.Sentence(err)+" You can force it.", kit.Warn)
		}
		forced := f.Command
		forced.Forced = true
		// The first die is the same whatever is rolled, so naming it gives nothing away.
		if die, some, _ := f.table.NextDie(forced); some {
			rolls = true
			hint.Set(fmt.Sprintf("The faces in order, as many as you like. First: %s.", narrate.Die(f.table.Engine, die)))
			kit.ShowIf(thrown, true)
		}
	})
	thrown.Hide()
	f.Add(thrown, verdict)
	f.Changed()
	if len(f.choices) > 0 {
		// Those letters have done their work by the time that they are typed.
		faces.OnChanged = func(text string) { faces.Set(strings.TrimRightFunc(text, unicode.IsLetter)) }
	}
	faces.OnKey = func(key *fyne.KeyEvent) bool {
		dx, _, _ := maptools.Arrow(key)
		return (dx == 0 || faces.Text == "") && f.steer(key)
	}
	if f.Focus == nil && rolls {
		f.Focus = faces
	}
	f.table.Host.Open(&kit.Dialog{Title: title, Width: 580, Content: f.body, Confirm: confirm, Focus: f.Focus, OnKey: f.steer,
		OnConfirm: func() (err error) {
			c := f.Command
			if c.Dice, err = dice.ParseFaces(faces.Text); err != nil {
				return err
			}
			verdict.Set("")
			return then(c)
		}})
}

// Relayout makes room for words that have changed, which Fyne does for only one of several that change in a frame.
func Relayout(c *fyne.Container) {
	if c.Hidden || c.Size().IsZero() {
		return
	}
	c.Layout.Layout(c.Objects, c.Size())
	for _, o := range c.Objects {
		if inner, ok := o.(*fyne.Container); ok {
			Relayout(inner)
		}
	}
}
