package pregen

import (
	"slices"

	"guildhall/core/guild"
	"guildhall/core/guild/hero"
)

// What a Hero turns to once the archetype's own suggestions run out.
var (
	meleeTalents = []string{"Ferocious Attack", "Parry", "Counterstrike", "Critical Hit",
		"Multi-attack", "Follow-on Attack"}
	rangedTalents = []string{"Aim", "Close Quarter Combat", "Critical Hit", "Multi-attack", "Escape", "Bring the Pain"}
	roleTalents   = map[Role][]string{
		Warrior: {"Vital Reserve", "Ablative Armor", "Trip", "Multi-attack", "Indestructible"},
		Shooter: {"Alertness", "Suppressive Fire", "Long Shot", "Multi-attack", "Vital Reserve"},
		Healer:  {"Heal", "Regeneration", "Ablative Armor", "Indestructible", "Vital Reserve"},
		Talker:  {"Tactical Commander", "Change of Fortune", "Disguise Self", "Mind Read", "Displacement"},
		Expert:  {"Genius", "Technical Expertise", "Flash/Bang", "AOE", "Ablative Armor"},
		Scout:   {"Alertness", "Run", "Invisibility", "Wallrunner", "Heightened Awareness"},
		Mystic:  {"AOE", "Multiple Image", "Teleport", "Displacement", "Create Wall"},
	}
)

// Suits lists the names of the Talents that a Hero's archetype and species suggest.
func (c *Catalogue) Suits(h *hero.Hero) []string {
	archetype, _ := c.ArchetypeNamed(h.Archetype)
	species, _ := c.SpeciesNamed(h.Species)
	return slices.Concat(archetype.Talents, species.Talents)
}

// Suggesting lists the archetypes and species that suggest a Talent.
func (c *Catalogue) Suggesting(talent string) (names []string) {
	for _, a := range c.Archetypes {
		if slices.Contains(a.Talents, talent) {
			names = append(names, a.Name)
		}
	}
	for _, s := range c.Species {
		if slices.Contains(s.Talents, talent) {
			names = append(names, s.Name)
		}
	}
	return names
}

func (m *maker) pickTalents() {
	m.hero.Talents = slices.DeleteFunc(m.hero.Talents, func(t hero.Talent) bool { return t.Suggested })
	m.addTalents()
}

// addTalents fills the free Talents that are open, the archetype's own first.
func (m *maker) addTalents() {
	h, r := m.hero, m.rules
	style, offStyle := meleeTalents, rangedTalents
	if m.ranged() {
		style, offStyle = offStyle, style
	}
	second := slices.Concat(roleTalents[m.archetype.Role], style[:4], slices.DeleteFunc(slices.Clone(m.species.Talents),
		func(name string) bool { return slices.Contains(offStyle, name) }))
	first := slices.Clone(m.archetype.Talents)
	if role := m.archetype.Role; role == Healer || role == Mystic {
		first = slices.Insert(first, min(len(first), 1), roleTalents[role][0]) // what the party counts on them for
	}
	if m.vary {
		first = shuffled(&m.rand, append(first, shuffled(&m.rand, second)[:3]...))
	}
	wanted := slices.Concat(first, shuffled(&m.rand, second), style)
	for _, t := range shuffled(&m.rand, r.Talents.Catalogue) {
		wanted = append(wanted, t.Name)
	}
	energy := h.Sheet(r).MaxEnergy.Total()
	for _, name := range wanted {
		if h.OpenTalents(r, h.Level(r)) <= 0 {
			return
		}
		if t, ok := r.TalentNamed(name); ok && h.CanTake(r, t) && affordable(r, &t, energy) && !m.clashes(t) {
			h.Talents = append(h.Talents, hero.Talent{ID: t.ID, Name: t.Name, Source: hero.Granted, Suggested: true})
		}
	}
}

// affordable reports whether so much Energy pays for the cheapest use of a Talent.
func affordable(r *guild.Ruleset, t *guild.Talent, energy int) bool {
	return slices.ContainsFunc([]guild.Mode{guild.OneShot, guild.Sustained}, func(mode guild.Mode) bool {
		return t.Allows(mode) && r.Energy(t, t.MinForce, mode) <= energy
	})
}

// clashes keeps a suggestion from being one that cannot be used with a Talent already taken.
func (m *maker) clashes(t guild.Talent) bool {
	return slices.ContainsFunc(m.hero.Talents, func(own hero.Talent) bool {
		other, _ := own.Find(m.rules)
		return t.Clashes(&other)
	})
}
