// Package words holds the phrases that several parts of the board share.
package words

import (
	"cmp"
	"fmt"
	"strings"

	"guildhall/core/dice"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/combat/narrate"
	"guildhall/core/wording"
)

// Spoken makes a label of a stored name such as "in-cover".
func Spoken(name fmt.Stringer) string {
	return wording.Capital(strings.ReplaceAll(name.String(), "-", " "))
}

// Clipped keeps a name short enough for a widget that cannot wrap.
func Clipped(name string) string {
	const longest = 28
	if letters := []rune(name); len(letters) > longest {
		return string(letters[:longest-5]) + "…" + string(letters[len(letters)-4:])
	}
	return name
}

// MadeOf is the modifiers that count, in brackets, unless there is only one: " (To hit +5, Flank +2)".
func MadeOf(modifiers []combat.Modifier) string {
	var parts []string
	for _, m := range modifiers {
		if !m.Off {
			parts = append(parts, narrate.Modifier(m))
		}
	}
	if len(modifiers) < 2 || len(parts) == 0 {
		return ""
	}
	return " (" + strings.Join(parts, ", ") + ")"
}

// WithD20 writes a roll's total: "d20+d4+7".
func WithD20(modifiers []combat.Modifier) string {
	total := combat.Total(modifiers)
	total.Terms = append([]dice.Term{{Count: 1, Sides: 20}}, total.Terms...)
	return total.String()
}

// Odds is how an attack would go.
func Odds(p combat.AttackPreview, onMinions bool) string {
	if onMinions {
		return fmt.Sprintf("%s: %s to hit, which kills one", p.Weapon, wording.Percent(p.Hit))
	}
	return fmt.Sprintf("%s: %s to hit, %.1f damage expected", p.Weapon, wording.Percent(p.Hit), p.Expected)
}

// Lasting says when an effect ends.
func Lasting(chip narrate.Chip) string {
	return wording.Capital(cmp.Or(chip.Until, "until it is ended")) + "."
}

// FeetLeft is the movement that remains, or is lacking.
func FeetLeft(feet int) string {
	if feet < 0 {
		return fmt.Sprintf("%d ft too far", -feet)
	}
	return fmt.Sprintf("%d ft left", feet)
}
