package guild

// TravelRules are the speeds of the three intervals.
type TravelRules struct {
	Turn         Pace `json:"turn"`   // feet in a combat turn
	Minute       Pace `json:"minute"` // feet in a tactical minute
	MilesPerHour int  `json:"miles_per_hour"`
}

// Pace is the feet covered in an interval. Full tilt hurts Sneak and Observation by what the GM picks.
type Pace struct {
	Walking  int `json:"walking"`
	FullTilt int `json:"full_tilt"`
}

// FeetPerMile converts strategic distances.
const FeetPerMile = 5280

// Trip is how long a distance takes in each interval. Turns and minutes are whole, since a part of one is still spent.
type Trip struct {
	Turns, Minutes Pace
	Hours          float64
}

// Trip works out the time to cover so many feet.
func (t TravelRules) Trip(feet int) Trip {
	intervals := func(p Pace) Pace {
		return Pace{(feet + p.Walking - 1) / max(p.Walking, 1), (feet + p.FullTilt - 1) / max(p.FullTilt, 1)}
	}
	return Trip{intervals(t.Turn), intervals(t.Minute), float64(feet) / float64(FeetPerMile*max(t.MilesPerHour, 1))}
}
