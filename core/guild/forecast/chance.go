package forecast

import (
	"fmt"
	"math"
)

// confidence is the number of standard errors in a 95% margin.
const confidence = 1.96

// Chance is how often something happened in so many trials.
type Chance struct{ Times, Of int }

// Value is the share of the trials, from 0 to 1.
func (c Chance) Value() float64 { return mean(c.Times, c.Of) }

// Margin is the 95% margin of error. It is above 0 even for what never happened, which may only be rare.
func (c Chance) Margin() float64 {
	low, high := c.Interval(confidence)
	return max(c.Value()-low, high-c.Value())
}

// Interval is the range within z standard errors. It is Wilson's, which unlike the normal one holds near 0 and 1,
// where most fights are.
func (c Chance) Interval(z float64) (low, high float64) {
	if c.Of == 0 {
		return 0, 1
	}
	n, p := float64(c.Of), c.Value()
	centre, spread := p+z*z/(2*n), z*math.Sqrt(p*(1-p)/n+z*z/(4*n*n))
	return max((centre-spread)/(1+z*z/n), 0), min((centre+spread)/(1+z*z/n), 1)
}

// String rounds down to a tenth of a percent, so that a chance to win never reads as a rung above its own.
// It is never 0% or 100%: what no trial showed may only be too rare for so many trials.
func (c Chance) String() string {
	finest := math.Ceil(1000/float64(max(c.Of, 1))) / 10
	switch {
	case c.Times == 0, c.Times*1000 < c.Of:
		return fmt.Sprintf("<%.3g%%", finest)
	case c.Times == c.Of:
		return fmt.Sprintf(">%.3g%%", 100-finest)
	}
	return fmt.Sprintf("%.1f%%", float64(c.Times*1000/c.Of)/10)
}

// MarginText writes the margin in points of percent: "±0.6".
func (c Chance) MarginText() string { return fmt.Sprintf("±%.1f", max(100*c.Margin(), 0.1)) }

func mean(sum, count int) float64 {
	if count == 0 {
		return 0
	}
	return float64(sum) / float64(count)
}
