package encounter

import (
	"errors"
	"fmt"
	"slices"

	"guildhall/core/guild/campaign"
	"guildhall/core/guild/grid"
	"guildhall/core/guild/hero"
	"guildhall/core/record"
)

// Member is a Hero's place in an encounter. The Hero's numbers are read when they are needed.
type Member struct {
	Hero record.ID `json:"hero"`
	// Name is what to call the Hero once they are no longer in the library.
	Name   string `json:"name"`
	Absent bool   `json:"absent,omitempty"`
	// Away is the campaign's word that the Hero is not coming tonight. FollowParty sets it, and it is never stored.
	Away bool `json:"-"`
	// Guest is true of a Hero who takes part without being in the campaign's party.
	Guest bool       `json:"guest,omitempty"`
	At    *grid.Cell `json:"at,omitempty"`
}

// IsThere reports whether the Hero is neither left out of this fight nor away for the night.
func (m Member) IsThere() bool { return !m.Absent && !m.Away }

// AddHeroes adds the Heroes who are not yet listed.
func (e *Encounter) AddHeroes(heroes ...hero.Hero) {
	for i := range heroes {
		if h := &heroes[i]; !e.HasHero(h.ID) {
			e.Party = append(e.Party, Member{Hero: h.ID, Name: h.Title()})
		}
	}
}

// AddGuests is AddHeroes for the GM's own picks, who stay even though they are not in the campaign's party.
func (e *Encounter) AddGuests(c *campaign.Campaign, heroes ...hero.Hero) {
	first := len(e.Party)
	e.AddHeroes(heroes...)
	for i := first; i < len(e.Party); i++ {
		e.Party[i].Guest = !slices.Contains(c.Party, e.Party[i].Hero)
	}
}

// HasHero reports whether a Hero is listed, present or not.
func (e *Encounter) HasHero(id record.ID) bool {
	return slices.ContainsFunc(e.Party, func(m Member) bool { return m.Hero == id })
}

// ReadParty reads the encounter's Heroes, after bringing its list of them up to date as FollowParty does. Whatever
// builds, runs, forecasts or prints an encounter begins here, so that they all have the same party.
func (e *Encounter) ReadParty(c *campaign.Campaign, shelf record.Shelf[hero.Hero]) ([]hero.Hero, error) {
	ids := slices.Clone(c.Party)
	for _, m := range e.Party {
		if !slices.Contains(ids, m.Hero) {
			ids = append(ids, m.Hero)
		}
	}
	var heroes []hero.Hero
	for _, id := range ids {
		switch h, err := shelf.Get(id); {
		case err == nil:
			heroes = append(heroes, h)
		case !errors.Is(err, record.ErrNotFound) && e.HasHero(id):
			return nil, fmt.Errorf("one of the Heroes cannot be read: %w", err)
		}
	}
	e.FollowParty(c, heroes)
	return slices.DeleteFunc(heroes, func(h hero.Hero) bool { return !e.HasHero(h.ID) }), nil
}

// FollowParty takes out the Heroes who have left the campaign's party. If the encounter is for the whole party, it
// also adds those who have joined, on the squares that are free again. It marks those who are Away tonight.
// heroes holds at least the party's.
//
// This is worked out on reading rather than stored on leaving, so that an undo or a change of campaign needs no
// encounter to be rewritten.
func (e *Encounter) FollowParty(c *campaign.Campaign, heroes []hero.Hero) {
	var party []hero.Hero
	for _, id := range c.Party {
		if h := FindHero(heroes, id); h != nil && !h.Dead && h.Draft == nil {
			party = append(party, *h)
		}
	}
	wasWhole := e.WholeParty
	e.WholeParty = wasWhole || len(e.Party) == 0 || e.listsOriginalParty(c, party)

	var kept []Member
	var freed []*grid.Cell
	for _, m := range e.Party {
		switch {
		case slices.Contains(c.Party, m.Hero):
			m.Guest = false
		case m.Guest:
		case c.HasLeft(m.Hero), wasWhole && len(party) > 0:
			freed = append(freed, m.At)
			continue
		default:
			m.Guest = e.WholeParty && !wasWhole
		}
		kept = append(kept, m)
	}
	if e.Party = kept; e.WholeParty {
		e.AddHeroes(party...)
	}
	for i := range min(len(freed), len(e.Party)-len(kept)) {
		e.Party[len(kept)+i].At = freed[i]
	}
	for i := range e.Party {
		e.Party[i].Away = c.IsAway(e.Party[i].Hero)
	}
}

// listsOriginalParty tells whether an encounter that was saved without WholeParty was made for the whole party:
// it lists all who were in the party at that time.
func (e *Encounter) listsOriginalParty(c *campaign.Campaign, party []hero.Hero) bool {
	original := slices.DeleteFunc(slices.Clone(party), func(h hero.Hero) bool {
		return slices.Contains(c.Newcomers, h.ID)
	})
	return len(original) > 0 && !slices.ContainsFunc(original, func(h hero.Hero) bool { return !e.HasHero(h.ID) })
}

// Fighting lists the Heroes who take part, leaving out the absent, the dead and those not among heroes.
func (e *Encounter) Fighting(heroes []hero.Hero) (fighting []*hero.Hero) {
	for _, m := range e.Party {
		if h := m.fighter(heroes); h != nil {
			fighting = append(fighting, h)
		}
	}
	return fighting
}

// fighter is the member's Hero, or nil if they do not take part.
func (m Member) fighter(heroes []hero.Hero) *hero.Hero {
	if h := FindHero(heroes, m.Hero); h != nil && m.IsThere() && !h.Dead {
		return h
	}
	return nil
}

// FindHero is the Hero with an ID, or nil.
func FindHero(heroes []hero.Hero, id record.ID) *hero.Hero {
	if i := slices.IndexFunc(heroes, func(h hero.Hero) bool { return h.ID == id }); i >= 0 {
		return &heroes[i]
	}
	return nil
}

// Available lists the library's Heroes who can take part in a fight: those who are finished and alive.
func Available(shelf record.Shelf[hero.Hero]) ([]hero.Hero, error) {
	all, err := shelf.All()
	return slices.DeleteFunc(all, func(h hero.Hero) bool { return h.Dead || h.Draft != nil }), err
}
