package guild

import (
	"fmt"
	"strings"
)

// Part is one term of a Sum.
type Part struct {
	Label string `json:"label"`
	Value int    `json:"value"`
}

// Sum is a number together with how it adds up.
type Sum []Part

// Total adds the parts.
func (s Sum) Total() int {
	total := 0
	for _, p := range s {
		total += p.Value
	}
	return total
}

// With adds a part unless it is 0, for terms that are only worth showing when they apply.
func (s Sum) With(label string, value int) Sum {
	if value == 0 {
		return s
	}
	return append(s[:len(s):len(s)], Part{label, value})
}

// String shows the parts: "12 base + 1 rating − 2 heavy weapon".
func (s Sum) String() string {
	var b strings.Builder
	for i, p := range s {
		switch {
		case i == 0 && p.Value < 0:
			b.WriteString("−")
		case p.Value < 0:
			b.WriteString(" − ")
		case i > 0:
			b.WriteString(" + ")
		}
		fmt.Fprintf(&b, "%d %s", max(p.Value, -p.Value), p.Label)
	}
	return b.String()
}

// Signed writes a score as the sheets do: +2, +0, −1.
func Signed(n int) string {
	if n < 0 {
		return fmt.Sprintf("−%d", -n)
	}
	return fmt.Sprintf("+%d", n)
}
