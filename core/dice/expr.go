// Package dice parses dice expressions, rolls them and works out their exact distributions.
package dice

import (
	"fmt"
	"slices"
	"strings"
)

// Term is Count dice of Sides faces. A negative Count subtracts them.
type Term struct {
	Count, Sides int
}

// Expr is a sum of dice and a bonus, such as 2d6+3. It is stored as that text. The zero value is a flat 0.
type Expr struct {
	Terms []Term
	Bonus int
}

// D returns count dice of the given sides.
func D(count, sides int) Expr { return Expr{Terms: []Term{{count, sides}}} }

// Plus returns the expression with n added.
func (e Expr) Plus(n int) Expr {
	e.Bonus += n
	return e
}

// WithDice returns the expression with more dice at its end, which a negative count subtracts.
func (e Expr) WithDice(count, sides int) Expr {
	e.Terms = slices.Clone(e.Terms)
	if last := len(e.Terms) - 1; last >= 0 && e.Terms[last].Sides == sides && e.Terms[last].Count*count > 0 {
		e.Terms[last].Count += count
	} else {
		e.Terms = append(e.Terms, Term{count, sides})
	}
	return e
}

// After is what is left to roll once the first dice have shown some faces, which join the bonus.
func (e Expr) After(faces ...int) Expr {
	e.Terms = slices.Clone(e.Terms)
	for _, face := range faces {
		first := &e.Terms[0]
		sign := first.Count / abs(first.Count)
		if e.Bonus, first.Count = e.Bonus+sign*face, first.Count-sign; first.Count == 0 {
			e.Terms = e.Terms[1:]
		}
	}
	return e
}

// Times multiplies both the dice and the bonus by n.
func (e Expr) Times(n int) Expr {
	out := Expr{Bonus: e.Bonus * n}
	if n == 0 {
		return out
	}
	for _, t := range e.Terms {
		out.Terms = append(out.Terms, Term{t.Count * n, t.Sides})
	}
	return out
}

// IsZero reports whether the expression is a flat 0, which stands for "not given".
func (e Expr) IsZero() bool { return len(e.Terms) == 0 && e.Bonus == 0 }

// Min is the lowest total.
func (e Expr) Min() int {
	total := e.Bonus
	for _, t := range e.Terms {
		total += min(t.Count, t.Count*t.Sides)
	}
	return total
}

// Max is the highest total.
func (e Expr) Max() int {
	total := e.Bonus
	for _, t := range e.Terms {
		total += max(t.Count, t.Count*t.Sides)
	}
	return total
}

// Mean is the average total.
func (e Expr) Mean() float64 { return float64(e.Min()+e.Max()) / 2 }

// String writes the expression as the books do: d8+3, 2d6, d4-1.
func (e Expr) String() string {
	var b strings.Builder
	for i, t := range e.Terms {
		if t.Count < 0 {
			b.WriteByte('-')
		} else if i > 0 {
			b.WriteByte('+')
		}
		if n := abs(t.Count); n != 1 {
			fmt.Fprint(&b, n)
		}
		fmt.Fprintf(&b, "d%d", t.Sides)
	}
	if len(e.Terms) == 0 {
		fmt.Fprint(&b, e.Bonus)
	} else if e.Bonus != 0 {
		fmt.Fprintf(&b, "%+d", e.Bonus)
	}
	return b.String()
}

// MarshalText implements encoding.TextMarshaler.
func (e Expr) MarshalText() ([]byte, error) { return []byte(e.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (e *Expr) UnmarshalText(text []byte) (err error) {
	*e, err = Parse(string(text))
	return err
}

func abs(n int) int { return max(n, -n) }
