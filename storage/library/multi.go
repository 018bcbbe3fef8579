package library

import "guildhall/core/multi"

// Multi returns the shelves of The Multi.
func (l *Library) Multi() multi.Shelves {
	return multi.Shelves{
		Characters: ShelfOf[multi.Character](l),
		Species:    ShelfOf[multi.Species](l),
		Scenarios:  ShelfOf[multi.Scenario](l),
		Journal:    JournalOf[multi.Command, multi.Event, multi.State](l),
		House:      ShelfOf[multi.HouseRules](l),
	}
}
