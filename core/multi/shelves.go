package multi

import (
	"cmp"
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

// PutCharacters saves all or none, and updates their headers.
func (s Shelves) PutCharacters(all []Character) error {
	pointers := make([]*Character, len(all))
	for i := range all {
		pointers[i] = &all[i]
	}
	return s.Characters.Put(pointers...)
}

// SleepAll passes a night for every character who can sleep. undo fails if one of them has changed since.
func (s Shelves) SleepAll(r Rules) (slept int, undo func() error, err error) {
	all, err := s.AllCharacters()
	if err != nil {
		return 0, nil, err
	}
	var before, after []Character
	for _, c := range all {
		rested := c
		if _, err := rested.Sleep(r); err == nil {
			before, after = append(before, c), append(after, rested)
		}
	}
	err = s.PutCharacters(after)
	for i := range before {
		before[i].Header = after[i].Header
	}
	return len(after), func() error { return s.PutCharacters(before) }, err
}

// OpenScenario is a scenario that has not ended.
type OpenScenario struct {
	Scenario
	State  State
	played int64
}

// OpenScenarios lists them, the last played first. It passes over one that cannot be read, which Resume explains.
func (s Shelves) OpenScenarios() (found []OpenScenario, err error) {
	all, err := s.Scenarios.All()
	for _, doc := range slices.DeleteFunc(all, func(doc Scenario) bool { return doc.Ended }) {
		if current, cursor, err := s.Journal.Current(doc.ID); err == nil {
			found = append(found, OpenScenario{doc, current.State, cursor.Revision})
		}
	}
	slices.SortFunc(found, func(a, b OpenScenario) int { return cmp.Compare(b.played, a.played) })
	return found, err
}
