package builder

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild/encounter"
	"guildhall/core/guild/grid"
	"guildhall/ui/internal/board/internal/maptools"
	"guildhall/ui/internal/board/internal/mapview"
	"guildhall/ui/internal/kit"
)

// field is the page on which the map is painted and everyone is placed.
type field struct {
	b              *Builder
	content        *fyne.Container
	empty, drawing fyne.CanvasObject
	view           *mapview.View
	tools          *maptools.Bar
	alignment      *alignment
	lineup         []encounter.Figure
}

func newField(b *Builder) *field {
	f := &field{b: b, view: mapview.New(maptools.Loader(b.host)), content: container.NewStack()}
	f.alignment = newAlignment(f)
	f.tools = maptools.NewBar(f.view, mapview.Tool{Hover: f.hover, Grab: f.grab},
		func(s grid.Stroke) { f.setMap(s.On(b.Doc().Map)) })
	bar := kit.Row(kit.Stretch(f.tools.Segments), maptools.Zoom(f.view), kit.MenuButton("Map", theme.MenuDropDownIcon(), f.menu))
	foot := kit.Spaced(0, f.tools.Advice, kit.Line("The wheel zooms and the right button pans. Or use the keys: 1 to 8 for a tool, then the arrows and Enter.").Sized(12).Toned(kit.Muted))
	f.drawing = kit.Border(kit.InsetXY(kit.Margin, 6, kit.Column(bar, f.alignment.sideways, f.alignment.strip)), kit.InsetXY(kit.Margin, 4, foot), nil, nil, f.view)
	f.empty = kit.Empty(kit.Encounters.Icon(), "No map, and none needed",
		"Without one you tick flank and cover yourself. With one, Guildhall works out range, sight, cover and who is caught in a blast.",
		kit.NewButton("Draw a map", theme.DocumentCreateIcon(), f.begin).Primary(),
		kit.NewButton("Use a picture…", theme.FileImageIcon(), f.alignment.choosePicture))
	return f
}

func (f *field) refresh(e *encounter.Encounter) {
	page := f.empty
	if e.Map != nil {
		page, f.lineup = f.drawing, e.Lineup(f.b.host.Rules(), f.b.heroes)
		scene := mapview.Scene{Map: e.Map}
		for i, who := range f.lineup {
			scene.Tokens = append(scene.Tokens, mapview.Token{Key: i, Stands: who.Stands(), Look: mapview.Look{
				Name: who.Name, Mark: who.Mark, Picture: who.Block.Picture,
				Foe: !who.Ally, Minions: who.Minions, Hidden: who.Hidden, Health: 1}})
		}
		f.view.SetScene(scene)
		f.alignment.refresh(e.Map)
	}
	if !slices.Contains(f.content.Objects, page) {
		kit.Replace(f.content, page)
	}
}

// clear forgets the tool, the zoom and the alignment strip of the last encounter.
func (f *field) clear() {
	f.tools.PutDown()
	f.view.SetScene(mapview.Scene{})
	kit.ShowIf(f.alignment.strip, false)
}

func (f *field) begin() { f.setMap(grid.Blank()) }

func (f *field) setMap(m *grid.Map) {
	f.b.Edit("", func(e *encounter.Encounter) { e.Map = m })
}

func (f *field) hover(at grid.Cell) mapview.Hint {
	if t, ok := f.view.Scene().TokenAt(at); ok {
		return mapview.Hint{Lines: []string{t.Name + when(t.Hidden, " (hidden)")}}
	}
	return mapview.Hint{}
}

func (f *field) grab(from grid.Cell) *mapview.Drag {
	scene := f.view.Scene()
	t, ok := scene.TokenAt(from)
	if !ok {
		return nil
	}
	home := t.Stands.At
	room := func(to grid.Cell) bool {
		t.Stands.At = home.Add(to.X-from.X, to.Y-from.Y)
		return scene.Map.Fits(t.Stands) &&
			!slices.ContainsFunc(scene.Tokens, func(o mapview.Token) bool { return o.Key != t.Key && o.Stands.Distance(t.Stands) == 0 })
	}
	return &mapview.Drag{
		Move: func(to grid.Cell) mapview.Hint {
			if !room(to) {
				return mapview.Hint{Ghost: &t, Lines: []string{"No room here"}, Warn: true}
			}
			return mapview.Hint{Ghost: &t, Lines: []string{fmt.Sprintf("%s starts on %s", t.Name, t.Stands.At)}}
		},
		Drop: func(to grid.Cell) {
			if room(to) && to != from && t.Key < len(f.lineup) {
				f.lineup[t.Key].At = t.Stands.At
				f.b.Edit("", func(e *encounter.Encounter) { e.Place(f.lineup) })
			}
		},
	}
}

func (f *field) takeKey(key *fyne.KeyEvent) bool {
	if dx, dy, ok := maptools.Arrow(key); ok {
		f.b.host.Window.Canvas().Unfocus() // so that Enter goes to the map as well
		f.view.Steer(encounter.Muster(f.b.Doc().Map, true), false, dx, dy)
		return true
	}
	if key.Name == fyne.KeyDelete { // it would otherwise take the whole encounter to the trash
		f.b.host.Toast("Erase clears the map, and Who fights takes someone out.")
		return true
	}
	if kit.IsEnter(key) && f.view.Steering() {
		f.view.Confirm()
		return true
	}
	return key.Name == fyne.KeyEscape && f.view.Cancel()
}

func (f *field) menu() []*fyne.MenuItem {
	m := f.b.Doc().Map
	fog := func(on bool) func() {
		return func() { f.setMap(grid.Stroke{Cells: m.Cells(), Fogs: true, Fog: on}.On(m)) }
	}
	items := []*fyne.MenuItem{fyne.NewMenuItem("Size…", f.askSize), fyne.NewMenuItem("Lay a picture underneath…", f.alignment.choosePicture)}
	if m.Backdrop.Picture != "" {
		items = append(items, fyne.NewMenuItem("Align the grid to the picture", f.alignment.show),
			fyne.NewMenuItem("Remove the picture", func() {
				bare := m.Clone()
				bare.Backdrop = grid.Backdrop{}
				f.setMap(bare)
			}))
	}
	return append(items, fyne.NewMenuItemSeparator(),
		fyne.NewMenuItem("Fog everything", fog(true)), fyne.NewMenuItem("Lift all fog", fog(false)), fyne.NewMenuItemSeparator(),
		fyne.NewMenuItem("Remove the map", func() { f.setMap(nil); f.b.host.ToastUndo("Removed the map.", f.b.Undo) }))
}

func (f *field) askSize() {
	w, h := f.b.Doc().Map.Size()
	across, down := kit.NewStepper(w, 1, grid.MaxSide, nil), kit.NewStepper(h, 1, grid.MaxSide, nil)
	f.b.host.Open(&kit.Dialog{Title: "Size of the map", Confirm: "Resize", Focus: across.Entry, Width: 380,
		Content: kit.Column(kit.Grid(2, 120, kit.Field("Squares across", across), kit.Field("Squares down", down)),
			kit.Caption(fmt.Sprintf("A square is %d ft. The map grows or shrinks at its right and bottom edges.", f.b.host.Rules().Combat.Square))),
		OnConfirm: func() error { return f.resize(across.Value(), down.Value()) }})
}

func (f *field) resize(w, h int) (err error) {
	f.b.Edit("", func(e *encounter.Encounter) { err = e.Resize(w, h) })
	return err
}
