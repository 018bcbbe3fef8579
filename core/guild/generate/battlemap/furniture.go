package battlemap

import (
	"slices"

	"guildhall/core/guild/grid"
)

// hasRoom reports whether all of a rect is free, with no wall through it.
func (s *site) hasRoom(r rect) bool {
	return r.w > 0 && r.h > 0 && !slices.ContainsFunc(r.cells(), func(c grid.Cell) bool { return !s.isFree(c) }) &&
		!slices.ContainsFunc(r.cells(), func(c grid.Cell) bool {
			return c.X > r.x && s.Barrier(grid.Edge{At: c, Side: grid.Left}) != grid.NoBarrier ||
				c.Y > r.y && s.Barrier(grid.Edge{At: c, Side: grid.Top}) != grid.NoBarrier
		})
}

// place lays a prop over a rect, with its back to one side, whatever is there.
func (s *site) place(kind grid.PropKind, r rect, back side) {
	s.AddProps(grid.Prop{Kind: kind, At: cell(r.x, r.y), Width: r.w, Height: r.h, Facing: grid.Facing(back)})
	s.keepClear(r)
}

// putIn is place, but only if there is room.
func (s *site) putIn(kind grid.PropKind, r rect, back side) bool {
	ok := s.hasRoom(r)
	if ok {
		s.place(kind, r, back)
	}
	return ok
}

// footprint is where a prop of the usual size would stand.
func footprint(kind grid.PropKind, at grid.Cell, back side) rect {
	p := grid.NewProp(kind, at, grid.Facing(back))
	return rect{at.X, at.Y, p.Width, p.Height}
}

// put is putIn for a prop of the usual size.
func (s *site) put(kind grid.PropKind, at grid.Cell, back side) bool {
	return s.putIn(kind, footprint(kind, at, back), back)
}

// putEach puts a prop on each of some squares that has room.
func (s *site) putEach(kind grid.PropKind, cells ...grid.Cell) {
	for _, c := range cells {
		s.put(kind, c, top)
	}
}

// rug lays one under whatever is put there later.
func (s *site) rug(r rect) {
	if r.w > 1 && r.h > 1 {
		s.AddProps(grid.Prop{Kind: grid.Rug, At: cell(r.x, r.y), Width: r.w, Height: r.h,
			Facing: grid.Facing(r.longSide())})
	}
}

// backsOnWall reports whether a side of a rect is all plain wall.
func (s *site) backsOnWall(r rect, d side) bool {
	behind := r.beyond(d, 1).cells()
	for i, e := range r.edges(d) {
		if b := s.Barrier(e); b != grid.ThinWall && (b != grid.NoBarrier || !s.isWall(behind[i])) {
			return false
		}
	}
	return true
}

// wallSpace finds free squares against a wall of a room.
func (s *site) wallSpace(room rect, length, depth int) (space rect, back side, ok bool) {
	for _, d := range shuffled(s, sides) {
		places := max(room.length(d)-length+1, 0)
		for i, first := 0, s.between(0, places); i < places; i++ {
			if r := room.along(d, (first+i)%places, length, depth); s.hasRoom(r) && s.backsOnWall(r, d) {
				return r, d, true
			}
		}
	}
	return rect{}, top, false
}

// againstWalls stands each of some props against a wall of a room, with space left in front of the wider ones.
func (s *site) againstWalls(room rect, kinds ...grid.PropKind) {
	for _, kind := range kinds {
		r, back, ok := s.wallSpace(room, kind.Info().Width, kind.Info().Height)
		if !ok {
			continue
		}
		s.place(kind, r, back)
		front := r.beyond(back.opposite(), 1)
		if kind == grid.Desk || kind == grid.Console || kind == grid.Piano {
			s.put(grid.Chair, front.middle(), back.opposite())
		}
		if r.length(back) > 1 {
			s.keepClear(front)
		}
	}
}

// line repeats a prop along one side of a rect, with a gap between each and the next.
func (s *site) line(kind grid.PropKind, r rect, back side, gap int) {
	width, depth := kind.Info().Width, kind.Info().Height
	for at := (r.length(back) + gap) % (width + gap) / 2; at+width <= r.length(back); at += width + gap {
		s.putIn(kind, r.along(back, at, width, depth), back)
	}
}

// rows fills a rect with lines of a prop, with an aisle between each and the next.
func (s *site) rows(kind grid.PropKind, r rect, back side, gap, aisle int) {
	depth := kind.Info().Height
	for r.cut(back, (r.depth(back)+aisle)%(depth+aisle)/2); r.depth(back) >= depth; r.cut(back, depth+aisle) {
		s.line(kind, r, back, gap)
	}
}

// scatter puts up to n props of some kinds on squares picked from a list, none touching another.
func (s *site) scatter(among []grid.Cell, n int, kinds ...grid.PropKind) {
	for _, c := range shuffled(s, among) {
		if n <= 0 {
			return
		}
		kind, back := pick(s, kinds...), top
		if info := kind.Info(); info.Width != info.Height {
			back = pick(s, sides...)
		}
		r := footprint(kind, c, back)
		if s.hasRoom(r) && !slices.ContainsFunc(r.inset(-1).cells(), s.GivesCover) {
			s.place(kind, r, back)
			n--
		}
	}
}

// pile heaps some cargo together.
func (s *site) pile(among []grid.Cell, n int) {
	most := pick(s, s.cargo...)
	for _, c := range s.patch(among, n) {
		s.put(pick(s, most, most, pick(s, s.cargo...)), c, top)
	}
}

// table sets one with seats round it, if there is room for them all.
func (s *site) table(kind grid.PropKind, r rect) bool {
	long := r.longSide()
	seated := r.without(long, -1).without(long.opposite(), -1)
	if !s.hasRoom(seated) {
		return false
	}
	s.place(kind, r, long)
	for _, d := range sides {
		switch seats := r.beyond(d, 1); {
		case kind == grid.RoundTable && !s.oneIn(4), kind == grid.Table && d.level() == long.level():
			s.line(grid.Chair, seats, d, 0)
		}
	}
	return true
}
