package creature

import (
	"fmt"
	"strings"

	"guildhall/core/guild"
	"guildhall/core/record"
)

// Find returns the creature with this name or ID, or else the one that the text describes in shorthand, which has no ID.
// An exact name beats one that differs in case or accents.
func Find(shelf record.Shelf[Creature], r *guild.Ruleset, text string) (Creature, error) {
	if strings.Count(text, "/") == 2 {
		if c, err := Parse(r, text); err == nil {
			return c, nil
		}
	}
	all, err := shelf.All()
	if err != nil {
		return Creature{}, err
	}
	name := strings.TrimSpace(text)
	folded := record.Fold(name)
	var exact, alike []*Creature
	for i := range all {
		if c := &all[i]; c.Title() == name || c.ID == record.ID(name) {
			exact = append(exact, c)
		} else if record.Fold(c.Title()) == folded {
			alike = append(alike, c)
		}
	}
	if exact == nil {
		exact = alike
	}
	switch {
	case len(exact) == 1:
		return *exact[0], nil
	case len(exact) > 1:
		return Creature{}, ambiguous(r, name, exact)
	case IsShorthand(text) || len(text) > MaxShorthand:
		return Parse(r, text)
	}
	return Creature{}, fmt.Errorf("no creature is called %.60q: %w; to describe a new one, %s", name, record.ErrNotFound, example)
}

func ambiguous(r *guild.Ruleset, name string, found []*Creature) error {
	var choices []string
	for _, c := range found[:min(len(found), 5)] {
		choices = append(choices, fmt.Sprintf("%s (%s)", c.ID, c.Numbers(r)))
	}
	return fmt.Errorf("%d creatures are called %q; give the ID of one: %s", len(found), name, strings.Join(choices, ", "))
}
