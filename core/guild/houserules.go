package guild

import (
	"fmt"
	"maps"
	"slices"
)

// HouseRules are what a campaign stores of its rules: a preset, and the settings that the GM has changed.
// Changes outlast a switch of preset, and one that the preset has no place for waits there unused.
type HouseRules struct {
	Preset  Preset               `json:"preset"`
	Changes map[SettingID]string `json:"changes,omitempty"`
}

// Ruleset works out the figures in force. A value that its setting refuses, as a hand-edited file's may be,
// leaves the book's in place; Faults lists them.
func (h HouseRules) Ruleset() *Ruleset {
	r, _ := h.resolve()
	return r
}

// Faults says which changes are not in force because their values are refused.
func (h HouseRules) Faults() []error {
	_, faults := h.resolve()
	return faults
}

func (h HouseRules) resolve() (r *Ruleset, faults []error) {
	r = Rules(h.Preset)
	if len(h.Changes) == 0 {
		return r, nil
	}
	for _, s := range editions()[h.Preset].settings {
		if value, changed := h.Changes[s.ID]; changed {
			if err := s.write(r, value); err != nil {
				faults = append(faults, fmt.Errorf("%s: %w", s.Name, err))
			}
		}
	}
	return r, faults
}

// With returns the house rules with a setting changed to what the GM typed. The book's own value is no change.
func (h HouseRules) With(id SettingID, text string) (HouseRules, error) {
	e := editions()[h.Preset]
	i := slices.IndexFunc(e.settings, func(s *Setting) bool { return s.ID == id })
	if i < 0 {
		return h, fmt.Errorf("the %s has no setting %q", h.Preset.Title(), id)
	}
	s, r := e.settings[i], Rules(h.Preset)
	if err := s.write(r, text); err != nil {
		return h, err
	}
	h = h.Without(id)
	if value := s.In(r); value != s.Book {
		if h.Changes == nil {
			h.Changes = map[SettingID]string{}
		}
		h.Changes[id] = value
	}
	return h, nil
}

// Without returns the house rules with some settings back at the book's values.
func (h HouseRules) Without(ids ...SettingID) HouseRules {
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
func (h HouseRules) Equal(other HouseRules) bool {
	return h.Preset == other.Preset && maps.Equal(h.Changes, other.Changes)
}

// Title is the edition's name.
func (p Preset) Title() string {
	if p == Web {
		return "Web edition"
	}
	return "GM Edition"
}

// Difference is one setting with two values, in words. From is empty if only one of two presets has the setting.
type Difference struct {
	Setting  *Setting
	From, To string
}

// Differences lists what house rules have changed, from the book's value to the one in force.
func (r *Ruleset) Differences() []Difference { return r.ChangesFrom(editions()[r.Preset].book) }

// ChangesFrom lists the settings that read otherwise in an earlier ruleset, which may be of the other preset.
func (r *Ruleset) ChangesFrom(earlier *Ruleset) (changes []Difference) {
	before := map[SettingID]string{}
	for _, s := range editions()[earlier.Preset].settings {
		before[s.ID] = s.Word(s.In(earlier))
	}
	for _, s := range editions()[r.Preset].settings {
		if now := s.Word(s.In(r)); now != before[s.ID] {
			changes = append(changes, Difference{s, before[s.ID], now})
		}
	}
	return changes
}
