package exchange

import (
	"fmt"
	"slices"

	"guildhall/core/guild/hero"
	"guildhall/core/record"
	"guildhall/storage/exchange/maghero"
	"guildhall/storage/library"
)

// importHero takes in a player's file. A new Hero joins the party.
func (s *step) importHero(file *maghero.File) error {
	known, err := library.ShelfOf[hero.Hero](s.lib).All()
	if err != nil {
		return err
	}
	a := file.Preview(s.rules, known)
	e := &Entry{Hero: &a.Hero, Outcome: Added, Preset: a.Preset, Notes: a.Notes, Differs: a.Existing != nil}
	choices := []Choice{Add, Skip}
	if a.Existing != nil {
		choices = []Choice{Update, Replace, Add, Skip}
		if len(a.Updated.Changes(s.rules, &a.Replaced)) == 0 {
			choices = []Choice{Update, Add, Skip}
		}
		if !a.Certain && !slices.Contains(s.preferred, Skip) {
			// It may be another Hero altogether, so only the GM's word on this one file makes it an update.
			s.preferred = []Choice{Add}
			e.Notes = append(e.Notes, fmt.Sprintf("%s is already here, and may be the same Hero.", a.Existing.Title()))
		}
	}
	switch choice := s.add(e, choices...); {
	case choice == Add:
	case a.Existing == nil:
		e.Outcome = Skipped
	default:
		e.Hero = map[Choice]*hero.Hero{Update: &a.Updated, Replace: &a.Replaced, Skip: a.Existing}[choice]
		e.Changes, e.NotTaken = a.Existing.Changes(s.rules, e.Hero), e.Hero.Changes(s.rules, &a.Replaced)
		switch {
		case len(e.Changes) > 0:
			e.Outcome = Updated
		case choice == Skip && len(e.NotTaken) > 0:
			e.Outcome = Kept
		default:
			e.Outcome = Unchanged
		}
	}
	if s.write && e.Outcome.Writes() {
		err = s.lib.Replace(e.Hero)
	}
	e.Entry = record.Entry{ID: e.Hero.ID, Kind: e.Hero.Kind(), Title: e.Hero.Title()}
	if err != nil || !s.write || e.Outcome != Added {
		return err
	}
	return s.lib.AddToParty(e.ID)
}
