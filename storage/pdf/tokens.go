package pdf

import (
	"fmt"
	"slices"

	"guildhall/core/guild"
	"guildhall/core/guild/face"
	"guildhall/core/record"
	"guildhall/storage/pdf/layout"
)

const (
	tokensPart Part = "Tokens"
	tentsPart  Part = "Initiative tents"
)

// miniature is all that the table sees of a figure. Equal ones serve in several fights.
type miniature struct {
	// name has no number, since "Guard 1" alone on the table would tell of a hidden second.
	name, key string
	hero      record.ID
	face      face.Face
	picture   record.PictureID
	squares   int
	minions   int
	friend    bool
	// nth tells apart those that have no key.
	nth int
}

func miniatureOf(b *guild.StatBlock, friend bool) miniature {
	return miniature{name: b.Name, face: b.Face, picture: b.Picture, squares: b.Size.Squares(), friend: friend}
}

// miniatures lists each once, the party first, with those that an ability can summon.
func miniatures(fights []*encounterPrint) []miniature {
	var party, others []miniature
	for _, s := range fights {
		var summoned []miniature
		for i := range s.combatants {
			a := &s.combatants[i]
			m := miniatureOf(&a.Block, a.Ally)
			switch {
			case a.Hero != nil:
				m.hero = a.Hero.ID
				party = append(party, m)
			case a.proxy:
				m.name = a.Name
				party = append(party, m)
			default:
				m.key, m.minions = a.Mark, a.Minions
				others = append(others, m)
			}
			summoned = append(summoned, s.summonedBy(a)...)
		}
		others = append(others, summoned...)
	}
	return distinct(append(party, others...))
}

// summonedBy has a miniature for each creature or minion group that one use of each ability brings.
func (g Guild) summonedBy(a *combatant) (all []miniature) {
	for _, ability := range a.Block.Abilities {
		if ability.Summons == nil {
			continue
		}
		m := miniatureOf(&ability.Summons.Block, a.Ally)
		for left := max(ability.Summons.Count, 1); left > 0; left -= max(m.minions, 1) {
			if m.nth++; ability.Summons.Block.Kind == guild.KindMinion {
				m.minions = min(left, g.Rules.Combat.MinionGroup)
			}
			all = append(all, m)
		}
	}
	return all
}

func distinct[T comparable](all []T) []T {
	seen := map[T]bool{}
	return slices.DeleteFunc(all, func(v T) bool {
		was := seen[v]
		seen[v] = true
		return was
	})
}

// portraits gives each miniature's, reading a picture once however many have it.
func (g Guild) portraits() func(miniature) layout.Portrait {
	pictures := map[record.PictureID]*layout.Picture{}
	return func(m miniature) layout.Portrait {
		if _, read := pictures[m.picture]; !read {
			pictures[m.picture] = g.picture(m.picture)
		}
		return layout.Portrait{Face: m.face, Picture: pictures[m.picture], Round: m.friend}
	}
}

// tokens is a chapter if anyone fights. They are to scale with the battle maps, and an extra if there is none.
func tokens(fights ...*encounterPrint) []chapter {
	all := miniatures(fights)
	if len(all) == 0 {
		return nil
	}
	mapped := slices.ContainsFunc(fights, func(s *encounterPrint) bool { return s.Map != nil })
	return []chapter{{part: tokensPart, secret: true, extra: !mapped, sections: func(j printRun) []layout.Section {
		shape, hint := miniature.token, "keyed as on the run sheets; the party's are round"
		if j.Standees {
			shape, hint = miniature.standee, "fold back along the middle, and tuck the flaps under"
		}
		var shapes layout.Cutouts
		portrait := fights[0].portraits()
		for _, m := range all {
			shapes = append(shapes, shape(m, portrait(m)))
		}
		// The largest go first, so that the small fill the room beside them.
		slices.SortStableFunc(shapes, func(a, b layout.Cutout) int { return int(b.Width - a.Width) })
		s := toCutOut(tokensPart, gmCutouts, layout.Stack{cutoutHeading(tokensPart, hint+". Print at 100%."), shapes})
		s.TrueSize = true
		return []layout.Section{s}
	}}}
}

func cutoutHeading(part Part, hint string) layout.Block {
	return layout.Stack{
		layout.Lead(layout.Text{layout.Subhead.Of(string(part)), layout.Small.Of("   " + hint)}), layout.Gap(5)}
}

