package forecaster

import (
	"fyne.io/fyne/v2"

	"guildhall/core/guild/forecast"
	"guildhall/ui/internal/kit"
)

// Actions are the panel's, for the screen that shows it.
func (d *Desk) Actions() []kit.Action {
	shown := func() bool { return d.panel != nil }
	ready := func() bool { return shown() && d.panel.plan != nil }
	return []kit.Action{
		{Title: "Tune the encounter's difficulty…", Key: kit.Ctrl(fyne.KeyT), Enabled: ready, Run: func() { d.panel.tune(d.panel.nextRung()) }},
		{Title: "Suggest an encounter…", Key: kit.Ctrl(fyne.KeyG), Enabled: shown, Run: func() { d.panel.suggest() }},
		{Title: "Watch one forecast fight", Enabled: ready, Run: func() { d.panel.watch() }},
		{Title: "Chain encounters without sleep…", Enabled: ready, Run: func() { d.panel.chain() }},
	}
}

// nextRung is where tuning starts when no rung is named: Tricky, unless it is that already.
func (p *Panel) nextRung() forecast.Difficulty {
	if p.result.Difficulty() == forecast.Tricky {
		return forecast.Hard
	}
	return forecast.Tricky
}
