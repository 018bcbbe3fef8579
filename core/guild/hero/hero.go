// Package hero holds a Hero's choices and works out everything that follows from them.
// A Hero who breaks the rules is kept and flagged, never refused.
package hero

import (
	"fmt"
	"slices"
	"strings"

	"guildhall/core/guild"
	"guildhall/core/record"
)

// Hero is a player's character. It stores choices only; Sheet derives the numbers.
// The zero value is a rested level 0 Hero with nothing chosen.
type Hero struct {
	record.Header
	Name      string           `json:"name"`
	Player    string           `json:"player,omitempty"`
	Concept   string           `json:"concept,omitempty"`
	Archetype string           `json:"archetype,omitempty"` // a name, since anyone may invent one
	Species   string           `json:"species,omitempty"`
	Portrait  record.PictureID `json:"portrait,omitempty"`

	Start Start `json:"start"`

	// XP is the total ever earned. LevelShift is how far an imported level stands from the one that XP gives.
	XP         int `json:"xp,omitempty"`
	LevelShift int `json:"level_shift,omitempty"`
	// BonusXP can be spent but counts toward no level. It is how the GM forgives overspending.
	BonusXP int `json:"bonus_xp,omitempty"`
	// Settled is the highest level whose grants have been walked through.
	Settled     int          `json:"settled,omitempty"`
	Purchases   []Score      `json:"purchases,omitempty"` // one entry a step, in the order bought
	Outlays     []Outlay     `json:"outlays,omitempty"`
	Choices     []Choice     `json:"choices,omitempty"`
	Adjustments []Adjustment `json:"adjustments,omitempty"`
	Talents     []Talent     `json:"talents,omitempty"`

	Weapons    []Weapon  `json:"weapons,omitempty"`
	Items      []Label   `json:"items,omitempty"`
	Traits     []Label   `json:"traits,omitempty"`
	Contacts   []Contact `json:"contacts,omitempty"`
	Reputation string    `json:"reputation,omitempty"`
	Story      Story     `json:"story,omitzero"`
	Notes      string    `json:"notes,omitempty"`

	// Wounds and EnergySpent count down from the maximums, so that they outlast a change of level or rules.
	Wounds      int  `json:"wounds,omitempty"`
	EnergySpent int  `json:"energy_spent,omitempty"`
	TempHP      int  `json:"temp_hp,omitempty"`
	Dead        bool `json:"dead,omitempty"`
	// Sleeps counts the nights slept, so that an unfinished fight can tell that the Hero has moved on.
	Sleeps int `json:"sleeps,omitempty"`

	// Allowed lists the problems that the GM has said yes to.
	Allowed []ProblemKey `json:"allowed,omitempty"`
	// Draft is set while the Hero is still in the wizard. Lists of playable Heroes leave drafts out.
	Draft *Draft `json:"draft,omitempty"`
	// Suggested lists the parts that were filled in for the user and not touched since. Only these may be replaced.
	Suggested []Part `json:"suggested,omitempty"`
	// WebID is the identity of the website's file that this Hero was imported from.
	WebID string `json:"web_id,omitempty"`
}

// Kind implements record.Document.
func (*Hero) Kind() record.Kind { return "hero" }

// Title implements record.Document.
func (h *Hero) Title() string {
	if name := strings.TrimSpace(h.Name); name != "" {
		return name
	}
	return "Unnamed Hero"
}

// Description is the species and archetype together: "Elf Sniper".
func (h *Hero) Description() string { return strings.TrimSpace(h.Species + " " + h.Archetype) }

// Summary is the line under a Hero's name: "Level 3 Elf Sniper".
func (h *Hero) Summary(r *guild.Ruleset) string {
	summary := strings.TrimSpace(fmt.Sprintf("Level %d %s", h.Level(r), h.Description()))
	switch {
	case h.Draft != nil:
		return summary + " (unfinished)"
	case h.Dead:
		return summary + " (dead)"
	}
	return summary
}

// Keywords is the text that a search for Heroes looks through.
func (h *Hero) Keywords() string {
	return strings.Join([]string{h.Title(), h.Description(), h.Player, h.Concept}, " ")
}

// Clone returns a copy that shares nothing with h.
func (h *Hero) Clone() Hero {
	c := *h
	c.Purchases, c.Outlays, c.Choices = slices.Clone(h.Purchases), slices.Clone(h.Outlays), slices.Clone(h.Choices)
	c.Adjustments, c.Talents, c.Weapons = slices.Clone(h.Adjustments), slices.Clone(h.Talents), slices.Clone(h.Weapons)
	c.Items, c.Traits, c.Contacts = slices.Clone(h.Items), slices.Clone(h.Traits), slices.Clone(h.Contacts)
	c.Allowed, c.Suggested = slices.Clone(h.Allowed), slices.Clone(h.Suggested)
	if h.Draft != nil {
		draft := *h.Draft
		c.Draft = &draft
	}
	return c
}

// Duplicate returns a new, unsaved Hero like this one. XP put into the original's vehicles stays with the original.
func (h *Hero) Duplicate() Hero {
	c := h.Clone()
	c.Header, c.WebID, c.Name, c.Outlays = record.Header{}, "", h.Title()+" (copy)", nil
	return c
}

// Start is what a Hero begins with, before any XP is spent.
type Start struct {
	Stats  guild.Stats  `json:"stats"`
	Skills guild.Skills `json:"skills"`
	Melee  int          `json:"melee,omitempty"`
	Ranged int          `json:"ranged,omitempty"`
}

// Label is an Item or a Trait. It explains a score and changes no number.
type Label struct {
	Name        string `json:"name"`
	Description string `json:"description,omitempty"`
	Suggested   bool   `json:"suggested,omitempty"`
}

// Contact is someone whom the Hero can call on.
type Contact struct {
	Name      string `json:"name"`
	Role      string `json:"role,omitempty"`
	Suggested bool   `json:"suggested,omitempty"`
}

// Story is the Hero's answers to the backstory prompts.
type Story struct {
	Personality string `json:"personality,omitempty"`
	Origin      string `json:"origin,omitempty"`
	Motive      string `json:"motive,omitempty"`
	Trouble     string `json:"trouble,omitempty"`
	Home        string `json:"home,omitempty"`
	Vehicle     string `json:"vehicle,omitempty"`
}

// Prompt is one question about a Hero's past, with the place where its answer is kept.
type Prompt struct {
	Title, Question string
	Answer          *string
}

// Prompts lists the questions in the order of the sheet.
func (s *Story) Prompts() []Prompt {
	return []Prompt{
		{"Personality", "What do people notice in the first minute?", &s.Personality},
		{"Origin", "Which world did you leave, and what were you there?", &s.Origin},
		{"Motive", "Why did you join the Guild?", &s.Motive},
		{"Trouble", "What follows you from one timeline to the next?", &s.Trouble},
		{"Home", "Where do you sleep between missions?", &s.Home},
		{"Vehicle", "How do you get around?", &s.Vehicle},
	}
}
