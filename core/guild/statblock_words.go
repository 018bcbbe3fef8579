package guild

import (
	"fmt"
	"strings"
)

// Label is the kind as a card shows it.
func (k Kind) Label() string {
	if k == KindNPC {
		return "NPC"
	}
	return keyLabel(string(k))
}

// RangeText words a weapon's range: "adjacent", "60 ft", "line of sight".
func RangeText(feet int) string {
	switch feet {
	case 0:
		return "adjacent"
	case LineOfSight:
		return "line of sight"
	}
	return fmt.Sprintf("%d ft", feet)
}

// Summary gives an attack's numbers: "+5 to hit, d8+3 damage, 120 ft".
func (a Attack) Summary() string {
	terms := []string{Signed(a.ToHit) + " to hit", a.Damage.String() + " damage"}
	if a.IsRanged() {
		terms = append(terms, RangeText(a.Range))
	}
	if a.Braced {
		terms = append(terms, "must be braced")
	}
	if a.Defense != 0 {
		terms = append(terms, Signed(a.Defense)+" Defense while wielded")
	}
	if a.Magical {
		terms = append(terms, "magical")
	}
	return strings.Join(terms, ", ")
}

// RoutineText words the attacks of one action: "Claw × 2, Bite". It is empty if there is no Routine.
func (b *StatBlock) RoutineText() string {
	var terms []string
	for i := 0; i < len(b.Routine); {
		times := 1
		for i+times < len(b.Routine) && b.Routine[i+times] == b.Routine[i] {
			times++
		}
		term := b.Attacks[b.Routine[i]].Name
		if times > 1 {
			term += fmt.Sprintf(" × %d", times)
		}
		terms, i = append(terms, term), i+times
	}
	return strings.Join(terms, ", ")
}

// MovementText words how someone gets about: "30 ft, fly 60 ft, hovers".
func (b *StatBlock) MovementText() string {
	text := fmt.Sprintf("%d ft", b.Speed)
	if b.Fly > 0 {
		text += fmt.Sprintf(", fly %d ft", b.Fly)
	}
	if b.Hover {
		text += ", hovers"
	}
	if b.FourLegged {
		text += ", four-legged"
	}
	return text
}
