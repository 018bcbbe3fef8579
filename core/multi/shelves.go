package multi

import (
	"errors"
	"fmt"
	"slices"

	"guildhall/core/record"
)

// Shelves is where the game's documents are kept.
type Shelves struct {
	Characters record.Shelf[Character]
	Species    record.Shelf[Species]
	Scenarios  record.Shelf[Scenario]
	Journal    record.Journal[Command, Event, State]
	House      record.Shelf[HouseRules]
}

// HouseRules returns the library's rules, which are the book's until they are first saved.
// It returns the book's along with any error, so that a caller can carry on.
func (s Shelves) HouseRules() (HouseRules, error) {
	book := HouseRules{Header: record.Header{ID: houseRulesID}, Rules: BookRules()}
	saved, err := s.House.Get(houseRulesID)
	if errors.Is(err, record.ErrNotFound) {
		return book, nil
	}
	if err == nil {
		book.Header = saved.Header
		err = saved.Rules.Check()
	}
	if err != nil {
		return book, fmt.Errorf("cannot use the house rules of The Multi: %w", err)
	}
	return saved, nil
}

// AllSpecies returns the book's species, as the Creator may have edited them, and then the Creator's own.
func (s Shelves) AllSpecies() ([]Species, error) {
	saved, err := s.Species.All()
	all := bookSpecies()
	for _, sp := range saved {
		if i := slices.IndexFunc(all, func(b Species) bool { return b.ID == sp.ID }); i >= 0 {
			all[i] = sp
		} else {
			all = append(all, sp)
		}
	}
	return all, err
}

// AllCharacters returns the characters, each with the present name of its species if that still exists.
func (s Shelves) AllCharacters() ([]Character, error) {
	species, err := s.AllSpecies()
	if err != nil {
		return nil, err
	}
	all, err := s.Characters.All()
	for i := range all {
		all[i].SetSpecies(all[i].SpeciesAmong(species))
	}
	return all, err
}
