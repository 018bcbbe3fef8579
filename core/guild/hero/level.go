package hero

import (
	"slices"

	"guildhall/core/guild"
)

// MaxXP bounds a typed or imported total, far above level 10.
const MaxXP = 999_999

// Level follows from total XP, so spending never lowers it.
func (h *Hero) Level(r *guild.Ruleset) int { return holdLevel(r, h.earnedLevels(r)+h.LevelShift) }

func (h *Hero) earnedLevels(r *guild.Ruleset) int { return h.XP / max(r.Heroes.XPPerLevel, 1) }

func holdLevel(r *guild.Ruleset, level int) int { return max(min(level, r.Heroes.MaxLevel), 0) }

// Award adds XP, or takes it back if negative.
func (h *Hero) Award(xp int) { h.XP = min(max(h.XP+xp, 0), MaxXP) }

// SetLevel gives the Hero exactly the XP of a level.
func (h *Hero) SetLevel(r *guild.Ruleset, level int) {
	h.XP, h.LevelShift = holdLevel(r, level)*r.Heroes.XPPerLevel, 0
}

// Boon is one of the three things that a level choice can give.
type Boon string

// The boons.
const (
	AttackBoon  Boon = "attack"
	DefenseBoon Boon = "defense"
	TalentBoon  Boon = "talent"
)

// AllBoons lists the boons in the order of the book.
func AllBoons() []Boon { return []Boon{AttackBoon, DefenseBoon, TalentBoon} }

func (b Boon) String() string {
	switch b {
	case AttackBoon:
		return "+1 Attack"
	case DefenseBoon:
		return "+1 Defense bonus"
	case TalentBoon:
		return "One more Talent"
	}
	return "Not chosen"
}

// Choice is the boon taken at a level. It lies dormant while the Hero is below that level, so that correcting
// a mistyped XP total loses nothing.
type Choice struct {
	Level int  `json:"level"`
	Boon  Boon `json:"boon"`
}

// Chosen is the boon taken at a level, or "" if there is none yet.
func (h *Hero) Chosen(level int) Boon {
	if i := slices.IndexFunc(h.Choices, func(c Choice) bool { return c.Level == level }); i >= 0 {
		return h.Choices[i].Boon
	}
	return ""
}

// Choose takes a boon at a level in place of any taken there before.
func (h *Hero) Choose(level int, b Boon) {
	h.Choices = slices.DeleteFunc(h.Choices, func(c Choice) bool { return c.Level == level })
	if b != "" {
		h.Choices = append(h.Choices, Choice{level, b})
	}
	slices.SortFunc(h.Choices, func(a, b Choice) int { return a.Level - b.Level })
	h.Own(SpendingPart)
}

func (h *Hero) boons(r *guild.Ruleset, b Boon) int { return h.boonsBy(r, b, h.Level(r)) }

func (h *Hero) boonsBy(r *guild.Ruleset, b Boon, level int) int {
	n := 0
	for _, c := range h.Choices {
		if c.Boon == b && c.Level <= level && slices.Contains(r.Heroes.ChoiceLevels, c.Level) {
			n++
		}
	}
	return n
}

// OpenChoices lists the levels reached whose choice has not been made.
func (h *Hero) OpenChoices(r *guild.Ruleset) []int {
	var open []int
	for level := range h.Level(r) + 1 {
		if slices.Contains(r.Heroes.ChoiceLevels, level) && h.Chosen(level) == "" {
			open = append(open, level)
		}
	}
	return open
}

// Grant is what reaching one level gives.
type Grant struct {
	Level, HP, Energy int
	// Force and Slots are the new totals, or 0 if they do not rise at this level.
	Force, Slots int
	Talents      int
	Choice       bool
}

// Grant works out what a level gives this Hero.
func (h *Hero) Grant(r *guild.Ruleset, level int) Grant {
	rules := &r.Heroes
	g := Grant{
		Level:   level,
		HP:      rules.HPPerLevel + h.Score(r, StatScore(guild.Endurance)).Total(),
		Energy:  rules.EnergyPerLevel,
		Talents: rules.TalentLevels.At(level),
		Choice:  rules.ChoiceLevels.At(level) > 0,
	}
	if rules.ForceLevels.At(level) > 0 {
		g.Force = rules.ForceLevels.By(level)
	}
	if rules.SlotLevels.At(level) > 0 {
		g.Slots = rules.SlotLevels.By(level)
	}
	return g
}

// DueLevels lists the levels reached that have not been walked through, or that still have something to pick.
func (h *Hero) DueLevels(r *guild.Ruleset) []int {
	var levels []int
	for level := range h.Level(r) + 1 {
		choice := r.Heroes.ChoiceLevels.At(level) > 0 && h.Chosen(level) == ""
		talent := h.FreeTalents(r, level) > h.FreeTalents(r, level-1) && h.OpenTalents(r, level) > 0
		if level > max(h.Settled, 0) || choice || talent {
			levels = append(levels, level)
		}
	}
	return levels
}

// Due reports whether a living, finished Hero has a level to walk through.
func (h *Hero) Due(r *guild.Ruleset) bool {
	return h.Draft == nil && !h.Dead && len(h.DueLevels(r)) > 0
}

func tierOf(r *guild.Ruleset, level int) int {
	for i, tier := range r.Tiers {
		if level <= tier.Levels.High {
			return i + 1
		}
	}
	return len(r.Tiers)
}
