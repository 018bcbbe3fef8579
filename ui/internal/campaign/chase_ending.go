package campaign

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild/chase"
	"guildhall/ui/internal/kit"
)

// end stops the chase on the GM's word.
func (p *chaseView) end() {
	outcome := kit.NewSegments([]chase.Outcome{chase.Caught, chase.Escaped, chase.CalledOff}, p.Verdict, chase.Caught, nil)
	p.host.Open(&kit.Dialog{Title: "End the chase", Width: 560, Confirm: "End it", Content: kit.Field("How it ends", outcome),
		OnConfirm: func() error {
			p.do(chase.Command{Verb: chase.End, Outcome: outcome.Value()})
			return nil
		}})
}

// ending gives the outcome, and what it has cost the party.
func (p *chaseView) ending(s chase.State) fyne.CanvasObject {
	button := kit.NewButton("Save results to the Heroes (N)", theme.ConfirmIcon(), p.proceed)
	if s.Settled {
		button = kit.NewButton("Back to the campaign (N)", nil, p.proceed)
	}
	return kit.Column(kit.Row(kit.Stretch(kit.Heading(p.Verdict(s.Outcome))), button.Primary()), kit.Results(p.session))
}

func (p *chaseView) saveResults() { p.show(p.session.SaveResults()) }
