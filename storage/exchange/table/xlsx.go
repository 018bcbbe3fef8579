package table

import (
	"bytes"
	"fmt"

	"github.com/xuri/excelize/v2"
)

// readXLSX gives each cell as Excel shows it, so a formula gives its stored result and a date looks like one.
func readXLSX(file []byte) (sheets []*sheet, err error) {
	defer func() {
		// excelize trusts the indexes in a file.
		if fault := recover(); fault != nil {
			err = damaged(fmt.Errorf("%v", fault))
		}
	}()
	// With the two limits equal, nothing is unpacked to the disk.
	limits := excelize.Options{UnzipSizeLimit: maxBytes, UnzipXMLSizeLimit: maxBytes}
	book, err := excelize.OpenReader(bytes.NewReader(file), limits)
	if err != nil {
		return nil, damaged(err)
	}
	defer book.Close()
	if err := checkExtent(book); err != nil {
		return nil, err
	}
	var total size
	for _, name := range book.GetSheetList() {
		visible, _ := book.GetSheetVisible(name)
		s := &sheet{name: name, hidden: !visible, commaGroups: true}
		if err := s.fillFromXLSX(book, &total); err != nil {
			return nil, err
		}
		sheets = append(sheets, s)
		book.Sheet.Clear()
	}
	return sheets, nil
}

// checkExtent counts cells without parsing them, since excelize fills in every empty one before the last of a row.
func checkExtent(book *excelize.File) error {
	cells, merges := 0, 0
	for _, part := range book.Pkg.Range {
		content, _ := part.([]byte)
		merges += bytes.Count(content, []byte("mergeCell "))
		for row := range bytes.SplitSeq(content, []byte("row>")) {
			if at := bytes.LastIndex(row, []byte(` r="`)); at >= 0 {
				last, _, _ := bytes.Cut(row[at+4:], []byte(`"`))
				width, _, _ := excelize.CellNameToCoordinates(string(last))
				cells += max(width, 0)
			}
		}
	}
	if cells > maxCells || merges > maxMerges || len(book.GetSheetList()) > maxSheets {
		return fmt.Errorf("%w (the limits are %d sheets, %d cells and %d merged areas)",
			errTooLarge, maxSheets, maxCells, maxMerges)
	}
	return nil
}

func (s *sheet) fillFromXLSX(book *excelize.File, total *size) error {
	rows, err := book.GetRows(s.name)
	if err != nil {
		return damaged(err)
	}
	if len(rows) == 0 {
		return nil // as for a chart
	}
	merges, err := book.GetMergeCells(s.name, true)
	if err != nil {
		return damaged(err)
	}
	for i, cells := range rows {
		for place, cell := range cells {
			if cell == "" && lacksResult(book, s.name, i+1, place) {
				cells[place] = unsaved
			}
		}
		if err := s.add(line{number: i + 1, cells: cells}, total); err != nil {
			return err
		}
	}
	for _, merge := range merges {
		column, top, _ := excelize.CellNameToCoordinates(merge.GetStartAxis())
		_, bottom, _ := excelize.CellNameToCoordinates(merge.GetEndAxis())
		s.mergeDown(top, bottom, column-1)
	}
	return nil
}

// lacksResult tells a formula that was never worked out from one whose result is empty text.
func lacksResult(book *excelize.File, sheet string, row, place int) bool {
	cell, _ := excelize.CoordinatesToCellName(place+1, row)
	if kind, _ := book.GetCellType(sheet, cell); kind != excelize.CellTypeUnset && kind != excelize.CellTypeNumber {
		return false
	}
	formula, _ := book.GetCellFormula(sheet, cell)
	stored, _ := book.GetCellValue(sheet, cell, excelize.Options{RawCellValue: true})
	return formula != "" && stored == ""
}
