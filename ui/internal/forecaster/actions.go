package forecaster

import (
	"fyne.io/fyne/v2"

	"guildhall/core/guild/forecast"
	"guildhall/core/guild/tune"
	"guildhall/ui/internal/kit"
)

// Actions are the panel's, for the screen that shows it.
func (f *Forecaster) Actions() []kit.Action {
	shown := func() bool { return f.panel != nil }
	ready := func() bool { return shown() && f.panel.plan != nil }
	return []kit.Action{
		{Group: "Forecast", Title: "Tune the encounter's difficulty…", Key: kit.Ctrl(fyne.KeyT), Enabled: ready,
			Run: func() { f.panel.tune(f.panel.nextRung()) }},
		{Title: "Suggest an encounter…", Key: kit.Ctrl(fyne.KeyG), Enabled: shown, Run: func() { f.panel.suggest() }},
		{Title: "Watch one forecast fight", Enabled: ready, Run: func() { f.panel.watch() }},
		{Title: "Show or hide where Heroes fall on the map", Run: func() { f.panel.brief.toggleFalls() },
			Enabled: func() bool { return ready() && f.panel.brief != nil && f.panel.result.OnMap }},
		{Title: "Chain encounters without sleep…", Enabled: ready, Run: func() { f.panel.chain() }},
	}
}

// nextRung is where tuning starts when no rung is named: the one that it has drifted from, or else Tricky, unless it
// is that already.
func (p *Panel) nextRung() forecast.Difficulty {
	if intended, ok := tune.Intended(p.encounter.Intended); ok && intended != p.result.Difficulty() {
		return intended
	}
	if p.result.Difficulty() == forecast.Tricky {
		return forecast.Hard
	}
	return forecast.Tricky
}
