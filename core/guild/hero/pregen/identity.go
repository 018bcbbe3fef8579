package pregen

import (
	"slices"
	"strings"

	"guildhall/core/guild/hero"
)

func (m *maker) pickArchetype() {
	var all []string
	for _, a := range m.Archetypes {
		all = append(all, a.Name)
	}
	m.hero.Archetype = m.pick(all, m.hero.Archetype)
}

// pickSpecies leans toward the species among whom the archetype is common, and toward Humans.
func (m *maker) pickSpecies() {
	var weighted []string
	for _, s := range m.Species {
		weight := 1
		if s.Name == "Human" || slices.Contains(s.Archetypes, m.archetype.Name) {
			weight = 8
		}
		weighted = append(weighted, slices.Repeat([]string{s.Name}, weight)...)
	}
	m.hero.Species = m.pick(weighted, m.hero.Species)
}

func (m *maker) pickName() {
	given, _, _ := strings.Cut(m.hero.Name, " ")
	m.hero.Name = m.name(m.species, given)
}

func (m *maker) name(s Species, avoid string) string {
	if len(s.GivenNames) == 0 {
		s, _ = Builtin().SpeciesNamed("Human")
	}
	return strings.TrimSpace(m.pick(s.GivenNames, avoid) + " " + m.pick(s.FamilyNames, ""))
}

func (m *maker) pickReputation() {
	m.hero.Reputation = m.pick(orNames(m.archetype.Reputations, m.Reputations), m.hero.Reputation)
}

// orNames returns the preferred names, or if there are none, the names of a whole list.
func orNames(preferred []string, all []hero.Label) []string {
	if len(preferred) > 0 {
		return preferred
	}
	names := make([]string, len(all))
	for i, l := range all {
		names[i] = l.Name
	}
	return names
}

func (m *maker) pickContacts() {
	m.hero.Contacts = slices.DeleteFunc(m.hero.Contacts, func(c hero.Contact) bool { return c.Suggested })
	m.fitContacts(true)
}

// fitContacts drops suggested contacts that Charisma no longer allows, and if asked, fills the open slots.
func (m *maker) fitContacts(fill bool) {
	h, slots := m.hero, m.hero.Sheet(m.rules).Contacts
	for i := len(h.Contacts) - 1; i >= 0 && len(h.Contacts) > slots; i-- {
		if h.Contacts[i].Suggested {
			h.Contacts = slices.Delete(h.Contacts, i, i+1)
		}
	}
	for _, role := range append(shuffled(&m.rand, m.archetype.Contacts),
		shuffled(&m.rand, orNames(nil, m.ContactRoles))...) {
		if !fill || len(h.Contacts) >= slots {
			return
		}
		if !slices.ContainsFunc(h.Contacts, func(c hero.Contact) bool { return c.Role == role }) {
			h.Contacts = append(h.Contacts, hero.Contact{Name: m.strangerName(), Role: role, Suggested: true})
		}
	}
}

// strangerName shares no word with the Hero or their other contacts, so that nobody seems to be a relative.
func (m *maker) strangerName() (name string) {
	taken := strings.Fields(m.hero.Name)
	for _, c := range m.hero.Contacts {
		taken = append(taken, strings.Fields(c.Name)...)
	}
	for range 10 {
		name = m.name(m.Species[m.rand.Roll(len(m.Species))-1], "")
		if !slices.ContainsFunc(strings.Fields(name), func(word string) bool { return slices.Contains(taken, word) }) {
			break
		}
	}
	return name
}
