package campaign

import (
	"slices"

	"guildhall/core/record"
	"guildhall/core/wording"
)

// FinishedFight is a fight whose results are saved. Library version 1 stored no Night.
type FinishedFight struct {
	Encounter record.ID
	Night     int
}

// Progress is how far the party has come through a mission's encounters.
type Progress struct {
	// Ahead lists the encounters still to be fought, in order, and Fought counts the others.
	Ahead  []record.ID
	Fought int
}

// Note says what the mission's odds leave out. It is empty until the party has fought.
func (p Progress) Note() string {
	switch {
	case p.Fought == 0:
		return ""
	case len(p.Ahead) == 0:
		return "The mission has no fights still ahead."
	}
	return "These odds are for the fights still ahead, without the " +
		wording.Count(p.Fought, "fight", "fights") + " already fought."
}

// Progress works out which of a mission's encounters are still ahead, given the campaign's finished fights.
// Missions can share an encounter, so a fight counts once, for the first mission in the order of play that has it,
// and not at all if a mission has ended since.
func (d *FullCampaign) Progress(m *Mission, fights []FinishedFight) Progress {
	if d.Completed(m.ID) {
		return Progress{Fought: len(m.Encounters())}
	}
	fights = slices.DeleteFunc(slices.Clone(fights), func(f FinishedFight) bool {
		return f.Night > 0 && f.Night < d.firstNightOfMission()
	})
	count := func(m *Mission) (p Progress) {
		for _, id := range m.Encounters() {
			i := slices.IndexFunc(fights, func(f FinishedFight) bool { return f.Encounter == id })
			if i < 0 {
				p.Ahead = append(p.Ahead, id)
				continue
			}
			fights = slices.Delete(fights, i, i+1)
			p.Fought++
		}
		return p
	}
	for _, earlier := range d.Agenda() {
		if earlier.ID == m.ID || d.Completed(earlier.ID) {
			break
		}
		count(earlier)
	}
	return count(m)
}

// firstNightOfMission is the game night after the last one that ended a mission.
func (c *Campaign) firstNightOfMission() int {
	night := c.Tonight()
	for night > 1 && !c.Nights[night-2].MissionOver {
		night--
	}
	return night
}

// ScenesAhead lists the scenes after the last fight that has been fought, with any earlier fight that has not.
func (m *Mission) ScenesAhead(p Progress) (scenes []Scene) {
	// Where an encounter comes twice, it is the earlier that has been fought.
	ahead, behind := p.Ahead, false
	for _, s := range slices.Backward(m.Scenes) {
		last := len(ahead) - 1
		switch {
		case last >= 0 && s.Encounter == ahead[last]:
			scenes, ahead = append(scenes, s), ahead[:last]
		case s.Encounter != "":
			behind = true
		case !behind:
			scenes = append(scenes, s)
		}
	}
	slices.Reverse(scenes)
	return scenes
}
