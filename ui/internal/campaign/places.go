package campaign

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild/campaign"
	"guildhall/core/record"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

// placesPage lists the campaign's places, and edits the selected one.
type placesPage struct {
	*editor
	id    record.ID
	list  *kit.List
	view  fyne.CanvasObject
	sheet scroller
	name  *editableTitle
}

// new adds a place and puts the cursor in its name.
func (p *placesPage) new() {
	id := p.NewID()
	p.Edit("", func(c *campaign.FullCampaign) { c.Places = append(c.Places, campaign.Place{ID: id}) })
	p.Go(id)
	p.name.edit()
}

func (p *placesPage) timelineName(key campaign.Key) string {
	return cmp.Or(p.Doc().Timeline(key), &campaign.Timeline{Name: "No timeline"}).Title()
}

// Show builds the page.
func (p *placesPage) Show() fyne.CanvasObject {
	all := p.Doc().Places
	if len(all) == 0 {
		return kit.Empty(theme.HomeIcon(), "No places yet",
			"Wherever a scene is set is kept here, so that any mission can go back there. F3 rolls one.",
			addButton("New place", p.new).Primary())
	}
	at := max(slices.IndexFunc(all, func(place campaign.Place) bool { return place.ID == p.id }), 0)
	p.id = all[at].ID
	detail := p.detail(all[at])
	if p.view == nil {
		p.list = kit.NewList(true, func() int { return len(p.Doc().Places) }, func(i int) kit.Item {
			place := &p.Doc().Places[i]
			return kit.Item{Title: place.Title(), Detail: p.timelineName(place.Timeline)}
		}, func(i int) { p.Go(p.Doc().Places[i].ID) })
		p.view = listBeside(addButton("New place", p.new), p.list, detail)
	}
	p.fields.Watch(p.list.Refresh)
	p.list.Set(at)
	return p.view
}

func (p *placesPage) detail(place campaign.Place) fyne.CanvasObject {
	id := place.ID
	f := form.Part(p.keepingLinksTo(place.Name), func(c *campaign.FullCampaign) *campaign.Place { return c.Place(id) })
	p.name = p.newEditableTitle(f.Words("Name the place", 1,
		func(place *campaign.Place) *string { return &place.Name }))
	keys := []campaign.Key{0}
	for _, t := range p.Doc().Timelines {
		keys = append(keys, t.Key)
	}
	timeline := form.Choice(f, keys, p.timelineName,
		func(place *campaign.Place) *campaign.Key { return &place.Timeline })
	setPicture := func(picture record.PictureID) {
		p.Edit("", func(c *campaign.FullCampaign) { c.Place(id).Picture = picture })
	}
	items := []*fyne.MenuItem{fyne.NewMenuItem("Delete", func() {
		p.Edit("Deleted "+f.Value().Title()+".", func(c *campaign.FullCampaign) {
			c.Places = slices.DeleteFunc(c.Places, func(other campaign.Place) bool { return other.ID == id })
		})
	})}
	main := kit.Column(kit.Card("", p.writing("What it looks, sounds and smells like, and who is there", 6,
		func(c *campaign.FullCampaign) *string { return &c.Place(id).Notes })))
	if place.Picture != "" {
		main.Add(p.host.Illustration(place.Picture, 300))
		items = slices.Insert(items, 0, fyne.NewMenuItem("Remove the picture", func() { setPicture("") }))
	}
	picture := kit.NewButton("Picture…", theme.MediaPhotoIcon(), func() { p.host.PickPicture("A place", setPicture) })
	return p.sheet.fill(kit.Row(kit.Stretch(p.name), timeline, picture, moreButton(items...)),
		kit.Beside(main, 480, kit.Column(p.host.MentionedIn(id)), 320))
}
