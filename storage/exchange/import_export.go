package exchange

import (
	"guildhall/storage/exchange/archive"
	"guildhall/storage/library"
)

// importExport takes in one of Guildhall's own files.
func (s *step) importExport(a *archive.Archive) error {
	if s.write {
		return s.lib.Import(a, s.addArrival)
	}
	arrivals, err := s.lib.Preview(a)
	for _, arrival := range arrivals {
		s.addArrival(arrival)
	}
	return err
}

func (s *step) addArrival(a library.ImportItem) (taken bool) {
	e := &Entry{Entry: a.Entry, Differs: a.Status == library.Different || a.Status == library.Edited}
	ifTaken, ifNot, choices := Updated, Kept, []Choice{Replace, Skip}
	switch a.Status {
	case library.New:
		ifTaken, ifNot, choices = Added, Skipped, []Choice{Add, Skip}
	case library.Same:
		ifNot, choices = Unchanged, nil
	case library.Different:
		choices = []Choice{Skip, Replace}
	case library.Deleted:
		ifTaken = Deleted
	case library.Edited:
	}
	if s.add(e, choices...) == Skip {
		e.Outcome, e.NotTaken = ifNot, a.Changes
		return false
	}
	e.Outcome, e.Changes = ifTaken, a.Changes
	return true
}
