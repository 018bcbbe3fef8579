package campaign

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"guildhall/core/record"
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
	if r := t.Rating(name); r != nil {
		return r.Value
	}
	return 0
}

// Rating finds a rating, or returns nil. The timeline may be nil.
func (t *Timeline) Rating(name string) *Rating {
	if t == nil || name == "" {
		return nil
	}
	return find(t.Ratings, func(r Rating) bool { return record.SameName(r.Name, name) })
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

// Rate adds a rating to a timeline, at 0.
func (t *Timeline) Rate(name string) error {
	name, err := t.ratingName(name, len(t.Ratings))
	if err == nil {
		t.Ratings = append(t.Ratings, Rating{Name: name})
	}
	return err
}

// ratingName checks a name for the i-th rating. Checks find their rating by name, so no two may share one.
func (t *Timeline) ratingName(name string, i int) (string, error) {
	if name = strings.TrimSpace(name); name == "" {
		return "", errors.New("name what is rated")
	}
	for other, r := range t.Ratings {
		if other != i && record.SameName(r.Name, name) {
			return "", fmt.Errorf("%s is rated already", r.Name)
		}
	}
	return name, nil
}

// ChecksMovedBy lists the checks, in the missions set on a timeline, that one of its ratings moves.
func (d *FullCampaign) ChecksMovedBy(key Key, rating string) (checks []*Check) {
	for _, m := range d.Prepared {
		for _, k := range m.Checks() {
			if m.Timeline == key && k.Rating != "" && record.SameName(k.Rating, rating) {
				checks = append(checks, k)
			}
		}
	}
	return checks
}

// RenameRating renames a timeline's i-th rating, in the checks that it moves as well.
func (d *FullCampaign) RenameRating(key Key, i int, name string) error {
	t := d.Timeline(key)
	if t == nil || i < 0 || i >= len(t.Ratings) {
		return errors.New("there is no such rating")
	}
	name, err := t.ratingName(name, i)
	if err != nil {
		return err
	}
	for _, k := range d.ChecksMovedBy(key, t.Ratings[i].Name) {
		k.Rating = name
	}
	t.Ratings[i].Name = name
	return nil
}
