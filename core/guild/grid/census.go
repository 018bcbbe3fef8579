package grid

// Census counts what is on a map.
type Census struct {
	// Floor is the squares that can be walked on, and Doors counts a wide door once.
	Floor, Doors int
	// WallEdges is the pairs of side-by-side squares with a thin wall between them.
	WallEdges int
	// Regions is the separate areas that can be walked when every door is open.
	Regions int
}

// Census counts what is on the map.
func (m *Map) Census() Census {
	regions := m.Regions(Footprint{}, SecretDoors)
	count := Census{Doors: len(m.Doors()), Regions: len(regions)}
	for _, region := range regions {
		count.Floor += len(region)
	}
	for _, e := range m.Edges() {
		if before, after := e.Squares(); m.Barrier(e) == ThinWall && m.Contains(before) && m.Contains(after) {
			count.WallEdges++
		}
	}
	return count
}

// Regions lists the separate areas in which a token of some size can get about. Each is the places of its top left
// corner, beginning with the first in reading order.
func (m *Map) Regions(walker Footprint, doors Doors) (regions [][]Cell) {
	found := m.NewRegion()
	for _, start := range m.Cells() {
		if found.Has(start) || !m.fits(walker.Moved(start), doors) {
			continue
		}
		found.Add(start)
		region := []Cell{start}
		for i := 0; i < len(region); i++ {
			// A diagonal step can always be made as two straight ones.
			for _, n := range neighbours[:4] {
				if c := region[i].Add(n.X, n.Y); !found.Has(c) && m.canStep(walker.Moved(region[i]), c, doors) {
					found.Add(c)
					region = append(region, c)
				}
			}
		}
		regions = append(regions, region)
	}
	return regions
}
