// Package bestiary holds the creatures that come with Guildhall. They are never copied into a library until the
// GM edits one, so a later bestiary improves the untouched ones and cannot overwrite the rest.
package bestiary

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"guildhall/assets/bestiary"
	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/record"
)

// IDPrefix begins the ID of each of the bestiary's creatures.
const IDPrefix = "bestiary-"

// entry is a creature with the tier that it was written for.
type entry struct {
	creature.Creature
	Tier int `json:"tier"`
	// Exception says why one of its numbers lies outside that tier.
	Exception string `json:"exception"`
}

var entries = sync.OnceValue(func() []entry {
	var all []entry
	// Neither call can fail: the pattern is valid and the files are embedded.
	names, _ := fs.Glob(bestiary.Files, "*.json")
	for _, name := range names {
		file, _ := bestiary.Files.ReadFile(name)
		dec := json.NewDecoder(bytes.NewReader(file))
		dec.DisallowUnknownFields()
		var setting []entry
		if err := dec.Decode(&setting); err != nil {
			panic(fmt.Errorf("the built-in bestiary is unreadable: %s: %w", name, err))
		}
		all = append(all, setting...)
	}
	for i, e := range all {
		if e.Exception != "" {
			all[i].Notes = "Outside its tier on purpose. " + e.Exception
		}
	}
	copySummoned(all)
	slices.SortFunc(all, func(a, b entry) int { return record.CompareTitles(a.Name, b.Name) })
	return all
})

// copySummoned puts a stat block in place of each name that an ability summons.
func copySummoned(all []entry) {
	r := guild.Rules(guild.GM)
	for _, e := range all {
		for i, a := range e.Abilities {
			if s := a.Summons; s != nil {
				named := slices.IndexFunc(all, func(other entry) bool { return other.Name == s.Block.Name })
				e.Abilities[i].Summons = guild.NewSummons(all[named].StatBlock(r), s.Count)
			}
		}
	}
}

// All returns the originals in the order of their names.
func All() []creature.Creature {
	var all []creature.Creature
	for _, e := range entries() {
		all = append(all, e.Clone())
	}
	return all
}

// Original returns the creature that came with this ID.
func Original(id record.ID) (creature.Creature, bool) {
	if strings.HasPrefix(string(id), IDPrefix) {
		for i := range entries() {
			if e := &entries()[i]; e.ID == id {
				return e.Clone(), true
			}
		}
	}
	return creature.Creature{}, false
}

// Origin is where a creature comes from.
type Origin string

// A creature is the GM's own, or the bestiary's with or without the GM's changes.
const (
	Own       Origin = "own"
	Untouched Origin = "bestiary"
	Edited    Origin = "edited"
)

// OriginOf compares a creature with the original, if it has one.
func OriginOf(c *creature.Creature) Origin {
	original, ok := Original(c.ID)
	switch {
	case !ok:
		return Own
	case original.Same(c):
		return Untouched
	}
	return Edited
}
