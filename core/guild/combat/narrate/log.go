// Package narrate words a fight: its log, its questions and the state of each combatant.
// Every function takes the engine for its names, so any state at or after the events will do.
package narrate

import (
	"fmt"
	"strings"

	"guildhall/core/guild/combat"
	"guildhall/core/wording"
)

// Line is one line of the log.
type Line struct {
	// Text says what happened, and Sum, which may be empty, shows the dice and numbers behind it.
	Text, Sum string
	Tone      Tone
}

func (l Line) String() string {
	if l.Sum == "" {
		return l.Text
	}
	return l.Text + " " + l.Sum
}

// Tone is how a line should stand out.
type Tone uint8

// The tones.
const (
	Plain Tone = iota
	Round      // a heading
	Turn       // a lesser heading
	Minor
	Harm
	Help
	Dramatic // a critical, a disaster, or a matter of life and death
	Ruling   // the GM's doing
)

// Lines words the events of a step, one line for each.
func Lines(e *combat.Engine, events []combat.Event) []Line {
	lines := make([]Line, len(events))
	for i := range events {
		lines[i] = Event(e, events[i])
	}
	return lines
}

// Event words one event.
func Event(e *combat.Engine, ev combat.Event) Line {
	return Named(ev, subject(e, ev.Who), subject(e, ev.Whom))
}

// Named words one event, given what to call its Who and Whom.
func Named(ev combat.Event, who, whom string) Line {
	t := namedEvent{Event: ev, who: who, whom: whom}
	for _, word := range []func() Line{t.turnLine, t.rollLine, t.healthLine, t.talentLine, t.moveLine, t.rulingLine} {
		if line := word(); line.Text != "" {
			return line
		}
	}
	return Line{Tone: Minor}
}

// subject is a name that takes a singular verb: "Goblin minion group 2" for "Goblin minions 2".
func subject(e *combat.Engine, id combat.ID) string {
	const plural = " minions"
	name := e.Name(id)
	if i := strings.LastIndex(name, plural); i >= 0 && e.Block(id).Minions {
		return name[:i] + " minion group" + name[i+len(plural):]
	}
	return name
}

// Text is a whole log as plain text, from the events of each step.
func Text(e *combat.Engine, steps [][]combat.Event) string {
	var b strings.Builder
	b.WriteString(e.Fight().Title() + "\n")
	for _, events := range steps {
		for _, line := range Lines(e, events) {
			switch line.Tone {
			case Round:
				fmt.Fprintf(&b, "\n%s\n", line)
			case Turn:
				fmt.Fprintf(&b, "  %s\n", line)
			default:
				fmt.Fprintf(&b, "    %s\n", line)
			}
		}
	}
	return b.String()
}

// namedEvent is an event with its names looked up. Each ...Line method words one family of events, and returns an
// empty Line for the rest.
type namedEvent struct {
	combat.Event
	who, whom string
}

func say(tone Tone, format string, args ...any) Line {
	text := fmt.Sprintf(format, args...)
	if strings.HasSuffix(text, "!.") || strings.HasSuffix(text, "?.") { // a name such as "Get them!" ends it already
		text = strings.TrimSuffix(text, ".")
	}
	return Line{Text: text, Tone: tone}
}

func (l Line) with(sum string) Line {
	l.Sum = sum
	return l
}

func (t namedEvent) sum() string {
	if len(t.Terms) == 0 || len(t.Terms) == 1 && t.Terms[0].Sides == 0 {
		return ""
	}
	return sum(t.Terms, t.Name)
}

func (t namedEvent) turnLine() Line {
	switch t.Kind {
	case combat.Joined:
		return say(Minor, "%s joins %s.", t.whom, sides[t.Side])
	case combat.InitiativeRolled:
		return say(Plain, "%s has initiative %s.", t.who, number(t.Terms.Total())).with(t.sum())
	case combat.InitiativeChanged:
		if t.Name == "" {
			return say(Minor, "%s acts on the Heroes' best initiative, %s.", t.who, number(t.After))
		}
		return say(Plain, "%s takes %s's initiative to %s.", t.Name, t.who, number(t.After)).with(t.sum())
	case combat.RoundBegan:
		return say(Round, "Round %d", t.Amount)
	case combat.TurnBegan:
		return say(Turn, "%s's turn", t.who)
	case combat.TurnLost:
		return say(Plain, "%s loses this turn.", t.who)
	case combat.Held:
		return say(Plain, "%s holds the rest of the turn.", t.who)
	case combat.Resumed:
		if t.whom == "" {
			return say(Turn, "%s's turn goes on", t.who)
		}
		return say(Turn, "%s breaks into %s's turn", t.who, t.whom)
	case combat.FightEnded:
		return say(Round, "The fight ends after %s", wording.Count(t.Amount, "round", "rounds"))
	case combat.Reacted:
		if t.Question == combat.AskThreat {
			return say(Plain, "%s makes a Threat Response against %s.", t.who, t.whom)
		}
		return say(Plain, "%s takes the free attack.", t.who)
	case combat.Woke:
		return say(Dramatic, "%s wakes to the fight.", t.whom)
	case combat.Arrived:
		if t.At != nil {
			return say(Dramatic, "%s arrives at %s.", t.whom, t.At)
		}
		return say(Dramatic, "%s arrives.", t.whom)
	case combat.ObjectiveSettled:
		return say(Dramatic, "The party has %s its objective.", t.either("met", "failed in"))
	case combat.Declined:
		return t.declined()
	default:
		return Line{}
	}
}

