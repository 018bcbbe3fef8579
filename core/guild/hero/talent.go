package hero

import (
	"fmt"
	"slices"

	"guildhall/core/guild"
	"guildhall/core/record"
)

// Source is how a Hero came by a Talent.
type Source string

// The sources.
const (
	Granted Source = "level" // free with a level or a level choice
	Bought  Source = "xp"
	Gift    Source = "gm"
)

// AllSources lists the sources.
func AllSources() []Source { return []Source{Granted, Bought, Gift} }

func (s Source) String() string {
	switch s {
	case Bought:
		return "Bought with XP"
	case Gift:
		return "Given by the GM"
	default:
		return "Free with a level"
	}
}

// Talent is one that the Hero has. It keeps its name, so the Hero still opens when the catalogue lacks it.
type Talent struct {
	ID        guild.TalentID `json:"id,omitempty"`
	Name      string         `json:"name"`
	Source    Source         `json:"source"`
	Notes     string         `json:"notes,omitempty"`
	Suggested bool           `json:"suggested,omitempty"`
	// Quoted is what a player's file said of a known Talent. It is mostly rules text, so it stays off the sheet.
	Quoted string `json:"quoted,omitempty"`
}

// TalentLine is a Talent on the sheet.
type TalentLine struct {
	// Talent is the catalogue's entry. If there is none, it holds only the name.
	Talent guild.Talent
	Known  bool
	Source Source
	Notes  string
}

// Find looks the Talent up by its ID, and failing that by its name.
func (t Talent) Find(r *guild.Ruleset) (guild.Talent, bool) {
	if entry, ok := r.Talent(t.ID); ok {
		return entry, true
	}
	if entry, ok := r.TalentNamed(t.Name); ok {
		return entry, true
	}
	return guild.Talent{ID: t.ID, Name: t.Name}, false
}

// Has reports whether the Hero has a Talent of the catalogue.
func (h *Hero) Has(t guild.Talent) bool {
	name := record.Fold(t.Name)
	return slices.ContainsFunc(h.Talents,
		func(own Talent) bool { return own.ID == t.ID || record.Fold(own.Name) == name })
}

// FreeTalents is how many Talents the levels up to this one grant, level choices included.
func (h *Hero) FreeTalents(r *guild.Ruleset, level int) int {
	return r.Heroes.TalentLevels.By(level) + h.boonsBy(r, TalentBoon, level)
}

// OpenTalents is how many of the free Talents up to a level are still to pick. It is negative if too many were taken.
func (h *Hero) OpenTalents(r *guild.Ruleset, level int) int {
	open := h.FreeTalents(r, level)
	for _, t := range h.Talents {
		if t.Source == Granted {
			open--
		}
	}
	return open
}

// Learn adds a Talent: as a free one if any is open, and otherwise for XP.
func (h *Hero) Learn(r *guild.Ruleset, t guild.Talent) {
	source := Bought
	if h.OpenTalents(r, h.Level(r)) > 0 {
		source = Granted
	}
	h.Talents = append(h.Talents, Talent{ID: t.ID, Name: t.Name, Source: source})
}

// CheckNew says why a Talent cannot be added to the Hero at all. One above the Hero's Force is only a Problem.
func (h *Hero) CheckNew(t guild.Talent) error {
	switch {
	case t.Everyone:
		return fmt.Errorf("everyone has %s already", t.Name)
	case h.Has(t):
		return fmt.Errorf("%s has %s already", h.Title(), t.Name)
	}
	return nil
}

// Swap puts another Talent in the place of the i-th, at no cost.
func (h *Hero) Swap(i int, t guild.Talent) {
	h.Talents[i] = Talent{ID: t.ID, Name: t.Name, Source: h.Talents[i].Source}
}

// CanTake reports whether a Talent is new to the Hero and within the Hero's Force.
func (h *Hero) CanTake(r *guild.Ruleset, t guild.Talent) bool {
	return !t.Everyone && t.MinForce <= r.Heroes.ForceLevels.By(h.Level(r)) && !h.Has(t)
}
