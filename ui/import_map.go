package ui

import (
	"slices"

	"fyne.io/fyne/v2"

	"guildhall/core/guild/encounter"
	"guildhall/storage/exchange"
	"guildhall/storage/exchange/mapfile"
	"guildhall/ui/internal/board"
	"guildhall/ui/internal/board/mapview"
	"guildhall/ui/internal/kit"
)

// dropFiles imports files, except that one map goes to the encounter whose map is on show.
func (s *shell) dropFiles(paths []string) {
	screen, onBoard := s.screens[s.current].(*board.Screen)
	asNew := func() { s.importFiles(paths) }
	if !onBoard || s.host.Modal() || len(paths) != 1 || !mapfile.Is(paths[0]) || !screen.TakeMapFile(paths[0], asNew) {
		asNew()
	}
}

// mapFindings says what a map file holds, and offers a plain picture's other grids.
func (p *importPreview) mapFindings(e *exchange.Entry) (column []fyne.CanvasObject) {
	f := e.Map
	column = append(column, kit.Body("An encounter for the whole party, with a map of "+f.Contents()+"."))
	if len(f.Fits) > 1 {
		inUse := slices.IndexFunc(f.Fits, func(fit encounter.GridFit) bool {
			return fit.Square == f.Map.Backdrop.Square
		})
		column = append(column, kit.Field("Squares across and down",
			kit.NewSegments(f.Fits, encounter.GridFit.String, f.Fits[max(inUse, 0)], func(fit encounter.GridFit) {
				p.change(func() { e.Refit(fit) })
			})))
	}
	if f.Story != "" {
		column = append(column, kit.Field("For the encounter's notes", kit.Body(f.Story)))
	}
	return append(column, findings(kit.Muted, "Also worth knowing:", e.Notes))
}

func (p *importPreview) mapCard(f *encounter.MapFile) fyne.CanvasObject {
	const pixels, width = 900, 500
	return kit.AtLeast(width, 0, mapview.Thumbnail(p.host, f.Map, pixels, func() []byte { return f.Picture }))
}
