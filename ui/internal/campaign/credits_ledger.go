package campaign

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild/campaign"
	"guildhall/core/wording"
	"guildhall/ui/internal/kit"
)

// ledgerPanel lists the entries, newest first: all of them, or the picked purse's with its running balance.
type ledgerPanel struct {
	*creditsPage
	view   fyne.CanvasObject
	list   *kit.List
	refund *kit.Button
	foot   *kit.Text
	one    bool
	lines  []ledgerLine
}

type ledgerLine struct{ entry, balance int }

func newLedger(p *creditsPage) *ledgerPanel {
	l := &ledgerPanel{creditsPage: p, foot: kit.Caption("")}
	l.list = kit.NewList(true, func() int { return len(l.lines) }, l.item, func(i int) {
		kit.Enable(l.refund, l.Doc().Refundable(l.lines[i].entry))
	})
	l.refund = kit.NewButton("Refund", theme.ContentUndoIcon(), func() {
		entry := l.lines[l.list.Selected()].entry
		l.attempt("Refund", func(c *campaign.FullCampaign, allow bool) (string, error) {
			return "Refunded " + c.Ledger[entry].String() + ".", c.Refund(entry, allow)
		})
	})
	only := kit.NewCheck("This purse only", false, func(on bool) { l.one = on; l.show() })
	head := headRow("Ledger", only, l.refund, kit.NewButton("Transfer…", theme.MailForwardIcon(), p.transfer))
	l.view = container.New(layout.NewCustomPaddedLayout(kit.Margin, kit.Margin, 0, kit.Margin), kit.Framed(kit.Hairline,
		kit.Border(kit.Inset(12, head), kit.InsetXY(12, kit.Gap, l.foot), nil, nil, kit.InsetXY(4, 0, l.list))))
	return l
}

func (l *ledgerPanel) show() fyne.CanvasObject {
	entries, purse := l.Doc().Ledger, campaign.Buyer{Hero: l.buyer.Hero}.Purse()
	l.lines = l.lines[:0]
	earned, spent := entries.Turnover()
	balance := 0
	for i, e := range entries {
		balance += campaign.Ledger{e}.Balance(purse)
		if !l.one || e.From == purse || e.To == purse {
			l.lines = append(l.lines, ledgerLine{i, balance})
		}
	}
	slices.Reverse(l.lines)
	l.foot.Set(fmt.Sprintf("%s in, %s out, and %s in all the purses.",
		wording.Number(earned), wording.Number(spent), wording.Number(earned-spent)))
	l.list.Set(-1)
	l.list.Refresh()
	kit.Enable(l.refund, false)
	return l.view
}

func (l *ledgerPanel) item(i int) kit.Item {
	e := l.Doc().Ledger[l.lines[i].entry]
	item := kit.Item{Title: e.String(), Aside: wording.Number(e.Credits),
		Detail: l.holder(e.From) + " to " + l.holder(e.To)}
	switch {
	case e.From == campaign.Outside:
		item.Detail, item.Aside = l.holder(e.To), "+"+item.Aside
	case e.To == campaign.Outside:
		item.Detail, item.Aside = l.holder(e.From), wording.Number(-e.Credits)
	}
	if e.Hero != "" && campaign.PurseOf(e.Hero) != e.From {
		item.Detail += ", for " + l.Name(e.Hero)
	}
	item.Detail += fmt.Sprintf(" · night %d", e.Night)
	if e.Allowed {
		item.Detail += " · allowed by the GM"
	}
	if e.Refunded {
		item.Detail += " · refunded"
	}
	if l.one {
		item.Detail += " · leaves " + wording.Number(l.lines[i].balance)
	}
	return item
}