func (m miniature) token(p layout.Portrait) layout.Cutout {
	side := float64(m.squares) * layout.Inch
	return layout.Cutout{Width: side, Height: side, Paint: func(c layout.Canvas) {
		c.Portrait(p, 2, 2, side-4)
		grown := 1 + float64(m.squares-1)*0.35
		width, foot := side*0.84, side-4.5
		if m.friend {
			width, foot = side*0.7, side*0.9
		}
		m.paintName(c, (side-width)/2, foot-9*grown, width, 9*grown)
		m.paintKey(c, 4.5, 4.5, 11*grown)
	}}
}

// paintName gives the name a plate, so that it reads on any picture.
func (m miniature) paintName(c layout.Canvas, x, y, width, height float64) {
	c.Box(x, y, width, height, height/3, layout.Pen{Line: layout.Black, Fill: layout.White, Width: 0.4})
	c.Name(x+2, y, width-4, height, layout.Bold.Size(height*0.7).Of(m.name))
}

func (m miniature) paintKey(c layout.Canvas, x, y, height float64) {
	key, width := joined(" ", m.key, only(m.minions > 0, fmt.Sprint("×", m.minions))), height*1.9
	if key == "" {
		return
	}
	if m.key != "" && m.minions > 0 {
		width = height * 3
	}
	c.Box(x, y, width, height, 2, layout.Pen{Line: layout.Black, Fill: layout.White})
	c.Label(x+1, y, width-2, height, layout.Centre, layout.Bold.Size(height*0.76).Of(key))
}

// standee has the figure on both sides of a fold, and a flap at each end for the base.
func (m miniature) standee(p layout.Portrait) layout.Cutout {
	const plate, mostArt = 13.0, 3 * layout.Inch
	width := float64(m.squares) * layout.Inch
	art := min(width, mostArt) - 6
	flap := min(width*0.36, layout.Inch)
	half := 4 + art + 3 + plate + flap
	return layout.Cutout{Width: width, Height: 2 * half, Paint: func(c layout.Canvas) {
		folded(c, width, half, func(c layout.Canvas, _ bool) {
			c.Portrait(p, (width-art)/2, 4, art)
			m.paintKey(c, (width-art)/2+2, 6, 11)
			c.Name(2, art+5, width-4, plate, layout.Bold.Size(8).Of(m.name))
			foldLine(c, width, half-flap)
		})
	}}
}

// folded paints the two sides of a shape that is folded along its middle, each from the fold outward.
func folded(c layout.Canvas, width, half float64, side func(c layout.Canvas, far bool)) {
	c.UpsideDown(width, half, func(c layout.Canvas) { side(c, true) })
	side(c.At(0, half), false)
	foldLine(c, width, half)
}

// foldLine is solid, where a line to cut along is dashed.
func foldLine(c layout.Canvas, width, y float64) {
	c.Line(0, y, width, y, layout.Pen{Line: layout.Faint, Width: 0.4})
}

// tents is a chapter if anyone fights: one for each Hero and each kind of creature, to hang on the GM's screen.
func tents(fights ...*encounterPrint) []chapter {
	all := slices.DeleteFunc(miniatures(fights), func(m miniature) bool { return m.nth > 0 })
	for i := range all {
		all[i].key, all[i].minions = "", min(all[i].minions, 1)
	}
	if all = distinct(all); len(all) == 0 {
		return nil
	}
	// A creature's numbers are left off, since a tent on the table shows both its sides.
	numbers := map[record.ID]string{}
	for _, s := range fights {
		for _, a := range s.combatants {
			if b := &a.Block; a.Hero != nil {
				numbers[a.Hero.ID] = fmt.Sprintf("Def %d · Res %s · Ego %s",
					b.Defense, guild.Signed(b.Resilience), guild.Signed(b.Ego))
			}
		}
	}
	return []chapter{page(tentsPart, func() layout.Section {
		portrait := fights[0].portraits()
		shapes := layout.Sized(func(page, _ float64) layout.Block {
			const half, art = 68, 40
			width := page / 7
			var shapes layout.Cutouts
			for _, m := range all {
				shapes = append(shapes, layout.Cutout{Width: width, Height: 2 * half, Paint: func(c layout.Canvas) {
					folded(c, width, half, func(c layout.Canvas, far bool) {
						c.Portrait(portrait(m), (width-art)/2, 4, art)
						c.Name(3, art+5, width-6, 11, layout.Subhead.Size(9.5).Of(m.name))
						note := only(m.minions > 0, "a group of minions") + only(!far, numbers[m.hero])
						c.Label(3, art+16, width-6, 8, layout.Centre, layout.Small.Size(6.5).Of(note))
					})
				}})
			}
			return shapes
		})
		s := toCutOut(tentsPart, gmCutouts, layout.Stack{
			cutoutHeading(tentsPart, "fold along the middle, and hang them on your screen in order of play."), shapes})
		s.TrueSize = true
		return s
	}).forGM()}
}
