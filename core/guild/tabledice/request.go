// Package tabledice is dice that are thrown at the table: what to ask for, how to read what a player calls out, and how
// a roll came out. The board, the chase and every check share it.
package tabledice

import (
	"slices"
	"strings"

	"guildhall/core/dice"
	"guildhall/core/guild"
)

// Throwers says who throws real dice. The app rolls for everyone else.
type Throwers string

// These values are stored in the GM's preferences.
const (
	Nobody   Throwers = ""
	Heroes   Throwers = "heroes"
	Everyone Throwers = "everyone"
)

// Include reports whether a Hero, or else anyone else, throws real dice.
func (t Throwers) Include(hero bool) bool { return t == Everyone || t == Heroes && hero }

// Request is a roll that somebody is asked to throw.
type Request struct {
	// Who and For make a sentence: "Ada" rolls "to hit Ogre (Sword)".
	Who, For string
	// Dice is all that is added up, with the dice in the order in which their faces are wanted.
	Dice dice.Expr
	// Against is what the total must meet, if anything: "Defense 12".
	Against string
}

// Check asks for a Basic Roll.
func Check(who, what string, bonus int, target guild.Target) Request {
	return Request{Who: who, For: what, Dice: dice.D(1, 20).Plus(bonus), Against: target.String()}
}

// Title says who rolls, and what for.
func (r Request) Title() string { return strings.TrimSpace(r.Who + " rolls " + r.For) }

// Terms gives the dice, the modifier and the target: "d20+3 against Defense 12".
func (r Request) Terms() string {
	text := strings.ReplaceAll(r.Dice.String(), "-", "−")
	if r.Against != "" {
		text += " against " + r.Against
	}
	return text
}

// HasNatural reports whether the roll begins with a d20, which can be a natural 1 or 20.
func (r Request) HasNatural() bool {
	return len(r.Dice.Terms) > 0 && r.Dice.Terms[0] == dice.Term{Count: 1, Sides: 20}
}

// Skip adds a 0 to some faces for each die of the roll, so that the app rolls it.
func (r Request) Skip(faces []int) []int { return slices.Concat(faces, make([]int, len(r.sides()))) }

// sides lists the dice one by one. One that is subtracted is negative.
func (r Request) sides() (all []int) {
	for _, t := range r.Dice.Terms {
		sides := t.Sides
		if t.Count < 0 {
			sides = -sides
		}
		all = append(all, slices.Repeat([]int{sides}, max(t.Count, -t.Count))...)
	}
	return all
}

// Progress is how far the dice of an action have got.
type Progress struct {
	// Faces are in the order of rolling. The app rolls each 0, and all that come after the last.
	Faces []int
	// Next is the roll that must be thrown now, or nil if none is left.
	Next *Request
}

// Asker tries an action with some faces, changing nothing, to find the roll that it needs next.
type Asker func(faces []int) (Progress, error)

// Each asks for some rolls that do not depend on each other, one face or more at a time.
func Each(requests ...Request) Asker {
	return func(faces []int) (Progress, error) {
		rest := faces
		for _, r := range requests {
			if n := len(r.sides()); len(rest) >= n {
				rest = rest[n:]
				continue
			}
			r.Dice = r.Dice.After(rest...)
			return Progress{faces, &r}, nil
		}
		return Progress{Faces: faces}, nil
	}
}

// All lists the rolls that an action would ask for if the app threw each of them.
func (ask Asker) All() (requests []Request, err error) {
	p, err := ask(nil)
	for ; err == nil && p.Next != nil; p, err = ask(p.Next.Skip(p.Faces)) {
		requests = append(requests, *p.Next)
	}
	return requests, err
}

func sign(n int) int { return min(max(n, -1), 1) }
