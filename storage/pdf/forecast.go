package pdf

import (
	"cmp"
	"context"
	"fmt"
	"sync"

	"guildhall/core/guild/encounter"
	"guildhall/core/guild/forecast"
	"guildhall/core/guild/prep"
	"guildhall/core/guild/tactics"
	"guildhall/core/wording"
	"guildhall/storage/pdf/layout"
)

// trialsFor gives fights as many trials as the screen plays, and so its very figures, while they cost no more than
// one of so many combatants. Larger ones get fewer to stay quick: a trial costs about the square of the number.
func trialsFor(most, combatants int, fights ...*encounterPrint) int {
	const least = 100
	cost := 1
	for _, s := range fights {
		cost += len(s.combatants) * len(s.combatants)
	}
	return min(max(most*(combatants*combatants+1)/cost/least*least, least), most)
}

// cachedOdds is a forecast on paper, played once however often its pages are counted.
type cachedOdds struct {
	sync.Mutex
	block layout.Block
}

func (o *cachedOdds) play(
	ctx context.Context, g Guild, runs int, draw func(*forecast.Result) layout.Block, fights ...*encounterPrint,
) layout.Block {
	o.Lock()
	defer o.Unlock()
	if o.block != nil {
		return o.block
	}
	party, options := forecast.Party{Rules: g.Rules, Campaign: g.Campaign}, g.Forecasts
	var encounters []*encounter.Encounter
	for _, s := range fights {
		party.Heroes, encounters = append(party.Heroes, s.heroes...), append(encounters, s.Encounter)
	}
	options.Runs = cmp.Or(options.Runs, runs)
	switch result, err := party.Forecast(ctx, options, encounters...); {
	case ctx.Err() != nil: // this printing was cancelled, and the next may try again
	case err != nil:
		o.block = layout.Italic.Of(fmt.Sprintf("There is no forecast: %v.", err))
	default:
		o.block = draw(&result)
	}
	return o.block
}

// forecast is the run sheet's. A packet of several has fewer trials for each.
func (s *encounterPrint) forecast(ctx context.Context) layout.Block {
	runs := trialsFor(forecast.DefaultRuns, 16, s)
	if s.of > 1 {
		runs = trialsFor(2000, 10, s)
	}
	return s.odds.play(ctx, s.Guild, runs, encounterOdds, s)
}

// forecast is the whole mission's.
func (b *briefing) forecast(ctx context.Context) layout.Block {
	g := b.Guild
	var fights []*encounter.Encounter
	for _, s := range b.fights {
		fights = append(fights, s.Encounter)
	}
	g.Forecasts.Mission, g.Forecasts.Sleeps = true, prep.Sleeps(b.ScenesAhead(b.progress), fights)
	odds := b.odds.play(ctx, g, trialsFor(forecast.DefaultRuns, 28, b.fights...), missionOdds, b.fights...)
	return layout.Stack{odds, prose(layout.Bold, b.progress.Note())}
}

func encounterOdds(r *forecast.Result) layout.Block {
	var unused []string
	for _, u := range r.Unused {
		unused = append(unused, fmt.Sprintf("%s (%s)", u.What, u.Who))
	}
	never := only(len(unused) > 0, " They never used "+joined(", ", unused...)+".")
	return layout.Stack{
		oddsTiles(r, "Forecast", "The party wins"), layout.Gap(3), prose(layout.Bold, r.HurtText()),
		prose(layout.Body, joined(" ", r.TollNote(), r.Danger(), r.StalemateText())),
		layout.Small.Size(7).Of("For this fight alone. " + trialsText(r) + never),
	}
}

func missionOdds(r *forecast.Result) layout.Block {
	const mostListed = 8 // so that the contents keep their place on the cover
	body := layout.Stack{
		oddsTiles(r, "The mission", "Gets through"), layout.Gap(3), prose(layout.Bold, r.HurtText()),
		prose(layout.Body, r.StalemateText()),
	}
	for i, e := range r.Encounters {
		if n := len(r.Encounters); n > 1 && n <= mostListed {
			body = append(body, layout.Entry(fmt.Sprintf("%d. %s", i+1, e.Name), e.Summary()))
		}
	}
	var names []string
	for _, h := range r.Heroes {
		names = append(names, h.Name)
	}
	who := "For " + joined(", ", names...) + ", whose HP and Energy must last through every fight" +
		only(r.Options.Sleeps != 0, " until they sleep") + ". "
	return append(body, layout.Gap(2), layout.Small.Size(7).Of(who+trialsText(r)))
}

func oddsTiles(r *forecast.Result, title, win string) layout.Block {
	chance := func(label string, c forecast.Chance) layout.Tile {
		return layout.Tile{Label: label, Value: c.String(), Note: c.MarginText()}
	}
	trials := "from " + wording.Number(r.Options.Runs) + " trials"
	return layout.Tiles(60,
		layout.Tile{Label: title, Value: r.Difficulty().String(), Note: trials}, chance(win, r.Win),
		chance("Anyone goes down", r.AnyDown), chance("Everyone goes down", r.Wipe), chance("Anyone dies", r.AnyDead),
		layout.Tile{Label: "Rounds", Value: fmt.Sprintf("%.1f", r.Rounds), Note: "on average"})
}

func trialsText(r *forecast.Result) string {
	style := "play sensibly"
	switch {
	case r.Options.Tactics == tactics.Plain:
		style = "make only plain attacks"
	case r.Options.Focus:
		style = "play sensibly, with foes ganging up,"
	}
	return "The trials " + style + " and ignore the map."
}
