package campaign

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild/campaign"
	"guildhall/core/record"
	"guildhall/ui/internal/kit"
)

// historyCard shows the party's dealings with an NPC, or with none a timeline, and how the two sides stand there.
func (d *editor) historyCard(h campaign.History, npc record.ID, timeline campaign.Key) fyne.CanvasObject {
	side := func(name string, standing int, shift func(int) campaign.Standing) fyne.CanvasObject {
		step := func(icon fyne.Resource, by int) fyne.CanvasObject {
			b := kit.NewButton("", icon, func() {
				d.Edit("", func(c *campaign.FullCampaign) { c.MoveStanding(npc, timeline, shift(by)) })
			}).Quiet()
			kit.Enable(b, standing*by < campaign.MaxStanding)
			return b
		}
		tone := kit.Muted
		if standing > 0 {
			tone = kit.Accent
		} else if standing < 0 {
			tone = kit.Bad
		}
		words := kit.Word(campaign.StandingText(standing)).Bold().Toned(tone)
		return kit.Row(kit.Stretch(kit.Line(name)), step(theme.ContentRemoveIcon(), -1),
			kit.AtLeast(84, 0, words.Aligned(fyne.TextAlignCenter)), step(theme.ContentAddIcon(), 1))
	}
	told := d.dealings(h.Lines, 12)
	if len(h.Lines) == 0 {
		told = kit.Caption("Nothing yet. The journal fills this in as you play.")
	}
	return kit.Card("History with the party", kit.Spaced(0,
		side("The Guild", h.Guild, func(by int) campaign.Standing { return campaign.Standing{Guild: by} }),
		side("The Society", h.Society, func(by int) campaign.Standing { return campaign.Standing{Society: by} })), told)
}
