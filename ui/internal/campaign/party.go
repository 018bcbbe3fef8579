package campaign

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild/campaign"
	"guildhall/core/guild/hero"
	"guildhall/core/record"
	"guildhall/core/wording"
	"guildhall/ui/internal/kit"
)

func (s *Screen) party(party []*partyMember) fyne.CanvasObject {
	d := s.editor
	sleep := kit.NewButton("Sleep", theme.HistoryIcon(), d.sleep).Quiet()
	tired := func(m *partyMember) bool { return !m.Dead && m.Wounds+m.EnergySpent > 0 }
	sleep.Hidden = !slices.ContainsFunc(party, tired)
	recruit := kit.NewButton("Add from the library…", theme.AccountIcon(), s.recruit).Quiet()
	head := headRow("The party", sleep, recruit, addButton("New Hero", func() { d.host.Do(kit.NewHero) }))
	cards := kit.Grid(4, 240)
	for _, m := range party {
		cards.Add(s.heroCard(m))
	}
	if len(party) == 0 {
		hint := kit.Word("Nobody yet. A Hero whom you make or import joins the party.").Toned(kit.Muted)
		return kit.Column(head, kit.Flow(hint, kit.Link("Try the sample night", s.sample)))
	}
	return kit.Column(head, cards, d.moreHeroes())
}

func (s *Screen) spend(hero record.ID) {
	s.purses.Pick(hero)
	s.Show(creditsTab)
}

func (s *Screen) heroCard(m *partyMember) fyne.CanvasObject {
	d, sheet := s.editor, m.sheet
	c, open := d.Doc(), func() { d.host.Go(kit.Heroes, m.ID) }
	name := kit.Stretch(kit.Heading(m.Title()).Toned(kit.Ink), kit.Line(m.Summary(d.rules)).Sized(12).Toned(kit.Muted))
	who := kit.NewChoice(kit.FlatLook, kit.Row(d.portrait(46, m.block), name), open)
	spend := func() { s.spend(m.ID) }
	more := moreButton(fyne.NewMenuItem("Open the sheet", open), fyne.NewMenuItem("Spend Credits", spend),
		fyne.NewMenuItem("Take out of the party", func() {
			d.Edit(m.Title()+" leaves the party, and keeps their purse.",
				func(c *campaign.FullCampaign) { c.Leave(m.ID) })
		}))
	bars := kit.Grid(2, 80, kit.NewBar("HP", kit.Accent).Set(sheet.HP, sheet.MaxHP.Total()))
	if sheet.MaxEnergy.Total() > 0 {
		bars.Add(kit.NewBar("Energy", kit.Info).Set(sheet.Energy, sheet.MaxEnergy.Total()))
	}
	figure := func(label, value string) fyne.CanvasObject {
		return kit.Spaced(0, kit.Word(value).Sized(20).Bold().Aligned(fyne.TextAlignCenter),
			kit.Label(label).Aligned(fyne.TextAlignCenter))
	}
	purse := figure("Credits", wording.Number(c.Ledger.Balance(campaign.PurseOf(m.ID))))
	figures := kit.Grid(3, 50, figure("Defense", strconv.Itoa(sheet.Defense.Total())),
		figure("XP", strconv.Itoa(sheet.XP)), kit.NewChoice(kit.FlatLook, purse, spend))
	chips := kit.Flow()
	chip := func(when bool, text string, tone kit.Tone) {
		if when {
			chips.Add(kit.Chip(text, tone))
		}
	}
	patches, grenades := c.Carrying(m.ID, campaign.Patch), c.Carrying(m.ID, campaign.Grenade)
	chip(m.Dead, "Dead", kit.Bad)
	chip(m.Due(d.rules), "A new level to take", kit.Accent)
	chip(patches > 0, wording.Count(patches, "patch", "patches"), kit.Muted)
	chip(grenades > 0, wording.Count(grenades, "grenade", "grenades"), kit.Muted)
	for _, p := range c.Proxies {
		chip(p.Hero == m.ID && c.ProxyHP(d.rules, p.Key) > 0, shortName(p.Title()), kit.Info)
	}
	return kit.Card("", kit.Row(kit.Stretch(who), more), bars, figures, chips)
}

// canRecruit reports whether the library has a finished Hero who is not in the party.
func (s *Screen) canRecruit() bool {
	for id := range s.editor.Names() {
		if !slices.Contains(s.editor.Doc().Party, id) && s.editor.member(id) != nil {
			return true
		}
	}
	return false
}

func (s *Screen) recruit() {
	d := s.editor
	heroes, err := d.Heroes.All()
	if d.host.Fail(err) {
		return
	}
	join := func(who string, ids ...record.ID) func() {
		return func() { d.Edit(who+" joined the party.", func(c *campaign.FullCampaign) { c.Join(d.rules, ids...) }) }
	}
	var options []kit.Option
	var all []record.ID
	for _, h := range heroes {
		if h.Draft == nil && !slices.Contains(d.Doc().Party, h.ID) {
			item := kit.Item{Title: h.Title(), Detail: h.Summary(d.rules)}
			options = append(options, kit.Option{Item: item, Pick: join(h.Title(), h.ID)})
			all = append(all, h.ID)
		}
	}
	if len(all) == 0 {
		d.host.Toast("Every finished Hero in the library is in the party already.")
		return
	}
	if who := wording.Count(len(all), "Hero", "Heroes"); len(all) > 1 {
		options = append(options, kit.Option{Item: kit.Item{Title: "All of them", Detail: who},
			Pick: join(who, all...)})
	}
	d.host.Pick("Add a Hero to the party", "Find a Hero", kit.Matching(options))
}

// sleep restores the party's HP and Energy.
func (d *editor) sleep() {
	undo, err := hero.ChangeAll(d.Heroes, d.living(), (*hero.Hero).Sleep)
	if d.host.Fail(err) {
		return
	}
	boons := slices.Clone(d.Doc().Boons)
	d.Edit("", (*campaign.FullCampaign).EndTalents)
	d.reload()
	d.host.ToastUndo("The party sleeps, and wakes with all its HP and Energy.", func() {
		if !d.host.Fail(undo()) {
			d.Edit("", func(c *campaign.FullCampaign) { c.Boons = boons })
		}
		d.reload()
	})
}
