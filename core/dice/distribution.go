package dice

// Distribution is the exact chance of each total: Chance[i] belongs to Min+i.
type Distribution struct {
	Min    int
	Chance []float64
}

// Distribution works out every total's chance. It costs the number of dice times Max-Min.
func (e Expr) Distribution() Distribution {
	chance := []float64{1}
	for _, t := range e.Terms {
		for range abs(t.Count) {
			chance = addDie(chance, t.Sides)
		}
	}
	// A die is symmetric, so subtracting one only shifts the totals.
	return Distribution{Min: e.Min(), Chance: chance}
}

func addDie(chance []float64, sides int) []float64 {
	next := make([]float64, len(chance)+sides-1)
	window := 0.0
	for i := range next {
		if i < len(chance) {
			window += chance[i]
		}
		if i >= sides {
			window -= chance[i-sides]
		}
		next[i] = max(window, 0) / float64(sides)
	}
	return next
}

// AtLeast is the chance of a total of n or more.
func (d Distribution) AtLeast(n int) float64 {
	sum := 0.0
	for _, p := range d.Chance[min(max(n-d.Min, 0), len(d.Chance)):] {
		sum += p
	}
	return min(sum, 1)
}

// MeanAtLeast is the average total when lower totals count as floor.
func (d Distribution) MeanAtLeast(floor int) float64 {
	mean := 0.0
	for i, p := range d.Chance {
		mean += p * float64(max(d.Min+i, floor))
	}
	return mean
}
