package battlemap

import "guildhall/core/guild/grid"

// layOutCanyon winds a trail between cliffs, with a narrow side gully that passes behind a butte.
func layOutCanyon(s *site) {
	if s.setting != Space {
		s.ground, s.plants = grid.Sand, styles[Western].plants
	}
	s.lay(grid.Wall, grid.Rock, s.Cells())
	w, h := s.whole.w, s.whole.h
	in, out := cell(0, s.between(4, h-4)), cell(w-1, s.between(4, h-4))
	bend := cell(w/2+s.between(-2, 2), h-s.bySize(3, s.between(3, 4), 6))
	var track []grid.Cell
	for _, end := range []grid.Cell{in, out} {
		way := s.trail(end, bend, 2)
		for _, c := range way {
			s.lay(grid.Open, s.ground, around(c, s.bySize(3, 4, 6), s.bySize(3, 4, 6)).cells())
		}
		track = append(track, way...)
	}
	basin := around(cell(w*3/4, (out.Y+bend.Y)/2), w/3, h*3/5)
	s.lay(grid.Open, s.ground, s.blob(basin))
	lookout := cell(bend.X+s.between(-3, 1), 2)
	for _, end := range []grid.Cell{in.Add(s.between(2, 4), 0), basin.middle().Add(1, 0)} {
		turn := cell((3*end.X+lookout.X)/4, s.between(2, 3))
		s.lay(grid.Open, grid.Rock, where(append(s.trail(end, turn, 2), s.trail(turn, lookout, 2)...), s.isWall))
	}
	s.lay(grid.Open, grid.Rock, where(s.blob(around(lookout, 5, 3)), s.isWall))
	s.SetSurface(grid.Dirt, track...)
	s.fillCracks(grid.Rock)
	s.entrance(in.Add(1, 0), "The trail enters the canyon.")
	s.note(lookout, "A gully leads behind the butte, out of sight of the trail. Boulders here can be rolled down it, "+
		"for 2d6 damage.")
	s.scatter(square(lookout).inset(-1).cells(), 2, grid.Boulder)

	if s.oneIn(2) {
		s.camp(basin.middle())
	} else {
		s.noteAmong(s.pool(around(basin.middle().Add(1, -2), 5, 4)), "A waterhole, slow to wade.")
	}
	s.scatter(square(bend).inset(-2).cells(), 1, s.vehicle)
	s.pile(square(bend).inset(-3).cells(), 2)
	s.trap(grid.Spikes, "Rockfall", "A trip line brings down the scree.", s.patch(s.fringe(), 3)...)
	s.roughen(s.fringe(), s.scaled(4))
	s.scatter(s.fringe(), s.scaled(6), grid.Boulder, grid.Boulder, grid.Bones)
	s.plant(s.Cells(), s.scaled(10))
}
