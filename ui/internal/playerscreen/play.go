package playerscreen

import (
	"cmp"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"guildhall/core/players"
	"guildhall/ui/internal/board/mapview"
	"guildhall/ui/internal/kit"
)

// play has the round and the turn along the top, the last rolls along the foot, and the field between.
func (s *sheet) play(p players.Play, at box) {
	s.fill(at, kit.Page.Color(), 0)
	head := at.cutTop(46)
	var foot box
	if p.Map != nil {
		side := at.cutLeft(230)
		foot = at.cutBottom(70)
		s.field(p, at)
		s.turnOrder(p.Figures, side.inset(gap/2, gap/2))
	} else if foot = at.cutBottom(92); p.Road != nil {
		s.chase(p, at.inset(gap, gap/2))
	} else {
		s.sides(p.Figures, at.inset(gap, gap/2))
	}
	s.heading(p, head)
	s.fill(foot, kit.Shade.Color(), 0)
	s.rolls(p.Rolls, foot.inset(gap/2, 1))
}

func (s *sheet) heading(p players.Play, at box) {
	s.fill(at, kit.Rail.Color(), 0)
	at = at.inset(gap, 3)
	round, now, next := "", p.Kind, ""
	if p.Round > 0 {
		round = fmt.Sprint("Round ", p.Round)
	}
	if i := slices.IndexFunc(p.Figures, isActive); i >= 0 {
		now = p.Figures[i].Name + "'s turn"
		after := slices.Concat(p.Figures[i+1:], p.Figures[:i])
		if n := slices.IndexFunc(after, func(f players.Figure) bool { return !f.Out }); n >= 0 && p.Road == nil {
			next = "Next: " + after[n].Name
		}
	}
	s.line(kit.Title(round).Toned(kit.RailInk), at.cutLeft(220).inset(0, 4))
	s.line(kit.Line(next).Toned(kit.RailInk).Aligned(fyne.TextAlignTrailing), at.cutRight(220).inset(0, 8))
	s.line(centre(kit.Title(cmp.Or(p.Ending, now)).Toned(kit.RailInk)), at)
}

func isActive(f players.Figure) bool { return f.Active }

func (s *sheet) field(p players.Play, at box) {
	scene := mapview.Scene{Map: p.Map, Zones: p.Zones, Dim: p.Dim}
	for _, f := range p.Figures {
		look := mapview.Look{Name: f.Name, Mark: f.Mark, Picture: f.Picture, Face: f.Face,
			Foe: f.Foe, Neutral: f.Neutral, Minions: f.Minions, Health: f.Pools[0].Share,
			Unaware: f.Unaware, Down: f.Down, Dead: f.Dead}
		for _, c := range f.Conditions {
			look.Badges.Add(mapview.ConditionBadge(c))
		}
		scene.Tokens = append(scene.Tokens, mapview.Token{Look: look, Stands: f.Stands, Active: f.Active})
	}
	s.put(s.battleMap, at)
	s.battleMap.SetScene(scene)
	if i := slices.IndexFunc(p.Figures, isActive); i >= 0 {
		s.battleMap.Reveal(p.Figures[i].Stands.At)
	}
}

// turnOrder lists those who still take turns. If they are too many, it begins with whoever is acting.
func (s *sheet) turnOrder(figures []players.Figure, at box) {
	const lowest, tallest = 44, 76
	figures = slices.DeleteFunc(slices.Clone(figures), func(f players.Figure) bool { return f.Out })
	if room := int(at.h / lowest); len(figures) > room {
		first, more := max(slices.IndexFunc(figures, isActive), 0), len(figures)-room+1
		figures = slices.Concat(figures[first:], figures[:first])[:room-1]
		s.line(centre(kit.Line(fmt.Sprintf("and %d more", more)).Toned(kit.Muted)), at.cutBottom(24))
	}
	height := min(at.h/float32(max(len(figures), 1)), tallest)
	for _, f := range figures {
		s.row(f, at.cutTop(height).inset(0, 2))
	}
}

// sides sets the party against everyone else, each in turn order, in a fight or scenario with no map.
func (s *sheet) sides(figures []players.Figure, at box) {
	const mostCards = 8 // beyond which rows are easier to read
	var party, others []players.Figure
	for _, f := range figures {
		if f.Foe || f.Neutral {
			others = append(others, f)
		} else {
			party = append(party, f)
		}
	}
	side := func(figures []players.Figure, at box) {
		draw, tiles := s.card, at.tiles(len(figures), 320, 400)
		if len(figures) > mostCards {
			draw, tiles = s.row, at.tiles(len(figures), 290, 92)
		}
		for i, f := range figures {
			draw(f, tiles[i])
		}
	}
	if party == nil || others == nil {
		side(figures, at)
		return
	}
	share := min(max(float32(len(party))/float32(len(figures)), 0.4), 0.6)
	side(party, at.cutLeft((at.w-3*gap)*share))
	s.fill(at.cutLeft(3*gap).centred(2, at.h*0.9), kit.Brass.Wash(150), 0)
	side(others, at)
}
