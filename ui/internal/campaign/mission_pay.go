package campaign

import (
	"fyne.io/fyne/v2"

	"guildhall/core/guild/campaign"
	"guildhall/core/guild/reference/topic"
	"guildhall/core/wording"
	"guildhall/ui/internal/kit"
)

func (p *missionsPage) pay(m *campaign.Mission) fyne.CanvasObject {
	id := m.ID
	sum := func(label string, at func(*campaign.Pay) *int) fyne.CanvasObject {
		return kit.Field(label, creditsField(*at(&m.Pay), func(n int) {
			p.Type(FieldOf(label, id), func(c *campaign.Dossier) { *at(&c.Mission(id).Pay) = n })
		}))
	}
	terms := "The fee is paid when the mission ends, less the advance."
	if p.Rules.Credits.PayEachNight {
		terms = "The fee is paid after each game night, the first time less the advance."
	}
	problem, buttons := kit.Problem(), kit.Row()
	advance := kit.NewButton("Pay the advance", nil, func() {
		heroes := p.Living()
		p.Attempt("", func(c *campaign.Dossier, _ bool) (string, error) {
			return "Paid " + creditsText(c.Mission(id).Pay.Advance) + " in advance.", c.PayAdvance(c.Mission(id), heroes)
		})
	})
	p.Watch(func() {
		pay := p.Doc().Mission(id).Pay
		kit.Enable(advance, pay.Advance > 0 && pay.Advance <= pay.Fee)
		if problem.Set(""); pay.Advance > pay.Fee {
			problem.Set("The advance is part of the fee, so it cannot be more.")
		}
	})
	if paid := p.Doc().AdvancePaid(id); paid > 0 {
		buttons.Add(kit.Chip(wording.Number(paid)+" advanced", kit.Accent))
	} else if !p.Doc().Completed(id) {
		buttons.Add(advance)
	}
	if m == p.Doc().Next() {
		buttons.Add(kit.NewButton("Pay out and close the night…", nil, p.Payout))
	}
	bonusFor := p.text("bonus for", "What earns the bonus", 1, func(m *campaign.Mission) *string {
		return &m.Pay.BonusFor
	})
	share := ShareSelect(m.Pay.Share, func(s campaign.Share) {
		p.edit("", func(m *campaign.Mission) { m.Pay.Share = s })
	})
	return kit.Card("", ruleIntroRow(topic.Pay, "Pay", terms),
		kit.Grid(3, 120, sum("Fee", func(pay *campaign.Pay) *int { return &pay.Fee }),
			sum("Advance", func(pay *campaign.Pay) *int { return &pay.Advance }),
			sum("Bonus", func(pay *campaign.Pay) *int { return &pay.Bonus })),
		problem, kit.Grid(2, 160, bonusFor, share), buttons)
}

// ShareSelect picks how pay reaches the party.
func ShareSelect(share campaign.Share, changed func(campaign.Share)) fyne.CanvasObject {
	all := []campaign.Share{campaign.Split, campaign.EachHero, campaign.ToParty}
	return kit.NewSelect(all, campaign.Share.String, share, changed)
}
