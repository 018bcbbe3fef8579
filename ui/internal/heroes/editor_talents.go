package heroes

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild"
	"guildhall/core/guild/hero"
	"guildhall/core/guild/reference/topic"
	"guildhall/core/wording"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

// OpenTalents is how many free Talents the Hero has yet to pick.
func (e *heroEditor) OpenTalents() int { return max(e.Hero().OpenTalents(e.Rules, e.Sheet.Level), 0) }

// AddTalent offers a Talent: a free one if any is open, and otherwise one for XP.
func (e *heroEditor) AddTalent() {
	confirm := fmt.Sprintf("Buy for %d XP", e.Rules.Heroes.TalentPrice)
	if e.OpenTalents() > 0 {
		confirm = "Take for free"
	}
	e.pickTalent("Choose a Talent", confirm, func(t guild.Talent) {
		e.Change("", hero.TalentsPart, func(h *hero.Hero) { h.Learn(e.Rules, t) })
	})
}

// SwapTalent offers another Talent in place of the i-th.
func (e *heroEditor) SwapTalent(i int) {
	e.pickTalent("Swap "+e.Sheet.Talents[i].Talent.Name+" for…", "Swap", func(t guild.Talent) {
		e.Change("", hero.TalentsPart, func(h *hero.Hero) {
			if i < len(h.Talents) {
				h.Swap(i, t)
			}
		})
	})
}

// Talents lists the Hero's Talents in full, in up to so many columns.
func (e *heroEditor) Talents(v *form.View, columns int) fyne.CanvasObject {
	status := v.Text(kit.Body(""), func() string {
		text := fmt.Sprintf("Up to Force %d, with %d Energy and %s.", e.Sheet.MaxForce,
			e.Sheet.MaxEnergy.Total(), wording.Count(e.Sheet.Slots, "sustained slot", "sustained slots"))
		if open := e.OpenTalents(); open > 0 {
			return text + " " + wording.Count(open, "free Talent", "free Talents") + " to pick."
		}
		return text + fmt.Sprintf(" Another Talent costs %d XP.", e.Rules.Heroes.TalentPrice)
	})
	none := kit.Card("No Talents yet",
		kit.Body("A Talent is a trick or a power that costs Energy. Some come free with levels, and XP buys more. "+
			"Add Talent lists those that this Hero can take, with what each does."))
	f := listFields(e, v, hero.TalentsPart, func(h *hero.Hero) *[]hero.Talent { return &h.Talents })
	return kit.Column(
		kit.Row(kit.Stretch(status), e.RerollButton(v, "Re-roll", hero.TalentsPart),
			kit.NewButton("Add Talent", theme.ContentAddIcon(), e.AddTalent).Primary()),
		form.NewList(f, kit.Grid(columns, 330), none, e.talent).Box)
}

func (e *heroEditor) talent(row form.Row[hero.Talent]) fyne.CanvasObject {
	v, i, f := row.View, row.Index, row.Also(func(t *hero.Talent) { t.Suggested = false })
	line := func() *hero.TalentLine { return &e.Sheet.Talents[i] }
	type shown struct {
		name, quoted string
		force        int
	}
	text := form.Section(v, kit.Spaced(kit.Tight),
		func() shown { return shown{line().Talent.Name, e.Hero().Talents[i].Quoted, e.Sheet.MaxForce} },
		func(*form.View) []fyne.CanvasObject {
			if !line().Known {
				return []fyne.CanvasObject{kit.Caption("Not in these rules, so its effect is the GM's to judge.")}
			}
			text := talentText(e.Rules, &line().Talent, e.Sheet.MaxForce)
			if quoted := e.Hero().Talents[i].Quoted; quoted != "" {
				text.Add(kit.Row(kit.Link("What the player's file says", func() {
					e.Host.Open(&kit.Dialog{Title: line().Talent.Name, Content: kit.Body(quoted), Width: 560})
				})))
			}
			return []fyne.CanvasObject{text}
		})
	source := form.Choice(f, hero.AllSources(), hero.Source.String,
		func(t *hero.Talent) *hero.Source { return &t.Source })
	notes := f.Words("Talent's notes", 1, func(t *hero.Talent) *string { return &t.Notes })
	remove := removeButton(row.Remove)
	return kit.Card("",
		kit.Row(kit.Stretch(v.Text(kit.Heading(""), func() string { return line().Talent.Name })),
			kit.NewButton("Swap", nil, func() { e.SwapTalent(i) }), remove),
		text, kit.Row(kit.Stretch(notes), source))
}

// Choice offers the three boons of one level.
func (e *heroEditor) Choice(v *form.View, level int) fyne.CanvasObject {
	return form.Segments(v, hero.AllBoons(), hero.Boon.String, func() hero.Boon { return e.Hero().Chosen(level) },
		func(b hero.Boon) { e.Change("", hero.SpendingPart, func(h *hero.Hero) { h.Choose(level, b) }) })
}

// Choices lists the level choices that the Hero has reached.
func (e *heroEditor) Choices(v *form.View) fyne.CanvasObject {
	return form.Section(v, kit.Column(), func() int { return e.Sheet.Level }, func(v *form.View) []fyne.CanvasObject {
		var rows []fyne.CanvasObject
		for _, level := range slices.Compact(slices.Sorted(slices.Values(e.Rules.Heroes.ChoiceLevels))) {
			if level <= e.Sheet.Level {
				rows = append(rows, kit.Row(kit.AtLeast(52, 0, kit.Label(fmt.Sprintf("Level %d", level))),
					kit.Stretch(e.Choice(v, level))))
			}
		}
		if len(rows) == 0 {
			return nil
		}
		return []fyne.CanvasObject{kit.RuleCard("Level choices", topic.Levels, rows...)}
	})
}
