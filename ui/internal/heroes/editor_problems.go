package heroes

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild/hero"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

// Problems lists what breaks the rules, each with the GM's yes or no.
func (e *heroEditor) Problems(v *form.View) fyne.CanvasObject {
	var breaches []hero.Problem
	v.Watch(func() { breaches = e.Hero().Breaches(e.Rules) })
	allowAll := v.When(func() bool { return len(e.Hero().Problems(e.Rules)) > 1 }, func(*form.View) fyne.CanvasObject {
		return kit.NewButton("Allow all", theme.ConfirmIcon(), func() {
			e.Edit(func(h *hero.Hero) { h.AllowAll(e.Rules) })
		})
	})
	row := func(v *form.View, i int) fyne.CanvasObject {
		text := kit.Body("")
		verdict := kit.NewButton("", nil, func() {
			p := breaches[i]
			e.Edit(func(h *hero.Hero) {
				if p.Allowed {
					h.Disallow(p.Key)
				} else {
					h.Allow(e.Rules, p.Key)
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
	return toolCard("Rules check", objects(allowAll),
		v.Rows(kit.Spaced(5), func() int { return len(breaches) },
			kit.Body("This Hero follows every rule.").Toned(kit.Accent), row))
}
