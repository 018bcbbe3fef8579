package table

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"guildhall/storage/safefile"
)

// sheet is a grid of cells as a spreadsheet program shows them, whatever kind of file it came from.
type sheet struct {
	name   string // empty if the file has no other sheet
	hidden bool
	lines  []line // without the blank ones
	// separator parts the cells of a text file. It is 0 for a workbook.
	separator rune
	// commaGroups says that 1,200 is twelve hundred. Elsewhere the comma may be a decimal point.
	commaGroups bool
	// transposed says that each line is a column of the file.
	transposed bool
}

// line is one row of a sheet.
type line struct {
	number int // from 1
	cells  []string
	typed  string // in a text file, the line as it stands
	// unclosed is the number, from 1, of a cell that opens a quotation mark and never closes it.
	unclosed int
}

// Marks that stand in for a cell's text. No file can hold them.
const (
	mergedAbove = "\x00merged"
	unsaved     = "\x00unsaved" // a formula with no stored result
)

func (l *line) cell(place int) string {
	if place < 0 || place >= len(l.cells) {
		return ""
	}
	return l.cells[place]
}

// texts returns the cells that show something.
func (l *line) texts() []string {
	return slices.DeleteFunc(slices.Clone(l.cells), func(cell string) bool { return cell == "" || cell[0] == 0 })
}

// size counts what a file has unfolded to, since a small workbook can repeat a cell without end.
type size struct{ rows, bytes int }

// add trims a line and keeps it, unless it is blank.
func (s *sheet) add(l line, total *size) error {
	last := -1
	for i, cell := range l.cells {
		if l.cells[i] = trim(cell); l.cells[i] != "" {
			last = i
		}
		total.bytes += len(cell)
	}
	if last < 0 {
		return nil
	}
	l.cells = l.cells[:min(len(l.cells), maxColumns)]
	s.lines = append(s.lines, l)
	total.rows++
	switch {
	case last >= maxColumns:
		return fmt.Errorf("row %d has more than %d columns", l.number, maxColumns)
	case total.rows > maxRows+1:
		return fmt.Errorf("it has more than %d rows; split it in two", maxRows)
	case total.bytes > 3*maxBytes: // Decoding can treble the size of text.
		return fmt.Errorf("its cells hold more than %s of text", safefile.Size(maxBytes))
	}
	return nil
}

// mergeDown marks the cells below the one at a row and a place as part of it, as far as the last row.
func (s *sheet) mergeDown(row, last, place int) {
	i, found := slices.BinarySearchFunc(s.lines, row, func(l line, row int) int { return l.number - row })
	if !found || s.lines[i].cell(place) == "" {
		return
	}
	for i++; i < len(s.lines) && s.lines[i].number <= last; i++ {
		l := &s.lines[i]
		if l.cell(place) == mergedAbove {
			return
		}
		l.cells = append(l.cells, make([]string, max(0, place+1-len(l.cells)))...)
		l.cells[place] = mergedAbove
	}
}

// transpose swaps rows and columns.
func (s *sheet) transpose() *sheet {
	out := *s
	out.lines, out.transposed = nil, true
	for _, l := range s.lines {
		for place, cell := range l.cells {
			if place == len(out.lines) {
				out.lines = append(out.lines, line{number: place + 1})
			}
			if to := &out.lines[place]; cell != "" && cell != mergedAbove {
				to.cells = append(append(to.cells, make([]string, l.number-1-len(to.cells))...), cell)
			}
		}
	}
	out.lines = slices.DeleteFunc(out.lines, func(l line) bool { return l.cells == nil })
	return &out
}

// row names a line as a spreadsheet does, and column names a place in it.
func (s *sheet) row(number int) string { return s.inSheet(lineName(number, s.transposed)) }

func (s *sheet) column(place int) string { return lineName(place+1, !s.transposed) }

func (s *sheet) inSheet(where string) string {
	if s.name == "" {
		return where
	}
	return fmt.Sprintf("sheet %.40q, %s", s.name, where)
}

func lineName(number int, isColumn bool) string {
	if !isColumn {
		return fmt.Sprint("row ", number)
	}
	letters := ""
	for ; number > 0; number = (number - 1) / 26 {
		letters = string(rune('A'+(number-1)%26)) + letters
	}
	return "column " + letters
}

func trim(cell string) string {
	return strings.TrimFunc(cell, func(r rune) bool { return unicode.IsSpace(r) || r == '\ufeff' || r == '\u200b' })
}
