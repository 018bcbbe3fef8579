package grid

import (
	"math/bits"
	"slices"
)

// Walks finds every square that a token can get to in one move, and the safest way to each. The zero value is ready.
type Walks struct {
	survey *Survey
	now    *Map
	token  Footprint
	steps  []steps
	// A node counts only if it is of this search, so that none need be cleared.
	search  uint32
	nodes   []node
	threats int
	// queue is the squares to go on from. Those that were reached at a risk wait their turn in risky.
	queue, risky []int32
	stops        []Stop
}

type node struct {
	search uint32
	// beside has a bit for each threat that the square is next to.
	beside uint16
	// effort is 0 until the square is reached. It counts the cost, and much more for each risk.
	effort, cost            int16
	provoked, hazards, from uint8
	blocked, taken, harmful bool
	// left is true once walks have gone on from it.
	left bool
}

// Stop is a square on which a walk can end.
type Stop struct {
	At Cell
	// Cost is the squares of movement. Provoked counts the threats whose side it leaves, and Hazards those it enters.
	Cost, Provoked, Hazards int
	// Harmful is true of a square that is itself in a hazard.
	Harmful bool
}

// Begin forgets the last token. The map is the surveyed one, with any doors opened.
func (w *Walks) Begin(s *Survey, now *Map, token Footprint) {
	if w.search++; len(w.nodes) != len(s.m.squares) || w.search == 0 {
		w.nodes, w.search = make([]node, len(s.m.squares)), 1
	}
	if s != w.survey || token.Side != w.token.Side || token.Flies != w.token.Flies {
		w.steps = s.stepsOf(token)
	}
	w.survey, w.now, w.token, w.threats, w.queue, w.stops = s, now, token, 0, w.queue[:0], w.stops[:0]
}

func (w *Walks) node(i int32) *node {
	n := &w.nodes[i]
	if n.search != w.search {
		*n = node{search: w.search}
	}
	return n
}

// around marks the squares on which the token would be within so many of another.
func (w *Walks) around(other Footprint, squares int, mark node) {
	m, back := w.now, max(w.token.Side, 1)-1+squares
	first, last := m.clamp(other.At.Add(-back, -back)), m.clamp(other.Far().Add(squares, squares))
	for y := first.Y; y <= last.Y; y++ {
		for x := first.X; x <= last.X; x++ {
			n := w.node(int32(m.index(Cell{x, y})))
			n.beside, n.blocked = n.beside|mark.beside, n.blocked || mark.blocked
			n.taken, n.harmful = n.taken || mark.taken, n.harmful || mark.harmful
		}
	}
}

// Block adds something that cannot be passed.
func (w *Walks) Block(f Footprint) { w.around(f, 0, node{blocked: true}) }

// Occupy adds someone who can be passed, but not stood on.
func (w *Walks) Occupy(f Footprint) { w.around(f, 0, node{taken: true}) }

// Endanger adds a square that is as bad as a hazard.
func (w *Walks) Endanger(c Cell) { w.around(Footprint{At: c}, 0, node{harmful: true}) }

// Threaten adds an enemy whose side it is a risk to leave.
func (w *Walks) Threaten(f Footprint) {
	w.around(f, 1, node{beside: 1 << (w.threats % 16)})
	w.threats++
}

// Range is how far a search for Walks goes.
type Range struct {
	Squares int
	// FreeStep lets a first step onto plain, empty ground cost nothing and provoke nobody.
	FreeStep bool
	// Wary counts hazards.
	Wary bool
	// Toward, unless nil, leaves out the squares from which its goal is more than Within from the start.
	Toward *Field
	Within int
}

const riskEffort = 8

