// Package houserule lists every figure of the rules that a GM can change, and lays the changes over a preset.
package houserule

import (
	"fmt"
	"maps"
	"slices"

	"guildhall/core/guild"
)

// Set is what a campaign stores of its rules: a preset, and the settings that the GM has changed.
// Changes outlast a switch of preset, and one that the preset has no place for waits there unused.
type Set struct {
	Preset  guild.Preset  `json:"preset"`
	Changes map[ID]string `json:"changes,omitempty"`
}

// Ruleset works out the figures in force. A value that its setting refuses, as a hand-edited file's may be,
// leaves the book's in place; Faults lists them.
func (h Set) Ruleset() *guild.Ruleset {
	r, _ := h.resolve()
	return r
}

// Faults says which changes are not in force because their values are refused.
func (h Set) Faults() []error {
	_, faults := h.resolve()
	return faults
}

func (h Set) resolve() (r *guild.Ruleset, faults []error) {
	r = guild.Rules(h.Preset)
	if len(h.Changes) == 0 {
		return r, nil
	}
	for _, s := range editionOf(r).settings {
		if value, changed := h.Changes[s.ID]; changed {
			if err := s.write(value); err != nil {
				faults = append(faults, fmt.Errorf("%s: %w", s.Name, err))
			}
		}
	}
	return r, faults
}

// With returns the house rules with a setting changed to what the GM typed. The book's own value is no change.
func (h Set) With(id ID, text string) (Set, error) {
	e := editionOf(guild.Rules(h.Preset))
	i := slices.IndexFunc(e.settings, func(s *Setting) bool { return s.ID == id })
	if i < 0 {
		return h, fmt.Errorf("the %s has no setting %q", h.Preset.Title(), id)
	}
	s := e.settings[i]
	if err := s.write(text); err != nil {
		return h, err
	}
	h = h.Without(id)
	if value := s.read(); value != s.Book {
		if h.Changes == nil {
			h.Changes = map[ID]string{}
		}
		h.Changes[id] = value
	}
	return h, nil
}

// Without returns the house rules with some settings back at the book's values.
func (h Set) Without(ids ...ID) Set {
	h.Changes = maps.Clone(h.Changes)
	for _, id := range ids {
		delete(h.Changes, id)
	}
	if len(h.Changes) == 0 {
		h.Changes = nil
	}
	return h
}

// Equal reports whether two sets of house rules store the same.
func (h Set) Equal(other Set) bool {
	return h.Preset == other.Preset && maps.Equal(h.Changes, other.Changes)
}

// Difference is one setting with two values, in words. From is empty if only one of two presets has the setting.
type Difference struct {
	Setting  *Setting
	From, To string
}

// Differences lists what house rules have changed, from the book's value to the one in force.
func Differences(r *guild.Ruleset) []Difference { return Between(books()[r.Preset], r) }

// Between lists the settings that read otherwise in an earlier ruleset, which may be of the other preset.
func Between(earlier, r *guild.Ruleset) (changes []Difference) {
	before := map[ID]string{}
	for _, s := range editionOf(earlier).settings {
		before[s.ID] = s.Word(s.read())
	}
	values := Values(r)
	for _, s := range editions()[r.Preset].settings {
		if now := s.Word(values[s.ID]); now != before[s.ID] {
			changes = append(changes, Difference{s, before[s.ID], now})
		}
	}
	return changes
}
