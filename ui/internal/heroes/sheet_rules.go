package heroes

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild"
	"guildhall/core/guild/hero"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

func (s *sheetView) rules(v *form.View) fyne.CanvasObject {
	forgiven := v.When(func() bool { return s.Hero().BonusXP != 0 }, func(v *form.View) fyne.CanvasObject {
		return kit.Callout(kit.Info, kit.Row(
			kit.Stretch(v.Text(kit.Body(""), func() string {
				return fmt.Sprintf("Allowed: %d XP of overspending was forgiven.", s.Hero().BonusXP)
			})),
			kit.Link("Take back", func() { s.Edit(func(h *hero.Hero) { h.BonusXP = 0 }) })))
	})
	return kit.Scrolling(s.Problems(v), forgiven, s.adjustments(v), kit.Grid(2, 420,
		kit.Column(kit.Card("Starting stats", s.StartingStats(v)), kit.Card("Attack style", s.Style(v))),
		kit.Card("Starting skills", s.StartingSkills(v))))
}

func (s *sheetView) adjustments(v *form.View) fyne.CanvasObject {
	f := form.Part(s.Fields(v, ""), func(h *hero.Hero) *[]hero.Adjustment { return &h.Adjustments })
	none := kit.Caption(
		"A curse, a blessing or an old wound: change any score at no cost. Its reason shows in the sums.")
	list := form.NewList(f, kit.Spaced(5), none, func(row form.Row[hero.Adjustment]) fyne.CanvasObject {
		return kit.Row(
			kit.Stretch(row.Words("Why", 1, func(a *hero.Adjustment) *string { return &a.Reason })),
			form.Choice(row.Fields, hero.AllScores(), hero.Score.String,
				func(a *hero.Adjustment) *hero.Score { return &a.Score }),
			row.Number(-guild.MaxScore, guild.MaxScore, func(a *hero.Adjustment) *int { return &a.Amount }),
			removeButton(row.Remove))
	})
	add := kit.NewButton("Add adjustment", theme.ContentAddIcon(), func() { list.Add(hero.Adjustment{Amount: 1}) })
	return toolCard("Adjustments", objects(add), list.Box)
}
