package campaign

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild/campaign"
	"guildhall/core/record"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

// overviewSheet is what belongs to the mission as a whole.
func (p *missionsPage) overviewSheet(f form.Fields[campaign.Mission]) []fyne.CanvasObject {
	m := f.Value()
	p.name = p.newEditableTitle(p.keepingLinksTo(m.Name).Words("Name the mission", 1,
		func(c *campaign.FullCampaign) *string { return &c.Mission(m.ID).Name }))
	head := kit.Column(p.head(m), p.whoIsComing())
	if p.ForecastMission != nil {
		head.Add(p.odds(m))
	}
	text := func(placeholder string, at func(*campaign.Mission) *string) fyne.CanvasObject {
		return p.writing(placeholder, 3, func(c *campaign.FullCampaign) *string { return at(c.Mission(m.ID)) })
	}
	briefing := text("What the players are told", func(m *campaign.Mission) *string { return &m.Briefing })
	secrets := text("What is really going on", func(m *campaign.Mission) *string { return &m.Secrets })
	var cast []fyne.CanvasObject
	for _, npc := range p.Doc().CastOf(m) {
		cast = append(cast, p.npcRow(npc, func(m *campaign.Mission, id record.ID) { m.Dismiss(id) }))
	}
	return []fyne.CanvasObject{head, kit.Card("Briefing", briefing), kit.Card("For the GM alone", secrets),
		listCard(headRow("NPCs", addButton("NPC…", p.addNPC).Quiet()),
			"Who hires the party, helps it or stands in its way.", cast), p.pay(f), p.threads(),
		p.host.MentionedIn(m.ID)}
}

func (p *missionsPage) head(m *campaign.Mission) fyne.CanvasObject {
	c := p.Doc()
	const chartOne campaign.Key = -1
	keys := []campaign.Key{0}
	for _, t := range c.Timelines {
		keys = append(keys, t.Key)
	}
	var here campaign.Key
	if slices.Contains(keys, m.Timeline) {
		here = m.Timeline
	}
	timeline := kit.NewSelect(append(keys, chartOne), func(key campaign.Key) string {
		if t := c.Timeline(key); t != nil {
			return t.Title()
		}
		return map[campaign.Key]string{0: "No timeline", chartOne: "Chart a new one…"}[key]
	}, here, func(key campaign.Key) {
		if key != chartOne {
			p.edit("", func(m *campaign.Mission) { m.Timeline = key })
			return
		}
		p.Go(p.id) // so that cancelling leaves the old choice on show
		const hint = "Its setting and ratings are under Timelines."
		p.host.Ask("Chart a timeline", hint, "", "Chart", func(name string) error {
			p.Edit("", func(c *campaign.FullCampaign) { c.Mission(p.id).Timeline = c.Chart(name).Key })
			return nil
		})
	})
	standing := fyne.CanvasObject(kit.NewButton("Play this next", theme.MoveUpIcon(), func() {
		p.Edit("", func(c *campaign.FullCampaign) { c.PlayNext(p.id) })
	}))
	if c.Completed(m.ID) {
		standing = kit.Chip("Completed", kit.Accent)
	} else if m == c.Next() {
		standing = kit.Chip("Next to play", kit.Brass)
	}
	menu := moreButton(fyne.NewMenuItem("Duplicate", p.duplicate), fyne.NewMenuItem("Delete", func() {
		p.Edit("Moved "+p.selected().Title()+" to the trash.", func(c *campaign.FullCampaign) { c.Drop(p.id) })
	}))
	return kit.Spaced(kit.Tight, kit.Row(kit.Stretch(p.name), menu),
		kit.Row(timeline, standing, kit.Stretch(), kit.NewButton("Print packet…", theme.DocumentPrintIcon(), p.print)))
}
