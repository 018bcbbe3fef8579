package forecast

import (
	"cmp"
	"context"
	"fmt"
	"sync"
	"sync/atomic"
)

// reportEvery is about half a second of commands.
const reportEvery = 3_000_000

// Run plays the trials. If that is long work, progress is given the result so far now and then. It may be nil.
func (p *Plan) Run(ctx context.Context, progress func(Result)) (Result, error) {
	c := p.crew()
	for batch := firstLook; c.played < p.opts.Runs; {
		if c.played > firstLook {
			progress(c.result())
		}
		if progress == nil {
			batch = p.opts.Runs
		}
		if err := c.playTo(ctx, min(c.played+batch, p.opts.Runs)); err != nil {
			return Result{}, err
		}
		batch = max(reportEvery/max(c.commands()/c.played, 1), firstLook)
	}
	return c.result(), nil
}

// crew shares trials among workers. Each trial has its own dice and every tally is a whole number,
// so it makes no difference who plays which.
type crew struct {
	plan    *Plan
	players []*player
	played  int
}

func (p *Plan) crew() *crew { return &crew{plan: p, players: make([]*player, p.opts.Workers)} }

// playTo plays on until so many trials are done.
func (c *crew) playTo(ctx context.Context, runs int) error {
	share := min(max((runs-c.played)/(4*len(c.players)), 1), 64)
	var next atomic.Int64
	next.Store(int64(c.played))
	faults := make([]error, len(c.players))
	var wg sync.WaitGroup
	for i := range c.players {
		wg.Go(func() {
			// A panic on this goroutine would close the window, which no caller could prevent.
			defer func() {
				if r := recover(); r != nil {
					faults[i] = fmt.Errorf("the forecast stopped on a fault in Guildhall: %v", r)
				}
			}()
			if c.players[i] == nil {
				c.players[i] = newPlayer(c.plan) // here, so that workers' memory is not interleaved
			}
			for {
				from := int(next.Add(int64(share))) - share
				for trial := from; trial < from+share; trial++ {
					if trial >= runs || cancelled(ctx) {
						return
					}
					c.players[i].play(trial)
				}
			}
		})
	}
	wg.Wait()
	c.played = runs
	return cmp.Or(ctx.Err(), cmp.Or(faults...))
}

func cancelled(ctx context.Context) bool {
	select {
	case <-ctx.Done():
		return true
	default:
		return false
	}
}
