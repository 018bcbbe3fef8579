package heroes

import (
	"fyne.io/fyne/v2/theme"

	"guildhall/ui/internal/kit"
)

func (s *Screen) builtCatalogue() *catalogueView {
	if s.catalogue == nil {
		s.catalogue = newCatalogueView(s.host, s.deps)
		s.cataloguePage = kit.Border(kit.InsetXY(kit.Margin, kit.Gap, kit.Row(
			kit.NewButton("Heroes", theme.NavigateBackIcon(), s.backToHeroes), kit.Stretch(kit.Title("Catalogue")))),
			nil, nil, nil, s.catalogue.Content)
	}
	return s.catalogue
}

func (s *Screen) showCatalogue() {
	if s.mode != inCatalogue {
		s.dropFocus()
	}
	s.mode = inCatalogue
	s.builtCatalogue().Update()
	s.display(s.cataloguePage)
}

func (s *Screen) backToHeroes() {
	s.dropFocus()
	s.mode = showingHero
	s.reload()
}
