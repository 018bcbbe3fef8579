package tray

import (
	"fmt"
	"strconv"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/wording"
	"guildhall/ui/internal/kit"
)

// table is the tray without its widgets: what is set up to be rolled, and what has been.
type table struct {
	roller dice.Roller
	rolls  [][]kit.LogEntry
	latest string

	expression        string
	check             check
	acting, resisting guild.Contender
	skill             guild.Skill
	distance          int
	miles             bool
}

// check is a Basic Roll. With help, the better of each pair counts.
type check struct {
	target          guild.Target
	bonus, failures int
	minutes         int // spent on a search or a breach
	assisted        bool
	stats, skills   [2]int
}

func newTable(roller dice.Roller) table {
	return table{roller: roller, check: check{minutes: 1}, acting: guild.Contender{Hero: true},
		skill: guild.Observation, distance: 300}
}

// after is the target with the time spent, after so many failures.
func (c check) after(rules *guild.Ruleset, failures int) guild.Target {
	return rules.Unhurried(rules.Retry(c.target, failures), c.minutes)
}

func (c check) sum() guild.Sum {
	if !c.assisted {
		return guild.Sum{}.With("bonus", c.bonus)
	}
	return guild.Sum{{Label: "assisted", Value: guild.Assist(c.stats[0], c.skills[0], c.stats[1], c.skills[1])}}.With("modifier", c.bonus)
}

func (t *table) note(latest string, entries ...kit.LogEntry) {
	t.latest, t.rolls = latest, append(t.rolls, entries)
}

func (t *table) rollDice(label string, expr dice.Expr) {
	rolled := expr.Roll(t.roller)
	detail := rolled.String()
	if label != expr.String() {
		detail = fmt.Sprintf("%v: %s", expr, detail)
	}
	t.note(strconv.Itoa(rolled.Total), kit.LogEntry{Text: fmt.Sprintf("%s: %d", label, rolled.Total), Detail: detail})
}

func working(natural int, bonus guild.Sum) string {
	text := fmt.Sprintf("%v = %d", append(guild.Sum{{Label: "rolled", Value: natural}}, bonus...), natural+bonus.Total())
	switch natural {
	case guild.Critical:
		text += ". A natural 20: critical!"
	case guild.Disaster:
		text += ". A natural 1: disaster!"
	}
	return text
}

// rollOpen is a Basic Roll with no target, so it says how far up the ladder it reaches.
func (t *table) rollOpen(rules *guild.Ruleset, label string, bonus guild.Sum) {
	natural := t.roller.Roll(20)
	total, reach, tone := natural+bonus.Total(), "short of the ladder", kit.Bad
	if rung, met := rules.HighestRung(natural, bonus.Total()); met {
		reach, tone = fmt.Sprintf("meets %s (%d)", rung.Name, rung.TN), kit.Ink
	}
	t.note(strconv.Itoa(total), kit.LogEntry{Text: fmt.Sprintf("%s: %d, %s", label, total, reach), Detail: working(natural, bonus), Tone: tone})
}

func (t *table) against(rules *guild.Ruleset, who string, target guild.Target, bonus guild.Sum) (entry kit.LogEntry, total int, passed bool) {
	natural := t.roller.Roll(20)
	total = natural + bonus.Total()
	successes := rules.Successes(target, natural, bonus.Total())
	verdict, tone := "success", kit.Accent
	if successes == 0 {
		verdict, tone = "failure", kit.Bad
	} else if target.Complex {
		verdict = wording.Count(successes, "success", "successes")
	}
	return kit.LogEntry{Text: fmt.Sprintf("%s%d against %v: %s", who, total, target, verdict), Detail: working(natural, bonus), Tone: tone}, total, successes > 0
}

func (t *table) rollCheck(rules *guild.Ruleset, target guild.Target, bonus guild.Sum) (passed bool) {
	entry, total, passed := t.against(rules, "", target, bonus)
	t.note(strconv.Itoa(total), entry)
	return passed
}

func (t *table) rollOpposed() {
	t.acting.Natural, t.resisting.Natural = t.roller.Roll(20), t.roller.Roll(20)
	winner := "The one resisting wins"
	if guild.Overcomes(t.acting, t.resisting) {
		winner = "The one acting wins"
	}
	side := func(c guild.Contender) string { return working(c.Natural, guild.Sum{}.With("bonus", c.Bonus)) }
	score := fmt.Sprintf("%d to %d", t.acting.Natural+t.acting.Bonus, t.resisting.Natural+t.resisting.Bonus)
	t.note(score, kit.LogEntry{Text: winner + ": " + score, Detail: "Acting: " + side(t.acting) + "\nResisting: " + side(t.resisting)})
}

func (t *table) rollParty(rules *guild.Ruleset, party []guild.StatBlock) {
	entries, passes := []kit.LogEntry{{}}, 0
	for _, hero := range party {
		entry, _, passed := t.against(rules, hero.Name+", ", t.check.target, guild.Sum{{Label: t.skill.String(), Value: hero.Skills[t.skill]}})
		if entries = append(entries, entry); passed {
			passes++
		}
	}
	score := fmt.Sprintf("%d of %d", passes, len(party))
	entries[0] = kit.LogEntry{Text: fmt.Sprintf("%v %v: %s pass", t.skill, t.check.target, score), Heading: true}
	t.note(score, entries...)
}
