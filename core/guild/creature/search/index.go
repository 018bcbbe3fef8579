// Package search finds creatures as the GM types, forgiving case, accents and small typos.
package search

import (
	"cmp"
	"maps"
	"slices"
	"sort"
	"strings"
	"unique"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/creature/bestiary"
	"guildhall/core/record"
)

// Entry is what a list shows of a creature.
type Entry struct {
	ID record.ID
	creature.Numbers
	Name, Setting string
	Class         guild.Kind
	Origin        bestiary.Origin

	folded string
	// words holds the name's, then up to text the labels', then the rest, as places in the vocabulary.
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
	x := empty(r)
	x.Put(all...)
	x.pack()
	return x
}

func empty(r *guild.Ruleset) *Index {
	return &Index{rules: r, byID: map[record.ID]*Entry{}}
}

// pack copies the words and the entries into a few blocks, in the order in which a query reads them. Left where they
// were made, their small parts would also keep most of the memory of the creatures that they came from.
func (x *Index) pack() {
	var letters, words, terms int
	for _, e := range x.entries {
		letters += len(e.ID) + len(e.Name) + len(e.folded)
		words, terms = words+len(e.words), terms+len(e.Damage.Terms)
	}
	for _, word := range x.words {
		letters += len(word)
	}
	var text strings.Builder
	text.Grow(letters)
	keep := func(s string) string {
		text.WriteString(s)
		return text.String()[text.Len()-len(s):]
	}
	x.words, x.letters, x.places = slices.Clone(x.words), slices.Clone(x.letters), nil
	for i, word := range x.words {
		x.words[i] = keep(word)
	}
	entries, allWords, allTerms := make([]Entry, len(x.entries)), make([]int32, 0, words), make([]dice.Term, 0, terms)
	clear(x.byID)
	for i := range entries {
		e := &entries[i]
		*e = *x.entries[i]
		e.ID, e.Name, e.folded = record.ID(keep(string(e.ID))), keep(e.Name), keep(e.folded)
		e.Setting, e.Class = unique.Make(e.Setting).Value(), unique.Make(e.Class).Value()
		e.words, e.Damage.Terms = moved(&allWords, e.words), moved(&allTerms, e.Damage.Terms)
		x.entries[i], x.byID[e.ID] = e, e
	}
}

// moved appends part to a block, and returns it from there.
func moved[T any](block *[]T, part []T) []T {
	if len(part) == 0 {
		return nil
	}
	*block = append(*block, part...)
	return slices.Clip((*block)[len(*block)-len(part):])
}

// Put adds creatures, or replaces their entries.
func (x *Index) Put(all ...creature.Creature) {
	if len(all) != 1 || x.byID[all[0].ID] == nil {
		x.put(all)
		x.sort()
		return
	}
	// An edit comes at every keystroke, so it moves its one entry and sorts nothing.
	e := x.byID[all[0].ID]
	was := e.folded
	if x.put(all); e.folded != was {
		from := slices.Index(x.entries, e)
		x.entries = slices.Delete(x.entries, from, from+1)
		to := sort.Search(len(x.entries), func(i int) bool { return record.Compare(x.entries[i].folded, e.folded) > 0 })
		x.entries = slices.Insert(x.entries, to, e)
	}
	x.sorted = nil
}

func (x *Index) put(all []creature.Creature) {
	for i := range all {
		e := x.entry(&all[i])
		if old := x.byID[e.ID]; old != nil {
			*old = e
		} else {
			x.entries, x.byID[e.ID] = append(x.entries, &e), &e
		}
	}
}

func (x *Index) sort() {
	slices.SortStableFunc(x.entries, func(a, b *Entry) int { return record.Compare(a.folded, b.folded) })
	x.sorted = nil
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
	_, found := slices.BinarySearchFunc(x.entries, record.Fold(name), func(e *Entry, name string) int { return record.Compare(e.folded, name) })
	return found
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
		Class: cmp.Or(c.Class, guild.KindMonster), Origin: bestiary.OriginOf(c), folded: record.Fold(c.Title())}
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
