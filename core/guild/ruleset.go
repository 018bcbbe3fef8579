package guild

import (
	"bytes"
	"encoding/json"
	"fmt"

	"guildhall/assets/rules"
	"guildhall/core/internal/enum"
)

// Preset picks the edition that settles the points where the two disagree.
type Preset uint8

// The GM Edition and the Web edition.
const (
	GM Preset = iota
	Web
)

var presetNames = enum.Names[Preset]{"gm", "web"}

func (p Preset) String() string { return presetNames.Name(p) }

// Title is the edition's name.
func (p Preset) Title() string {
	if p == Web {
		return "Web edition"
	}
	return "GM Edition"
}

// MarshalText implements encoding.TextMarshaler.
func (p Preset) MarshalText() ([]byte, error) { return presetNames.Marshal(p) }

// UnmarshalText implements encoding.TextUnmarshaler.
func (p *Preset) UnmarshalText(text []byte) error { return presetNames.Unmarshal(text, p) }

// Ruleset is every figure of the game. It is never changed once in use: house rules make a new one.
type Ruleset struct {
	Preset    Preset                        `json:"preset"`
	Rolls     RollRules                     `json:"rolls"`
	Heroes    HeroRules                     `json:"heroes"`
	Weapons   [WeaponClassCount]WeaponRules `json:"weapons"`
	Combat    CombatRules                   `json:"combat"`
	Talents   TalentRules                   `json:"talents"`
	Tiers     [3]Tier                       `json:"tiers"`
	Creatures CreatureRules                 `json:"creatures"`
	Credits   CreditRules                   `json:"credits"`
	Vehicles  VehicleRules                  `json:"vehicles"`
	Travel    TravelRules                   `json:"travel"`
}

// RollRules are the figures of the Basic Roll.
type RollRules struct {
	Ladder      []Difficulty `json:"ladder"`
	SuccessStep int          `json:"success_step"` // R2
	RetryStep   int          `json:"retry_step"`
	SearchStep  int          `json:"search_step"` // TN off for each extra minute
	RatingStep  int          `json:"rating_step"` // TN for each point that something is rated
	ResistBase  int          `json:"resist_base"` // R7
}

// Difficulty is one named difficulty.
type Difficulty struct {
	Name string `json:"name"`
	TN   int    `json:"tn"`
}

// Band is an inclusive span of a benchmark.
type Band struct {
	Low  int `json:"low"`
	High int `json:"high"`
}

// Tier is one row of the benchmark table. The last row's attack and HP are open at the top.
type Tier struct {
	Levels  Band `json:"levels"`
	TN      int  `json:"tn"`
	Attack  Band `json:"attack"`
	Defense Band `json:"defense"`
	HP      Band `json:"hp"`
	Force   Band `json:"force"`
	Slots   int  `json:"slots"`
}

// Rules returns a fresh copy of a preset's figures.
func Rules(p Preset) *Ruleset {
	r := &Ruleset{Preset: p}
	for _, layer := range rules.Layers(p == Web) {
		dec := json.NewDecoder(bytes.NewReader(layer))
		dec.DisallowUnknownFields()
		if err := dec.Decode(r); err != nil {
			panic(fmt.Errorf("the built-in rules are unreadable: %w", err))
		}
	}
	return r
}
