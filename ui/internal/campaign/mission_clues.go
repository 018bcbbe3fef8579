package campaign

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"guildhall/core/guild/campaign"
	"guildhall/ui/internal/kit"
)

// clues is the checklist that stays in view in every scene.
func (p *missionsPage) clues(m *campaign.Mission) []fyne.CanvasObject {
	var rows []fyne.CanvasObject
	list := func(m *campaign.Mission) *[]campaign.Clue { return &m.Clues }
	for i, clue := range m.Clues {
		edit := func() { p.editClue(i, clue) }
		style := kit.ProseStyle{Points: 13, Follow: p.follow, Tapped: edit}
		words := kit.Spaced(0, p.host.Prose(p.links().Parse(clue.Text), style))
		if at := m.SceneIndex(clue.LeadsTo); at >= 0 {
			words.Add(kit.Line(fmt.Sprintf("Leads to %d. %s", at+1, m.Scenes[at].Name())).Sized(11).Toned(kit.Muted))
		}
		rows = append(rows, kit.Row(p.clueTick(m, clue), kit.Stretch(words),
			arrange(p, i, "the clue", list, fyne.NewMenuItem("Edit…", edit))))
	}
	tally := "The party can find these in any scene. Tick each as they do."
	if len(m.Clues) > 0 {
		tally = fmt.Sprintf("%d of %d found", len(m.Clues)-len(p.Doc().Unfound(m)), len(m.Clues))
	}
	p.newClue = kit.NewEntry("Add a clue, and press Enter", nil)
	p.host.OfferLinks(p.newClue, p.links())
	p.newClue.Scratch, p.newClue.OnSubmitted = true, func(text string) {
		if text = strings.TrimSpace(text); text != "" {
			p.Edit("", func(c *campaign.FullCampaign) {
				c.Mission(p.id).AddClue(text, 0)
				c.KeepLinks(p.links().For(text), text)
			})
			p.focusNewClue()
		}
	}
	head := kit.Spaced(0, kit.Heading("Clues and secrets"), kit.Caption(tally))
	return append(append([]fyne.CanvasObject{head}, rows...), p.newClue)
}

func (d *editor) clueTick(m *campaign.Mission, clue campaign.Clue) *kit.Check {
	id := m.ID
	return kit.NewCheck("", d.Doc().Knows(id, clue.Key), func(on bool) {
		d.Edit("", func(c *campaign.FullCampaign) { c.TickClue(c.Mission(id), clue.Key, on) })
	})
}

func (p *missionsPage) focusNewClue() { p.host.Focus(p.newClue) }

func (p *missionsPage) editClue(i int, clue campaign.Clue) {
	f, m := &draft{}, p.selected()
	clue.Text = p.links().For(clue.Text).Renamed(clue.Text)
	text := f.text("What the party can learn", 3, &clue.Text)
	p.host.OfferLinks(text, p.links())
	scenes := []campaign.Key{0}
	for _, s := range m.Scenes {
		scenes = append(scenes, s.Key)
	}
	leadsTo := choice(f, scenes, func(key campaign.Key) string {
		if at := m.SceneIndex(key); at >= 0 {
			return fmt.Sprintf("%d. %s", at+1, m.Scenes[at].Name())
		}
		return "No scene in particular"
	}, &clue.LeadsTo)
	p.OpenForm(&kit.Dialog{Title: "Clue", Width: 520, Confirm: "Save", Focus: text,
		Content: kit.Column(text, kit.Field("Leads to", leadsTo))}, func(c *campaign.FullCampaign) {
		putAt(&c.Mission(p.id).Clues, i, clue)
		c.KeepLinks(p.links().For(clue.Text), clue.Text)
	})
}
