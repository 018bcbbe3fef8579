package multi

import (
	"encoding/json"
	"fmt"

	"guildhall/assets/rules"
	"guildhall/core/internal/enum"
	"guildhall/core/record"
)

// MaxFigure bounds every pool, boost, bonus, rating and house rule.
const MaxFigure = 9999

// Scoring says when boosts are added to a roll (M3).
type Scoring uint8

// Boosts are added after the dice are divided, or before.
const (
	BoostsAfter Scoring = iota
	BoostsBefore
)

var scoringNames = enum.Names[Scoring]{"boosts_after", "boosts_before"}

// MarshalText implements encoding.TextMarshaler.
func (s Scoring) MarshalText() ([]byte, error) { return scoringNames.Marshal(s) }

// UnmarshalText implements encoding.TextUnmarshaler.
func (s *Scoring) UnmarshalText(text []byte) error { return scoringNames.Unmarshal(text, s) }

// Formula writes the rule as a sum.
func (s Scoring) Formula() string {
	if s == BoostsBefore {
		return "(dice total + boosts) ÷ number of dice, rounded down"
	}
	return "dice total ÷ number of dice, rounded down, + boosts"
}

// DamageRule says what a failed resistance costs (M5).
type DamageRule uint8

// Damage is the attacker's whole score, or what it won by.
const (
	FullScore DamageRule = iota
	Margin
)

var damageNames = enum.Names[DamageRule]{"score", "margin"}

// MarshalText implements encoding.TextMarshaler.
func (d DamageRule) MarshalText() ([]byte, error) { return damageNames.Marshal(d) }

// UnmarshalText implements encoding.TextUnmarshaler.
func (d *DamageRule) UnmarshalText(text []byte) error { return damageNames.Unmarshal(text, d) }

// Formula says what the damage is.
func (d DamageRule) Formula() string {
	if d == Margin {
		return "the margin between the two scores"
	}
	return "the attacker's whole score"
}

// Rules is every figure and switch of the game.
type Rules struct {
	Scoring   Scoring    `json:"scoring"`
	Damage    DamageRule `json:"damage"`
	Sleep     Points     `json:"sleep"`      // restored by a night's sleep
	Journey   int        `json:"journey"`    // Spirit restored by a spirit journey
	BrainsWin int        `json:"brains_win"` // Spirit restored by winning a Brains scenario
	Cap       int        `json:"cap"`        // the highest maximum
	Price     int        `json:"price"`      // experience for +1 to a maximum
}

// BookRules returns the game as written.
func BookRules() Rules {
	var r Rules
	if err := json.Unmarshal([]byte(rules.Multi), &r); err != nil {
		panic(fmt.Errorf("the built-in rules of The Multi are unreadable: %w", err))
	}
	return r
}

// Check names the first figure that the game cannot be played with.
func (r Rules) Check() error {
	for _, f := range []struct {
		name         string
		value, least int
	}{
		{"Body from sleep", r.Sleep[Body], 0},
		{"Brains from sleep", r.Sleep[Brains], 0},
		{"Spirit from sleep", r.Sleep[Spirit], 0},
		{"Spirit from a journey", r.Journey, 0},
		{"Spirit from a Brains win", r.BrainsWin, 0},
		{"the cap", r.Cap, 1},
		{"the experience price", r.Price, 1},
	} {
		if err := inRange(f.name, f.value, f.least); err != nil {
			return err
		}
	}
	return nil
}

func inRange(name string, value, least int) error {
	if value < least || value > MaxFigure {
		return fmt.Errorf("%s must be between %d and %d, not %d", name, least, MaxFigure, value)
	}
	return nil
}

// HouseRules is the document that holds a library's Rules. There is at most one.
type HouseRules struct {
	record.Header
	Rules Rules `json:"rules"`
}

const houseRulesID record.ID = "multi-house-rules"

// Kind implements record.Document.
func (*HouseRules) Kind() record.Kind { return "multi_rules" }

// Title implements record.Document.
func (*HouseRules) Title() string { return "House rules of The Multi" }
