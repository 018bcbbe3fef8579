package sheet

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild"
	"guildhall/core/guild/hero"
	"guildhall/ui/internal/heroes/internal/live"
	"guildhall/ui/internal/heroes/internal/panel"
	"guildhall/ui/internal/kit"
)

func (s *Sheet) rules(v *live.View) fyne.CanvasObject {
	forgiven := v.When(func() bool { return s.Hero().BonusXP != 0 }, func(v *live.View) fyne.CanvasObject {
		return kit.Callout(kit.Info, kit.Row(
			kit.Stretch(v.Text(kit.Body(""), func() string { return fmt.Sprintf("Allowed: %d XP of overspending was forgiven.", s.Hero().BonusXP) })),
			kit.Link("Take back", func() { s.Edit(func(h *hero.Hero) { h.BonusXP = 0 }) })))
	})
	return kit.Scrolling(s.Problems(v), forgiven, s.adjustments(v), kit.Grid(2, 420,
		kit.Column(kit.Card("Starting stats", s.StartingStats(v)), kit.Card("Attack style", s.Style(v))),
		kit.Card("Starting skills", s.StartingSkills(v))))
}

func (s *Sheet) adjustments(v *live.View) fyne.CanvasObject {
	add := kit.NewButton("Add adjustment", theme.ContentAddIcon(), func() {
		s.Edit(func(h *hero.Hero) { h.Adjustments = append(h.Adjustments, hero.Adjustment{Amount: 1}) })
	})
	row := func(v *live.View, i int) fyne.CanvasObject {
		now := func() hero.Adjustment { return s.Hero().Adjustments[i] }
		edit := func(field string, change func(*hero.Adjustment)) {
			s.Editor.Edit(fmt.Sprint("adjustment ", i, field), func(h *hero.Hero) { change(&h.Adjustments[i]) })
		}
		return kit.Row(
			live.Select(v, hero.AllScores(), hero.Score.String, func() hero.Score { return now().Score },
				func(score hero.Score) { edit("score", func(a *hero.Adjustment) { a.Score = score }) }),
			v.Stepper(-guild.MaxScore, guild.MaxScore, func() int { return now().Amount }, func(n int) { edit("amount", func(a *hero.Adjustment) { a.Amount = n }) }),
			kit.Stretch(v.Entry(kit.NewEntry("Why", func(text string) { edit("reason", func(a *hero.Adjustment) { a.Reason = text }) }), func() string { return now().Reason })),
			panel.RemoveButton(func() { s.Edit(func(h *hero.Hero) { h.Adjustments = slices.Delete(h.Adjustments, i, i+1) }) }))
	}
	return panel.Titled("Adjustments", panel.Objects(add), v.Rows(kit.Spaced(5), func() int { return len(s.Hero().Adjustments) },
		kit.Caption("A curse, a blessing or an old wound: change any score at no cost, and its reason shows in the sums."), row))
}
