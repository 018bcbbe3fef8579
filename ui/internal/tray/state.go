package tray

import (
	"fmt"
	"strconv"
	"strings"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/tabledice"
	"guildhall/core/wording"
	"guildhall/ui/internal/kit"
)

// state is the tray without its widgets: what is set up to be rolled, and what has been.
type state struct {
	roller dice.Roller
	rolls  [][]kit.LogEntry
	latest string
	// card is the latest roll, if it was a check of its own. Of a party's, it is one that is a natural 1 or 20.
	card *tabledice.Result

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

func newState(roller dice.Roller) state {
	return state{roller: roller, check: check{minutes: 1}, acting: guild.Contender{Hero: true},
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
	return guild.Sum{{Label: "assisted", Value: guild.Assist(c.stats[0], c.skills[0], c.stats[1], c.skills[1])}}.With(
		"modifier", c.bonus)
}

func (s *state) note(latest string, entries ...kit.LogEntry) {
	s.latest, s.rolls, s.card = latest, append(s.rolls, entries), nil
}

func (s *state) rollDice(label string, expr dice.Expr) {
	rolled := expr.Roll(s.roller)
	detail := rolled.String()
	if label != expr.String() {
		detail = fmt.Sprintf("%v: %s", expr, detail)
	}
	s.note(strconv.Itoa(rolled.Total), kit.LogEntry{Text: fmt.Sprintf("%s: %d", label, rolled.Total), Detail: detail})
}

func working(natural int, bonus guild.Sum) string {
	text := fmt.Sprintf("%v = %d", append(guild.Sum{{Label: "rolled", Value: natural}}, bonus...),
		natural+bonus.Total())
	switch natural {
	case guild.Critical:
		text += ". A natural 20: critical!"
	case guild.Disaster:
		text += ". A natural 1: disaster!"
	}
	return text
}

// rollOpen is a Basic Roll with no target, so it says how far up the ladder it reaches.
func (s *state) rollOpen(rules *guild.Ruleset, label string, bonus guild.Sum) {
	natural := s.roller.Roll(20)
	total, reach, tone := natural+bonus.Total(), "short of the ladder", kit.Bad
	if rung, met := rules.HardestMet(natural, bonus.Total()); met {
		reach, tone = fmt.Sprintf("meets %s (%d)", rung.Name, rung.TN), kit.Ink
	}
	s.note(strconv.Itoa(total),
		kit.LogEntry{Text: fmt.Sprintf("%s: %d, %s", label, total, reach), Detail: working(natural, bonus), Tone: tone})
}

// against takes the natural of a real d20, or 0 for the app to roll.
func (s *state) against(
	rules *guild.Ruleset, who string, target guild.Target, bonus guild.Sum, natural int,
) (entry kit.LogEntry, result tabledice.Result, passed bool) {
	if natural == 0 {
		natural = s.roller.Roll(20)
	}
	total := natural + bonus.Total()
	successes := rules.Successes(target, natural, bonus.Total())
	result = tabledice.Checked(strings.TrimSuffix(who, ", "), natural, bonus.Total(), target, successes)
	verdict, tone := "success", kit.Accent
	if successes == 0 {
		verdict, tone = "failure", kit.Bad
	} else if target.Complex {
		verdict = wording.Count(successes, "success", "successes")
	}
	return kit.LogEntry{Text: fmt.Sprintf("%s%d against %v: %s", who, total, target, verdict),
		Detail: working(natural, bonus), Tone: tone}, result, successes > 0
}

func (s *state) rollCheck(rules *guild.Ruleset, target guild.Target, bonus guild.Sum, natural int) (passed bool) {
	entry, result, passed := s.against(rules, "", target, bonus, natural)
	s.note(strconv.Itoa(result.Total), entry)
	s.card = &result
	return passed
}

func (s *state) rollOpposed() {
	s.acting.Natural, s.resisting.Natural = s.roller.Roll(20), s.roller.Roll(20)
	winner := "The one resisting wins"
	if guild.Overcomes(s.acting, s.resisting) {
		winner = "The one acting wins"
	}
	side := func(c guild.Contender) string { return working(c.Natural, guild.Sum{}.With("bonus", c.Bonus)) }
	score := fmt.Sprintf("%d to %d", s.acting.Natural+s.acting.Bonus, s.resisting.Natural+s.resisting.Bonus)
	s.note(score, kit.LogEntry{Text: winner + ": " + score,
		Detail: "Acting: " + side(s.acting) + "\nResisting: " + side(s.resisting)})
}

func (s *state) rollParty(rules *guild.Ruleset, party []guild.StatBlock, naturals []int) {
	entries, passes := []kit.LogEntry{{}}, 0
	var striking *tabledice.Result
	naturals = append(naturals, make([]int, len(party))...)
	for i, hero := range party {
		entry, result, passed := s.against(rules, hero.Name+", ", s.check.target,
			guild.Sum{{Label: s.skill.String(), Value: hero.Skills[s.skill]}}, naturals[i])
		if entries = append(entries, entry); passed {
			passes++
		}
		if result.Grade == tabledice.Critical || result.Grade == tabledice.Disaster {
			striking = &result
		}
	}
	score := fmt.Sprintf("%d of %d", passes, len(party))
	entries[0] = kit.LogEntry{Text: fmt.Sprintf("%v %v: %s pass", s.skill, s.check.target, score), Heading: true}
	s.note(score, entries...)
	s.card = striking
}
