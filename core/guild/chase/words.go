package chase

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"guildhall/core/dice"
	"guildhall/core/guild"
)

// Who names a rider, or with Hull, the vehicle.
func (c *Chase) Who(vehicle, seat int) string {
	if seat == Hull {
		return c.Vehicles[vehicle].Name
	}
	return c.Vehicles[vehicle].Crew[seat].Block.Name
}

// Plight is "dead", "dying, count 2" or "down", and empty for a rider who stands.
func (c *Chase) Plight(s State, vehicle, seat int) string {
	switch now := s.Runs[vehicle].Crew[seat]; {
	case now.Dead:
		return "dead"
	case c.dying(s, vehicle, seat):
		return fmt.Sprint("dying, count ", now.Clock)
	case now.HP < 1:
		return "down"
	}
	return ""
}

// Describe puts an event into words. Its Sums show the dice behind them.
func (c *Chase) Describe(e Event) string {
	who, vehicle := c.Who(e.Vehicle, e.Seat), c.Who(e.Vehicle, Hull)
	switch e.Kind {
	case Initiative:
		return fmt.Sprintf("%s has initiative %d.", who, e.total())
	case NewRound:
		return fmt.Sprintf("Round %d", e.Amount)
	case NewTurn:
		return vehicle + "'s turn"
	case Steered:
		return fmt.Sprintf("%s picks %s: %s.", who, e.Maneuver.Name(e.Vehicle), e.successes())
	case Answered:
		return fmt.Sprintf("%s answers with %s.", who, e.successes())
	case FellBack:
		return vehicle + " failed to keep up while standing pat, and scores no successes."
	case Ranged:
		if e.From == e.Amount {
			return fmt.Sprintf("%s stays at range %d.", vehicle, e.Amount)
		}
		return fmt.Sprintf("%s goes from range %d to %d.", vehicle, e.From, e.Amount)
	case Spent:
		return fmt.Sprintf("%s: +%d to hit and +%d damage for all aboard.", vehicle, e.From, e.Amount)
	case Guarded:
		return fmt.Sprintf("%s has Defense %d.", vehicle, e.Amount)
	case Attacked:
		return fmt.Sprintf("%s %s %s (%s).", who, e.either("hits", "misses"), c.Who(e.Other, e.OtherSeat), e.Text)
	case FreeAttack:
		return who + " deals maximum damage and has a free attack."
	case Damaged:
		return fmt.Sprintf("%s takes %d damage and has %d HP.", who, e.Amount, e.Left)
	case Dodged:
		return fmt.Sprintf("%s %s.", who, e.either("swerves, and halves the damage", "cannot swerve in time"))
	case BeganDying:
		return who + " is dying. Nobody sees the die."
	case Bled:
		return fmt.Sprintf("%s %s, at %d HP and a count of %d.", who, e.either("stops bleeding", "is still dying"), e.Left, e.From)
	case Aided:
		return fmt.Sprintf("%s stops %s's dying with %s.", who, c.Who(e.Other, e.OtherSeat), e.Text)
	case Stabilized:
		return who + " is stable at 0 HP."
	case Died:
		return who + " is dead."
	case TalentUsed:
		return fmt.Sprintf("%s spends %d Energy on %s.", who, e.From, e.Text)
	case Healed:
		if e.Text != "" {
			return fmt.Sprintf("%s's %s brings %s to %d HP.", who, e.Text, c.Who(e.Vehicle, e.OtherSeat), e.Left)
		}
		return fmt.Sprintf("%s patches up %s, who has %d HP.", who, c.Who(e.Vehicle, e.OtherSeat), e.Left)
	case Downed:
		if e.Seat == Hull {
			return who + " is wrecked."
		}
		return who + " is down."
	case TookOver:
		return fmt.Sprintf("%s takes the controls of %s.", who, vehicle)
	case Shielded:
		return fmt.Sprintf("%s spends %d Energy on Ablative Armor: %s takes %d less from each attack.", who, e.From, vehicle, e.Amount)
	case Linked:
		return fmt.Sprintf("%s spends %d Energy on Control Proxy F%d, and pilots %s from afar.", who, e.From, e.Amount, vehicle)
	case Obstructed:
		return fmt.Sprintf("%s %s %s.", vehicle, e.either("gets past", "runs into"), cmp.Or(e.Text, "an obstacle"))
	case LostSight:
		return vehicle + " has lost the quarry."
	case Overridden:
		return fmt.Sprintf("The GM changes %s's %s from %d to %d.", who, e.Text, e.From, e.Amount)
	case Overruled:
		return "The GM overrules this: " + e.Text
	case Ended:
		return strings.TrimSuffix(c.Verdict(e.Outcome)+": "+e.Text, ": ") + "."
	default:
		return e.Text
	}
}

// Transcript is a whole log as text.
func (c *Chase) Transcript(log [][]Event) string {
	lines := []string{c.Title()}
	for _, e := range slices.Concat(log...) {
		if e.Kind == NewRound {
			lines = append(lines, "")
		}
		if lines = append(lines, c.Describe(e)); e.Sums() != "" {
			lines = append(lines, "    "+e.Sums())
		}
	}
	return strings.Join(lines, "\n") + "\n"
}

// Verdict words an outcome.
func (c *Chase) Verdict(o Outcome) string {
	switch o {
	case Escaped:
		return c.Who(Quarry, Hull) + " escapes"
	case Caught:
		return c.Who(Quarry, Hull) + " is caught"
	default:
		return "The chase is called off"
	}
}

// Sums shows how a roll or damage adds up, and is empty for any other event.
func (e Event) Sums() string {
	if e.Kind == Damaged || e.Kind == Healed {
		text := fmt.Sprintf("%s at its most: %d", e.Damage, e.From)
		if len(e.Faces) > 0 {
			text = fmt.Sprintf("%s: %s", e.Damage, dice.Result{Expr: e.Damage, Faces: e.Faces, Total: e.From})
		}
		if e.Soak > 0 {
			text += fmt.Sprintf(", less %d for armor", e.Soak)
		}
		if e.TempHP > 0 {
			text += fmt.Sprintf(", less %d temporary HP", e.TempHP)
		}
		return text
	}
	if (e.Kind == Stabilized || e.Kind == Died) && e.From > 0 {
		return fmt.Sprintf("the die shows %d, against a count of %d", e.From, e.Amount)
	}
	if e.Natural == 0 {
		return ""
	}
	text := fmt.Sprintf("%s = %d", append(guild.Sum{{Label: "on the d20", Value: e.Natural}}, e.Bonus...), e.total())
	switch e.Kind {
	case Initiative:
		return text
	case Attacked:
		text += fmt.Sprintf(" against %d", e.Target.TN)
	default:
		text += " against " + e.Target.String()
	}
	return text + map[int]string{guild.Critical: ": a critical", guild.Disaster: ": a disaster"}[e.Natural]
}

func (e Event) successes() string {
	if e.Amount == 1 {
		return "1 success"
	}
	return e.either(fmt.Sprintf("%d successes", e.Amount), "no successes")
}

func (e Event) either(success, failure string) string {
	if e.Amount > 0 {
		return success
	}
	return failure
}
