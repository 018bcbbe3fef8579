package grid

// Finder finds paths, and keeps its working space between them. The zero value is ready.
type Finder struct {
	// Doors is which shut doors a path may open. With AvoidHazards, it enters none that is in plain view, unless it
	// begins or ends there.
	Doors        Doors
	AvoidHazards bool

	costs []int32 // of the walk to the goal, plus one; 0 is unvisited
	// queues holds the squares to go on from, by their cost. No step costs as many as there are queues.
	queues [4][]Cell
}

const barred = -1

var neighbours = [8]Cell{{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}

// Path appends the squares of a walk that costs the least movement to path, without the one that it starts on.
// It goes round walls and the obstacles, such as enemies, and of equal walks takes the straightest.
// It reports false if there is no way.
func (p *Finder) Path(path []Cell, m *Map, from Footprint, to Cell, obstacles []Footprint) ([]Cell, bool) {
	if straight, ok := p.walkStraight(path, m, from, to, obstacles); ok {
		return straight, true
	}
	if m == nil || !m.Contains(from.At) || !m.fits(from.Moved(to), p.Doors) || !p.flood(m, from, to, obstacles) {
		return path, false
	}
	for at := from; at.At != to; {
		var next Cell
		nearest := -1
		for _, n := range neighbours {
			c := at.At.Add(n.X, n.Y)
			cost := int32(m.StepCost(at, c, p.Doors))
			if cost == 0 || p.costs[m.index(c)] <= 0 || p.costs[m.index(c)] != p.costs[m.index(at.At)]-cost {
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

func (p *Finder) walkStraight(path []Cell, m *Map, from Footprint, to Cell, obstacles []Footprint) ([]Cell, bool) {
	at := from
	for n := range from.At.Distance(to) {
		next := at.Moved(Along(from.At, to, n+1))
		if m.StepCost(at, next.At, NoDoors) != 1 || next.overlaps(obstacles) || p.shuns(m, from, next.At, to) {
			return nil, false
		}
		at = next
		path = append(path, at.At)
	}
	return path, true
}

func (p *Finder) shuns(m *Map, from Footprint, c, to Cell) bool {
	if !p.AvoidHazards || c == to || !m.InPlainHazard(from.Moved(c)) {
		return false
	}
	return !from.Moved(c).all(func(c Cell) bool {
		i := m.HazardAt(c)
		outside := func(c Cell) bool { return m.HazardAt(c) != i }
		return i < 0 || m.hazards[i].Hidden || !from.all(outside) || !from.Moved(to).all(outside)
	})
}

// flood counts costs outward from the goal until it meets the walker.
func (p *Finder) flood(m *Map, from Footprint, to Cell, obstacles []Footprint) bool {
	p.costs = append(p.costs[:0], make([]int32, len(m.squares))...)
	extra := max(from.Side, 1) - 1
	for _, o := range obstacles {
		for c := range (Footprint{At: o.At.Add(-extra, -extra), Side: max(o.Side, 1) + extra}).cells {
			if m.Contains(c) && c != from.At {
				p.costs[m.index(c)] = barred
			}
		}
	}
	if p.costs[m.index(to)] == barred {
		return false
	}
	for i := range p.queues {
		p.queues[i] = p.queues[i][:0]
	}
	p.costs[m.index(to)], p.queues[1] = 1, append(p.queues[1], to)
	for cost, idle := int32(1), 0; idle < len(p.queues); cost++ {
		if p.costs[m.index(from.At)] == cost {
			return true
		}
		queue := &p.queues[int(cost)%len(p.queues)]
		if idle++; len(*queue) > 0 {
			idle = 0
		}
		for _, at := range *queue {
			if p.costs[m.index(at)] == cost {
				p.spread(m, from, at, to)
			}
		}
		*queue = (*queue)[:0]
	}
	return false
}

func (p *Finder) spread(m *Map, from Footprint, at, to Cell) {
	here := p.costs[m.index(at)]
	for _, n := range neighbours {
		c := at.Add(n.X, n.Y)
		if !m.Contains(c) {
			continue
		}
		known := &p.costs[m.index(c)]
		// The walker may be standing in a wall that was painted over it, and must be able to leave.
		if *known != 0 && *known <= here+1 ||
			c != from.At && (!m.fits(from.Moved(c), p.Doors) || p.shuns(m, from, c, to)) {
			continue
		}
		if cost := here + int32(m.StepCost(from.Moved(c), at, p.Doors)); cost > here && (*known == 0 || cost < *known) {
			*known = cost
			p.queues[int(cost)%len(p.queues)] = append(p.queues[int(cost)%len(p.queues)], c)
		}
	}
}
