package forecast

import (
	"cmp"
	"fmt"
	"runtime"

	"guildhall/core/internal/enum"
)

// Tactics is how everyone picks their commands.
type Tactics uint8

const (
	// Sensible plays as a sensible table does, with Talents, healing, gear and creatures' abilities.
	Sensible Tactics = iota
	// Plain has each attack the standing enemy with the fewest HP, and do nothing else.
	Plain
)

var tacticsNames = enum.Names[Tactics]{"sensible", "plain"}

func (t Tactics) String() string { return tacticsNames.Name(t) }

// MarshalText implements encoding.TextMarshaler.
func (t Tactics) MarshalText() ([]byte, error) { return tacticsNames.Marshal(t) }

// UnmarshalText implements encoding.TextUnmarshaler.
func (t *Tactics) UnmarshalText(text []byte) error {
	if string(text) == "default" {
		*t = Sensible
		return nil
	}
	return tacticsNames.Unmarshal(text, t)
}

// Limits, and what the zero Options stand for.
const (
	DefaultRuns        = 10_000
	MaxRuns            = 10_000_000
	DefaultAreaTargets = 2
	MaxAreaTargets     = 12
	mostWorkers        = 256
)

// Options say how a forecast is played. The zero value is the default.
type Options struct {
	Tactics Tactics
	// Focus has sensible foes gang up on the weakest Hero, where they would spread their attacks.
	Focus bool
	// AreaTargets is how many enemies an area attack catches. A minion group counts as one.
	AreaTargets int
	Runs        int
	Seed        uint64
	// Workers changes only the speed. The default is one for each core.
	Workers int
}

func (o Options) filled() (Options, error) {
	o.Runs, o.AreaTargets = cmp.Or(o.Runs, DefaultRuns), cmp.Or(o.AreaTargets, DefaultAreaTargets)
	if o.Workers < 1 {
		o.Workers = runtime.GOMAXPROCS(0)
	}
	o.Workers = min(o.Workers, mostWorkers)
	switch {
	case o.Runs < 1 || o.Runs > MaxRuns:
		return o, fmt.Errorf("the number of runs must be from 1 to %d", MaxRuns)
	case o.AreaTargets < 1 || o.AreaTargets > MaxAreaTargets:
		return o, fmt.Errorf("an area attack must catch from 1 to %d targets", MaxAreaTargets)
	}
	return o, nil
}

// roundCap is when a fight is called a stalemate. Plain fights heal nothing and so nearly always end, given time.
func (o Options) roundCap() int {
	if o.Tactics == Plain {
		return 1000
	}
	return 100
}
