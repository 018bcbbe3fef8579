package tune

import "guildhall/core/guild/forecast"

// goal is where a search aims, on a scale whose unit is about a rung.
type goal struct {
	// Anything from low to high will do, and the middle is best.
	low, middle, high float64
	// place is the range in which some odds fall, within z standard errors.
	place func(odds forecast.Odds, z float64) (easiest, hardest float64)
}

// rungGoal keeps off a rung's edges, and off fights that cannot be won.
func rungGoal(d forecast.Difficulty) goal {
	place := func(odds forecast.Odds, z float64) (float64, float64) {
		easiest, hardest := odds.Position(z)
		return float64(easiest), float64(hardest)
	}
	switch rung := float64(d); d {
	case forecast.Easy:
		return goal{0, 0.55, 0.85, place}
	case forecast.Legendary:
		return goal{rung + 0.06, rung + 0.35, rung + 0.65, place}
	default:
		return goal{rung + 0.1, rung + 0.5, rung + 0.9, place}
	}
}

// tollGoal is within a quarter of a toll. Few trials tell a toll, where a rare defeat takes many.
func tollGoal(toll float64) goal {
	return goal{1.5, 2, 2.5, func(odds forecast.Odds, z float64) (float64, float64) {
		return 2 * (odds.Toll - z*odds.TollError) / toll, 2 * (odds.Toll + z*odds.TollError) / toll
	}}
}
