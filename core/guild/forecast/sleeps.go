package forecast

// Sleeps is the fights of a chain before which the party sleeps, and so has all its HP and Energy again.
type Sleeps uint32

// WithBefore adds a sleep before the fight at some place in the chain.
func (s Sleeps) WithBefore(fight int) Sleeps { return s | 1<<fight }

// Before reports whether the party sleeps before the fight at some place.
func (s Sleeps) Before(fight int) bool { return s&(1<<fight) != 0 }

// FightsAwake counts the fights from one until the next sleep, in a chain of so many.
func (s Sleeps) FightsAwake(from, of int) (fights int) {
	for fights = 1; from+fights < of && !s.Before(from+fights); {
		fights++
	}
	return fights
}
