package hero

import (
	"cmp"
	"strings"

	"guildhall/core/guild"
	"guildhall/core/guild/creature"
)

// NPC returns the Hero as a new creature for the compendium.
func (h *Hero) NPC(r *guild.Ruleset) creature.Creature {
	npc := creature.FromStatBlock(r, h.StatBlock(r))
	npc.Flavour, npc.Notes = cmp.Or(h.Concept, h.Description()), h.Portrayal()
	return npc
}

// Portrayal is all that a stat block cannot hold, as lines of text for an NPC's notes.
func (h *Hero) Portrayal() string {
	var lines []string
	add := func(title string, texts ...string) {
		if text := strings.Join(texts, "; "); strings.TrimSpace(text) != "" {
			lines = append(lines, title+": "+text)
		}
	}
	add("Built as", h.Description())
	add("Reputation", h.Reputation)
	add("Items", rows(h.Items, Label.row)...)
	add("Traits", rows(h.Traits, Label.row)...)
	add("Contacts", rows(h.Contacts, Contact.row)...)
	for _, p := range h.Story.Prompts() {
		add(p.Title, *p.Answer)
	}
	add("Notes", h.Notes)
	return strings.Join(lines, "\n")
}

func rows[T any](list []T, row func(T) string) []string {
	out := make([]string, len(list))
	for i, entry := range list {
		out[i] = row(entry)
	}
	return out
}

func (t Talent) row() string  { return aside(t.Name, t.Notes) }
func (l Label) row() string   { return aside(l.Name, l.Description) }
func (c Contact) row() string { return aside(c.Name, c.Role) }
func (w Weapon) row() string {
	return aside(w.Title(), strings.TrimSuffix(w.Class.String()+"; "+w.Notes, "; "))
}

func aside(name, detail string) string {
	if detail == "" {
		return name
	}
	return name + " (" + detail + ")"
}
