package forecast

import (
	"fmt"

	"guildhall/core/internal/enum"
)

// Difficulty is a rung of the game's ladder, given to a fight by the party's chance to win it.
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

// lowestWin is the least chance to win on each rung.
var lowestWin = [...]float64{Easy: 0.99, Standard: 0.95, Tricky: 0.85, Hard: 0.70, Heroic: 0.50, Legendary: 0}

// AllDifficulties lists the ladder from Easy to Legendary.
func AllDifficulties() []Difficulty { return difficultyNames.All() }

// Rate names a chance to win.
func Rate(win float64) Difficulty {
	d := Easy
	for d < Legendary && win < lowestWin[d] {
		d++
	}
	return d
}

// Band is the rung's chances to win: low and up, to just under high.
func (d Difficulty) Band() (low, high float64) {
	if d == Easy {
		return lowestWin[d], 1
	}
	return lowestWin[d], lowestWin[d-1]
}

// Meaning words the rung's Band: "the party wins 70% to 85% of the time".
func (d Difficulty) Meaning() string {
	switch low, high := d.Band(); d {
	case Easy:
		return fmt.Sprintf("the party wins %.0f%% of the time or more", 100*low)
	case Legendary:
		return fmt.Sprintf("the party wins less than %.0f%% of the time", 100*high)
	default:
		return fmt.Sprintf("the party wins %.0f%% to %.0f%% of the time", 100*low, 100*high)
	}
}

func (d Difficulty) String() string { return difficultyNames.Name(d) }

// MarshalText implements encoding.TextMarshaler.
func (d Difficulty) MarshalText() ([]byte, error) { return difficultyNames.Marshal(d) }

// UnmarshalText implements encoding.TextUnmarshaler.
func (d *Difficulty) UnmarshalText(text []byte) error { return difficultyNames.Unmarshal(text, d) }
