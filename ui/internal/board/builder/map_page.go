package builder

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild/encounter"
	"guildhall/core/guild/generate/battlemap"
	"guildhall/core/guild/grid"
	"guildhall/core/guild/mapedit"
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
	p.tools = mapview.NewToolbar(b.host, p.view, mapview.Tool{Hover: p.hover, Grab: p.grab, Selects: true}, p.edit)
	bar := kit.Row(kit.Stretch(p.tools.Buttons), kit.NewButton("Place everyone", nil, b.PlaceEveryone),
		kit.MenuButton("Map", theme.MenuDropDownIcon(), p.menu))
	options := kit.Row(kit.Stretch(p.tools.Options), mapview.ZoomButtons(p.view))
	const keys = "The wheel zooms and the right button pans. Or use a tool's key, then the arrows and Enter."
	tools := kit.Spaced(2, bar, options)
	top := kit.Column(tools, p.alignment.sideways, p.alignment.strip)
	bottom := kit.Spaced(0, p.tools.Advice, kit.Line(keys).Sized(12).Toned(kit.Muted))
	p.alignment.displaces = []fyne.CanvasObject{tools, bottom}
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
		scene := sceneOf(e, p.lineup)
		scene.Tints = p.b.fallTints()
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
	p.view.Select()
	p.view.SetScene(mapview.Scene{})
	p.alignment.hide()
}

func (p *mapPage) begin() {
	p.setMap(mapedit.Recolour(battlemap.SettingOf(p.b.Doc()).String()).On(grid.Blank()))
}

func (p *mapPage) setMap(m *grid.Map) {
	p.b.Edit("", func(e *encounter.Encounter) { e.Map = m })
}

func (p *mapPage) edit(edit mapedit.Edit) { p.setMap(edit.On(p.b.Doc().Map)) }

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
	switch {
	case key.Name != fyne.KeyEscape:
		return false
	case p.view.Cancel():
	case p.tools.Painting():
		p.tools.PutDown()
	case len(p.view.Selected()) > 0:
		p.view.Select()
	default:
		return false
	}
	return true
}

func (p *mapPage) menu() []*fyne.MenuItem {
	m := p.b.Doc().Map
	sight := fyne.NewMenuItem("Players see only what their Heroes see",
		func() { p.edit(mapedit.BySight(!m.LineOfSight)) })
	sight.Checked = m.LineOfSight
	items := []*fyne.MenuItem{fyne.NewMenuItem("Size…", p.askSize), p.coloursMenu(m),
		fyne.NewMenuItem("Start again from solid rock", func() {
			p.edit(mapedit.SolidRock)
			p.b.host.ToastUndo("Carve it out with Room and Corridor.", p.b.UndoThis())
		}),
		fyne.NewMenuItemSeparator(),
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
	return append(items, fyne.NewMenuItemSeparator(), sight,
		fyne.NewMenuItem("Hide everything", func() { p.edit(mapedit.Hide(m.Cells())) }),
		fyne.NewMenuItem("Lift all fog", func() { p.edit(mapedit.LeaveToSight(m.Cells())) }),
		fyne.NewMenuItemSeparator(), fyne.NewMenuItem("Remove the map", func() {
			p.setMap(nil)
			p.b.host.ToastUndo("Removed the map.", p.b.UndoThis())
		}))
}

func (p *mapPage) coloursMenu(m *grid.Map) *fyne.MenuItem {
	now, _ := battlemap.ParseSetting(m.Setting) // a map with none has fantasy's colours
	colours := &fyne.MenuItem{Label: "Colours", ChildMenu: fyne.NewMenu("")}
	for _, s := range battlemap.Settings() {
		colours.ChildMenu.Items = append(colours.ChildMenu.Items, &fyne.MenuItem{Label: s.Label(), Checked: s == now,
			Action: func() { p.edit(mapedit.Recolour(s.String())) }})
	}
	return colours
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
