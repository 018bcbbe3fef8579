package forecaster

import (
	"fyne.io/fyne/v2"

	"guildhall/core/guild/forecast"
	"guildhall/core/guild/tactics"
	"guildhall/core/wording"
	"guildhall/ui/internal/kit"
)

const (
	plainKey = "forecast.plain"
	focusKey = "forecast.focus"
	areaKey  = "forecast.area-targets"
)

// rememberedOptions leaves out Rested, so that each sitting begins with the odds of the party as it is.
func rememberedOptions() forecast.Options {
	prefs := fyne.CurrentApp().Preferences()
	area := prefs.IntWithFallback(areaKey, tactics.DefaultAreaTargets)
	opts := forecast.Options{Focus: prefs.Bool(focusKey), AreaTargets: min(max(area, 1), tactics.MaxAreaTargets)}
	if prefs.Bool(plainKey) {
		opts.Tactics = tactics.Plain
	}
	return opts
}

func (f *Forecaster) setOptions(opts forecast.Options) {
	f.opts = opts
	prefs := fyne.CurrentApp().Preferences()
	prefs.SetBool(plainKey, opts.Tactics == tactics.Plain)
	prefs.SetBool(focusKey, opts.Focus)
	prefs.SetInt(areaKey, opts.AreaTargets)
	if f.panel != nil {
		f.panel.refresh()
	}
	if f.mission != nil {
		f.mission.refresh()
	}
}

func tacticsText(opts forecast.Options) string {
	switch {
	case opts.Tactics == tactics.Plain:
		return "Plain tactics"
	case opts.Focus:
		return "Sensible tactics, foes focus"
	}
	return "Sensible tactics, foes spread"
}

// askTactics lets the GM choose how everyone plays. Each choice applies at once.
func (f *Forecaster) askTactics(changed func()) {
	hint := kit.Caption("")
	var sensible *fyne.Container
	show := func() {
		kit.ShowIf(sensible, f.opts.Tactics == tactics.Sensible)
		if f.opts.Tactics == tactics.Plain {
			hint.Set("Everyone attacks the standing enemy with the fewest HP, with their best weapon, " +
				"and does nothing else.")
		} else {
			hint.Set("Talents within Energy and slots, healing and first aid, patches, grenades, " +
				"area attacks and creatures' abilities.")
		}
	}
	set := func(change func(*forecast.Options)) {
		opts := f.opts
		change(&opts)
		f.setOptions(opts)
		show()
		changed()
	}
	style := kit.NewSegments([]tactics.Style{tactics.Sensible, tactics.Plain},
		func(t tactics.Style) string { return wording.Capital(t.String()) }, f.opts.Tactics,
		func(t tactics.Style) { set(func(o *forecast.Options) { o.Tactics = t }) })
	foes := kit.NewSegments([]bool{false, true}, func(focus bool) string {
		if focus {
			return "Focus on the weakest"
		}
		return "Spread their attacks"
	}, f.opts.Focus, func(focus bool) { set(func(o *forecast.Options) { o.Focus = focus }) })
	area := kit.NewStepper(f.opts.AreaTargets, 1, tactics.MaxAreaTargets, func(n int) {
		set(func(o *forecast.Options) { o.AreaTargets = n })
	})
	sensible = kit.Column(kit.Field("Foes", foes),
		kit.Field("An area attack catches",
			kit.Row(area, kit.Stretch(kit.Caption("enemies. A minion group counts as one.")))))
	show()
	f.host.Open(&kit.Dialog{Title: "Tactics", Height: 350,
		Content: kit.Column(kit.Field("Everyone plays", style, hint), sensible)})
}
