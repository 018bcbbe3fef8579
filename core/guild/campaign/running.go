package campaign

import (
	"fmt"
	"slices"

	"guildhall/core/guild"
	"guildhall/core/prose"
	"guildhall/core/record"
	"guildhall/core/wording"
)

// Position is a scene of a mission.
type Position struct {
	Mission record.ID `json:"mission"`
	Scene   Key       `json:"scene,omitempty"`
}

// Started reports whether tonight's play has begun.
func (c *Campaign) Started() bool { return c.Date != "" }

// StartNight takes up the next mission where the party left it. It dates tonight unless play is under way, as it is
// not when the GM only had a look a few days before.
func (d *FullCampaign) StartNight(today string) {
	played := func(l Line) bool { return l.Event != SceneBegan && l.Event != Noted && l.Event != Paid }
	if d.Date == "" || !slices.ContainsFunc(d.Lines(d.Tonight()), played) {
		d.Date = today
	}
	if m, s := d.Current(); s != nil {
		d.Enter(m, s.Key)
	} else if m != nil {
		d.At = Position{Mission: m.ID}
	}
}

// Current is the mission in play, and the scene that the party has reached or will begin with. Either may be nil.
func (d *FullCampaign) Current() (*Mission, *Scene) {
	m := d.Next()
	if m == nil || len(m.Scenes) == 0 {
		return m, nil
	}
	if s := m.Scene(d.At.Scene); s != nil && d.At.Mission == m.ID {
		return m, s
	}
	for _, l := range slices.Backward(d.Journal) {
		if s := m.Scene(l.Scene); s != nil && l.Mission == m.ID {
			return m, s
		}
	}
	return m, &m.Scenes[0]
}

// Enter brings the party to a scene, which ends the boons that last only for one. A scene's title may give something
// away, so the players are told only of the place.
func (d *FullCampaign) Enter(m *Mission, key Key) {
	s, to, last := m.Scene(key), Position{m.ID, key}, d.lastScene()
	resumed := last != nil && last.Night < d.Tonight()
	if s == nil || d.At == to && !resumed {
		return
	}
	if d.At != to {
		d.Boons = slices.DeleteFunc(d.Boons, func(b Boon) bool { return b.ForTheScene })
	}
	d.At = to
	title := fmt.Sprintf("Scene %d: %s", m.SceneIndex(key)+1, s.Name())
	var cast []string
	for _, id := range s.NPCs {
		if npc := d.NPC(id); npc != nil {
			cast = append(cast, npc.Title())
		}
	}
	if cast != nil {
		title += ", with " + wording.And(cast)
	}
	l := Line{Event: SceneBegan, Text: prose.Escape(title), Private: true, About: slices.Clone(s.NPCs)}
	if place := d.Place(s.Place); place != nil {
		l.About = append(l.About, place.ID)
		switch stayed := last != nil && slices.Contains(last.About, place.ID); {
		case stayed && resumed:
			l.Text, l.Detail, l.Private = theParty+"began at "+prose.Link(place.Title())+".", title, false
		case !stayed:
			l.Text, l.Detail, l.Private = theParty+"came to "+prose.Link(place.Title())+".", title, false
		}
	}
	d.tell(l)
}

func (c *Campaign) lastScene() *Line {
	for i := len(c.Journal) - 1; i >= 0; i-- {
		if c.Journal[i].Event == SceneBegan {
			return &c.Journal[i]
		}
	}
	return nil
}

// InScene reports whether an NPC is one of those in the scene that the party last came to.
func (c *Campaign) InScene(npc record.ID) bool {
	last := c.lastScene()
	return last != nil && slices.Contains(last.About, npc)
}

// Visited reports whether the party has been in a scene.
func (c *Campaign) Visited(at Position) bool {
	return c.At == at || slices.ContainsFunc(c.Journal, func(l Line) bool { return Position{l.Mission, l.Scene} == at })
}

// Played lists the lines of the fights and chases that were finished in a scene.
func (c *Campaign) Played(at Position, event Event) (lines []Line) {
	for _, l := range c.Journal {
		if l.Event == event && (Position{l.Mission, l.Scene}) == at {
			lines = append(lines, l)
		}
	}
	return lines
}

// playedThrough reports whether the party is in a mission's last scene, with any fight or chase there behind it.
func (c *Campaign) playedThrough(m *Mission) bool {
	s := m.Scene(c.At.Scene)
	return s != nil && c.At.Mission == m.ID && m.SceneIndex(s.Key) == len(m.Scenes)-1 &&
		(s.Encounter == "" || c.Played(c.At, Fought) != nil) && (s.Chase == nil || c.Played(c.At, Chased) != nil)
}

func (c *Campaign) meeting(npc record.ID) func(Line) bool {
	return func(l Line) bool {
		return l.Event == NPCMet && slices.Contains(l.About, npc) && (Position{l.Mission, l.Scene}) == c.At &&
			(c.At.Scene != 0 || l.Night == c.Tonight())
	}
}

// Met reports whether the party has met an NPC in the scene in play.
func (c *Campaign) Met(npc record.ID) bool { return slices.ContainsFunc(c.Journal, c.meeting(npc)) }

// Meet records that the party has met an NPC in the scene in play, or has not after all. One who is in a scene may
// be in hiding, so coming to it is not enough.
func (c *Campaign) Meet(id record.ID, met bool) {
	npc := c.NPC(id)
	if !met {
		c.untell(c.meeting(id))
	} else if npc != nil && !c.Met(id) {
		text := theParty + "met " + prose.Link(npc.Title())
		earlier := func(l Line) bool { return l.Event == NPCMet && slices.Contains(l.About, id) }
		if slices.ContainsFunc(c.Journal, earlier) {
			text += " again"
		}
		c.tell(Line{Event: NPCMet, Text: text + ".", About: []record.ID{id}})
	}
}

// Roll is a Hero's try at a check.
type Roll struct {
	Hero             record.ID
	Check            Check
	Target           guild.Target
	Total, Successes int
	// Retry is true of a further try in the same exchange.
	Retry bool
}

// Rolled records a check. The name of one that failed may tell what was missed, so that line is the GM's alone.
func (c *Campaign) Rolled(r Roll) {
	made := r.Successes > 0
	l := Line{Event: CheckRolled, Text: attempt(r.Check.Name, made), Private: !made,
		Detail: fmt.Sprintf("%s %d against %s", r.Check.Rolls(), r.Total, r.Target)}
	if r.Check.Name == "" {
		// With no name, it is only a number to the players.
		l.Text, l.Private = map[bool]string{true: "made", false: "failed"}[made]+" a roll of "+r.Check.Rolls()+".", true
	}
	if r.Target.Complex && made {
		l.Detail += ", " + wording.Count(r.Successes, "success", "successes")
	}
	c.tell(l.by(r.Hero))
	if !r.Retry {
		c.SpendNameDrop(r.Hero, r.Check.Skill)
	}
}
