package table

import (
	"slices"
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

	// These are only read.
	attackName
	category  // words of a kind column that are not kinds, and become tags
	shorthand // attack, Defense and HP in one cell
	otherGame // a score that shows the six stats to be on another game's scale
	columnCount

	required = hp + 1 // the columns before this one
	exported = details + 1
	unknown  = -1
)

// spellings gives the headings of each column in groups, the surest first. A heading counts only if the header has
// none from an earlier group. An export uses the first word.
var spellings = [columnCount][]string{
	name: {"name, creature name, monster name, npc name, enemy name, character name, foe name, full name",
		"creature, monster", "npc, enemy, enemies, foe, character, opponent, adversary, villain, combatant, mob, who"},
	attack: {"to hit, attack bonus, atk bonus, att bonus, hit bonus, to hit bonus, attack to hit, attack mod, " +
		"attack modifier, atk mod, hit mod, attack roll", "attack, atk, att",
		"melee, ranged, melee attack, ranged attack, attack melee, attack ranged, hit, ab, bab"},
	defense: {"defense, defence, def, av, ac, armor class, armour class, armor value, armour value", "armor, armour"},
	hp: {"max hp, hp max, maximum hp, max hit points, max health, total hp", "hp, hit points, health points",
		"health, life, avg hp, average hp"},
	damage: {"damage, dmg, dam, damage dice, damage die, damage roll, dmg dice, attack damage, weapon damage"},
	kind:   {"kind"},
	tags:   {"tags, keywords"},

	firstStat:     {"strength, str"},
	firstStat + 1: {"dexterity, dex"},
	firstStat + 2: {"endurance, end"},
	firstStat + 3: {"intuition, int"},
	firstStat + 4: {"education, edu"},
	firstStat + 5: {"charisma, cha, inf"},

	talents: {"talents"},
	notes:   {"notes, gm notes, comments, remarks, special, specials, abilities, special abilities, traits"},
	setting: {"setting, world"},
	flavour: {"flavour, flavor, flavour text, flavor text, description, desc, appearance"},
	tactics: {"tactics, strategy, behaviour, behavior"},
	tier:    {"tier"},
	details: {"guildhall_details"},

	attackName: {"attack name, weapon, weapon name"},
	category:   {"type, category, creature type, monster type, role"},
	shorthand:  {"attack defense hp, attack defence hp, atk def hp, atk av hp, atk ac hp, shorthand, stat line, stats"},
	otherGame:  {"con, constitution, wis, wisdom"},
}

// heading is the column's name in an export and in messages.
func (c column) heading() string {
	switch c {
	case attack:
		return "attack"
	case hp:
		return "hp"
	}
	first, _, _ := strings.Cut(spellings[c][0], ",")
	return first
}

func (c column) isNumber() bool { return c > name && c < required || c >= firstStat && c < talents }

// isText says that the column holds free text, so that two columns of it can be joined.
func (c column) isText() bool { return c == tags || c == category || c >= talents && c < tier }

// meaning is the column that a heading stands for, and its group in spellings.
type meaning struct {
	column column
	group  int
}

var bySpelling = func() map[string]meaning {
	all := map[string]meaning{}
	for col, groups := range spellings {
		for group, names := range groups {
			for spelling := range strings.SplitSeq(names, ",") {
				all[headingKey(spelling)] = meaning{column(col), group}
			}
		}
	}
	return all
}()

// headingKey ignores case, spacing, punctuation and a plural: "Hit Points" and "hit_point" are one heading.
// "# Attacks" and "Hit %" are not the attack.
func headingKey(heading string) string {
	return strings.TrimSuffix(strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r == '%' {
			return r
		}
		return -1
	}, strings.ReplaceAll(record.Fold(heading), "# att", "number of att")), "s")
}

// lookUp also knows "Attack 1", "Defense (AV)" and "AV/AC", but not "Attack/Damage" or "HP (current)".
func lookUp(heading string) meaning {
	none := meaning{column: unknown}
	if len(heading) > 100 {
		return none
	}
	if m, ok := bySpelling[strings.TrimSuffix(headingKey(heading), "1")]; ok {
		return m
	}
	found := none
	for i, part := range strings.FieldsFunc(heading, func(r rune) bool { return strings.ContainsRune("([/", r) }) {
		m, ok := bySpelling[headingKey(part)]
		if i == 0 && ok {
			found = m
		} else if i == 0 || ok && m.column != found.column || isTemporary(part) {
			return none
		}
	}
	return found
}

// isTemporary knows the words for a value that changes during play.
func isTemporary(word string) bool {
	return slices.Contains(strings.Fields("current cur now left remaining temp lost taken"), headingKey(word))
}
