package campaign

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"guildhall/core/prose"
	"guildhall/core/record"
	"guildhall/core/wording"
)

// theParty begins a line of which no one Hero is the subject.
const theParty = "The party "

// by gives a line its subject: a Hero, or with none, the party.
func (l Line) by(hero record.ID) Line {
	if l.Who = hero; hero == "" {
		l.Text = theParty + l.Text
	}
	return l
}

// sentence ends a text with a full stop, unless it has an ending.
func sentence(text string) string {
	text = strings.TrimSpace(text)
	if last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(text, `"”’*_)`)); strings.ContainsRune(".!?…\u3002",
		last) {
		return text
	}
	return text + "."
}

// inSentence is Markdown for a name that may have been written to stand alone: "A pocket watch".
func inSentence(name string) string {
	if first, rest, _ := strings.Cut(name, " "); slices.Contains([]string{"A", "An", "The", "Some"}, first) {
		name = strings.TrimSpace(strings.ToLower(first) + " " + rest)
	}
	return prose.Escape(name)
}

// attempts are the verbs that the name of a check is known to begin with when it says what to do.
var attempts = strings.Fields(`argue ask bargain bluff board break bribe bring calm carry catch charm chase check clear
	climb convince crack cross cut decode dig disarm distract dodge drive earn escape examine find fix follow force
	forge free get hack haul hear hearten help hide hold identify jump keep lead leap learn lift make mend notice open
	outrun pass persuade pick pull push question quiet reach read recall recut repair rescue ride save scale search see
	shake slip sneak spoil spot stay steal steer stop study swim take talk tell trace track treat turn win work`)

// attempt words a check that was made or failed, after the name of whoever rolled it.
func attempt(name string, made bool) string {
	first, rest, more := strings.Cut(strings.TrimSpace(name), " ")
	if verb := strings.ToLower(first); more && slices.Contains(attempts, verb) {
		outcome := map[bool]string{true: "managed", false: "failed"}[made]
		return sentence(fmt.Sprintf("%s to %s %s", outcome, verb, prose.Escape(rest)))
	}
	outcome := map[bool]string{true: "succeeded", false: "failed"}[made]
	return fmt.Sprintf("%s at “%s”.", outcome, prose.Escape(strings.TrimSpace(name)))
}

// deed words a ledger entry after the name of whoever it was for. It is empty for one that is no event.
func (e Entry) deed() string {
	credits, contact := CreditsText(e.Credits), "a contact"
	if e.Contact != "" {
		contact = prose.Escape(e.Contact)
	}
	switch e.Item {
	case Patch, Grenade:
		one := map[Item]string{Patch: "a Trauma Patch", Grenade: "a grenade"}[e.Item]
		many := map[Item]string{Patch: "Trauma Patches", Grenade: "grenades"}[e.Item]
		if e.Count > 1 {
			one = wording.Count(e.Count, "", many)
		}
		return "bought " + one + " for " + credits + "."
	case Equipment:
		if strings.TrimSpace(e.Note) != "" {
			return "bought " + inSentence(e.Note) + " for " + credits + "."
		}
		return "spent " + credits + " on special equipment."
	case Information:
		return "paid " + contact + " " + credits + " for information."
	case Favor:
		return "called in a favor from " + contact + " for " + credits + "."
	case TreasureSold:
		return "sold " + inSentence(e.Note) + " for " + credits + "."
	}
	words, told := map[Item]string{
		RumorMill: "spent %s asking around.", NameDrop: "spent %s dropping a name.", Leverage: "spent %s on leverage.",
		BadReputation: "spent %s on a bad reputation.", Smuggling: "paid %s to get a weapon past security.",
		Bribe: "paid a bribe of %s.", GRIN: "paid %s for a GRIN.", CoverIdentity: "bought a cover identity for %s.",
		ComplexProxy: "bought a proxy for %s.", ProxyUpgrade: "spent %s improving a proxy.",
		DroneControls: "spent %s making a drone of a vehicle.", Expense: "spent %s.", Income: "came by %s.",
	}[e.Item]
	if !told {
		return ""
	}
	return fmt.Sprintf(words, credits)
}

// tellOf writes a ledger entry's line, if it has one.
func (c *Campaign) tellOf(e Entry) LineKey {
	l, hero := Line{Event: Paid, Text: e.deed()}, e.Hero
	if l.Text == "" {
		return 0
	}
	if e.Item != Equipment && e.Item != TreasureSold {
		l.Detail = e.Note
	}
	if purse := e.From + e.To; (e.Item == Income || e.Item == Expense) && purse != PartyPurse {
		hero = record.ID(purse)
	}
	return c.tell(l.by(hero))
}

// tellOfClosing writes the lines that end a night.
func (c *Campaign) tellOfClosing(n Night) {
	if t := c.Timeline(n.Preserved); t != nil {
		c.tell(Line{Event: NightClosed, Mission: n.Mission, Shift: Standing{Guild: 2},
			Text: "The mission was over, and " + prose.Escape(t.Title()) + " was preserved."})
	} else if n.MissionOver {
		c.tell(Line{Event: NightClosed, Mission: n.Mission, Shift: Standing{Guild: 1}, Text: "The mission was over."})
	}
	if awards := n.earnings(); awards != "" {
		c.tell(Line{Event: NightClosed, Mission: n.Mission, Text: awards})
	}
	if notes := strings.TrimSpace(n.Notes); notes != "" {
		c.tell(Line{Event: NightClosed, Mission: n.Mission, Text: notes, Private: true})
	}
}

// earnings is Awards for the journal. It is empty if there were none.
func (n Night) earnings() string {
	each, party := n.Share.Divide(n.Credits, len(n.Heroes))
	var own, parts []string
	if n.XP > 0 && len(n.Heroes) > 0 {
		own = append(own, fmt.Sprint(n.XP, " XP"))
	}
	if each > 0 {
		own = append(own, CreditsText(each))
	}
	if own != nil {
		parts = append(parts, "each Hero earned "+wording.And(own))
	}
	if party > 0 {
		parts = append(parts, CreditsText(party)+" went into the party's purse")
	}
	if parts == nil {
		return ""
	}
	return wording.Capital(strings.Join(parts, ", and ")) + "."
}

// Several words a number of one kind of foe. One who is unique goes by name alone.
func Several(count int, name string, unique bool) string {
	first, _ := utf8.DecodeRuneInString(name)
	switch {
	case count > 1:
		return wording.Number(count) + " " + prose.Escape(wording.Plural(name))
	case unique || strings.HasPrefix(name, "The "):
		return inSentence(name)
	case strings.ContainsRune("aeiou", unicode.ToLower(first)):
		return "an " + prose.Escape(name)
	}
	return "a " + prose.Escape(name)
}
