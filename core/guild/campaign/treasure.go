package campaign

import (
	"cmp"
	"errors"
	"slices"

	"guildhall/core/guild"
	"guildhall/core/record"
)

// Treasure is something to be found.
type Treasure struct {
	Name  string `json:"name"`
	Notes string `json:"notes,omitempty"` // what the Chronoline tells
	TN    int    `json:"tn,omitempty"`    // Observation, in a search of one minute
	Worth int    `json:"worth,omitempty"` // Credits, if sold
}

// Title is the name to show.
func (t Treasure) Title() string { return cmp.Or(t.Name, "Something unnamed") }

// Search is the Observation target for a search of some minutes: each after the first makes it easier.
func (t Treasure) Search(rules *guild.Ruleset, minutes int) guild.Target {
	return rules.Unhurried(guild.Target{TN: t.TN}, minutes)
}

// Find is treasure that the party has found. It belongs to them all.
type Find struct {
	Treasure
	Key        Key       `json:"key"`
	Mission    record.ID `json:"mission,omitempty"`
	FoundAs    string    `json:"found_as,omitempty"`   // its name in the mission, even after renaming
	Identified bool      `json:"identified,omitempty"` // by the Chronoline
	Gone       bool      `json:"gone,omitempty"`       // sold, used up or lost
}

// Claim gives treasure to the party. The mission may be empty.
func (c *Campaign) Claim(mission record.ID, t Treasure) Key {
	c.Treasure = append(c.Treasure, Find{Treasure: t, Key: c.newKey(), Mission: mission, FoundAs: t.Name})
	c.tell(Line{Event: TreasureFound, Mission: mission, Text: theParty + "found " + sentence(inSentence(t.Title()))})
	return c.LastKey
}

// Found reports whether the party has claimed one of a mission's Treasure. Those of one name are found in order.
func (c *Campaign) Found(m *Mission, t *Treasure) bool {
	spare := 0
	for _, f := range c.Treasure {
		if f.Mission == m.ID && f.FoundAs == t.Name {
			spare++
		}
	}
	for _, earlier := range m.Treasure() {
		if earlier == t {
			break
		}
		if earlier.Name == t.Name {
			spare--
		}
	}
	return spare > 0
}

// Hide puts treasure in a mission's scene in place of its i-th, or last if there is none. What was found stays found.
func (c *Campaign) Hide(m *Mission, s *Scene, i int, t Treasure) {
	if i >= len(s.Treasure) {
		s.Treasure = append(s.Treasure, t)
		return
	}
	if was := &s.Treasure[i]; c.Found(m, was) {
		find(c.Treasure, func(f Find) bool { return f.Mission == m.ID && f.FoundAs == was.Name }).FoundAs = t.Name
	}
	s.Treasure[i] = t
}

// KeptTreasure lists the treasure that the party still has.
func (c *Campaign) KeptTreasure() []Find {
	return slices.DeleteFunc(slices.Clone(c.Treasure), func(f Find) bool { return f.Gone })
}

// Find looks up found treasure, or returns nil.
func (c *Campaign) Find(key Key) *Find {
	return find(c.Treasure, func(f Find) bool { return f.Key == key })
}

// Sell turns treasure into Credits in the party's purse.
func (c *Campaign) Sell(key Key, credits int) error {
	f := c.Find(key)
	if f == nil || f.Gone {
		return errors.New("the party no longer has it")
	}
	sale := Entry{Item: TreasureSold, To: PartyPurse, Credits: credits, Thing: key, Note: f.Name}
	if err := c.charge(sale, nil, false); err != nil {
		return err
	}
	f.Gone = true
	return nil
}
