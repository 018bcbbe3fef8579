package campaign

import (
	"slices"

	"guildhall/core/record"
)

// FullCampaign is a campaign together with its missions, so that they can be edited and undone as one.
// It is stored as its parts, and its Revision stands for all of theirs.
type FullCampaign struct {
	Campaign
	// Prepared holds those of Missions that are not in the trash, in no order.
	Prepared []Mission `json:"prepared"`
}

// Mission finds a mission, or returns nil.
func (d *FullCampaign) Mission(id record.ID) *Mission {
	return find(d.Prepared, func(m Mission) bool { return m.ID == id })
}

// Agenda lists the missions still to be played in their order, then those completed.
func (d *FullCampaign) Agenda() (agenda []*Mission) {
	for _, completed := range []bool{false, true} {
		for _, id := range d.Missions {
			if m := d.Mission(id); m != nil && d.Completed(id) == completed {
				agenda = append(agenda, m)
			}
		}
	}
	return agenda
}

// Next is the mission in play or about to be, or nil.
func (d *FullCampaign) Next() *Mission {
	if agenda := d.Agenda(); len(agenda) > 0 && !d.Completed(agenda[0].ID) {
		return agenda[0]
	}
	return nil
}

// Here is the timeline of the next mission, or nil.
func (d *FullCampaign) Here() *Timeline {
	if m := d.Next(); m != nil {
		return d.Timeline(m.Timeline)
	}
	return nil
}

// Add puts a mission last in the order of play, under a new ID.
func (d *FullCampaign) Add(id record.ID, m Mission) {
	m.Header = record.Header{ID: id}
	d.Prepared, d.Missions = append(d.Prepared, m), append(d.Missions, id)
}

// Drop sends a mission to the trash. Its place in the order is kept for its return.
func (d *FullCampaign) Drop(id record.ID) {
	d.Prepared = slices.DeleteFunc(d.Prepared, func(m Mission) bool { return m.ID == id })
}
