package hero

import (
	"slices"

	"guildhall/core/guild"
)

// Figures are a Hero's scores with no record of how they were reached, as the website keeps them.
type Figures struct {
	Level, XP int
	Stats     guild.Stats
	// Skills leave out adjustments, except for Attack, which also holds the level choices' bonus.
	Skills        guild.Skills
	Melee, Ranged int
	// DefenseSteps is the rating above the starting one, which is the same under either preset (R1).
	DefenseSteps, DefenseBonus int
}

// Figures flattens the Hero's scores.
func (h *Hero) Figures(r *guild.Ruleset) Figures {
	f := Figures{Level: h.Level(r), XP: h.XP}
	for s := range DefenseRating + 1 {
		*f.of(s) = h.figure(r, s)
	}
	f.DefenseBonus = h.figure(r, DefenseBonus)
	return f
}

func (f *Figures) of(s Score) *int {
	switch {
	case s < guild.StatCount:
		return &f.Stats[s]
	case s < MeleeModifier:
		return &f.Skills[s-guild.StatCount]
	case s == MeleeModifier:
		return &f.Melee
	case s == RangedModifier:
		return &f.Ranged
	case s == DefenseRating:
		return &f.DefenseSteps
	}
	return &f.DefenseBonus
}

func (h *Hero) figure(r *guild.Ruleset, s Score) int {
	switch {
	case s == SkillScore(guild.AttackSkill):
		return h.Score(r, s).Total() + h.Score(r, AttackBonus).Total()
	case s.plainSkill():
		return h.ownScore(r, s)
	case s == DefenseRating:
		return h.Score(r, s).Total() - r.Heroes.StartRating
	}
	return h.Score(r, s).Total()
}

func (s Score) plainSkill() bool { return s > SkillScore(guild.AttackSkill) && s < MeleeModifier }

// ownScore is a score before any modifier or ruling of the GM's.
func (h *Hero) ownScore(r *guild.Ruleset, s Score) int {
	own := h.Rank(r, s)
	for _, a := range h.Adjustments {
		if a.Score == s && a.Reason == typedIn {
			own += a.Amount
		}
	}
	return own
}

// Modifiers lists the adjustments of a skill that Figures leaves out.
func (h *Hero) Modifiers(s guild.Skill) []Adjustment {
	return slices.DeleteFunc(slices.Clone(h.Adjustments), func(a Adjustment) bool { return !a.modifies(s) })
}

// SetModifiers replaces the adjustments that Modifiers lists.
func (h *Hero) SetModifiers(s guild.Skill, modifiers []Adjustment) {
	h.Adjustments = append(slices.DeleteFunc(h.Adjustments, func(a Adjustment) bool { return a.modifies(s) }),
		modifiers...)
}

func (a Adjustment) modifies(s guild.Skill) bool {
	return a.Score == SkillScore(s) && a.Reason != typedIn
}

// LiftRulings removes and returns the GM's adjustments that Figures count in, such as a curse on Strength, so that
// what is left is what the player chose.
func (h *Hero) LiftRulings() (lifted []Adjustment) {
	h.Adjustments = slices.DeleteFunc(h.Adjustments, func(a Adjustment) bool {
		ruling := a.Reason != typedIn && !a.Score.plainSkill()
		if ruling {
			lifted = append(lifted, a)
		}
		return ruling
	})
	return lifted
}

// Combine sets each figure from its value here and in two other versions.
func (f *Figures) Combine(a, b Figures, pick func(own, a, b int) int) {
	f.Level, f.XP = pick(f.Level, a.Level, b.Level), pick(f.XP, a.XP, b.XP)
	f.DefenseBonus = pick(f.DefenseBonus, a.DefenseBonus, b.DefenseBonus)
	for s := range DefenseRating + 1 {
		*f.of(s) = pick(*f.of(s), *a.of(s), *b.of(s))
	}
}

