package maghero

import (
	"fmt"
	"slices"

	"guildhall/core/guild"
	"guildhall/core/guild/hero"
	"guildhall/core/record"
)

// Arrival is a Hero from a player's file, with what the GM should know before taking them in.
type Arrival struct {
	Hero hero.Hero
	// Notes say what had to be interpreted.
	Notes []string
	// Preset lists the numbers that these rules make different from the website's.
	Preset []record.Change

	// Existing is the Hero of the library that this seems to be, or nil. It is Certain if both the name and the
	// file's identity match.
	Existing *hero.Hero
	Certain  bool
	// Updated is Existing with the player's changes, and Replaced is Existing with all that the file shows. Both keep
	// what the website cannot hold: portrait, story, wounds, death, and what the GM has ruled or allowed.
	Updated, Replaced hero.Hero
}

// Preview works out what importing the file would do to a library that holds these Heroes.
func (f *File) Preview(r *guild.Ruleset, library []hero.Hero) Arrival {
	a := Arrival{Hero: f.Hero(r), Notes: slices.Clone(f.Notes)}
	web := guild.Rules(guild.Web)
	onWebsite := f.Hero(web)
	there, here := onWebsite.Sheet(web), a.Hero.Sheet(r)
	a.Preset = there.Changes(&here)
	if left := max(here.Unspent, 0); f.unspent != left {
		a.Notes = append(a.Notes, fmt.Sprintf(
			"The website does not keep count of unspent XP. The file says %d; at these prices it is %d.",
			f.unspent, left))
	}
	best := 0
	for i := range library {
		if likeness, certain := f.likeness(&library[i]); likeness > best && library[i].Draft == nil {
			best, a.Existing, a.Certain = likeness, &library[i], certain
		}
	}
	if a.Existing == nil {
		return a
	}
	mine, theirs := playersPage(r, a.Existing), playersPage(r, &a.Hero)
	var base *page
	if f.exportedFrom(a.Existing) {
		base = new(playersPage(r, f.carried))
	}
	a.Updated, a.Replaced = f.update(r, a.Existing, merge(base, mine, theirs)), f.update(r, a.Existing, theirs)
	return a
}

func (f *File) exportedFrom(h *hero.Hero) bool {
	return f.carried != nil && h.ID != "" && f.carried.ID == h.ID
}

// likeness ranks the Heroes that a file may be of. A new name is never certain, since a player may have used an old
// Hero's file to start another.
func (f *File) likeness(h *hero.Hero) (rank int, certain bool) {
	named := record.Fold(h.Title()) == record.Fold((&hero.Hero{Name: f.page.name}).Title())
	switch {
	case f.exportedFrom(h):
		rank, named = 4, named || f.page.name == f.carried.Name // the GM may have renamed them since
	case h.WebID == f.id || string(h.ID) == f.id:
		rank = 2
	}
	if named {
		rank++
	}
	return rank, named && rank > 1
}

// playersPage is a Hero's page without the GM's rulings, which are not a player's to make or undo.
func playersPage(r *guild.Ruleset, h *hero.Hero) page {
	own := h.Clone()
	own.LiftRulings()
	return pageOf(r, &own)
}

// update returns a copy of a Hero whose playersPage is p.
func (f *File) update(r *guild.Ruleset, old *hero.Hero, p page) hero.Hero {
	h := old.Clone()
	rulings := h.LiftRulings()
	p.apply(r, &h)
	h.Adjustments = append(rulings, h.Adjustments...)
	slices.SortStableFunc(h.Adjustments, func(a, b hero.Adjustment) int {
		return slices.Index(old.Adjustments, a) - slices.Index(old.Adjustments, b)
	})
	// Levels that the GM has awarded are still to be walked through.
	if h.WebID = f.id; h.Level(r) > old.Level(r) {
		h.Settled = max(h.Settled, h.Level(r))
	}
	return h
}
