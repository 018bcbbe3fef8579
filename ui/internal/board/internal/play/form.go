package play

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"

	"guildhall/core/dice"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/combat/narrate"
	"guildhall/core/record"
	"guildhall/ui/internal/board/internal/maptools"
	"guildhall/ui/internal/kit"
)

// form is a dialog that fills in a command. After every change it says whether the rules allow it.
type form struct {
	b    *Board
	c    combat.Command
	body *fyne.Container
	// watchers bring the previews up to date.
	watchers []func()
	// steer moves the form's main choice on to the next whose name begins with a prefix, which may be empty.
	steer func(by int, prefix string)
	// aimed is true of a command that still needs its place on the map, so it cannot be judged yet.
	aimed bool
	focus fyne.Focusable
}

func (b *Board) newForm(c combat.Command) *form { return &form{b: b, c: c, body: kit.Column()} }

func (f *form) add(objects ...fyne.CanvasObject) { f.body.Objects = append(f.body.Objects, objects...) }

func (f *form) watch(update func()) { f.watchers = append(f.watchers, update) }

func (f *form) changed() {
	for _, update := range f.watchers {
		update()
	}
	relayout(f.body)
}

// live is text that follows the command.
func (f *form) live(text *kit.Text, say func() string) *kit.Text {
	f.watch(func() { text.Set(say()) })
	return text
}

// shownIf hides a field while it does not apply.
func (f *form) shownIf(applies func() bool, o fyne.CanvasObject) fyne.CanvasObject {
	f.watch(func() { kit.ShowIf(o, applies()) })
	return o
}

// choice shows a few values side by side. The form's first is the one that Up, Down and initial letters change.
func choice[T comparable](f *form, label string, values []T, name func(T) string, value T, set func(T)) fyne.CanvasObject {
	segments := kit.NewSegments(values, name, value, func(v T) { set(v); f.changed() })
	if f.steer == nil {
		label += " (Up, Down or its initial)"
		f.steer = func(by int, prefix string) {
			at := slices.Index(values, segments.Value())
			for range values {
				if at = (at + by + len(values)) % len(values); strings.HasPrefix(record.Fold(name(values[at])), prefix) {
					segments.Set(values[at])
					set(values[at])
					f.changed()
					return
				}
			}
		}
	}
	return kit.Field(label, segments)
}

func dropDown[T comparable](f *form, label string, values []T, name func(T) string, field *T) fyne.CanvasObject {
	return kit.Field(label, kit.NewSelect(values, name, *field, func(v T) { *field = v; f.changed() }))
}

func (f *form) number(label string, field *int, lowest, highest int) fyne.CanvasObject {
	return kit.Field(label, kit.NewStepper(*field, lowest, highest, func(n int) { *field = n; f.changed() }))
}

func (f *form) tick(label string, field *bool) fyne.CanvasObject {
	return kit.NewCheck(label, *field, func(on bool) { *field = on; f.changed() })
}

// who picks one of those who take turns. With a word for nobody, that can be picked too.
func (f *form) who(label, nobody string, field *combat.ID, fits func(combat.ID) bool) fyne.CanvasObject {
	ids := f.b.those(fits)
	if nobody != "" {
		ids = slices.Insert(ids, 0, combat.Nobody)
	}
	return dropDown(f, label, ids, func(id combat.ID) string {
		if id == combat.Nobody {
			return nobody
		}
		return f.b.seat(id).name
	}, field)
}

// several ticks any number of those who take turns.
func (f *form) several(label string, field *[]combat.ID, fits func(combat.ID) bool) fyne.CanvasObject {
	ticks := kit.Grid(3, 150)
	for _, id := range f.b.those(fits) {
		ticks.Objects = append(ticks.Objects, kit.NewCheck(clipped(f.b.seat(id).name), slices.Contains(*field, id), func(on bool) {
			if *field = slices.DeleteFunc(slices.Clone(*field), func(other combat.ID) bool { return other == id }); on {
				*field = append(*field, id)
			}
			f.changed()
		}))
	}
	return kit.Field(label, ticks)
}

// clipped keeps a name short enough for a widget that cannot wrap.
func clipped(name string) string {
	const longest = 28
	if letters := []rune(name); len(letters) > longest {
		return string(letters[:longest-5]) + "…" + string(letters[len(letters)-4:])
	}
	return name
}

func (b *Board) those(fits func(combat.ID) bool) []combat.ID {
	return slices.DeleteFunc(b.m.TurnOrder(), func(id combat.ID) bool { return !fits(id) })
}

func anyone(combat.ID) bool { return true }

func other(than combat.ID) func(combat.ID) bool { return func(id combat.ID) bool { return id != than } }

// open shows the form, with a field for real dice if the command rolls any. then takes the finished command.
func (f *form) open(title, confirm string, then func(combat.Command) error) {
	verdict := kit.Problem()
	faces := kit.NewEntry("Leave empty for the app's dice", nil)
	if tableDice() != nobodyRolls {
		faces.PlaceHolder = "Leave empty to be asked die by die"
	}
	hint := kit.Caption("")
	thrown := kit.Field("Real dice", faces, hint)
	rolls := false
	f.watch(func() {
		if f.aimed {
			return
		}
		err := f.b.m.Check(f.c)
		if verdict.SetToned(kit.Sentence(err), kit.Bad); forceable(err) {
			verdict.SetToned(kit.Sentence(err)+" You can force it.", kit.Warn)
		}
		forced := f.c
		forced.Forced = true
		// The first die is the same whatever is rolled, so naming it gives nothing away.
		if die, some, _ := f.b.m.NextDie(forced); some {
			rolls = true
			hint.Set(fmt.Sprintf("The faces in order, as many as you like. First: %s.", narrate.Die(f.b.m.Engine, die)))
			kit.ShowIf(thrown, true)
		}
	})
	thrown.Hide()
	f.add(thrown, verdict)
	f.changed()
	steer := func(key *fyne.KeyEvent) bool {
		_, dy, _ := maptools.Arrow(key)
		letter := len(key.Name) == 1 && unicode.IsLetter(rune(key.Name[0]))
		switch {
		case f.steer == nil:
			return false
		case dy != 0:
			f.steer(dy, "")
		case letter:
			f.steer(1, strings.ToLower(string(key.Name)))
		}
		return dy != 0 || letter
	}
	if f.steer != nil {
		// Those letters have done their work by the time that they are typed.
		faces.OnChanged = func(text string) { faces.Set(strings.TrimRightFunc(text, unicode.IsLetter)) }
	}
	if faces.OnKey = steer; f.focus == nil && rolls {
		f.focus = faces
	}
	f.b.host.Open(&kit.Dialog{Title: title, Width: 580, Content: f.body, Confirm: confirm, Focus: f.focus, OnKey: steer,
		OnConfirm: func() (err error) {
			c := f.c
			if c.Dice, err = dice.ParseFaces(faces.Text); err != nil {
				return err
			}
			verdict.Set("")
			return then(c)
		}})
}
