package campaign

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/houserule"
	"guildhall/core/guild/reference/topic"
	"guildhall/core/record"
	"guildhall/ui/internal/kit"
)

// seek makes active the campaign that holds a document. A mission or chase that none holds joins the active one.
func (s *Screen) seek(id record.ID) {
	d := s.editor
	all, err := d.Campaigns.All()
	if d.host.Fail(err) {
		return
	}
	if i := slices.IndexFunc(all, func(c campaign.Campaign) bool { return c.Holds(id) }); i >= 0 {
		if !d.host.Fail(d.Activate(all[i].ID)) {
			d.load()
			d.host.Toast(all[i].Title() + " is now the active campaign.")
		}
	} else if _, err := d.Missions.Get(id); err == nil {
		d.Edit("", func(c *campaign.FullCampaign) { c.Missions = append(c.Missions, id) })
		d.load()
	} else if _, err := d.Chases.Get(id); err == nil {
		d.Edit("", func(c *campaign.FullCampaign) { c.Chases = append(c.Chases, id) })
	}
}

func (s *Screen) campaignMenu() []*fyne.MenuItem {
	d := s.editor
	remove := fyne.NewMenuItem("Delete this campaign", func() {
		kit.Discard(d.host, d.Campaigns, d.Doc().Title(), []record.ID{d.Doc().ID}, d.reload)
	})
	remove.Disabled = d.Doc().ID == ""
	return []*fyne.MenuItem{
		fyne.NewMenuItem("Switch campaign…", s.switchCampaign),
		fyne.NewMenuItem("New campaign…", s.newCampaign),
		fyne.NewMenuItemSeparator(),
		fyne.NewMenuItem("Rename…", func() {
			d.rename("campaign", func(c *campaign.FullCampaign) *string { return &c.Name })
		}),
		fyne.NewMenuItem("House rules…", func() { d.host.Go(kit.Reference, "house-rules") }),
		fyne.NewMenuItem("Export this campaign…", d.Export),
		remove,
	}
}

func (s *Screen) newCampaign() {
	d, name := s.editor, kit.NewEntry("What the group will call it", nil)
	preset := kit.NewSegments([]guild.Preset{guild.GM, guild.Web}, guild.Preset.Title, d.rules.Preset, nil)
	same := kit.NewCheck("Start with the same party", false, nil)
	same.Hidden = len(d.roster()) == 0
	d.host.Open(&kit.Dialog{Title: "New campaign", Confirm: "Begin", Focus: name,
		Content: kit.Column(kit.Field("Name", name), kit.RuleField("Rules", topic.Editions, preset), same,
			kit.Caption("Each campaign has its own party, rules, missions and Credits. "+
				"Heroes, creatures and encounters are shared.")),
		OnConfirm: func() error {
			c := campaign.Campaign{Name: name.Text, Rules: houserule.Set{Preset: preset.Value()}}
			if same.Checked {
				c.Join(c.Rules.Ruleset(), d.roster()...)
			}
			if err := d.Campaigns.Put(&c); err != nil {
				return err
			}
			err := d.Activate(c.ID)
			s.Show(overviewTab)
			return err
		}})
}

func (s *Screen) switchCampaign() {
	all, err := s.editor.Campaigns.All()
	if s.editor.host.Fail(err) {
		return
	}
	var options []kit.Option
	for _, c := range all {
		detail := fmt.Sprintf("%s · game night %d", c.Rules.Preset.Title(), c.Tonight())
		item := kit.Item{Title: c.Title(), Detail: detail}
		if c.ID == s.editor.Doc().ID {
			item.Aside = "Active"
		}
		options = append(options, kit.Option{Item: item, Pick: func() { s.Show(c.ID) }})
	}
	another := kit.Item{Title: "New campaign…", Detail: "Another party, or other rules"}
	options = append(options, kit.Option{Item: another, Pick: s.newCampaign})
	s.editor.host.Pick("Switch campaign", "Find a campaign", kit.Matching(options))
}
