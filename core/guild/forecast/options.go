package forecast

import (
	"cmp"
	"fmt"
	"runtime"

	"guildhall/core/guild/tactics"
)

// Limits, and what the zero Options stand for.
const (
	DefaultRuns = 10_000
	MaxRuns     = 10_000_000
	mostWorkers = 256
)

// Options say how a forecast is played. The zero value is the default.
type Options struct {
	// Tactics, Focus and AreaTargets are as in tactics.Options.
	Tactics     tactics.Style
	Focus       bool
	AreaTargets int
	// SkipFocused spares Plan.Run the trials that give WinIfFocused.
	SkipFocused bool
	// NoMap plays without any map, so that everyone can reach everyone.
	NoMap bool
	// Rested starts the party with all its HP and Energy, whatever it has at present.
	Rested bool
	// Sleeps says where the party sleeps in a chain.
	Sleeps Sleeps
	// Mission rates the whole by its chance to win alone, as a chain of several fights always is.
	Mission bool
	Runs    int
	Seed    uint64
	// Workers changes only the speed. The default is one for each core.
	Workers int
}

func (o Options) filled() (Options, error) {
	o.Runs, o.AreaTargets = cmp.Or(o.Runs, DefaultRuns), cmp.Or(o.AreaTargets, tactics.DefaultAreaTargets)
	if o.Workers < 1 {
		o.Workers = runtime.GOMAXPROCS(0)
	}
	o.Workers = min(o.Workers, mostWorkers)
	switch {
	case o.Runs < 1 || o.Runs > MaxRuns:
		return o, fmt.Errorf("the number of runs must be from 1 to %d", MaxRuns)
	case o.AreaTargets < 1 || o.AreaTargets > tactics.MaxAreaTargets:
		return o, fmt.Errorf("an area attack must catch from 1 to %d targets", tactics.MaxAreaTargets)
	}
	return o, nil
}

// GangUp reports whether the foes attack the weakest, as plain tactics always have them do.
func (o Options) GangUp() bool { return o.Focus || o.Tactics == tactics.Plain }

func (o Options) tactics() tactics.Options {
	return tactics.Options{Style: o.Tactics, Focus: o.Focus, AreaTargets: o.AreaTargets}
}

// roundCap is when a fight is called a stalemate. Plain fights heal nothing and so nearly always end, given time.
func (o Options) roundCap() int {
	if o.Tactics == tactics.Plain {
		return 1000
	}
	return 100
}
