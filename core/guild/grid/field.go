package grid

import "math"

// Goal is where a token wants to be: within Reach of another and in sight of it, or with a Place, on any square of it.
type Goal struct {
	// Walker's At is ignored.
	Walker, Near Footprint
	Reach        int
	Place        *[]Cell
	// Wary goes the long way round a hazard, and through a locked or secret door if no other way is nearly as short.
	// Otherwise hazards are ignored, and those doors are walls.
	Wary bool
}

// What a wary walker would sooner go round, in squares.
const (
	HazardDetour = 4
	lockDetour   = 6
	secretDetour = 16
)

// NoWay is the Field's distance from a square that has no way to the goal.
const NoWay = math.MaxInt32

// Field is how far each square is from a Goal, with nobody in the way. It is worked out only as far as it is asked.
type Field struct {
	survey *Survey
	goal   Goal
	steps  []steps
	// costs are 1 more than the distance, and final if no more than settled. 0 is not yet found.
	costs   []int32
	settled int32
	// waiting holds the squares to go on from, by their cost. No step costs as many as there are lists.
	waiting [32][]int32
	left    int
}

// Field gives the distances to a goal.
func (s *Survey) Field(goal Goal) *Field {
	goal.Walker.At = Cell{}
	if f := s.fields[goal]; f != nil {
		return f
	}
	s.keep(6 * len(s.m.squares))
	f := &Field{survey: s, goal: goal, steps: s.stepsOf(goal.Walker), costs: make([]int32, len(s.m.squares))}
	s.fields[goal] = f
	side := max(goal.Walker.Side, 1)
	around := func(near Footprint, reach int, holds func(at Footprint) bool) {
		first, last := s.m.clamp(near.At.Add(1-side-reach, 1-side-reach)), s.m.clamp(near.Far().Add(reach, reach))
		for _, c := range Rectangle(first, last, false) {
			if at := goal.Walker.Moved(c); s.m.Fits(at) && holds(at) {
				f.found(int32(s.m.index(c)), 1)
			}
		}
	}
	if goal.Place != nil {
		for _, c := range *goal.Place {
			around(Footprint{At: c}, 0, func(Footprint) bool { return true })
		}
		return f
	}
	around(goal.Near, goal.Reach, func(at Footprint) bool {
		if goal.Reach <= 1 {
			return at.Distance(goal.Near) == 1 && s.m.Touches(at, goal.Near)
		}
		return at.Distance(goal.Near) > 0 && s.m.Sight(at, goal.Near) != Unseen
	})
	if f.left == 0 && s.m.Contains(goal.Near.At) { // it is shut in a cupboard, or stands in a doorway
		f.found(int32(s.m.index(goal.Near.At)), 1)
	}
	return f
}

func (f *Field) found(i, cost int32) {
	if f.costs[i] == 0 || cost < f.costs[i] {
		list := &f.waiting[int(cost)%len(f.waiting)]
		f.costs[i], *list, f.left = cost, append(*list, i), f.left+1
	}
}

// From is the squares of movement from a square to the goal, or NoWay.
func (f *Field) From(c Cell) int {
	if !f.survey.m.Contains(c) {
		return NoWay
	}
	return int(f.from(int32(f.survey.m.index(c))))
}

func (f *Field) from(i int32) int32 {
	if cost := f.costs[i]; uint32(cost-1) < uint32(f.settled) {
		return cost - 1
	}
	return f.spreadTo(i)
}

func (f *Field) spreadTo(i int32) int32 {
	for f.costs[i] == 0 || f.costs[i] > f.settled {
		if f.left == 0 {
			return NoWay
		}
		f.settled++
		list := &f.waiting[int(f.settled)%len(f.waiting)]
		for _, at := range *list {
			if f.costs[at] == f.settled {
				f.spread(at)
			}
		}
		f.left, *list = f.left-len(*list), nil
	}
	return f.costs[i] - 1
}

var opposite = [8]int{1, 0, 3, 2, 7, 6, 5, 4}

func (f *Field) spread(at int32) {
	for n, offset := range f.survey.offsets {
		i := at + offset
		if i < 0 || int(i) >= len(f.costs) || f.costs[i] != 0 && f.costs[i] <= f.settled+1 {
			continue
		}
		// A token may stand in a wall that was painted over it, so a square that it cannot enter has a distance too.
		if cost := f.stepCost(i, opposite[n]); cost > 0 && f.survey.m.Contains(f.survey.cell(i)) {
			f.found(i, f.settled+cost)
		}
	}
}

func (f *Field) stepsAt(i int32) *steps {
	if !f.steps[i].known {
		f.survey.measure(&f.steps[i], f.goal.Walker, i)
	}
	return &f.steps[i]
}

func (f *Field) stepCost(from int32, way int) int32 {
	step := f.stepsAt(from).to[way]
	switch {
	case step.cost == 0 || step.doors > UnlockedDoors && !f.goal.Wary:
		return 0
	case step.doors == LockedDoors:
		step.cost += lockDetour
	case step.doors == SecretDoors:
		step.cost += secretDetour
	}
	if f.goal.Wary && f.stepsAt(from+f.survey.offsets[way]).hazard {
		step.cost += HazardDetour
	}
	return int32(step.cost)
}

// Next is the neighbour by which the way from a square goes on, or false if it ends there or there is none.
func (f *Field) Next(c Cell) (Cell, bool) {
	distance := f.From(c)
	if distance == 0 || distance == NoWay {
		return c, false
	}
	i := int32(f.survey.m.index(c))
	for n, way := range neighbours {
		if cost := f.stepCost(i, n); cost > 0 && int(f.from(i+f.survey.offsets[n]))+int(cost) == distance {
			return c.Add(way.X, way.Y), true
		}
	}
	return c, false
}
