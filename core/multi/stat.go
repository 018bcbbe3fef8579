// Package multi is The Multi: a game of three d6, in which Body, Brains and Spirit are pools spent to act.
package multi

import (
	"encoding/json"
	"fmt"
	"math/bits"
	"strings"

	"guildhall/core/internal/enum"
)

// Stat is one of the three pools.
type Stat uint8

// The three stats.
const (
	Body Stat = iota
	Brains
	Spirit
)

var statNames = enum.Names[Stat]{"Body", "Brains", "Spirit"}

// Stats returns the three stats in order.
func Stats() []Stat { return statNames.All() }

func (s Stat) String() string { return statNames.Name(s) }

// MarshalText implements encoding.TextMarshaler.
func (s Stat) MarshalText() ([]byte, error) { return statNames.Marshal(s) }

// UnmarshalText implements encoding.TextUnmarshaler.
func (s *Stat) UnmarshalText(text []byte) error { return statNames.Unmarshal(text, s) }

// Points is a number for each Stat.
type Points [3]int

// Total adds the three numbers.
func (p Points) Total() int { return p[Body] + p[Brains] + p[Spirit] }

// String lists the numbers that are not 0: "1 Body, 11 Spirit".
func (p Points) String() string {
	var parts []string
	for _, s := range Stats() {
		if p[s] != 0 {
			parts = append(parts, fmt.Sprintf("%d %v", p[s], s))
		}
	}
	if parts == nil {
		return "nothing"
	}
	return strings.Join(parts, ", ")
}

func (p Points) plus(q Points) Points  { return Points{p[0] + q[0], p[1] + q[1], p[2] + q[2]} }
func (p Points) minus(q Points) Points { return Points{p[0] - q[0], p[1] - q[1], p[2] - q[2]} }

// within holds each number between 0 and its limit.
func (p Points) within(limit Points) Points {
	for s := range p {
		p[s] = max(min(p[s], limit[s]), 0)
	}
	return p
}

type storedPoints struct {
	Body   int `json:"body"`
	Brains int `json:"brains"`
	Spirit int `json:"spirit"`
}

// MarshalJSON implements json.Marshaler.
func (p Points) MarshalJSON() ([]byte, error) {
	return json.Marshal(storedPoints{p[Body], p[Brains], p[Spirit]})
}

// UnmarshalJSON implements json.Unmarshaler.
func (p *Points) UnmarshalJSON(text []byte) error {
	var s storedPoints
	err := json.Unmarshal(text, &s)
	*p = Points{s.Body, s.Brains, s.Spirit}
	return err
}

// Dice is a set of stats, each of which brings its own d6 to a roll.
type Dice uint8

// DiceOf returns the dice of the given stats.
func DiceOf(stats ...Stat) Dice {
	var d Dice
	for _, s := range stats {
		d = d.With(s, true)
	}
	return d
}

// Has reports whether the stat's die is rolled.
func (d Dice) Has(s Stat) bool { return d&(1<<s) != 0 }

// With adds or removes a stat's die.
func (d Dice) With(s Stat, rolled bool) Dice {
	if rolled {
		return d | 1<<s
	}
	return d &^ (1 << s)
}

// Count is the number of dice.
func (d Dice) Count() int { return bits.OnesCount8(uint8(d & 0b111)) }

func (d Dice) stats() []Stat {
	stats := []Stat{}
	for _, s := range Stats() {
		if d.Has(s) {
			stats = append(stats, s)
		}
	}
	return stats
}

// String names the stats: "Body + Spirit".
func (d Dice) String() string {
	var names []string
	for _, s := range d.stats() {
		names = append(names, s.String())
	}
	return strings.Join(names, " + ")
}

// MarshalJSON implements json.Marshaler.
func (d Dice) MarshalJSON() ([]byte, error) { return json.Marshal(d.stats()) }

// UnmarshalJSON implements json.Unmarshaler.
func (d *Dice) UnmarshalJSON(text []byte) error {
	var stats []Stat
	err := json.Unmarshal(text, &stats)
	*d = DiceOf(stats...)
	return err
}
