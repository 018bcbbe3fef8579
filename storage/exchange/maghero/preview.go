package maghero

import (
	"fmt"
	"slices"

	"guildhall/core/guild"
	"guildhall/core/guild/hero"
	"guildhall/core/record"
)

// Preview works out what importing the file would do to a library that holds these Heroes.
func (f *File) Preview(r *guild.Ruleset, library []hero.Hero) hero.Arrival {
	a := hero.Arrival{Hero: f.Hero(r), Notes: slices.Clone(f.Notes)}
	onWebsite, here := f.Hero(guild.Rules(guild.Web)), a.Hero.Sheet(r)
	there := onWebsite.Sheet(guild.Rules(guild.Web))
	a.Preset = there.Changes(&here)
	if left := max(here.Unspent, 0); f.unspent != left {
		a.Notes = append(a.Notes, fmt.Sprintf("The file says that %d XP is unspent, but the website charges for nothing. At these prices %d is left.", f.unspent, left))
	}
	best := 0
	for i := range library {
		old, likeness := &library[i], 0
		if old.WebID == f.id || string(old.ID) == f.id {
			likeness += 2
		}
		if record.Fold(old.Title()) == record.Fold(a.Hero.Title()) {
			likeness++
		}
		if likeness > best && old.Draft == nil {
			best, a.Existing, a.Certain = likeness, old, likeness == 3
		}
	}
	if a.Existing != nil {
		a.Updated = f.Update(r, a.Existing)
		a.Differences = a.Existing.Differences(r, &a.Updated)
	}
	return a
}
