package campaign

import (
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
	const rule = "A GRIN is a legal identity, paid for by the month. " +
		"A cover identity is paid for once, and lasts until a security check burns it."
	c, add := p.Doc(), addButton("New identity…", p.new).Primary()
	if len(c.Identities) == 0 {
		return kit.Empty(theme.AccountIcon(), "Nobody has papers yet", rule, add)
	}
	cards := kit.Grid(3, 320)
	for _, id := range c.Identities {
		cards.Add(p.card(id))
	}
	return p.sheet.fill(ruleIntroRow(topic.Identities, fmt.Sprintf("Identities in month %d", c.Months+1), rule,
		kit.NewButton("A month passes", theme.CalendarIcon(), p.passMonth), add), cards, p.prices())
}

// prices sets each level's price beside how often it is exposed where the party now is.
func (p *identitiesPage) prices() fyne.CanvasObject {
	security, tiles := p.Doc().Here().Rated(campaign.Security), kit.Grid(guild.MaxRating+1, 150)
	for level := range guild.MaxRating + 1 {
		grin, cover := campaign.Identity{Level: level}, "no cover identity"
		if level <= p.rules.Credits.CoverMaxLevel {
			price := campaign.Identity{Level: level, Cover: true}.Price(p.rules)
			cover = "as a cover, " + wording.Number(price) + " once"
		}
		exposed := wording.Percent(guild.Chance(p.rules.Credits.SecurityTN, grin.CheckBonus(security)))
		tiles.Add(kit.NewTile(fmt.Sprintf("Level %d", level), wording.Number(grin.Price(p.rules)),
			"a month; "+cover, nil, kit.Caption(exposed+" to be exposed").Aligned(fyne.TextAlignCenter)))
	}
	terms := "The odds are for one check at security " + guild.Signed(security) + "."
	return kit.Card("", introRow("What each level costs", terms), tiles)
}

func (p *identitiesPage) card(id campaign.Identity) fyne.CanvasObject {
	status, terms := kit.Chip("Paid up", kit.Accent), campaign.CreditsText(id.Price(p.rules))+" a month"
	action := kit.NewButton("Security check…", kit.DiceIcon, func() { p.check(id) })
	if id.Cover {
		status, terms = kit.Chip("Holding", kit.Accent), "good until burned"
	}
	if id.Burned {
		status, terms = kit.Chip("Burned", kit.Bad), "it fails any check, and its crimes stay on it"
		action.Hidden = true
	} else if p.Doc().Lapsed(id) {
		status, action = kit.Chip("Lapsed", kit.Warn), kit.NewButton("Pay this month", nil, func() {
			p.attempt("GRIN upkeep", func(c *campaign.FullCampaign, allow bool) (string, error) {
				return id.Title() + " is paid up.", c.Renew(p.rules, id.Key, allow)
			})
		})
	}
	edit := func(label string, change func(*campaign.Identity)) *fyne.MenuItem {
		return fyne.NewMenuItem(label,
			func() { p.Edit("", func(c *campaign.FullCampaign) { change(c.Identity(id.Key)) }) })
	}
	toggle := edit("The party pays its upkeep", func(id *campaign.Identity) { id.PartyPays = !id.PartyPays })
	if toggle.Checked = id.PartyPays; id.Cover {
		toggle = edit("Burned", func(id *campaign.Identity) { id.Burned = !id.Burned })
		toggle.Checked = id.Burned
	}
	more := moreButton(toggle,
		fyne.NewMenuItem("Rename…", func() {
			p.rename("identity", func(c *campaign.FullCampaign) *string { return &c.Identity(id.Key).Name })
		}),
		fyne.NewMenuItem("Give it up", func() {
			p.Edit("Gave up "+id.Title()+".", func(c *campaign.FullCampaign) {
				c.Identities = slices.DeleteFunc(c.Identities,
					func(o campaign.Identity) bool { return o.Key == id.Key })
			})
		}))
	crimes := p.fields.Words("Crimes on its record", 2,
		func(c *campaign.FullCampaign) *string { return &c.Identity(id.Key).Crimes })
	return kit.Card("", kit.Row(kit.Stretch(kit.Heading(id.Title()).Fitted(kit.Wrapped)), status, more),
		kit.Caption(fmt.Sprintf("%s for %s, level %d: %s.", id.Item(), p.Name(id.Hero), id.Level, terms)),
		crimes, kit.Row(action))
}

