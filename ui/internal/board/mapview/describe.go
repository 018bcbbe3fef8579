package mapview

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"guildhall/core/guild/grid"
)

// Describe tells the GM of the prop, the hazard and the notes on a square, in short lines.
func Describe(m *grid.Map, at grid.Cell) (lines []string) {
	for i, note := range m.Notes {
		if note.At == at {
			lines = append(append(lines, fmt.Sprintf("Note %d", i+1)), wrapped(note.Text)...)
		}
	}
	if i := m.HazardAt(at); i >= 0 {
		h := m.Hazards()[i]
		line := fmt.Sprintf("%s: %s damage", h.Title(), h.Damage)
		if h.Hidden {
			line += " (hidden)"
		}
		lines = append(lines, line)
	}
	if i := m.PropAt(at); i >= 0 {
		lines = append(lines, propName(m.Props()[i].Kind.Info()))
	}
	return lines
}

func propName(info grid.PropInfo) string {
	if info.Cover {
		return info.Label + " (cover)"
	}
	return info.Label
}

func wrapped(text string) (lines []string) {
	const letters = 56
	for _, word := range strings.Fields(text) {
		if last := len(lines) - 1; last >= 0 && utf8.RuneCountInString(lines[last]+word) < letters {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}
