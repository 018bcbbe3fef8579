// Package table reads creatures from spreadsheets and lists of shorthand, and writes them as CSV.
// docs/formats/creature-table.md describes the files.
package table

import (
	"bytes"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/record"
	"guildhall/core/wording"
	"guildhall/storage/safefile"
)

// Limits on a file, far above any GM's collection.
const (
	maxBytes   = 128 << 20
	maxRows    = 250_000
	maxColumns = 1024
	maxCell    = 1 << 20 // bytes

	maxWorkbook = 32 << 20 // bytes of unpacked XML
	maxCells    = 2_000_000
	maxSheets   = 200
	maxMerges   = 10_000

	maxMistakes = 10
)

// Extensions lists the endings of the files that may be tables. An .xls file is only told how to become one.
func Extensions() []string {
	return []string{".xlsx", ".xlsm", ".ods", ".csv", ".tsv", ".tab", ".txt", ".xls"}
}

// Is reports whether a file is named as a table.
func Is(path string) bool { return slices.Contains(Extensions(), strings.ToLower(filepath.Ext(path))) }

// Table is the creatures of a file, every one of them sound.
type Table struct {
	// Rows are in the file's order. None repeats another in full.
	Rows []Row
	// Notes says what was passed over or assumed.
	Notes []string
	// Assumed is the encoding that was used for text that is not Unicode, and otherwise empty.
	Assumed Encoding
}

// Row is one creature of a table.
type Row struct {
	// Place says where it was found: `Row 5`, or `Sheet "Bosses", row 5` in a workbook of several sheets.
	Place string
	// Creature is what the row gives when it meets no other.
	Creature creature.Creature

	cells row
	rules *guild.Ruleset
}

// Onto returns a copy of old with the row's cells laid over it. An empty cell leaves its field alone.
func (r *Row) Onto(old *creature.Creature) creature.Creature {
	c := old.Clone()
	r.cells.apply(r.rules, &c) // The cells were checked when they were read.
	return c
}

// ReadText reads cells or lines of shorthand that were pasted. The cells need no header.
func ReadText(r *guild.Ruleset, text string) (*Table, error) {
	return (&reader{rules: r, pasted: true}).readText(lineEnds.Replace(text))
}

// Read reads the table at path. The encoding matters only for text that is not Unicode. Its errors name the file.
func Read(r *guild.Ruleset, path string, e Encoding) (*Table, error) {
	file, err := safefile.Read(path, maxBytes)
	if err != nil {
		return nil, err
	}
	t, err := read(r, file, e)
	if err != nil {
		return nil, fmt.Errorf("cannot import %s: %w", filepath.Base(path), err)
	}
	return t, nil
}

func read(r *guild.Ruleset, file []byte, e Encoding) (*Table, error) {
	in := &reader{rules: r}
	switch {
	case bytes.HasPrefix(file, []byte(oldOfficeMark)):
		return nil, errOldOffice
	case bytes.HasPrefix(file, []byte(zipMark)):
		sheets, err := readWorkbook(file)
		if err != nil {
			return nil, err
		}
		return in.readSheets(sheets)
	}
	text, assumed, err := decode(file, e)
	if err != nil {
		return nil, err
	}
	t, err := in.readText(text)
	if err == nil && assumed != "" {
		note := fmt.Sprintf("The file is not Unicode, and was read as %s, which gives %.40q. "+
			"If that looks wrong, choose another encoding.", assumed, sample(t.Rows, text))
		t.Assumed, t.Notes = assumed, slices.Insert(t.Notes, 0, note)
	}
	return t, err
}

// sample finds a name, or else another cell, that shows whether the encoding is right.
func sample(rows []Row, text string) string {
	beyondASCII := func(r rune) bool { return r > unicode.MaxASCII }
	for i := range rows {
		if name := rows[i].Creature.Name; strings.ContainsFunc(name, beyondASCII) {
			return name
		}
	}
	for cell := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(",;|\t\n\"", r) }) {
		if strings.ContainsFunc(cell, beyondASCII) {
			return cell
		}
	}
	return ""
}

// reader gathers the creatures of a file's sheets.
type reader struct {
	rules  *guild.Ruleset
	pasted bool

	rows     []Row
	byName   map[string][]int // places in rows
	notes    noteList
	mistakes []error
}

func (in *reader) readText(text string) (*Table, error) {
	s, err := readCSV(text)
	if err != nil {
		return nil, err
	}
	return in.readSheets([]*sheet{s})
}

