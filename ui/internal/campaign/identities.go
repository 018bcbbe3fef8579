package campaign

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/reference/topic"
	"guildhall/core/wording"
	"guildhall/ui/internal/kit"
)

// identitiesPage is the page of GRINs and cover identities.
type identitiesPage struct {
	*editor
	sheet scroller
}

// Show builds the page.
func (p *identitiesPage) Show() fyne.CanvasObject {
	const rule = "A GRIN is a legal identity, paid for by the month. A cover identity is paid for once, and lasts until a security check burns it."
	c, add := p.Doc(), addButton("New identity…", p.New).Primary()
	if len(c.Identities) == 0 {
		return kit.Empty(theme.AccountIcon(), "Nobody has papers yet", rule, add)
	}
	cards := kit.Grid(3, 320)
	for _, id := range c.Identities {
		cards.Add(p.card(id))
	}
	return p.sheet.Fill(ruleIntroRow(topic.Identities, fmt.Sprintf("Identities in month %d", c.Months+1), rule,
		kit.NewButton("A month passes", theme.CalendarIcon(), p.passMonth), add), cards, p.prices())
}

// prices sets each level's price beside how often it is exposed where the party now is.
func (p *identitiesPage) prices() fyne.CanvasObject {
	security, tiles := p.Doc().Here().Rated(campaign.Security), kit.Grid(guild.MaxRating+1, 150)
	for level := range guild.MaxRating + 1 {
		grin, cover := campaign.Identity{Level: level}, "no cover identity"
		if level <= p.Rules.Credits.CoverMaxLevel {
			cover = "as a cover, " + wording.Number(campaign.Identity{Level: level, Cover: true}.Price(p.Rules)) + " once"
		}
		exposed := wording.Percent(guild.Chance(p.Rules.Credits.SecurityTN, grin.CheckBonus(security)))
		tiles.Add(kit.NewTile(fmt.Sprintf("Level %d", level), wording.Number(grin.Price(p.Rules)), "a month; "+cover, nil,
			kit.Caption(exposed+" to be exposed").Aligned(fyne.TextAlignCenter)))
	}
	return kit.Card("", introRow("What each level costs", "The odds are for one check at security "+guild.Signed(security)+"."), tiles)
}

func identityTitle(id campaign.Identity) string { return cmp.Or(id.Name, id.Item().String()) }

func (p *identitiesPage) card(id campaign.Identity) fyne.CanvasObject {
	status, terms := kit.Chip("Paid up", kit.Accent), creditsText(id.Price(p.Rules))+" a month"
	action := kit.NewButton("Security check…", kit.DiceIcon, func() { p.check(id) })
	if id.Cover {
		status, terms = kit.Chip("Holding", kit.Accent), "good until burned"
	}
	if id.Burned {
		status, terms, action.Hidden = kit.Chip("Burned", kit.Bad), "it fails any check, and its crimes stay on it", true
	} else if p.Doc().Lapsed(id) {
		status, action = kit.Chip("Lapsed", kit.Warn), kit.NewButton("Pay this month", nil, func() {
			p.Attempt("GRIN upkeep", func(c *campaign.Dossier, allow bool) (string, error) {
				return identityTitle(id) + " is paid up.", c.Renew(p.Rules, id.Key, allow)
			})
		})
	}
	edit := func(label string, change func(*campaign.Identity)) *fyne.MenuItem {
		return fyne.NewMenuItem(label, func() { p.Edit("", func(c *campaign.Dossier) { change(c.Identity(id.Key)) }) })
	}
	toggle := edit("The party pays its upkeep", func(id *campaign.Identity) { id.PartyPays = !id.PartyPays })
	if toggle.Checked = id.PartyPays; id.Cover {
		toggle = edit("Burned", func(id *campaign.Identity) { id.Burned = !id.Burned })
		toggle.Checked = id.Burned
	}
	more := moreButton(toggle,
		fyne.NewMenuItem("Rename…", func() {
			p.Host.Ask("Rename the identity", "", id.Name, "Rename", func(name string) error {
				p.Edit("", func(c *campaign.Dossier) { c.Identity(id.Key).Name = name })
				return nil
			})
		}),
		fyne.NewMenuItem("Give it up", func() {
			p.Edit("Gave up "+identityTitle(id)+".", func(c *campaign.Dossier) {
				c.Identities = slices.DeleteFunc(c.Identities, func(other campaign.Identity) bool { return other.Key == id.Key })
			})
		}))
	return kit.Card("", kit.Row(kit.Stretch(kit.Heading(identityTitle(id)).Fitted(kit.Wrapped)), status, more),
		kit.Caption(fmt.Sprintf("%s for %s, level %d: %s.", id.Item(), p.Name(id.Hero), id.Level, terms)),
		p.Text(FieldOf("crimes", id.Key), "Crimes on its record", 2, func(c *campaign.Dossier) *string { return &c.Identity(id.Key).Crimes }),
		kit.Row(action))
}

// New asks for an identity to buy.
func (p *identitiesPage) New() {
	id, cost := campaign.Identity{Level: 1}, kit.Heading("")
	show := func() {
		if id.Cover {
			cost.Set(creditsText(id.Price(p.Rules)) + ", once")
		} else {
			cost.Set(creditsText(id.Price(p.Rules)) + " a month")
		}
	}
	show()
	payer, name := p.NewPayer(campaign.Buyer{}, true), kit.NewEntry("The name on the papers", nil)
	kind := kit.NewSegments([]bool{false, true}, func(cover bool) string { return campaign.Identity{Cover: cover}.Item().String() },
		false, func(cover bool) { id.Cover = cover; show() })
	level := kit.NewStepper(id.Level, 0, guild.MaxRating, func(n int) { id.Level = n; show() })
	p.Propose(&kit.Dialog{Title: "New identity", Confirm: "Buy", Focus: name, Content: kit.Column(kit.Field("Name", name), kind,
		kit.Field("Level", kit.Row(level, kit.Stretch(cost)), kit.Caption("A higher level is harder to expose, and lives better.")), payer)},
		func(c *campaign.Dossier, allow bool) (string, error) {
			return fmt.Sprintf("%s paid %s.", p.Holder(payer.Purse()), creditsText(id.Price(p.Rules))),
				c.BuyIdentity(p.Rules, payer.Allowing(allow), name.Text, id.Level, id.Cover)
		})
}

func (p *identitiesPage) passMonth() {
	heroes := p.Living()
	p.Attempt("", func(c *campaign.Dossier, _ bool) (string, error) {
		var lapsed []string
		for _, id := range c.PassMonth(p.Rules, heroes) {
			lapsed = append(lapsed, identityTitle(id))
		}
		if lapsed != nil {
			return fmt.Sprintf("Month %d begins. Too few Credits for the upkeep of %s.", c.Months+1, strings.Join(lapsed, ", ")), nil
		}
		return fmt.Sprintf("Month %d begins, and the upkeep is paid.", c.Months+1), nil
	})
}
