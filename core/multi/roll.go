package multi

import (
	"fmt"
	"strings"
)

// Throw is a roll before its dice land.
type Throw struct {
	Dice  int `json:"dice"`
	Boost int `json:"boost,omitempty"`
	// Bonus comes from Gear, Groups and the Creator. It is never divided (M2).
	Bonus int `json:"bonus,omitempty"`
}

// Check says why the throw is impossible.
func (t Throw) Check() error {
	if t.Dice < 1 || t.Dice > 3 {
		return fmt.Errorf("a roll has 1, 2 or 3 dice, not %d", t.Dice)
	}
	if err := inRange("the boost", t.Boost, 0); err != nil {
		return err
	}
	return inRange("the bonus", t.Bonus, -MaxFigure)
}

// Triple is the face that three dice all show, where that matters.
type Triple int

// The three triples.
const (
	Ones   Triple = 1
	Threes Triple = 3
	Sixes  Triple = 6
)

// Fantastic reports whether the triple makes a Fantastic Action (M6).
func (t Triple) Fantastic() bool { return t == Ones || t == Threes }

// Roll is a Throw that has landed.
type Roll struct {
	Throw
	Faces   []int   `json:"faces"`
	Scoring Scoring `json:"scoring"`
	Score   int     `json:"score"`
	// Remainder is what rounding down lost, in parts of the number of dice.
	Remainder int `json:"remainder,omitempty"`
}

// score works out a throw whose dice show these faces (M3).
func (r Rules) score(t Throw, faces []int) Roll {
	roll := Roll{Throw: t, Faces: faces, Scoring: r.Scoring}
	divided, after := roll.total(), t.Boost
	if r.Scoring == BoostsBefore {
		divided, after = divided+t.Boost, 0
	}
	roll.Score = max(divided/t.Dice+after+t.Bonus, 0)
	roll.Remainder = divided % t.Dice
	return roll
}

// Triple returns the roll's triple, or 0.
func (r Roll) Triple() Triple {
	if len(r.Faces) != 3 || r.Faces[0] != r.Faces[1] || r.Faces[1] != r.Faces[2] {
		return 0
	}
	if t := Triple(r.Faces[0]); t == Ones || t == Threes || t == Sixes {
		return t
	}
	return 0
}

func (r Roll) total() int {
	if r.Triple() == Ones {
		return 6 + 6 + 6
	}
	total := 0
	for _, face := range r.Faces {
		total += face
	}
	return total
}

// meets reports whether the roll succeeds against a number (M4).
func (r Roll) meets(n int) bool { return r.Triple() != Sixes && r.Score >= n }

// overcomes reports whether an action succeeds against a resistance.
func (r Roll) overcomes(resistance Roll) bool {
	if resistance.Triple() == Sixes {
		return r.meets(0)
	}
	return r.meets(resistance.Score)
}

// sum shows the arithmetic: "[4, 5, 6] 15 ÷ 3 = 5, + 10 boost = 15". The perks itemise the Bonus.
func (r Roll) sum(perks []Perk) string {
	var b strings.Builder
	b.WriteString(strings.ReplaceAll(fmt.Sprint(r.Faces), " ", ", "))
	if r.Triple() == Ones {
		b.WriteString(" as [6, 6, 6]")
	}
	boost := r.Boost
	if r.Dice > 1 {
		divided := r.total()
		if r.Scoring == BoostsBefore && boost > 0 {
			fmt.Fprintf(&b, " (%d + %d boost)", divided, boost)
			divided, boost = divided+boost, 0
		} else {
			fmt.Fprintf(&b, " %d", divided)
		}
		fmt.Fprintf(&b, " ÷ %d = %d", r.Dice, divided/r.Dice)
		if r.Remainder > 0 {
			fmt.Fprintf(&b, " (%d/%d over)", r.Remainder, r.Dice)
		}
	}
	modifier := r.Bonus
	added := term(boost, "boost")
	for _, p := range perks {
		added += term(p.Bonus, p.Title())
		modifier -= p.Bonus
	}
	added += term(modifier, "from the Creator")
	if added == "" && r.Dice > 1 {
		return b.String()
	}
	if r.Dice > 1 {
		b.WriteString(",")
	}
	return fmt.Sprintf("%s%s = %d", b.String(), added, r.Score)
}

func term(n int, label string) string {
	switch {
	case n > 0:
		return fmt.Sprintf(" + %d %s", n, label)
	case n < 0:
		return fmt.Sprintf(" − %d %s", -n, label)
	}
	return ""
}
