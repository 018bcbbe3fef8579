package chase

import (
	"fmt"

	"guildhall/core/dice"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/combat/narrate"
	"guildhall/core/guild/tabledice"
)

// wantedRoll is the first roll of a step that had no faces typed for it.
type wantedRoll struct {
	tabledice.Request
	hero bool
}

// Asker finds the rolls of a command that the table must throw.
func (c *Chase) Asker(s State, cmd Command, who tabledice.Throwers) tabledice.Asker {
	return func(faces []int) (tabledice.Progress, error) {
		for cmd.Faces = faces; who != tabledice.Nobody; {
			p := c.newStep(s, cmd)
			if err := p.play(); err != nil {
				return tabledice.Progress{}, err
			}
			wanted := p.firstWanted()
			if wanted == nil {
				break
			}
			if who.Include(wanted.hero) {
				return tabledice.Progress{Faces: cmd.Faces, Next: &wanted.Request}, nil
			}
			cmd.Faces = wanted.Skip(cmd.Faces)
		}
		return tabledice.Progress{Faces: cmd.Faces}, nil
	}
}

func (p *step) firstWanted() *wantedRoll {
	if die, wanted := p.engine.Wanted(); wanted && p.wanted == nil {
		return &wantedRoll{narrate.Request(die, p.name), die.Who != combat.Nobody && p.engine.IsHero(die.Who)}
	}
	return p.wanted
}

// rollFor rolls one of the dice of a driver's roll, of which the rest is still to come.
func (p *step) rollFor(e Event, what string, rest dice.Expr) int {
	if len(p.roller.Faces) == 0 && p.firstWanted() == nil {
		r := tabledice.Request{Who: p.Who(e.Vehicle, e.Seat), For: what, Dice: rest}
		if e.Kind != Initiative {
			r.Against = e.Target.String()
		}
		p.wanted = &wantedRoll{r, p.engine.IsHero(p.id(e.Vehicle, e.Seat))}
	}
	return p.roller.Roll(rest.Terms[0].Sides)
}

// boost is a Talent's dice on a driver's roll.
type boost struct {
	name string
	dice dice.Expr
}

// rollD20 fills in an event's Natural, and adds the boosts to its Bonus. It returns what each came to.
func (p *step) rollD20(e *Event, what string, boosts ...boost) (amounts []int) {
	rest := dice.D(1, 20).Plus(e.Bonus.Total())
	for _, b := range boosts {
		for _, t := range b.dice.Terms {
			rest = rest.WithDice(t.Count, t.Sides)
		}
		rest.Bonus += b.dice.Bonus
	}
	roller := rollerFunc(func(int) int {
		face := p.rollFor(*e, what, rest)
		rest = rest.After(face)
		return face
	})
	e.Natural = roller.Roll(20)
	for _, b := range boosts {
		amount := b.dice.Roll(roller).Total
		e.Bonus, amounts = e.Bonus.With(b.name, amount), append(amounts, amount)
	}
	return amounts
}

type rollerFunc func(sides int) int

func (roll rollerFunc) Roll(sides int) int { return roll(sides) }

// Results are those of a step's events that deserve to be shown large.
func (c *Chase) Results(events []Event) (results []tabledice.Result) {
	for _, e := range events {
		switch e.Kind {
		case Fought:
			if r, shown := narrate.Result(*e.Combat, c.name); shown {
				results = append(results, r)
			}
		case Steered, Answered, Obstructed:
			title := fmt.Sprintf("%s: %s", c.Who(e.Vehicle, e.Seat), c.Vehicles[e.Vehicle].skill())
			results = append(results, tabledice.Checked(title, e.Natural, e.Bonus.Total(), e.Target, e.Amount))
		case Downed:
			results = append(results, tabledice.Result{Verdict: c.line(e).Text, Grade: tabledice.Fall})
		default:
		}
	}
	return results
}
