package library

import (
	"errors"
	"slices"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/generate/draft"
	"guildhall/core/guild/hero"
	"guildhall/core/record"
)

// World is what a mission for a campaign is drafted from.
func (l *Library) World(r *guild.Ruleset, c *campaign.FullCampaign) (draft.World, error) {
	var everyone encounter.Encounter
	heroes, err := everyone.ReadParty(&c.Campaign, ShelfOf[hero.Hero](l))
	if err != nil {
		return draft.World{}, err
	}
	w := draft.World{Rules: r, Campaign: c, Creatures: Creatures(l)}
	for _, h := range everyone.Fighting(heroes) {
		w.Heroes = append(w.Heroes, *h)
	}
	entries, err := l.Entries(encounter.Kind)
	for _, e := range entries {
		w.Taken = append(w.Taken, e.Title)
	}
	return w, err
}

// PutWithFights saves a campaign, and with it takes some encounters from one state to another, all or nothing. With
// the two lists changed over, it undoes that. An encounter that is only among the first goes to the trash, and one
// that is only among the second comes out of it, or is new. Whatever else has been done to one meanwhile is kept in
// the trash.
func (s FullCampaigns) PutWithFights(d *campaign.FullCampaign, from, to []encounter.Encounter) error {
	index := func(all []encounter.Encounter, id record.ID) int {
		return slices.IndexFunc(all, func(e encounter.Encounter) bool { return e.ID == id })
	}
	return s.put([]*campaign.FullCampaign{d}, func(l *Library, docs ...record.Document) error {
		shelf, errs := ShelfOf[encounter.Encounter](l), []error{l.Save(docs...)}
		for _, e := range from {
			if index(to, e.ID) < 0 {
				errs = append(errs, shelf.Delete(e.ID))
			}
		}
		for _, e := range to {
			errs = append(errs, shelf.Restore(e.ID))
			stored, found, err := shelf.linked(e.ID)
			switch e.Revision = stored.Revision; {
			case err != nil || found && index(from, e.ID) < 0:
			case found && !sameJSON(&stored, &from[index(from, e.ID)]):
				err = shelf.Replace(&e)
			default:
				err = shelf.Put(&e)
			}
			errs = append(errs, err)
		}
		return errors.Join(errs...)
	})
}
