package heroes

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"guildhall/core/guild/hero"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

func numberField[T any](f form.Fields[T], label string, lowest, highest int, at func(*T) *int) fyne.CanvasObject {
	return kit.Field(label, f.Number(lowest, highest, at))
}

func choiceField[T any, V comparable](
	f form.Fields[T], label string, values []V, name func(V) string, at func(*T) *V,
) fyne.CanvasObject {
	return kit.Field(label, form.Choice(f, values, name, at))
}

func parsedField[T, V any](
	f form.Fields[T], label, placeholder string, rows int, format form.Format[V], at func(*T) *V,
) fyne.CanvasObject {
	e := form.Input(placeholder, rows)
	return kit.Field(label, e, form.Parsed(f, e, format, at))
}

func pieces(text, separator string) (list []string) {
	for piece := range strings.SplitSeq(text, separator) {
		if piece = strings.TrimSpace(piece); piece != "" {
			list = append(list, piece)
		}
	}
	return list
}

var commaFormat = form.Format[[]string]{
	Write: func(list []string) string { return strings.Join(list, ", ") },
	Read:  func(text string) ([]string, error) { return pieces(text, ","), nil },
}

var labelsFormat = form.Format[[]hero.Label]{
	Write: func(list []hero.Label) string {
		lines := make([]string, len(list))
		for i, l := range list {
			lines[i] = strings.TrimSuffix(l.Name+": "+l.Description, ": ")
		}
		return strings.Join(lines, "\n")
	},
	Read: func(text string) (list []hero.Label, _ error) {
		for _, line := range pieces(text, "\n") {
			name, description, _ := strings.Cut(line, ":")
			list = append(list, hero.Label{Name: strings.TrimSpace(name), Description: strings.TrimSpace(description)})
		}
		return list, nil
	},
}

// talentsFormat is a list of names, each of which must be a Talent.
func talentsFormat(host *kit.Host) form.Format[[]string] {
	return form.Format[[]string]{Write: commaFormat.Write, Read: func(text string) ([]string, error) {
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
