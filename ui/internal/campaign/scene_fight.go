package campaign

import (
	"cmp"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"guildhall/core/guild/campaign"
	"guildhall/core/guild/encounter"
	"guildhall/core/record"
	"guildhall/ui/internal/kit"
)

func (p *missionsPage) fightCard(s *campaign.Scene) fyne.CanvasObject {
	id := s.Encounter
	menu := moreButton(fyne.NewMenuItem("Remove", func() {
		p.editScene("Took the fight out of the scene. It is still under Encounters.",
			func(_ *campaign.FullCampaign, s *campaign.Scene) { s.Encounter = "" })
	}))
	e, err := p.Encounters.Get(id)
	if err != nil {
		return kit.Card("Fight", listRow("A deleted encounter", "Restore it from the trash, or remove it here.", menu))
	}
	open := kit.NewButton("Open", nil, func() { p.visit(kit.Encounters, id) })
	rows := []fyne.CanvasObject{listRow(e.Title(), e.Summary(), p.foeFaces(&e), open, menu)}
	if p.ForecastArrival != nil {
		rows = append(rows, p.ForecastArrival(p.selected(), s.Key))
	}
	return kit.Card("Fight", rows...)
}

// visit shows something on another screen, with a way back to this place in the mission.
func (p *missionsPage) visit(section kit.Section, id record.ID) {
	here := p.selected().Title()
	if s := p.scene(); s != nil {
		here = fmt.Sprintf("%s, scene %d: %s", here, p.selected().SceneIndex(s.Key)+1, s.Name())
	}
	p.host.Visit(section, id, here)
}

// foeFaces shows the first few kinds of creature in an encounter.
func (d *editor) foeFaces(e *encounter.Encounter) *fyne.Container {
	const most = 3
	faces, shown := kit.Row(), map[string]bool{}
	for _, g := range e.Groups {
		if name := g.Creature.Title(); !g.Ally && !shown[name] && len(shown) < most {
			shown[name] = true
			faces.Add(d.portrait(26, g.Creature.StatBlock(d.rules)))
		}
	}
	return faces
}

// addEncounter asks for the fight of the scene on show, or of a new one if that has its own.
func (p *missionsPage) addEncounter() {
	entries, err := p.Entries(encounter.Kind)
	if p.host.Fail(err) {
		return
	}
	free, usualName := p.scene() != nil && p.scene().Encounter == "", ""
	if free {
		usualName = p.scene().Title
	}
	link := func(id record.ID, title string) {
		if !free {
			p.insertScene(campaign.Scene{Title: title, Encounter: id})
			return
		}
		p.editScene("", func(_ *campaign.FullCampaign, s *campaign.Scene) {
			s.Encounter, s.Title = id, cmp.Or(s.Title, title)
		})
	}
	var prepared []kit.Option
	for _, e := range entries {
		prepared = append(prepared,
			kit.Option{Item: kit.Item{Title: e.Title, Detail: "Prepared"}, Pick: func() { link(e.ID, e.Title) }})
	}
	p.host.Pick("Add a fight", "Find one, or name a new one", func(query string) []kit.Option {
		e := encounter.Encounter{Name: cmp.Or(strings.TrimSpace(query), usualName)}
		build := kit.Option{
			Item: kit.Item{Title: cmp.Or(e.Name, "A new fight"), Detail: "Build it now, for this party"},
			Pick: func() {
				m := p.selected()
				e.Name = cmp.Or(e.Name, fmt.Sprintf("%s, fight %d", m.Title(), len(m.Encounters())+1))
				if !p.host.Fail(p.Encounters.Put(&e)) {
					link(e.ID, e.Name)
					p.visit(kit.Encounters, e.ID)
				}
			}}
		if query == "" {
			return append([]kit.Option{build}, prepared...)
		}
		return append(kit.Matching(prepared)(query), build)
	})
}
