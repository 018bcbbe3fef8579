package mapart

import (
	"image"

	"guildhall/core/guild/grid"
)

// Symbol is an entry in a legend. It is the one square of the Drawing whose top left corner is at From.
type Symbol struct {
	Name string
	Drawing
	From Point
}

// Legend explains the terrain and the openings that a map has.
func Legend(m *grid.Map, style Style) (symbols []Symbol) {
	terrains, barriers := map[grid.Terrain]bool{}, map[grid.Barrier]bool{}
	for _, c := range m.Cells() {
		terrains[m.At(c)] = true
	}
	for _, e := range m.Edges() {
		barriers[m.Barrier(e)] = true
	}
	middle := grid.Cell{X: 1, Y: 1}
	add := func(name string, from Point, change func(*grid.Map)) {
		sample, _ := grid.New(3, 3) // which is not too large
		sample.Setting = m.Setting
		change(sample)
		symbols = append(symbols, Symbol{name, Describe(sample, image.Rect(1, 1, 2, 2), style), from})
	}
	for b, name := range []string{grid.OpenedDoor: "Open door", grid.ShutDoor: "Door", grid.LockedDoor: "Locked",
		grid.SecretDoor: "Secret door", grid.Window: "Window", grid.Bars: "Bars"} {
		if b := grid.Barrier(b); name != "" && barriers[b] {
			from := Point{1, 0.5}
			if b == grid.OpenedDoor {
				from.Y = 0.82
			}
			add(name, from, func(sample *grid.Map) { sample.SetBarrier(b, grid.Edge{At: middle}) })
		}
	}
	for t, name := range []string{grid.Cover: "Cover", grid.Difficult: "Difficult", grid.Shallows: "Shallow",
		grid.DeepWater: "Deep water", grid.Pit: "Drop", grid.Bridge: "Bridge", grid.Stairs: "Stairs"} {
		if t := grid.Terrain(t); name != "" && terrains[t] {
			add(name, corner(middle), func(sample *grid.Map) { sample.Paint(t, sample.Cells()...) })
		}
	}
	return symbols
}
