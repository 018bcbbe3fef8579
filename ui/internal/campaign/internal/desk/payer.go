package desk

import (
	"fmt"

	"guildhall/core/guild/campaign"
	"guildhall/core/record"
	"guildhall/ui/internal/kit"
)

// Holder is what to call a purse.
func (d *Desk) Holder(p campaign.Purse) string {
	switch p {
	case campaign.Outside:
		return "Someone else"
	case campaign.PartyPurse:
		return "The party"
	}
	return d.Name(record.ID(p))
}

// Holds words a purse's balance.
func (d *Desk) Holds(p campaign.Purse) string {
	return fmt.Sprintf("%s has %s.", d.Holder(p), Coins(d.Doc().Ledger.Balance(p)))
}

// Payer is the part of a form that says whom a purchase is for, and which purse pays.
type Payer struct {
	kit.Composite
	campaign.Buyer
}

// NewPayer starts from a buyer. Where a Hero is needed and the buyer names none, it offers the party's first.
func (d *Desk) NewPayer(b campaign.Buyer, needsHero bool) *Payer {
	p, heroes, balance := &Payer{Buyer: b}, d.Roster(), kit.Caption("")
	if !needsHero {
		heroes = append(heroes, "")
	} else if p.Hero == "" && len(heroes) > 0 {
		p.Hero = heroes[0]
	}
	shared := kit.NewCheck("The party pays", false, nil)
	show := func() {
		balance.Set(d.Holds(p.Purse()))
		shared.Set(p.Purse() == campaign.PartyPurse)
		kit.Enable(shared, p.Hero != "")
	}
	shared.OnChanged = func(on bool) { p.PartyPays = on; show() }
	show()
	p.Compose(p, kit.Field("For", kit.Grid(2, 150, kit.NewSelect(heroes, d.Name, p.Hero, func(id record.ID) { p.Hero = id; show() }), shared), balance))
	return p
}

// Allowing is the buyer, with or without the GM's leave.
func (p *Payer) Allowing(allow bool) campaign.Buyer {
	b := p.Buyer
	b.Allow = allow
	return b
}
