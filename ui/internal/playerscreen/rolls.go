package playerscreen

import (
	"strings"

	"guildhall/core/guild"
	"guildhall/core/guild/tabledice"
	"guildhall/core/players"
	"guildhall/ui/internal/kit"
)

// rolls shows the last few results side by side.
func (s *sheet) rolls(rolls []players.Roll, at box) {
	most := 3
	if at.w > 900 {
		most = 4
	}
	rolls = tabledice.Latest(rolls, most, func(r players.Roll) tabledice.Grade { return r.Grade })
	width := min(at.w/float32(max(len(rolls), 1)), at.h*5.5)
	at = at.centred(width*float32(len(rolls)), at.h)
	for _, r := range rolls {
		s.roll(r, at.cutLeft(width).inset(gap/3, gap/3))
	}
}

func (s *sheet) roll(r players.Roll, at box) {
	tone, loud := kit.GradeTone(r.Grade)
	back, ink, quiet := kit.Paper, tone, kit.Muted
	if loud {
		back, ink, quiet = tone, kit.Paper, kit.Paper
	}
	s.frame(at, back.Color(), tone.Color(), 1.5)
	at = at.centred(at.w, min(at.h, at.w/3.6)).inset(gap*0.7, gap/3)
	if r.Natural != 0 {
		s.put(kit.NewD20(s.points(at.h), r.Natural, ink), at.cutLeft(at.h))
	}
	for _, die := range r.Dice {
		side := at.h * 0.52
		s.put(kit.NewD6(s.points(side), die.Face, measureTones[die.Of]), at.cutLeft(side+2))
	}
	at.cutLeft(gap / 2)
	if r.Total != 0 || r.Grade == tabledice.Harm || r.Dice != nil {
		total := strings.TrimPrefix(guild.Signed(r.Total), "+")
		s.line(centre(kit.Line(total).Bold().Toned(ink)), at.cutRight(at.h*0.95))
	}
	if r.Title != "" {
		s.line(kit.Line(r.Title).Toned(quiet), at.cutBottom(at.h*0.38))
	} else {
		at = at.inset(0, at.h*0.15)
	}
	s.line(kit.Title(r.Verdict).Toned(ink), at)
}
