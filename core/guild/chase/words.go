package chase

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"guildhall/core/guild"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/combat/narrate"
	"guildhall/core/wording"
)

// Who names a rider, or with Hull, the vehicle.
func (c *Chase) Who(vehicle, seat int) string {
	if seat == Hull {
		return c.Vehicles[vehicle].Name
	}
	return c.Vehicles[vehicle].Crew[seat].Block.Name
}

// name is empty for combat.Nobody.
func (c *Chase) name(id combat.ID) string {
	if id == combat.Nobody {
		return ""
	}
	at := c.place(id)
	return c.Who(at.vehicle, at.seat)
}

// StatusText is "dead", "dying for 2 turns" or "down", and empty for a rider who stands.
func (c *Chase) StatusText(s State, vehicle, seat int) string {
	switch now := s.Runs[vehicle].Crew[seat]; {
	case now.Dead:
		return "dead"
	case c.status(s, vehicle, seat) == combat.Dying && now.Clock == 0:
		return "dying"
	case c.status(s, vehicle, seat) == combat.Dying:
		return "dying for " + wording.Count(now.Clock, "turn", "turns")
	case now.HP < 1:
		return "down"
	}
	return ""
}

// Describe puts an event into words, with the dice behind them.
func (c *Chase) Describe(e Event) narrate.Line {
	if e.Kind == Fought {
		return narrate.Named(*e.Combat, c.name(e.Combat.Who), c.name(e.Combat.Whom))
	}
	line := c.line(e)
	line.Sum = e.sums()
	return line
}

func say(tone narrate.Tone, format string, args ...any) narrate.Line {
	return narrate.Line{Text: fmt.Sprintf(format, args...), Tone: tone}
}

func (c *Chase) line(e Event) narrate.Line {
	who, vehicle := c.Who(e.Vehicle, e.Seat), c.Who(e.Vehicle, Hull)
	switch e.Kind {
	case Initiative:
		return say(narrate.Plain, "%s has initiative %d.", who, e.total())
	case NewRound:
		return say(narrate.Round, "Round %d", e.Amount)
	case NewTurn:
		return say(narrate.Turn, "%s's turn", vehicle)
	case Steered:
		return say(narrate.Plain, "%s picks %s: %s.", who, e.Maneuver.Name(e.Vehicle), e.successes())
	case Answered:
		return say(narrate.Plain, "%s answers with %s.", who, e.successes())
	case FellBack:
		return say(narrate.Plain, "%s failed to keep up while standing pat, and scores no successes.", vehicle)
	case Ranged:
		if e.From == e.Amount {
			return say(narrate.Plain, "%s stays at range %d.", vehicle, e.Amount)
		}
		return say(narrate.Plain, "%s goes from range %d to %d.", vehicle, e.From, e.Amount)
	case Spent:
		return say(narrate.Plain, "%s: +%d to hit and +%d damage for all aboard.", vehicle, e.From, e.Amount)
	case Guarded:
		return say(narrate.Plain, "%s has Defense %d.", vehicle, e.Amount)
	case Downed:
		if e.Seat == Hull {
			return say(narrate.Harm, "%s is wrecked.", who)
		}
		return say(narrate.Harm, "%s is down.", who)
	case TookOver:
		return say(narrate.Plain, "%s takes the controls of %s.", who, vehicle)
	case Shielded:
		return say(narrate.Plain, "%s spends %d Energy on Ablative Armor: %s takes %d less from each attack.",
			who, e.From, vehicle, e.Amount)
	case Linked:
		return say(narrate.Plain, "%s spends %d Energy on Control Proxy F%d, and pilots %s from afar.",
			who, e.From, e.Amount, vehicle)
	case Obstructed:
		return say(narrate.Plain, "%s %s %s.",
			vehicle, e.either("gets past", "runs into"), cmp.Or(e.Text, "an obstacle"))
	case LostSight:
		if e.Amount > 0 {
			return say(narrate.Plain, "%s missed with every attack, and has lost the quarry.", vehicle)
		}
		return say(narrate.Plain, "%s has lost the quarry.", vehicle)
	case Overridden:
		return say(narrate.Ruling, "The GM changes %s's %s from %d to %d.", who, e.Text, e.From, e.Amount)
	case Overruled:
		return say(narrate.Ruling, "The GM overrules this: %s", e.Text)
	case Ended:
		return say(narrate.Round, "%s.", strings.TrimSuffix(c.Verdict(e.Outcome)+": "+e.Text, ": "))
	case Remarked:
		return narrate.Line{Text: e.Text}
	default:
		return c.version1Line(e)
	}
}

// Transcript is a whole log as text.
func (c *Chase) Transcript(log [][]Event) string {
	lines := []string{c.Title()}
	for _, e := range slices.Concat(log...) {
		if e.Kind == NewRound {
			lines = append(lines, "")
		}
		line := c.Describe(e)
		if lines = append(lines, line.Text); line.Sum != "" {
			lines = append(lines, "    "+line.Sum)
		}
	}
	return strings.Join(lines, "\n") + "\n"
}

// Progress says how far a chase has come, for a list of them.
func (s State) Progress() string {
	switch {
	case s.Settled:
		return "Finished: " + map[Outcome]string{
			Escaped: "the quarry escaped", Caught: "the quarry was caught", CalledOff: "called off"}[s.Outcome]
	case s.Phase == Over:
		return "A chase that is over, with its results still to save"
	case s.Phase == Starting:
		return "A chase about to begin"
	}
	return fmt.Sprintf("A chase in round %d", s.Round)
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

// sums shows how a roll adds up.
func (e Event) sums() string {
	if e.Natural == 0 {
		return e.version1Sums()
	}
	text := fmt.Sprintf("%s = %d", append(guild.Sum{{Label: "on the d20", Value: e.Natural}}, e.Bonus...), e.total())
	switch e.Kind {
	case Initiative:
		return text
	case "attacked":
		text += fmt.Sprintf(" against %d", e.Target.TN)
	default:
		text += " against " + e.Target.String()
	}
	return text + map[int]string{guild.Critical: ": a critical", guild.Disaster: ": a disaster"}[e.Natural]
}

func (e Event) successes() string {
	return e.either(wording.Count(e.Amount, "success", "successes"), "no successes")
}

func (e Event) either(success, failure string) string {
	if e.Amount > 0 {
		return success
	}
	return failure
}
