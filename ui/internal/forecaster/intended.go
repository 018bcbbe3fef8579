package forecaster

import (
	"fyne.io/fyne/v2/widget"

	"guildhall/core/guild/encounter"
	"guildhall/core/guild/forecast"
	"guildhall/core/guild/tune"
	"guildhall/ui/internal/kit"
)

// intendedPicker picks the difficulty that a fight or a night is meant to have, and says when it has drifted.
type intendedPicker struct {
	kit.Composite
	pick     *kit.Select[string]
	retune   *kit.Button
	onTarget *kit.Text
}

func newIntendedPicker(picked func(name string), retune func()) *intendedPicker {
	p := &intendedPicker{}
	names := []string{""}
	for _, d := range forecast.AllDifficulties() {
		names = append(names, d.String())
	}
	p.pick = kit.NewSelect(names, func(name string) string {
		if name == "" {
			return "No difficulty chosen"
		}
		return "Meant to be " + name
	}, "", picked)
	p.onTarget, p.retune = kit.Word("").Sized(13).Toned(kit.Accent), kit.NewButton("", nil, retune)
	p.retune.Importance = widget.WarningImportance
	p.Compose(p, kit.Row(kit.Stretch(p.pick), p.onTarget, p.retune))
	return p
}

func (p *intendedPicker) set(name string, odds forecast.Odds) {
	intended, has := tune.Intended(name)
	if name = ""; has {
		name = intended.String()
	}
	p.pick.Set(name)
	drift := tune.Drift(name, odds)
	if p.retune.SetText("Too easy: retune…"); drift > 0 {
		p.retune.SetText("Too hard: retune…")
	}
	if p.onTarget.Set("On target"); intended != odds.Difficulty() {
		p.onTarget.Set("Near enough")
	}
	kit.ShowIf(p.retune, drift != 0)
	kit.ShowIf(p.onTarget, has && drift == 0)
	p.Refresh()
}

// intendedRow is the picker of the panel's encounter.
type intendedRow struct {
	kit.Composite
	picker *intendedPicker
	panel  *Panel
}

func (p *Panel) newIntendedRow() *intendedRow {
	row := &intendedRow{panel: p, picker: newIntendedPicker(p.intend, func() { p.tune(p.nextRung()) })}
	row.Compose(row, row.picker)
	return row
}

// show follows the encounter and its latest figures.
func (row *intendedRow) show() {
	p := row.panel
	row.picker.set(p.encounter.Intended, p.result.Odds)
	p.headline.ladder.intended = p.encounter.Intended
	p.headline.ladder.Refresh()
}

func (p *Panel) intend(name string) { p.edit(func(e *encounter.Encounter) { e.Intended = name }) }
