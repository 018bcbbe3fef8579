package pursuit

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild"
	"guildhall/core/guild/chase"
	"guildhall/ui/internal/campaign/internal/desk"
	"guildhall/ui/internal/kit"
)

// end stops the chase on the GM's word.
func (p *Play) end() {
	outcome := kit.NewSegments([]chase.Outcome{chase.Caught, chase.Escaped, chase.CalledOff}, p.Verdict, chase.Caught, nil)
	p.host.Open(&kit.Dialog{Title: "End the chase", Width: 560, Confirm: "End it", Content: kit.Field("How it ends", outcome),
		OnConfirm: func() error {
			p.play(chase.Command{Verb: chase.End, Outcome: outcome.Value()})
			return nil
		}})
}

// ending gives the outcome, and what it has cost the party.
func (p *Play) ending(s chase.State) fyne.CanvasObject {
	advice, button := "Finishing writes this to the Heroes and their vehicles:", kit.NewButton("Finish the chase (N)", theme.ConfirmIcon(), p.proceed)
	if s.Settled {
		advice, button = "Written to the Heroes and their vehicles:", kit.NewButton("Back to the campaign (N)", nil, p.proceed)
	}
	var tolls []fyne.CanvasObject
	charge := func(v, seat int) {
		if text := tollText(p.Toll(s, v, seat)); text != "" {
			tolls = append(tolls, desk.Entry(p.Who(v, seat), text))
		}
	}
	for v, vehicle := range p.Vehicles {
		if vehicle.Garage != 0 {
			charge(v, chase.Hull)
		}
		for seat, rider := range vehicle.Crew {
			if rider.Hero != "" {
				charge(v, seat)
			}
		}
	}
	if tolls == nil {
		advice = "It has cost the party nothing."
	}
	return kit.Card("", desk.Intro(p.Verdict(s.Outcome), advice, button.Primary()), kit.Grid(4, 160, tolls...))
}

func tollText(toll chase.Seat) string {
	var parts []string
	part := func(n int, text string) {
		if n != 0 {
			parts = append(parts, text)
		}
	}
	if toll.Dead {
		parts = append(parts, "Dead")
	}
	part(toll.HP, guild.Signed(-toll.HP)+" HP")
	part(toll.TempHP, guild.Signed(-toll.TempHP)+" temporary HP")
	part(toll.Energy, guild.Signed(-toll.Energy)+" Energy")
	part(toll.Patches, kit.Count(toll.Patches, "patch", "patches")+" used")
	part(toll.Grenades, kit.Count(toll.Grenades, "grenade", "grenades")+" thrown")
	return strings.Join(parts, ", ")
}
