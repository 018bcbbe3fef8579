package mapview

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"guildhall/core/guild/grid"
)

var terrainLines = map[grid.Terrain][]string{
	grid.Difficult: {"Difficult ground", "A square costs double"},
	grid.Shallows:  {"Shallow water", "A square costs double"},
	grid.DeepWater: {"Deep water", "It can be shot and flown over"},
	grid.Pit:       {"Pit", "It can be shot and flown over"},
}

// Describe tells the GM what on a square matters in a fight, with the notes, in short lines.
func Describe(m *grid.Map, at grid.Cell) []string {
	lines := slices.Clone(terrainLines[m.At(at)])
	if i := m.PropAt(at); i >= 0 {
		lines = append(lines, propName(m.Props()[i].Kind.Info()))
	}
	if i := m.HazardAt(at); i >= 0 {
		lines = append(lines, DescribeHazard(m.Hazards()[i]))
	}
	for i, note := range m.Notes {
		if note.At == at {
			lines = slices.Concat(lines, []string{fmt.Sprint("Note ", i+1)}, wrapped(note.Text))
		}
	}
	return lines
}

// DescribeHazard is one line, for the GM.
func DescribeHazard(h grid.Hazard) string {
	line := fmt.Sprintf("%s: %s damage", h.Title(), h.Damage)
	if h.Hidden {
		line += ", hidden from the players"
	}
	return line
}

func propName(info grid.PropInfo) string {
	if info.Cover {
		return info.Label + ": gives cover"
	}
	return info.Label
}

// wrapped breaks a note into the few short lines that a hint on the map has room for.
func wrapped(text string) (lines []string) {
	const letters, most = 56, 10
	for word := range strings.FieldsSeq(text) {
		switch last := len(lines) - 1; {
		case last >= 0 && utf8.RuneCountInString(lines[last]+word) < letters:
			lines[last] += " " + word
		case len(lines) == most:
			return append(lines, "… click it with the Text tool for the rest")
		default:
			lines = append(lines, word)
		}
	}
	return lines
}
