package play

import (
	"cmp"
	"fmt"
	"strings"

	"guildhall/core/dice"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/combat/narrate"
	"guildhall/core/wording"
)

// spoken makes a label of a stored name such as "in-cover".
func spoken(name string) string { return wording.Capital(strings.ReplaceAll(name, "-", " ")) }

// clipped keeps a name short enough for a widget that cannot wrap.
func clipped(name string) string {
	const longest = 28
	if letters := []rune(name); len(letters) > longest {
		return string(letters[:longest-5]) + "…" + string(letters[len(letters)-4:])
	}
	return name
}

// madeOf is the modifiers that count, in brackets, unless there is only one: " (To hit +5, Flank +2)".
func madeOf(modifiers []combat.Modifier) string {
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

// withD20 writes a roll's total: "d20+d4+7".
func withD20(modifiers []combat.Modifier) string {
	total := combat.Total(modifiers)
	total.Terms = append([]dice.Term{{Count: 1, Sides: 20}}, total.Terms...)
	return total.String()
}

// lasting says when an effect ends.
func lasting(chip narrate.Chip) string {
	return wording.Capital(cmp.Or(chip.Until, "until it is ended")) + "."
}

// feetLeft is the movement that remains, or is lacking.
func feetLeft(feet int) string {
	if feet < 0 {
		return fmt.Sprintf("%d ft too far", -feet)
	}
	return fmt.Sprintf("%d ft left", feet)
}
