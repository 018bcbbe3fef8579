package dice

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// Limits on one expression, far above any use at a table.
const (
	MaxDice   = 1000
	MaxSides  = 1000
	MaxBonus  = 1_000_000
	MaxLength = 200
)

var (
	dashes = strings.NewReplacer("−", "-", "–", "-", "—", "-", "‐", "-", "‒", "-")
	// Spaces may surround a sign or the d, but never join two numbers: "2d6 3" is not 2d63.
	termPattern = regexp.MustCompile(`^\s*([+-]?)\s*(?:(\d*)\s*d\s*(\d+|%)|(\d+))\s*`)
)

// Plain rewrites typographic minus signs, no-break spaces and full-width digits as their ASCII forms.
func Plain(text string) string { return dashes.Replace(norm.NFKC.String(text)) }

// Parse reads a sum of dice and numbers, such as "2d6+3", "d20 - d4" or "d%".
func Parse(text string) (Expr, error) {
	if len(text) > MaxLength {
		return Expr{}, fmt.Errorf("a dice expression can be at most %d characters long", MaxLength)
	}
	text = strings.TrimSpace(text)
	if text == "" {
		return Expr{}, errors.New("the dice expression is empty; write it like 2d6+3")
	}
	var e Expr
	rest := strings.ToLower(Plain(text))
	for first := true; rest != ""; first = false {
		m := termPattern.FindStringSubmatch(rest)
		if m == nil || (!first && m[1] == "") {
			return Expr{}, fmt.Errorf("cannot read %q in the dice expression %q; write it like 2d6+3", rest, text)
		}
		if err := e.add(m[1] == "-", m[2], m[3], m[4]); err != nil {
			return Expr{}, fmt.Errorf("cannot roll %q: %w", text, err)
		}
		rest = rest[len(m[0]):]
	}
	return e, nil
}

func (e *Expr) add(negative bool, countText, sidesText, flatText string) error {
	sign := 1
	if negative {
		sign = -1
	}
	if flatText != "" {
		flat, err := strconv.Atoi(flatText)
		if err != nil || flat > MaxBonus || abs(e.Bonus+sign*flat) > MaxBonus {
			return fmt.Errorf("the bonus can be at most %d", MaxBonus)
		}
		e.Bonus += sign * flat
		return nil
	}
	if countText == "" {
		countText = "1"
	}
	if sidesText == "%" {
		sidesText = "100"
	}
	count, err := strconv.Atoi(countText)
	if err != nil || count > MaxDice-e.count() {
		return fmt.Errorf("too many dice; the limit is %d", MaxDice)
	}
	if count == 0 {
		return errors.New("it asks for no dice; roll at least one")
	}
	sides, err := strconv.Atoi(sidesText)
	if err != nil || sides < 1 || sides > MaxSides {
		return fmt.Errorf("a die has 1 to %d sides", MaxSides)
	}
	e.Terms = append(e.Terms, Term{sign * count, sides})
	return nil
}

func (e Expr) count() int {
	n := 0
	for _, t := range e.Terms {
		n += abs(t.Count)
	}
	return n
}
