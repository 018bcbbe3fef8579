package play

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"guildhall/core/guild/combat"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

// area is a Talent, ability or grenade that catches whoever stands in its template.
type area struct {
	name string
	// spare is the Energy that it costs to leave someone out, and 0 if that cannot be done.
	spare int
	// deadly is true if it deals damage, and so kills the minions that it catches (R28).
	deadly bool
	// helps is true if it is for the friends of its user.
	helps bool
	// then takes the command once it is aimed. If it is nil, the step is made.
	then func(combat.Command) error
}

// areaFields has an area aimed on the map, or without one has the GM tick whom it catches.
func (b *Board) areaFields(f *commandForm, a area) func(combat.Command) error {
	if a.then == nil {
		a.then = b.try
	}
	if f.needsAim = b.hasMap(); f.needsAim {
		return func(c combat.Command) error {
			b.battleMap.aimArea(a, c)
			return nil
		}
	}
	switch c := &f.command; {
	case len(c.Targets) > 0:
	case a.helps:
		c.Targets = b.inTurnOrder(b.alliesOf(c.Actor))
	default:
		if foe := b.LikelyFoe(c.Actor, b.target); foe != combat.Nobody {
			c.Targets = []combat.ID{foe}
		}
	}
	f.add(f.several("Who is caught", &f.command.Targets, anyone))
	b.spareAndCount(f, a, b.friendsOf(f.command.Actor))
	return a.then
}

// confirmArea shows whom an aimed area catches, and lets the GM change that before it takes effect.
func (b *Board) confirmArea(a area, c combat.Command) {
	f, aimed := b.newForm(c), b.PreviewArea(c)
	f.add(f.Text(kit.Body(""), func() string {
		var names []string
		for _, id := range b.PreviewArea(f.command).Caught {
			names = append(names, b.Name(id))
		}
		text := "Catches " + cmp.Or(strings.Join(names, ", "), "nobody")
		if aimed.Roll.Chance > 0 {
			text += ", if it lands where it is aimed"
		}
		return text + "."
	}))
	b.spareAndCount(f, a, func(id combat.ID) bool { return slices.Contains(aimed.Caught, id) })
	f.add(b.rollAndCost(f))
	f.open(a.name, "Confirm", a.then)
}

// spareAndCount asks who is left out, and how many of a minion group are caught: it is one token, so only the GM knows.
func (b *Board) spareAndCount(f *commandForm, a area, spareable func(combat.ID) bool) {
	if a.spare > 0 && len(b.inTurnOrder(spareable)) > 0 {
		f.add(f.several(fmt.Sprintf("Spare, for %d Energy each", a.spare), &f.command.Spared, spareable))
	}
	largest := 0
	for _, id := range b.TurnOrder() {
		largest = max(largest, b.combatant(id).Look.Minions)
	}
	if !a.deadly || largest == 0 {
		return
	}
	counts := append(form.Span(1, largest-1), 0) // 0 is all of them
	slices.Reverse(counts)
	losses := func() []string { return b.MinionLosses(b.PreviewArea(f.command).Caught, f.command.Amount) }
	f.add(f.shownIf(func() bool { return len(losses()) > 0 }, kit.Callout(kit.Warn,
		f.Text(kit.Body("").Bold(), func() string { return strings.Join(losses(), ". ") + "." }),
		choice(f, "How many of each group are in the area", counts, func(n int) string {
			if n == 0 {
				return "All"
			}
			return strconv.Itoa(n)
		}, &f.command.Amount))))
}
