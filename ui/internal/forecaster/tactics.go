package forecaster

import (
	"fyne.io/fyne/v2"

	"guildhall/core/guild/forecast"
	"guildhall/core/guild/tactics"
	"guildhall/core/wording"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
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
	return "Sensible tactics"
}

var styleHints = map[tactics.Style]string{
	tactics.Plain: "Everyone attacks the standing enemy with the fewest HP, with their best weapon, " +
		"and does nothing else.",
	tactics.Sensible: "Talents within Energy and slots, healing and first aid, patches, grenades, " +
		"area attacks, and creatures' abilities and morale.",
}

var focusLabels = map[bool]string{false: "Follow their own minds", true: "Focus on the weakest"}

// askTactics lets the GM choose how everyone plays. Each choice applies at once.
func (f *Forecaster) askTactics(changed func()) {
	var v form.View
	fields := form.Fields[forecast.Options]{View: &v, Host: f.host, Value: func() *forecast.Options { return &f.opts },
		Save: func(_ string, change func(*forecast.Options)) {
			opts := f.opts
			change(&opts)
			f.setOptions(opts)
			v.Update()
			changed()
		}}
	style := form.Segments(&v, []tactics.Style{tactics.Sensible, tactics.Plain},
		func(t tactics.Style) string { return wording.Capital(t.String()) },
		func() tactics.Style { return f.opts.Tactics },
		func(t tactics.Style) { fields.Edit(func(o *forecast.Options) { o.Tactics = t }) })
	hint := fields.Caption(func(o *forecast.Options) string { return styleHints[o.Tactics] })
	foes := form.Segments(&v, []bool{false, true}, func(focus bool) string { return focusLabels[focus] },
		func() bool { return f.opts.Focus },
		func(focus bool) { fields.Edit(func(o *forecast.Options) { o.Focus = focus }) })
	area := fields.Number(1, tactics.MaxAreaTargets, func(o *forecast.Options) *int { return &o.AreaTargets })
	caught := kit.Row(area, kit.Stretch(kit.Caption("enemies. A minion group counts as one.")))
	sensible := fields.ShownIf(func(o *forecast.Options) bool { return o.Tactics == tactics.Sensible },
		kit.Column(kit.Field("Foes", foes), kit.Field("Without a map, an area attack catches", caught)))
	f.host.Open(&kit.Dialog{Title: "Tactics", Height: 350,
		Content: kit.Column(kit.Field("Everyone plays", style, hint), sensible)})
}
