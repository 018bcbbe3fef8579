package orders

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"guildhall/core/guild/combat"
	"guildhall/ui/internal/board/internal/form"
	"guildhall/ui/internal/kit"
)

// area is a Talent, ability or grenade that catches whoever stands in its template.
type area struct {
	name string
	// spare is the Energy that it costs to leave someone out, and 0 if that cannot be done.
	spare int
	// deadly is true if it deals damage, and so kills the minions that it catches (R28).
	deadly bool
}

// areaFields has an area aimed on the map, or without one has the GM tick whom it catches.
func (g *Giver) areaFields(f *form.Form, a area) func(combat.Command) error {
	if f.Aimed = g.Mapped(); f.Aimed {
		return func(c combat.Command) error {
			g.field.AimArea(a.name, c, func(caught []combat.ID) []string {
				return append([]string{"Catches " + cmp.Or(g.Names(caught), "nobody")}, g.toll(a, caught, 0)...)
			}, func(c combat.Command) { g.confirmArea(a, c) })
			return nil
		}
	}
	if g.Present(g.Target) && g.Target != f.Command.Actor {
		f.Command.Targets = []combat.ID{g.Target}
	}
	f.Add(f.Several("Who is caught", &f.Command.Targets, anyone))
	g.spareAndCount(f, a, func(id combat.ID) bool { return !g.Enemies(id, f.Command.Actor) })
	return g.Try
}

// confirmArea is the last look at an area that has been aimed.
func (g *Giver) confirmArea(a area, c combat.Command) {
	f, aimed := form.New(g.Table, c), g.PreviewArea(c)
	f.Add(f.Live(kit.Body(""), func() string {
		var names []string
		for _, id := range g.PreviewArea(f.Command).Caught {
			names = append(names, g.Name(id))
		}
		text := "Catches " + cmp.Or(strings.Join(names, ", "), "nobody")
		if aimed.Roll.Chance > 0 {
			text += ", if it lands where it is aimed"
		}
		return text + "."
	}))
	g.spareAndCount(f, a, func(id combat.ID) bool { return slices.Contains(aimed.Caught, id) })
	f.Add(g.prospects(f))
	f.Open(a.name, "Let fly", g.Try)
}

// spareAndCount asks who is left out, and how many of a minion group are caught: it is one token, so only the GM knows.
func (g *Giver) spareAndCount(f *form.Form, a area, spareable func(combat.ID) bool) {
	if a.spare > 0 && len(g.Those(spareable)) > 0 {
		f.Add(f.Several(fmt.Sprintf("Spare, for %d Energy each", a.spare), &f.Command.Spared, spareable))
	}
	largest := 0
	for _, id := range g.TurnOrder() {
		largest = max(largest, g.Seat(id).Look.Minions)
	}
	if !a.deadly || largest == 0 {
		return
	}
	counts := make([]int, largest) // 0, which is all, then one fewer than the largest group, and on down to 1
	for i := range counts {
		counts[i] = (largest - i) % largest
	}
	toll := func() []string { return g.toll(a, g.PreviewArea(f.Command).Caught, f.Command.Amount) }
	f.Add(f.ShownIf(func() bool { return len(toll()) > 0 }, kit.Callout(kit.Warn,
		f.Live(kit.Body("").Bold(), func() string { return strings.Join(toll(), ". ") + "." }),
		form.Choice(f, "How many of each group are in the area", counts, func(n int) string {
			if n == 0 {
				return "All"
			}
			return strconv.Itoa(n)
		}, 0, func(n int) { f.Command.Amount = n }))))
}

// toll says how many of each minion group an area kills, if it catches at most so many of each. 0 is all.
func (g *Giver) toll(a area, caught []combat.ID, most int) (lines []string) {
	for _, id := range caught {
		heads := g.Seat(id).Look.Minions
		switch {
		case !a.deadly || heads == 0:
		case most > 0 && most < heads:
			lines = append(lines, fmt.Sprintf("Kills %d of the %d in %s", most, heads, g.Name(id)))
		case heads == 1:
			lines = append(lines, "Kills the last of "+g.Name(id))
		default:
			lines = append(lines, fmt.Sprintf("Kills all %d in %s", heads, g.Name(id)))
		}
	}
	return lines
}
