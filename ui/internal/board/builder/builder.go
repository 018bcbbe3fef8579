// Package builder is where an encounter is prepared: who fights, the GM's notes, and the map.
package builder

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"guildhall/core/guild/campaign"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/creature/search"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/forecast"
	"guildhall/core/guild/hero"
	"guildhall/core/record"
	"guildhall/ui/internal/board/mapview"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

// Panel is shown beside the roster, and follows the encounter.
type Panel interface {
	fyne.CanvasObject
	// Follow is called on opening and after every change, with copies that the panel may keep.
	Follow(e encounter.Encounter, heroes []hero.Hero)
	// Brief is the panel in short, which stays in view over the map. It tells mark where to show Heroes going down.
	Brief(mark func([]forecast.Fall)) fyne.CanvasObject
}

// Deps is what the builder works with.
type Deps struct {
	Encounters record.Shelf[encounter.Encounter]
	Heroes     record.Shelf[hero.Hero]
	Creatures  *search.Shelf
	Campaign   func() (campaign.Campaign, error)
	// Panel may be nil. Its edit changes the open encounter in one undoable step.
	Panel func(edit func(change func(*encounter.Encounter))) Panel
	// Buttons go beside the name.
	Buttons []fyne.CanvasObject
	// Saved is called after each change.
	Saved func(*encounter.Encounter)
	// ReadMap reads a map file or a picture with one of the MapEndings. It is called in the background.
	ReadMap    func(path string) (*encounter.MapFile, error)
	MapEndings []string
}

// Builder edits one encounter at a time.
type Builder struct {
	kit.Composite
	*kit.Editor[encounter.Encounter, *encounter.Encounter]
	host *kit.Host
	deps Deps

	last     record.ID
	campaign campaign.Campaign
	heroes   []hero.Hero
	sources  map[record.ID]*creature.Creature // nil for one that has left the compendium

	// The roster has a view of its own, which is not updated while the map is on show.
	header, roster form.Fields[encounter.Encounter]
	name           *kit.Entry
	tabs           *kit.Tabs
	panel          Panel           // nil until it has been built
	mapPage        *mapPage        // likewise
	brief          *fyne.Container // holds the panel's Brief
	falls          []forecast.Fall
}

const mapTab = 1

// New makes a builder with nothing open.
func New(h *kit.Host, deps Deps) *Builder {
	b := &Builder{host: h, deps: deps, brief: container.NewStack()}
	b.Editor = kit.NewEditor(h, deps.Encounters, func() {
		b.refresh()
		deps.Saved(b.Doc())
	})
	b.header, b.roster = form.For(h, b.Doc, b.Edit), form.For(h, b.Doc, b.Edit)
	return b
}

// Open shows an encounter, with the Heroes and the compendium as they are now.
func (b *Builder) Open(e encounter.Encounter) {
	if b.mapPage != nil && e.ID != b.last {
		b.mapPage.clear()
	}
	b.last = e.ID
	var err error
	if b.campaign, err = b.deps.Campaign(); err == nil {
		b.heroes, err = e.ReadParty(&b.campaign, b.deps.Heroes)
	}
	b.host.Fail(err)
	b.sources = map[record.ID]*creature.Creature{}
	// The editor keeps its own copy of an encounter that has not changed, though the party may have.
	if b.Editor.Open(e); !b.host.HasUnsaved() {
		b.Doc().Party, b.Doc().WholeParty = slices.Clone(e.Party), e.WholeParty
	}
	b.refresh()
}

// Rename puts the cursor in the name.
func (b *Builder) Rename() {
	b.host.Focus(b.name)
	b.name.SelectAll()
}

// AddCreatures asks who else fights.
func (b *Builder) AddCreatures() {
	AskCreatures(b.host, b.deps.Creatures, "Add creatures", func(groups []encounter.Group) error {
		return b.Try("", func(e *encounter.Encounter) error { return e.Admit(b.host.Rules(), groups...) })
	})
}

