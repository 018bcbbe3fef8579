package creature

import (
	"fmt"
	"strings"
)

// Clash is what to do with an incoming creature that differs from the one of its name.
type Clash uint8

// The choices.
const (
	Update Clash = iota
	KeepBoth
	KeepMine
)

// Outcome is what an import does with one creature.
type Outcome string

// The outcomes. Replaced is for one of the bestiary's, whose original can be restored.
const (
	Added     Outcome = "added"
	Updated   Outcome = "updated"
	Replaced  Outcome = "replaced"
	Unchanged Outcome = "unchanged"
	Skipped   Outcome = "skipped"
)

// Import is what reading a table would do to the compendium.
type Import struct {
	Rows  []Imported
	Notes []string
}

// Imported is one row of an Import.
type Imported struct {
	Row      int
	Creature Creature
	Outcome  Outcome
	// Before is the creature of the same name that differs, if there is one.
	Before *Creature
}

// Changes returns the creatures to save.
func (im *Import) Changes() []*Creature {
	var changed []*Creature
	for i := range im.Rows {
		if row := &im.Rows[i]; row.Outcome != Unchanged && row.Outcome != Skipped {
			changed = append(changed, &row.Creature)
		}
	}
	return changed
}

// Summary counts the outcomes: "3 added, 1 updated".
func (im *Import) Summary() string {
	counts := map[Outcome]int{}
	for i := range im.Rows {
		counts[im.Rows[i].Outcome]++
	}
	var parts []string
	for _, o := range []Outcome{Added, Updated, Replaced, Unchanged, Skipped} {
		if counts[o] > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", counts[o], o))
		}
	}
	if parts == nil {
		return "no creatures"
	}
	return strings.Join(parts, ", ")
}
