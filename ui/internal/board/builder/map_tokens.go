package builder

import (
	"fmt"
	"slices"

	"guildhall/core/guild/combat"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/grid"
	"guildhall/ui/internal/board/mapview"
)

// sceneOf shows an encounter as it would begin. A token's Key is its place in the lineup.
func sceneOf(e *encounter.Encounter, lineup []encounter.Figure) mapview.Scene {
	scene := mapview.Scene{Map: e.Map}
	if place := e.Objective.Place; place != nil && e.Objective.Goal == combat.ReachPlace {
		scene.Goal = grid.Rectangle(place.From, place.To, false)
	}
	for i, who := range lineup {
		scene.Tokens = append(scene.Tokens, mapview.Token{Key: i, Stands: who.Stands(), Look: mapview.Look{
			Name: who.Name, Mark: who.Mark, Picture: who.Block.Picture, Face: who.Block.Face,
			Foe: !who.Ally, Minions: who.Minions, Hidden: who.Hidden, Health: 1,
			Unaware: who.When == combat.Unaware || who.When == combat.Asleep,
			Awaited: who.When == combat.InRound || who.When == combat.AfterFall}})
	}
	return scene
}

func (p *mapPage) hover(at grid.Cell) mapview.Hint {
	ground := append(mapview.Describe(p.view.Scene().Map, at), p.b.fallsAt(at)...)
	t, ok := p.view.Scene().TokenAt(at)
	if !ok {
		return mapview.Hint{Lines: ground}
	}
	if t.Hidden {
		t.Name += " (hidden)"
	}
	return mapview.Hint{Lines: append([]string{t.Name}, ground...)}
}

// grab moves a token, with any that are selected with it. On the ground it selects.
func (p *mapPage) grab(from grid.Cell) *mapview.Drag {
	scene := p.view.Scene()
	held, ok := scene.TokenAt(from)
	if !ok {
		return p.view.SelectBox(from)
	}
	moving := p.view.Selected()
	if !slices.Contains(moving, held.Key) {
		moving = []int{held.Key}
		p.view.Select()
	}
	return &mapview.Drag{
		Move: func(to grid.Cell) mapview.Hint {
			dx, dy, ghost := to.X-from.X, to.Y-from.Y, held
			ghost.Stands.At = held.Stands.At.Add(dx, dy)
			hint := mapview.Hint{Ghost: &ghost,
				Lines: []string{fmt.Sprintf("%s starts on %s", held.Name, ghost.Stands.At)}}
			if len(moving) > 1 {
				hint.Lines = []string{fmt.Sprintf("%d move together", len(moving))}
				for _, key := range moving {
					stands := scene.Tokens[key].Stands
					hint.Followers = append(hint.Followers, stands.Moved(stands.At.Add(dx, dy)))
				}
			}
			if !p.b.Doc().CanShift(p.lineup, moving, dx, dy) {
				hint.Lines, hint.Warn = []string{"No room here"}, true
			}
			return hint
		},
		Drop: func(to grid.Cell) {
			if dx, dy := to.X-from.X, to.Y-from.Y; to != from && p.b.Doc().CanShift(p.lineup, moving, dx, dy) {
				p.b.Edit("", func(e *encounter.Encounter) { e.Shift(p.lineup, moving, dx, dy) })
			}
		},
	}
}
