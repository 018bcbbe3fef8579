package campaign

import (
	"cmp"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/wording"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

func (p *timelinesPage) rating(f form.Fields[campaign.Timeline], i int, r campaign.Rating) fyne.CanvasObject {
	key, bar := p.key, kit.NewBar("", kit.Brass)
	f.Watch(func() {
		value := f.Value().Ratings[i].Value
		step := "TN " + guild.Signed(value*p.rules.Rolls.RatingStep)
		bar.SetShare(float64(value+guild.MaxRating)/(2*guild.MaxRating), step, kit.Brass)
	})
	name, moves := cmp.Or(r.Name, "Unnamed"), ""
	removed := "Removed " + name + "."
	if n := len(p.Doc().ChecksMovedBy(key, r.Name)); n > 0 {
		moves = "Moves " + wording.Count(n, "check", "checks") + ". "
		removed = fmt.Sprintf("Removed %s, which moved %s.", name, wording.Count(n, "check", "checks"))
	}
	if t := f.Value(); t.Rating(campaign.Security) == &t.Ratings[i] {
		moves += "Used for identities and smuggling."
	}
	rename := func() {
		const hint = "The checks that it moves follow it."
		p.host.Ask("Rename the rating", hint, r.Name, "Rename", func(name string) error {
			return p.try(func(c *campaign.FullCampaign) (string, error) { return "", c.RenameRating(key, i, name) })
		})
	}
	value := f.Number(-guild.MaxRating, guild.MaxRating, func(t *campaign.Timeline) *int { return &t.Ratings[i].Value })
	return listRow(name, moves, value, kit.AtLeast(100, 0, bar),
		moreButton(fyne.NewMenuItem("Rename…", rename), fyne.NewMenuItem("Remove", func() {
			p.edit(removed, func(t *campaign.Timeline) { t.Ratings = slices.Delete(t.Ratings, i, i+1) })
		})))
}

func (p *timelinesPage) addRating() {
	const hint = "A town's size, a guard's alertness, the reach of the law."
	p.host.Ask("What is rated?", hint, "", "Add", func(name string) error {
		return p.try(func(c *campaign.FullCampaign) (string, error) { return "", c.Timeline(p.key).Rate(name) })
	})
}
