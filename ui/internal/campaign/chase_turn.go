package campaign

import (
	"fmt"

	"fyne.io/fyne/v2"

	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild"
	"guildhall/core/guild/chase"
	"guildhall/core/guild/reference/topic"
	"guildhall/core/wording"
	"guildhall/ui/internal/kit"
)

// The key of each maneuver.
var maneuverKeys = map[chase.Maneuver]rune{
	chase.Offense: 'o', chase.Defense: 'd', chase.StandPat: 's', chase.Race: 'f',
}

// turn is the card that asks for what the chase is waiting on.
func (p *chaseView) turn() fyne.CanvasObject {
	switch s := p.state(); s.Phase {
	case chase.Starting:
		const rule = "Each driver rolls initiative, the quarry first. All aboard act on their driver's turn."
		return kit.Card("", ruleIntroRow(topic.Chases, "Ready", rule,
			kit.NewButton("Roll initiative (N)", kit.DiceIcon, p.proceed).Primary()))
	case chase.Steering:
		return p.steering(s)
	case chase.Spending:
		return p.spending(s)
	case chase.Firing:
		if q, asked := p.scene.Question(); asked && q.Gunner < 0 {
			return p.question(q)
		}
		return p.firing(s)
	default:
		return p.ending(s)
	}
}

// question asks about a reaction, such as a parry.
func (p *chaseView) question(q chase.Question) fyne.CanvasObject {
	return kit.Card("", introRow(q.Title, q.Text,
		kit.NewButton(q.Yes+" (A)", nil, p.attackOrAccept).Primary(), kit.NewButton(q.No+" (N)", nil, p.proceed)))
}

// proceed does the obvious next thing, where there is one.
func (p *chaseView) proceed() {
	switch s := p.state(); {
	case s.Phase == chase.Starting:
		p.do(chase.Command{Verb: chase.Begin})
	case s.Settled:
		p.editor.leaveChase(overviewTab)
	case s.Phase == chase.Over:
		p.show(p.session.SaveResults())
	default:
		p.do(chase.Command{Verb: chase.Next})
	}
}

func (p *chaseView) steer(m chase.Maneuver) {
	p.do(chase.Command{Verb: chase.Steer, Maneuver: m, Turns: p.turns})
}

func (p *chaseView) steering(s chase.State) fyne.CanvasObject {
	v, choices := s.Active(), kit.Grid(4, 125)
	odds := p.odds.Text(kit.Caption(""), func() string {
		bonus, target := p.Drive(s, v, p.turns)
		bonus = bonus.With("GM", p.modifier)
		return fmt.Sprintf("d20 %s (%s) against %s: %s for a success or more.",
			guild.Signed(bonus.Total()), bonus, target, wording.Percent(guild.Chance(target.TN, bonus.Total())))
	})
	for _, m := range chase.Maneuvers() {
		choices.Add(kit.NewChoice(kit.CardLook, kit.Inset(kit.Gap, kit.Spaced(kit.Tight,
			kit.Row(kit.Stretch(kit.Heading(m.Name(v))), kit.Chip(kit.Letter(maneuverKeys[m]).String(), kit.Muted)),
			kit.Caption(m.Effect(p.Rules)))), func() { p.steer(m) }))
	}
	return kit.Column(kit.Row(kit.Stretch(kit.Heading(p.Who(v, s.Runs[v].Driver())+" picks a maneuver"), odds),
		kit.Ruled(kit.Label("Right-angle turns"), topic.Chases), p.odds.number(0, chase.MaxTurns, &p.turns)), choices)
}

func (p *chaseView) spending(s chase.State) fyne.CanvasObject {
	pool := s.Runs[s.Active()].Pool
	choices := kit.Grid(4, 150)
	for toHit := range pool + 1 {
		hit, damage := kit.Heading(fmt.Sprintf("+%d to hit", toHit)), kit.Heading(fmt.Sprintf("+%d damage", pool-toHit))
		card := kit.Inset(kit.Gap, kit.Row(kit.Stretch(hit, damage), kit.Chip(fmt.Sprint(toHit), kit.Muted)))
		choices.Add(kit.NewChoice(kit.CardLook, card, func() { p.do(chase.Command{Verb: chase.Spend, Amount: toHit}) }))
	}
	title := "Spend " + wording.Count(pool, "success", "successes")
	return kit.Column(introRow(title, "All aboard have the bonus until the driver's next turn."), choices)
}

// end stops the chase on the GM's word.
func (p *chaseView) end() {
	outcomes := []chase.Outcome{chase.Caught, chase.Escaped, chase.CalledOff}
	outcome := kit.NewSegments(outcomes, p.Verdict, chase.Caught, nil)
	p.host.Open(&kit.Dialog{Title: "End the chase", Width: 560, Confirm: "End it",
		Content: kit.Field("How it ends", outcome),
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
