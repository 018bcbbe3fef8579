package campaign

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild/campaign"
	"guildhall/core/record"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

// sceneSheet is the scene on show: its text, what it holds, and the buttons that add to that.
func (p *missionsPage) sceneSheet(mission form.Fields[campaign.Mission]) []fyne.CanvasObject {
	id, key, s := p.id, p.sceneKey, p.scene()
	f := form.Part(mission, func(m *campaign.Mission) *campaign.Scene { return m.Scene(key) })
	p.name = p.newEditableTitle(f.Words("Name the scene", 1, func(s *campaign.Scene) *string { return &s.Title }))
	text := p.writing("What happens here. Begin a line with > to read it aloud, and type @ to link.", 5,
		func(c *campaign.FullCampaign) *string { return &c.Mission(id).Scene(key).Text })
	p.name.field.OnSubmitted = func(string) { text.Edit() }
	menu := moreButton(
		fyne.NewMenuItem("Move up", func() { p.nudgeScene(-1) }),
		fyne.NewMenuItem("Move down", func() { p.nudgeScene(1) }),
		fyne.NewMenuItem("Duplicate", func() { p.insertScene(*p.scene()) }),
		fyne.NewMenuItem("Remove the scene", p.removeScene))
	sheet := []fyne.CanvasObject{kit.Row(kit.Stretch(p.name), p.placeButton(s), menu), kit.Card("", text),
		p.addButtons(s)}
	for _, part := range []struct {
		has  bool
		card func(*campaign.Scene) fyne.CanvasObject
	}{
		{s.Encounter != "", p.fightCard}, {s.Chase != nil, p.chaseCard}, {len(s.NPCs) > 0, p.sceneNPCs},
		{len(s.Checks) > 0, p.checks}, {len(s.Treasure) > 0, p.treasure}, {len(s.Handouts) > 0, p.handouts},
		{s.Rest != campaign.NoRest, p.restCard},
	} {
		if part.has {
			sheet = append(sheet, part.card(s))
		}
	}
	return sheet
}

func (p *missionsPage) addButtons(s *campaign.Scene) fyne.CanvasObject {
	buttons := kit.Flow()
	add := func(offered bool, label string, tapped func()) {
		if offered {
			buttons.Add(addButton(label, tapped).Quiet())
		}
	}
	add(s.Encounter == "", "Fight…", p.addEncounter)
	add(s.Chase == nil, "Chase…", p.addChase)
	add(true, "NPC…", p.addNPC)
	add(true, "Check…", p.addCheck)
	add(true, "Treasure…", p.addTreasure)
	add(true, "Handout…", p.addHandout)
	add(s.Rest == campaign.NoRest, "Rest", func() { p.setRest(campaign.Breather) })
	return buttons
}

func (p *missionsPage) sceneNPCs(s *campaign.Scene) fyne.CanvasObject {
	var rows []fyne.CanvasObject
	for _, id := range s.NPCs {
		if npc := p.Doc().NPC(id); npc != nil {
			rows = append(rows, p.npcRow(npc, func(m *campaign.Mission, id record.ID) {
				s := m.Scene(p.sceneKey)
				s.NPCs = slices.DeleteFunc(s.NPCs, func(other record.ID) bool { return other == id })
			}))
		}
	}
	return listCard(headRow("NPCs"), "Those who were here have been deleted.", rows)
}

// addChase plans a chase for the scene on show, or for a new one if that has its own.
func (p *missionsPage) addChase() {
	editPlan(p.editor, campaign.NewChasePlan(p.rules), "Save", func(plan campaign.ChasePlan) {
		if s := p.scene(); s == nil || s.Chase != nil {
			p.insertScene(campaign.Scene{Title: plan.Name, Chase: &plan})
		} else {
			p.setChase(&plan)
		}
	})
}

func (p *missionsPage) setChase(plan *campaign.ChasePlan) {
	news := map[bool]string{true: "Took the chase out of the scene."}[plan == nil]
	p.editScene(news, func(_ *campaign.FullCampaign, s *campaign.Scene) { s.Chase = plan })
}

func (p *missionsPage) chaseCard(s *campaign.Scene) fyne.CanvasObject {
	plan := *s.Chase
	edit := func() { editPlan(p.editor, plan, "Save", func(plan campaign.ChasePlan) { p.setChase(&plan) }) }
	menu := moreButton(fyne.NewMenuItem("Edit…", edit), fyne.NewMenuItem("Remove", func() { p.setChase(nil) }))
	return kit.Card("Chase", listRow(plan.Title(), plan.Outline(p.rules), startButton(p.editor, plan), menu))
}

// addTreasure hides something in the scene on show.
func (p *missionsPage) addTreasure() {
	p.editTreasure(last, campaign.Treasure{TN: max(p.usualTN(), 1)})
}

func (p *missionsPage) editTreasure(i int, t campaign.Treasure) {
	openTreasureForm(p.editor, "Hidden treasure", t, func(c *campaign.FullCampaign, t campaign.Treasure) {
		c.Hide(c.Mission(p.id), p.sceneIn(c), i, t)
	})
}

func (p *missionsPage) treasure(s *campaign.Scene) fyne.CanvasObject {
	var rows []fyne.CanvasObject
	list := inScene(p, func(s *campaign.Scene) *[]campaign.Treasure { return &s.Treasure })
	for i, t := range s.Treasure {
		edit := []*fyne.MenuItem{fyne.NewMenuItem("Edit…", func() { p.editTreasure(i, t) })}
		rows = append(rows, p.treasureRow(p.selected(), &s.Treasure[i], func(items ...*fyne.MenuItem) *kit.Button {
			return arrange(p, i, t.Title(), list, append(edit, items...)...)
		}))
	}
	return kit.Card("Treasure", rows...)
}

// treasureRow shows one of a mission's Treasure, and the ways to find it.
func (d *editor) treasureRow(
	m *campaign.Mission, hidden *campaign.Treasure, menu func(...*fyne.MenuItem) *kit.Button,
) fyne.CanvasObject {
	id, t := m.ID, *hidden
	terms := fmt.Sprintf("Observation %s. %s", t.Search(d.rules, 1), t.Notes)
	if d.Doc().Found(m, hidden) {
		return listRow(t.Title(), terms, kit.Chip("Found", kit.Accent), menu())
	}
	return listRow(t.Title(), terms, kit.NewButton("Search…", theme.SearchIcon(), func() { searchTreasure(d, id, t) }),
		menu(fyne.NewMenuItem("Give it without a roll", func() {
			d.Edit("It is the party's.", func(c *campaign.FullCampaign) { c.Claim(id, t) })
		})))
}

func (p *missionsPage) setRest(rest campaign.Rest) {
	p.editScene("", func(_ *campaign.FullCampaign, s *campaign.Scene) { s.Rest = rest })
}

func (p *missionsPage) restCard(s *campaign.Scene) fyne.CanvasObject {
	effect := map[campaign.Rest]string{campaign.Breather: "There is time for healing Talents and patches.",
		campaign.Sleep: "It restores all HP and Energy."}[s.Rest]
	kinds := []campaign.Rest{campaign.Breather, campaign.Sleep}
	return kit.Card("", introRow("The scene ends with a rest", effect,
		kit.NewSegments(kinds, campaign.Rest.String, s.Rest, p.setRest),
		moreButton(fyne.NewMenuItem("Remove", func() { p.setRest(campaign.NoRest) }))))
}
