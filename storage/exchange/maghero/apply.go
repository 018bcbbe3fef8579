package maghero

import (
	"slices"
	"strings"

	"guildhall/core/guild"
	"guildhall/core/guild/hero"
	"guildhall/core/record"
)

// Hero makes a new, rested Hero with exactly the file's scores.
func (f *File) Hero(r *guild.Ruleset) hero.Hero {
	var h hero.Hero
	if f.carried != nil {
		h = f.carried.Clone()
		h.Header, h.Draft = record.Header{}, nil
		h.Wounds, h.EnergySpent, h.TempHP = 0, 0, 0
		// What the XP went into stays with the original, so these become plain lines that can be refunded.
		for i := range h.Outlays {
			h.Outlays[i].For = ""
		}
	}
	f.page.apply(r, &h)
	if h.WebID = f.id; f.carried == nil {
		h.Settled = h.Level(r)
	}
	return h
}

// apply changes only what differs from the page that the Hero would be exported as.
func (p *page) apply(r *guild.Ruleset, h *hero.Hero) {
	was, now := pageOf(r, h), p
	set := func(field *string, was, now string, part hero.Part) {
		if was != now {
			*field = now
			h.Own(part)
		}
	}
	set(&h.Name, was.name, now.name, hero.NamePart)
	set(&h.Species, was.species, now.species, hero.SpeciesPart)
	set(&h.Archetype, was.archetype, now.archetype, hero.ArchetypePart)
	h.Notes = now.notes
	for _, s := range guild.AllSkills()[1:] {
		if m := now.modifiers[s]; m != was.modifiers[s] {
			h.SetModifiers(s, m.adjustments(s))
		}
	}
	h.Weapons = mergeWeapons(r, h.Weapons, now.weapons)
	h.Talents = mergeTalents(r, h.Talents, now.talents)
	h.Items, h.Traits = mergeLabels(h.Items, h.Traits, now.items)
	h.Contacts = mergeContacts(h.Contacts, now.contacts)
	h.Reconcile(r, now.figures)
}

func (m modifiers) adjustments(s guild.Skill) []hero.Adjustment {
	var list []hero.Adjustment
	for _, part := range (guild.Sum{}).With("modifier", m.Modifier).With(buffs, m.Buffs).With(debuffs, m.Debuffs) {
		list = append(list, hero.Adjustment{Score: hero.SkillScore(s), Amount: part.Value,
			Reason: part.Label, Unvetted: true})
	}
	return list
}

// take removes and returns the first match, so that two rows of one name each find their own.
func take[T any](list *[]T, match func(T) bool) (found T, ok bool) {
	i := slices.IndexFunc(*list, match)
	if i < 0 {
		return found, false
	}
	found = (*list)[i]
	*list = slices.Delete(*list, i, i+1)
	return found, true
}

func mergeWeapons(r *guild.Ruleset, had []hero.Weapon, rows []weaponRow) (weapons []hero.Weapon) {
	for _, row := range rows {
		w, _ := take(&had, func(w hero.Weapon) bool { return w.Title() == strings.TrimSpace(row.Name) })
		if rowOfWeapon(w) != row || w == (hero.Weapon{}) {
			w.Name, w.Notes, w.Suggested = row.Name, row.Notes, false
			w.Class = guild.WeaponClass(max(slices.Index(weaponTypes[:], row.Type), 0))
			w.Bought = min(max(row.Enhancement-w.Treasure, 0), r.Heroes.TopScore())
			w.Treasure = row.Enhancement - w.Bought
		}
		weapons = append(weapons, w)
	}
	return weapons
}

// mergeTalents leaves a new Talent with no Source, for Reconcile to find one.
func mergeTalents(r *guild.Ruleset, had []hero.Talent, rows []talentRow) (talents []hero.Talent) {
	for _, row := range rows {
		entry, known := hero.Talent{Name: strings.TrimSpace(row.Name)}.Find(r)
		t, kept := take(&had, func(t hero.Talent) bool {
			own, _ := t.Find(r)
			return record.Fold(own.Name) == record.Fold(entry.Name)
		})
		if !kept {
			t = hero.Talent{ID: entry.ID, Name: entry.Name}
		}
		switch {
		case rowOfTalent(r, t) == row:
		case !known:
			t.Notes = join("\n", row.Ability, row.Duration, row.Notes)
		case rowOfTalent(r, t).Notes != row.Notes:
			t.Quoted = strings.TrimSpace(strings.TrimSuffix(row.Notes, t.Notes))
		}
		talents = append(talents, t)
	}
	return talents
}

// mergeLabels sorts rows into Items and Traits. An exported row has no source, so it is a Trait if it was one.
func mergeLabels(hadItems, hadTraits []hero.Label, rows []itemRow) (items, traits []hero.Label) {
	for _, row := range rows {
		named := func(l hero.Label) bool { return rowName(l.Name) == row.Name }
		label, wasItem := take(&hadItems, named)
		trait := row.trait
		if !wasItem {
			var wasTrait bool
			label, wasTrait = take(&hadTraits, named)
			trait = trait || wasTrait
		}
		if !named(label) || label.Description != row.Description {
			label = hero.Label{Name: row.Name, Description: row.Description}
		}
		if trait {
			traits = append(traits, label)
		} else {
			items = append(items, label)
		}
	}
	return items, traits
}

func mergeContacts(had []hero.Contact, rows []contactRow) (contacts []hero.Contact) {
	for _, row := range rows {
		c, kept := take(&had, func(c hero.Contact) bool { return rowOfContact(c) == row })
		if !kept {
			c = hero.Contact{Name: row.Name, Role: row.Role}
		}
		contacts = append(contacts, c)
	}
	return contacts
}
