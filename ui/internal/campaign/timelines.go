package campaign

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/reference/topic"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

// timelinesPage lists the worlds that the Guild has charted, and edits the selected one.
type timelinesPage struct {
	*editor
	key   campaign.Key
	list  *kit.List
	view  fyne.CanvasObject
	sheet scroller
	name  *editableTitle
}

// new charts a timeline and puts the cursor in its name.
func (p *timelinesPage) new() {
	p.Edit("", func(c *campaign.FullCampaign) { p.key = c.Chart("").Key })
	p.Go(timelinesTab)
	p.name.edit()
}

// Show builds the page.
func (p *timelinesPage) Show() fyne.CanvasObject {
	all := p.Doc().Timelines
	if len(all) == 0 {
		return kit.Empty(theme.HistoryIcon(), "No timelines charted",
			"The Guild maps the histories of worlds and preserves those in flux. "+
				"A timeline's ratings move the TNs of the missions set in it.",
			addButton("Chart a timeline", p.new).Primary())
	}
	at := max(slices.IndexFunc(all, func(t campaign.Timeline) bool { return t.Key == p.key }), 0)
	p.key = all[at].Key
	detail := p.detail(all[at])
	if p.view == nil {
		p.list = kit.NewList(true, func() int { return len(p.Doc().Timelines) }, func(i int) kit.Item {
			t := p.Doc().Timelines[i]
			return kit.Item{Title: t.Title(), Detail: t.Setting, Aside: t.State()}
		}, func(i int) {
			p.key = p.Doc().Timelines[i].Key
			p.Go(timelinesTab)
		})
		p.view = listBeside(addButton("Chart a timeline", p.new), p.list, detail)
	}
	p.fields.Watch(p.list.Refresh)
	p.list.Set(at)
	return p.view
}

func (p *timelinesPage) edit(news string, change func(*campaign.Timeline)) {
	p.Edit(news, func(c *campaign.FullCampaign) { change(c.Timeline(p.key)) })
}

func (p *timelinesPage) detail(t campaign.Timeline) fyne.CanvasObject {
	f := form.Part(p.fields, func(c *campaign.FullCampaign) *campaign.Timeline { return c.Timeline(t.Key) })
	p.name = p.newEditableTitle(f.Words("Name the timeline", 1, func(t *campaign.Timeline) *string { return &t.Name }))
	label := func(preserved bool) string { return campaign.Timeline{Preserved: preserved}.State() }
	state := kit.NewSegments([]bool{false, true}, label, t.Preserved, func(preserved bool) {
		p.edit("", func(t *campaign.Timeline) { t.Preserved = preserved })
	}).InLine()
	remove := fyne.NewMenuItem("Delete", func() {
		p.Edit("Deleted the timeline.", func(c *campaign.FullCampaign) {
			c.Timelines = slices.DeleteFunc(c.Timelines,
				func(other campaign.Timeline) bool { return other.Key == t.Key })
		})
	})
	var ratings, missions []fyne.CanvasObject
	for i, r := range t.Ratings {
		ratings = append(ratings, p.rating(f, i, r))
	}
	for _, m := range p.Doc().Agenda() {
		if id := m.ID; m.Timeline == t.Key {
			missions = append(missions, listRow(m.Title(), "", kit.NewButton("Open", nil, func() { p.Go(id) })))
		}
	}
	return p.sheet.fill(kit.Row(kit.Stretch(p.name), state, moreButton(remove)), kit.Grid(2, 400,
		kit.Column(kit.Card("The world",
			kit.Field("Setting", f.Words("Cyberpunk harbor, 2089", 1,
				func(t *campaign.Timeline) *string { return &t.Setting })),
			kit.Field("Notes", f.Words("Its history, and what threatens it", 4,
				func(t *campaign.Timeline) *string { return &t.Notes }).Growing())),
			p.historyCard(p.Doc().HistoryIn(t.Key), "", t.Key)),
		kit.Column(
			listCard(ruleIntroRow(topic.BasicRoll, "Ratings",
				fmt.Sprintf("Anything can be rated from −%d to +%[1]d. Each point moves a TN by %d.",
					guild.MaxRating, p.rules.Rolls.RatingStep),
				addButton("Rating…", p.addRating).Quiet()),
				"Nothing is rated.", ratings),
			listCard(headRow("Missions here"), "Choose this timeline at the top of a mission.", missions))))
}
