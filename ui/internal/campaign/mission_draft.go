package campaign

import (
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/encounter"
	drafts "guildhall/core/guild/generate/draft"
)

const draftLabel = "Draft tonight's mission"

// draftMission adds the draft that the GM keeps to the campaign.
func (p *missionsPage) draftMission() {
	p.Draft(func(n *drafts.Night) {
		p.load()
		add := func(c *campaign.FullCampaign) { n.AddTo(p.rules, c) }
		if p.editWithFights("Drafted "+n.Mission.Title()+".", add, nil, n.Fights()) {
			p.Go(n.Mission.ID)
		}
	})
}

// editWithFights is Edit for a change that also takes some encounters from one state to another, as one step of undo.
// It reports whether that was saved.
func (d *editor) editWithFights(news string, change func(*campaign.FullCampaign), from, to []encounter.Encounter) bool {
	err := d.doc.EditWith(change,
		func(c *campaign.FullCampaign) error { return d.PutWithFights(c, from, to) },
		func(c *campaign.FullCampaign) error { return d.PutWithFights(c, to, from) })
	if d.host.Fail(err) {
		return false
	}
	d.offerUndo(news)
	return true
}
