package playerscreen

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"guildhall/core/guild/face"
	"guildhall/core/players"
	"guildhall/core/prose"
	"guildhall/ui/internal/kit"
)

// page puts text on a sheet of paper, beside the picture if it has one. With no text, the picture has the screen.
func (s *sheet) page(p players.Page, at box) {
	s.fill(at, kit.Rail.Color(), 0)
	at = at.inset(2*gap, 2*gap)
	picture := s.picture(p.Picture)
	if len(p.Text) > 0 {
		if picture != nil {
			share := float32(0.5)
			if len(p.Text) == 1 && len(prose.Words(p.Text[0].Spans)) < 200 {
				share = 0.68
			}
			s.hang(picture, at.cutLeft(within(picture, box{w: at.w * share, h: at.h}).w))
			at.cutLeft(2 * gap)
		}
		s.paper(p, at)
		return
	}
	if picture == nil && p.Face == (face.Face{}) {
		s.titleCard(p.Title, p.Caption, at)
		return
	}
	if p.Title != "" {
		s.line(centre(kit.Title(p.Title).Toned(kit.RailInk)), at.cutBottom(72))
		at.cutBottom(gap)
	}
	if picture != nil {
		s.hang(picture, at)
	} else {
		side := min(at.w, at.h) * 0.9
		s.portrait(players.Figure{Name: p.Title, Face: p.Face}, at.centred(side, side))
	}
}

func (s *sheet) paper(p players.Page, at box) {
	s.frame(at, kit.Paper.Color(), kit.Brass.Color(), 2)
	s.frame(at.inset(7, 7), kit.Paper.Color(), kit.Hairline.Color(), 1)
	at = at.inset(min(44, at.w/16), 26)
	if p.Title != "" {
		s.line(centre(kit.Heading(p.Title)), at.cutTop(50))
		if p.Caption != "" {
			s.line(centre(kit.Line(p.Caption).Toned(kit.Muted)), at.cutTop(22))
		}
		s.fill(at.cutTop(24).centred(120, 2), kit.Brass.Color(), 0)
	}
	s.text(p.Text, at)
}

// text is as large as will fit. What cannot fit at a size that can be read scrolls.
func (s *sheet) text(blocks []prose.Block, at box) {
	var all *fyne.Container
	for _, size := range []float32{36, 31, 27, 24, 21, 19, 17, 15, 13.5, 12} {
		all = kit.Spaced(size*0.6*s.unit, s.host.Prose(blocks, kit.ProseStyle{Points: s.points(size)}).Objects...)
		all.Resize(fyne.NewSize(at.w*s.unit, 1))
		if height := all.MinSize().Height / s.unit; height <= at.h {
			s.put(all, box{at.x, at.y + (at.h-height)*0.4, at.w, height})
			return
		}
	}
	s.put(container.NewVScroll(all), at)
}

// scene has the party along the foot, whoever it has met at the right, and the place in the rest.
func (s *sheet) scene(scene players.Scene, at box) {
	s.fill(at, kit.Rail.Color(), 0)
	at = at.inset(gap, gap/2)
	if n := len(scene.Party); n > 0 {
		strip := at.cutBottom(84 * float32(min((n+5)/6, 2)))
		for i, tile := range strip.tiles(n, min(max(strip.w/float32(n), 190), 270), 84) {
			s.row(scene.Party[i], tile)
		}
	}
	at = at.inset(gap/2, gap)
	picture := s.picture(scene.Picture)
	var faces box
	if n := len(scene.Met); n > 0 && picture != nil {
		faces = at.cutRight(190 * float32(min((n+2)/3, 2)))
		at.cutRight(gap)
	} else if n > 0 {
		faces = at.cutBottom(at.h * 0.68)
	}
	for i, tile := range faces.tiles(len(scene.Met), 270, 300) {
		s.line(centre(kit.Title(scene.Met[i].Name).Toned(kit.RailInk)), tile.cutBottom(max(tile.h*0.14, 22)))
		side := min(tile.w, tile.h) * 0.94
		s.portrait(scene.Met[i], tile.centred(side, side))
	}
	if picture == nil {
		s.titleCard(scene.Title, scene.Caption, at)
		return
	}
	s.line(centre(kit.Title(scene.Title).Toned(kit.RailInk)), at.cutBottom(46))
	at.cutBottom(gap / 2)
	s.hang(picture, at)
}

// titleCard stands in for a picture. It has the Guild's emblem if there is room.
func (s *sheet) titleCard(title, caption string, at box) {
	const words, emblem = 134, 170
	if at.h > words+emblem+4*gap {
		s.frame(at, kit.Rail.Color(), kit.RailInk.Wash(110), 1.5)
		at = at.centred(at.w-6*gap, words+emblem+gap)
		s.put(kit.Emblem(0), at.cutTop(emblem).centred(emblem, emblem))
		at.cutTop(gap)
	}
	at = at.centred(at.w, words)
	s.line(centre(kit.Title(title).Toned(kit.RailInk)), at.cutTop(84))
	s.put(canvas.NewRectangle(kit.RailInk.Wash(150)), at.cutTop(20).centred(160, 2))
	s.line(centre(kit.Line(caption).Italic().Toned(kit.RailInk)), at)
}
