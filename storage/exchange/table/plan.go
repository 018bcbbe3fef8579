package table

import (
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"guildhall/core/guild/creature"
	"guildhall/core/guild/creature/bestiary"
)

// Plan works out what importing would do to a compendium, and changes nothing. A row goes with the creature of its
// name, whatever the case, so importing a file twice adds nothing the second time.
func (t *Table) Plan(existing []creature.Creature, clash creature.Clash) creature.Import {
	plan := creature.Import{Notes: slices.Clone(t.Notes), Rows: make([]creature.Imported, 0, len(t.Rows))}
	namesakes := make(map[string][]*creature.Creature, len(existing))
	for i := range existing {
		key := nameKey(&existing[i])
		namesakes[key] = append(namesakes[key], &existing[i])
	}
	lines := t.Rows
	// Among several of one name, those that match exactly pair off first, and the rest in order.
	for n, l := range lines {
		imported, key := creature.Imported{Row: n + 1, Creature: l.Creature, Outcome: creature.Added}, nameKey(&l.Creature)
		candidates := namesakes[key]
		for i, old := range candidates[:min(len(candidates), maxNamesakes)] {
			if merged := l.Onto(old); merged.Same(old) {
				imported.Creature, imported.Outcome = *old, creature.Unchanged
				copy(candidates[1:], candidates[:i])
				namesakes[key] = candidates[1:]
				break
			}
		}
		plan.Rows = append(plan.Rows, imported)
	}
	for i, l := range lines {
		imported, key := &plan.Rows[i], nameKey(&l.Creature)
		if imported.Outcome == creature.Unchanged || len(namesakes[key]) == 0 || clash == creature.KeepBoth {
			continue
		}
		old := namesakes[key][0]
		imported.Before, namesakes[key] = old, namesakes[key][1:]
		switch {
		case clash == creature.KeepMine:
			imported.Outcome = creature.Skipped
		case bestiary.OriginOf(old) == bestiary.Untouched:
			// The GM's own Giant should not inherit the bestiary's tricks.
			imported.Creature.Header, imported.Outcome = old.Header, creature.Replaced
		default:
			imported.Creature, imported.Outcome = l.Onto(old), creature.Updated
		}
	}
	return plan
}

func nameKey(c *creature.Creature) string {
	return strings.ToLower(strings.Join(strings.Fields(norm.NFC.String(c.Title())), " "))
}
