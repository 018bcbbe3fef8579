// Package table reads and writes creatures as CSV. docs/formats/creature-table.md describes the file.
package table

import (
	"errors"
	"fmt"
	"io"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/storage/safefile"
)

// Limits on a file, far above any GM's collection.
const (
	maxBytes   = 128 << 20
	maxRows    = 250_000
	maxColumns = 1024
	maxCell    = 1 << 20 // bytes

	maxMistakes = 10
)

// Extensions lists the endings of the files that may be tables.
func Extensions() []string { return []string{".csv", ".tsv", ".tab", ".txt"} }

// Is reports whether a file is named as a table, or as a spreadsheet that could be saved as one.
func Is(path string) bool {
	return slices.Contains(append(Extensions(), ".xlsx", ".xls", ".ods"), strings.ToLower(filepath.Ext(path)))
}

// Table is a file in which every row is a sound creature.
type Table struct {
	// Notes says what was passed over or taken on trust.
	Notes []string
	// Rows are the creatures, in the file's order.
	Rows []Row
	// Assumed is the encoding that was used for text that is not Unicode, and otherwise empty.
	Assumed Encoding
	// Sample is a name, or else another cell, that shows whether Assumed is right.
	Sample string

	format
	rows []line
}

type line struct {
	number   int
	cells    row
	creature creature.Creature
}

// Row is one creature of a table.
type Row struct {
	// Place says where it was found: "Row 5", or "Bosses, row 5" in a workbook of several sheets.
	Place string
	// Creature is what the row gives when it meets no other.
	Creature creature.Creature

	cells  row
	format *format
}

// Onto returns a copy of old with the row's cells laid over it. An empty cell leaves its field alone.
func (r *Row) Onto(old *creature.Creature) creature.Creature {
	c := old.Clone()
	r.format.apply(&r.cells, &c) // The cells were checked when they were read.
	return c
}

// ReadText reads cells or lines of shorthand that were pasted.
func ReadText(r *guild.Ruleset, text string) (*Table, error) { return read(r, []byte(text)) }

// ReadFile is Read with no encoding chosen.
func ReadFile(r *guild.Ruleset, path string) (*Table, error) { return Read(r, path, "") }

// Read reads the table at path. The encoding matters only for text that is not Unicode. Its errors name the file.
func Read(r *guild.Ruleset, path string, e Encoding) (*Table, error) {
	file, err := safefile.Read(path, maxBytes)
	if err != nil {
		return nil, err
	}
	t, err := readIn(r, file, e)
	if err != nil {
		return nil, fmt.Errorf("cannot import %s: %w", filepath.Base(path), err)
	}
	return t, nil
}

// reading is a table in the making.
type reading struct {
	Table
	header  header
	ignored []int    // the places of unknown columns that hold something
	strange []string // Talents from outside the catalogue
	allHP   int
}

func read(r *guild.Ruleset, file []byte) (*Table, error) { return readIn(r, file, "") }

func readIn(r *guild.Ruleset, file []byte, e Encoding) (*Table, error) {
	if strings.HasPrefix(string(file), "PK\x03\x04") {
		return nil, errors.New("it is a spreadsheet program's own format; save it as CSV")
	}
	text, assumed, err := decode(file, e)
	if err != nil {
		return nil, err
	}
	if trim(text) == "" {
		return nil, errors.New("the file is empty")
	}
	g, h, err := findHeader(text)
	if err != nil {
		return nil, err
	}
	t := reading{Table: Table{Assumed: assumed, format: format{rules: r, has: h.has, commas: g.reader.Comma == ','}}, header: h}
	t.rows = make([]line, 0, min(strings.Count(text, "\n"), len(text)/8, maxRows))
	var mistakes []error
	for len(mistakes) < maxMistakes {
		cells, err := g.next()
		if errors.Is(err, io.EOF) {
			if mistakes != nil {
				return nil, errors.Join(mistakes...)
			}
			return t.finish(), nil
		}
		if len(t.rows) == maxRows {
			return nil, fmt.Errorf("it has more than %d creatures; split it in two", maxRows)
		}
		if err == nil {
			err = t.add(cells, g.row)
		}
		if err != nil {
			mistakes = append(mistakes, err)
		}
	}
	return nil, errors.Join(append(mistakes, fmt.Errorf("the rows after %d were not checked", g.row))...)
}

