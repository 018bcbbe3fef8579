package builder

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/hero"
	"guildhall/core/wording"
	"guildhall/ui/internal/kit"
)

// memberRow is one Hero, with a tick for being there on the night.
type memberRow struct {
	kit.Composite
	b            *Builder
	i            int
	present      *kit.Check
	remove       *kit.Button
	name, detail *kit.Text
}

func newMemberRow(b *Builder, i int) *memberRow {
	r := &memberRow{b: b, i: i, name: kit.Line("").Bold(), detail: kit.Line("").Sized(12)}
	r.present = kit.NewCheck("", true, func(on bool) {
		b.Edit("", func(e *encounter.Encounter) { e.Party[i].Absent = !on })
	})
	r.remove = kit.NewButton("", theme.CancelIcon(), func() {
		b.Edit("", func(e *encounter.Encounter) { e.Party = slices.Delete(e.Party, i, i+1) })
	}).Quiet()
	r.Compose(r, kit.InsetXY(0, 2, kit.Row(r.present, kit.Stretch(kit.Spaced(0, r.name, r.detail)), r.remove)))
	return r
}

func (r *memberRow) refresh() {
	m := r.b.Doc().Party[r.i]
	h := r.b.hero(m.Hero)
	r.present.Set(!m.Absent)
	guest := !slices.Contains(r.b.campaign.Party, m.Hero)
	// One of the party would only be added again: the tick is what leaves them out.
	kit.ShowIf(r.remove, h == nil || h.Dead || guest)
	if h == nil {
		r.name.SetToned(m.Name, kit.Muted)
		r.detail.SetToned("No longer in the library, and left out of the fight", kit.Warn)
		return
	}
	r.name.SetToned(h.Title(), kit.Ink)
	switch {
	case h.Dead:
		r.detail.SetToned("Dead, and left out of the fight", kit.Warn)
	case m.Absent:
		r.detail.SetToned("Away, and left out of the fight", kit.Muted)
	case guest && len(r.b.campaign.Party) > 0:
		r.detail.SetToned("Guest · "+describe(r.b.host.Rules(), h), kit.Muted)
	default:
		r.detail.SetToned(describe(r.b.host.Rules(), h), kit.Muted)
	}
}

func describe(r *guild.Ruleset, h *hero.Hero) string {
	block := h.StatBlock(r)
	who := strings.TrimSpace(fmt.Sprintf("Level %d %s", block.Level, h.Calling()))
	return fmt.Sprintf("%s · Defense %d · HP %d / %d", who, block.Defense, block.MaxHP-h.Wounds, block.MaxHP)
}

// AddHeroes asks which of the library's Heroes take part.
func (b *Builder) AddHeroes() {
	all, err := b.deps.Heroes.All()
	if b.host.Fail(err) {
		return
	}
	all = slices.DeleteFunc(all, func(h hero.Hero) bool { return h.Draft != nil || h.Dead || b.Doc().Invited(h.ID) })
	invite := func(heroes ...hero.Hero) func() {
		return func() { b.Edit("", func(e *encounter.Encounter) { e.InviteGuests(&b.campaign, heroes...) }) }
	}
	const largestParty = 12
	var options []kit.Option
	if n := len(all); n > 1 && n <= largestParty {
		item := kit.Item{Title: "Everyone", Detail: wording.Count(n, "Hero", "Heroes")}
		options = append(options, kit.Option{Item: item, Pick: invite(all...)})
	}
	for i := range all {
		item := kit.Item{Title: all[i].Title(), Detail: describe(b.host.Rules(), &all[i])}
		options = append(options, kit.Option{Item: item, Pick: invite(all[i])})
	}
	options = append(options, kit.Option{
		Item: kit.Item{Title: "Make a new Hero…", Detail: "Opens the wizard"}, Pick: func() { b.host.Do(kit.NewHero) }})
	b.host.Pick("Add Heroes", "Name", kit.Matching(options))
}
