package library

import (
	"guildhall/core/guild/hero"
	"guildhall/core/guild/hero/pregen"
)

// Catalogue is the game's archetypes and species together with the GM's own, to make Heroes for the party.
func (l *Library) Catalogue() (*pregen.Catalogue, error) {
	archetypes, err := ShelfOf[pregen.Archetype](l).All()
	if err != nil {
		return nil, err
	}
	species, err := ShelfOf[pregen.Species](l).All()
	if err != nil {
		return nil, err
	}
	party, err := l.Party()
	if err != nil {
		return nil, err
	}
	return pregen.Builtin().With(archetypes, species).ForParty(func() []hero.Hero { return party }), nil
}