func (t namedEvent) declined() Line {
	switch t.Question {
	case combat.AskLastMinion:
		return say(Plain, "The last of %s fights on.", t.who)
	case combat.AskMorale:
		return say(Plain, "%s fights on.", t.who)
	case combat.AskWake:
		return say(Ruling, "%s does not notice yet.", t.who)
	case combat.AskArrival:
		return say(Ruling, "%s does not arrive yet.", t.who)
	case combat.AskEnding:
		return say(Ruling, "The fight goes on.")
	default:
		return say(Minor, "%s passes up %s.", t.who, offerWords[t.Question])
	}
}

var sides = map[combat.Side]string{
	combat.Party: "the party", combat.Foes: "the foes", combat.Bystanders: "the bystanders"}

var offerWords = map[combat.Question]string{
	combat.AskAbility: "the chance to use an ability",
	combat.AskThreat:  "the Threat Response", combat.AskFreeAttack: "the free attack",
	combat.AskCounterstrike: "the counterstrike", combat.AskFollowOn: "the follow-on attack",
	combat.AskParry: "the parry", combat.AskCritical: "the critical",
	combat.AskFortune: "the change of fortune", combat.AskEndTalent: "the chance to end a Talent",
}

func (t namedEvent) moveLine() Line {
	to := ""
	if t.At != nil {
		to = " to " + t.At.String()
	}
	if (t.Kind == combat.Pushed || t.Kind == combat.Pulled) && t.Amount == 0 {
		return say(Plain, "%s cannot be moved any further.", t.whom)
	}
	switch t.Kind {
	case combat.Drew:
		return say(Minor, "%s readies %s.", t.who, t.Name)
	case combat.Sprinted:
		return say(Plain, "%s spends the attack action on a sprint.", t.who)
	case combat.Moved:
		return say(Minor, "%s moves %d ft%s.", t.who, t.Amount, to)
	case combat.DoorOpened, combat.DoorShut:
		verb := map[combat.EventKind]string{combat.DoorOpened: "opens", combat.DoorShut: "shuts"}[t.Kind]
		if t.Who == combat.Nobody {
			return say(Minor, "The door by %s %s.", t.At, verb)
		}
		return say(Minor, "%s %s the door by %s.", t.who, verb, t.At)
	case combat.HazardMet:
		return say(Plain, "%s is caught by a hazard: %s.", t.whom, t.Name)
	case combat.Stepped:
		return say(Minor, "%s takes a free step%s.", t.who, to)
	case combat.Pushed:
		return say(Plain, "%s pushes %s back %d ft%s.", t.who, t.whom, t.Amount, to).with(t.sum())
	case combat.Pulled:
		return say(Plain, "%s pulls %s in %d ft%s.", t.who, t.whom, t.Amount, to).with(t.sum())
	case combat.Teleported:
		return say(Plain, "%s is teleported%s.", t.whom, to)
	case combat.Placed:
		return say(Ruling, "%s is moved%s.", t.whom, to)
	default:
		return Line{}
	}
}

var fields = map[combat.Field]string{
	combat.FieldHP: "HP", combat.FieldMaxHP: "maximum HP", combat.FieldTempHP: "temporary HP",
	combat.FieldEnergy: "Energy", combat.FieldDefense: "Defense", combat.FieldToHit: "extra bonus to hit",
	combat.FieldInitiative: "initiative",
	combat.FieldPatches:    "stock of Trauma Patches", combat.FieldGrenades: "stock of grenades",
}

func (t namedEvent) rulingLine() Line {
	switch t.Kind {
	case combat.Noted:
		return Line{Text: t.Name, Tone: Ruling}
	case combat.Overruled:
		return say(Ruling, "The GM allows this, though %s.", t.Reason.Error())
	case combat.Changed:
		from, to := number(t.Amount), number(t.After)
		return say(Ruling, "%s's %s is changed from %s to %s.", t.whom, fields[t.Field], from, to)
	case combat.Reordered:
		return say(Ruling, "%s is moved to place %d in the order.", t.whom, t.After)
	case combat.Concealed:
		return say(Ruling, "%s is hidden from the players.", t.whom)
	case combat.Revealed:
		return say(Ruling, "%s is revealed.", t.whom)
	case combat.SideChanged:
		return say(Ruling, "%s goes over to %s.", t.whom, sides[t.Side])
	case combat.BlockReplaced:
		return say(Ruling, "%s takes a newer stat block.", t.whom)
	case combat.Redrawn:
		return say(Minor, "The map is changed.")
	default:
		return Line{}
	}
}
