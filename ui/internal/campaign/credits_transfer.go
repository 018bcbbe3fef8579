package campaign

import (
	"slices"

	"fyne.io/fyne/v2"

	"guildhall/core/guild/campaign"
	"guildhall/ui/internal/kit"
)

// Transfer asks for Credits to move between two purses, or into or out of the party's hands.
func (p *creditsPage) Transfer() {
	purses := []campaign.Purse{campaign.PartyPurse}
	for _, id := range p.Roster() {
		purses = append(purses, campaign.PurseOf(id))
	}
	// A Hero who has left or been deleted may still hold Credits.
	for _, purse := range p.Doc().Ledger.Purses() {
		if !slices.Contains(purses, purse) && p.Doc().Ledger.Balance(purse) != 0 {
			purses = append(purses, purse)
		}
	}
	purses = append(purses, campaign.Outside)
	side := func(label string, purse *campaign.Purse) fyne.CanvasObject {
		balance := kit.Caption("")
		show := func(chosen campaign.Purse) {
			if *purse = chosen; chosen == campaign.Outside {
				balance.Set("Outside the party.")
			} else {
				balance.Set(p.BalanceText(chosen))
			}
		}
		show(*purse)
		return kit.Field(label, kit.NewSelect(purses, p.Holder, *purse, show), balance)
	}
	from, to := campaign.PurseOf(p.Buyer.Hero), campaign.PartyPurse
	sum, note := creditsField(0, nil), kit.NewEntry("What for", nil)
	p.Propose(&kit.Dialog{Title: "Transfer Credits", Confirm: "Transfer", Focus: sum.Entry,
		Content: kit.Column(kit.Grid(2, 150, side("From", &from), side("To", &to)), kit.Field("Credits", sum), kit.Field("Note", note))},
		func(c *campaign.Dossier, allow bool) (string, error) {
			return "Transferred " + creditsText(sum.Value()) + ".", c.Transfer(from, to, sum.Value(), note.Text, allow)
		})
}
