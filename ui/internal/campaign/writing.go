package campaign

import (
	"fyne.io/fyne/v2"

	"guildhall/core/guild/campaign"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/hero"
	"guildhall/core/prose"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

func (d *editor) links() kit.Links { return kit.Links{Names: d.linkNames, Follow: d.follow} }

// linkNames is worked out once for a page.
func (d *editor) linkNames() *prose.Names {
	if d.mentionable == nil {
		others, err := d.Mentionable()
		d.host.Fail(err)
		d.mentionable = d.Doc().Names(others...)
	}
	return d.mentionable
}

// follow shows what a mention names.
func (d *editor) follow(to prose.Target) {
	switch to.Kind {
	case creature.Kind:
		d.host.Visit(kit.Compendium, to.ID, "the campaign")
	case new(hero.Hero).Kind():
		d.host.Visit(kit.Heroes, to.ID, "the campaign")
	default:
		d.Go(to.ID)
	}
}

// reading shows a text of the campaign.
func (d *editor) reading(text string, points float32) fyne.CanvasObject {
	return d.host.Prose(d.links().Parse(text), kit.ProseStyle{Points: points, Follow: d.follow})
}

// writing shows a text of the campaign, and edits it at a click.
func (d *editor) writing(placeholder string, rows int, at func(*campaign.FullCampaign) *string) *kit.ProseEditor {
	keepLinks := func(c *campaign.FullCampaign) { c.KeepLinks(d.links().For(*at(c)), *at(c)) }
	return d.fields.Also(keepLinks).Prose(d.host, placeholder, rows, d.links(), at)
}

// keepingLinksTo is the page's fields, for something that they may rename. Mentions of it go on working.
func (d *editor) keepingLinksTo(name string) form.Fields[campaign.FullCampaign] {
	before := d.Doc().Names()
	return d.fields.Also(func(c *campaign.FullCampaign) { c.KeepLinks(before, prose.Link(name)) })
}
