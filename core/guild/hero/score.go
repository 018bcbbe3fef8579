package hero

import (
	"slices"
	"strings"

	"guildhall/core/guild"
	"guildhall/core/internal/enum"
	"guildhall/core/wording"
)

// Score is any number that XP can buy or the GM can adjust: a stat, a skill, or one of the constants below.
type Score uint8

// The scores after the stats and skills.
const (
	MeleeModifier Score = iota + guild.StatCount + guild.SkillCount
	RangedModifier
	DefenseRating
	Energy
	AttackBonus
	DefenseBonus
	HitPoints
	Initiative
	scoreCount
)

var scoreNames = enum.Names[Score]{
	"strength", "dexterity", "endurance", "intuition", "education", "charisma",
	"attack", "athletics", "influence", "knowledge", "observation", "outdoors", "sneak", "technology", "vehicle",
	"melee-modifier", "ranged-modifier", "defense-rating", "energy", "attack-bonus", "defense-bonus",
	"hit-points", "initiative"}

// AllScores lists the scores in the order of the sheet.
func AllScores() []Score { return scoreNames.All() }

// StatScore is the Score of a stat.
func StatScore(s guild.Stat) Score { return Score(s) }

// SkillScore is the Score of a skill.
func SkillScore(s guild.Skill) Score { return Score(s) + guild.StatCount }

func (s Score) String() string {
	return wording.Capital(strings.ReplaceAll(scoreNames.Name(s), "-", " "))
}

// MarshalText implements encoding.TextMarshaler.
func (s Score) MarshalText() ([]byte, error) { return scoreNames.Marshal(s) }

// UnmarshalText implements encoding.TextUnmarshaler.
func (s *Score) UnmarshalText(text []byte) error { return scoreNames.Unmarshal(text, s) }

// framed reports whether the Basic Framework prices the score.
func (s Score) framed() bool { return s <= RangedModifier }

// of points at a starting score. It is nil for the scores that everyone starts alike.
func (s *Start) of(score Score) *int {
	switch {
	case score < guild.StatCount:
		return &s.Stats[score]
	case score < MeleeModifier:
		return &s.Skills[score-guild.StatCount]
	case score == MeleeModifier:
		return &s.Melee
	case score == RangedModifier:
		return &s.Ranged
	}
	return nil
}

// Adjustment changes a score outside the rules for XP: a curse, a gift, a figure typed on the website.
type Adjustment struct {
	Score  Score  `json:"score"`
	Amount int    `json:"amount"`
	Reason string `json:"reason,omitempty"`
	// Unvetted marks one that came in a file or was typed over a score. It is a problem until the GM allows it.
	Unvetted bool `json:"unvetted,omitempty"`
}

// typedIn is the reason for the part of a score that was simply written down, here or on the website.
const typedIn = "typed in"

// Overwrite makes a score a given total at no cost, as when it is typed over.
func (h *Hero) Overwrite(r *guild.Ruleset, s Score, total int) {
	h.dropTypedIn(s)
	h.addTypedIn(s, total-h.Score(r, s).Total())
}

func (h *Hero) dropTypedIn(s Score) {
	typed := func(a Adjustment) bool { return a.Score == s && a.Reason == typedIn }
	h.Adjustments = slices.DeleteFunc(h.Adjustments, typed)
}

func (h *Hero) addTypedIn(s Score, amount int) {
	if amount != 0 {
		h.Adjustments = append(h.Adjustments, Adjustment{Score: s, Amount: amount, Reason: typedIn, Unvetted: true})
	}
}

// Label is the adjustment's name in a sum.
func (a Adjustment) Label() string {
	if reason := strings.TrimSpace(a.Reason); reason != "" {
		return reason
	}
	return "adjustment"
}

// bought counts the steps of a score in the ledger.
func (h *Hero) bought(s Score) int {
	n := 0
	for _, p := range h.Purchases {
		if p == s {
			n++
		}
	}
	return n
}

// Rank is a score as started and bought, without adjustments. It is what sets the price of the next step.
func (h *Hero) Rank(r *guild.Ruleset, s Score) int { return h.starting(r, s) + h.bought(s) }

func (h *Hero) starting(r *guild.Ruleset, s Score) int {
	if s == DefenseRating {
		return r.Heroes.StartRating
	}
	if start := h.Start.of(s); start != nil {
		return *start
	}
	return 0
}

// adjusted adds the adjustments of a score to a sum.
func (h *Hero) adjusted(sum guild.Sum, s Score) guild.Sum {
	for _, a := range h.Adjustments {
		if a.Score == s {
			sum = sum.With(a.Label(), a.Amount)
		}
	}
	return sum
}

// Score is one score by itself, with how it adds up.
func (h *Hero) Score(r *guild.Ruleset, s Score) guild.Sum {
	var sum guild.Sum
	switch {
	case s <= DefenseRating:
		sum = guild.Sum{{Label: "starting", Value: h.starting(r, s)}}
	case s == AttackBonus:
		sum = sum.With("level choice", h.boons(r, AttackBoon))
	case s == DefenseBonus:
		sum = sum.With("level choice", h.boons(r, DefenseBoon))
	}
	return h.adjusted(sum.With("bought", h.bought(s)), s)
}
