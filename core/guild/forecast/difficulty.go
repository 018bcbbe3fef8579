package forecast

import (
	"fmt"

	"guildhall/core/internal/enum"
	"guildhall/core/wording"
)

// Difficulty is a rung of the game's ladder, given to a fight by the party's chance to win it and by its toll.
type Difficulty uint8

// The ladder, from the surest win down.
const (
	Easy Difficulty = iota
	Standard
	Tricky
	Hard
	Heroic
	Legendary
)

var difficultyNames = enum.Names[Difficulty]{"Easy", "Standard", "Tricky", "Hard", "Heroic", "Legendary"}

// lowestWin is the least chance to win on each rung, and tollLimit the toll that it stays under.
var (
	lowestWin = [...]float64{Easy: 0.99, Standard: 0.95, Tricky: 0.85, Hard: 0.70, Heroic: 0.50, Legendary: 0}
	tollLimit = [...]float64{Easy: 0.15, Standard: 0.35, Tricky: 0.55, Hard: 0.70, Heroic: 0.85, Legendary: 1}
)

// AllDifficulties lists the ladder from Easy to Legendary.
func AllDifficulties() []Difficulty { return difficultyNames.All() }

// Rate is the harder of the rungs that a chance to win and a toll give.
func Rate(win, toll float64) Difficulty {
	d := Easy
	for d < Legendary && (win < lowestWin[d] || toll >= tollLimit[d]) {
		d++
	}
	return d
}

// Position is a place on the ladder in rungs, from 0 at the easy end of Easy to 6 at the far end of Legendary.
type Position float64

// positionOf is Rate, with the fraction of the way through the rung.
func positionOf(win, toll float64) Position {
	d, highestWin, lowestToll := Rate(win, toll), 1.0, 0.0
	if d > Easy {
		highestWin, lowestToll = lowestWin[d-1], tollLimit[d-1]
	}
	through := max((highestWin-win)/(highestWin-lowestWin[d]), (toll-lowestToll)/(tollLimit[d]-lowestToll))
	return Position(d) + Position(min(through, 0.9999))
}

// Rung is the difficulty that the position is in.
func (p Position) Rung() Difficulty { return Difficulty(p) }

// Limits words the rung's bounds on the chance to win and on the toll: "70% or more" and "under 70%".
func (d Difficulty) Limits() (win, toll string) {
	if d == Legendary {
		return "under " + wording.Percent(lowestWin[Heroic]), wording.Percent(tollLimit[Heroic]) + " or more"
	}
	return wording.Percent(lowestWin[d]) + " or more", "under " + wording.Percent(tollLimit[d])
}

// Meaning words what puts a fight on the rung: "the party wins 70% to 85% of the time, or loses 55% to 70% of its HP".
func (d Difficulty) Meaning() string {
	switch win, toll := d.Limits(); d {
	case Easy:
		return fmt.Sprintf("the party wins %s of the time, and loses %s of its HP", win, toll)
	case Legendary:
		return fmt.Sprintf("the party wins %s of the time, or loses %s of its HP", win, toll)
	default:
		return fmt.Sprintf("the party wins %.0f%% to %.0f%% of the time, or loses %.0f%% to %.0f%% of its HP",
			100*lowestWin[d], 100*lowestWin[d-1], 100*tollLimit[d-1], 100*tollLimit[d])
	}
}

func (d Difficulty) String() string { return difficultyNames.Name(d) }

// MarshalText implements encoding.TextMarshaler.
func (d Difficulty) MarshalText() ([]byte, error) { return difficultyNames.Marshal(d) }

// UnmarshalText implements encoding.TextUnmarshaler.
func (d *Difficulty) UnmarshalText(text []byte) error { return difficultyNames.Unmarshal(text, d) }