// Reconcile gives the Hero exactly the wanted figures, by the most lawful history that leads to them: the starting
// arrays, then level choices, then XP. Talents with no Source are given one. What still fits is left as it was.
func (h *Hero) Reconcile(r *guild.Ruleset, want Figures) {
	h.XP = min(max(want.XP, 0), MaxXP)
	if want.Level = holdLevel(r, want.Level); h.Level(r) != want.Level {
		if h.LevelShift = 0; h.Level(r) != want.Level {
			h.LevelShift = want.Level - h.earnedLevels(r)
		}
	}
	unsourced := slices.ContainsFunc(h.Talents, func(t Talent) bool { return t.Source == "" })
	if want.XP = h.XP; h.Figures(r) == want && !unsourced {
		return
	}
	best, fewest := h.Clone(), -1
	// The choices already made stand, unless making them afresh breaks fewer rules.
	for _, choices := range [][]Choice{h.Choices, nil} {
		base := h.Clone()
		base.Choices = slices.Clone(choices)
		cheapest := -1
		for attack := range len(base.OpenChoices(r)) + 1 {
			try := base.Clone()
			try.explain(r, want, attack)
			problems, spent := len(try.Breaches(r)), try.Spent(r)
			if fewest < 0 || problems < fewest || problems == fewest && spent < cheapest {
				best, fewest, cheapest = try, problems, spent
			}
		}
	}
	*h = best
}

// explain spends the open level choices on the Defense bonus, on so much Attack, and on Talents, and buys the rest.
func (h *Hero) explain(r *guild.Ruleset, want Figures, attack int) {
	take := func(b Boon) bool {
		open := h.OpenChoices(r)
		if len(open) > 0 {
			h.Choose(open[0], b)
		}
		return len(open) > 0
	}
	if h.figure(r, DefenseBonus) != want.DefenseBonus {
		h.forget(DefenseBonus)
		for range min(want.DefenseBonus-h.figure(r, DefenseBonus), len(r.Heroes.ChoiceLevels)) {
			take(DefenseBoon)
		}
		h.makeUp(r, DefenseBonus, want.DefenseBonus)
	}
	if h.figure(r, SkillScore(guild.AttackSkill)) != want.Skills[guild.AttackSkill] {
		for range attack {
			take(AttackBoon)
		}
	}
	for i, t := range h.Talents {
		switch entry, _ := t.Find(r); {
		case t.Source != "":
		case entry.Everyone:
			h.Talents[i].Source = Gift
		case h.OpenTalents(r, want.Level) > 0 || take(TalentBoon):
			h.Talents[i].Source = Granted
		default:
			h.Talents[i].Source = Bought
		}
	}
	h.rebuild(r, want, 0, guild.StatCount, r.Heroes.StatArray, StatsPart)
	h.rebuild(r, want, guild.StatCount, MeleeModifier, r.Heroes.SkillArray, SkillsPart)
	h.rebuild(r, want, MeleeModifier, DefenseRating, []int{r.Heroes.StyleBonus}, StylePart)
	if h.figure(r, DefenseRating) != want.DefenseSteps {
		h.forget(DefenseRating)
		h.makeUp(r, DefenseRating, want.DefenseSteps)
	}
}

// rebuild works out afresh the scores that share a starting array, if any of them is not as wanted. Giving the best
// starting value to the best score is the only order that is sure to fit, and every order that fits costs the same.
func (h *Hero) rebuild(r *guild.Ruleset, want Figures, from, to Score, array []int, part Part) {
	scores := AllScores()[from:to]
	if !slices.ContainsFunc(scores, func(s Score) bool { return h.figure(r, s) != *want.of(s) }) {
		return
	}
	ranks := make([]int, len(scores))
	for i, s := range scores {
		h.forget(s)
		*h.Start.of(s) = 0
		ranks[i] = *want.of(s) - h.figure(r, s)
	}
	starts := slices.Clone(ranks)
	Arrange(starts, array)
	fits := slices.EqualFunc(starts, ranks, func(start, rank int) bool { return start <= rank })
	for i, s := range scores {
		// Where the array was plainly not used, nobody is charged for leaving a negative score that they never had.
		if !fits {
			starts[i] = max(starts[i], 0)
		}
		*h.Start.of(s) = min(starts[i], ranks[i])
		h.makeUp(r, s, *want.of(s))
	}
	h.Own(part)
}

func (h *Hero) forget(s Score) {
	h.Purchases = slices.DeleteFunc(h.Purchases, func(p Score) bool { return p == s })
	h.dropTypedIn(s)
}

// makeUp buys a score toward a figure for as long as it is for sale, and adjusts it the rest of the way.
func (h *Hero) makeUp(r *guild.Ruleset, s Score, figure int) {
	gap := figure - h.figure(r, s)
	for ; gap > 0; gap-- {
		if _, forSale := h.Price(r, s); !forSale {
			break
		}
		h.Buy(s)
	}
	h.addTypedIn(s, gap)
}
