package grid

// Survey remembers what has been worked out about a map, for those who ask about it millions of times: steps, sight,
// and how far each square is from a goal. It serves too for the same map after doors are opened, and is for one
// goroutine.
type Survey struct {
	m *Map
	// opened is m with every door open, or nil until it is wanted.
	opened *Map
	// offsets are those of the neighbours in m.squares.
	offsets [8]int32
	steps   map[walker][]steps
	// views has a row for each square that has been looked at, of 1 more than the View from each square, or 0.
	views  [][]View
	fields map[Goal]*Field
	// kept is the bytes in views and fields.
	kept int
}

// mostKept is the bytes at which a Survey forgets its sight and fields, and begins again.
const mostKept = 48 << 20

// NewSurvey has worked out nothing yet.
func NewSurvey(m *Map) *Survey {
	s := &Survey{m: m, steps: map[walker][]steps{}, views: make([][]View, len(m.squares)), fields: map[Goal]*Field{}}
	for i, n := range neighbours {
		s.offsets[i] = int32(m.index(n))
	}
	return s
}

func (s *Survey) keep(bytes int) {
	if s.kept += bytes; s.kept > mostKept {
		clear(s.views)
		clear(s.fields)
		s.kept = bytes
	}
}

func (s *Survey) cell(i int32) Cell {
	row := int32(s.m.width + 1)
	return Cell{int(i % row), int(i / row)}
}

// dependsOnDoors stands for a View that opening doors would change.
const dependsOnDoors = Clear + 1

// Sight is now.Sight, where now is the surveyed map with any doors opened.
func (s *Survey) Sight(now *Map, from, to Footprint) View {
	if from.Side <= 1 && to.Side <= 1 {
		return s.view(now, from.At, to.At)
	}
	best := Unseen
	for a := range from.cells {
		for b := range to.cells {
			if best = max(best, s.view(now, a, b)); best == Clear {
				return Clear
			}
		}
	}
	return best
}

func (s *Survey) view(now *Map, from, to Cell) View {
	if !s.m.Contains(from) || !s.m.Contains(to) {
		return Unseen
	}
	row := s.views[s.m.index(to)]
	if row == nil {
		s.keep(len(s.views))
		row = make([]View, len(s.views))
		s.views[s.m.index(to)] = row
	}
	known := &row[s.m.index(from)]
	if *known == 0 {
		view := s.m.view(from, to)
		if view != Clear && s.withDoorsOpen().view(from, to) != view {
			view = dependsOnDoors
		}
		*known = view + 1
	}
	if *known-1 == dependsOnDoors {
		return now.view(from, to)
	}
	return *known - 1
}

func (s *Survey) withDoorsOpen() *Map {
	if s.opened == nil {
		s.opened = s.m.Clone()
		for _, e := range s.m.Edges() {
			if s.m.Barrier(e).IsDoor() {
				s.opened.SetBarrier(OpenedDoor, e)
			}
		}
	}
	return s.opened
}

// walker is all about a token that decides where it can go.
type walker struct {
	side  int
	flies bool
}

// step is the StepCost to a neighbour, or 0, with the doors that must be opened for it.
type step struct {
	cost  uint8
	doors Doors
}

type steps struct {
	to            [8]step
	known, hazard bool
}

func (s *Survey) stepsOf(token Footprint) []steps {
	w := walker{max(token.Side, 1), token.Flies}
	if s.steps[w] == nil {
		s.steps[w] = make([]steps, len(s.m.squares))
	}
	return s.steps[w]
}

// measure fills in the steps from a square.
func (s *Survey) measure(from *steps, token Footprint, i int32) {
	token.At = s.cell(i)
	from.known, from.hazard = true, s.m.InPlainHazard(token)
	for n, way := range neighbours {
		to := token.At.Add(way.X, way.Y)
		cost, doors := s.m.StepCost(token, to, SecretDoors), NoDoors
		for cost > 1 && !s.m.canStep(token, to, doors) {
			doors++
		}
		from.to[n] = step{uint8(cost), doors}
	}
}
