package grid

// Rectangle lists the squares between two opposite corners in reading order, or with hollow only those on its edge.
func Rectangle(a, b Cell, hollow bool) (cells []Cell) {
	for y := min(a.Y, b.Y); y <= max(a.Y, b.Y); y++ {
		for x := min(a.X, b.X); x <= max(a.X, b.X); x++ {
			if !hollow || x == a.X || x == b.X || y == a.Y || y == b.Y {
				cells = append(cells, Cell{x, y})
			}
		}
	}
	return cells
}
