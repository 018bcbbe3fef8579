package pdf

import (
	"cmp"
	"context"
	"fmt"
	"sync"
	"sync/atomic"

	"guildhall/core/guild"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/forecast"
	"guildhall/core/guild/tactics"
	"guildhall/core/wording"
	"guildhall/storage/pdf/layout"
)

// odds is a forecast on paper, played once however often its pages are counted.
type odds struct {
	sync.Mutex
	party   forecast.Party
	options forecast.Options
	fights  []*encounter.Encounter
	result  *forecast.Result
	err     error
	// played is set once result or err is, and can be read while the trials hold the lock.
	played atomic.Bool
}

// oddsOf takes the screen's forecast if it has one, and otherwise readies the same trials.
func (g Guild) oddsOf(party forecast.Party, options forecast.Options, fights ...*encounter.Encounter) *odds {
	o := &odds{party: party, options: options, fights: fights}
	if g.KnownOdds != nil {
		o.result = g.KnownOdds(party.Key(options, fights...))
		o.played.Store(o.result != nil)
	}
	o.options.Runs = cmp.Or(options.Runs, trialsFor(fights))
	return o
}

// trialsFor is as many trials as the screen plays, unless the fights are so large that printing would take minutes:
// a trial costs about the square of the number in it.
func trialsFor(fights []*encounter.Encounter) int {
	const least, largest = 100, 40
	cost := 1
	for _, e := range fights {
		figures := len(e.Party)
		for _, g := range e.Groups {
			figures += g.Count
		}
		cost += figures * figures
	}
	return min(max(forecast.DefaultRuns*largest*largest/cost/least*least, least), forecast.DefaultRuns)
}

// PlayOdds plays the trials that a Sketch does not wait for.
func (d Document) PlayOdds(ctx context.Context) {
	if d.odds != nil {
		d.odds.play(ctx)
	}
}

// play leaves the odds unplayed if it is cancelled, so that the next printing may try again.
func (o *odds) play(ctx context.Context) {
	o.Lock()
	defer o.Unlock()
	if o.played.Load() {
		return
	}
	if result, err := o.party.Forecast(ctx, o.options, o.fights...); ctx.Err() == nil {
		o.result, o.err = &result, err
		o.played.Store(true)
	}
}

// get gives the result, or else a line that says why there is none.
func (o *odds) get(j printRun) (*forecast.Result, layout.Block) {
	if !j.sketch {
		o.play(j.ctx)
	}
	if !o.played.Load() {
		*j.lacksOdds = true
		return nil, layout.Italic.Of("The odds are being worked out…")
	}
	if o.err != nil {
		return nil, layout.Italic.Of(fmt.Sprintf("There is no forecast: %v.", o.err))
	}
	return o.result, nil
}

// ofOneFight heads the run sheet of an encounter that is printed alone.
func (o *odds) ofOneFight(j printRun) layout.Block {
	r, none := o.get(j)
	if r == nil {
		return none
	}
	return oddsStrip(r.Odds, joined(" ", r.HurtText(), r.Danger(), r.StalemateText(), trialsText(r)))
}

// oddsStrip is a fight's figures across the page, with small print below.
func oddsStrip(o forecast.Odds, note string) layout.Block {
	lines := []guild.CardLine{
		{Label: "Forecast", Text: o.Difficulty().String()}, {Label: "The party wins", Text: o.Win.String()},
		{Label: "Anyone goes down", Text: o.AnyDown.String()}, {Label: "Everyone goes down", Text: o.Wipe.String()},
		{Label: "Anyone dies", Text: o.AnyDead.String()}, {Label: "Toll in HP", Text: o.TollText()},
		{Label: "Rounds", Text: fmt.Sprintf("%.1f", o.Rounds)}}
	return layout.Stack{
		layout.Panel{Body: figures(layout.Bold.Size(11), lines), Pad: 2.5, Radius: 3,
			Pen: layout.Pen{Line: layout.Faint, Fill: layout.Tint}},
		layout.Gap(2), layout.Small.Size(7).Of(note)}
}

func missionTiles(r *forecast.Result) layout.Block {
	chance := func(label string, c forecast.Chance) layout.Tile {
		return layout.Tile{Label: label, Value: c.String(), Note: c.MarginText()}
	}
	fights := wording.Count(len(r.Encounters), "fight", "fights")
	return layout.Tiles(60,
		layout.Tile{Label: "The whole night", Value: r.Difficulty().String(), Note: fights},
		chance("Gets through", r.Win), chance("Anyone goes down", r.AnyDown),
		chance("Everyone goes down", r.Wipe), chance("Anyone dies", r.AnyDead))
}

func trialsText(r *forecast.Result) string {
	style := "played sensibly"
	switch {
	case r.Options.Tactics == tactics.Plain:
		style = "with only plain attacks"
	case r.Options.Focus:
		style = "with foes ganging up"
	}
	return fmt.Sprintf("From %s trials %s, %s.", wording.Number(r.Options.Runs), r.MapText(), style)
}
