package forecast

import (
	"cmp"
	"context"
	"fmt"
	"sync"
	"sync/atomic"
)

// Run plays the trials, and as many again, up to DefaultRuns, with the foes ganging up. progress, which may be nil, is
// given the result after a few trials and whenever there are a quarter more, and says whether to go on.
func (p *Plan) Run(ctx context.Context, progress func(Result) (more bool)) (Result, error) {
	ts := p.Trials()
	focused := ts
	if plan := p.withFocus(); plan != nil {
		focused = plan.Trials()
	}
	for {
		runs := p.opts.Runs
		if progress != nil {
			runs = min(runs, ts.played+max(ts.played/4, p.opts.Workers))
		}
		if err := cmp.Or(ts.PlayTo(ctx, runs), focused.PlayTo(ctx, min(runs, focused.plan.opts.Runs))); err != nil {
			return Result{}, err
		}
		r := ts.Result()
		if r.WinIfFocused = focused.Odds().Win; runs == p.opts.Runs || !progress(r) {
			return r, nil
		}
	}
}

// Trials shares a plan's trials among workers. Each trial has its own dice and every tally is a whole number,
// so it makes no difference who plays which.
type Trials struct {
	plan    *Plan
	workers []*worker
	played  int
}

// Trials is for a caller that decides as it goes how many to play.
func (p *Plan) Trials() *Trials { return &Trials{plan: p, workers: make([]*worker, p.opts.Workers)} }

// PlayTo plays on until so many trials are done.
func (ts *Trials) PlayTo(ctx context.Context, runs int) error {
	if runs <= ts.played {
		return ctx.Err()
	}
	share := min(max((runs-ts.played)/(4*len(ts.workers)), 1), 64)
	var next atomic.Int64
	next.Store(int64(ts.played))
	faults := make([]error, len(ts.workers))
	var wg sync.WaitGroup
	for i := range ts.workers {
		wg.Go(func() {
			// A panic on this goroutine would close the window, which no caller could prevent.
			defer func() {
				if r := recover(); r != nil {
					faults[i] = fmt.Errorf("the forecast stopped on a fault in Guildhall: %v", r)
				}
			}()
			if ts.workers[i] == nil {
				ts.workers[i] = newWorker(ts.plan) // here, so that workers' memory is not interleaved
			}
			ts.workers[i].ctx = ctx
			for {
				from := int(next.Add(int64(share))) - share
				for trial := from; trial < from+share; trial++ {
					if trial >= runs || ctx.Err() != nil {
						return
					}
					ts.workers[i].play(trial)
				}
			}
		})
	}
	wg.Wait()
	ts.played = runs
	return cmp.Or(ctx.Err(), cmp.Or(faults...))
}
