package pdf

import (
	"cmp"
	"context"
	"fmt"
	"sync"

	"guildhall/core/guild/forecast"
	"guildhall/core/wording"
	"guildhall/storage/pdf/internal/layout"
)

// forecastRuns gives an encounter alone as many trials as the screen plays, and so its very figures. A packet of many,
// or a huge fight, has fewer to stay quick. A trial costs about the square of the number fighting.
func (s *staged) forecastRuns() int {
	const least = 100
	most, largest, fighting := forecast.DefaultRuns, 16, max(len(s.cast), 1)
	if s.of > 1 {
		most, largest = 2000, 10
	}
	return min(max(most*largest*largest/(fighting*fighting)/least*least, least), most)
}

// outlook is an encounter's forecast, played once however often its pages are counted.
type outlook struct {
	sync.Mutex
	block layout.Block
}

func (s *staged) forecast(ctx context.Context) layout.Block {
	s.outlook.Lock()
	defer s.outlook.Unlock()
	if s.outlook.block != nil {
		return s.outlook.block
	}
	table := forecast.Table{Rules: s.Rules, Heroes: s.heroes, Campaign: s.Campaign}
	options := s.Forecasts
	options.Runs = cmp.Or(options.Runs, s.forecastRuns())
	result, err := table.Forecast(ctx, s.Encounter, options)
	switch {
	case ctx.Err() != nil: // the job is over, and the next may try again
	case err != nil:
		s.outlook.block = layout.Italic.Of(fmt.Sprintf("There is no forecast: %v.", err))
	default:
		s.outlook.block = forecastTiles(&result)
	}
	return s.outlook.block
}

func forecastTiles(r *forecast.Result) layout.Block {
	chance := func(label string, c forecast.Chance) layout.Tile {
		return layout.Tile{Label: label, Value: c.String(), Note: c.MarginText()}
	}
	var unused []string
	for _, u := range r.Unused {
		unused = append(unused, fmt.Sprintf("%s (%s)", u.What, u.Who))
	}
	style := "play sensibly"
	switch {
	case r.Options.Tactics == forecast.Plain:
		style = "make only plain attacks"
	case r.Options.Focus:
		style = "play sensibly, with foes ganging up,"
	}
	return layout.Stack{
		layout.Tiles(60,
			layout.Tile{Label: "Forecast", Value: r.Difficulty().String(), Note: "from " + wording.Number(r.Options.Runs) + " trial fights"},
			chance("The party wins", r.Win), chance("Anyone goes down", r.AnyDown), chance("Anyone dies", r.AnyDead),
			layout.Tile{Label: "Rounds", Value: fmt.Sprintf("%.1f", r.Rounds), Note: "on average"}),
		layout.Gap(3), prose(layout.Body, joined(" ", r.Danger(), r.StalemateText())),
		layout.Small.Size(7).Of("The trials start rested, " + style + " and ignore the map." + only(len(unused) > 0, " They never used "+joined(", ", unused...)+".")),
	}
}
