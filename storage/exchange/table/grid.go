package table

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"
)

// grid reads a file's rows, numbered as a spreadsheet shows them.
type grid struct {
	text   string
	reader *csv.Reader
	row    int
	folded int // line breaks inside cells so far
}

func newGrid(text string, separator rune) *grid {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace = separator, -1, separator != '\t'
	return &grid{text: text, reader: reader}
}

// next returns the next row that is not blank, with its cells trimmed, or io.EOF.
func (g *grid) next() ([]string, error) {
	for {
		cells, err := g.read()
		if err != nil {
			return nil, err
		}
		blank := true
		for i, cell := range cells {
			g.folded += strings.Count(cell, "\n")
			cells[i] = trim(cell)
			blank = blank && cells[i] == ""
		}
		if !blank {
			return cells, nil
		}
	}
}

func (g *grid) read() ([]string, error) {
	start := g.reader.InputOffset()
	cells, err := g.reader.Read()
	var bad *csv.ParseError
	if !errors.As(err, &bad) {
		if err == nil {
			line, _ := g.reader.FieldPos(0)
			g.row = line - g.folded
		}
		return cells, err
	}
	g.row = bad.StartLine - g.folded
	if errors.Is(err, csv.ErrBareQuote) {
		// An inch mark or a nickname typed by hand. Only this row is read loosely, so an open quote cannot swallow others.
		loose := newGrid(g.text[start:g.reader.InputOffset()], g.reader.Comma).reader
		loose.LazyQuotes = true
		if cells, err := loose.Read(); err == nil && !strings.HasSuffix(cells[len(cells)-1], "\n") {
			return cells, nil
		}
	}
	return nil, fmt.Errorf(`row %d, column %s: a quotation mark is out of place or never closed; put the cell in quotes and write each " inside it as ""`,
		g.row, letter(len(cells)))
}

func trim(cell string) string {
	return strings.TrimFunc(cell, func(r rune) bool { return unicode.IsSpace(r) || r == '\ufeff' || r == '\u200b' })
}

// letter names a column as a spreadsheet does: A to Z, then AA.
func letter(place int) string {
	name := string(rune('A' + place%26))
	if place >= 26 {
		return letter(place/26-1) + name
	}
	return name
}

// The header must be within this many rows of the top, not counting blank ones.
const headerRows = 50

// findHeader tries each separator, and takes the first row that names every required column.
func findHeader(text string) (*grid, header, error) {
	var nearest header
	tooWide := 0
	for _, separator := range ",;\t|" {
		g := newGrid(text, separator)
		for range headerRows {
			cells, err := g.next()
			if errors.Is(err, io.EOF) {
				break
			}
			if len(cells) > maxColumns {
				tooWide = g.row
				break
			}
			h := readHeader(cells, g.row)
			if h.lacks() == nil {
				return g, h, nil
			}
			if len(h.lacks()) < len(nearest.lacks()) {
				nearest = h
			}
		}
	}
	if tooWide > 0 {
		return nil, nearest, fmt.Errorf("row %d has more than %d columns", tooWide, maxColumns)
	}
	const needs = "a creature table needs a header row with the columns name, attack, defense and hp"
	if nearest.row == 0 {
		return nil, nearest, errors.New("it has no header; " + needs)
	}
	return nil, nearest, fmt.Errorf("row %d has no %s column; %s", nearest.row, strings.Join(nearest.lacks(), " or "), needs)
}
