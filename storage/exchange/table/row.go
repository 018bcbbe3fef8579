package table

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"guildhall/core/guild"
	"guildhall/core/guild/creature"
)

// row is one creature's cells, written as an export writes them but without formula guards.
type row [columnCount]string

// rowOf fills every column but the details.
func rowOf(r *guild.Ruleset, c *creature.Creature) (cells row) {
	n := c.Numbers(r)
	cells[name], cells[kind] = trim(c.Title()), string(cmp.Or(c.Class, guild.KindMonster))
	cells[attack], cells[defense], cells[hp] = strconv.Itoa(n.Attack), strconv.Itoa(n.Defense), strconv.Itoa(n.HP)
	cells[damage], cells[tier], cells[tags] = n.Damage.String(), strconv.Itoa(n.Tier), strings.Join(c.Tags, "; ")
	cells[notes], cells[setting] = trim(c.Notes), trim(c.Setting)
	cells[flavour], cells[tactics] = trim(c.Flavour), trim(c.Tactics)
	if c.Detail != creature.SuperSimple {
		for s, score := range c.Scores() {
			cells[firstStat+column(s)] = strconv.Itoa(score)
		}
	}
	var known []string
	for _, t := range c.Talents {
		known = append(known, t.Text(r))
	}
	cells[talents] = strings.Join(known, "; ")
	return cells
}

// mistake is what is wrong with one cell.
type mistake struct {
	column column
	err    error
}

// number reads a cell that was checked when its row was read.
func (cells *row) number(col column) int {
	n, _ := strconv.Atoi(cells[col])
	return n
}

// apply lays a row over a creature. It changes only what the row says differently, so an empty cell changes nothing.
func (cells *row) apply(r *guild.Ruleset, c *creature.Creature) *mistake {
	if cells[details] != "" {
		if err := readDetails(cells[details], c); err != nil {
			return &mistake{details, err}
		}
	}
	cells.applyStats(r, c)
	for col := range columnCount {
		if cells[col] != "" {
			if err := cells.applyCell(r, col, c); err != nil {
				return &mistake{col, err}
			}
		}
	}
	return nil
}

func (cells *row) applyCell(r *guild.Ruleset, col column, c *creature.Creature) error {
	cell := cells[col]
	setText := func(text *string) {
		if trim(*text) != cell {
			*text = norm.NFC.String(cell)
		}
	}
	switch col {
	case name:
		cell = strings.ReplaceAll(cell, "\n", " ")
		setText(&c.Name)
		return creature.CheckName(cell)
	case attack:
		c.SetToHit(r, cells.number(col))
	case defense:
		c.Defense = cells.number(col)
	case hp:
		c.HP = cells.number(col)
	case damage:
		if cell != c.Numbers(r).Damage.String() {
			expr, err := creature.ParseDamage(cell)
			c.SetDamage(r, expr)
			return err
		}
	case attackName:
		return nameAttack(c, strings.Join(strings.Fields(norm.NFC.String(cell)), " "))
	case kind:
		c.Class = guild.Kind(cell)
	case tags, category:
		list := creature.SplitList(norm.NFC.String(cell))
		if len(list) > creature.MaxEntries || col == category && len(list)+len(c.Tags) > creature.MaxEntries {
			return fmt.Errorf("a creature can have at most %d tags", creature.MaxEntries)
		}
		if col == tags {
			c.Tags = list
		} else {
			c.Tag(list...)
		}
	case talents:
		return applyTalents(r, cell, c)
	case notes:
		setText(&c.Notes)
	case setting:
		setText(&c.Setting)
	case flavour:
		setText(&c.Flavour)
	case tactics:
		setText(&c.Tactics)
	}
	return nil
}

// nameAttack leaves a creature with several attacks alone, since the row does not say which it means.
func nameAttack(c *creature.Creature, name string) error {
	switch len(c.Attacks) {
	case 0:
		c.Attacks = []creature.Attack{{Name: name}}
	case 1:
		c.Attacks[0].Name = name
	}
	return creature.CheckName(name)
}

func (cells *row) applyStats(r *guild.Ruleset, c *creature.Creature) {
	stats, given := c.Scores(), false
	for s := range stats {
		if col := firstStat + column(s); cells[col] != "" {
			stats[s], given = cells.number(col), true
		}
	}
	if given && (c.Detail == creature.SuperSimple || stats != c.Scores()) {
		c.SetDetail(r, creature.Standard)
		c.Stats = stats
	}
}

func applyTalents(r *guild.Ruleset, cell string, c *creature.Creature) error {
	if len(c.Talents) > 0 && cell == rowOf(r, c)[talents] {
		return nil
	}
	var list []creature.Talent
	// "Fly (F3, permanent)" is one Talent.
	for _, text := range creature.SplitList(commaBeforePermanent.ReplaceAllString(cell, " $1")) {
		if isNothing(text) {
			continue
		}
		t, err := creature.ParseTalent(r, text)
		if err != nil {
			return err
		}
		// The creature's copy of a custom Talent knows more than its name.
		same := func(has creature.Talent) bool { return has.Lookup(r).Name == t.Lookup(r).Name }
		if i := slices.IndexFunc(c.Talents, same); i >= 0 {
			t.ID, t.Own = c.Talents[i].ID, c.Talents[i].Own
		}
		if list = append(list, t); len(list) > creature.MaxEntries {
			return fmt.Errorf("a creature can have at most %d Talents", creature.MaxEntries)
		}
	}
	c.Talents = list
	return nil
}

var commaBeforePermanent = regexp.MustCompile(`(?i),\s*(permanent\b)`)

// newCreature makes a new creature from a row. The attack decides whatever numbers the row leaves out (R15).
func (cells *row) newCreature(r *guild.Ruleset) (creature.Creature, *mistake) {
	c, filled := creature.Creature{Class: guild.KindMonster}, *cells
	c.Defense, c.HP = creature.Benchmark(r, cells.number(attack))
	if cells[details] == "" {
		filled[attack] = cmp.Or(cells[attack], "0")
		filled[damage] = cmp.Or(cells[damage], r.CreatureDamage(cells.number(attack)).String())
	}
	m := filled.apply(r, &c)
	return c, m
}
