package hero

import (
	"slices"
	"strconv"

	"guildhall/core/guild"
	"guildhall/core/record"
)

type changes []record.Change

func (c *changes) text(what, before, after string) {
	if before != after {
		*c = append(*c, record.Change{What: what, Before: before, After: after})
	}
}

func (c *changes) count(what string, before, after int) {
	c.text(what, strconv.Itoa(before), strconv.Itoa(after))
}

func (c *changes) bonus(what string, before, after guild.Sum) {
	c.text(what, guild.Signed(before.Total()), guild.Signed(after.Total()))
}

// Changes lists the numbers used in play that differ on another sheet: after a purchase, or under other rules.
func (s *Sheet) Changes(after *Sheet) []record.Change {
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
func (h *Hero) Effects(r *guild.Ruleset, s Score) []record.Change {
	next := h.Clone()
	next.Buy(s)
	before, after := h.Sheet(r), next.Sheet(r)
	return before.Changes(&after)
}

// Changes lists all that differs in a newer version of the Hero, with the numbers used in play first.
func (h *Hero) Changes(r *guild.Ruleset, newer *Hero) []record.Change {
	var c changes
	before, after := h.Sheet(r), newer.Sheet(r)
	c.count("XP", before.XP, after.XP)
	c.count("Unspent XP", before.Unspent, after.Unspent)
	c = append(c, before.Changes(&after)...)
	c.count("Wounds", h.Wounds, newer.Wounds)
	c.count("Energy spent", h.EnergySpent, newer.EnergySpent)
	c.count("Temporary HP", h.TempHP, newer.TempHP)
	return append(c, record.Changes(h.worded(), newer.worded())...)
}

// worded is the part of a Hero that is not on the list of numbers. It leaves out the bookkeeping behind them.
type worded struct {
	Name        string           `json:"name"`
	Player      string           `json:"player"`
	Concept     string           `json:"concept"`
	Species     string           `json:"species"`
	Archetype   string           `json:"archetype"`
	Portrait    record.PictureID `json:"portrait"`
	Dead        bool             `json:"dead"`
	Adjustments []string         `json:"adjustment"`
	Talents     []string         `json:"talent"`
	Weapons     []string         `json:"weapon"`
	Items       []string         `json:"item"`
	Traits      []string         `json:"trait"`
	Contacts    []string         `json:"contact"`
	Reputation  string           `json:"reputation"`
	Story
	Notes string `json:"notes"`
}

func (h *Hero) worded() *worded {
	return &worded{h.Name, h.Player, h.Concept, h.Species, h.Archetype, h.Portrait, h.Dead,
		rows(h.Adjustments, Adjustment.row), rows(h.Talents, Talent.row), rows(h.Weapons, Weapon.row),
		rows(h.Items, Label.row), rows(h.Traits, Label.row), rows(h.Contacts, Contact.row),
		h.Reputation, h.Story, h.Notes}
}

func (a Adjustment) row() string { return aside(a.Score.String()+" "+guild.Signed(a.Amount), a.Reason) }
