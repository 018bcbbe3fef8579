package hero

import "guildhall/core/record"

// ChangeAll changes several Heroes and saves them in one step. Its undo puts them back, unless one has changed since.
func ChangeAll(shelf record.Shelf[Hero], ids []record.ID, change func(*Hero)) (undo func() error, err error) {
	var before, after []*Hero
	for _, id := range ids {
		h, err := shelf.Get(id)
		if err != nil {
			return nil, err
		}
		before, after = append(before, new(h.Clone())), append(after, &h)
		change(&h)
	}
	if err := shelf.Put(after...); err != nil {
		return nil, err
	}
	// Each earlier version takes the header of the one that it is to replace.
	for i := range before {
		before[i].Header = after[i].Header
	}
	return func() error { return shelf.Put(before...) }, nil
}
