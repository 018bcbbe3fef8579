package play

import (
	"fmt"
	"slices"
	"strings"

	"guildhall/core/guild/combat"
	"guildhall/core/guild/grid"
)

var terrainLines = map[grid.Terrain][]string{
	grid.Difficult: {"Difficult ground", "A square costs double"},
	grid.Shallows:  {"Shallow water", "A square costs double"},
	grid.DeepWater: {"Deep water", "It can be shot and flown over"},
	grid.Pit:       {"Pit", "It can be shot and flown over"},
}

// groundLines say what is on a square that matters in a fight, with the GM's notes.
func (b *Board) groundLines(at grid.Cell) []string {
	m := b.State().Map
	lines := slices.Clone(terrainLines[m.At(at)])
	if i := m.PropAt(at); i >= 0 && m.GivesCover(at) {
		lines = append(lines, m.Props()[i].Kind.Info().Label+": gives cover")
	}
	if i := m.HazardAt(at); i >= 0 {
		lines = append(lines, hazardLine(m.Hazards()[i]))
	}
	for i, note := range m.Notes {
		if note.At == at {
			lines = slices.Concat(lines, []string{fmt.Sprint("Note ", i+1)}, wrapped(note.Text))
		}
	}
	return append(lines, b.zoneLines(at)...)
}

func hazardLine(h grid.Hazard) string {
	line := fmt.Sprintf("%s: %s damage", h.Title(), h.Damage)
	if h.Hidden {
		line += ", hidden from the players"
	}
	return line
}

// wrapped breaks a note into the few short lines that a hint on the map has room for.
func wrapped(text string) (lines []string) {
	const width, most = 52, 8
	for word := range strings.FieldsSeq(text) {
		if last := len(lines) - 1; last >= 0 && len(lines[last])+len(word) < width {
			lines[last] += " " + word
		} else if len(lines) == most {
			return append(lines, "… G has the rest")
		} else {
			lines = append(lines, word)
		}
	}
	return lines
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
