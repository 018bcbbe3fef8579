package campaign

import (
	"fyne.io/fyne/v2"

	"guildhall/core/guild/campaign"
	"guildhall/core/guild/reference/topic"
	"guildhall/core/record"
	"guildhall/core/wording"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

var shares = []campaign.Share{campaign.Split, campaign.EachHero, campaign.ToParty}

func (p *missionsPage) pay(mission form.Fields[campaign.Mission]) fyne.CanvasObject {
	id, f := p.id, form.Part(mission, func(m *campaign.Mission) *campaign.Pay { return &m.Pay })
	sum := func(label string, at func(*campaign.Pay) *int) fyne.CanvasObject {
		return kit.Field(label, creditsField(f.View, func() int { return *at(f.Value()) }, func(n int) {
			f.Save(label, func(pay *campaign.Pay) { *at(pay) = n })
		}))
	}
	terms := "The fee is paid when the mission ends, less the advance."
	if p.rules.Credits.PayEachNight {
		terms = "The fee is paid after each game night, the first time less the advance."
	}
	problem, buttons := kit.Problem(), kit.Row()
	advance := kit.NewButton("Pay the advance", nil, func() { p.payAdvance(id) })
	f.Watch(func() {
		pay := f.Value()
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
	if mission.Value() == p.Doc().Next() {
		buttons.Add(kit.NewButton("Pay out and close the night…", nil, p.payout))
	}
	bonusFor := f.Words("What earns the bonus", 1, func(pay *campaign.Pay) *string { return &pay.BonusFor })
	share := form.Choice(f, shares, campaign.Share.String, func(p *campaign.Pay) *campaign.Share { return &p.Share })
	return kit.Card("", ruleIntroRow(topic.Pay, "Pay", terms),
		kit.Grid(3, 120, sum("Fee", func(pay *campaign.Pay) *int { return &pay.Fee }),
			sum("Advance", func(pay *campaign.Pay) *int { return &pay.Advance }),
			sum("Bonus", func(pay *campaign.Pay) *int { return &pay.Bonus })),
		problem, kit.Grid(2, 160, bonusFor, share), buttons)
}

func (d *editor) payAdvance(mission record.ID) {
	heroes := d.coming()
	d.attempt("", func(c *campaign.FullCampaign, _ bool) (string, error) {
		m := c.Mission(mission)
		return "Paid " + campaign.CreditsText(m.Pay.Advance) + " in advance.", c.PayAdvance(m, heroes)
	})
}
