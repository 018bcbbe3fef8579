package campaign

import (
	"fmt"

	"fyne.io/fyne/v2"

	"guildhall/core/guild/campaign"
	"guildhall/core/record"
	"guildhall/ui/internal/kit"
)

// holder is what to call a purse.
func (d *editor) holder(p campaign.Purse) string {
	switch p {
	case campaign.Outside:
		return "Someone else"
	case campaign.PartyPurse:
		return "The party"
	}
	return d.Name(record.ID(p))
}

// balanceText words a purse's balance.
func (d *editor) balanceText(p campaign.Purse) string {
	if p == campaign.Outside {
		return "Outside the party."
	}
	return fmt.Sprintf("%s has %s.", d.holder(p), campaign.CreditsText(d.Doc().Ledger.Balance(p)))
}

// payer is the part of a form that says whom a purchase is for, and which purse pays. Where a Hero is needed and
// the buyer names none, it offers the party's first.
func (d *editor) payer(f *draft, b *campaign.Buyer, needsHero bool) fyne.CanvasObject {
	heroes := d.roster()
	if !needsHero {
		heroes = append(heroes, "")
	} else if b.Hero == "" && len(heroes) > 0 {
		b.Hero = heroes[0]
	}
	shared := f.Check("The party pays", func() bool { return b.Purse() == campaign.PartyPurse }, write(f, &b.PartyPays))
	f.Watch(func() { kit.Enable(shared, b.Hero != "") })
	balance := f.Text(kit.Caption(""), func() string { return d.balanceText(b.Purse()) })
	return kit.Field("For", kit.Grid(2, 150, choice(f, heroes, d.Name, &b.Hero), shared), balance)
}
