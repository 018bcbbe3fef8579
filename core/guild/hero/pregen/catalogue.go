// Package pregen suggests Heroes: it holds the archetypes and species, and fills in whatever the user has not.
// Nothing here changes a number on a sheet, so a Hero never depends on an entry still being in the catalogue.
package pregen

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"

	"guildhall/assets/heroes"
	"guildhall/core/guild/hero"
	"guildhall/core/record"
)

// Catalogue is everything that can be suggested. It is never changed once in use.
type Catalogue struct {
	Archetypes   []Archetype
	Species      []Species
	ContactRoles []hero.Label
	Reputations  []hero.Label
	// stories are by the archetype that they suit.
	stories map[string][]hero.Story
	// party lists the Heroes whose backstories are taken. It may be nil.
	party func() []hero.Hero
}

var builtin = sync.OnceValue(func() *Catalogue {
	return &Catalogue{
		Archetypes: load[[]Archetype](heroes.Archetypes), Species: load[[]Species](heroes.Species),
		ContactRoles: load[[]hero.Label](heroes.Contacts), Reputations: load[[]hero.Label](heroes.Reputations),
		stories: load[map[string][]hero.Story](heroes.Stories),
	}
})

// Builtin is the game's own 32 archetypes and 11 species.
func Builtin() *Catalogue { return builtin() }

func load[T any](file []byte) (content T) {
	if err := json.Unmarshal(file, &content); err != nil {
		panic(fmt.Errorf("the built-in archetypes and species are unreadable: %w", err))
	}
	return content
}

// With returns a catalogue that also holds the GM's own entries. One with a built-in's name replaces it.
func (c *Catalogue) With(archetypes []Archetype, species []Species) *Catalogue {
	out := *c
	out.Archetypes, out.Species = merge(c.Archetypes, archetypes), merge(c.Species, species)
	return &out
}

func merge[T any, P record.Of[T]](base, own []T) []T {
	all := slices.Clone(base)
	for _, entry := range own {
		if name := nameKey(P(&entry).Title()); name != "" {
			all = append(slices.DeleteFunc(all, func(e T) bool { return nameKey(P(&e).Title()) == name }), entry)
		}
	}
	slices.SortFunc(all, func(a, b T) int { return strings.Compare(nameKey(P(&a).Title()), nameKey(P(&b).Title())) })
	return all
}

// ArchetypeNamed finds an archetype, ignoring case and accents.
func (c *Catalogue) ArchetypeNamed(name string) (Archetype, bool) { return named(c.Archetypes, name) }

// SpeciesNamed finds a species, ignoring case and accents.
func (c *Catalogue) SpeciesNamed(name string) (Species, bool) { return named(c.Species, name) }

// named also accepts either half of a double name: "Private Eye", "SAI".
func named[T any, P record.Of[T]](list []T, name string) (found T, ok bool) {
	name = nameKey(name)
	for i := range list {
		title := nameKey(P(&list[i]).Title())
		if title == name {
			return list[i], true
		}
		for half := range strings.FieldsFuncSeq(title, func(r rune) bool { return strings.ContainsRune("/()", r) }) {
			if !ok && name != "" && strings.TrimSpace(half) == name {
				found, ok = list[i], true
			}
		}
	}
	return found, ok
}

func nameKey(name string) string {
	return strings.Join(strings.Fields(strings.ReplaceAll(record.Fold(name), "-", " ")), " ")
}

// Describe returns the description of a contact role or a reputation, or "" for one that is not listed.
func Describe(list []hero.Label, name string) string {
	name = nameKey(name)
	if i := slices.IndexFunc(list, func(l hero.Label) bool { return nameKey(l.Name) == name }); i >= 0 {
		return list[i].Description
	}
	return ""
}
