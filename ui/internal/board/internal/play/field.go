package play

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild/combat"
	"guildhall/core/guild/combat/grid"
	"guildhall/ui/internal/board/internal/maptools"
	"guildhall/ui/internal/board/internal/mapview"
	"guildhall/ui/internal/kit"
)

// field is the map in play.
type field struct {
	b       *Board
	content fyne.CanvasObject
	view    *mapview.View
	tools   *maptools.Bar
	advice  *kit.Text
	above   *fyne.Container
	// aim is where the keyboard's cursor starts while something is being aimed, and otherwise nil.
	aim *grid.Cell
}

const usualAdvice = "Drag to move, or arrows and Enter. Click to target, or to swing a door."

func newField(b *Board) *field {
	f := &field{b: b, view: mapview.New(maptools.Loader(b.host)), advice: kit.Line(usualAdvice).Sized(12).Toned(kit.Muted)}
	f.tools = maptools.NewBar(f.view, mapview.Tool{Hover: f.hover, Tap: f.tap, Grab: f.grab}, f.paint)
	f.view.OnMenu = func(at grid.Cell, where fyne.Position) {
		if t, ok := f.view.Scene().TokenAt(at); ok {
			b.showMenu(combat.ID(t.Key), where)
		}
	}
	f.above = kit.Stretch(f.advice)
	bar := kit.Row(f.above, kit.NewButton("", theme.ColorPaletteIcon(), f.togglePainting).Quiet(), maptools.Zoom(f.view))
	f.content = kit.Border(kit.InsetXY(kit.Gap, 1, bar), nil, nil, nil, f.view)
	return f
}

func (f *field) refresh() {
	b := f.b
	if f.aim != nil {
		f.reset()
	}
	f.view.Abandon()
	scene := mapview.Scene{Map: b.m.State().Map}
	for id := range b.m.IDs {
		if b.m.Fighter(id).Status.OnBoard() {
			scene.Tokens = append(scene.Tokens, mapview.Token{Look: b.seat(id).look, Key: int(id), Stands: b.m.Footprint(id),
				Active: id == b.actor(), Target: id == b.target})
		}
	}
	for _, z := range b.m.State().Zones {
		scene.Zones = append(scene.Zones, z.Cells...)
	}
	f.view.SetScene(scene)
}

// reset puts down any brush or template.
func (f *field) reset() {
	f.aim = nil
	f.tools.PutDown()
	f.advice.SetToned(usualAdvice, kit.Muted)
	kit.Replace(f.above, f.advice)
}

func (f *field) painting() bool { return f.above.Objects[0] != f.advice }

func (f *field) togglePainting() {
	was := f.painting()
	if f.reset(); !was {
		kit.Replace(f.above, f.tools.Segments)
	}
}

func (f *field) paint(s mapview.Stroke) {
	if m := s.On(f.b.m.State().Map); !m.Equal(f.b.m.State().Map) {
		f.b.do(combat.Command{Kind: combat.Redraw, Map: m})
	}
}

func (f *field) hover(at grid.Cell) mapview.Hint {
	t, ok := f.view.Scene().TokenAt(at)
	if !ok {
		return mapview.Hint{}
	}
	id, b := combat.ID(t.Key), f.b
	facts := fmt.Sprintf("%s · Defense %d", b.seat(id).hp, b.m.Defense(id))
	if actor := b.actor(); actor != combat.Nobody && actor != id {
		facts += fmt.Sprintf(" · %d ft", b.m.Distance(actor, id))
	}
	lines := []string{t.Name, facts}
	if state := b.seat(id).state; state != "" {
		lines = append(lines, state)
	}
	return mapview.Hint{Lines: lines}
}

func (f *field) tap(at grid.Cell) {
	scene := f.view.Scene()
	if t, ok := scene.TokenAt(at); ok {
		f.b.selectTarget(combat.ID(t.Key))
	} else if terrain := scene.Map.At(at); terrain == grid.Door || terrain == grid.OpenDoor {
		f.paint(mapview.Swing(scene.Map, at))
	}
}

// grab moves whoever's turn it is by the rules. Anyone else the GM simply places.
func (f *field) grab(from grid.Cell) *mapview.Drag {
	t, ok := f.view.Scene().TokenAt(from)
	if !ok || f.b.pending() {
		return nil
	}
	id, home := combat.ID(t.Key), t.Stands.At
	plan := func(to grid.Cell) (combat.Command, mapview.Hint) {
		t.Stands.At = home.Add(to.X-from.X, to.Y-from.Y)
		switch {
		case to == from:
			return combat.Command{}, mapview.Hint{Ghost: &t, Lines: []string{t.Name}}
		case id == f.b.m.State().Active:
			return f.b.planMove(t, home)
		}
		return f.b.planPlace(t)
	}
	return &mapview.Drag{
		Move: func(to grid.Cell) mapview.Hint { _, hint := plan(to); return hint },
		Drop: func(to grid.Cell) {
			if c, _ := plan(to); to != from {
				f.b.do(c)
			}
		},
	}
}

// judged adds to a hint why the rules would refuse.
func judged(h mapview.Hint, refusal error) mapview.Hint {
	if refusal != nil {
		h.Lines, h.Warn = append(h.Lines, kit.Capital(refusal.Error())), true
	}
	return h
}

func (b *Board) footprints(ids []combat.ID) []grid.Footprint {
	all := make([]grid.Footprint, len(ids))
	for i, id := range ids {
		all[i] = b.m.Footprint(id)
	}
	return all
}

// names fits a line.
func (b *Board) names(ids []combat.ID) string {
	const most = 3
	var names []string
	for _, id := range ids[:min(len(ids), most)] {
		names = append(names, clipped(b.seat(id).name))
	}
	if len(ids) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(names, ", "), len(ids)-most)
	}
	return strings.Join(names, ", ")
}

// steer moves the template or the brush in hand, or else the actor's token.
func (f *field) steer(dx, dy int) {
	f.b.host.Window.Canvas().Unfocus() // so that Enter goes to the map as well
	actor, home := f.b.actor(), grid.Cell{}
	if actor != combat.Nobody {
		home = f.b.m.Fighter(actor).At
	}
	if f.aim != nil {
		home = *f.aim
	}
	f.view.Steer(home, f.aim == nil && !f.tools.Painting() && actor != combat.Nobody, dx, dy)
}

func (f *field) takeKey(key *fyne.KeyEvent) bool {
	dx, dy, arrow := maptools.Arrow(key)
	switch {
	case arrow:
		f.steer(dx, dy)
	case kit.IsEnter(key) && f.view.Steering():
		f.view.Confirm()
	case key.Name != fyne.KeyEscape:
		return false
	case f.aim != nil:
		f.reset()
	case f.view.Cancel():
	case f.painting():
		f.reset()
	default:
		return false
	}
	return true
}
