package heroes

import (
	"fyne.io/fyne/v2/theme"

	"guildhall/ui/internal/heroes/internal/codex"
	"guildhall/ui/internal/kit"
)

func (s *Screen) openCodex() *codex.Codex {
	if s.codex == nil {
		s.codex = codex.New(s.host, codex.Shelves{Talents: s.deps.Talents, Archetypes: s.deps.Archetypes, Species: s.deps.Species})
		s.catalogue = kit.Border(kit.InsetXY(kit.Margin, kit.Gap, kit.Row(
			kit.NewButton("Heroes", theme.NavigateBackIcon(), s.backToHeroes), kit.Stretch(kit.Title("Catalogue")))), nil, nil, nil, s.codex.Content)
	}
	return s.codex
}

func (s *Screen) showCatalogue() {
	if s.mode != inCatalogue {
		s.letGo()
	}
	s.mode = inCatalogue
	s.openCodex().Update()
	s.display(s.catalogue)
}

func (s *Screen) backToHeroes() {
	s.letGo()
	s.mode = showingHero
	s.reload()
}
