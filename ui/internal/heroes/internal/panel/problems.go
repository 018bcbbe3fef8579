package panel

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild/hero"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

// Problems lists what breaks the rules, each with the GM's yes or no.
func (d *Desk) Problems(v *form.View) fyne.CanvasObject {
	var breaches []hero.Problem
	v.Watch(func() { breaches = d.Hero().Breaches(d.Rules) })
	allowAll := v.When(func() bool { return len(d.Hero().Problems(d.Rules)) > 1 }, func(*form.View) fyne.CanvasObject {
		return kit.NewButton("Allow all", theme.ConfirmIcon(), func() {
			d.Edit(func(h *hero.Hero) {
				for _, p := range h.Problems(d.Rules) {
					h.Allow(d.Rules, p.Key)
				}
			})
		})
	})
	row := func(v *form.View, i int) fyne.CanvasObject {
		text := kit.Body("")
		verdict := kit.NewButton("", nil, func() {
			p := breaches[i]
			d.Edit(func(h *hero.Hero) {
				if p.Allowed {
					h.Disallow(p.Key)
				} else {
					h.Allow(d.Rules, p.Key)
				}
			})
		})
		v.Watch(func() {
			if p := breaches[i]; p.Allowed {
				text.SetToned("Allowed: "+p.Text, kit.Muted)
				verdict.SetText("Take back")
			} else {
				text.SetToned(p.Text, kit.Warn)
				verdict.SetText("Allow")
			}
		})
		return kit.Row(kit.Stretch(text), verdict)
	}
	return Titled("Rules check", Objects(allowAll),
		v.Rows(kit.Spaced(5), func() int { return len(breaches) }, kit.Body("This Hero follows every rule.").Toned(kit.Accent), row))
}
