package narrate

import (
	"fmt"
	"strings"

	"guildhall/core/guild"
	"guildhall/core/guild/combat"
	"guildhall/core/wording"
)

// Chip is one effect on a combatant, in words.
type Chip struct {
	// Label is short: "Aim F2", "Prone". Text says what it does, and Until when it ends, if anything ends it.
	Label, Text, Until string
	// Index is for an EndEffect command.
	Index int
	// Harmful is true of a condition that works against the combatant.
	Harmful bool
}

// Chips words each of a combatant's Talents at work and conditions.
func Chips(e *combat.Engine, id combat.ID) []Chip {
	effects := e.Fighter(id).Effects
	chips := make([]Chip, len(effects))
	for i := range effects {
		x := &effects[i]
		if x.Condition == guild.NoCondition {
			chips[i] = talentChip(e, x)
		} else {
			chips[i] = conditionChip(e, id, x)
		}
		chips[i].Index, chips[i].Until = i, until(e, x)
	}
	return chips
}

func talentChip(e *combat.Engine, x *combat.Effect) Chip {
	t := e.Talent(x.Talent)
	c := Chip{Label: t.Name, Text: t.Description}
	if t.MinForce < t.MaxForce {
		c.Label += fmt.Sprintf(" F%d", x.Force)
	}
	if text := t.EffectText(x.Force); text != "" {
		c.Text = wording.Capital(text) + "."
	}
	switch {
	case x.Defense != 0:
		c.Label += " " + guild.Signed(x.Defense)
		c.Text += fmt.Sprintf(" The die of Defense came to %s.", guild.Signed(x.Defense))
	case x.Kind == guild.Mirrors:
		c.Label = fmt.Sprintf("%s × %d", t.Name, x.Value)
	case x.Kind == guild.Vanishes && x.Spent:
		c.Label += " (seen)"
	case x.Kind == guild.Judged && len(t.Amount(x.Force).Terms) > 0:
		c.Text += fmt.Sprintf(" The dice came to %d.", x.Value)
	}
	return c
}

// conditionChip adds whatever is particular to this case to the condition's own explanation.
func conditionChip(e *combat.Engine, id combat.ID, x *combat.Effect) Chip {
	r, name, by := &e.Fight().Rules.Combat, e.EffectName(id, x), e.Name(x.Source)
	m := x.Condition.Modifiers(r)
	m.Slow = x.Value
	c := Chip{Label: x.Condition.Label(), Text: x.Condition.Explain(r, m), Harmful: x.Condition.Is(guild.Harmful)}
	switch x.Condition {
	case guild.Disarmed:
		c.Text = name + " is on the ground. " + c.Text
	case guild.Grappled:
		if by != "" {
			c.Text = "Held by " + by + ". " + c.Text
		}
	case guild.Goaded, guild.Compelled:
		c.Text = fmt.Sprintf("%s by %s. %s", c.Label, by, c.Text)
	case guild.Suppressed:
		c.Text = fmt.Sprintf("−%s to hit.", e.Talent(x.Talent).Second(x.Force))
	case guild.Empowered:
		c.Label, c.Text = name, fmt.Sprintf("Reaches %d ft.", x.Feet)
	case guild.Recharging:
		c.Label = name + " recharging"
	case guild.Counted:
		c.Label, c.Text = name+" used", "Used "+wording.Count(x.Uses, "time", "times")+" in this fight."
	case guild.Suffering:
		c.Label, c.Text = name, e.Ability(x.Ability).Ongoing.String()+" damage at the start of each turn."
	case guild.CustomCondition, guild.InPhase:
		defense := prependIf(x.Feet != 0, guild.Signed(x.Feet)+" ft of speed.", nil)
		defense = prependIf(x.Defense != 0, guild.Signed(x.Defense)+" Defense.", defense)
		defense = prependIf(x.Damage != 0, guild.Signed(x.Damage)+" damage.", defense)
		c.Text = strings.Join(prependIf(x.ToHit != 0, guild.Signed(x.ToHit)+" to hit.", defense), " ")
		c.Label, c.Harmful = name, x.Defense+x.ToHit+x.Damage < 0
	default:
	}
	return c
}

// prependIf puts text before the rest if it applies.
func prependIf(applies bool, text string, rest []string) []string {
	if !applies {
		return rest
	}
	return append([]string{text}, rest...)
}

func until(e *combat.Engine, x *combat.Effect) string {
	// Past this many rounds, the clock says more than the round does.
	const nearRounds = 5
	rounds := x.Until.Round - e.State().Round
	switch {
	case x.Permanent:
		return "permanent"
	case x.Condition.Is(guild.SaveEnds):
		t := e.Talent(x.Talent)
		save := wording.Capital(string(t.Effect.Save))
		return fmt.Sprintf("until it passes %s TN %d at the end of a turn", save, t.TN(x.Force))
	case x.Mode == guild.OneShot && x.Defense == 0:
		return "for one use, before " + e.Name(x.Until.Of) + "'s next turn"
	case x.Until.Of != combat.Nobody && rounds > nearRounds && x.Talent != 0:
		return "for another " + Clock(rounds*e.Fight().Rules.Combat.RoundSeconds)
	case x.Until.Of != combat.Nobody:
		edge := map[bool]string{false: "start", true: "end"}[x.Until.End]
		return fmt.Sprintf("until the %s of %s's turn in round %d", edge, e.Name(x.Until.Of), x.Until.Round)
	case x.Condition == guild.Empowered,
		x.Talent != 0 && e.Talent(x.Talent).Duration(x.Force) == guild.TheFight && x.Condition != guild.Prone:
		return "for the fight"
	}
	return ""
}

// Clock writes a span of game time: "40 seconds", "4 minutes 50 seconds", "7 hours 59 minutes".
func Clock(seconds int) string {
	hours, minutes := seconds/3600, seconds/60%60
	showSeconds := seconds%60 > 0 && hours == 0 || seconds == 0
	parts := prependIf(showSeconds, wording.Count(seconds%60, "second", "seconds"), nil)
	parts = prependIf(minutes > 0, wording.Count(minutes, "minute", "minutes"), parts)
	return strings.Join(prependIf(hours > 0, wording.Count(hours, "hour", "hours"), parts), " ")
}

// Status says how a combatant stands, and is empty for one who is simply in the fight.
func Status(e *combat.Engine, id combat.ID) string {
	switch f := e.Fighter(id); {
	case f.Status == combat.Dying && f.DyingCount > 0 && e.Fight().Rules.Combat.Dying.DeathClock:
		return "Dying, " + wording.Count(f.DyingCount, "failed roll", "failed rolls")
	case f.Status == combat.Dying && f.DyingCount > 0:
		return "Dying for " + wording.Count(f.DyingCount, "turn", "turns")
	case f.Status == combat.Awaited:
		return "Yet to arrive"
	case f.Waiting() && e.Timing(id).When == combat.Asleep:
		return "Asleep"
	case f.Waiting():
		return "Unaware"
	case f.Status != combat.InPlay:
		return wording.Capital(f.Status.String())
	case f.HP == 0:
		return "Down at 0 HP"
	case f.Holding:
		return "Holding"
	}
	return ""
}

// Outcome is the headline of a summary.
func Outcome(s combat.Summary) string {
	verdict := map[combat.Outcome]string{
		combat.Won: "The party won", combat.Lost: "The party lost", combat.Undecided: "Neither side had won"}[s.Outcome]
	return fmt.Sprintf("%s after %s (%s).", verdict, wording.Count(s.Rounds, "round", "rounds"), Clock(s.Seconds))
}
