package table

import (
	"strings"
	"unicode"

	"guildhall/core/guild"
	"guildhall/core/record"
)

// column is one of the columns that a table can have, in the order of an export.
type column int

const (
	name column = iota
	attack
	defense
	hp
	damage
	kind
	tags
	firstStat
	talents column = iota + guild.StatCount - 1
	notes
	setting
	flavour
	tactics
	tier
	details
	columnCount

	required = hp + 1 // the columns before this one
	unknown  = -1
)

// spellings gives each column's own name first, then the others that people use.
var spellings = [columnCount][]string{
	name:    {"name", "creature", "creature name", "monster", "monster name"},
	attack:  {"attack", "atk", "att", "attack bonus", "to hit"},
	defense: {"defense", "defence", "def", "av", "ac", "armor class", "armour class", "armor value", "armour value"},
	hp:      {"hp", "hit points", "max hp", "health"},
	damage:  {"damage", "dmg", "dam"},
	kind:    {"kind"},
	tags:    {"tags", "tag"},

	firstStat:     {"strength", "str"},
	firstStat + 1: {"dexterity", "dex"},
	firstStat + 2: {"endurance", "end"},
	firstStat + 3: {"intuition", "int"},
	firstStat + 4: {"education", "edu"},
	firstStat + 5: {"charisma", "cha", "inf"},

	talents: {"talents", "talent"},
	notes:   {"notes", "note"},
	setting: {"setting"},
	flavour: {"flavour", "flavor"},
	tactics: {"tactics"},
	tier:    {"tier"},
	details: {"guildhall_details"},
}

var bySpelling = func() map[string]column {
	all := map[string]column{}
	for col, names := range spellings {
		for _, spelling := range names {
			all[headingKey(spelling)] = column(col)
		}
	}
	return all
}()

// headingKey ignores case, spacing and punctuation: "Hit Points" and "hit_points" are one heading.
func headingKey(heading string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return -1
	}, record.Fold(heading))
}

func columnNamed(heading string) column {
	if len(heading) > 100 {
		return unknown
	}
	// "Defense (AV)" and "AV/AC" count when their parts agree.
	found := column(unknown)
	for i, part := range strings.FieldsFunc(heading, func(r rune) bool { return strings.ContainsRune("(/", r) }) {
		col, ok := bySpelling[headingKey(part)]
		if !ok || i > 0 && col != found {
			return unknown
		}
		found = col
	}
	return found
}

// header is the row that names a file's columns.
type header struct {
	row      int
	headings []string
	columns  []column
	has      [columnCount]bool
}

func readHeader(cells []string, row int) header {
	h := header{row: row, headings: cells}
	for _, cell := range cells {
		col := columnNamed(cell)
		if h.columns = append(h.columns, col); col != unknown {
			h.has[col] = true
		}
	}
	return h
}

func (h *header) lacks() (missing []string) {
	for col := range required {
		if !h.has[col] {
			missing = append(missing, spellings[col][0])
		}
	}
	return missing
}
