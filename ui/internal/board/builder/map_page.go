package builder

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild/encounter"
	"guildhall/core/guild/grid"
	"guildhall/ui/internal/board/mapview"
	"guildhall/ui/internal/kit"
)

// mapPage is the page on which the map is painted and everyone is placed.
type mapPage struct {
	b              *Builder
	content        *fyne.Container
	empty, drawing fyne.CanvasObject
	view           *mapview.View
	tools          *mapview.Toolbar
	alignment      *alignment
	lineup         []encounter.Figure
}

func newMapPage(b *Builder) *mapPage {
	p := &mapPage{b: b, view: mapview.New(mapview.BackgroundLoader(b.host)), content: container.NewStack()}
	p.alignment = newAlignment(b)
	p.tools = mapview.NewToolbar(p.view, mapview.Tool{Hover: p.hover, Grab: p.grab},
		func(s grid.Stroke) { p.setMap(s.On(b.Doc().Map)) })
	bar := kit.Row(kit.Stretch(p.tools.Segments), kit.NewButton("Place everyone", nil, b.PlaceEveryone),
		mapview.ZoomButtons(p.view), kit.MenuButton("Map", theme.MenuDropDownIcon(), p.menu))
	const keys = "The wheel zooms and the right button pans. " +
		"Or use the keys: 1 to 8 for a tool, then the arrows and Enter."
	top := kit.Column(bar, p.alignment.sideways, p.alignment.strip)
	bottom := kit.Spaced(0, p.tools.Advice, kit.Line(keys).Sized(12).Toned(kit.Muted))
	p.drawing = kit.Border(kit.InsetXY(kit.Margin, 6, top), kit.InsetXY(kit.Margin, 4, bottom), nil, nil,
		container.NewStack(p.view, p.alignment.ruler))
	p.empty = kit.Empty(kit.Encounters.Icon(), "No map, and none needed",
		"Without one you tick flank and cover yourself. "+
			"With one, Guildhall works out range, sight, cover and who is caught in a blast.",
		kit.NewButton("Generate a map…", theme.ViewRefreshIcon(), b.GenerateMap).Primary(),
		kit.NewButton("Draw a map", theme.DocumentCreateIcon(), p.begin),
		kit.NewButton("Import a map or picture…", theme.FolderOpenIcon(), b.PickMapFile),
		kit.NewButton("Use another encounter's map…", theme.ContentCopyIcon(), b.PickOtherMap))
	return p
}

func (p *mapPage) refresh(e *encounter.Encounter) {
	page := p.empty
	if e.Map != nil {
		page, p.lineup = p.drawing, e.Lineup(p.b.host.Rules(), p.b.heroes)
		scene := mapview.Scene{Map: e.Map}
		for i, who := range p.lineup {
			scene.Tokens = append(scene.Tokens, mapview.Token{Key: i, Stands: who.Stands(), Look: mapview.Look{
				Name: who.Name, Mark: who.Mark, Picture: who.Block.Picture, Face: who.Block.Face,
				Foe: !who.Ally, Minions: who.Minions, Hidden: who.Hidden, Health: 1}})
		}
		p.view.SetScene(scene)
		p.alignment.refresh(e.Map)
	}
	if !slices.Contains(p.content.Objects, page) {
		kit.Replace(p.content, page)
	}
}

// clear forgets the tool, the zoom and the alignment strip of the last encounter.
func (p *mapPage) clear() {
	p.tools.PutDown()
	p.view.SetScene(mapview.Scene{})
	p.alignment.hide()
}

func (p *mapPage) begin() { p.setMap(grid.Blank()) }

func (p *mapPage) setMap(m *grid.Map) {
	p.b.Edit("", func(e *encounter.Encounter) { e.Map = m })
}

func (p *mapPage) hover(at grid.Cell) mapview.Hint {
	t, ok := p.view.Scene().TokenAt(at)
	if !ok {
		return mapview.Hint{}
	}
	if t.Hidden {
		t.Name += " (hidden)"
	}
	return mapview.Hint{Lines: []string{t.Name}}
}

