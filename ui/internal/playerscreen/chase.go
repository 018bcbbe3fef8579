package playerscreen

import (
	"slices"

	"fyne.io/fyne/v2"

	"guildhall/core/players"
	"guildhall/ui/internal/kit"
)

// chase has the road above, and a card for each vehicle with its crew below.
func (s *sheet) chase(p players.Play, at box) {
	s.road(p, at.cutTop(at.h*0.5))
	at.cutTop(gap / 2)
	n := float32(len(p.Figures))
	width := min(at.w/n, 480)
	at = at.centred(width*n, at.h)
	for _, f := range p.Figures {
		card := at.cutLeft(width).inset(gap/3, 0)
		if !f.Vehicle {
			s.card(f, card.centred(min(card.w, card.h), card.h))
			continue
		}
		s.backing(f, card)
		card = card.inset(gap*0.8, gap*0.6)
		s.details(f, card.cutTop(62), fyne.TextAlignLeading)
		card.cutTop(gap / 3)
		height := min(card.h/float32(max(len(f.Crew), 1)), 40)
		for _, rider := range f.Crew {
			row := card.cutTop(height).inset(0, height*0.06)
			s.portrait(rider, row.cutLeft(row.h))
			row.cutLeft(gap / 2)
			row = row.centred(row.w, min(row.h, 24))
			s.bar(rider.Pools[0], row.cutRight(row.w*0.42))
			s.line(nameOf(rider), row)
		}
	}
}

func (s *sheet) road(p players.Play, at box) {
	signs, width := at.cutTop(58), at.w/float32(len(p.Road))
	s.fill(at, kit.Shade.Color(), 12)
	for i, space := range p.Road {
		sign, lane := signs.cutLeft(width), at.cutLeft(width)
		s.line(centre(kit.Title(space.Sign)), sign.cutTop(36))
		s.line(centre(kit.Label(space.Name)), sign.cutTop(17))
		if s.fill(lane.centred(width/2, 6), kit.Paper.Color(), 3); i > 0 {
			s.fill(box{lane.x, lane.y, 1, lane.h}, kit.Hairline.Color(), 0)
		}
		here := slices.DeleteFunc(slices.Clone(p.Figures), func(f players.Figure) bool { return f.Space != i })
		for n, tile := range lane.inset(0, 2).tiles(len(here), 140, 130) {
			s.backing(here[n], tile)
			tile = tile.inset(tile.w*0.05, tile.h*0.07)
			s.line(centre(nameOf(here[n])), tile.cutBottom(tile.h*0.22))
			s.portrait(here[n], tile.centred(tile.h, tile.h))
		}
	}
}
