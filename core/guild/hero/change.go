package hero

import (
	"fmt"
	"slices"
	"strconv"

	"guildhall/core/guild"
)

// Change is one difference between two versions of a Hero. Before or After is empty for something added or removed.
type Change struct {
	What, Before, After string
}

func (c Change) String() string {
	switch {
	case c.Before == "":
		return c.What + " added: " + c.After
	case c.After == "":
		return c.What + " removed: " + c.Before
	}
	return fmt.Sprintf("%s %s → %s", c.What, c.Before, c.After)
}

type changes []Change

func (c *changes) text(what, before, after string) {
	if before != after {
		*c = append(*c, Change{what, before, after})
	}
}

func (c *changes) count(what string, before, after int) {
	c.text(what, strconv.Itoa(before), strconv.Itoa(after))
}

func (c *changes) bonus(what string, before, after guild.Sum) {
	c.text(what, guild.Signed(before.Total()), guild.Signed(after.Total()))
}

func (c *changes) list(what string, before, after []string) {
	for _, row := range before {
		if !slices.Contains(after, row) {
			c.text(what, row, "")
		}
	}
	for _, row := range after {
		if !slices.Contains(before, row) {
			c.text(what, "", row)
		}
	}
}

// Changes lists the numbers used in play that differ on another sheet: after a purchase, or under other rules.
func (s *Sheet) Changes(after *Sheet) []Change {
	var c changes
	c.count("Level", s.Level, after.Level)
	for _, stat := range guild.AllStats() {
		c.bonus(stat.String(), s.Stats[stat], after.Stats[stat])
	}
	c.count("Max HP", s.MaxHP.Total(), after.MaxHP.Total())
	c.count("Defense", s.Defense.Total(), after.Defense.Total())
	c.bonus("Melee", s.Melee, after.Melee)
	c.bonus("Ranged", s.Ranged, after.Ranged)
	for _, w := range s.Weapons {
		if i := slices.IndexFunc(after.Weapons, func(o WeaponLine) bool {
			return o.Weapon.Title() == w.Weapon.Title() && o.Weapon.Class == w.Weapon.Class
		}); i >= 0 {
			c.text(w.Weapon.Title(), w.Damage.String(), after.Weapons[i].Damage.String())
		}
	}
	for _, skill := range guild.AllSkills()[1:] {
		c.bonus(skill.String(), s.Skills[skill], after.Skills[skill])
	}
	c.bonus("Initiative", s.Initiative, after.Initiative)
	c.bonus("Resilience", s.Resilience, after.Resilience)
	c.bonus("Ego", s.Ego, after.Ego)
	c.count("Energy", s.MaxEnergy.Total(), after.MaxEnergy.Total())
	c.count("Force", s.MaxForce, after.MaxForce)
	c.count("Slots", s.Slots, after.Slots)
	c.count("Contacts", s.Contacts, after.Contacts)
	return c
}

// Effects lists what the next step of a score would change.
func (h *Hero) Effects(r *guild.Ruleset, s Score) []Change {
	next := h.Clone()
	next.Buy(s)
	before, after := h.Sheet(r), next.Sheet(r)
	return before.Changes(&after)
}

// Differences lists all that a newer version of the Hero changes, words as well as numbers.
func (h *Hero) Differences(r *guild.Ruleset, newer *Hero) []Change {
	var c changes
	c.text("Name", h.Name, newer.Name)
	c.text("Species", h.Species, newer.Species)
	c.text("Archetype", h.Archetype, newer.Archetype)
	before, after := h.Sheet(r), newer.Sheet(r)
	c.count("XP", before.XP, after.XP)
	c.count("Unspent XP", before.Unspent, after.Unspent)
	c = append(c, before.Changes(&after)...)
	c.list("Talent", rows(h.Talents, Talent.row), rows(newer.Talents, Talent.row))
	c.list("Weapon", rows(h.Weapons, Weapon.row), rows(newer.Weapons, Weapon.row))
	c.list("Item", rows(h.Items, Label.row), rows(newer.Items, Label.row))
	c.list("Trait", rows(h.Traits, Label.row), rows(newer.Traits, Label.row))
	c.list("Contact", rows(h.Contacts, Contact.row), rows(newer.Contacts, Contact.row))
	c.text("Reputation", h.Reputation, newer.Reputation)
	for i, p := range h.Story.Prompts() {
		c.text(p.Title, *p.Answer, *newer.Story.Prompts()[i].Answer)
	}
	c.text("Notes", h.Notes, newer.Notes)
	return c
}