// Spread lists the Stops, the first of which is where the token stands. The list is good until the next Begin.
func (w *Walks) Spread(r Range) []Stop {
	if !w.now.Contains(w.token.At) {
		return append(w.stops, Stop{At: w.token.At})
	}
	start := int32(w.now.index(w.token.At))
	r.Wary = r.Wary && len(w.now.hazards) > 0
	first := w.node(start)
	first.effort, first.taken, first.blocked = 1, false, true
	first.harmful = first.harmful || r.Wary && w.now.InPlainHazard(w.token)
	w.queue, w.risky = append(w.queue, start), w.risky[:0]
	for next := 0; next < len(w.queue); next++ {
		if at := w.queue[next]; at == start || int(w.nodes[at].cost) < r.Squares {
			w.stepFrom(at, &r, at == start && r.FreeStep)
		}
		// Safe walks have their pick of the squares first.
		if next == len(w.queue)-1 {
			w.queue, w.risky = append(w.queue, w.risky...), w.risky[:0]
		}
	}
	for _, i := range w.queue {
		if n := &w.nodes[i]; !n.taken {
			w.stops = append(w.stops, Stop{w.survey.cell(i), int(n.cost), int(n.provoked), int(n.hazards), n.harmful})
			n.taken = true // one that was reached twice is listed once
		}
	}
	return w.stops
}

func (w *Walks) stepFrom(at int32, r *Range, free bool) {
	s, here, from := w.survey, &w.nodes[at], &w.steps[at]
	if here.left = true; !from.known {
		s.measure(from, w.token, at)
	}
	least := 1
	if free {
		least = 0
	}
	for way, step := range &from.to {
		if step.cost == 0 {
			continue
		}
		i := at + s.offsets[way]
		there := &w.nodes[i]
		if there.search != w.search {
			// Most squares that are new to a narrow search are outside it.
			if r.Toward != nil && int(r.Toward.from(i)) > r.Within-int(here.cost)-least {
				continue
			}
			*there = node{search: w.search}
		} else if there.effort != 0 && there.effort <= here.effort+1 || there.blocked {
			continue
		}
		squares := int(step.cost)
		if step.doors != NoDoors {
			squares = w.now.StepCost(w.token.Moved(s.cell(at)), s.cell(i), UnlockedDoors)
		}
		cost, risks := int(here.cost)+squares, bits.OnesCount16(here.beside&^there.beside)
		if free && squares == 1 && !there.taken {
			cost, risks = 0, 0
		}
		if squares == 0 || cost > r.Squares || r.Toward != nil && int(r.Toward.from(i)) > r.Within-cost {
			continue
		}
		provoked, hazards := here.provoked+uint8(risks), here.hazards
		there.harmful = there.harmful || r.Wary && w.now.InPlainHazard(w.token.Moved(s.cell(i)))
		if there.harmful && !here.harmful {
			hazards, risks = hazards+1, risks+1
		}
		effort := int16(1 + cost + riskEffort*int(provoked+hazards))
		// The walks that go on from a square count on its cost.
		if there.effort != 0 && (effort >= there.effort || there.left && cost > int(there.cost)) {
			continue
		}
		there.effort, there.cost, there.from = effort, int16(cost), uint8(way)
		if there.provoked, there.hazards = provoked, hazards; risks > 0 {
			w.risky = append(w.risky, i)
		} else {
			w.queue = append(w.queue, i)
		}
	}
}

// Path appends the squares of the walk to a Stop, without the one that it starts on.
func (w *Walks) Path(path []Cell, to Cell) []Cell {
	first := len(path)
	for to != w.token.At {
		way := neighbours[w.nodes[w.now.index(to)].from]
		path, to = append(path, to), to.Add(-way.X, -way.Y)
	}
	slices.Reverse(path[first:])
	return path
}

// Leaves reports whether a first step leaves the side of a threat.
func (w *Walks) Leaves(to Cell) bool {
	return w.nodes[w.now.index(w.token.At)].beside&^w.nodes[w.now.index(to)].beside != 0
}

// IsFree reports whether the walk to a neighbouring square is the free step.
func (w *Walks) IsFree(to Cell) bool { return w.nodes[w.now.index(to)].cost == 0 }
