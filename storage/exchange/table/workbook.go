package table

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path"

	"guildhall/storage/safefile"
)

const (
	zipMark = "PK\x03\x04"
	// Both an .xls file and a workbook with a password begin like this.
	oldOfficeMark = "\xd0\xcf\x11\xe0"
)

var (
	errOldOffice = errors.New("it is an old .xls workbook, or has a password; save it as .xlsx without a password")
	errTooLarge  = errors.New("the workbook is too large; save the sheet of creatures alone, as CSV")
)

func damaged(err error) error {
	return fmt.Errorf("the workbook is damaged (%w); open it in a spreadsheet program and save it again", err)
}

// readWorkbook reads an .xlsx or .ods file, whatever its name.
func readWorkbook(file []byte) (sheets []*sheet, err error) {
	parts, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	if err != nil {
		return nil, damaged(err)
	}
	// The sizes are known without unpacking, and the zip reader holds each part to its own.
	var all, cells uint64
	for _, part := range parts.File {
		size := min(part.UncompressedSize64, maxBytes+1)
		if all += size; path.Ext(part.Name) == ".xml" {
			cells += size
		}
	}
	has := func(name string) bool { _, err := fs.Stat(parts, name); return err == nil }
	switch {
	case all > maxBytes || cells > maxWorkbook:
		return nil, fmt.Errorf("%w (unpacked, the limit is %s of cells and %s in all)",
			errTooLarge, safefile.Size(maxWorkbook), safefile.Size(maxBytes))
	case has("xl/workbook.xml"):
		sheets, err = readXLSX(file)
	case has("content.xml"):
		sheets, err = readODS(parts)
	case has("encrypted-package"):
		return nil, errPassword
	default:
		return nil, errors.New("it is not an .xlsx or .ods workbook; save it as one, or as CSV")
	}
	if len(sheets) == 1 {
		sheets[0].name = ""
	}
	return sheets, err
}
