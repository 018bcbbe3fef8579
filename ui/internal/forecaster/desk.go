// Package forecaster shows forecasts: beside the encounter builder, for a running fight, and for a chain of encounters.
package forecaster

import (
	"context"

	"guildhall/core/guild/campaign"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/forecast"
	"guildhall/core/guild/hero"
	"guildhall/core/record"
	"guildhall/ui/internal/kit"
)

// Deps is what forecasts are made from.
type Deps struct {
	Encounters record.Shelf[encounter.Encounter]
	Heroes     record.Shelf[hero.Hero]
	Creatures  record.Shelf[creature.Creature]
	// Campaign is the active one, which holds the party and its gear.
	Campaign func() (campaign.Campaign, error)
}

// Desk makes the forecasts of one window, which share the GM's choice of tactics.
type Desk struct {
	host *kit.Host
	deps Deps
	// opts keeps one seed, so that the figures move only when the encounter does.
	opts  forecast.Options
	panel *Panel
}

// New makes a desk. It builds nothing until it is asked to.
func New(h *kit.Host, deps Deps) *Desk { return &Desk{host: h, deps: deps, opts: rememberedOptions()} }

// Options are the tactics that the GM has chosen.
func (d *Desk) Options() forecast.Options { return d.opts }

func (d *Desk) table(heroes []hero.Hero) (forecast.Table, error) {
	c, err := d.deps.Campaign()
	return forecast.Table{Rules: d.host.Rules(), Heroes: heroes, Campaign: &c}, err
}

// reading is a forecast as far as it has got.
type reading struct {
	plan   *forecast.Plan
	result forecast.Result
	final  bool
}

// run makes a plan and plays it in the background. A slow one is shown as it firms up.
func (d *Desk) run(slot *kit.Latest, makePlan func() (*forecast.Plan, error), show func(reading), failed func(error)) {
	kit.Start(d.host, slot, func(ctx context.Context) (reading, error) {
		plan, err := makePlan()
		if err != nil {
			return reading{}, err
		}
		result, err := plan.Run(ctx, func(sofar forecast.Result) {
			d.host.Tasks.Do(func() {
				if ctx.Err() == nil {
					show(reading{plan, sofar, false})
				}
			})
		})
		return reading{plan, result, true}, err
	}, func(r reading, err error) {
		if err != nil {
			failed(err)
			return
		}
		show(r)
	})
}

func (r *reading) runsText() string {
	text := kit.Count(r.result.Options.Runs, "fight", "fights")
	if !r.final {
		return text + " so far…"
	}
	return text
}
