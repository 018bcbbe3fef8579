package table

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"guildhall/core/guild/creature"
)

// text puts a line back together, since shorthand has commas of its own.
func (l *line) text() string {
	if texts := l.texts(); len(texts) == 1 || l.typed == "" {
		return strings.Join(texts, "\t")
	}
	return trim(l.typed)
}

func (s *sheet) isShorthand() bool {
	// Cells that end in a signed number would pass for a long name and an attack.
	cells := func(l line) bool { return creature.HasCells(l.text()) && strings.Count(l.text(), "/") < 2 }
	start := s.lines[:min(len(s.lines), headerRows)]
	return slices.ContainsFunc(start, func(l line) bool { return creature.IsShorthand(l.text()) }) &&
		!slices.ContainsFunc(s.lines, cells)
}

// readShorthand reads lines such as "Giant +6/12/12", and passes over those without numbers.
func (in *reader) readShorthand(s *sheet) {
	for i := 0; i < len(s.lines) && !in.tooManyMistakes(); i++ {
		text, place := s.lines[i].text(), s.inSheet(fmt.Sprint("line ", s.lines[i].number))
		if !creature.IsShorthand(text) && strings.Count(text, "/") < 2 {
			in.notes.add(passedOver, "%s (%.40q) is not shorthand, and was passed over.", place, text)
			continue
		}
		c, err := creature.Parse(in.rules, text)
		if err != nil {
			in.fail(fmt.Errorf("%s: %w", place, err))
			continue
		}
		cells := row{name: c.Name, attack: strconv.Itoa(c.Number)}
		if strings.Count(text, "/") > strings.Count(c.Name, "/") {
			cells[defense], cells[hp] = strconv.Itoa(c.Defense), strconv.Itoa(c.HP)
		}
		if typed := c.TypedDamage(in.rules); !typed.IsZero() {
			cells[damage] = typed.String()
		}
		in.keep(place, &cells, c)
	}
}
