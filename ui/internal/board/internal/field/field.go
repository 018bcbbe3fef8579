// Package field is the map in play: moving tokens by the rules, aiming, and painting in mid-fight.
package field

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild/combat"
	"guildhall/core/guild/grid"
	"guildhall/ui/internal/board/internal/maptools"
	"guildhall/ui/internal/board/internal/mapview"
	"guildhall/ui/internal/board/internal/table"
	"guildhall/ui/internal/kit"
)

// Field is the map and the bar above it.
type Field struct {
	Content fyne.CanvasObject

	table  *table.Table
	view   *mapview.View
	tools  *maptools.Bar
	advice *kit.Text
	above  *fyne.Container
	// aim is where the keyboard's cursor starts while something is being aimed, and otherwise nil.
	aim *grid.Cell
}

const usualAdvice = "Drag to move, or arrows and Enter. Click to target, or to swing a door."

// New makes the field. menu is called for a right click on a token.
func New(t *table.Table, load mapview.Loader, menu func(combat.ID, fyne.Position)) *Field {
	f := &Field{table: t, view: mapview.New(load), advice: kit.Line(usualAdvice).Sized(12).Toned(kit.Muted)}
	f.tools = maptools.NewBar(f.view, mapview.Tool{Hover: f.hover, Tap: f.tap, Grab: f.grab}, f.paint)
	f.view.OnMenu = func(at grid.Cell, where fyne.Position) {
		if token, ok := f.view.Scene().TokenAt(at); ok {
			menu(combat.ID(token.Key), where)
		}
	}
	f.above = kit.Stretch(f.advice)
	bar := kit.Row(f.above, kit.NewButton("Paint", theme.ColorPaletteIcon(), f.TogglePainting).Quiet(), maptools.Zoom(f.view))
	f.Content = kit.Border(kit.InsetXY(kit.Gap, 1, bar), nil, nil, nil, f.view)
	return f
}

// View is the map itself.
func (f *Field) View() *mapview.View { return f.view }

// Refresh shows the step that the fight is at.
func (f *Field) Refresh() {
	if f.aim != nil {
		f.Reset()
	}
	f.view.Abandon()
	scene := mapview.Scene{Map: f.table.State().Map}
	for id := range f.table.IDs {
		if f.table.Fighter(id).Status.OnBoard() {
			scene.Tokens = append(scene.Tokens, mapview.Token{Look: f.table.Seat(id).Look, Key: int(id), Stands: f.table.Footprint(id),
				Active: id == f.table.Actor(), Target: id == f.table.Target})
		}
	}
	for _, z := range f.table.State().Zones {
		scene.Zones = append(scene.Zones, z.Cells...)
	}
	f.view.SetScene(scene)
}

// Reset puts down any brush or template.
func (f *Field) Reset() {
	f.aim = nil
	f.tools.PutDown()
	f.advice.SetToned(usualAdvice, kit.Muted)
	kit.Replace(f.above, f.advice)
}

func (f *Field) painting() bool { return f.above.Objects[0] != f.advice }

// TogglePainting shows the brushes, or puts them away.
func (f *Field) TogglePainting() {
	was := f.painting()
	if f.Reset(); !was {
		kit.Replace(f.above, f.tools.Segments)
	}
}

func (f *Field) paint(s grid.Stroke) {
	if m := s.On(f.table.State().Map); !m.Equal(f.table.State().Map) {
		f.table.Do(combat.Command{Kind: combat.Redraw, Map: m})
	}
}

func (f *Field) hover(at grid.Cell) mapview.Hint {
	t, ok := f.view.Scene().TokenAt(at)
	if !ok {
		return mapview.Hint{}
	}
	id := combat.ID(t.Key)
	facts := fmt.Sprintf("%s · Defense %d", f.table.Seat(id).Health(), f.table.Defense(id))
	if actor := f.table.Actor(); actor != combat.Nobody && actor != id {
		facts += fmt.Sprintf(" · %d ft", f.table.Distance(actor, id))
	}
	lines := []string{t.Name, facts}
	if state := f.table.Seat(id).State; state != "" {
		lines = append(lines, state)
	}
	return mapview.Hint{Lines: lines}
}

func (f *Field) tap(at grid.Cell) {
	scene := f.view.Scene()
	if t, ok := scene.TokenAt(at); ok {
		f.table.Select(combat.ID(t.Key))
	} else if stroke, isDoor := scene.Map.Swing(at); isDoor {
		f.paint(stroke)
	}
}

// Steer moves the template or the brush in hand, or else the actor's token.
func (f *Field) Steer(dx, dy int) {
	f.table.Host.Window.Canvas().Unfocus() // so that Enter goes to the map as well
	actor, home := f.table.Actor(), grid.Cell{}
	if actor != combat.Nobody {
		home = f.table.Fighter(actor).At
	}
	if f.aim != nil {
		home = *f.aim
	}
	f.view.Steer(home, f.aim == nil && !f.tools.Painting() && actor != combat.Nobody, dx, dy)
}

// TakeRune picks a brush by its number, while they are on show.
func (f *Field) TakeRune(r rune) bool { return f.painting() && f.tools.TakeRune(r) }

// TakeKey takes the arrows, and Enter and Escape while they have something to finish.
func (f *Field) TakeKey(key *fyne.KeyEvent) bool {
	dx, dy, arrow := maptools.Arrow(key)
	switch {
	case arrow:
		f.Steer(dx, dy)
	case kit.IsEnter(key) && f.view.Steering():
		f.view.Confirm()
	case key.Name != fyne.KeyEscape:
		return false
	case f.aim != nil:
		f.Reset()
	case f.view.Cancel():
	case f.painting():
		f.Reset()
	default:
		return false
	}
	return true
}
