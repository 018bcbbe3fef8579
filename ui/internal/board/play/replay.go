package play

import (
	"slices"

	"fyne.io/fyne/v2"

	"guildhall/core/guild/combat"
	"guildhall/core/guild/forecast"
	"guildhall/core/guild/grid"
	"guildhall/ui/internal/board/mapview"
	"guildhall/ui/internal/kit"
)

// Replay shows a fight that nobody can change: who is in it, and its map.
type Replay struct {
	kit.Composite
	view       *mapview.View
	list       *kit.List
	noMap      fyne.CanvasObject
	combatants []combatant
	rows       []mapview.RowData
}

// NewReplay makes one that shows nothing yet.
func NewReplay(h *kit.Host) *Replay {
	load := mapview.BackgroundLoader(h)
	r := &Replay{view: mapview.New(load), noMap: kit.Empty(kit.Encounters.Icon(), "This fight has no map", "")}
	r.list = mapview.NewRowList(load, false, func() int { return len(r.rows) },
		func(i int, row *mapview.Row) { row.Set(r.rows[i]) }, nil)
	r.view.SetTool(mapview.Tool{Hover: r.hover})
	r.Compose(r, kit.Border(nil, nil, kit.AtLeast(200, 0, r.list), nil, r.view, r.noMap))
	return r
}

// ShowStep draws the fight as a step has left it, with the walk or the aim of that step.
func (r *Replay) ShowStep(e *combat.Engine, step *forecast.Step) {
	r.combatants, r.rows = describeAll(e), nil
	s := e.State()
	scene := mapview.Scene{Map: s.Map, Goal: e.Objective().Place}
	for id := range e.IDs {
		label, active, target := r.combatants[id-1].Label, id == s.Active, slices.Contains(step.Targets, id)
		r.rows = append(r.rows, mapview.RowData{Label: label, Active: active, Target: target})
		if s.Map != nil && e.Fighter(id).Status.OnBoard() {
			scene.Tokens = append(scene.Tokens,
				mapview.Token{Look: label.Look, Key: int(id), Stands: e.Footprint(id), Active: active, Target: target})
		}
	}
	r.list.Refresh()
	kit.ShowIf(r.noMap, s.Map == nil)
	if kit.ShowIf(r.view, s.Map != nil); s.Map == nil {
		return
	}
	for _, z := range s.Zones {
		scene.Zones = append(scene.Zones, z.Cells...)
	}
	r.view.SetScene(scene)
	r.view.Abandon()
	r.view.SetRestingHint(stepHint(scene, step))
	if step.Actor != combat.Nobody {
		r.view.Reveal(e.Fighter(step.Actor).At)
	}
}

func stepHint(scene mapview.Scene, step *forecast.Step) mapview.Hint {
	hint := mapview.Hint{Area: step.Area}
	i := slices.IndexFunc(scene.Tokens, func(t mapview.Token) bool { return t.Key == int(step.Actor) })
	if i < 0 {
		return hint
	}
	actor := &scene.Tokens[i]
	// A free attack or a trap may have cut the walk short.
	if walked := slices.Index(step.Path, actor.Stands.At) + 1; walked > 0 {
		hint.Ghost, hint.From, hint.Path, hint.Within = actor, step.From, step.Path[:walked], walked
	}
	for _, t := range scene.Tokens {
		if t.Target && len(step.Area) == 0 {
			hint.Arrows = append(hint.Arrows, [2]grid.Footprint{actor.Stands, t.Stands})
		}
	}
	return hint
}

func (r *Replay) hover(at grid.Cell) mapview.Hint {
	t, ok := r.view.Scene().TokenAt(at)
	if !ok {
		return mapview.Hint{}
	}
	c := &r.combatants[t.Key-1]
	return mapview.Hint{Lines: []string{c.Name, c.health()}}
}
