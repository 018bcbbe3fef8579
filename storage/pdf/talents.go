package pdf

import (
	"fmt"
	"slices"

	"guildhall/core/guild/hero"
	"guildhall/storage/pdf/layout"
)

const unknownTalent = "This Talent is no longer in the catalogue."

// talents sets out a Hero's Talents so fully that the player needs no book.
func (g Guild) talents(s *hero.Sheet) layout.Block {
	var entries []layout.Block
	for i := range s.Talents {
		line := &s.Talents[i]
		t := &line.Talent
		if !line.Known {
			entries = append(entries,
				layout.Keep(layout.Bold.Of(t.Name), layout.Italic.Of(unknownTalent), prose(layout.Italic, line.Notes)))
			continue
		}
		entries = append(entries, layout.Keep(
			layout.Text{layout.Bold.Size(9.5).In(layout.Green).Of(t.Name),
				layout.Small.Of("  " + dotted(t.ActionText(), t.DurationText()))},
			layout.Italic.Size(8.5).Of(t.Description),
			smallLines(g.Rules.ForceLines(t, s.MaxForce)),
			layout.Small.Of(joined(" ", g.Rules.TalentNotes(t)...)),
			prose(layout.Body.Size(8.5), line.Notes),
		))
	}
	columns := layout.Panel{Body: layout.Flow{MinWidth: 230, Body: layout.Spaced(4, entries...)},
		Continued: layout.Heading("Talents, continued")}
	var free layout.Text
	for _, t := range g.Rules.Talents.Catalogue {
		if t.Everyone {
			free = append(free, layout.Label.In(layout.Black).Of(" "+t.Name+": "),
				layout.Small.Of(t.EffectText(t.MinForce)+"."))
		}
	}
	return headed("Talents", layout.When(len(entries) > 0, columns), layout.Gap(4),
		layout.When(len(free) > 0, slices.Concat(layout.Text{layout.Label.Of("Free to everyone. ")}, free)))
}

// talentCards is a chapter if any of the Heroes has a Talent.
func (g Guild) talentCards(heroes []hero.Hero) []chapter {
	if !slices.ContainsFunc(heroes, func(h hero.Hero) bool { return len(h.Talents) > 0 }) {
		return nil
	}
	return []chapter{page(talentCardsPart, func() layout.Section {
		var faces []layout.Block
		for i := range heroes {
			s := heroes[i].Sheet(g.Rules)
			for j := range s.Talents {
				faces = append(faces, g.talentCard(heroes[i].Title(), &s.Talents[j], s.MaxForce))
			}
		}
		s := toCutOut(talentCardsPart, playersCutouts, cardsToFill(165, 225, faces))
		s.Tighter = []layout.Block{cardsToFill(165, 170, faces), layout.Cards{MinWidth: 165, Faces: faces}}
		return s
	})}
}

// cardsToFill makes cards of about a size, stretched so that whole rows fill the page.
func cardsToFill(width, height float64, faces []layout.Block) layout.Block {
	return layout.Sized(func(_, pageHeight float64) layout.Block {
		return layout.Cards{MinWidth: width,
			MinHeight: pageHeight / float64(max(int(pageHeight/height), 1)), Faces: faces}
	})
}

func (g Guild) talentCard(owner string, line *hero.TalentLine, highest int) layout.Block {
	t := &line.Talent
	head := layout.Stack{layout.Label.In(layout.Brass).Of(owner), layout.Subhead.Size(14).Of(t.Name),
		layout.DoubleRule(), layout.Gap(3)}
	if !line.Known {
		return layout.Stack{head, layout.Italic.Of(unknownTalent), prose(layout.Body, line.Notes)}
	}
	forces := layout.Table{Columns: []layout.Column{{}, {Grow: 1}}}
	for _, force := range t.Forces() {
		effect, price := t.EffectText(force), g.Rules.PriceText(t, force)
		row := []layout.Block{layout.Label.Size(8.5).Of(fmt.Sprint("F", force)),
			layout.Stack{layout.Body.Of(effect), layout.Bold.Of(price)}}
		if force > max(highest, t.MinForce) {
			row = []layout.Block{layout.Small.Of(fmt.Sprint("F", force)),
				layout.Small.Size(7).Of("Not yet: " + joined(", ", effect, price))}
		}
		forces.Rows = append(forces.Rows, row)
	}
	return layout.Stack{head, layout.Spaced(3,
		layout.Small.Of(dotted(t.Group.String(), t.ActionText(), t.DurationText())),
		layout.Italic.Of(t.Description), forces,
		layout.Small.Of(joined(" ", g.Rules.TalentNotes(t)...)), prose(layout.Body.Size(8), line.Notes))}
}
