// Package about names the app. An installed program cannot read FyneApp.toml, so a test holds the two together.
package about

import "guildhall/assets/gameicons"

// The app's identity, as in FyneApp.toml.
const (
	Name    = "Guildhall"
	ID      = "app.guildhall.Guildhall"
	Version = "2.0.0"
)

// Credit thanks those whose work the app stands on.
type Credit struct{ For, To string }

// Credits names the games, fonts, icons and libraries.
var Credits = []Credit{
	{"The games",
		"Multiverse Adventurers Guild is by Scott Bieniek. The Multi is by an author whom its text does not name."},
	{"Fonts",
		"Lato, by Łukasz Dziedzic, and Gentium Book Plus, by SIL International, both under the SIL Open Font License."},
	{"Icons", gameicons.Credit},
	{"Libraries", "Fyne, go-sqlite3 and SQLite, gofpdf, go-text, oksvg, rasterx, kong, GLFW, " +
		"Excelize, imagemeta, and the Go project's text and image packages."},
	{"Print preview", "PDFium, by the PDFium Authors, under the BSD and Apache 2.0 licences, run by go-pdfium (MIT) " +
		"and wazero (Apache 2.0). It is based in part on the work of the " +
		"FreeType Team and the Independent JPEG Group."},
}
