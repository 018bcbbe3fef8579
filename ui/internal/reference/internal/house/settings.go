package house

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild"
	"guildhall/core/guild/houserule"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/reference/internal/folio"
)

// drawSettings builds the page if the GM has turned to another, and puts the draft's values in it.
func (e *Editor) drawSettings() {
	e.page.preset, e.page.talent = e.draft.Preset, cmp.Or(e.page.talent, e.drafted.Talents.Catalogue[0].ID)
	e.chapters.Set(e.page.chapter)
	if e.page != e.drawn {
		e.drawn, e.controls = e.page, nil
		var wide, narrow []fyne.CanvasObject
		for _, t := range houserule.Tables(e.page.preset) {
			switch {
			case t.Chapter != e.page.chapter || t.Talent != "" && t.Talent != e.page.talent:
			case t.Talent != "":
				wide = append(wide, folio.Newspaper(2, 380, narrow...), e.talentCard(&t))
				narrow = nil
			case len(t.Columns) > 2 && t.Chapter != houserule.TalentsChapter:
				wide = append(wide, e.card(&t))
			default:
				narrow = append(narrow, e.card(&t))
			}
		}
		page := kit.Spaced(kit.Margin, append(wide, folio.Newspaper(2, 380, narrow...))...)
		e.host.Rebuild(e.middle, func() { kit.Replace(e.middle, container.NewScroll(kit.InsetXY(kit.Margin, 4, page))) })
	}
	for _, c := range e.controls {
		c.follow(e.drafted)
	}
}

func (e *Editor) card(t *houserule.Table) fyne.CanvasObject {
	return kit.Card(t.Title, kit.Caption(t.Note), e.rows(t))
}

func (e *Editor) rows(t *houserule.Table) fyne.CanvasObject {
	if len(t.Columns) > 0 {
		return e.grid(t)
	}
	rows := kit.Spaced(5)
	for _, row := range t.Rows {
		s, problem := row.Settings[0], kit.Problem()
		c := e.newControl(s, problem, true)
		label := row.Label
		if s.Ruling != "" {
			label += " (" + s.Ruling + ")"
		}
		rows.Objects = append(rows.Objects, kit.Spaced(0, kit.Row(kit.Stretch(kit.Body(label), kit.Row(c.book)), c.input), problem))
	}
	return rows
}

func (e *Editor) grid(t *houserule.Table) fyne.CanvasObject {
	liked := make([]float32, 1+len(t.Columns))
	widths := func(total float32) []float32 { return folio.Share(liked, total) }
	head := []fyne.CanvasObject{kit.Column()}
	for i, title := range t.Columns {
		label := kit.Label(title)
		head, liked[i+1] = append(head, label), label.MinSize().Width
	}
	rows := kit.Spaced(4, folio.Cells(widths, head...))
	for _, row := range t.Rows {
		problem := kit.Problem()
		cells := []fyne.CanvasObject{kit.InsetXY(0, 6, kit.Body(row.Label).Bold())}
		liked[0] = max(liked[0], kit.Word(row.Label).Bold().MinSize().Width+kit.Gap)
		for i, s := range row.Settings {
			if s == nil {
				cells = append(cells, kit.Column())
				continue
			}
			c := e.newControl(s, problem, false)
			cells, liked[i+1] = append(cells, kit.Spaced(0, c.input, c.book)), max(liked[i+1], c.input.MinSize().Width)
		}
		rows.Objects = append(rows.Objects, kit.Spaced(0, folio.Cells(widths, cells...), problem))
	}
	return rows
}

// talentCard shows one Talent's figures beside what they come to.
func (e *Editor) talentCard(t *houserule.Table) fyne.CanvasObject {
	rows, result := e.rows(t), kit.Spaced(kit.Tight)
	e.controls = append(e.controls, &control{show: func(r *guild.Ruleset) {
		talent, _ := r.Talent(t.Talent)
		lines := []fyne.CanvasObject{kit.Body(talent.Description).Italic()}
		for _, force := range talent.Forces() {
			lines = append(lines, kit.Body(r.ForceLine(&talent, force)))
		}
		for _, note := range append([]string{"Lasts: " + talent.DurationText() + "."}, r.TalentNotes(&talent)...) {
			lines = append(lines, kit.Caption(note))
		}
		kit.Replace(result, lines...)
	}})
	return kit.Card("", kit.Row(kit.Stretch(kit.Heading(t.Title)), kit.NewButton("Another Talent", theme.MenuDropDownIcon(), e.pickTalent)),
		folio.Newspaper(2, 380, rows, kit.Callout(kit.Accent, result)))
}

func (e *Editor) pickTalent() {
	var options []kit.Option
	for _, t := range guild.Rules(e.draft.Preset).Talents.Catalogue {
		options = append(options, kit.Option{Item: kit.Item{Title: t.Name, Detail: t.Description}, Pick: func() {
			e.page.talent = t.ID
			e.drawSettings()
		}})
	}
	e.host.Pick("Change a Talent", "Its name", kit.Matching(options))
}
