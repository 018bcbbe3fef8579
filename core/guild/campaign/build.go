package campaign

import (
	"fmt"

	"guildhall/core/guild"
	"guildhall/core/wording"
)

// Score is one of the four things that a proxy or vehicle can have bought up.
type Score string

// The three physical stats, and armor, which adds to Defense.
const (
	Strength  Score = "strength"
	Dexterity Score = "dexterity"
	Endurance Score = "endurance"
	Armor     Score = "armor"
)

// Scores lists them in the order of the sheet.
func Scores() []Score { return []Score{Strength, Dexterity, Endurance, Armor} }

func (s Score) String() string { return wording.Capital(string(s)) }

// Build holds the four scores, which all start at 0.
type Build struct {
	Strength  int `json:"strength,omitempty"`
	Dexterity int `json:"dexterity,omitempty"`
	Endurance int `json:"endurance,omitempty"`
	Armor     int `json:"armor,omitempty"`
}

// Of points at one score.
func (b *Build) Of(s Score) *int {
	switch s {
	case Strength:
		return &b.Strength
	case Dexterity:
		return &b.Dexterity
	case Endurance:
		return &b.Endurance
	default:
		return &b.Armor
	}
}

// nextStep reads the price of the next step of a score from its table.
func (b Build) nextStep(s Score, prices []int) (int, error) {
	at := *b.Of(s)
	if at < 0 || at >= len(prices) {
		return 0, fmt.Errorf("%s cannot be bought up from %s", s, guild.Signed(at))
	}
	return prices[at], nil
}
