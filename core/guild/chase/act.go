package chase

import (
	"errors"
	"fmt"
	"slices"

	"guildhall/core/guild/combat"
	"guildhall/core/guild/combat/narrate"
)

// act has the combat engine carry out a command, unless its rules or the chase's own forbid it.
func (p *step) act(c combat.Command, rules ...rule) error {
	var refusal combat.Refusal
	if err := p.engine.Check(c); errors.As(err, &refusal) && !refusal.Forceable() {
		return err
	} else if err != nil {
		rules = append(rules, p.objection(c.Actor, err))
	}
	if err := p.forbid(rules...); err != nil {
		return err
	}
	c.Forced = true
	events, err := p.engine.Apply(c)
	p.relay(events)
	return err
}

// objection words what the engine has against something that a rider does. It is not broken for a nil error.
func (p *step) objection(id combat.ID, err error) rule {
	if err == nil {
		return rule{}
	}
	if at := p.place(id); errors.Is(err, combat.ErrAttackSpent) && p.Driving(at.vehicle, at.seat) {
		return rule{true, "The driver has an attack action only when standing pat."}
	}
	return rule{true, fmt.Sprintf("%s cannot, because %s.", p.name(id), err)}
}

// relay logs the engine's events, and takes what they changed into the state.
func (p *step) relay(events []combat.Event) {
	for _, e := range events {
		var whom place
		if e.Whom != combat.Nobody {
			whom = p.place(e.Whom)
		}
		switch {
		case e.Kind == combat.Overruled || e.Kind == combat.FightEnded: // the chase has its own words for these
		case e.Kind == combat.StatusChanged && whom.seat == Hull:
			if e.Status == combat.Out {
				p.log(Event{Kind: Downed, Vehicle: whom.vehicle, Seat: Hull})
			}
		default:
			p.Struck = p.Struck || e.Kind == combat.Damaged && e.Who != combat.Nobody && whom.vehicle == Quarry
			e.Terms, e.Against = slices.Clone(e.Terms), slices.Clone(e.Against)
			p.log(Event{Kind: Fought, Combat: &e})
		}
	}
	before := p.clone()
	p.store()
	for v, run := range p.Runs {
		if now := run.Driver(); now >= 0 && now != before.Runs[v].Driver() {
			p.log(Event{Kind: TookOver, Vehicle: v, Seat: now})
		}
	}
}

// Question is a choice that has come up in mid-attack, such as a parry. Accept or Decline settles it.
type Question struct {
	Title, Text string
	// Yes and No label the two answers.
	Yes, No string
	// Gunner is the seat of one who is offered an attack on any target, which Fire makes. It is -1 otherwise.
	Gunner int
}

// Question words the choice that the chase is waiting for, and reports false if there is none.
func (sc *Scene) Question() (Question, bool) {
	prompt, ok := narrate.Question(sc.engine.Engine)
	if !ok {
		return Question{Gunner: -1}, false
	}
	q := Question{prompt.Title, prompt.Text, prompt.Answers[0].Label, prompt.Answers[1].Label, -1}
	d := sc.Pending
	if at := sc.place(d.Who); d.Question.OffersAttack() && d.Against == combat.Nobody && at.vehicle == sc.Active() {
		q.Gunner = at.seat
	}
	return q, true
}

func (p *step) answer(yes bool) error {
	if !yes {
		return p.act(combat.Command{Kind: combat.Decline})
	}
	if q, _ := p.Question(); q.Gunner >= 0 {
		return errors.New("choose a target for the attack")
	}
	return p.act(combat.Command{Kind: combat.Accept, Actor: p.Pending.Who, Off: outOfPlace})
}

// declineAll declines every question, when the turn or the chase cannot go on.
func (p *step) declineAll() {
	for p.Pending.Question != combat.NoQuestion && p.answer(false) == nil {
		continue
	}
}
