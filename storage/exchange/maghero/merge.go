package maghero

import (
	"cmp"
	"slices"
	"strings"

	"guildhall/core/record"
)

// merge lays a player's changes over the library's page. base is the page as it was exported. Without one there is no
// telling a change from an old value, so nothing is lowered, emptied or removed.
func merge(base *page, mine, theirs page) page {
	figure := higher
	if base == nil {
		base, figure = &page{}, func(mine, _, theirs int) int { return max(mine, theirs) }
	}
	p := mine
	p.figures.Combine(base.figures, theirs.figures, figure)
	for s := range p.modifiers {
		p.modifiers[s] = changed(mine.modifiers[s], base.modifiers[s], theirs.modifiers[s])
	}
	p.name = changed(mine.name, base.name, theirs.name)
	p.species = changed(mine.species, base.species, theirs.species)
	p.archetype = changed(mine.archetype, base.archetype, theirs.archetype)
	p.notes = mergeText(mine.notes, base.notes, theirs.notes)
	p.weapons = mergeRows(mine.weapons, base.weapons, theirs.weapons, func(w weaponRow) string { return w.Name },
		func(m, b, t weaponRow) weaponRow {
			m.Type, m.Notes = changed(m.Type, b.Type, t.Type), mergeText(m.Notes, b.Notes, t.Notes)
			m.Enhancement = figure(m.Enhancement, b.Enhancement, t.Enhancement)
			return m
		})
	p.talents = mergeRows(mine.talents, base.talents, theirs.talents, func(t talentRow) string { return t.Name },
		func(m, b, t talentRow) talentRow {
			m.Notes = mergeText(m.Notes, b.Notes, t.Notes)
			return m
		})
	p.items = mergeRows(mine.items, base.items, theirs.items, func(i itemRow) string { return i.Name },
		func(m, b, t itemRow) itemRow {
			m.Description = mergeText(m.Description, b.Description, t.Description)
			return m
		})
	p.contacts = mergeRows(mine.contacts, base.contacts, theirs.contacts, func(c contactRow) string { return c.Name },
		func(m, b, t contactRow) contactRow {
			m.Role = changed(m.Role, b.Role, t.Role)
			return m
		})
	return p
}

// changed takes the player's value if they changed it.
func changed[T comparable](mine, base, theirs T) T {
	if theirs == base {
		return mine
	}
	return theirs
}

// higher is changed for a number. Where both have changed it, as when each has written down one award of XP, it takes
// the higher.
func higher(mine, base, theirs int) int {
	if mine != base && theirs != base {
		return max(mine, theirs)
	}
	return changed(mine, base, theirs)
}

// mergeText is changed for a note. Where both have written in it, it keeps the lines of both.
func mergeText(mine, base, theirs string) string {
	if mine == base || theirs == base {
		return changed(mine, base, theirs)
	}
	lines := func(text string) []string { return strings.Split(text, "\n") }
	merged := mergeRows(lines(mine), lines(base), lines(theirs), func(line string) string { return line },
		func(mine, base, theirs string) string { return changed(mine, cmp.Or(base, theirs), theirs) })
	return strings.Trim(strings.Join(merged, "\n"), "\n")
}

// mergeRows pairs rows by name. It drops those that the player removed, and adds those that they added.
func mergeRows[T any](mine, base, theirs []T, name func(T) string, both func(mine, base, theirs T) T) (rows []T) {
	base, theirs = slices.Clone(base), slices.Clone(theirs)
	namesake := func(list *[]T, row T) (T, bool) {
		key := record.NameKey(name(row))
		return take(list, func(other T) bool { return record.NameKey(name(other)) == key })
	}
	for _, m := range mine {
		b, exported := namesake(&base, m)
		if t, kept := namesake(&theirs, m); kept {
			rows = append(rows, both(m, b, t))
		} else if !exported {
			rows = append(rows, m)
		}
	}
	for _, t := range theirs {
		if _, exported := namesake(&base, t); !exported {
			rows = append(rows, t)
		}
	}
	return rows
}
