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
	add, cards := addButton("New proxy…", p.New).Primary(), kit.Grid(2, 480)
	for _, proxy := range p.Doc().Proxies {
		cards.Add(p.card(proxy))
	}
	if len(cards.Objects) == 0 {
		return kit.Empty(theme.VisibilityIcon(), "No proxies yet", rule, add)
	}
	return p.sheet.Fill(ruleIntroRow(topic.Proxies, "Proxies", rule, printButton(p.editor), add), cards)
}

func (p *proxiesPage) card(proxy campaign.Proxy) fyne.CanvasObject {
	var owner guild.StatBlock
	if m := p.Member(proxy.Hero); m != nil {
		owner = m.Block
	}
	block, key := proxy.StatBlock(p.Rules, owner), proxy.Key
	more := moreButton(
		fyne.NewMenuItem("Rename…", func() {
			p.Host.Ask("Rename the proxy", "", proxy.Name, "Rename", func(name string) error {
				p.Edit("", func(c *campaign.Dossier) { c.Proxy(key).Name = name })
				return nil
			})
		}),
		fyne.NewMenuItem("Remove", func() {
			p.Edit("Removed "+proxy.Title()+".", func(c *campaign.Dossier) {
				c.Proxies = slices.DeleteFunc(c.Proxies, func(other campaign.Proxy) bool { return other.Key == key })
			})
		}))
	body := kit.Column(introRow(proxy.Title(), proxy.Summary(p.Rules)+".", kit.Chip(p.Name(proxy.Hero), kit.Brass), more))
	if proxy.Complex {
		scores := kit.Grid(4, 100)
		for _, s := range campaign.Scores() {
			price, err := proxy.StepPrice(p.Rules, s)
			scores.Add(scoreTile(s.String(), *proxy.Build.Of(s), "", "+1 for "+wording.Number(price), err, func() { p.upgrade(proxy, s, price) }))
		}
		hp := p.Doc().ProxyHP(p.Rules, key)
		body.Add(scores)
		body.Add(healthRow(block.Defense, hp, block.MaxHP, "Destroyed", func(hp int) {
			p.Type(FieldOf("hp", key), func(c *campaign.Dossier) { c.SetProxyHP(key, hp) })
		}))
	} else {
		body.Add(kit.Grid(4, 100, kit.NewTile("Defense", strconv.Itoa(block.Defense), "its Hero's", nil),
			kit.NewTile("Max HP", strconv.Itoa(block.MaxHP), "its Hero's", nil)))
	}
	for _, a := range block.Attacks {
		body.Add(kit.Body(a.Name + ": " + a.Summary()))
	}
	scouting := kit.Flow(kit.Word("Roll").Toned(kit.Muted))
	for _, skill := range []guild.Skill{guild.Observation, guild.Sneak, guild.Athletics} {
		scouting.Add(kit.Link(skill.String()+" "+guild.Signed(block.Skills[skill]), func() {
			p.Host.RollCheck(proxy.Title()+": "+skill.String(), guild.Sum{{Label: skill.String(), Value: block.Skills[skill]}})
		}))
	}
	body.Add(kit.Row(kit.Stretch(scouting), kit.NewCheck("Joins its Hero's fights", !proxy.Away, func(on bool) {
		p.Edit("", func(c *campaign.Dossier) { c.Proxy(key).Away = !on })
	})))
	return kit.Card("", body)
}

func (p *proxiesPage) upgrade(proxy campaign.Proxy, s campaign.Score, price int) {
	payer := p.NewPayer(campaign.Buyer{Hero: proxy.Hero}, true)
	step := fmt.Sprintf("%s %s", s, guild.Signed(*proxy.Build.Of(s)+1))
	p.Propose(&kit.Dialog{Title: proxy.Title() + ": " + step, Confirm: "Pay " + creditsText(price), Content: payer},
		func(c *campaign.Dossier, allow bool) (string, error) {
			return proxy.Title() + " has " + step + ".", c.UpgradeProxy(p.Rules, payer.Allowing(allow), proxy.Key, s)
		})
}

// New asks for a proxy to give or sell to a Hero.
func (p *proxiesPage) New() {
	proxy, about := campaign.Proxy{Form: campaign.Animal}, kit.Caption("")
	show := func() {
		text := proxy.Summary(p.Rules) + "."
		for _, a := range proxy.StatBlock(p.Rules, guild.StatBlock{}).Attacks {
			text += fmt.Sprintf(" %s: %s, %s.", a.Name, a.Damage, guild.RangeText(a.Range))
		}
		about.Set(text)
	}
	show()
	grade := func(isComplex bool) string {
		if isComplex {
			return "Complex, " + creditsText(p.Rules.Credits.Proxies.Credits)
		}
		return "Simple, free"
	}
	payer, name := p.NewPayer(campaign.Buyer{}, true), kit.NewEntry("What its Hero calls it", nil)
	p.Propose(&kit.Dialog{Title: "New proxy", Confirm: "Add", Focus: name, Content: kit.Column(kit.Field("Name", name),
		kit.NewSegments(campaign.Forms(), campaign.Form.String, proxy.Form, func(f campaign.Form) { proxy.Form = f; show() }),
		kit.NewSegments([]bool{false, true}, grade, false, func(isComplex bool) { proxy.Complex = isComplex; show() }), about, payer)},
		func(c *campaign.Dossier, allow bool) (string, error) {
			return p.Name(payer.Hero) + " has a new proxy.", c.BuyProxy(p.Rules, payer.Allowing(allow), name.Text, proxy.Form, proxy.Complex)
		})
}
