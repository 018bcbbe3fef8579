package campaign

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"guildhall/core/guild/campaign"
	"guildhall/ui/internal/kit"
)

// threads lists what this mission leaves open, and what other missions have left that is still so.
func (p *missionsPage) threads() fyne.CanvasObject {
	rows := []fyne.CanvasObject{introRow("Loose ends", "Drafts take up the open ones. Tick those that are settled.")}
	for i, t := range p.Doc().Threads {
		if t.Mission != p.id && (t.Resolved || !p.Doc().IsLeftOpen(t)) {
			continue
		}
		tick := kit.NewCheck("", t.Resolved, func(on bool) {
			p.Edit("", func(c *campaign.FullCampaign) { c.Threads[i].Resolved = on })
		})
		edit := fyne.NewMenuItem("Edit…", func() {
			p.host.Ask("A loose end", "", t.Text, "Save", func(text string) error {
				p.Edit("", func(c *campaign.FullCampaign) { c.Threads[i].Text = text })
				return nil
			})
		})
		remove := fyne.NewMenuItem("Remove", func() {
			p.Edit("Removed the loose end.",
				func(c *campaign.FullCampaign) { c.Threads = slices.Delete(c.Threads, i, i+1) })
		})
		rows = append(rows, kit.Row(tick, kit.Stretch(p.reading(t.Text, 14)), moreButton(edit, remove)))
	}
	add := kit.NewEntry("Add a loose end, and press Enter", nil)
	p.host.OfferLinks(add, p.links())
	add.Scratch, add.OnSubmitted = true, func(text string) {
		if text = strings.TrimSpace(text); text != "" {
			p.Edit("", func(c *campaign.FullCampaign) {
				c.Threads = append(c.Threads, campaign.Thread{ID: p.NewID(), Mission: p.id, Text: text})
				c.KeepLinks(p.links().For(text), text)
			})
		}
	}
	return kit.Card("", append(rows, add)...)
}
