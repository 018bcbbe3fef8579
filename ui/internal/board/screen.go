// Package board is the Encounters screen: the list of encounters and fights, the builder, and the board itself.
package board

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"guildhall/assets/gameicons"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/creature/bestiary"
	"guildhall/core/guild/creature/search"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/encounter/fight"
	"guildhall/core/guild/hero"
	"guildhall/core/record"
	"guildhall/ui/internal/board/builder"
	"guildhall/ui/internal/board/play"
	"guildhall/ui/internal/kit"
)

// Panel follows the open encounter from beside its roster.
type Panel = builder.Panel

// Deps is what the screen needs from the rest of the app.
type Deps struct {
	Encounters record.Shelf[encounter.Encounter]
	Fights     record.Shelf[fight.Record]
	Journal    record.Journal[combat.Command, combat.Event, combat.State]
	Heroes     record.Shelf[hero.Hero]
	Creatures  *search.Shelf
	Campaigns  record.Shelf[campaign.Campaign]
	// Campaign is the active one, which holds the party.
	Campaign func() (campaign.Campaign, error)

	// Left is called when the GM has left the board for the list. It may be nil.
	Left func()

	Print func(encounter.Encounter)
	// Export asks where to put a text file with this title, and writes it.
	Export func(title, text string)
	// ReadMap reads a map file or a picture with one of the MapEndings, and stores its picture.
	ReadMap    func(path string) (*encounter.MapFile, error)
	MapEndings []string
	// Panel's edit changes the open encounter in one undoable step. ForecastFight gets an engine to keep.
	// Either may be nil.
	Panel         func(edit func(change func(*encounter.Encounter))) Panel
	ForecastFight func(*combat.Engine)
	// PanelActions are offered while the Panel is on show.
	PanelActions []kit.Action
}

// Screen implements kit.Screen. Each of its parts is built when it is first shown.
type Screen struct {
	host *kit.Host
	deps Deps

	encounters rowCache[encounter.Encounter]
	fights     rowCache[fight.Record]

	content *fyne.Container
	list    *encounterList
	builder *builder.Builder
	board   *play.Board
	// playing is true while the board covers the list.
	playing bool
}

// New makes the screen.
func New(h *kit.Host, deps Deps) *Screen {
	return &Screen{host: h, deps: deps,
		encounters: rowCache[encounter.Encounter]{from: deps.Encounters, describe: encounterRow},
		fights:     rowCache[fight.Record]{from: deps.Fights, describe: fightRow}}
}

// Prepare implements kit.Preparer.
func (s *Screen) Prepare() {
	s.encounters.readAhead(s.host)
	s.fights.readAhead(s.host)
	// Both are parsed on first use.
	s.host.Tasks.Go(func() { bestiary.All(); gameicons.Names() })
}

// Show implements kit.Screen. The first time, it goes straight back to a fight that was left on the board.
func (s *Screen) Show(id record.ID) fyne.CanvasObject {
	if s.content == nil {
		s.content, s.list = container.NewStack(), newEncounterList(s)
		if last := record.ID(fyne.CurrentApp().Preferences().String(onBoardKey)); id == "" && last != "" {
			if f, err := s.deps.Fights.Get(last); err == nil && !f.Settled() {
				id = last
			}
		}
	}
	if id == "" && s.playing {
		id = s.board.Record.ID
	}
	if !s.isFight(id) || !s.resume(id) {
		s.browse(id)
	}
	return s.content
}

func (s *Screen) isFight(id record.ID) bool {
	if id == "" {
		return false
	}
	_, err := s.deps.Fights.Get(id)
	return err == nil
}

const onBoardKey = "fight-on-board"

// browse shows the list, with id selected unless it is empty.
func (s *Screen) browse(id record.ID) {
	s.setPage(s.list.browser, "")
	s.list.show(id)
}

func (s *Screen) setPage(with fyne.CanvasObject, fight record.ID) {
	s.playing = fight != ""
	s.host.Players.Follow()
	if len(s.content.Objects) == 0 || s.content.Objects[0] != with {
		s.host.Window.Canvas().Unfocus()
		kit.Replace(s.content, with)
	}
	if prefs := fyne.CurrentApp().Preferences(); prefs.String(onBoardKey) != string(fight) {
		prefs.SetString(onBoardKey, string(fight))
	}
}

func (s *Screen) edit(e encounter.Encounter) fyne.CanvasObject {
	if s.builder == nil {
		s.builder = builder.New(s.host, builder.Deps{
			Encounters: s.deps.Encounters, Heroes: s.deps.Heroes, Creatures: s.deps.Creatures,
			Campaign: s.deps.Campaign, Panel: s.deps.Panel, Saved: s.list.saved,
			ReadMap: s.deps.ReadMap, MapEndings: s.deps.MapEndings,
			Buttons: []fyne.CanvasObject{
				kit.NewButton("Print", theme.DocumentPrintIcon(), s.print),
				kit.NewButton("Duplicate", theme.ContentCopyIcon(), s.duplicate),
				kit.NewButton("Delete", theme.DeleteIcon(), s.list.discard),
				kit.NewButton("Run the fight", theme.MediaPlayIcon(), s.run).Primary(),
			}})
	}
	s.builder.Open(e)
	return s.builder
}

// preparing reports whether the builder is on show.
func (s *Screen) preparing() bool { return !s.playing && s.builder != nil && s.builder.Doc() != nil }

// ShowMap turns to the map of the open encounter, if it has one.
func (s *Screen) ShowMap() {
	if s.preparing() && s.builder.Doc().Map != nil {
		s.builder.DrawMap()
	}
}

// TakeMapFile offers a dropped file to the open encounter, as builder.Builder.TakeMapFile does.
func (s *Screen) TakeMapFile(path string, asNew func()) bool {
	return s.preparing() && s.builder.TakeMapFile(path, asNew)
}

func (s *Screen) create() { s.add(encounter.Encounter{Name: "New encounter"}) }

func (s *Screen) duplicate() { s.add(s.builder.Doc().Duplicate()) }

func (s *Screen) add(e encounter.Encounter) {
	if !s.host.Fail(s.deps.Encounters.Put(&e)) {
		s.browse(e.ID)
		s.builder.ShowRoster()
		s.builder.Rename()
	}
}

func (s *Screen) print() { s.deps.Print(s.builder.Doc().Clone()) }
