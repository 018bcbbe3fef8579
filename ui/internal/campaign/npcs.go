package campaign

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild/campaign"
	"guildhall/core/guild/creature/search"
	"guildhall/core/guild/face"
	"guildhall/core/record"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/creatureform"
	"guildhall/ui/internal/kit/form"
)

// npcsPage lists the campaign's NPCs, and edits the selected one.
type npcsPage struct {
	*editor
	id    record.ID
	list  *kit.List
	view  fyne.CanvasObject
	sheet scroller
	name  *editableTitle
}

// new adds an NPC and puts the cursor in their name.
func (p *npcsPage) new() {
	id := p.NewID()
	p.Edit("", func(c *campaign.FullCampaign) { c.NPCs = append(c.NPCs, campaign.NPC{ID: id}) })
	p.Go(id)
	p.name.edit()
}

// Show builds the page.
func (p *npcsPage) Show() fyne.CanvasObject {
	all := p.Doc().NPCs
	if len(all) == 0 {
		return kit.Empty(theme.AccountIcon(), "No NPCs yet",
			"The people of the campaign are kept here, so that any mission can bring them back. F3 rolls one.",
			addButton("New NPC", p.new).Primary())
	}
	at := max(slices.IndexFunc(all, func(n campaign.NPC) bool { return n.ID == p.id }), 0)
	p.id = all[at].ID
	detail := p.detail(p.id)
	if p.view == nil {
		p.list = kit.NewList(true, func() int { return len(p.Doc().NPCs) }, func(i int) kit.Item {
			n := &p.Doc().NPCs[i]
			return kit.Item{Title: n.Title(), Detail: n.Role, Face: n.FaceInUse(), Picture: n.Picture,
				Aside: map[bool]string{true: "Gone"}[n.Gone]}
		}, func(i int) { p.Go(p.Doc().NPCs[i].ID) })
		p.list.Host, p.view = p.host, listBeside(addButton("New NPC", p.new), p.list, detail)
	}
	p.fields.Watch(p.list.Refresh)
	p.list.Set(at)
	return p.view
}

func (p *npcsPage) detail(id record.ID) fyne.CanvasObject {
	f := form.Part(p.keepingLinksTo(p.Doc().NPC(id).Name),
		func(c *campaign.FullCampaign) *campaign.NPC { return c.NPC(id) })
	p.name = p.newEditableTitle(f.Words("Name the NPC", 1, func(n *campaign.NPC) *string { return &n.Name }))
	remove := fyne.NewMenuItem("Delete", func() {
		p.Edit("Deleted "+f.Value().Title()+".", func(c *campaign.FullCampaign) {
			c.NPCs = slices.DeleteFunc(c.NPCs, func(n campaign.NPC) bool { return n.ID == id })
		})
	})
	gone := f.Tick("Out of the story", func(n *campaign.NPC) *bool { return &n.Gone })
	notes := p.writing("What they know, and what has passed between them and the party", 4,
		func(c *campaign.FullCampaign) *string { return &c.NPC(id).Notes })
	return p.sheet.fill(kit.Row(kit.Stretch(p.name), gone, moreButton(remove)),
		kit.Beside(kit.Column(kit.Card("", p.npcFields(f)...), kit.Card("For the GM alone", notes)), 480,
			kit.Column(p.historyCard(p.Doc().HistoryOf(id, p.linkNames()), id, 0), p.host.MentionedIn(id)), 340))
}

// npcFields are all of an NPC but the name and the notes.
func (d *editor) npcFields(f form.Fields[campaign.NPC]) []fyne.CanvasObject {
	field := func(label, placeholder string, at func(*campaign.NPC) *string) fyne.CanvasObject {
		return kit.Field(label, f.Words(placeholder, 1, at))
	}
	looks := creatureform.FaceFields(f, func(n *campaign.NPC) (string, face.Face) { return n.Title(), n.FaceInUse() },
		func(n *campaign.NPC) (*face.Face, *record.PictureID) { return &n.Face, &n.Picture })
	return []fyne.CanvasObject{looks,
		kit.Grid(2, 160, field("Role", "Patron, witness, rival", func(n *campaign.NPC) *string { return &n.Role }),
			field("Faction", "The Guild", func(n *campaign.NPC) *string { return &n.Faction })),
		field("Wants", "What they would do most to get", func(n *campaign.NPC) *string { return &n.Wants }),
		field("Manner", "How to play them in one line", func(n *campaign.NPC) *string { return &n.Manner }),
		d.npcNumbers(f)}
}

func (d *editor) npcNumbers(f form.Fields[campaign.NPC]) fyne.CanvasObject {
	shorthand := f.Words(campaign.UsualShorthand, 1, func(n *campaign.NPC) *string { return &n.Shorthand })
	like, problem := kit.Line(""), kit.Problem()
	link := func(id record.ID) { f.Edit(func(n *campaign.NPC) { n.Creature = id }) }
	own := kit.NewButton("Type numbers instead", nil, func() { link("") }).Quiet()
	typed, linked := kit.Stretch(shorthand), kit.Stretch(kit.Row(kit.Stretch(like), own))
	f.Watch(func() {
		c, err := d.Creatures.Get(f.Value().Creature)
		kit.ShowIf(typed, err != nil)
		if kit.ShowIf(linked, err == nil); err == nil {
			like.Set(c.Title() + " " + c.Numbers(d.rules).String())
		} else {
			_, err = campaign.ParseNumbers(d.rules, f.Value().Shorthand)
		}
		problem.SetError(err)
	})
	find := kit.NewButton("From the compendium…", theme.SearchIcon(), func() {
		d.pickCreature("Whose numbers?", func(e *search.Entry) { link(e.ID) })
	})
	return kit.Field("Attack, Defense and HP", kit.Row(typed, linked, find), problem,
		kit.Caption("Type their name among an encounter's creatures, and they join the fight."))
}
