package grid

// Finder finds paths, and keeps its working space between them. The zero value is ready.
type Finder struct {
	steps []int16 // from the goal, plus one; 0 is unvisited
	queue []Cell
}

const barred = -1

var neighbours = [8]Cell{{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}

// Path appends the squares of a shortest walk to path, without the one that it starts on, so that its length is the
// number of steps. It goes round walls and the obstacles, such as enemies, and of equal walks takes the straightest.
// It reports false if there is no way.
func (p *Finder) Path(path []Cell, m *Map, from Footprint, to Cell, obstacles []Footprint) ([]Cell, bool) {
	if straight, ok := walkStraight(path, m, from, to, obstacles); ok {
		return straight, true
	}
	if m == nil || !m.Contains(from.At) || !m.Fits(from.Moved(to)) || !p.flood(m, from, to, obstacles) {
		return path, false
	}
	for at := from; at.At != to; {
		var next Cell
		nearest := -1
		for _, n := range neighbours {
			c := at.At.Add(n.X, n.Y)
			if !m.CanStep(at, c) || p.steps[m.index(c)] != p.steps[m.index(at.At)]-1 {
				continue
			}
			if d := (c.X-to.X)*(c.X-to.X) + (c.Y-to.Y)*(c.Y-to.Y); nearest < 0 || d < nearest {
				next, nearest = c, d
			}
		}
		at.At = next
		path = append(path, next)
	}
	return path, true
}

func walkStraight(path []Cell, m *Map, from Footprint, to Cell, obstacles []Footprint) ([]Cell, bool) {
	at := from
	for n := range from.At.Distance(to) {
		next := Along(from.At, to, n+1)
		if !m.CanStep(at, next) || at.Moved(next).overlaps(obstacles) {
			return nil, false
		}
		at.At = next
		path = append(path, next)
	}
	return path, true
}

// flood counts steps outward from the goal until it meets the walker.
func (p *Finder) flood(m *Map, from Footprint, to Cell, obstacles []Footprint) bool {
	p.steps = append(p.steps[:0], make([]int16, len(m.terrain))...)
	extra := max(from.Side, 1) - 1
	for _, o := range obstacles {
		for c := range (Footprint{o.At.Add(-extra, -extra), max(o.Side, 1) + extra}).cells {
			if m.Contains(c) && c != from.At {
				p.steps[m.index(c)] = barred
			}
		}
	}
	if p.steps[m.index(to)] == barred {
		return false
	}
	p.steps[m.index(to)] = 1
	p.queue = append(p.queue[:0], to)
	for head := 0; head < len(p.queue); head++ {
		at := p.queue[head]
		for _, n := range neighbours {
			c := at.Add(n.X, n.Y)
			if !m.Contains(c) || p.steps[m.index(c)] != 0 {
				continue
			}
			// The walker may be standing in a wall that was painted over it, and must be able to leave.
			if !m.CanStep(from.Moved(c), at) || c != from.At && !m.Fits(from.Moved(c)) {
				continue
			}
			p.steps[m.index(c)] = p.steps[m.index(at)] + 1
			if c == from.At {
				return true
			}
			p.queue = append(p.queue, c)
		}
	}
	return false
}
