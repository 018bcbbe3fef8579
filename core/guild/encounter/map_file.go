package encounter

import (
	"fmt"
	"strings"

	"guildhall/core/guild"
	"guildhall/core/guild/grid"
	"guildhall/core/guild/hero"
	"guildhall/core/wording"
)

// MapFile is a map that was made in another program.
type MapFile struct {
	// Name is the file's, without its ending.
	Name string
	Map  *grid.Map
	// Picture is the file of the map's backdrop, if it has one. It is stored along with the map.
	Picture []byte
	// Story is for the encounter's notes.
	Story string
	// Remarks say what had to be guessed or left out, a sentence each.
	Remarks []string
	// Fits are the grids that a plain picture may have, the likeliest first. Other files state theirs.
	Fits []GridFit
}

// Refit lays another grid on a plain picture.
func (f *MapFile) Refit(fit GridFit) {
	m, _ := grid.New(fit.Across, fit.Down) // no fit has a size that is refused
	m.Backdrop, m.LineOfSight = f.Map.Backdrop, true
	m.Backdrop.Square, f.Map = fit.Square, m
}

// Contents says what the map has: "21 by 14 squares, with a picture, walls and 5 doors".
func (f *MapFile) Contents() string {
	m, has := f.Map, []string{}
	count := func(n int, one, many string) {
		if n > 0 {
			has = append(has, wording.Count(n, one, many))
		}
	}
	if f.Picture != nil {
		has = append(has, "a picture")
	}
	census, windows := m.Census(), 0
	for _, e := range m.Edges() {
		if m.Barrier(e) == grid.Window && m.Doorway(e)[0] == e {
			windows++
		}
	}
	if census.WallEdges > 0 || census.Floor < len(m.Cells()) {
		has = append(has, "walls")
	}
	squares := func(t grid.Terrain) int {
		return len(m.Where(func(c grid.Cell) bool { return m.At(c) == t }).Cells())
	}
	count(census.Doors, "door", "doors")
	count(windows, "window", "windows")
	count(squares(grid.Cover), "square of cover", "squares of cover")
	count(squares(grid.Shallows), "square of water", "squares of water")
	count(len(m.Props()), "column", "columns")
	count(len(m.Notes), "note", "notes")
	width, height := m.Size()
	size := fmt.Sprintf("%d by %d squares", width, height)
	switch last := len(has) - 1; last {
	case -1:
		return size
	case 0:
		return size + ", with " + has[0]
	default:
		return size + ", with " + strings.Join(has[:last], ", ") + " and " + has[last]
	}
}

// UseMapFile is UseMap, and adds the file's story to the notes.
func (e *Encounter) UseMapFile(f *MapFile, r *guild.Ruleset, heroes []hero.Hero) {
	e.UseMap(f.Map, r, heroes)
	if !strings.Contains(e.Notes, f.Story) {
		e.Notes = strings.TrimSpace(e.Notes + "\n\n" + f.Story)
	}
}
