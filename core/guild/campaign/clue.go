package campaign

import (
	"slices"

	"guildhall/core/record"
)

// Clue is something that the party can learn, in whichever scene they earn it. Its Text is Markdown.
type Clue struct {
	// Key is unique within the mission.
	Key  Key    `json:"key"`
	Text string `json:"text"`
	// LeadsTo is the scene that it points to, or 0.
	LeadsTo Key `json:"leads_to,omitempty"`
}

// FoundClue is a clue that the party has learned.
type FoundClue struct {
	Mission record.ID `json:"mission"`
	Clue    Key       `json:"clue"`
}

// AddClue puts a clue last, and returns its key.
func (m *Mission) AddClue(text string, leadsTo Key) Key {
	m.Clues = append(m.Clues, Clue{m.newKey(), text, leadsTo})
	return m.LastKey
}

// Knows reports whether the party has found a clue.
func (c *Campaign) Knows(mission record.ID, clue Key) bool {
	return slices.Contains(c.FoundClues, FoundClue{mission, clue})
}

// Unfound lists the clues of a mission that the party does not know.
func (c *Campaign) Unfound(m *Mission) []Clue {
	return slices.DeleteFunc(slices.Clone(m.Clues), func(clue Clue) bool { return c.Knows(m.ID, clue.Key) })
}

// learned begins the line of a clue.
const learned = theParty + "learned this: "

// TickClue records that the party has found a clue, or has not after all.
func (c *Campaign) TickClue(m *Mission, key Key, found bool) {
	clue, tick := find(m.Clues, func(clue Clue) bool { return clue.Key == key }), FoundClue{m.ID, key}
	if !found {
		c.FoundClues = slices.DeleteFunc(c.FoundClues, func(f FoundClue) bool { return f == tick })
		c.untell(func(l Line) bool { return l.Event == ClueFound && l.Mission == m.ID && l.Thing == key })
	} else if clue != nil && !c.Knows(m.ID, key) {
		c.FoundClues = append(c.FoundClues, tick)
		c.tell(Line{Event: ClueFound, Mission: m.ID, Thing: key, Text: learned + sentence(clue.Text)})
	}
}

// Thread is something left unresolved, which a later mission can take up. Its Text is Markdown.
type Thread struct {
	ID   record.ID `json:"id"`
	Text string    `json:"text"`
	// Mission is the one that left it, if any did.
	Mission  record.ID `json:"mission,omitempty"`
	Resolved bool      `json:"resolved,omitempty"`
}

// IsLeftOpen reports whether a thread is unresolved, and is not of a mission that is still to be played.
func (d *FullCampaign) IsLeftOpen(t Thread) bool {
	return !t.Resolved && (d.Mission(t.Mission) == nil || d.Completed(t.Mission))
}
