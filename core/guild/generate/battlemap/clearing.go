package battlemap

import (
	"math"

	"guildhall/core/guild/grid"
)

// layOutClearing opens a glade in the forest, with a track through it and a deer path that loops round a thicket.
func layOutClearing(s *site) {
	s.ground = grid.Grass
	s.lay(grid.Wall, grid.Foliage, s.Cells())
	glade := s.whole.inset(1).without(left, s.between(1, 3)).without(top, s.between(3, 4))
	s.lay(grid.Open, s.ground, s.blob(glade))
	nook := cell(s.between(3, s.whole.w/2), 2)
	s.lay(grid.Open, s.ground, s.blob(around(nook, 6, 4)))
	in, centre := s.onRim(left), glade.middle()
	bend := cell(nook.X+s.between(7, 9), 2)
	for _, leg := range [][2]grid.Cell{{in.Add(2, 0), nook}, {nook, bend}, {bend, centre.Add(3, 0)}} {
		s.lay(grid.Open, s.ground, s.trail(leg[0], leg[1], 2))
	}
	for _, end := range []grid.Cell{in, s.onRim(pick(s, right, bottom))} {
		s.lay(grid.Open, s.ground, where(s.trail(end, centre, 3), s.isWall))
		s.lay(grid.Open, grid.Dirt, s.trail(end, centre, 2))
	}
	s.fillCracks(grid.Foliage)
	s.entrance(in.Add(1, 0), "The track comes out of the trees.")
	s.note(nook, "A deer path leads round the thicket, out of sight of the clearing.")

	heart := centre.Add(s.between(0, 2), s.between(-1, 1))
	switch s.between(1, 3) {
	case 1:
		s.SetSurface(grid.Dirt, where(s.blob(around(heart, 6, 5)), s.isOpen)...)
		s.camp(heart)
	case 2:
		s.standingStones(heart)
	default:
		s.putIn(grid.Tree, around(heart, 3, 3), top)
		s.note(heart, "An ancient tree. From its branches, an easy climb, one can see the whole clearing.")
	}
	if s.oneIn(2) {
		s.noteAmong(s.pool(around(pick(s, glade.inset(2).corners()[1:]...), 6, 5)), "A pond, slow to wade at its edge.")
	} else {
		x := glade.x + s.between(2, 4)
		brook := where(s.trail(cell(x+s.between(0, 4), 0), cell(x, s.whole.h), 2), s.isFree)
		s.Paint(grid.Shallows, brook...)
		s.noteAmong(brook, "A brook, slow to wade.")
	}
	s.hazard(grid.Thorns, "Brambles", 1, "They tear at whoever is pushed in.", s.patch(s.fringe(), 4)...)
	s.roughen(s.fringe(), s.scaled(3))
	bare := where(s.Cells(), s.isBareGround)
	s.scatter(bare, 1, grid.Log)
	s.scatter(where(s.fringe(), s.isBareGround), s.scaled(7), grid.Tree)
	s.scatter(bare, s.scaled(8), grid.Bush, grid.Tree, pick(s, grid.Boulder, grid.Mushrooms))
}

func (s *site) standingStones(heart grid.Cell) {
	s.putIn(grid.Circle, around(heart, 3, 3), top)
	const stones = 7
	for i, turn := 0.0, s.fraction(); i < stones; i++ {
		y, x := math.Sincos((i + turn) * 2 * math.Pi / stones)
		s.put(bySetting[grid.PropKind]{grid.Boulder, grid.Gravestone, grid.Boulder, grid.Pillar, grid.Crystals,
			grid.Statue}[s.setting], heart.Add(int(math.Round(3*x)), int(math.Round(3*y))), top)
	}
	s.keepClear(around(heart, 7, 7))
	s.note(heart, "An old ring. Each stone gives cover, and one can be toppled onto whoever is behind it.")
}
