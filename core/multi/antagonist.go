package multi

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"guildhall/core/record"
)

// Rank is a ready strength for an antagonist.
type Rank struct {
	Name   string
	Points int
}

// Ranks returns the ready strengths, weakest first. All but the first are what a character could roll.
func Ranks() []Rank {
	return []Rank{{"Extra", 21}, {"Tough", FewestPoints}, {"Rival", 5 * 5 * 5}, {"Nemesis", MostPoints}}
}

// Antagonists makes n rested copies. Several, or one whose name is taken, are numbered after those taken.
func Antagonists(name string, s Species, maximums Points, n int, taken []string) []Character {
	name = cmp.Or(strings.TrimSpace(name), "Antagonist")
	last := 0
	for _, other := range taken {
		if rest, ok := strings.CutPrefix(record.Fold(other), record.Fold(name)); ok && rest == "" {
			last = max(last, 1)
		} else if number, err := strconv.ParseUint(strings.TrimPrefix(rest, " "), 10, 30); ok && err == nil {
			last = max(last, int(number))
		}
	}
	made := make([]Character, n)
	for i := range made {
		c := Character{Name: name, Antagonist: true}
		if n > 1 || last > 0 {
			c.Name = fmt.Sprintf("%s %d", name, last+i+1)
		}
		c.SetSpecies(s)
		for _, stat := range Stats() {
			c.SetMax(stat, maximums[stat])
		}
		made[i] = c
	}
	return made
}
