package campaign

import (
	"fmt"

	"guildhall/core/guild/campaign"
	"guildhall/core/record"
	"guildhall/ui/internal/kit"
)

// Holder is what to call a purse.
func (d *editor) Holder(p campaign.Purse) string {
	switch p {
	case campaign.Outside:
		return "Someone else"
	case campaign.PartyPurse:
		return "The party"
	}
	return d.Name(record.ID(p))
}

// BalanceText words a purse's balance.
func (d *editor) BalanceText(p campaign.Purse) string {
	return fmt.Sprintf("%s has %s.", d.Holder(p), creditsText(d.Doc().Ledger.Balance(p)))
}

// payerField is the part of a form that says whom a purchase is for, and which purse pays.
type payerField struct {
	kit.Composite
	campaign.Buyer
}

// NewPayer starts from a buyer. Where a Hero is needed and the buyer names none, it offers the party's first.
func (d *editor) NewPayer(b campaign.Buyer, needsHero bool) *payerField {
	p, heroes, balance := &payerField{Buyer: b}, d.Roster(), kit.Caption("")
	if !needsHero {
		heroes = append(heroes, "")
	} else if p.Hero == "" && len(heroes) > 0 {
		p.Hero = heroes[0]
	}
	shared := kit.NewCheck("The party pays", false, nil)
	show := func() {
		balance.Set(d.BalanceText(p.Purse()))
		shared.Set(p.Purse() == campaign.PartyPurse)
		kit.Enable(shared, p.Hero != "")
	}
	shared.OnChanged = func(on bool) { p.PartyPays = on; show() }
	show()
	p.Compose(p, kit.Field("For", kit.Grid(2, 150, kit.NewSelect(heroes, d.Name, p.Hero, func(id record.ID) { p.Hero = id; show() }), shared), balance))
	return p
}

// Allowing is the buyer, with or without the GM's leave.
func (p *payerField) Allowing(allow bool) campaign.Buyer {
	b := p.Buyer
	b.Allow = allow
	return b
}
