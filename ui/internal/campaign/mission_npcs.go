package campaign

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild/campaign"
	"guildhall/core/prose"
	"guildhall/core/record"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

// npcSummary is a row of what the GM needs to play someone.
func (d *editor) npcSummary(npc *campaign.NPC) *fyne.Container {
	words := kit.Spaced(1, kit.Line(strings.TrimSuffix(npc.Title()+" · "+npc.Role, " · ")).Bold())
	for _, line := range [][2]string{{"Wants", npc.Wants}, {"Manner", npc.Manner}} {
		if line[1] != "" {
			words.Add(d.reading("**"+line[0]+"** "+prose.Escape(line[1]), 13))
		}
	}
	words.Add(d.reading(npc.Notes, 13))
	face := container.NewCenter(kit.NewPortrait(d.host, 44, npc.Title(), npc.Picture).SetFace(npc.FaceInUse()))
	numbers := npc.InAFight(d.rules, d.Creatures)
	return kit.Row(face, kit.Stretch(words), kit.Word(numbers.Numbers(d.rules).String()).Sized(12).Toned(kit.Muted))
}

// npcRow is an npcSummary with its menu. remove takes them out of where the row is.
func (p *missionsPage) npcRow(npc *campaign.NPC, remove func(*campaign.Mission, record.ID)) fyne.CanvasObject {
	id, name, row := npc.ID, npc.Title(), p.npcSummary(npc)
	row.Add(moreButton(fyne.NewMenuItem("Edit…", func() { p.editNPC(*p.Doc().NPC(id)) }),
		fyne.NewMenuItem("Open their page", func() { p.Go(id) }),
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

// editNPC is the NPC's page as a dialog, so that the GM need not leave the scene.
func (p *missionsPage) editNPC(npc campaign.NPC) {
	before, was := p.Doc().Names(), npc.Name
	var f form.Fields[campaign.NPC]
	f = form.For(p.host, func() *campaign.NPC { return &npc }, func(_ string, change func(*campaign.NPC)) {
		change(&npc)
		f.Update()
	})
	name := f.Words("", 1, func(n *campaign.NPC) *string { return &n.Name })
	notes := f.Words("What they know", 2, func(n *campaign.NPC) *string { return &n.Notes }).Growing()
	p.host.OfferLinks(notes, p.links())
	content := kit.Column(slices.Concat([]fyne.CanvasObject{kit.Field("Name", name)}, p.npcFields(f),
		[]fyne.CanvasObject{kit.Field("For the GM alone", notes)})...)
	p.OpenForm(&kit.Dialog{Title: "NPC", Width: 620, Confirm: "Save", Focus: name, Content: content},
		func(c *campaign.FullCampaign) {
			*c.NPC(npc.ID) = npc
			c.KeepLinks(before, prose.Link(was))
			c.KeepLinks(p.links().For(npc.Notes), npc.Notes)
		})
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
