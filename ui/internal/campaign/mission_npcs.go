package campaign

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild/campaign"
	"guildhall/core/guild/creature/search"
	"guildhall/core/record"
	"guildhall/ui/internal/kit"
)

// npcRow shows what the GM needs to play someone. remove takes them out of where the row is.
func (p *missionsPage) npcRow(npc *campaign.NPC, remove func(*campaign.Mission, record.ID)) fyne.CanvasObject {
	id, name := npc.ID, npc.Title()
	words := kit.Spaced(0, kit.Line(strings.TrimSuffix(name+" · "+npc.Role, " · ")).Bold(), p.reading(npc.Notes, 13))
	face := container.NewCenter(kit.NewPortrait(p.host, 36, name, npc.Picture).SetFace(npc.FaceInUse()))
	row := kit.Row(face, kit.Stretch(words))
	if c, err := p.Creatures.Get(npc.Creature); err == nil {
		row.Add(kit.Link(c.Numbers(p.rules).String(), func() { p.visit(kit.Compendium, c.ID) }))
	}
	row.Add(moreButton(fyne.NewMenuItem("Edit…", func() { p.editNPC(*p.Doc().NPC(id)) }),
		fyne.NewMenuItem("Remove", func() {
			p.edit("Took "+name+" out. They are still in the campaign.", func(m *campaign.Mission) { remove(m, id) })
		})))
	return row
}

// addNPC asks who else is in the scene on show, or in the mission as a whole.
func (p *missionsPage) addNPC() {
	enlist := func(npc campaign.NPC) {
		p.Edit("", func(c *campaign.FullCampaign) {
			if c.NPC(npc.ID) == nil {
				c.NPCs = append(c.NPCs, npc)
			}
			list := &c.Mission(p.id).Cast
			if s := c.Mission(p.id).Scene(p.sceneKey); s != nil {
				list = &s.NPCs
			}
			if !slices.Contains(*list, npc.ID) {
				*list = append(*list, npc.ID)
			}
		})
	}
	var known []kit.Option
	for _, npc := range p.Doc().NPCs {
		item := kit.Item{Title: npc.Title(), Detail: npc.Role, Face: npc.FaceInUse()}
		known = append(known, kit.Option{Item: item, Pick: func() { enlist(npc) }})
	}
	p.host.Pick("Add an NPC", "Find one, or name a new one", func(query string) []kit.Option {
		npc := campaign.NPC{ID: p.NewID(), Name: strings.TrimSpace(query)}
		return append(kit.Matching(known)(query), kit.Option{
			Item: kit.Item{Title: cmp.Or(npc.Name, "Someone new"), Detail: "A new NPC of this campaign"},
			Pick: func() { enlist(npc); p.editNPC(npc) }})
	})
}

func (p *missionsPage) editNPC(npc campaign.NPC) {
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
	p.OpenForm(&kit.Dialog{Title: "NPC", Width: 520, Confirm: "Save", Focus: name, Content: kit.Column(
		kit.Grid(2, 150, kit.Field("Name", name), kit.Field("Role", f.text("Patron, witness, rival", 1, &npc.Role))),
		kit.Field("For the GM alone", f.text("What they want and what they know", 3, &npc.Notes)),
		kit.Field("Numbers, if it comes to a fight", kit.Row(kit.Stretch(numbers),
			kit.NewButton("Find…", theme.SearchIcon(), find),
			kit.NewButton("Clear", nil, func() { link("") }).Quiet())))},
		func(c *campaign.FullCampaign) { *c.NPC(npc.ID) = npc })
}

// placeButton says where a scene is set, and changes that.
func (p *missionsPage) placeButton(s *campaign.Scene) fyne.CanvasObject {
	label := "Place…"
	if place := p.Doc().Place(s.Place); place != nil {
		label = excerpt(place.Title(), 26)
	}
	return kit.NewButton(label, theme.HomeIcon(), p.pickPlace).Quiet()
}

func (p *missionsPage) pickPlace() {
	set := func(place campaign.Place) {
		p.editScene("", func(c *campaign.FullCampaign, s *campaign.Scene) {
			if s.Place = place.ID; place.ID != "" && c.Place(place.ID) == nil {
				c.Places = append(c.Places, place)
			}
		})
	}
	var known []kit.Option
	for _, place := range p.Doc().Places {
		known = append(known, kit.Option{Item: kit.Item{Title: place.Title()}, Pick: func() { set(place) }})
	}
	p.host.Pick("Where is the scene set?", "Find a place, or name a new one", func(query string) []kit.Option {
		place := campaign.Place{ID: p.NewID(), Name: strings.TrimSpace(query), Timeline: p.selected().Timeline}
		item := kit.Item{Title: place.Name, Detail: "A new place of this campaign"}
		if place.Name == "" {
			place, item = campaign.Place{}, kit.Item{Title: "Nowhere in particular"}
		}
		return append(kit.Matching(known)(query), kit.Option{Item: item, Pick: func() { set(place) }})
	})
}
