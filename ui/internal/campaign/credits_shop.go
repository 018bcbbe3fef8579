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
	order, buyer := campaign.Order{Item: item, Security: p.Doc().Here().Rated(campaign.Security)}, p.buyer
	cost := func() string { return campaign.CreditsText(order.Cost(p.rules)) }
	purchase := func(c *campaign.FullCampaign, allow bool) (string, error) {
		buyer.Allow = allow
		return fmt.Sprintf("%s: %s for %s.", p.Name(buyer.Hero), item, cost()), c.Buy(p.rules, buyer, order)
	}
	if !item.Negotiated() && item != campaign.Smuggling && (buyer.Hero != "" || !item.Carried()) {
		p.attempt(item.String(), purchase)
		return
	}
	buyer.PartyPays = buyer.Purse() == campaign.PartyPurse
	f, dialog := &draft{}, &kit.Dialog{Title: item.String(), Confirm: "Pay"}
	fields := kit.Column(kit.Caption(item.Effect(p.rules)), p.payer(f, &buyer, item.Carried()))
	if item.Negotiated() {
		order.Credits = order.Cost(p.rules)
		sum := f.credits(&order.Credits)
		fields.Add(kit.Field("Credits", sum))
		dialog.Focus = sum.Entry
	} else if item == campaign.Smuggling {
		level := f.number(-guild.MaxRating, guild.MaxRating, &order.Security)
		fields.Add(kit.Field("Security level", kit.Row(level, kit.Stretch(f.Text(kit.Heading(""), cost)))))
		dialog.Focus = level.Entry
	}
	dialog.Content = kit.Column(fields, kit.Field("Note", f.text("To whom, or what for", 1, &order.Note)))
	p.propose(dialog, purchase)
}

// treat uses a patch between fights.
func (p *creditsPage) treat() {
	if p.Doc().Carrying(p.buyer.Hero, campaign.Patch) == 0 {
		p.host.Toast(p.Name(p.buyer.Hero) + " has no patch to use.")
		return
	}
	var options []kit.Option
	for _, id := range p.living() {
		m := p.member(id)
		options = append(options, kit.Option{
			Item: kit.Item{Title: m.Title(), Detail: fmt.Sprintf("HP %d / %d", m.sheet.HP, m.sheet.MaxHP.Total())},
			Pick: func() {
				p.attempt("Trauma Patch", func(c *campaign.FullCampaign, _ bool) (string, error) {
					healed, err := c.Treat(p.rules, p.buyer.Hero, &m.Hero)
					return fmt.Sprintf("A minute passes, and %s regains %d HP.", m.Title(), healed), err
				})
			}})
	}
	p.host.Pick("Use a Trauma Patch between fights", "On whom?", kit.Matching(options))
}

func (p *creditsPage) sizeUp() {
	roll, modifier := &rollDialog{title: "What would be a fair bribe?"}, 0
	roller, who, bonus := p.roller(&roll.draft, guild.Influence)
	roll.terms = func() (guild.Target, int) { return guild.Target{TN: p.rules.Credits.BribeTN}, bonus() + modifier }
	roll.outcome = func(_, successes int) (string, kit.Tone, bool) {
		if successes > 0 {
			return "Tell " + p.Name(*who) + " what sum would do.", kit.Accent, true
		}
		return p.Name(*who) + " cannot tell, and must guess.", kit.Bad, false
	}
	p.openRoll(roll, kit.Grid(2, 150, roller, kit.Field("Modifier", roll.modifier(&modifier))))
}
