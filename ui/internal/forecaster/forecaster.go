// Package forecaster shows forecasts: beside the encounter builder, for a running fight, and for a mission or any
// other chain of encounters.
package forecaster

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"guildhall/core/guild/campaign"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/forecast"
	"guildhall/core/guild/hero"
	"guildhall/core/record"
	"guildhall/core/wording"
	"guildhall/ui/internal/kit"
)

// Deps is what forecasts are made from.
type Deps struct {
	Encounters record.Shelf[encounter.Encounter]
	Heroes     record.Shelf[hero.Hero]
	Creatures  record.Shelf[creature.Creature]
	// Campaign is the active one, which holds the party and its gear.
	Campaign func() (campaign.Campaign, error)
	// Progress says which of a mission's encounters are still to be fought.
	Progress func(*campaign.Mission) (campaign.Progress, error)
	// Replay makes the view in which a fight on a map is watched.
	Replay func() Replay
}

// Forecaster makes the forecasts of one window, which share the GM's choice of tactics.
type Forecaster struct {
	host *kit.Host
	deps Deps
	// opts keeps one seed, so that the figures move only when the encounter does.
	opts    forecast.Options
	panel   *Panel
	mission *missionCard
	// searching is held while tuning runs. Forecasts wait for it between their batches, to leave it the cores.
	searching sync.Mutex
}

// New makes a Forecaster. It builds nothing until it is asked to.
func New(h *kit.Host, deps Deps) *Forecaster {
	return &Forecaster{host: h, deps: deps, opts: rememberedOptions()}
}

// Options are the tactics that the GM has chosen.
func (f *Forecaster) Options() forecast.Options { return f.opts }

// Known is the forecast that a mission's page has finished playing, if that is the one asked for, and otherwise nil.
func (f *Forecaster) Known(key forecast.Key) *forecast.Result {
	c := f.mission
	if c == nil || c.key != key || c.result == nil || !c.final {
		return nil
	}
	return c.result
}

// party reads the Heroes of some encounters, which it brings up to date with the active campaign.
func (f *Forecaster) party(encounters ...*encounter.Encounter) (forecast.Party, error) {
	c, err := f.deps.Campaign()
	if err != nil {
		return forecast.Party{}, err
	}
	return forecast.ReadParty(f.host.Rules(), &c, f.deps.Heroes, encounters...)
}

// planner makes a plan. It runs in the background, so it may use only copies.
type planner func() (*forecast.Plan, error)

// progress is a forecast as far as it has got.
type progress struct {
	plan   *forecast.Plan
	result forecast.Result
	final  bool
}

// The first figures wait a moment, since those of a handful of fights would mislead. Later ones come slowly enough
// to be read. A vast fight makes do with fewer trials, or it would keep every core busy while the GM plays.
const (
	firstFigures = 120 * time.Millisecond
	laterFigures = 400 * time.Millisecond
	longestRun   = 20 * time.Second
)

// run makes a plan and plays it in the background. A slow one is shown as it firms up.
func (f *Forecaster) run(slot *kit.Latest, makePlan planner, show func(progress), failed func(error)) {
	due := time.Now().Add(firstFigures)
	var timeUp atomic.Bool
	f.host.Tasks.After(longestRun, func() { timeUp.Store(true) })
	kit.Start(f.host, slot, func(ctx context.Context) (progress, error) {
		plan, err := makePlan()
		if err != nil {
			return progress{}, err
		}
		result, err := plan.Run(ctx, func(sofar forecast.Result) (more bool) {
			f.searching.Lock()
			defer f.searching.Unlock()
			if time.Now().After(due) {
				due = time.Now().Add(laterFigures)
				f.host.Tasks.Do(func() {
					if ctx.Err() == nil {
						show(progress{plan, sofar, false})
					}
				})
			}
			return !timeUp.Load()
		})
		return progress{plan, result, true}, err
	}, func(r progress, err error) {
		if err != nil {
			failed(err)
			return
		}
		show(r)
	})
}

func (r *progress) runsText() string {
	text := wording.Count(r.result.Options.Runs, "fight", "fights")
	if !r.final {
		return text + " so far…"
	}
	return text
}
