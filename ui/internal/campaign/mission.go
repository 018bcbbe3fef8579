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

// missionsPage lists the missions, and edits the selected one.
type missionsPage struct {
	*editor
	// payout closes the game night.
	payout func()

	id    record.ID
	list  *kit.List
	view  fyne.CanvasObject
	sheet scroller
	name  *editableTitle
}

// Select chooses the mission that Show will show.
func (p *missionsPage) Select(id record.ID) {
	if id != p.id {
		p.id = id
		p.sheet.rewind()
	}
}

// selected is the mission on show, or else the first on the agenda, or nil.
func (p *missionsPage) selected() *campaign.Mission {
	if agenda := p.Doc().Agenda(); p.Doc().Mission(p.id) == nil && len(agenda) > 0 {
		p.id = agenda[0].ID
	}
	return p.Doc().Mission(p.id)
}

// new adds a mission and puts the cursor in its name.
func (p *missionsPage) new() {
	id := p.NewID()
	p.Edit("", func(c *campaign.FullCampaign) { c.Add(id, campaign.NewMission(p.rules, "")) })
	p.Go(id)
	p.name.edit()
}

// print opens the print dialog on the selected mission's packet.
func (p *missionsPage) print() { p.PrintPacket(p.id) }

// Show builds the page.
func (p *missionsPage) Show() fyne.CanvasObject {
	m := p.selected()
	if m == nil {
		return kit.Empty(kit.Campaign.Icon(), "No missions yet",
			"A mission holds a briefing, the people and fights in it, the rolls you expect, its treasure and its pay. "+
				"It prints as one packet.",
			addButton("New mission", p.new).Primary())
	}
	id := m.ID
	f := form.Part(p.fields, func(c *campaign.FullCampaign) *campaign.Mission { return c.Mission(id) })
	p.name = p.newEditableTitle(f.Words("Name the mission", 1, func(m *campaign.Mission) *string { return &m.Name }))
	briefing := f.Words("What the players are told", 5, func(m *campaign.Mission) *string { return &m.Briefing })
	secrets := f.Words("What is really going on", 5, func(m *campaign.Mission) *string { return &m.Secrets })
	head := kit.Column(p.head(m))
	if p.ForecastMission != nil {
		head.Add(p.ForecastMission(m, func() string { return p.selected().Title() }))
	}
	detail := p.sheet.fill(head,
		kit.Grid(2, 360,
			kit.Card("Briefing", briefing), kit.Card("For the GM alone", secrets),
			p.encounters(m), p.npcs(m)),
		p.checks(m), kit.Grid(2, 360, kit.Column(p.chases(m), p.treasure(m)), p.pay(f)))
	if p.view == nil {
		p.list = kit.NewList(true, func() int { return len(p.Doc().Agenda()) }, p.item,
			func(i int) { p.Go(p.Doc().Agenda()[i].ID) })
		p.view = listBeside(addButton("New mission", p.new), p.list, detail)
	}
	f.Watch(p.list.Refresh)
	p.list.Set(slices.Index(p.Doc().Agenda(), m))
	return p.view
}

func (p *missionsPage) item(i int) kit.Item {
	c := p.Doc()
	m := c.Agenda()[i]
	item := kit.Item{Title: m.Title(), Detail: "No timeline"}
	if t := c.Timeline(m.Timeline); t != nil {
		item.Detail = t.Title()
	}
	if c.Completed(m.ID) {
		item.Aside = "Done"
	} else if i == 0 {
		item.Aside = "Next"
	}
	return item
}

func (p *missionsPage) edit(news string, change func(*campaign.Mission)) {
	p.Edit(news, func(c *campaign.FullCampaign) { change(c.Mission(p.id)) })
}

func (p *missionsPage) openForm(dialog *kit.Dialog, change func(*campaign.Mission)) {
	p.OpenForm(dialog, func(c *campaign.FullCampaign) { change(c.Mission(p.id)) })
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
	return kit.Row(kit.Stretch(p.name), timeline, standing,
		kit.NewButton("Print packet…", theme.DocumentPrintIcon(), p.print),
		moreButton(fyne.NewMenuItem("Duplicate", p.duplicate), fyne.NewMenuItem("Delete", func() {
			p.Edit("Moved "+p.selected().Title()+" to the trash.", func(c *campaign.FullCampaign) { c.Drop(p.id) })
		})))
}

// duplicate copies the selected mission.
func (p *missionsPage) duplicate() {
	id, m := p.NewID(), p.selected().Copy()
	p.Edit("", func(c *campaign.FullCampaign) { c.Add(id, m) })
	p.Go(id)
}

// putAt replaces element i of a list, or adds one if i is past its end.
func putAt[T any](list *[]T, i int, element T) {
	if i < len(*list) {
		(*list)[i] = element
	} else {
		*list = append(*list, element)
	}
}

// arrange is the menu that moves or removes element i of one of the mission's lists, after some items of its own.
func arrange[T any](
	p *missionsPage, i int, name string, list func(*campaign.Mission) *[]T, items ...*fyne.MenuItem,
) *kit.Button {
	move := func(label string, to int) {
		if to >= 0 && to < len(*list(p.selected())) {
			items = append(items, fyne.NewMenuItem(label, func() {
				p.edit("", func(m *campaign.Mission) { l := *list(m); l[i], l[to] = l[to], l[i] })
			}))
		}
	}
	move("Move up", i-1)
	move("Move down", i+1)
	return moreButton(append(items, fyne.NewMenuItem("Remove", func() {
		p.edit("Took "+name+" out of the mission.",
			func(m *campaign.Mission) { *list(m) = slices.Delete(*list(m), i, i+1) })
	}))...)
}
