package forecaster

import (
	"fyne.io/fyne/v2"

	"guildhall/core/guild/forecast"
	"guildhall/ui/internal/kit"
)

const (
	plainKey = "forecast.plain"
	focusKey = "forecast.focus"
	areaKey  = "forecast.area-targets"
)

func rememberedOptions() forecast.Options {
	prefs := fyne.CurrentApp().Preferences()
	opts := forecast.Options{Focus: prefs.Bool(focusKey)}
	opts.AreaTargets = min(max(prefs.IntWithFallback(areaKey, forecast.DefaultAreaTargets), 1), forecast.MaxAreaTargets)
	if prefs.Bool(plainKey) {
		opts.Tactics = forecast.Plain
	}
	return opts
}

func (d *Desk) setOptions(opts forecast.Options) {
	d.opts = opts
	prefs := fyne.CurrentApp().Preferences()
	prefs.SetBool(plainKey, opts.Tactics == forecast.Plain)
	prefs.SetBool(focusKey, opts.Focus)
	prefs.SetInt(areaKey, opts.AreaTargets)
	if d.panel != nil {
		d.panel.refresh()
	}
}

func tacticsText(opts forecast.Options) string {
	switch {
	case opts.Tactics == forecast.Plain:
		return "Plain tactics"
	case opts.Focus:
		return "Sensible tactics, foes focus"
	}
	return "Sensible tactics, foes spread"
}

// askTactics lets the GM choose how everyone plays. Each choice applies at once.
func (d *Desk) askTactics(changed func()) {
	hint := kit.Caption("")
	var sensible *fyne.Container
	show := func() {
		kit.ShowIf(sensible, d.opts.Tactics == forecast.Sensible)
		if d.opts.Tactics == forecast.Plain {
			hint.Set("Everyone attacks the standing enemy with the fewest HP, with their best weapon, and does nothing else.")
		} else {
			hint.Set("Talents within Energy and slots, healing and first aid, patches, grenades, area attacks and creatures' abilities.")
		}
	}
	set := func(change func(*forecast.Options)) {
		opts := d.opts
		change(&opts)
		d.setOptions(opts)
		show()
		changed()
	}
	tactics := kit.NewSegments([]forecast.Tactics{forecast.Sensible, forecast.Plain},
		func(t forecast.Tactics) string { return kit.Capital(t.String()) }, d.opts.Tactics,
		func(t forecast.Tactics) { set(func(o *forecast.Options) { o.Tactics = t }) })
	foes := kit.NewSegments([]bool{false, true}, func(focus bool) string {
		if focus {
			return "Focus on the weakest"
		}
		return "Spread their attacks"
	}, d.opts.Focus, func(focus bool) { set(func(o *forecast.Options) { o.Focus = focus }) })
	area := kit.NewStepper(d.opts.AreaTargets, 1, forecast.MaxAreaTargets, func(n int) { set(func(o *forecast.Options) { o.AreaTargets = n }) })
	sensible = kit.Column(kit.Field("Foes", foes),
		kit.Field("An area attack catches", kit.Row(area, kit.Stretch(kit.Caption("enemies. A minion group counts as one.")))))
	show()
	d.host.Open(&kit.Dialog{Title: "Tactics", Height: 350, Content: kit.Column(kit.Field("Everyone plays", tactics, hint), sensible)})
}
