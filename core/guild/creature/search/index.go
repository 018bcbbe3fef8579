// Package search finds creatures as the GM types, forgiving case, accents and small typos.
package search

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"sort"
	"strings"

	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/creature/bestiary"
	"guildhall/core/guild/face"
	"guildhall/core/record"
)

// Entry is what a list shows of a creature.
type Entry struct {
	ID record.ID
	creature.Numbers
	Name, Setting string
	Class         guild.Kind
	Origin        bestiary.Origin
	Face          face.Face
	Picture       record.PictureID

	folded string
	// words are places in the vocabulary. Those of the name come first, those of the tags, setting and kind start at
	// labels, and all others start at text.
	words        []int32
	labels, text int32
}

// Index holds each distinct word once and no other text, so it is small and a query reads little.
type Index struct {
	rules   *guild.Ruleset
	stamp   int64    // of the Source, when it was read
	entries []*Entry // by name
	byID    map[record.ID]*Entry
	vocabulary
	// sorted is entries in the order last asked for, or nil after a change.
	sorted   []*Entry
	sortedBy Order
}

// New indexes the creatures under a ruleset.
func New(r *guild.Ruleset, all []creature.Creature) *Index {
	x := &Index{rules: r, byID: map[record.ID]*Entry{}, vocabulary: vocabulary{places: map[string]int32{}}}
	x.Put(all...)
	return x
}

// Put adds creatures, or replaces their entries.
func (x *Index) Put(all ...creature.Creature) {
	if len(all) != 1 || x.byID[all[0].ID] == nil {
		x.put(all)
		slices.SortStableFunc(x.entries, byName)
		return
	}
	// An edit comes at every keystroke, so it moves its one entry and sorts nothing.
	e := x.byID[all[0].ID]
	was := e.folded
	if x.put(all); e.folded != was {
		from := slices.Index(x.entries, e)
		x.entries = slices.Delete(x.entries, from, from+1)
		to := sort.Search(len(x.entries), func(i int) bool { return byName(x.entries[i], e) > 0 })
		x.entries = slices.Insert(x.entries, to, e)
	}
}

func byName(a, b *Entry) int { return record.Compare(a.folded, b.folded) }

func (x *Index) put(all []creature.Creature) {
	x.sorted = nil
	for i := range all {
		e := x.entry(&all[i])
		if old := x.byID[e.ID]; old != nil {
			*old = e
		} else {
			x.entries, x.byID[e.ID] = append(x.entries, &e), &e
		}
	}
}

// Remove drops creatures.
func (x *Index) Remove(ids ...record.ID) {
	for _, id := range ids {
		delete(x.byID, id)
	}
	x.entries = slices.DeleteFunc(x.entries, func(e *Entry) bool { return x.byID[e.ID] == nil })
	x.sorted = nil
}

// Get returns a creature's entry, or nil.
func (x *Index) Get(id record.ID) *Entry { return x.byID[id] }

// HasName reports whether a creature has this name, ignoring case and accents.
func (x *Index) HasName(name string) bool {
	_, found := slices.BinarySearchFunc(x.entries, &Entry{folded: record.Fold(name)}, byName)
	return found
}

// UnusedName numbers a name that a creature has already, since the command line and imports go by name.
func (x *Index) UnusedName(name string) string {
	const roomForNumber = 5
	name = fmt.Sprintf("%.*s", creature.MaxName-roomForNumber, name)
	try := name
	for n := 2; x.HasName(try); n++ {
		try = fmt.Sprintf("%s %d", name, n)
	}
	return try
}

// DeletedOriginals returns the bestiary's creatures that are not in the index.
func (x *Index) DeletedOriginals() []creature.Creature {
	return slices.DeleteFunc(bestiary.All(), func(c creature.Creature) bool { return x.Get(c.ID) != nil })
}

// Len is the number of creatures.
func (x *Index) Len() int { return len(x.entries) }

// Settings lists the settings in use, once each whatever their case.
func (x *Index) Settings() []string {
	spellings := map[string]string{}
	for _, e := range x.entries {
		if e.Setting != "" {
			spellings[record.NameKey(e.Setting)] = e.Setting
		}
	}
	return slices.SortedFunc(maps.Values(spellings), record.CompareTitles)
}

func (x *Index) entry(c *creature.Creature) Entry {
	e := Entry{ID: c.ID, Numbers: c.Numbers(x.rules), Name: c.Title(), Setting: strings.TrimSpace(c.Setting),
		Class: cmp.Or(c.Class, guild.KindMonster), Origin: bestiary.OriginOf(c),
		Face: c.FaceInUse(), Picture: c.Picture, folded: record.Fold(c.Title())}
	words := x.add(make([]int32, 0, 128), e.Name)
	e.labels = int32(len(words))
	words = x.add(x.add(words, c.Tags...), c.Setting, string(e.Class))
	e.text = int32(len(words))
	words = x.add(words, c.Flavour, c.Tactics, c.Notes)
	for _, a := range c.Attacks {
		words = x.add(words, a.Name)
	}
	for _, t := range c.Talents {
		words = x.add(words, t.Lookup(x.rules).Name)
	}
	for _, a := range c.Abilities {
		words = x.add(words, a.Name, a.Text)
	}
	e.words = slices.Clone(words)
	return e
}
