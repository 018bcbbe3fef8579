package forecast

import (
	"cmp"
	"context"
	"fmt"
	"sync"
	"sync/atomic"
)

const (
	// firstBatch is enough trials to tell how long one takes.
	firstBatch = 64
	// reportEvery is about half a second of commands.
	reportEvery = 3_000_000
)

// Run plays the trials. If that is long work, progress is given the result so far now and then. It may be nil.
func (p *Plan) Run(ctx context.Context, progress func(Result)) (Result, error) {
	ts := p.Trials()
	for batch := firstBatch; ts.played < p.opts.Runs; {
		if ts.played > firstBatch {
			progress(ts.Result())
		}
		if progress == nil {
			batch = p.opts.Runs
		}
		if err := ts.PlayTo(ctx, min(ts.played+batch, p.opts.Runs)); err != nil {
			return Result{}, err
		}
		batch = max(reportEvery/max(ts.Commands()/ts.played, 1), firstBatch)
	}
	return ts.Result(), nil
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
