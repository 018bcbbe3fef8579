// Package wording writes counts and chances alike on screen, in logs and on paper.
package wording

import (
	"fmt"
	"strconv"
	"unicode"
	"unicode/utf8"
)

// Count writes "1 Hero" or "3 Heroes".
func Count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return Number(n) + " " + many
}

// Number marks the thousands: 16,000 and −500.
func Number(n int) string {
	sign, digits := "", strconv.Itoa(n)
	if n < 0 {
		sign, digits = "−", digits[1:]
	}
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return sign + digits
}

// Percent writes a chance, and never rounds the possible to 0% or the uncertain to 100%.
func Percent(chance float64) string {
	const noise = 1e-9
	switch {
	case chance > noise && chance < 0.005:
		return "<1%"
	case chance >= 0.995 && chance < 1-noise:
		return ">99%"
	}
	return fmt.Sprintf("%.0f%%", 100*chance)
}

// Capital raises the first letter.
func Capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}
