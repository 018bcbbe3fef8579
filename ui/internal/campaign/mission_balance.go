package campaign

import (
	"fyne.io/fyne/v2"

	"guildhall/core/guild/campaign"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/prep"
	"guildhall/ui/internal/kit"
)

// whoIsComing has a tick for each living Hero. It goes for the whole night, in every mission and encounter.
func (p *missionsPage) whoIsComing() fyne.CanvasObject {
	ticks := kit.Flow()
	for _, m := range p.shownHeroes() {
		if !m.Dead {
			ticks.Add(kit.NewCheck(excerpt(m.Title(), 24), !p.Doc().IsAway(m.ID), func(coming bool) {
				p.Edit("", func(c *campaign.FullCampaign) { c.SetComing(m.ID, coming) })
			}))
		}
	}
	field := kit.Field("Who is coming tonight", ticks, p.moreHeroes())
	field.Hidden = len(ticks.Objects) == 0
	return field
}

// odds is the forecast of the whole mission, with what needs attention.
func (p *missionsPage) odds(m *campaign.Mission) fyne.CanvasObject {
	save := func(news, intended string, from, to []encounter.Encounter) {
		p.editWithFights(news, func(c *campaign.FullCampaign) { c.Mission(p.id).Intended = intended }, from, to)
	}
	return p.ForecastMission(m, func() string { return p.selected().Title() }, save, p.attendTo)
}

// attendTo goes to where a note is put right.
func (p *missionsPage) attendTo(note prep.Note) {
	switch {
	case note.Hero != "":
		p.visit(kit.Heroes, note.Hero)
	case note.Encounter != "":
		p.visit(kit.Encounters, note.Encounter)
	default:
		p.showScene(note.Scene)
	}
}
