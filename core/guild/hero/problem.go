package hero

import (
	"fmt"
	"slices"
	"strings"

	"guildhall/core/guild"
	"guildhall/core/record"
)

// ProblemKey names a breach together with its size, so that allowing one does not allow a worse one later.
type ProblemKey string

const overspent ProblemKey = "overspent"

// Problem is one way in which a Hero breaks the rules.
type Problem struct {
	Key     ProblemKey
	Text    string
	Allowed bool
}

// Problems lists in plain words what breaks the rules and has not been allowed.
func (h *Hero) Problems(r *guild.Ruleset) []Problem {
	return slices.DeleteFunc(h.Breaches(r), func(p Problem) bool { return p.Allowed })
}

// Breaches lists what breaks the rules, allowed or not. Picks that are merely still open break nothing.
func (h *Hero) Breaches(r *guild.Ruleset) []Problem {
	a := audit{hero: h, rules: r, sheet: h.Sheet(r)}
	a.start()
	a.experience()
	a.scores()
	a.talents()
	a.belongings()
	return a.found
}

// Allow records the GM's yes. Allowing overspending forgives the debt, so that the next XP can be spent.
func (h *Hero) Allow(r *guild.Ruleset, key ProblemKey) {
	if key == overspent {
		h.BonusXP -= min(h.Unspent(r), 0)
	} else if !slices.Contains(h.Allowed, key) {
		h.Allowed = append(h.Allowed, key)
	}
}

// AllowAll records the GM's yes to every problem.
func (h *Hero) AllowAll(r *guild.Ruleset) {
	for _, p := range h.Problems(r) {
		h.Allow(r, p.Key)
	}
}

// Disallow takes back the GM's yes.
func (h *Hero) Disallow(key ProblemKey) {
	h.Allowed = slices.DeleteFunc(h.Allowed, func(k ProblemKey) bool { return k == key })
}

type audit struct {
	hero  *Hero
	rules *guild.Ruleset
	sheet Sheet
	found []Problem
}

func (a *audit) flag(key ProblemKey, text string) {
	if !slices.ContainsFunc(a.found, func(p Problem) bool { return p.Key == key }) {
		a.found = append(a.found, Problem{key, text, slices.Contains(a.hero.Allowed, key)})
	}
}

func keyf[T int | string | []int](kind string, detail T) ProblemKey {
	return ProblemKey(fmt.Sprintf("%s:%v", kind, detail))
}

func (a *audit) start() {
	start, rules := a.hero.Start, &a.rules.Heroes
	array := func(what string, scores, want []int) {
		got, want := descending(scores, len(scores)), descending(want, len(scores))
		if !slices.Equal(got, want) {
			a.flag(keyf(what, got), fmt.Sprintf("The starting %s are %s; the rules give %s.",
				what, signedList(got), signedList(want)))
		}
	}
	array("stats", start.Stats[:], rules.StatArray)
	array("skills", start.Skills[:], rules.SkillArray)
	array("attack modifiers", []int{start.Melee, start.Ranged}, []int{rules.StyleBonus})
}

func signedList(scores []int) string {
	return strings.Join(rows(scores, guild.Signed), " ")
}

func (a *audit) experience() {
	h, s := a.hero, &a.sheet
	if earned := holdLevel(a.rules, h.earnedLevels(a.rules)); earned != s.Level {
		a.flag(keyf("level", h.LevelShift),
			fmt.Sprintf("The level is %d, but %d XP makes level %d.", s.Level, h.XP, earned))
	}
	if s.Unspent < 0 {
		a.flag(overspent,
			fmt.Sprintf("Purchases come to %d XP, which is %d more than there is to spend.", s.Spent, -s.Unspent))
	}
}

func (a *audit) scores() {
	h, r := a.hero, a.rules
	top, lowest := r.Heroes.TopScore(), r.Heroes.StartRating
	highest := lowest + len(r.Heroes.RatingPrices)
	for _, s := range AllScores() {
		own, outOfRange := h.ownScore(r, s), true
		switch {
		case s.framed() && (own > top || own < -top):
			a.flag(keyf(scoreNames.Name(s), own), fmt.Sprintf("%s is %s; scores run from %s to %s.",
				s, guild.Signed(own), guild.Signed(-top), guild.Signed(top)))
		case s == DefenseRating && (own > highest || own < lowest):
			a.flag(keyf("rating", own-lowest),
				fmt.Sprintf("The Defense rating is %d; ratings run from %d to %d.", own, lowest, highest))
		default:
			outOfRange = false
		}
		for _, adj := range h.Adjustments {
			if adj.Score == s && adj.Unvetted && adj.Amount != 0 && (adj.Reason != typedIn || !outOfRange) {
				a.flag(keyf("adjustment:"+scoreNames.Name(s)+":"+adj.Reason, adj.Amount),
					fmt.Sprintf("%s has %s (%s) that no level or XP accounts for.", s,
						guild.Signed(adj.Amount), adj.Label()))
			}
		}
	}
	if h.bought(Energy) > 0 && r.Heroes.EnergyPrice <= 0 {
		a.flag(keyf("energy", h.bought(Energy)), "Extra Energy was bought, but these rules set no price for it.")
	}
}

func (a *audit) talents() {
	s := &a.sheet
	if open := a.hero.OpenTalents(a.rules, s.Level); open < 0 {
		free := a.hero.FreeTalents(a.rules, s.Level)
		a.flag(keyf("free-talents", -open),
			fmt.Sprintf("Free Talents taken: %d. Level %d grants %d.", free-open, s.Level, free))
	}
	seen := map[string]bool{}
	for _, line := range s.Talents {
		t, name := line.Talent, record.Fold(line.Talent.Name)
		switch {
		case seen[name]:
			a.flag(keyf("twice", name), t.Name+" is listed twice.")
		case !line.Known:
			a.flag(keyf("unknown", name), t.Name+" is not a Talent in these rules, so its effect is the GM's to judge.")
		case t.MinForce > s.MaxForce:
			a.flag(keyf("force", name), fmt.Sprintf("%s needs Force %d, and level %d reaches only Force %d.",
				t.Name, t.MinForce, s.Level, s.MaxForce))
		}
		seen[name] = true
	}
}

func (a *audit) belongings() {
	top := a.rules.Heroes.TopScore()
	for _, w := range a.hero.Weapons {
		if w.Bought > 0 && w.Enhancement() > top {
			a.flag(keyf("enhancement:"+w.Title(), w.Enhancement()),
				fmt.Sprintf("%s is enhanced to %s; XP buys no more than %s.",
					w.Title(), guild.Signed(w.Enhancement()), guild.Signed(top)))
		}
	}
	if n := len(a.hero.Contacts); n > a.sheet.Contacts {
		a.flag(keyf("contacts", n-a.sheet.Contacts), fmt.Sprintf("Contacts listed: %d. Charisma %s allows %d.",
			n, guild.Signed(a.sheet.Stats[guild.Charisma].Total()), a.sheet.Contacts))
	}
}
