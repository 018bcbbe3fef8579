package table

import (
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"guildhall/core/guild/creature"
	"guildhall/core/guild/creature/bestiary"
)

// Plan works out what importing would do to a compendium, and changes nothing. A row goes with the creature of its
// name, whatever the case, so importing a file twice adds nothing the second time.
func (t *Table) Plan(existing []creature.Creature, clash creature.Clash) creature.Import {
	plan := creature.Import{Notes: slices.Clone(t.Notes), Rows: make([]creature.Imported, 0, len(t.rows))}
	namesakes := make(map[string][]*creature.Creature, len(existing))
	for i := range existing {
		key := nameKey(&existing[i])
		namesakes[key] = append(namesakes[key], &existing[i])
	}
	lines := t.distinct(&plan)
	// Among several of one name, those that match exactly pair off first, and the rest in order.
	for _, l := range lines {
		imported, key := creature.Imported{Row: l.number, Creature: l.creature, Outcome: creature.Added}, nameKey(&l.creature)
		candidates := namesakes[key]
		for i, old := range candidates[:min(len(candidates), maxNamesakes)] {
			if merged := t.merged(l, old); merged.Same(old) {
				imported.Creature, imported.Outcome = *old, creature.Unchanged
				copy(candidates[1:], candidates[:i])
				namesakes[key] = candidates[1:]
				break
			}
		}
		plan.Rows = append(plan.Rows, imported)
	}
	for i, l := range lines {
		imported, key := &plan.Rows[i], nameKey(&l.creature)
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
			imported.Creature, imported.Outcome = t.merged(l, old), creature.Updated
		}
	}
	return plan
}

// A row is compared with at most this many creatures of its name, so that a file of one name stays quick.
const maxNamesakes = 16

func nameKey(c *creature.Creature) string {
	return strings.ToLower(strings.Join(strings.Fields(norm.NFC.String(c.Title())), " "))
}

func (t *Table) merged(l *line, old *creature.Creature) creature.Creature {
	c := old.Clone()
	t.apply(&l.cells, &c) // The cells were checked when they were read.
	return c
}

// distinct drops rows that repeat another in full.
func (t *Table) distinct(plan *creature.Import) (lines []*line) {
	byName, repeats, alike := make(map[string][]*line, len(t.rows)), []string(nil), []string(nil)
	for i := range t.rows {
		l := &t.rows[i]
		key := nameKey(&l.creature)
		earlier := byName[key]
		if at := slices.IndexFunc(earlier, func(e *line) bool { return e.cells == l.cells }); at >= 0 {
			repeats = append(repeats, fmt.Sprintf("Row %d repeats row %d and was left out.", l.number, earlier[at].number))
			continue
		}
		if len(earlier) == 1 {
			alike = append(alike, fmt.Sprintf("Rows %d and %d are both called %q; each is a creature of its own.", earlier[0].number, l.number, l.creature.Name))
		}
		if len(earlier) < maxNamesakes {
			byName[key] = append(earlier, l)
		}
		lines = append(lines, l)
	}
	for _, notes := range [][]string{repeats, alike} {
		if len(notes) > maxMistakes {
			notes = append(notes[:maxMistakes], fmt.Sprintf("There are %d more like that.", len(notes)-maxMistakes))
		}
		plan.Notes = append(plan.Notes, notes...)
	}
	return lines
}