// SwitchTab goes between the roster and the map.
func (b *Builder) SwitchTab() {
	b.host.Window.Canvas().Unfocus()
	b.tabs.Select(mapTab - b.tabs.Selected())
}

// ShowRoster turns to who fights.
func (b *Builder) ShowRoster() {
	if b.onMapTab() {
		b.SwitchTab()
	}
}

// DrawMap turns to the map, and begins a blank one if there is none.
func (b *Builder) DrawMap() {
	if !b.onMapTab() {
		b.SwitchTab()
	}
	if b.Doc().Map == nil {
		b.mapPage.begin()
	}
}

// PanelShown reports whether the Panel is there to take keys.
func (b *Builder) PanelShown() bool { return b.Doc() != nil && b.panel != nil }

// MapView is the map if it is on show, or else nil.
func (b *Builder) MapView() *mapview.View {
	if !b.onMapTab() || b.Doc().Map == nil {
		return nil
	}
	return b.mapPage.view
}

// TakeRune picks a tool of the map by its number.
func (b *Builder) TakeRune(r rune) bool { return b.MapView() != nil && b.mapPage.tools.TakeRune(r) }

// TakeKey steers the map's cursor. Where there is no map yet, Enter begins one.
func (b *Builder) TakeKey(key *fyne.KeyEvent) bool {
	if b.onMapTab() && b.Doc().Map == nil && kit.IsEnter(key) {
		b.mapPage.begin()
		return true
	}
	return b.MapView() != nil && b.mapPage.takeKey(key)
}

func (b *Builder) refresh() {
	e := b.Doc()
	if e == nil {
		return
	}
	if slices.ContainsFunc(e.Party, func(m encounter.Member) bool { return b.hero(m.Hero) == nil }) {
		var err error
		b.heroes, err = e.ReadParty(&b.campaign, b.deps.Heroes)
		b.host.Fail(err)
	}
	e.FollowParty(&b.campaign, b.heroes) // undo may have brought back an older list
	b.header.Update()
	switch {
	case b.tabs == nil:
		b.layOut()
		return // the panel follows once it is built
	case b.onMapTab():
		b.mapPage.refresh(e)
	default:
		b.roster.Update()
	}
	b.follow()
}

// source is the compendium's creature, or nil if there is none to compare with.
func (b *Builder) source(id record.ID) *creature.Creature {
	if _, known := b.sources[id]; !known && id != "" {
		b.sources[id] = nil
		if c, err := b.deps.Creatures.Get(id); err == nil {
			b.sources[id] = &c
		}
	}
	return b.sources[id]
}

// layOut builds the widgets, which need an open encounter to show.
func (b *Builder) layOut() {
	b.name = b.header.Words("Name the encounter", 1, func(e *encounter.Encounter) *string { return &e.Name })
	b.name.OnSubmitted = func(string) { b.host.Window.Canvas().Unfocus() }
	roster := b.rosterPage()
	b.tabs = kit.NewTabs(
		kit.Tab{Title: "Who fights", Show: func() fyne.CanvasObject {
			if b.tabs != nil { // or else it has only just been built
				b.roster.Update()
			}
			b.brief.Hide()
			return roster
		}},
		kit.Tab{Title: "Map", Show: func() fyne.CanvasObject {
			if b.mapPage == nil {
				b.mapPage = newMapPage(b)
			}
			b.mapPage.refresh(b.Doc())
			b.brief.Show()
			return b.mapPage.content
		}})
	b.tabs.SetBeside(b.brief)
	top := kit.Row(append([]fyne.CanvasObject{kit.Stretch(b.name)}, b.deps.Buttons...)...)
	b.Compose(b, kit.Border(kit.InsetXY(kit.Margin, 10, top), nil, nil, nil, b.tabs))
}

func (b *Builder) onMapTab() bool { return b.Doc() != nil && b.tabs.Selected() == mapTab }

func (b *Builder) hero(id record.ID) *hero.Hero { return encounter.FindHero(b.heroes, id) }
