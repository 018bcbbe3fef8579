package builder

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/face"
	"guildhall/core/guild/hero"
	"guildhall/core/wording"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

// memberRow is one Hero, with a tick for being there on the night.
func (b *Builder) memberRow(r form.Row[encounter.Member]) fyne.CanvasObject {
	present := r.Check("", func() bool { return r.Value().IsThere() }, func(on bool) {
		r.Edit(func(m *encounter.Member) { m.Absent = !on })
	})
	name, detail := kit.Line("").Bold(), kit.Line("").Sized(12)
	remove := kit.NewButton("", theme.CancelIcon(), r.Remove).Quiet()
	portrait := kit.NewPortrait(b.host, portraitSide, "", "")
	r.Watch(func() {
		m := r.Value()
		h, guest := b.hero(m.Hero), !slices.Contains(b.campaign.Party, m.Hero)
		// One of the party would only be added again: the tick is what leaves them out.
		kit.ShowIf(remove, h == nil || h.Dead || guest)
		kit.Enable(present, !m.Away)
		if h == nil {
			portrait.SetFace(face.Face{}).Set(m.Name, "")
			name.SetToned(m.Name, kit.Muted)
			detail.SetToned("No longer in the library, and left out of the fight", kit.Warn)
			return
		}
		portrait.SetFace(h.Face()).Set(h.Title(), h.Portrait)
		name.SetToned(h.Title(), kit.Ink)
		switch {
		case h.Dead:
			detail.SetToned("Dead, and left out of the fight", kit.Warn)
		case m.Away:
			detail.SetToned("Not coming tonight, as ticked on the mission's page", kit.Muted)
		case m.Absent:
			detail.SetToned("Away, and left out of the fight", kit.Muted)
		case guest && len(b.campaign.Party) > 0:
			detail.SetToned("Guest · "+describe(b.host.Rules(), h), kit.Muted)
		default:
			detail.SetToned(describe(b.host.Rules(), h), kit.Muted)
		}
	})
	return kit.InsetXY(0, 2, kit.Row(present, portrait, kit.Stretch(kit.Spaced(0, name, detail)), remove))
}

func describe(r *guild.Ruleset, h *hero.Hero) string {
	block := h.StatBlock(r)
	who := strings.TrimSpace(fmt.Sprintf("Level %d %s", block.Level, h.Description()))
	return fmt.Sprintf("%s · Defense %d · HP %d / %d", who, block.Defense, block.MaxHP-h.Wounds, block.MaxHP)
}

// AddHeroes asks which of the library's Heroes take part.
func (b *Builder) AddHeroes() {
	all, err := encounter.Available(b.deps.Heroes)
	if b.host.Fail(err) {
		return
	}
	all = slices.DeleteFunc(all, func(h hero.Hero) bool { return b.Doc().HasHero(h.ID) })
	invite := func(heroes ...hero.Hero) func() {
		return func() { b.Edit("", func(e *encounter.Encounter) { e.AddGuests(&b.campaign, heroes...) }) }
	}
	const largestParty = 12
	var options []kit.Option
	if n := len(all); n > 1 && n <= largestParty {
		item := kit.Item{Title: "Everyone", Detail: wording.Count(n, "Hero", "Heroes")}
		options = append(options, kit.Option{Item: item, Pick: invite(all...)})
	}
	for i := range all {
		item := kit.Item{Title: all[i].Title(), Detail: describe(b.host.Rules(), &all[i]), Face: all[i].Face()}
		options = append(options, kit.Option{Item: item, Pick: invite(all[i])})
	}
	options = append(options, kit.Option{
		Item: kit.Item{Title: "Make a new Hero…", Detail: "Opens the wizard"}, Pick: func() { b.host.Do(kit.NewHero) }})
	b.host.Pick("Add Heroes", "Name", kit.Matching(options))
}