func (t *reading) add(cells []string, number int) error {
	if t.passesOver(cells, number) {
		return nil
	}
	l := line{number: number}
	var places [columnCount]int
	for place, col := range slices.Backward(t.header.columns) {
		if col != unknown {
			places[col] = place
		}
	}
	for place, cell := range cells {
		if cell == "" {
			continue
		}
		if place >= len(t.header.columns) {
			return fmt.Errorf("row %d, column %s: %.40q lies beyond the last heading; a cell with a separator in it needs quotes", number, letter(place), cell)
		}
		switch col := t.header.columns[place]; {
		case col == unknown:
			if !slices.Contains(t.ignored, place) {
				t.ignored = append(t.ignored, place)
			}
		case len(cell) > maxCell:
			return t.at(number, place, fmt.Errorf("a cell can hold at most %s", safefile.Size(maxCell)))
		case l.cells[col] != "" && l.cells[col] != unguard(cell):
			return t.at(number, place, fmt.Errorf("it says %.40q, but column %s (%s) says %.40q; keep one of them",
				cell, letter(places[col]), t.header.headings[places[col]], l.cells[col]))
		default:
			l.cells[col], places[col] = unguard(cell), place
		}
	}
	if t.addsUp(&l.cells) {
		t.note("Row %d adds up the others and was left out.", number)
		return nil
	}
	var m *mistake
	if l.creature, m = t.fresh(&l.cells); m != nil {
		return t.at(number, places[m.column], m.err)
	}
	for _, known := range l.creature.Talents {
		if _, listed := t.rules.Talent(known.ID); !listed && l.cells[details] == "" && len(t.strange) < maxMistakes && !slices.Contains(t.strange, known.Own.Name) {
			t.strange = append(t.strange, known.Own.Name)
		}
	}
	t.rows, t.allHP = append(t.rows, l), t.allHP+l.creature.HP
	return nil
}

func (t *reading) at(number, place int, err error) error {
	return fmt.Errorf("row %d, column %s (%s): %w", number, letter(place), t.header.headings[place], err)
}

// passesOver knows the rows that are plainly not creatures: the header again, a ruled line and a comment.
func (t *reading) passesOver(cells []string, number int) bool {
	if slices.EqualFunc(cells, t.header.headings, strings.EqualFold) {
		return true
	}
	if !slices.ContainsFunc(cells, func(cell string) bool { return strings.Trim(cell, "-–—=_*:` ") != "" }) {
		return true
	}
	comment := strings.HasPrefix(cells[0], "#") && !slices.ContainsFunc(cells[1:], func(cell string) bool { return cell != "" })
	if comment {
		t.note("Row %d is a comment and was left out.", number)
	}
	return comment
}

func (t *Table) note(format string, args ...any) {
	if len(t.Notes) < 2*maxMistakes {
		t.Notes = append(t.Notes, fmt.Sprintf(format, args...))
	}
}

func (t *reading) finish() *Table {
	for _, place := range t.ignored {
		t.note("Column %s (%.40q) is not one that Guildhall knows, and was left out.", letter(place), t.header.headings[place])
	}
	if t.strange != nil {
		t.note("Not in the catalogue of Talents, so kept for the GM to judge: %s.", strings.Join(t.strange, ", "))
	}
	for _, l := range t.rows {
		t.Rows = append(t.Rows, Row{fmt.Sprint("Row ", l.number), l.creature, l.cells, &t.format})
		if t.Assumed != "" && t.Sample == "" && strings.ContainsFunc(l.creature.Name, func(r rune) bool { return r > 127 }) {
			t.Sample = l.creature.Name
		}
	}
	if len(t.rows) == 0 {
		t.note("There are no creatures below the header.")
	}
	return &t.Table
}

// addsUp knows a row of totals by its name and by its HP, so that a creature can still be called Total.
func (t *reading) addsUp(cells *row) bool {
	if len(t.rows) < 2 || len(cells[name]) > 20 || !slices.Contains([]string{"total", "totals", "grandtotal", "sum"}, headingKey(cells[name])) {
		return false
	}
	total, err := wholeNumber(cells[hp], t.commas, 1, math.MaxInt32)
	return err == nil && total == t.allHP
}
