package campaign

import (
	"fmt"

	"fyne.io/fyne/v2"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/reference/topic"
	"guildhall/core/wording"
	"guildhall/ui/internal/kit"
)

func (p *creditsPage) wares() fyne.CanvasObject {
	head := headRow("Purchases for the party", kit.NewRuleMark(topic.Prices))
	if p.buyer.Hero != "" {
		head = headRow("Purchases for "+p.Name(p.buyer.Hero), kit.NewRuleMark(topic.Prices),
			kit.NewCheck("The party pays", p.buyer.PartyPays, func(on bool) { p.buyer.PartyPays = on }))
	}
	rows := kit.Spaced(2)
	for _, item := range campaign.Wares() {
		rows.Add(p.ware(item))
	}
	return kit.Card("", head, rows, kit.Flow(kit.Word("Also for sale:").Toned(kit.Muted),
		kit.Link("GRINs and cover identities", func() { p.Go(identitiesTab) }),
		kit.Link("Complex proxies", func() { p.Go(proxiesTab) })))
}

func (p *creditsPage) ware(item campaign.Item) fyne.CanvasObject {
	price, c := item.Price(p.rules, p.Doc().Here().Rated(campaign.Security)), p.Doc()
	label := "Buy for " + wording.Number(price.Credits)
	switch {
	case item.Negotiated() && price.Credits == 0:
		label = "Name a sum…"
	case item.Negotiated():
		label = wording.Number(price.Credits) + " and up…"
	case item == campaign.Smuggling:
		label += "…"
	}
	name := kit.Flow(kit.Word(item.String()).Bold())
	row := kit.Row(kit.Stretch(name, kit.Caption(item.Effect(p.rules))))
	if price.Limit > 0 && (p.buyer.Hero != "" || !price.EachHero) {
		bought, tone, period := c.Bought(p.rules, p.buyer.Hero, item), kit.Brass, "this mission"
		if bought >= price.Limit {
			tone = kit.Warn
		}
		if price.Per == guild.PerNight {
			period = "tonight"
		}
		name.Add(kit.Word(fmt.Sprintf("%d of %d %s", bought, price.Limit, period)).Sized(12).Bold().Toned(tone))
	}
	if item == campaign.Patch && p.buyer.Hero != "" {
		row.Add(kit.NewButton("Use…", nil, p.treat).Quiet())
	}
	if item == campaign.Bribe {
		row.Add(kit.NewButton("Size up…", nil, p.sizeUp).Quiet())
	}
	row.Add(kit.AtLeast(116, 0, kit.NewButton(label, nil, func() { p.buy(item) })))
	return row
}

// buy buys one of a ware for the picked purse, and asks first for whatever else it must know.
func (p *creditsPage) buy(item campaign.Item) {
	order, buyer := campaign.Order{Item: item}, p.buyer
	plain := !item.Negotiated() && item != campaign.Smuggling && (buyer.Hero != "" || !item.Carried())
	if plain && p.purchaseTarget(&draft{}, buyer.Hero, new(order)) == nil {
		p.attempt(item.String(), p.purchase(&buyer, &order))
	} else {
		p.openPurchase(buyer, order)
	}
}

// treat uses a patch between fights.
func (p *creditsPage) treat() {
	if p.Doc().Carrying(p.buyer.Hero, campaign.Patch) == 0 || p.member(p.buyer.Hero) == nil {
		p.host.Toast(p.Name(p.buyer.Hero) + " has no patch to use.")
		return
	}
	var options []kit.Option
	for _, h := range p.heroes(p.living()) {
		options = append(options, p.patchOption(&p.member(p.buyer.Hero).Hero, h, campaign.PatchHeals(p.rules, h)))
	}
	p.host.Pick("Use a Trauma Patch between fights", "On whom?", kit.Matching(options))
}

func (p *creditsPage) sizeUp() {
	roll, modifier := &rollDialog{title: "What would be a fair bribe?"}, 0
	roller, who, bonus := p.roller(&roll.draft, guild.Influence)
	roll.terms = func() (guild.Target, int) {
		nameDrop := p.Doc().NameDropBonus(p.rules, *who, guild.Influence)
		return guild.Target{TN: p.rules.Credits.BribeTN}, bonus() + nameDrop + modifier
	}
	roll.outcome = func(_, successes int) (string, kit.Tone, bool) {
		p.Edit("", func(c *campaign.FullCampaign) { c.SpendNameDrop(*who, guild.Influence) })
		if successes > 0 {
			return "Tell " + p.Name(*who) + " what sum would do.", kit.Accent, true
		}
		return p.Name(*who) + " cannot tell, and must guess.", kit.Bad, false
	}
	p.openRoll(roll, kit.Grid(2, 150, roller, kit.Field("Modifier", roll.modifier(&modifier))))
}
