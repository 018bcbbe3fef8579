package campaign

import (
	"slices"

	"fyne.io/fyne/v2"

	"guildhall/core/guild/campaign"
	"guildhall/ui/internal/kit"
)

// transfer asks for Credits to move between two purses, or into or out of the party's hands.
func (p *creditsPage) transfer() {
	purses := []campaign.Purse{campaign.PartyPurse}
	for _, id := range p.roster() {
		purses = append(purses, campaign.PurseOf(id))
	}
	// A Hero who has left or been deleted may still hold Credits.
	for _, purse := range p.Doc().Ledger.Purses() {
		if !slices.Contains(purses, purse) && p.Doc().Ledger.Balance(purse) != 0 {
			purses = append(purses, purse)
		}
	}
	purses = append(purses, campaign.Outside)
	f, from, to, credits, note := &draft{}, campaign.PurseOf(p.buyer.Hero), campaign.PartyPurse, 0, ""
	side := func(label string, purse *campaign.Purse) fyne.CanvasObject {
		balance := f.Text(kit.Caption(""), func() string { return p.balanceText(*purse) })
		return kit.Field(label, choice(f, purses, p.holder, purse), balance)
	}
	sum := f.credits(&credits)
	fields := kit.Column(kit.Grid(2, 150, side("From", &from), side("To", &to)),
		kit.Field("Credits", sum), kit.Field("Note", f.text("What for", 1, &note)))
	p.propose(&kit.Dialog{Title: "Transfer Credits", Confirm: "Transfer", Focus: sum.Entry, Content: fields},
		func(c *campaign.FullCampaign, allow bool) (string, error) {
			return "Transferred " + campaign.CreditsText(credits) + ".", c.Transfer(from, to, credits, note, allow)
		})
}
