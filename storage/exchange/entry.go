package exchange

import (
	"fmt"
	"slices"
	"strings"

	"guildhall/core/guild/creature"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/hero"
	"guildhall/core/record"
)

// Choice is what to do with one entry of a file.
type Choice uint8

// The choices. Each entry offers only those that make sense for it.
const (
	// Add makes a new record, beside any namesake.
	Add Choice = iota
	// Update takes what the file adds or changes, and leaves the rest of the record alone.
	Update
	// Replace takes the file's version whole.
	Replace
	// Skip leaves the library as it is.
	Skip
)

// Outcome is what an import does with one entry.
type Outcome string

// The outcomes.
const (
	Added     Outcome = "added"
	Updated   Outcome = "updated"
	Replaced  Outcome = "replaced" // one of the bestiary's, by a table's row
	Deleted   Outcome = "deleted"  // one of the bestiary's, which an export does without
	Unchanged Outcome = "unchanged"
	Kept      Outcome = "kept"    // the library's version, although the file's differs
	Skipped   Outcome = "skipped" // a new record that the GM does not want
)

// Writes reports whether the outcome changes the library.
func (o Outcome) Writes() bool { return o != Unchanged && o != Kept && o != Skipped }

// Entry is one record that a file holds, and what becomes of it.
type Entry struct {
	// The ID of a record that is added is known only after Commit.
	record.Entry
	File *File
	// Place is where a table has it: "Row 5".
	Place   string
	Outcome Outcome
	// Choices are open to the GM, and Choice is the one in force.
	Choices []Choice
	Choice  Choice
	// Differs is set if the library has another version of it, or a namesake that may be one.
	Differs bool
	// Changes are every field that the import changes. NotTaken is how the file differs besides.
	Changes, NotTaken []record.Change

	// Hero or Creature is what a hero file or a table's row leaves in the library.
	Hero     *hero.Hero
	Creature *creature.Creature
	// Map is what a map file holds.
	Map *encounter.MapFile
	// For a hero file, Preset lists the numbers that these rules make different from the website's.
	Preset []record.Change
	// Notes say what had to be interpreted in a hero file or a map.
	Notes []string

	index int // in its file
}

// Choose decides one entry, from the next Preview on.
func (e *Entry) Choose(c Choice) {
	if e.File.choices == nil {
		e.File.choices = map[int]Choice{}
	}
	e.File.choices[e.index] = c
}

// sameAs reports whether two entries would look alike to the GM.
func (e *Entry) sameAs(other *Entry) bool {
	return e.Title == other.Title && e.Outcome == other.Outcome && slices.Equal(e.Changes, other.Changes)
}

// Summary counts the outcomes: "3 added, 1 updated". It is empty if there are no entries.
func Summary(entries []*Entry) string {
	counts := map[Outcome]int{}
	for _, e := range entries {
		counts[e.Outcome]++
	}
	var parts []string
	for _, o := range []Outcome{Added, Updated, Replaced, Deleted, Unchanged, Kept, Skipped} {
		if counts[o] > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", counts[o], o))
		}
	}
	return strings.Join(parts, ", ")
}

// Writes reports whether any of the entries changes the library.
func Writes(entries []*Entry) bool {
	return slices.ContainsFunc(entries, func(e *Entry) bool { return e.Outcome.Writes() })
}
