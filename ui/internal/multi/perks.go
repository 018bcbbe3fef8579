package multi

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/multi"
	"guildhall/ui/internal/kit"
)

// perkList edits a character's Gear or Groups.
type perkList struct {
	page  *charactersPage
	title string
	of    func(*multi.Character) *[]multi.Perk

	view   fyne.CanvasObject
	column *fyne.Container
	hint   *kit.Text
	rows   []perkRow
}

type perkRow struct {
	view       fyne.CanvasObject
	name, note *kit.Entry
	bonus      *kit.Stepper
	stat       *kit.Select[multi.Stat]
}

func newPerkList(p *charactersPage, title, addLabel string, of func(*multi.Character) *[]multi.Perk) *perkList {
	l := &perkList{page: p, title: title, of: of, column: kit.Spaced(kit.Margin),
		hint: kit.Caption("None yet. Each may add a bonus to rolls that use one stat.")}
	add := kit.NewButton(addLabel, theme.ContentAddIcon(), func() {
		p.editor.Edit("", func(c *multi.Character) { *of(c) = append(*of(c), multi.Perk{}) })
		p.host.Focus(l.rows[len(l.column.Objects)-1].name)
	}).Quiet()
	l.view = kit.Card("", kit.Row(kit.Stretch(kit.Heading(title)), add), l.hint, l.column)
	return l
}

func (l *perkList) newRow(i int) perkRow {
	edit := func(field string, change func(*multi.Perk)) {
		l.page.editor.Edit(fmt.Sprint(l.title, i, field), func(c *multi.Character) {
			if perks := *l.of(c); i < len(perks) {
				change(&perks[i])
			}
		})
	}
	r := perkRow{
		name:  kit.NewEntry(l.title+": name", func(text string) { edit("name", func(p *multi.Perk) { p.Name = text }) }),
		note:  kit.NewEntry("Note", func(text string) { edit("note", func(p *multi.Perk) { p.Note = text }) }),
		bonus: kit.NewStepper(0, -99, 99, func(n int) { edit("bonus", func(p *multi.Perk) { p.Bonus = n }) }),
		stat:  kit.NewSelect(multi.Stats(), multi.Stat.String, multi.Body, func(s multi.Stat) { edit("stat", func(p *multi.Perk) { p.Stat = s }) }),
	}
	remove := kit.NewButton("", theme.DeleteIcon(), func() {
		l.page.host.Window.Canvas().Unfocus()
		l.page.editor.Edit("", func(c *multi.Character) { *l.of(c) = slices.Delete(*l.of(c), i, i+1) })
	}).Quiet()
	r.view = kit.Spaced(kit.Tight, kit.Row(kit.Stretch(r.name), r.bonus, r.stat), kit.Row(kit.Stretch(r.note), remove))
	return r
}

func (l *perkList) refresh(c *multi.Character) {
	perks := *l.of(c)
	views := make([]fyne.CanvasObject, len(perks))
	for i, p := range perks {
		if i == len(l.rows) {
			l.rows = append(l.rows, l.newRow(i))
		}
		r := l.rows[i]
		r.name.Set(p.Name)
		r.note.Set(p.Note)
		r.bonus.Set(p.Bonus)
		r.stat.Set(p.Stat)
		views[i] = r.view
	}
	kit.ShowIf(l.hint, len(perks) == 0)
	if len(views) != len(l.column.Objects) {
		kit.Replace(l.column, views...)
	}
}