func (p *mapPage) grab(from grid.Cell) *mapview.Drag {
	t, ok := p.view.Scene().TokenAt(from)
	if !ok {
		return nil
	}
	home := t.Stands.At
	room := func(to grid.Cell) bool {
		t.Stands.At = home.Add(to.X-from.X, to.Y-from.Y)
		return t.Key < len(p.lineup) && p.b.Doc().HasRoom(p.lineup, t.Key, t.Stands.At)
	}
	return &mapview.Drag{
		Move: func(to grid.Cell) mapview.Hint {
			if !room(to) {
				return mapview.Hint{Ghost: &t, Lines: []string{"No room here"}, Warn: true}
			}
			return mapview.Hint{Ghost: &t, Lines: []string{fmt.Sprintf("%s starts on %s", t.Name, t.Stands.At)}}
		},
		Drop: func(to grid.Cell) {
			if room(to) && to != from {
				p.lineup[t.Key].At = t.Stands.At
				p.b.Edit("", func(e *encounter.Encounter) { e.Place(p.lineup) })
			}
		},
	}
}

func (p *mapPage) takeKey(key *fyne.KeyEvent) bool {
	if dx, dy, ok := mapview.Arrow(key); ok {
		p.b.host.Window.Canvas().Unfocus() // so that Enter goes to the map as well
		p.view.Steer(encounter.StartingArea(p.b.Doc().Map, true), false, dx, dy)
		return true
	}
	if key.Name == fyne.KeyDelete { // it would otherwise take the whole encounter to the trash
		p.b.host.Toast("To remove a creature, use the Who fights tab. To clear squares, use Erase.")
		return true
	}
	if kit.IsEnter(key) && p.view.Steering() {
		p.view.Confirm()
		return true
	}
	return key.Name == fyne.KeyEscape && p.view.Cancel()
}

func (p *mapPage) menu() []*fyne.MenuItem {
	m := p.b.Doc().Map
	fog := func(on bool) func() {
		return func() { p.setMap(grid.Stroke{Cells: m.Cells(), Fogs: true, Fog: on}.On(m)) }
	}
	items := []*fyne.MenuItem{fyne.NewMenuItem("Size…", p.askSize),
		fyne.NewMenuItem("Generate a map…", p.b.GenerateMap),
		fyne.NewMenuItem("Import a map or picture…", p.b.PickMapFile),
		fyne.NewMenuItem("Use another encounter's map…", p.b.PickOtherMap),
		fyne.NewMenuItem("Lay a picture underneath…", p.alignment.choosePicture)}
	if m.Backdrop.Picture != "" {
		items = append(items, fyne.NewMenuItem("Align the grid to the picture", p.alignment.show),
			fyne.NewMenuItem("Remove the picture", func() {
				bare := m.Clone()
				bare.Backdrop = grid.Backdrop{}
				p.setMap(bare)
			}))
	}
	return append(items, fyne.NewMenuItemSeparator(),
		fyne.NewMenuItem("Fog everything", fog(true)), fyne.NewMenuItem("Lift all fog", fog(false)),
		fyne.NewMenuItemSeparator(), fyne.NewMenuItem("Remove the map", func() {
			p.setMap(nil)
			p.b.host.ToastUndo("Removed the map.", p.b.UndoThis())
		}))
}

func (p *mapPage) askSize() {
	w, h := p.b.Doc().Map.Size()
	across, down := kit.NewStepper(w, 1, grid.MaxSide, nil), kit.NewStepper(h, 1, grid.MaxSide, nil)
	note := fmt.Sprintf("A square is %d ft. The map grows or shrinks at its right and bottom edges.",
		p.b.host.Rules().Combat.Square)
	fields := kit.Grid(2, 120, kit.Field("Squares across", across), kit.Field("Squares down", down))
	p.b.host.Open(&kit.Dialog{Title: "Size of the map", Confirm: "Resize", Focus: across.Entry, Width: 380,
		Content: kit.Column(fields, kit.Caption(note)),
		OnConfirm: func() error {
			return p.b.Try("", func(e *encounter.Encounter) error { return e.Resize(across.Value(), down.Value()) })
		}})
}