// new asks for an identity to buy.
func (p *identitiesPage) new() {
	f, id, buyer := &draft{}, campaign.Identity{Level: 1}, campaign.Buyer{}
	price := func() string { return campaign.CreditsText(id.Price(p.rules)) }
	cost := f.Text(kit.Heading(""), func() string {
		if id.Cover {
			return price() + ", once"
		}
		return price() + " a month"
	})
	kind := func(cover bool) string { return campaign.Identity{Cover: cover}.Item().String() }
	name := f.text("The name on the papers", 1, &id.Name)
	fields := kit.Column(kit.Field("Name", name), segments(f, []bool{false, true}, kind, &id.Cover),
		kit.Field("Level", kit.Row(f.number(0, guild.MaxRating, &id.Level), kit.Stretch(cost)),
			kit.Caption("A higher level is harder to expose, and lives better.")), p.payer(f, &buyer, true))
	p.propose(&kit.Dialog{Title: "New identity", Confirm: "Buy", Focus: name, Content: fields},
		func(c *campaign.FullCampaign, allow bool) (string, error) {
			buyer.Allow = allow
			news := fmt.Sprintf("%s paid %s.", p.holder(buyer.Purse()), price())
			return news, c.BuyIdentity(p.rules, buyer, id.Name, id.Level, id.Cover)
		})
}

func (p *identitiesPage) passMonth() {
	heroes := p.living()
	p.attempt("", func(c *campaign.FullCampaign, _ bool) (string, error) {
		var lapsed []string
		for _, id := range c.PassMonth(p.rules, heroes) {
			lapsed = append(lapsed, id.Title())
		}
		if lapsed != nil {
			return fmt.Sprintf("Month %d begins. Too few Credits for the upkeep of %s.",
				c.Months+1, strings.Join(lapsed, ", ")), nil
		}
		return fmt.Sprintf("Month %d begins, and the upkeep is paid.", c.Months+1), nil
	})
}

func (p *identitiesPage) check(id campaign.Identity) {
	roll := &rollDialog{title: "Security check", goal: "to expose it"}
	security := p.Doc().Here().Rated(campaign.Security)
	modifier := id.CheckBonus(security)
	level := kit.NewStepper(security, -guild.MaxRating, guild.MaxRating, func(n int) {
		modifier = id.CheckBonus(n)
		roll.Update()
	})
	roll.terms = func() (guild.Target, int) { return guild.Target{TN: p.rules.Credits.SecurityTN}, modifier }
	roll.outcome = func(natural, _ int) (string, kit.Tone, bool) {
		var exposed bool
		p.attempt("", func(c *campaign.FullCampaign, _ bool) (news string, err error) {
			exposed, err = c.CheckIdentity(p.rules, id.Key, natural, modifier)
			return "", err
		})
		switch {
		case !exposed:
			return "The papers hold.", kit.Accent, false
		case id.Cover:
			return "Exposed. The cover is burned, and its crimes stay on it.", kit.Bad, true
		}
		return "Exposed. Whoever checked it sees through it, though a GRIN is not burned.", kit.Bad, true
	}
	p.openRoll(roll, kit.Body(id.Title()).Bold(),
		kit.Caption(fmt.Sprintf("Whoever checks it rolls their security less its level of %d.", id.Level)),
		kit.Grid(2, 150, kit.Field("Security level", level), kit.Field("Modifier", roll.modifier(&modifier))))
}
