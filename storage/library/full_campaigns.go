package library

import (
	"bytes"
	"encoding/json"
	"fmt"

	"guildhall/core/guild/campaign"
	"guildhall/core/guild/hero"
	"guildhall/core/record"
)

// FullCampaigns is the shelf of campaigns with their missions. Saving one writes the parts that changed, and with
// them the Heroes whose XP or HP the change touches. It implements record.Shelf.
type FullCampaigns struct {
	Shelf[campaign.Campaign, *campaign.Campaign]
}

// FullCampaignsOf returns a library's shelf of campaigns with their missions.
func FullCampaignsOf(l *Library) FullCampaigns { return FullCampaigns{ShelfOf[campaign.Campaign](l)} }

// gather reads a campaign's missions, and leaves every header as it is stored.
func (s FullCampaigns) gather(c campaign.Campaign) (campaign.FullCampaign, error) {
	d := campaign.FullCampaign{Campaign: c}
	for _, id := range c.Missions {
		m, found, err := ShelfOf[campaign.Mission](s.lib).linked(id)
		if err != nil {
			return d, err
		}
		if found {
			d.Prepared = append(d.Prepared, m)
		}
	}
	return d, nil
}

// revision changes whenever any part does, since a part's revision only grows.
func revision(d *campaign.FullCampaign) int64 {
	sum := d.Revision
	for _, m := range d.Prepared {
		sum += m.Revision
	}
	return sum
}

func (s FullCampaigns) open(c campaign.Campaign, err error) (campaign.FullCampaign, error) {
	if err != nil {
		return campaign.FullCampaign{}, err
	}
	d, err := s.gather(c)
	d.Revision = revision(&d)
	return d, err
}

// Active returns the active campaign with its missions.
func (s FullCampaigns) Active() (campaign.FullCampaign, error) { return s.open(s.lib.Campaign()) }

// Get implements record.Shelf.
func (s FullCampaigns) Get(id record.ID) (campaign.FullCampaign, error) {
	return s.open(s.Shelf.Get(id))
}

// All implements record.Shelf.
func (s FullCampaigns) All() ([]campaign.FullCampaign, error) {
	campaigns, err := s.Shelf.All()
	all := make([]campaign.FullCampaign, len(campaigns))
	for i, c := range campaigns {
		all[i], err = s.open(c, err)
	}
	return all, err
}

// Put implements record.Shelf.
func (s FullCampaigns) Put(campaigns ...*campaign.FullCampaign) error {
	return s.put(campaigns, (*Library).Save)
}

// Replace implements record.Shelf.
func (s FullCampaigns) Replace(campaigns ...*campaign.FullCampaign) error {
	return s.put(campaigns, (*Library).Replace)
}

func (s FullCampaigns) put(campaigns []*campaign.FullCampaign, save func(*Library, ...record.Document) error) error {
	var docs []record.Document
	var added, dropped []record.ID
	saved := make([]campaign.FullCampaign, len(campaigns))
	for i, d := range campaigns {
		stored, err := s.stored(d)
		if err != nil {
			return cannotSave(err)
		}
		next := &saved[i]
		next.Campaign, next.Prepared = d.Campaign, append(next.Prepared, d.Prepared...)
		if next.Revision = stored.Revision; next.ID == "" {
			next.ID = NewID()
		}
		// Any change saves the campaign, so that the transaction refuses a copy that went stale a moment ago.
		docs = append(docs, &next.Campaign)
		for j := range next.Prepared {
			m := &next.Prepared[j]
			if was := stored.Mission(m.ID); was == nil {
				docs, added = append(docs, m), append(added, m.ID)
				m.Revision = 0
			} else if m.Revision = was.Revision; !sameJSON(m, was) {
				docs = append(docs, m)
			}
		}
		for _, m := range stored.Prepared {
			if next.Mission(m.ID) == nil {
				dropped = append(dropped, m.ID)
			}
		}
		for _, id := range next.Affected(&stored.Campaign) {
			if h, found, err := ShelfOf[hero.Hero](s.lib).linked(id); err != nil {
				return cannotSave(err)
			} else if found {
				next.ApplyToHero(&stored.Campaign, &h)
				docs = append(docs, &h)
			}
		}
	}
	err := s.lib.write(func(w *write) error {
		// A mission that an undo brings back replaces its own copy in the trash.
		err := w.eachDocument(added, `DELETE FROM documents WHERE id = ? AND trashed_at IS NOT NULL RETURNING kind`)
		if err != nil {
			return err
		}
		if err := w.trash(dropped); err != nil {
			return err
		}
		return save(s.lib.inside(w), docs...)
	})
	for i := 0; err == nil && i < len(saved); i++ {
		campaigns[i].Header = record.Header{ID: saved[i].ID, Revision: revision(&saved[i])}
	}
	return err
}

// stored is what the library holds of a campaign, which must not have changed since it was read.
func (s FullCampaigns) stored(d *campaign.FullCampaign) (campaign.FullCampaign, error) {
	c, _, err := s.linked(d.ID)
	if err != nil {
		return campaign.FullCampaign{}, err
	}
	stored, err := s.gather(c)
	if err == nil && revision(&stored) != d.Revision {
		err = fmt.Errorf("%s: %w", d.Title(), record.ErrConflict)
	}
	return stored, err
}

func sameJSON[T any](a, b *T) bool {
	first, _ := json.Marshal(a)
	second, err := json.Marshal(b)
	return err == nil && bytes.Equal(first, second)
}
