package pregen

import (
	"slices"

	"guildhall/core/guild"
	"guildhall/core/guild/hero"
)

// What a Hero carries when the archetype has nothing to say.
var (
	plainMelee  = Arms{Class: guild.MediumMelee, Names: []string{"Sword", "Iron-shod staff", "Axe"}}
	plainRanged = Arms{Class: guild.CompactRanged, Names: []string{"Pistol", "Hand crossbow", "Short bow"}}
	plainItems  = []hero.Label{
		{Name: "Guild badge", Description: "Opens the hall's door on any world."},
		{Name: "Traveling pack", Description: "Rope, rations and a dry pair of socks."},
		{Name: "Keepsake", Description: "The one thing brought from home."},
		{Name: "Good boots", Description: "Have walked on a dozen worlds."},
	}
)

// arm gives the archetype's weapons, with one of the Hero's own style in hand.
func (m *maker) arm() {
	h := m.hero
	before := slices.Clone(h.Weapons)
	h.Weapons = slices.DeleteFunc(h.Weapons, func(w hero.Weapon) bool { return w.Suggested })
	bought := 0 // the new weapon in hand takes over the enhancement that XP was spent on
	for _, w := range before {
		if w.Suggested {
			bought = max(bought, w.Bought)
		}
	}
	inStyle := func(a Arms) bool { return m.inStyle(a.Class) }
	arms := slices.Clone(m.archetype.Weapons)
	main := plainMelee
	if m.ranged() {
		main = plainRanged
	}
	if i := slices.IndexFunc(arms, inStyle); i >= 0 {
		main = arms[i]
		arms = slices.Delete(arms, i, i+1)
	}
	for _, a := range slices.Insert(arms, 0, main) {
		present := ""
		if i := slices.IndexFunc(before, func(w hero.Weapon) bool { return w.Class == a.Class }); i >= 0 {
			present = before[i].Name
		}
		name := m.pick(a.Names, present)
		if !slices.ContainsFunc(h.Weapons, func(w hero.Weapon) bool { return w.Class == a.Class && !w.Suggested }) {
			h.Weapons = append(h.Weapons, hero.Weapon{
				Name: name, Class: a.Class, Dual: a.Dual, Magical: a.Magical, Bought: bought, Suggested: true})
		}
		bought = 0
	}
}

func (m *maker) pickItems() {
	items := m.archetype.Items
	if len(items) == 0 {
		items = plainItems
	}
	m.hero.Items = m.addLabels(ownLabels(m.hero.Items), items, 3)
}

func (m *maker) pickTraits() {
	m.hero.Traits = m.addLabels(m.addLabels(ownLabels(m.hero.Traits), m.species.Traits, 2), m.archetype.Traits, 1)
}

func ownLabels(labels []hero.Label) []hero.Label {
	return slices.DeleteFunc(labels, func(l hero.Label) bool { return l.Suggested })
}

func (m *maker) addLabels(labels, from []hero.Label, count int) []hero.Label {
	for _, l := range shuffled(&m.rand, from) {
		if count > 0 && !slices.ContainsFunc(labels, func(have hero.Label) bool { return have.Name == l.Name }) {
			l.Suggested = true
			labels, count = append(labels, l), count-1
		}
	}
	return labels
}
