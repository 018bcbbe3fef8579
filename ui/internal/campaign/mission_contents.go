package campaign

import (
	"cmp"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild/campaign"
	"guildhall/core/guild/creature/search"
	"guildhall/core/guild/encounter"
	"guildhall/core/record"
	"guildhall/ui/internal/kit"
)

func (p *missionsPage) encounters(m *campaign.Mission) fyne.CanvasObject {
	var rows []fyne.CanvasObject
	for i, id := range m.Encounters {
		name, foes := "A deleted encounter", "Restore it from the trash, or remove it here."
		open, faces := kit.NewButton("Open", nil, func() { p.host.Go(kit.Encounters, id) }), kit.Row()
		if e, err := p.Encounters.Get(id); err == nil {
			name, foes, faces = e.Title(), e.Summary(), p.foeFaces(&e)
		} else {
			open.Hidden = true
		}
		rows = append(rows, listRow(fmt.Sprintf("%d. %s", i+1, name), foes, faces, open,
			arrange(p, i, name, func(m *campaign.Mission) *[]record.ID { return &m.Encounters })))
	}
	return listCard(headRow("Encounters", addButton("Encounter…", p.addEncounter).Quiet()),
		"The fights, in the order that the party should meet them.", rows)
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

// addEncounter asks for the next fight of the selected mission.
func (p *missionsPage) addEncounter() {
	entries, err := p.Entries(encounter.Kind)
	if p.host.Fail(err) {
		return
	}
	link := func(id record.ID) { p.edit("", func(m *campaign.Mission) { m.Encounters = append(m.Encounters, id) }) }
	var prepared []kit.Option
	for _, e := range entries {
		prepared = append(prepared,
			kit.Option{Item: kit.Item{Title: e.Title, Detail: "Prepared"}, Pick: func() { link(e.ID) }})
	}
	p.host.Pick("Add an encounter", "Find one, or name a new one", func(query string) []kit.Option {
		e := encounter.Encounter{Name: strings.TrimSpace(query)}
		return append(kit.Matching(prepared)(query), kit.Option{
			Item: kit.Item{Title: cmp.Or(e.Name, "A new encounter"), Detail: "Build it now, for this party"},
			Pick: func() {
				if !p.host.Fail(p.Encounters.Put(&e)) {
					link(e.ID)
					p.host.Go(kit.Encounters, e.ID)
				}
			}})
	})
}

// addChase plans a chase for the selected mission.
func (p *missionsPage) addChase() {
	p.editChase(len(p.selected().Chases), campaign.NewChasePlan(p.rules))
}

func (p *missionsPage) editChase(i int, plan campaign.ChasePlan) {
	editPlan(p.editor, plan, "Save",
		func(plan campaign.ChasePlan) { p.edit("", func(m *campaign.Mission) { putAt(&m.Chases, i, plan) }) })
}

func (p *missionsPage) chases(m *campaign.Mission) fyne.CanvasObject {
	var rows []fyne.CanvasObject
	for i, plan := range m.Chases {
		menu := arrange(p, i, "the chase", func(m *campaign.Mission) *[]campaign.ChasePlan { return &m.Chases },
			fyne.NewMenuItem("Edit…", func() { p.editChase(i, plan) }))
		start := startButton(p.editor, plan)
		rows = append(rows, listRow(plan.Title(), plan.Outline(p.rules), start, menu))
	}
	return listCard(headRow("Chases", addButton("Chase…", p.addChase).Quiet()),
		"Who runs from whom, and what is in the way.", rows)
}

// addTreasure hides something in the selected mission.
func (p *missionsPage) addTreasure() {
	p.editTreasure(len(p.selected().Treasure), campaign.Treasure{TN: max(p.usualTN(), 1)})
}

func (p *missionsPage) editTreasure(i int, t campaign.Treasure) {
	openTreasureForm(p.editor, "Hidden treasure", t,
		func(c *campaign.FullCampaign, t campaign.Treasure) { c.Hide(c.Mission(p.id), i, t) })
}

func (p *missionsPage) treasure(m *campaign.Mission) fyne.CanvasObject {
	var rows []fyne.CanvasObject
	for i, t := range m.Treasure {
		items := []*fyne.MenuItem{fyne.NewMenuItem("Edit…", func() { p.editTreasure(i, t) })}
		state := kit.Chip("Found", kit.Accent)
		if !p.Doc().Found(m, i) {
			state = kit.NewButton("Search…", theme.SearchIcon(), func() { searchTreasure(p.editor, p.id, t) })
			items = append(items, fyne.NewMenuItem("Give it without a roll", func() {
				p.Edit("It is the party's.", func(c *campaign.FullCampaign) { c.Claim(p.id, t) })
			}))
		}
		name, search := t.Title(), fmt.Sprintf("Observation %s. %s", t.Search(p.rules, 1), t.Notes)
		menu := arrange(p, i, name, func(m *campaign.Mission) *[]campaign.Treasure { return &m.Treasure }, items...)
		rows = append(rows, listRow(name, search, state, menu))
	}
	return listCard(headRow("Treasure", addButton("Treasure…", p.addTreasure).Quiet()),
		"What a search can turn up.", rows)
}

func (p *missionsPage) npcs(m *campaign.Mission) fyne.CanvasObject {
	var rows []fyne.CanvasObject
	for i, npc := range m.NPCs {
		name := cmp.Or(npc.Name, "Someone unnamed")
		title := strings.TrimSuffix(name+" · "+npc.Role, " · ")
		row := kit.Row(kit.Stretch(kit.Line(title).Bold(), kit.Caption(npc.Notes)))
		if c, err := p.Creatures.Get(npc.Creature); err == nil {
			row = kit.Row(p.portrait(32, c.StatBlock(p.rules)), kit.Stretch(row),
				kit.Link(c.Numbers(p.rules).String(), func() { p.host.Go(kit.Compendium, c.ID) }))
		}
		row.Add(arrange(p, i, name, func(m *campaign.Mission) *[]campaign.NPC { return &m.NPCs },
			fyne.NewMenuItem("Edit…", func() { p.editNPC(i, npc) })))
		rows = append(rows, row)
	}
	return listCard(headRow("NPCs", addButton("NPC…", p.addNPC).Quiet()),
		"Who hires the party, helps it or stands in its way.", rows)
}

// addNPC asks who else is in the selected mission.
func (p *missionsPage) addNPC() { p.editNPC(len(p.selected().NPCs), campaign.NPC{}) }

func (p *missionsPage) editNPC(i int, npc campaign.NPC) {
	f, numbers := &draft{}, kit.Line("")
	name := f.text("", 1, &npc.Name)
	link := func(id record.ID) {
		numbers.SetToned("None", kit.Muted)
		if c, err := p.Creatures.Get(id); err == nil {
			numbers.SetToned(c.Title()+" "+c.Numbers(p.rules).String(), kit.Ink)
			name.SetText(cmp.Or(name.Text, c.Title()))
		}
		npc.Creature = id
	}
	link(npc.Creature)
	find := func() { p.pickCreature("Whose numbers?", func(e *search.Entry) { link(e.ID) }) }
	p.openForm(&kit.Dialog{Title: "NPC", Width: 520, Confirm: "Save", Focus: name, Content: kit.Column(
		kit.Grid(2, 150, kit.Field("Name", name), kit.Field("Role", f.text("Patron, witness, rival", 1, &npc.Role))),
		kit.Field("For the GM alone", f.text("What they want and what they know", 3, &npc.Notes)),
		kit.Field("Numbers, if it comes to a fight", kit.Row(kit.Stretch(numbers),
			kit.NewButton("Find…", theme.SearchIcon(), find),
			kit.NewButton("Clear", nil, func() { link("") }).Quiet())))},
		func(m *campaign.Mission) { putAt(&m.NPCs, i, npc) })
}
