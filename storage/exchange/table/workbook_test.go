package table

import (
	"archive/zip"
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
)

// xlsx makes a workbook whose sheets have these names and rows, and lets edit change it.
func xlsx(t *testing.T, edit func(*excelize.File) error, sheets ...testSheet) string {
	t.Helper()
	book := excelize.NewFile()
	must := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	must(book.SetSheetName("Sheet1", sheets[0].name))
	for _, s := range sheets {
		_, err := book.NewSheet(s.name)
		must(err)
		for i, cells := range s.rows {
			must(book.SetSheetRow(s.name, fmt.Sprint("A", i+1), &cells))
		}
	}
	if edit != nil {
		must(edit(book))
	}
	file, err := book.WriteToBuffer()
	must(err)
	return file.String()
}

type testSheet struct {
	name string
	rows [][]any
}

var headings = []any{"Name", "Attack", "Defense", "HP"}

func zipped(t *testing.T, parts map[string]string) string {
	t.Helper()
	var file bytes.Buffer
	w := zip.NewWriter(&file)
	for name, content := range parts {
		part, err := w.Create(name)
		if err == nil {
			_, err = part.Write([]byte(content))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

// ods wraps sheets in a file. In them, <r> is a row and <c> is a cell with one paragraph.
func ods(t *testing.T, sheets string) string {
	t.Helper()
	long := strings.NewReplacer("<r>", "<t:table-row>", "<r ", "<t:table-row ", "</r>", "</t:table-row>",
		"<c>", "<t:table-cell><p>", "<c ", "<t:table-cell ", "</c>", "</p></t:table-cell>",
		"<table ", "<t:table ", "</table>", "</t:table>")
	return zipped(t, map[string]string{"content.xml": `<o:document-content
		xmlns:o="urn:oasis:names:tc:opendocument:xmlns:office:1.0" xmlns:t="table">
		<o:automatic-styles><style name="shy"><table-properties t:display="false"/></style></o:automatic-styles>
		<o:body><o:spreadsheet>` + long.Replace(sheets) + `</o:spreadsheet></o:body></o:document-content>`})
}

const odsHeadings = "<r><c>Name</c><c>Attack</c><c>Defense</c><c>HP</c></r>"

func TestEverySheetOfAWorkbookIsTried(t *testing.T) {
	file := xlsx(t, func(book *excelize.File) error { return book.SetSheetVisible("Old", false) },
		testSheet{"Read me", [][]any{{"Made for the fen campaign"}, {"Giant +6/12/12 is too much"}}},
		testSheet{"Vermin", [][]any{{"Small things"}, {}, headings, {"Rat", 1, 12, 5, nil, "check this"}}},
		testSheet{"Old", [][]any{headings, {"Rat", 9, 9, 9}}},
		testSheet{"Big", [][]any{{"HP", "AC", "Monster", "To hit"}, {20, 13, "Boar", "+4"}}})
	table := mustRead(t, file)
	check(t, table, pair, `Sheet "Read me" was passed over`, `Sheet "Old" is hidden`, `Sheet "Vermin", column F`)
	if place := table.Rows[0].Place; place != `Sheet "Vermin", row 4` {
		t.Error(place)
	}
}

func TestMergedCellsAndNumberFormats(t *testing.T) {
	file := xlsx(t, func(book *excelize.File) error {
		for _, area := range []string{"A1:A2", "B1:D1", "C3:C4", "A4:A5"} {
			if err := book.MergeCell("S", area[:2], area[3:]); err != nil {
				return err
			}
		}
		thousands, _ := book.NewStyle(&excelize.Style{NumFmt: 3})
		return book.SetCellStyle("S", "D3", "D4", thousands)
	}, testSheet{"S", [][]any{{"Name", "Combat"}, {nil, "Attack", "Defense", "HP"},
		{"Whale", 1, 12, 1200}, {"Boar", 4, nil, 19.6}, {nil, 2}}})
	check(t, mustRead(t, file), "Whale +1/12/1200 d4; Boar +4/12/20 d8", "Row 5")
}

func TestOpenDocument(t *testing.T) {
	file := ods(t, `<table t:name="Old" t:style-name="shy">`+odsHeadings+`
		<r><c>Rat</c><c>9</c><c>9</c><c>9</c></r></table>
		<table t:name="Fen"><r t:number-rows-repeated="3"><c t:number-columns-repeated="16384"/></r>
		<t:table-header-rows>`+odsHeadings+`</t:table-header-rows><t:table-row-group>
		<r><c>Old<s/><span>Whale</span></c><c t:number-columns-repeated="2"><p>7</c>
			<c t:formula="of:=600*2" o:value-type="float" o:value="1200">
			<o:annotation><p>9</p></o:annotation><p>1.200</c></r>
		</t:table-row-group>
		<r><c>Rat</c><c>1</c><c t:number-rows-spanned="2"><p>12</c><c>5</c></r>
		<r t:number-rows-repeated="1"><c>Boar</c><c>4</c><t:covered-table-cell/><c>20</c></r>
		<r t:number-rows-repeated="1048000"><c t:number-columns-repeated="16384"/></r></table>`)
	table := mustRead(t, file)
	check(t, table, "Old Whale +7/7/1200 d12+1; Rat +1/12/5 d4; Boar +4/12/20 d8", `"Old" is hidden`)
	if place := table.Rows[0].Place; place != `Sheet "Fen", row 5` {
		t.Error(place)
	}
}

func TestABadWorkbookIsExplained(t *testing.T) {
	rat := testSheet{"S", [][]any{headings, {"Rat", 1, 12, 46000}}}
	odsRat := func(hp string) string {
		return ods(t, `<table t:name="S">`+odsHeadings+`<r><c>Rat</c><c>1</c><c>12</c>`+hp+`</r></table>`)
	}
	whole := xlsx(t, nil, rat)
	for how, c := range map[string]struct{ file, want string }{
		"a date": {xlsx(t, func(book *excelize.File) error {
			style, _ := book.NewStyle(&excelize.Style{NumFmt: 16})
			return book.SetCellStyle("S", "D2", "D2", style)
		}, rat), `row 2, column D (HP): "9-Dec" is a date`},
		"a far cell in every row": {xlsx(t, func(book *excelize.File) error {
			book.Pkg.Store("xl/worksheets/other.xml", bytes.Repeat([]byte(`<row><c r="XFD1"/></row>`), 200))
			return nil
		}, rat), "too large"},
		"cut short":   {whole[:len(whole)/2], "damaged"},
		"another zip": {zipped(t, map[string]string{"word/document.xml": "<a/>"}), "not an .xlsx or .ods"},
		"packed tight": {
			zipped(t, map[string]string{"content.xml": strings.Repeat(" ", maxWorkbook+1)}), "too large"},
		"a password": {
			zipped(t, map[string]string{"content.xml": "", "META-INF/manifest.xml": "<encryption-data/>"}), "password"},
		"an ods date": {odsRat(`<c o:value-type="date" o:date-value="2025-12-09"><p>9. Dez</c>`), "is a date"},
		"an ods error": {
			odsRat(`<c t:formula="of:=1/0" o:value-type="float" o:value="0"><p>#DIV/0!</c>`), "error #DIV/0!"},
		"no ods result": {odsRat(`<c t:formula="of:=2*3"/>`), "no saved result"},
		"endless cells": {odsRat(`<c t:number-columns-repeated="999999999"><p>1</c>`), "more than 1024 columns"},
		"endless rows": {
			ods(t, `<table t:name="S"><r t:number-rows-repeated="999999999"><c>a</c><c>b</c></r></table>`),
			"too large"},
	} {
		if _, err := read(rules, []byte(c.file), ""); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", how, err, c.want)
		}
	}
}

func TestAFormulaGivesItsSavedResult(t *testing.T) {
	with := func(cells string) []byte {
		return []byte(xlsx(t, func(book *excelize.File) error {
			book.Sheet.Clear()
			book.Pkg.Store("xl/worksheets/sheet1.xml", []byte(
				`<worksheet xmlns="`+excelize.NameSpaceSpreadSheet.Value+`"><sheetData><row r="1">`+
					`<c r="A1" t="str"><v>name</v></c><c r="B1" t="str"><v>atk</v></c><c r="C1" t="str"><v>ac</v></c>`+
					`<c r="D1" t="str"><v>hp</v></c><c r="E1" t="str"><v>dmg</v></c></row><row r="2">`+
					`<c r="A2" t="str"><v>Rat</v></c><c r="B2"><v>1</v></c><c r="C2"><v>12</v></c>`+cells+
					`</row></sheetData></worksheet>`))
			return nil
		}, testSheet{name: "S"}))
	}
	check(t, mustRead(t, string(with(`<c r="D2"><f>B2*5</f><v>5</v></c><c r="E2" t="str"><f>""</f><v/></c>`))),
		"Rat +1/12/5 d4")
	for cells, want := range map[string]string{
		`<c r="D2"><f>B2*5</f><v/></c>`:                  "row 2, column D (hp): its formula has no saved result",
		`<c r="D2" t="e"><f>1/0</f><v>#DIV/0!</v></c>`:   "(hp): it shows the spreadsheet's error #DIV/0!",
		`<c r="D2"><v>5</v></c></row><row r="3"><c></x>`: "damaged",
	} {
		if _, err := read(rules, with(cells), ""); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", cells, err, want)
		}
	}
}