// readSheets reads every visible sheet that has a table. Only if none has does it try the hidden ones, and then
// take the lines for shorthand.
func (in *reader) readSheets(sheets []*sheet) (*Table, error) {
	in.byName = map[string][]int{}
	sheets = slices.DeleteFunc(sheets, func(s *sheet) bool { return len(s.lines) == 0 })
	if len(sheets) == 0 {
		return nil, errors.New("it is empty")
	}
	tables, reasons := make([]*sheet, len(sheets)), make([]error, len(sheets))
	for i, s := range sheets {
		tables[i], reasons[i] = s.findTable()
	}
	anyTable := slices.Contains(reasons, nil)
	anyVisible := slices.ContainsFunc(tables, func(s *sheet) bool { return s != nil && !s.hidden })
	nothing := true
	for i, s := range sheets {
		var assumed header
		if in.pasted && errors.Is(reasons[i], errNoHeader) {
			assumed = assumeHeader(s.lines)
		}
		switch {
		case tables[i] != nil && s.hidden && anyVisible:
			in.notes.add(passedOver, "Sheet %.40q is hidden, and was passed over.", s.name)
			continue
		case tables[i] != nil:
			in.readTable(tables[i], assumed)
		case assumed.complete():
			in.notes.add(assumption, "There is no header, so the columns were read as %s.",
				strings.Join(assumed.texts(), ", "))
			in.readTable(s, assumed)
		case !anyTable && s.isShorthand():
			in.readShorthand(s)
		default:
			in.notes.add(passedOver, "Sheet %.40q was passed over: %v.", s.name, reasons[i])
			continue
		}
		nothing = false
	}
	if nothing {
		nearest := max(0, slices.IndexFunc(reasons, func(err error) bool { return !errors.Is(err, errNoHeader) }))
		return nil, fmt.Errorf("%w; a creature table needs a header row with the columns name, attack, defense and hp",
			reasons[nearest])
	}
	if in.tooManyMistakes() {
		in.fail(errors.New("the rest was not checked"))
	}
	if in.mistakes != nil {
		return nil, errors.Join(in.mistakes...)
	}
	if len(in.rows) == 0 {
		in.notes.add(assumption, "There are no creatures below the header.")
	}
	return &Table{Rows: in.rows, Notes: in.notes.all()}, nil
}

var errNoHeader = errors.New("it has no header")

// findTable returns the sheet if it has a header, transposed if the headings run down a column.
func (s *sheet) findTable() (*sheet, error) {
	nearest := s.bestHeader()
	if nearest.complete() {
		return s, nil
	}
	if s.lines[len(s.lines)-1].number <= maxColumns {
		turned := s.transpose()
		if h := turned.bestHeader(); h.complete() {
			return turned, nil
		}
	}
	if nearest.known() < 2 {
		return nil, errNoHeader
	}
	return nil, fmt.Errorf("%s has no %s column", s.row(nearest.number), strings.Join(nearest.lacks(), " or "))
}

func (s *sheet) bestHeader() (best header) {
	for i := 0; i < min(len(s.lines), headerRows) && !best.complete(); i++ {
		if h, _ := readHeader(s.lines[i:]); h.complete() || len(h.lacks()) < len(best.lacks()) {
			best = h
		}
	}
	return best
}

func (in *reader) fail(err error) { in.mistakes = append(in.mistakes, err) }

func (in *reader) tooManyMistakes() bool { return len(in.mistakes) >= maxMistakes }

// A row is compared with at most this many of its name, so that a file of one name stays quick.
const maxNamesakes = 16

// keep adds a creature, unless its row repeats an earlier one in full.
func (in *reader) keep(place string, cells *row, c creature.Creature) {
	key := record.NameKey(c.Name)
	earlier := in.byName[key]
	for _, i := range earlier {
		if in.rows[i].cells == *cells {
			in.notes.add(repeat, "%s repeats %s, and was passed over.", place, uncapital(in.rows[i].Place))
			return
		}
	}
	if len(earlier) == 1 {
		in.notes.add(namesake, "%s and %s are both called %.40q; each is a creature of its own.",
			in.rows[earlier[0]].Place, uncapital(place), c.Name)
	}
	if len(earlier) < maxNamesakes {
		in.byName[key] = append(earlier, len(in.rows))
	}
	in.rows = append(in.rows, Row{Place: wording.Capital(place), Creature: c, cells: *cells, rules: in.rules})
}
