package table

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// header says what each place in a table's rows holds.
type header struct {
	line    // its number is 0 if the header is only assumed
	columns []column
	has     [columnCount]bool
	// guessed holds the places whose heading alone does not settle their column.
	guessed []int
}

// readHeader reads the header that the lines would begin with, and says whether it takes one line or two.
func readHeader(lines []line) (h header, height int) {
	if !lines[0].isWords() {
		return h, 1
	}
	h, height = newHeader(lines[0].number, lines[0].cells), 1
	if len(lines) > 1 && lines[1].number == h.number+1 && !slices.ContainsFunc(lines[1].cells, startsWithNumber) {
		both, lower := newHeader(h.number, stack(&lines[0], &lines[1])), newHeader(0, lines[1].cells)
		// A lower row that adds nothing may be a sub-heading, unless it leaves the names' column empty.
		under := lines[1].cell(both.place(name))
		adds := both.known() > h.known() || both.known() == h.known() && (under == "" || under == mergedAbove) &&
			len(lines[1].texts()) > 1
		if adds && both.hasNumbers() && both.known() > lower.known() {
			h, height = both, 2
		}
	}
	if !h.has[name] && h.hasNumbers() {
		h.guessName(lines[height:])
	}
	return h, height
}

func newHeader(row int, headings []string) header {
	h := header{line: line{number: row, cells: headings}, columns: make([]column, len(headings))}
	meanings, surest := make([]meaning, len(headings)), map[column]int{}
	for place, heading := range headings {
		m := lookUp(heading)
		if group, seen := surest[m.column]; !seen || m.group < group {
			surest[m.column] = m.group
		}
		meanings[place] = m
	}
	_, otherScale := surest[otherGame]
	_, ownHP := surest[hp]
	for place, m := range meanings {
		col := m.column
		switch outranked := m.group > surest[col]; {
		case outranked && col == attack && m.group == 1:
			col = attackName // "Attack" beside "To hit"
		case outranked, col == shorthand && ownHP, col == otherGame, otherScale && col >= firstStat && col < talents:
			col = unknown
		case col == attack && m.group == 2, col == attack && strings.EqualFold(headings[place], "attacks"):
			h.guessed = append(h.guessed, place)
		}
		if h.columns[place] = col; col != unknown {
			h.has[col] = true
		}
	}
	h.has[otherGame] = otherScale
	return h
}

// stack joins two rows of headings. One of the upper row spreads over the empty cells to its right.
func stack(upper, lower *line) []string {
	headings, spread := make([]string, max(len(upper.cells), len(lower.cells))), ""
	for place := range headings {
		top, bottom := upper.cell(place), strings.TrimPrefix(lower.cell(place), mergedAbove)
		spread = cmp.Or(top, spread)
		both := trim(spread + " " + bottom)
		switch {
		case bottom == "":
			headings[place] = top
		case lookUp(both).column != unknown || isTemporary(bottom):
			headings[place] = both
		case lookUp(bottom).column == unknown && lookUp(top).column != unknown:
			headings[place] = top
		default:
			headings[place] = bottom
		}
	}
	return headings
}

// guessName takes the names from the first unknown column that holds words, as under a heading like "Undead".
func (h *header) guessName(below []line) {
	i := slices.IndexFunc(below[:min(len(below), headerRows)], func(l line) bool { return !l.isWords() })
	for place, col := range h.columns {
		if i >= 0 && col == unknown && strings.ContainsFunc(below[i].cell(place), unicode.IsLetter) {
			h.columns[place], h.has[name], h.guessed = name, true, append(h.guessed, place)
			return
		}
	}
}

var pastedDice = regexp.MustCompile(`(?i)^\d*d\d`)

// assumeHeader gives cells that were pasted without a header the order of shorthand: name, attack, Defense, HP, and
// damage if there are dice.
func assumeHeader(lines []line) (h header) {
	for _, l := range lines {
		for place := range l.cells {
			if startsWithNumber(l.cell(place+1)) && strings.ContainsFunc(l.cell(place), unicode.IsLetter) &&
				startsWithNumber(l.cell(place+2)) && startsWithNumber(l.cell(place+3)) {
				headings := append(make([]string, place), "name", "attack", "defense", "hp")
				if slices.ContainsFunc(lines, func(l line) bool { return pastedDice.MatchString(l.cell(place + 4)) }) {
					headings = append(headings, "damage")
				}
				return newHeader(0, headings)
			}
		}
	}
	return h
}

// isWords says that the line could be headings, since none of its cells is a number.
func (l *line) isWords() bool {
	return !slices.ContainsFunc(l.cells, func(cell string) bool {
		return startsWithNumber(cell) && !strings.ContainsFunc(cell, unicode.IsLetter)
	})
}

func (h *header) place(col column) int { return slices.Index(h.columns, col) }

// column is what a place holds, which is unknown beyond the last heading.
func (h *header) column(place int) column {
	if place >= len(h.columns) {
		return unknown
	}
	return h.columns[place]
}

func (h *header) known() (count int) {
	for _, has := range h.has {
		if has {
			count++
		}
	}
	return count
}

func (h *header) hasNumbers() bool {
	return h.has[shorthand] || h.has[attack] && h.has[defense] && h.has[hp]
}

func (h *header) complete() bool { return h.has[name] && h.hasNumbers() }

func (h *header) lacks() (missing []string) {
	for col := range required {
		if !h.has[col] {
			missing = append(missing, col.heading())
		}
	}
	return missing
}
