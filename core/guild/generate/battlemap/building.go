package battlemap

import (
	"cmp"
	"slices"

	"guildhall/core/guild/grid"
)

// room lays a floor with thin walls round it.
func (s *site) room(r rect, floor grid.Surface) {
	s.lay(grid.Open, floor, r.cells())
	s.fence(r, grid.ThinWall)
}

func (s *site) fence(r rect, b grid.Barrier) {
	for _, d := range sides {
		s.SetBarrier(b, r.edges(d)...)
	}
}

// outline puts a barrier all round some squares.
func (s *site) outline(cells []grid.Cell, b grid.Barrier) {
	inside := s.NewRegion(cells...)
	for _, c := range cells {
		for _, d := range sides {
			if next := square(c).beyond(d, 1).middle(); !inside.Has(next) {
				s.SetBarrier(b, grid.Between(c, next))
			}
		}
	}
}

// doorway puts a door or a gap on one side of a threshold, and keeps furniture from both sides of it.
func (s *site) doorway(threshold rect, d side, b grid.Barrier) rect {
	s.SetBarrier(b, threshold.edges(d)...)
	s.keepClear(threshold.without(d, -1))
	return threshold
}

// door puts one that is two squares wide somewhere in a side of a room, and returns the squares just inside it.
func (s *site) door(r rect, d side, b grid.Barrier) rect {
	margin := min(1, (r.length(d)-2)/2)
	return s.doorway(r.along(d, s.between(margin, r.length(d)-2-margin), 2, 1), d, b)
}

// windows puts one every few squares along a side, wherever the wall is plain.
func (s *site) windows(r rect, d side, every int) (placed []grid.Cell) {
	edges, inside := r.edges(d), r.strip(d, 1).cells()
	for i := 1 + (len(edges)-3)%every/2; i < len(edges)-1; i += every {
		if e := edges[i]; s.Barrier(e) == grid.ThinWall && s.PropAt(inside[i]) < 0 {
			s.SetBarrier(grid.Window, e)
			placed = append(placed, inside[i])
		}
	}
	return placed
}

// slice cuts a strip into rooms along its length, each from shortest to about longest squares long.
func (s *site) slice(r rect, shortest, longest int) (rooms []rect) {
	end := (r.longSide() + 3) % 4
	for r.depth(end) > longest && r.depth(end) >= 2*shortest {
		rooms = append(rooms, r.cut(end, s.between(shortest, min(longest, r.depth(end)-shortest))))
	}
	return append(rooms, r)
}

// partition splits the largest of some rects, leaving a gap, until there are enough or none is big enough to split.
// It returns them from the largest.
func (s *site) partition(rects []rect, count, shortest, leastGap, mostGap int) []rect {
	for {
		slices.SortStableFunc(rects, func(a, b rect) int { return cmp.Compare(b.area(), a.area()) })
		i := slices.IndexFunc(rects, func(r rect) bool { return max(r.w, r.h) >= 2*shortest+leastGap })
		if i < 0 || len(rects) >= count {
			return rects
		}
		r := &rects[i]
		end := (r.longSide() + 3) % 4
		gap := s.between(leastGap, min(mostGap, r.depth(end)-2*shortest))
		part := r.cut(end, s.between(shortest, r.depth(end)-gap-shortest))
		r.cut(end, gap)
		rects = append(rects, part)
	}
}

// passage is a straight way, two squares wide, out of one side of a room and into another.
type passage struct {
	threshold rect
	side      side
	// length is 0 between rooms that share a thin wall.
	length int
}

func (p passage) corridor() rect { return p.threshold.beyond(p.side, p.length) }

// passageBetween finds a way from one room to another through no more than a few squares of what is not floor.
func (s *site) passageBetween(a, b rect) (passage, bool) {
	const longest = 6
	var ways, offCorner []passage
	for _, d := range sides {
		gap := [...]int{top: a.y - b.bottom(), right: b.x - a.right(), bottom: b.y - a.bottom(),
			left: a.x - b.right()}[d]
		for offset := 0; gap >= 0 && gap <= longest && offset <= a.length(d)-2; offset++ {
			p := passage{a.along(d, offset, 2, 1), d, gap}
			far := p.threshold.beyond(d, gap+1).strip(d, 1).cells()
			flanked := p.corridor().without((d+1)%4, -1).without((d+3)%4, -1)
			if len(where(far, b.has)) < 2 || len(where(append(far, p.threshold.cells()...), s.isFloor)) < 4 ||
				slices.ContainsFunc(flanked.cells(), s.isFloor) ||
				slices.ContainsFunc(append(far, p.threshold.cells()...), s.taken.Has) {
				continue
			}
			if ways = append(ways, p); offset > 0 && offset < a.length(d)-2 {
				offCorner = append(offCorner, p)
			}
		}
	}
	if len(ways) == 0 {
		return passage{}, false
	}
	if len(offCorner) > 0 {
		ways = offCorner
	}
	return pick(s, ways...), true
}

// open makes a passage, with a door or a gap where it leaves its first room.
func (s *site) open(p passage, b grid.Barrier) {
	s.lay(grid.Open, byAge(s, grid.Cobbles, grid.Stone), p.corridor().cells())
	s.doorway(p.threshold, p.side, b)
	s.keepClear(p.threshold.beyond(p.side, p.length+1))
}

// join makes a passage between two rooms, if there can be one.
func (s *site) join(a, b rect, door grid.Barrier) bool {
	p, ok := s.passageBetween(a, b)
	if ok {
		s.open(p, door)
	}
	return ok
}

// joinAll opens enough passages to join all the rooms, and then some spare ones, which make loops. It tries the first
// room's before the others. Each passage is made by a function, which is told which of the spare ones it is, from 1.
// It returns how many of those it made.
func (s *site) joinAll(rooms []rect, spare int, open func(p passage, spare int)) (made int) {
	var pairs, first [][2]int
	group := make([]int, len(rooms))
	for i := range rooms {
		for j := range i {
			if j == 0 && !s.oneIn(4) {
				first = append(first, [2]int{i, j})
			} else {
				pairs = append(pairs, [2]int{i, j})
			}
		}
		group[i] = i
	}
	var unneeded [][2]int
	for _, pair := range append(first, shuffled(s, pairs)...) {
		a, b := group[pair[0]], group[pair[1]]
		if a == b {
			unneeded = append(unneeded, pair)
		} else if p, ok := s.passageBetween(rooms[pair[0]], rooms[pair[1]]); ok {
			open(p, 0)
			for i := range group {
				if group[i] == a {
					group[i] = b
				}
			}
		}
	}
	for _, pair := range shuffled(s, unneeded) {
		if p, ok := s.passageBetween(rooms[pair[0]], rooms[pair[1]]); ok && made < spare {
			made++
			open(p, made)
		}
	}
	return made
}

// secretDoor opens a passage with one, and notes how it is hidden.
func (s *site) secretDoor(p passage, text string) {
	s.open(p, grid.SecretDoor)
	s.note(p.threshold.middle(), "Secret door. "+text)
}

// stairs puts a flight against a wall of a room, and returns its squares.
func (s *site) stairs(r rect) rect {
	flight, back, ok := s.wallSpace(r, 2, 2)
	if !ok {
		s.spoil("no room for the stairs")
		return r
	}
	s.Paint(grid.Stairs, flight.cells()...)
	s.keepClear(flight.without(back.opposite(), -1))
	return flight
}
