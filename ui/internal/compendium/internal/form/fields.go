package form

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/ui/internal/kit"
)

// fields ties widgets to the parts of a creature that they show and change.
type fields struct {
	host    *kit.Host
	editor  *Editor
	syncs   []func(*creature.Creature)
	typing  *kit.Entry // its half-typed text is not to be tidied
	retired bool
	// last is the first field of the last row built, which a newly added row gives the focus.
	last fyne.Focusable
}

// part finds a value within a creature.
type part[T any] func(*creature.Creature) *T

func (f *fields) sync(c *creature.Creature) {
	for _, sync := range f.syncs {
		sync(c)
	}
}

func (f *fields) watch(sync func(*creature.Creature)) { f.syncs = append(f.syncs, sync) }

// edit makes a run of changes through one widget a single step of undo.
func (f *fields) edit(widget fyne.CanvasObject, change func(*creature.Creature)) {
	if f.retired {
		return
	}
	key := ""
	if widget != nil {
		key = fmt.Sprintf("%p", widget)
	}
	f.editor.Edit(key, change)
}

func (f *fields) stepper(low, high int, get func(*creature.Creature) int, set func(*creature.Creature, int)) *kit.Stepper {
	var s *kit.Stepper
	// A stepper is as wide as its highest number, and room for three digits is nearly always enough.
	s = kit.NewStepper(0, low, min(high, 999), func(n int) { f.edit(s, func(c *creature.Creature) { set(c, n) }) })
	s.Max = high
	f.watch(func(c *creature.Creature) { s.Set(get(c)) })
	return s
}

func (f *fields) number(low, high int, at part[int]) *kit.Stepper {
	return f.stepper(low, high, func(c *creature.Creature) int { return *at(c) }, func(c *creature.Creature, n int) { *at(c) = n })
}

func (f *fields) score(label string, at part[int]) fyne.CanvasObject {
	return kit.Field(label, f.number(-creature.MaxScore, creature.MaxScore, at))
}

// parsed is a field whose text may be wrong. Then the mistake shows beneath it, and the creature keeps its last good value.
func parsed[T any](f *fields, e *kit.Entry, get func(*creature.Creature) string, parse func(string) (T, error), set func(*creature.Creature, T)) *kit.Text {
	problem := kit.Problem().Sized(12)
	e.OnChanged = func(text string) {
		value, err := parse(text)
		if problem.SetError(err); err == nil {
			f.typing = e
			f.edit(e, func(c *creature.Creature) { set(c, value) })
			f.typing = nil
		}
	}
	f.watch(func(c *creature.Creature) {
		if f.typing != e {
			e.Set(get(c))
			problem.Set("")
		}
	})
	return problem
}

func (f *fields) text(e *kit.Entry, at part[string]) *kit.Entry {
	e.OnChanged = func(text string) { f.edit(e, func(c *creature.Creature) { *at(c) = text }) }
	f.watch(func(c *creature.Creature) { e.Set(*at(c)) })
	return e
}

// dice is a field for dice that may be left empty, when its placeholder says what is used instead.
func (f *fields) dice(label string, get func(*creature.Creature) dice.Expr, set func(*creature.Creature, dice.Expr), hint func(*creature.Creature) string) fyne.CanvasObject {
	e := f.hinted(hint)
	write := func(c *creature.Creature) string {
		if get(c).IsZero() {
			return ""
		}
		return get(c).String()
	}
	read := func(text string) (dice.Expr, error) {
		if strings.TrimSpace(text) == "" {
			return dice.Expr{}, nil
		}
		return creature.ParseDamage(text)
	}
	return kit.Field(label, e, parsed(f, e, write, read, set))
}

func (f *fields) diceAt(label string, at part[dice.Expr], hint func(*creature.Creature) string) fyne.CanvasObject {
	return f.dice(label, func(c *creature.Creature) dice.Expr { return *at(c) }, func(c *creature.Creature, e dice.Expr) { *at(c) = e }, hint)
}

func (f *fields) hinted(hint func(*creature.Creature) string) *kit.Entry {
	e := kit.NewEntry("", nil)
	f.watch(func(c *creature.Creature) {
		if text := hint(c); text != e.PlaceHolder {
			e.SetPlaceHolder(text)
		}
	})
	return e
}

func (f *fields) check(label string, at part[bool]) *kit.Check {
	box := kit.NewCheck(label, false, func(on bool) { f.edit(nil, func(c *creature.Creature) { *at(c) = on }) })
	f.watch(func(c *creature.Creature) { box.Set(*at(c)) })
	return box
}

func choice[T comparable](f *fields, values []T, label func(T) string, get func(*creature.Creature) T, set func(*creature.Creature, T)) *kit.Select[T] {
	s := kit.NewSelect(values, label, values[0], func(v T) { f.edit(nil, func(c *creature.Creature) { set(c, v) }) })
	f.watch(func(c *creature.Creature) {
		// An imported creature may hold a value that is not on the list.
		if v := get(c); !slices.Contains(values, v) {
			s.SetValues(append(slices.Clip(values), v), v)
		} else {
			s.Set(v)
		}
	})
	return s
}

func choiceAt[T comparable](f *fields, values []T, label func(T) string, at part[T]) *kit.Select[T] {
	return choice(f, values, label, func(c *creature.Creature) T { return *at(c) }, func(c *creature.Creature, v T) { *at(c) = v })
}

func (f *fields) reach(nearest string, get func(*creature.Creature) int, set func(*creature.Creature, int)) fyne.CanvasObject {
	label := func(feet int) string {
		if feet == 0 {
			return nearest
		}
		return kit.Capital(guild.RangeText(feet))
	}
	return kit.Field("Range", choice(f, []int{0, 10, 15, 20, 30, 50, 60, 90, 120, 200, guild.LineOfSight}, label, get, set))
}

func (f *fields) caption(text func(*creature.Creature) string) *kit.Text {
	t := kit.Caption("")
	f.watch(func(c *creature.Creature) { t.Set(text(c)) })
	return t
}

func (f *fields) onlyIf(shown func(*creature.Creature) bool, o fyne.CanvasObject) fyne.CanvasObject {
	f.watch(func(c *creature.Creature) { kit.ShowIf(o, shown(c)) })
	return o
}

func isStandard(c *creature.Creature) bool { return c.Detail == creature.Standard }

func remover[T any](f *fields, list part[[]T], i int) *kit.Button {
	return kit.NewButton("Remove", theme.DeleteIcon(), func() {
		f.edit(nil, func(c *creature.Creature) { *list(c) = slices.Delete(*list(c), i, i+1) })
		f.host.Window.Canvas().Unfocus()
	}).Quiet()
}

// add makes a change that adds a row, and moves the focus to that row.
func (p *page) add(rows int, change func(*creature.Creature)) {
	if rows >= creature.MaxEntries {
		p.host.Toast(fmt.Sprintf("A creature can have at most %d of these.", creature.MaxEntries))
		return
	}
	p.fields.edit(nil, change)
	if last := p.fields.last; last != nil {
		p.host.Focus(last)
	}
}
