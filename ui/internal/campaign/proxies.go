package campaign

import (
	"fmt"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/reference/topic"
	"guildhall/core/wording"
	"guildhall/ui/internal/kit"
)

// proxiesPage is the page of the Heroes' animals, drones and spirits.
type proxiesPage struct {
	*editor
	sheet scroller
}

// Show builds the page.
func (p *proxiesPage) Show() fyne.CanvasObject {
	const rule = "An animal, drone or spirit that acts for a Hero. A simple proxy is a free weapon. " +
		"A complex one has a body of its own, and joins its Hero's fights."
	add, cards := addButton("New proxy…", p.new).Primary(), kit.Grid(2, 480)
	for _, proxy := range p.Doc().Proxies {
		cards.Add(p.card(proxy))
	}
	if len(cards.Objects) == 0 {
		return kit.Empty(theme.VisibilityIcon(), "No proxies yet", rule, add)
	}
	return p.sheet.fill(ruleIntroRow(topic.Proxies, "Proxies", rule, printButton(p.editor), add), cards)
}

func (p *proxiesPage) card(proxy campaign.Proxy) fyne.CanvasObject {
	var owner guild.StatBlock
	if m := p.member(proxy.Hero); m != nil {
		owner = m.block
	}
	block, key := proxy.StatBlock(p.rules, owner), proxy.Key
	more := moreButton(
		fyne.NewMenuItem("Rename…", func() {
			p.rename("proxy", func(c *campaign.FullCampaign) *string { return &c.Proxy(key).Name })
		}),
		fyne.NewMenuItem("Remove", func() {
			p.Edit("Removed "+proxy.Title()+".", func(c *campaign.FullCampaign) {
				c.Proxies = slices.DeleteFunc(c.Proxies, func(other campaign.Proxy) bool { return other.Key == key })
			})
		}))
	chip := kit.Chip(p.Name(proxy.Hero), kit.Brass)
	body := kit.Column(introRow(proxy.Title(), proxy.Summary(p.rules)+".", chip, more))
	if proxy.Complex {
		scores := kit.Grid(4, 100)
		for _, s := range campaign.Scores() {
			price, err := proxy.StepPrice(p.rules, s)
			buy := func() { p.upgrade(proxy, s, price) }
			scores.Add(scoreTile(s.String(), *proxy.Build.Of(s), "", "+1 for "+wording.Number(price), err, buy))
		}
		body.Add(scores)
		body.Add(p.healthRow(block.Defense, block.MaxHP, "Destroyed",
			func(c *campaign.FullCampaign) int { return c.ProxyHP(p.rules, key) },
			func(c *campaign.FullCampaign, hp int) { c.SetProxyHP(key, hp) }))
	} else {
		body.Add(kit.Grid(4, 100, kit.NewTile("Defense", strconv.Itoa(block.Defense), "its Hero's", nil),
			kit.NewTile("Max HP", strconv.Itoa(block.MaxHP), "its Hero's", nil)))
	}
	for _, a := range block.Attacks {
		body.Add(kit.Body(a.Name + ": " + a.Summary()))
	}
	scouting := kit.Flow(kit.Word("Roll").Toned(kit.Muted))
	for _, skill := range []guild.Skill{guild.Observation, guild.Sneak, guild.Athletics} {
		label := skill.String() + " " + guild.Signed(block.Skills[skill])
		scouting.Add(kit.Link(label, func() { p.rollSkill(block, skill) }))
	}
	body.Add(kit.Row(kit.Stretch(scouting), kit.NewCheck("Joins its Hero's fights", !proxy.Away, func(on bool) {
		p.Edit("", func(c *campaign.FullCampaign) { c.Proxy(key).Away = !on })
	})))
	return kit.Card("", body)
}

func (p *proxiesPage) upgrade(proxy campaign.Proxy, s campaign.Score, price int) {
	buyer, step := campaign.Buyer{Hero: proxy.Hero}, fmt.Sprintf("%s %s", s, guild.Signed(*proxy.Build.Of(s)+1))
	p.propose(&kit.Dialog{Title: proxy.Title() + ": " + step, Confirm: "Pay " + campaign.CreditsText(price),
		Content: p.payer(&draft{}, &buyer, true)},
		func(c *campaign.FullCampaign, allow bool) (string, error) {
			buyer.Allow = allow
			return proxy.Title() + " has " + step + ".", c.UpgradeProxy(p.rules, buyer, proxy.Key, s)
		})
}

// new asks for a proxy to give or sell to a Hero.
func (p *proxiesPage) new() {
	f, proxy, buyer := &draft{}, campaign.Proxy{Form: campaign.Animal}, campaign.Buyer{}
	about := f.Text(kit.Caption(""), func() string {
		text := proxy.Summary(p.rules) + "."
		for _, a := range proxy.StatBlock(p.rules, guild.StatBlock{}).Attacks {
			text += fmt.Sprintf(" %s: %s, %s.", a.Name, a.Damage, guild.RangeText(a.Range))
		}
		return text
	})
	grade := func(isComplex bool) string {
		if isComplex {
			return "Complex, " + campaign.CreditsText(p.rules.Credits.Proxies.Credits)
		}
		return "Simple, free"
	}
	name := f.text("What its Hero calls it", 1, &proxy.Name)
	fields := kit.Column(kit.Field("Name", name), segments(f, campaign.Forms(), campaign.Form.String, &proxy.Form),
		segments(f, []bool{false, true}, grade, &proxy.Complex), about, p.payer(f, &buyer, true))
	p.propose(&kit.Dialog{Title: "New proxy", Confirm: "Add", Focus: name, Content: fields},
		func(c *campaign.FullCampaign, allow bool) (string, error) {
			buyer.Allow = allow
			err := c.BuyProxy(p.rules, buyer, proxy.Name, proxy.Form, proxy.Complex)
			return p.Name(buyer.Hero) + " has a new proxy.", err
		})
}
