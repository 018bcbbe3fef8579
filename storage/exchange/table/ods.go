package table

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strconv"
	"strings"
)

var errPassword = errors.New("it has a password; save it without one")

// odsContent is as much of an OpenDocument spreadsheet as a table needs.
type odsContent struct {
	Styles []struct {
		Name  string `xml:"name,attr"`
		Table struct {
			Display string `xml:"display,attr"`
		} `xml:"table-properties"`
	} `xml:"automatic-styles>style"`
	Sheets []odsPart `xml:"body>spreadsheet>table"`
}

// odsPart is a sheet, a group of rows, a row or a cell.
type odsPart struct {
	XMLName    xml.Name
	Name       string    `xml:"name,attr"`
	Style      string    `xml:"style-name,attr"`
	Rows       int       `xml:"number-rows-repeated,attr"`
	Columns    int       `xml:"number-columns-repeated,attr"`
	Span       int       `xml:"number-rows-spanned,attr"`
	Formula    string    `xml:"formula,attr"`
	Type       string    `xml:"urn:oasis:names:tc:opendocument:xmlns:office:1.0 value-type,attr"`
	Value      string    `xml:"value,attr"`
	Date       string    `xml:"date-value,attr"`
	Paragraphs []odsText `xml:"p"`
	Parts      []odsPart `xml:",any"`
}

// odsText is a paragraph without its styles and links.
type odsText string

// UnmarshalXML implements xml.Unmarshaler.
func (t *odsText) UnmarshalXML(d *xml.Decoder, _ xml.StartElement) error {
	var text strings.Builder
	for depth := 1; depth > 0; {
		token, err := d.Token()
		switch token := token.(type) {
		case nil:
			return err
		case xml.CharData:
			text.Write(token)
		case xml.StartElement:
			text.WriteString(map[string]string{"s": " ", "tab": "\t", "line-break": "\n"}[token.Name.Local])
			depth++
		case xml.EndElement:
			depth--
		}
	}
	*t = odsText(text.String())
	return nil
}

// text is what a cell shows, except that a whole number or a date is written the same in every language.
func (p *odsPart) text() string {
	if _, err := strconv.Atoi(p.Value); err == nil && p.Type == "float" && (p.Formula == "" || p.Value != "0") {
		return p.Value // A formula that failed can hold 0 as well.
	}
	var lines []string
	for _, paragraph := range p.Paragraphs {
		lines = append(lines, string(paragraph))
	}
	if p.Formula != "" && p.Type == "" && lines == nil {
		return unsaved
	}
	return cmp.Or(p.Date, strings.Join(lines, "\n"), p.Value)
}

func readODS(parts *zip.Reader) (sheets []*sheet, err error) {
	if manifest, _ := fs.ReadFile(parts, "META-INF/manifest.xml"); bytes.Contains(manifest, []byte("encryption-data")) {
		return nil, errPassword
	}
	var content odsContent
	file, err := fs.ReadFile(parts, "content.xml")
	if bytes.Count(file, []byte("<")) > 2*maxCells {
		return nil, errTooLarge
	}
	if err == nil {
		err = xml.Unmarshal(file, &content)
	}
	if err != nil {
		return nil, damaged(err)
	}
	hidden := map[string]bool{}
	for _, style := range content.Styles {
		hidden[style.Name] = style.Table.Display == "false"
	}
	var r odsReader
	for _, table := range content.Sheets {
		r.sheet, r.row, r.merges = &sheet{name: table.Name, hidden: hidden[table.Style]}, 0, nil
		if err := r.readRows(table.Parts); err != nil {
			return nil, err
		}
		for _, m := range r.merges {
			r.mergeDown(m.row, m.last, m.place)
		}
		sheets = append(sheets, r.sheet)
	}
	return sheets, nil
}

// odsReader unfolds repeated rows and cells. Empty ones are only counted, since a sheet ends with a million.
type odsReader struct {
	*sheet
	row, cells int
	merges     []odsMerge
	total      size
}

type odsMerge struct{ row, last, place int }

func (r *odsReader) readRows(parts []odsPart) (err error) {
	for i := 0; i < len(parts) && err == nil; i++ {
		if p := &parts[i]; p.XMLName.Local == "table-row" {
			err = r.readRow(p)
		} else if strings.Contains(p.XMLName.Local, "row") {
			err = r.readRows(p.Parts)
		}
	}
	return err
}

func (r *odsReader) readRow(row *odsPart) error {
	var cells []string
	place := 0
	for i := range row.Parts {
		cell := &row.Parts[i]
		end := place + min(max(cell.Columns, 1), maxColumns+1)
		if text := cell.text(); trim(text) != "" && cell.XMLName.Local == "table-cell" && len(cells) <= maxColumns {
			cells = append(cells, make([]string, min(place, maxColumns)-len(cells))...)
			cells = append(cells, slices.Repeat([]string{text}, end-place)...)
			if cell.Span > 1 {
				r.merges = append(r.merges, odsMerge{r.row + 1, r.row + cell.Span, place})
			}
		}
		place = end
	}
	first, times := r.row+1, min(max(row.Rows, 1), maxCells)
	r.row += times
	if r.cells += times * len(cells); r.cells > maxCells {
		return fmt.Errorf("%w (the limit is %d cells)", errTooLarge, maxCells)
	}
	for number := first; number <= r.row && cells != nil; number++ {
		if err := r.add(line{number: number, cells: slices.Clone(cells)}, &r.total); err != nil {
			return err
		}
	}
	return nil
}
