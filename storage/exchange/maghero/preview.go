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
	web := guild.Rules(guild.Web)
	onWebsite := f.Hero(web)
	there, here := onWebsite.Sheet(web), a.Hero.Sheet(r)
	a.Preset = there.Changes(&here)
	if left := max(here.Unspent, 0); f.unspent != left {
		a.Notes = append(a.Notes, fmt.Sprintf("The website does not keep count of unspent XP. The file says %d; at these prices it is %d.", f.unspent, left))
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
		a.Updated = f.update(r, a.Existing)
		a.Differences = a.Existing.Changes(r, &a.Updated)
	}
	return a
}
