// Package multi is the screen of The Multi: its characters, scenarios, species and house rules.
package multi

import (
	"slices"

	"fyne.io/fyne/v2"

	"guildhall/core/multi"
	"guildhall/core/players"
	"guildhall/core/record"
	"guildhall/ui/internal/kit"
)

// Deps is what the screen needs from the rest of the app.
type Deps struct {
	multi.Shelves
	PrintCharacters func(multi.Rules, ...multi.Character)
	PrintRules      func(multi.Rules)
	// ExportLog saves a scenario's log as text.
	ExportLog func(title, text string)
}

// page is one tab of the screen. It builds its widgets in its first show.
type page interface {
	kit.Undoer
	show(id record.ID) fyne.CanvasObject
}

const (
	charactersTab = iota
	scenariosTab
	speciesTab
	houseTab
)

// Screen implements kit.Screen.
type Screen struct {
	host *kit.Host
	deps Deps

	characters *charactersPage
	scenarios  *scenariosPage
	species    *speciesPage
	pages      []page
	tabs       *kit.Tabs
	wanted     record.ID // for the page that is being opened
}

// New makes the screen.
func New(host *kit.Host, deps Deps) *Screen {
	s := &Screen{host: host, deps: deps}
	s.characters, s.scenarios, s.species = newCharactersPage(s), &scenariosPage{screen: s}, newSpeciesPage(s)
	s.pages = []page{s.characters, s.scenarios, s.species, newHousePage(s)}
	return s
}

// Show implements kit.Screen. It first opens on the scenario in play, if there is one.
func (s *Screen) Show(id record.ID) fyne.CanvasObject {
	if s.tabs == nil {
		var tabs []kit.Tab
		for i, title := range []string{"Characters", "Scenarios", "Species", "House rules"} {
			show := func() fyne.CanvasObject { return s.pages[i].show(s.wanted) }
			tabs = append(tabs, kit.Tab{Title: title, Show: show})
		}
		s.tabs = kit.NewTabs(tabs...)
		if running := s.running(); id == "" && len(running) > 0 {
			id = running[0].ID
		}
	}
	s.open(s.tabOf(id), id)
	return s.tabs
}

func (s *Screen) open(tab int, id record.ID) {
	s.wanted = id
	s.tabs.Select(tab)
	s.wanted = ""
}

func (s *Screen) tabOf(id record.ID) int {
	if id == "" {
		return s.tabs.Selected()
	}
	if _, err := s.deps.Scenarios.Get(id); err == nil {
		return scenariosTab
	}
	if house, _ := s.deps.HouseRules(); house.ID == id {
		return houseTab
	}
	if slices.ContainsFunc(s.allSpecies(), func(sp multi.Species) bool { return sp.ID == id }) {
		return speciesTab
	}
	return charactersTab
}

func (s *Screen) on(tab int) bool { return s.tabs != nil && s.tabs.Selected() == tab }

func (s *Screen) rules() multi.Rules {
	house, err := s.deps.HouseRules()
	s.host.Fail(err)
	return house.Rules
}

func (s *Screen) allSpecies() []multi.Species {
	all, err := s.deps.AllSpecies()
	s.host.Fail(err)
	return all
}

func (s *Screen) allCharacters() []multi.Character {
	all, err := s.deps.AllCharacters()
	s.host.Fail(err)
	return all
}

func (s *Screen) running() []multi.OpenScenario {
	all, err := s.deps.OpenScenarios()
	s.host.Fail(err)
	return all
}

// InPlay implements kit.Referee.
func (s *Screen) InPlay() players.View {
	if p := s.scenarios; p.isOpen {
		return p.game.State().ForPlayers(p.game.Scenario.ID, p.game.Log())
	}
	return nil
}

// Undo implements kit.Undoer.
func (s *Screen) Undo() { s.pages[s.tabs.Selected()].Undo() }

// Redo implements kit.Undoer.
func (s *Screen) Redo() { s.pages[s.tabs.Selected()].Redo() }

// FocusSearch implements kit.Searcher.
func (s *Screen) FocusSearch() {
	switch s.tabs.Selected() {
	case charactersTab:
		s.host.Focus(s.characters.docs.browser.Search)
	case scenariosTab:
		s.scenarios.showList()
		s.host.Focus(s.scenarios.docs.browser.Search)
	case speciesTab:
		s.host.Focus(s.species.docs.browser.Search)
	}
}
