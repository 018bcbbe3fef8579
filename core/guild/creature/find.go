package creature

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"guildhall/core/guild"
	"guildhall/core/record"
)

// Finder looks creatures up.
type Finder interface {
	Get(id record.ID) (Creature, error)
	// Named ignores case and accents.
	Named(name string) ([]Creature, error)
}

// Find returns the creature with this name or ID, or else an unsaved one that the text describes in shorthand.
// An exact name beats one that differs in case or accents, and the GM's own Giant beats the bestiary's.
func Find(among Finder, r *guild.Ruleset, text string) (Creature, error) {
	name := strings.TrimSpace(text)
	if c, err := among.Get(record.ID(name)); !errors.Is(err, record.ErrNotFound) {
		return c, err
	}
	alike, err := among.Named(name)
	if err != nil {
		return Creature{}, err
	}
	exact := without(alike, func(c Creature) bool { return c.Title() != name })
	exact = without(exact, func(c Creature) bool { return c.Revision == 0 })
	switch {
	case len(exact) == 1:
		return exact[0], nil
	case len(exact) > 1:
		return Creature{}, ambiguous(r, name, exact)
	case IsShorthand(text) || len(text) > MaxShorthand:
		return Parse(r, text)
	}
	return Creature{}, fmt.Errorf("no creature named %.60q: %w; to describe a new one, %s",
		name, record.ErrNotFound, example)
}

// without leaves out the worse matches, unless there are no others.
func without(all []Creature, worse func(Creature) bool) []Creature {
	if better := slices.DeleteFunc(slices.Clone(all), worse); len(better) > 0 {
		return better
	}
	return all
}

func ambiguous(r *guild.Ruleset, name string, found []Creature) error {
	var choices []string
	for _, c := range found[:min(len(found), 5)] {
		choices = append(choices, fmt.Sprintf("%s (%s)", c.ID, c.Numbers(r)))
	}
	return fmt.Errorf("%d creatures are called %q; give the ID of one: %s",
		len(found), name, strings.Join(choices, ", "))
}
