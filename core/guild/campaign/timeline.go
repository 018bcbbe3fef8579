package campaign

import (
	"cmp"
	"strings"
)

// Timeline is a world history that the Guild has charted.
type Timeline struct {
	Key       Key      `json:"key"`
	Name      string   `json:"name"`
	Setting   string   `json:"setting,omitempty"`
	Ratings   []Rating `json:"ratings,omitempty"`
	Notes     string   `json:"notes,omitempty"`
	Preserved bool     `json:"preserved,omitempty"` // otherwise in flux
}

// Rating places anything about a timeline from -4 to +4.
type Rating struct {
	Name  string `json:"name"`
	Value int    `json:"value"`
}

// Security is the rating that identity checks and smuggling start from.
const Security = "Security"

// Title is the name to show.
func (t Timeline) Title() string { return cmp.Or(t.Name, "Unnamed timeline") }

// State is "In flux" or "Preserved".
func (t Timeline) State() string {
	if t.Preserved {
		return "Preserved"
	}
	return "In flux"
}

// Rated is the value of a rating. It is 0 if there is no such rating, or no timeline.
func (t *Timeline) Rated(name string) int {
	if t == nil || name == "" {
		return 0
	}
	if r := find(t.Ratings, func(r Rating) bool { return strings.EqualFold(r.Name, name) }); r != nil {
		return r.Value
	}
	return 0
}

// Chart adds a timeline in flux, with the ratings that most settings need.
func (c *Campaign) Chart(name string) *Timeline {
	c.Timelines = append(c.Timelines, Timeline{
		Key: c.newKey(), Name: name, Ratings: []Rating{{Name: "Technology"}, {Name: "Magic"}, {Name: Security}}})
	return &c.Timelines[len(c.Timelines)-1]
}

// Timeline finds a timeline, or returns nil.
func (c *Campaign) Timeline(key Key) *Timeline {
	return find(c.Timelines, func(t Timeline) bool { return t.Key == key })
}
