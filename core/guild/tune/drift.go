package tune

import (
	"context"

	"guildhall/core/guild/forecast"
)

// slack is how far past the edge of its rung a fight may be, in rungs, before it is said to have drifted.
const slack = 0.15

// Intended reads the difficulty that an encounter or a mission is meant to have, if it has been given one.
func Intended(name string) (d forecast.Difficulty, ok bool) {
	err := d.UnmarshalText([]byte(name))
	return d, name != "" && err == nil
}

// Drift is how many rungs harder than intended some odds are, or below 0, easier. It is 0 until that is clear.
func Drift(intended string, odds forecast.Odds) int {
	d, ok := Intended(intended)
	easiest, hardest := odds.Position(2)
	if !ok || easiest < forecast.Position(d)+1+slack && hardest > forecast.Position(d)-slack {
		return 0
	}
	return int(odds.Difficulty()) - int(d)
}

// Rate plays only as many trials as it takes to tell the rung, within a limit on the effort.
func Rate(ctx context.Context, plan *forecast.Plan) (forecast.Odds, error) {
	const mostCommands = searchEffort / mapEffort / 8
	trials := plan.Trials()
	for runs := 4 * firstTrials; ; runs *= 2 {
		if err := trials.PlayTo(ctx, runs); err != nil {
			return forecast.Odds{}, err
		}
		odds := trials.Odds()
		if easiest, hardest := odds.Position(2); easiest.Rung() == hardest.Rung() ||
			runs >= mostSureTrials || trials.Commands() > mostCommands {
			return odds, nil
		}
	}
}
