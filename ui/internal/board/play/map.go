package play

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild/combat"
	"guildhall/core/guild/grid"
	"guildhall/core/guild/mapedit"
	"guildhall/ui/internal/board/mapview"
	"guildhall/ui/internal/kit"
)

// battleMap is the map in play and the bar above it: moving tokens by the rules, aiming, and painting in mid-fight.
type battleMap struct {
	b       *Board
	content fyne.CanvasObject
	view    *mapview.View
	tools   *mapview.Toolbar
	advice  *kit.Text
	// above holds one of the two bars.
	above             *fyne.Container
	usualBar, toolBar fyne.CanvasObject
	// aim is where the keyboard's cursor starts while something is being aimed, and otherwise nil.
	aim *grid.Cell
}

const usualAdvice = "Drag to move. Click an enemy to attack, or a door to open it. Shift+click selects."

func newBattleMap(b *Board) *battleMap {
	m := &battleMap{b: b, view: mapview.New(mapview.BackgroundLoader(b.host)), advice: kit.Line("").Sized(12)}
	m.tools = mapview.NewToolbar(b.host, m.view,
		mapview.Tool{Hover: m.hover, Tap: m.tap, Grab: m.grab, Selects: true}, m.paint)
	m.view.OnSelect = func(keys []int) {
		ids := make([]combat.ID, len(keys))
		for i, key := range keys {
			ids[i] = combat.ID(key)
		}
		b.selectGroup(ids)
	}
	m.view.OnMenu = func(at grid.Cell, where fyne.Position) {
		if token, ok := m.view.Scene().TokenAt(at); ok {
			b.showMenu(combat.ID(token.Key), where)
		} else {
			b.popUp(m.groundActions(at), where)
		}
	}
	paint := kit.NewButton("Paint", theme.ColorPaletteIcon(), b.togglePainting).Quiet()
	m.usualBar = kit.Row(kit.Stretch(m.advice), paint, mapview.ZoomButtons(m.view))
	m.toolBar = kit.Spaced(2, kit.Row(kit.Stretch(m.tools.Buttons), kit.NewButton("Done", nil, b.togglePainting)),
		m.tools.Options)
	m.above = container.NewStack(m.usualBar)
	m.content = kit.Border(kit.InsetXY(kit.Gap, 1, m.above), nil, nil, nil, m.view)
	return m
}

func (m *battleMap) token(id combat.ID) mapview.Token {
	return mapview.Token{Look: m.b.combatant(id).Look, Key: int(id), Stands: m.b.Footprint(id),
		Active: id == m.b.actor(), Target: id == m.b.target}
}

// refresh shows the step that the fight is at.
func (m *battleMap) refresh() {
	if m.aim != nil {
		m.reset()
	}
	m.view.Abandon()
	scene := mapview.Scene{Map: m.b.State().Map, Goal: m.b.Objective().Place}
	if scene.Map.LineOfSight {
		scene.Unshown = m.b.Unshown()
	}
	for id := range m.b.IDs {
		if m.b.Fighter(id).Status.OnBoard() {
			scene.Tokens = append(scene.Tokens, m.token(id))
		}
	}
	for _, z := range m.b.State().Zones {
		scene.Zones = append(scene.Zones, z.Cells...)
	}
	m.view.SetScene(scene)
	var selected []int
	for _, id := range m.b.group {
		selected = append(selected, int(id))
	}
	m.view.Select(selected...)
	m.view.SetRestingHint(m.planHint())
}

// reset puts down any brush or template.
func (m *battleMap) reset() {
	m.aim = nil
	m.tools.PutDown()
	m.advice.SetToned(usualAdvice, kit.Muted)
	kit.Replace(m.above, m.usualBar)
}

func (m *battleMap) painting() bool { return m.above.Objects[0] == m.toolBar }

// togglePainting shows the brushes, or puts them away.
func (b *Board) togglePainting() {
	m := b.battleMap
	was := m.painting()
	if m.reset(); !was {
		kit.Replace(m.above, m.toolBar)
	}
}

func (m *battleMap) paint(edit mapedit.Edit) {
	m.b.do(combat.Command{Kind: combat.ReplaceMap, Map: edit.On(m.b.State().Map)})
}

func (m *battleMap) hover(at grid.Cell) mapview.Hint {
	t, ok := m.view.Scene().TokenAt(at)
	if door, isDoor := m.pointedDoor(at); isDoor && (!ok || door.Side != grid.Whole) {
		return m.doorHint(door)
	}
	if !ok {
		return mapview.Hint{Lines: m.b.groundLines(at)}
	}
	id := combat.ID(t.Key)
	facts := fmt.Sprintf("%s · Defense %d", m.b.combatant(id).health(), m.b.Defense(id))
	if actor := m.b.actor(); actor != combat.Nobody && actor != id {
		facts += fmt.Sprintf(" · %d ft", m.b.Distance(actor, id))
	}
	lines := []string{t.Name, facts}
	if state := m.b.combatant(id).State; state != "" {
		lines = append(lines, state)
	}
	var hint mapview.Hint
	if a, attacks := m.b.clickAttack(id); attacks {
		hint = m.approachHint(a)
	} else if m.b.freeAttackReaches(id) {
		hint.Lines = []string{"Click to attack"}
	}
	hint.Lines = slices.Concat(lines, m.b.groundLines(at), hint.Lines)
	return hint
}

func (m *battleMap) tap(at grid.Cell) {
	t, ok := m.view.Scene().TokenAt(at)
	if door, isDoor := m.pointedDoor(at); isDoor && (!ok || door.Side != grid.Whole) {
		m.b.useDoor(m.b.DoorCommand(m.b.actor(), door))
	} else if ok {
		m.b.click(combat.ID(t.Key))
	}
}

// steer moves the template or the brush in hand, or else the actor's token.
func (m *battleMap) steer(dx, dy int) {
	m.b.host.Window.Canvas().Unfocus() // so that Enter goes to the map as well
	actor, home := m.b.actor(), grid.Cell{}
	if actor != combat.Nobody {
		home = m.b.Fighter(actor).At
	}
	if m.aim != nil {
		home = *m.aim
	}
	m.view.Steer(home, m.aim == nil && !m.tools.Painting() && actor != combat.Nobody, dx, dy)
}

// takeRune picks a brush by its number, while they are on show.
func (m *battleMap) takeRune(r rune) bool { return m.painting() && m.tools.TakeRune(r) }

// takeKey takes the arrows, and Enter and Escape while they have something to finish.
func (m *battleMap) takeKey(key *fyne.KeyEvent) bool {
	dx, dy, arrow := mapview.Arrow(key)
	switch {
	case arrow:
		m.steer(dx, dy)
	case kit.IsEnter(key) && m.view.Steering():
		m.view.Confirm()
	case key.Name != fyne.KeyEscape:
		return false
	case m.aim != nil:
		m.reset()
	case m.view.Cancel():
	case m.painting():
		m.reset()
	default:
		return false
	}
	return true
}
