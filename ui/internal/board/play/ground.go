package play

import (
	"slices"

	"guildhall/core/guild/combat"
	"guildhall/core/guild/grid"
	"guildhall/ui/internal/board/mapview"
)

// groundLines say what is on a square that matters in a fight, with the GM's notes.
func (b *Board) groundLines(at grid.Cell) []string {
	return append(mapview.Describe(b.State().Map, at), b.zoneLines(at)...)
}

// groundActions are offered by a right click where nobody stands.
func (m *battleMap) groundActions(at grid.Cell) []action {
	b := m.b
	actions := b.clearActions(func(z *combat.Zone) bool { return slices.Contains(z.Cells, at) })
	if door, ok := m.pointedDoor(at); ok {
		actions = append(actions, b.gmDoorActions(door)...)
	}
	if ground := b.State().Map; ground.HazardAt(at) >= 0 {
		hazards, changed := slices.Clone(ground.Hazards()), ground.Clone()
		h := &hazards[ground.HazardAt(at)]
		title := map[bool]string{true: "Show the players: ", false: "Hide from the players: "}[h.Hidden] + h.Title()
		h.Hidden = !h.Hidden
		changed.SetHazards(hazards)
		actions = append(actions, b.commandAction(title, combat.Command{Kind: combat.ReplaceMap, Map: changed}))
	}
	return actions
}
