package reference

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild"
	"guildhall/core/guild/houserule"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

// settings builds the controls of the chosen chapter.
func (e *ruleEditor) settings(v *form.View) fyne.CanvasObject {
	e.inputs = map[houserule.ID]fyne.Focusable{}
	card := func(t *houserule.Table) fyne.CanvasObject {
		return kit.Card(t.Title, kit.Caption(t.Note), e.rows(v, t))
	}
	var wide, narrow []fyne.CanvasObject
	for _, t := range houserule.Tables(e.page.preset) {
		switch {
		case t.Chapter != e.page.chapter || t.Talent != "" && t.Talent != e.page.talent:
		case t.Talent != "":
			wide = append(wide, balancedColumns(2, 380, narrow...), e.talentCard(v, &t))
			narrow = nil
		case len(t.Columns) > 2 && t.Chapter != houserule.TalentsChapter:
			wide = append(wide, card(&t))
		default:
			narrow = append(narrow, card(&t))
		}
	}
	page := kit.Spaced(kit.Margin, append(wide, balancedColumns(2, 380, narrow...))...)
	return container.NewScroll(kit.InsetXY(kit.Margin, 4, page))
}

func (e *ruleEditor) rows(v *form.View, t *houserule.Table) fyne.CanvasObject {
	if len(t.Columns) > 0 {
		return e.grid(v, t)
	}
	rows := kit.Spaced(5)
	for _, row := range t.Rows {
		s, problem := row.Settings[0], kit.Problem()
		input, reset := e.newControl(v, s, problem, true)
		label := row.Label
		if s.Ruling != "" {
			label += " (" + s.Ruling + ")"
		}
		control := kit.Row(kit.Stretch(kit.Body(label), kit.Row(reset)), input)
		rows.Objects = append(rows.Objects, kit.Spaced(0, control, problem))
	}
	return rows
}

func (e *ruleEditor) grid(v *form.View, t *houserule.Table) fyne.CanvasObject {
	liked := make([]float32, 1+len(t.Columns))
	widths := func(total float32) []float32 { return shareWidth(liked, total) }
	head := []fyne.CanvasObject{kit.Column()}
	for i, title := range t.Columns {
		label := kit.Label(title)
		head, liked[i+1] = append(head, label), label.MinSize().Width
	}
	rows := kit.Spaced(4, tableRow(widths, head...))
	for _, row := range t.Rows {
		problem := kit.Problem()
		cells := []fyne.CanvasObject{kit.InsetXY(0, 6, kit.Body(row.Label).Bold())}
		liked[0] = max(liked[0], kit.Word(row.Label).Bold().MinSize().Width+kit.Gap)
		for i, s := range row.Settings {
			if s == nil {
				cells = append(cells, kit.Column())
				continue
			}
			input, reset := e.newControl(v, s, problem, false)
			cells, liked[i+1] = append(cells, kit.Spaced(0, input, reset)), max(liked[i+1], input.MinSize().Width)
		}
		rows.Objects = append(rows.Objects, kit.Spaced(0, tableRow(widths, cells...), problem))
	}
	return rows
}

// talentCard shows one Talent's figures beside what they come to.
func (e *ruleEditor) talentCard(v *form.View, t *houserule.Table) fyne.CanvasObject {
	rows, result := e.rows(v, t), kit.Spaced(kit.Tight)
	v.Watch(func() {
		r := e.drafted
		talent, _ := r.Talent(t.Talent)
		lines := []fyne.CanvasObject{kit.Body(talent.Description).Italic()}
		for _, force := range talent.Forces() {
			lines = append(lines, kit.Body(r.ForceLine(&talent, force)))
		}
		for _, note := range append([]string{"Lasts: " + talent.DurationText() + "."}, r.TalentNotes(&talent)...) {
			lines = append(lines, kit.Caption(note))
		}
		kit.Replace(result, lines...)
	})
	another := kit.NewButton("Another Talent", theme.MenuDropDownIcon(), e.pickTalent)
	return kit.Card("", kit.Row(kit.Stretch(kit.Heading(t.Title)), another),
		balancedColumns(2, 380, rows, kit.Callout(kit.Accent, result)))
}

func (e *ruleEditor) pickTalent() {
	var options []kit.Option
	for _, t := range guild.Rules(e.page.preset).Talents.Catalogue {
		options = append(options, kit.Option{Item: kit.Item{Title: t.Name, Detail: t.Description}, Pick: func() {
			e.page.talent = t.ID
			e.view.Update()
		}})
	}
	e.host.Pick("Change a Talent", "Its name", kit.Matching(options))
}
