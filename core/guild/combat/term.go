package combat

import (
	"encoding/json"

	"guildhall/core/internal/enum"
)

// Term is one die or one number in a sum.
type Term struct {
	Source Source `json:"from,omitempty"`
	Name   string `json:"name,omitempty"` // of the Talent, weapon or condition that it comes from
	Sides  int    `json:"d,omitempty"`    // 0 unless it is a die
	Value  int    `json:"is"`
}

// Terms is a sum.
type Terms []Term

// Total adds the terms.
func (ts Terms) Total() int {
	total := 0
	for _, t := range ts {
		total += t.Value
	}
	return total
}

// Source is where a term or a modifier comes from.
type Source uint8

// The sources. Those from FromFlank to FromArmor can be switched off in a Command.
const (
	FromRoll Source = iota // the die itself, or the whole of a plain figure
	FromFlank
	FromPointBlank
	FromCover
	FromProne
	FromAmbush
	FromAim // any Talent that adds to hit
	FromStance
	FromSuppression
	FromCondition
	FromFerocity // any Talent that adds damage
	FromReroll
	FromDisarm
	FromTrip
	FromPush
	FromGrapple
	FromArmor
	FromToHit
	FromHeads
	FromWeapon
	FromDefense
	FromTalent
	FromScore
	FromTN
	FromGM
	FromMinimum
	FromHalving
	FromTempHP
)

// Switchable reports whether Command.Off can leave the modifier out.
func (s Source) Switchable() bool { return s >= FromFlank && s <= FromArmor }

var sourceNames = enum.Names[Source]{
	"roll", "flank", "point-blank", "cover", "prone", "ambush", "aim", "stance", "suppression", "condition",
	"ferocity", "reroll", "disarm", "trip", "push", "grapple", "armor", "to-hit", "heads", "weapon", "defense",
	"talent", "score", "tn", "gm", "minimum", "halving", "temp-hp"}

func (s Source) String() string { return sourceNames.Name(s) }

// MarshalText implements encoding.TextMarshaler.
func (s Source) MarshalText() ([]byte, error) { return sourceNames.Marshal(s) }

// UnmarshalText implements encoding.TextUnmarshaler.
func (s *Source) UnmarshalText(text []byte) error { return sourceNames.Unmarshal(text, s) }

// Sources is a set of sources. It is stored as a list of names.
type Sources uint32

// Has reports whether a source is in the set.
func (set Sources) Has(s Source) bool { return set&(1<<s) != 0 }

// With adds a source to the set.
func (set Sources) With(s Source) Sources { return set | 1<<s }

// Without takes a source from the set.
func (set Sources) Without(s Source) Sources { return set &^ (1 << s) }

// MarshalJSON implements json.Marshaler.
func (set Sources) MarshalJSON() ([]byte, error) {
	list := []Source{}
	for _, s := range sourceNames.All() {
		if set.Has(s) {
			list = append(list, s)
		}
	}
	return json.Marshal(list)
}

// UnmarshalJSON implements json.Unmarshaler.
func (set *Sources) UnmarshalJSON(text []byte) error {
	var list []Source
	err := json.Unmarshal(text, &list)
	*set = 0
	for _, s := range list {
		*set = set.With(s)
	}
	return err
}

// addTerm notes a number for the next event, unless it is 0, and returns it.
func (e *Engine) addTerm(source Source, name string, value int) int {
	if !e.Quiet && value != 0 {
		e.terms = append(e.terms, Term{Source: source, Name: name, Value: value})
	}
	return value
}

// takeTerms returns the terms noted since it was last called.
func (e *Engine) takeTerms() Terms {
	from, to := e.taken, len(e.terms)
	if from == to {
		return nil
	}
	if e.taken = to; e.dice.awaitsSum {
		e.dice.noteSum(e.terms[from:to])
	}
	return e.terms[from:to:to]
}

// repeatTerms notes the terms of an earlier event once more, for a roll that several targets share.
func (e *Engine) repeatTerms(terms Terms) { e.terms = append(e.terms, terms...) }
