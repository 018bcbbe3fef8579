package table

import (
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"strings"
)

// A sheet's first header must be within this many rows of the top, not counting blank ones.
const headerRows = 200

// readCSV parts text by the separator under which its first rows look most like a table.
func readCSV(text string) (*sheet, error) {
	separator, best := ',', 0
	for _, try := range "\t,;|" {
		start, _ := splitText(text, try, headerRows)
		if score := start.tableScore(); score > best {
			separator, best = try, score
		}
	}
	return splitText(text, separator, maxBytes)
}

// tableScore is high for a sheet with a header, and otherwise counts its headings and numbers.
func (s *sheet) tableScore() (score int) {
	for i := range s.lines {
		if h, _ := readHeader(s.lines[i:]); h.complete() {
			return maxBytes - i
		}
		for _, cell := range s.lines[i].cells {
			if _, err := wholeNumber(cell, false, -1000, 1000); err == nil || lookUp(cell).column != unknown {
				score++
			}
		}
	}
	return score
}

// splitText reads up to so many rows, numbered as a spreadsheet shows them.
func splitText(text string, separator rune, rows int) (*sheet, error) {
	s := &sheet{separator: separator, commaGroups: separator == ','}
	var (
		total  size
		reader *csv.Reader
		number int
	)
	for len(s.lines) < rows {
		if reader == nil {
			reader = csv.NewReader(strings.NewReader(text))
			reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace = separator, -1, separator != '\t'
		}
		ahead := text[reader.InputOffset():]
		rest := strings.TrimLeft(ahead, "\n")
		number += 1 + len(ahead) - len(rest)
		first, _, _ := strings.Cut(rest, "\n")
		if strings.Count(first, string(separator)) > maxCell {
			return s, errors.New(s.row(number) + " is too long")
		}
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			break
		}
		l := line{cells: cells}
		if err != nil {
			l, text = splitByHand(rest, string(separator))
			reader = nil
		}
		l.number, l.typed = number, first
		if err := s.add(l, &total); err != nil {
			return s, err
		}
	}
	return s, nil
}

var (
	quoted     = regexp.MustCompile(`^ *"((?:[^"]|"")*)" *`)
	quotedPart = regexp.MustCompile(`^ *"[^"\n]*"[^"\n]`)
)

// splitByHand reads the first row of text that breaks the rules of CSV, as a typed nickname or inch mark does.
// Such a quotation mark is part of its cell, and never reaches into the next row.
func splitByHand(text, separator string) (l line, rest string) {
	for {
		m := quoted.FindStringSubmatch(text)
		if m != nil && (len(m[0]) == len(text) || strings.Contains(separator+"\n", text[len(m[0]):][:1])) {
			l.cells, text = append(l.cells, strings.ReplaceAll(m[1], `""`, `"`)), text[len(m[0]):]
		} else {
			end := len(quotedPart.FindString(text))
			if at := strings.IndexAny(text[end:], separator+"\n"); at >= 0 {
				end += at
			} else {
				end = len(text)
			}
			l.cells, text = append(l.cells, text[:end]), text[end:]
			if cell := trim(l.cells[len(l.cells)-1]); strings.HasPrefix(cell, `"`) && strings.Count(cell, `"`)%2 == 1 {
				l.unclosed = len(l.cells)
			}
		}
		var more bool
		if text, more = strings.CutPrefix(text, separator); !more {
			return l, strings.TrimPrefix(text, "\n")
		}
	}
}
