package codex

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"guildhall/core/guild/hero"
	"guildhall/ui/internal/heroes/internal/live"
	"guildhall/ui/internal/kit"
)

// form makes the fields of one of the GM's own entries.
type form[T any] struct {
	*live.View
	doc  func() *T
	edit func(field string, change func(*T))
}

func (f form[T]) in(v *live.View) form[T] {
	f.View = v
	return f
}

func (f form[T]) text(placeholder string, rows int, text func(*T) *string) *kit.Entry {
	return f.Entry(newEntry(placeholder, rows, func(typed string) { f.edit(placeholder, func(doc *T) { *text(doc) = typed }) }),
		func() string { return *text(f.doc()) })
}

func newEntry(placeholder string, rows int, changed func(string)) *kit.Entry {
	if rows > 1 {
		return kit.NewNotes(placeholder, rows, changed)
	}
	return kit.NewEntry(placeholder, changed)
}

func (f form[T]) number(label string, lowest, highest int, number func(*T) *int) fyne.CanvasObject {
	return kit.Field(label, f.Stepper(lowest, highest, func() int { return *number(f.doc()) },
		func(n int) { f.edit(label, func(doc *T) { *number(doc) = n }) }))
}

func (f form[T]) flag(label string, flag func(*T) *bool) fyne.CanvasObject {
	return f.Check(label, func() bool { return *flag(f.doc()) }, func(on bool) { f.edit("", func(doc *T) { *flag(doc) = on }) })
}

func choice[T any, V comparable](f form[T], label string, values []V, name func(V) string, value func(*T) *V) fyne.CanvasObject {
	return kit.Field(label, live.Select(f.View, values, name, func() V { return *value(f.doc()) },
		func(v V) { f.edit("", func(doc *T) { *value(doc) = v }) }))
}

// codec turns a value into the text of a field and back.
type codec[V any] struct {
	write func(V) string
	read  func(string) (V, error)
}

// coded is a field whose text stands for a value. Text that means what is stored is left as it was typed,
// and text that cannot be read is explained and changes nothing.
func coded[T, V any](f form[T], label, placeholder string, rows int, c codec[V], get func(*T) V, set func(*T, V)) fyne.CanvasObject {
	problem := kit.Problem()
	var shown string
	entry := newEntry(placeholder, rows, func(typed string) {
		v, err := c.read(typed)
		if problem.SetError(err); err == nil {
			shown = c.write(v)
			f.edit(label, func(doc *T) { set(doc, v) })
		}
	})
	f.Watch(func() {
		if stored := c.write(get(f.doc())); stored != shown {
			shown = stored
			entry.Set(stored)
			problem.Set("")
		}
	})
	return kit.Field(label, entry, problem)
}

// listed is coded for a list that is stored as it is read.
func listed[T, V any](f form[T], label, placeholder string, rows int, c codec[[]V], list func(*T) *[]V) fyne.CanvasObject {
	return coded(f, label, placeholder, rows, c, func(doc *T) []V { return *list(doc) }, func(doc *T, v []V) { *list(doc) = v })
}

func pieces(text, separator string) (list []string) {
	for piece := range strings.SplitSeq(text, separator) {
		if piece = strings.TrimSpace(piece); piece != "" {
			list = append(list, piece)
		}
	}
	return list
}

var names = codec[[]string]{
	write: func(list []string) string { return strings.Join(list, ", ") },
	read:  func(text string) ([]string, error) { return pieces(text, ","), nil },
}

var labels = codec[[]hero.Label]{
	write: func(list []hero.Label) string {
		lines := make([]string, len(list))
		for i, l := range list {
			lines[i] = strings.TrimSuffix(l.Name+": "+l.Description, ": ")
		}
		return strings.Join(lines, "\n")
	},
	read: func(text string) (list []hero.Label, _ error) {
		for _, line := range pieces(text, "\n") {
			name, description, _ := strings.Cut(line, ":")
			list = append(list, hero.Label{Name: strings.TrimSpace(name), Description: strings.TrimSpace(description)})
		}
		return list, nil
	},
}

// talentNames is a list of names, each of which must be a Talent.
func talentNames(host *kit.Host) codec[[]string] {
	return codec[[]string]{write: names.write, read: func(text string) ([]string, error) {
		list, r := pieces(text, ","), host.Rules()
		for i, name := range list {
			t, ok := r.TalentNamed(name)
			if !ok {
				return nil, fmt.Errorf("there is no Talent named %q", name)
			}
			list[i] = t.Name
		}
		return slices.Compact(list), nil
	}}
}

// facts lists the labeled lines of a card that have anything to say. They come in pairs: label, text.
func facts(pairs ...string) (lines []fyne.CanvasObject) {
	for pair := range slices.Chunk(pairs, 2) {
		if pair[1] != "" {
			lines = append(lines, kit.Spaced(0, kit.Label(pair[0]), kit.Body(pair[1]).Sized(13)))
		}
	}
	return lines
}
