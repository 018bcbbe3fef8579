package table

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/creature"
)

// row is one creature's cells, without their formula guards.
type row [columnCount]string

// rowOf fills every column but the details.
func rowOf(r *guild.Ruleset, c *creature.Creature) (cells row) {
	n := c.Numbers(r)
	cells[name], cells[kind] = trim(c.Title()), string(cmp.Or(c.Class, guild.KindMonster))
	cells[attack], cells[defense], cells[hp] = strconv.Itoa(n.Attack), strconv.Itoa(n.Defense), strconv.Itoa(n.HP)
	cells[damage], cells[tier], cells[tags] = n.Damage.String(), strconv.Itoa(n.Tier), strings.Join(c.Tags, "; ")
	cells[notes], cells[setting], cells[flavour], cells[tactics] = trim(c.Notes), trim(c.Setting), trim(c.Flavour), trim(c.Tactics)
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

// format is what a file's rows have in common.
type format struct {
	rules  *guild.Ruleset
	has    [columnCount]bool
	commas bool
}

// mistake is what is wrong with one cell.
type mistake struct {
	column column
	err    error
}

// apply lays a row over a creature. It changes only what the row says differently, so a creature keeps
// whatever the table has no column for.
func (f *format) apply(cells *row, c *creature.Creature) *mistake {
	if cells[details] != "" {
		if err := readDetails(cells[details], c); err != nil {
			return &mistake{details, err}
		}
	}
	if m := f.applyStats(cells, c); m != nil {
		return m
	}
	for col, cell := range cells {
		if f.has[col] && (cell != "" || column(col) < required) {
			if err := f.applyCell(column(col), cell, c); err != nil {
				return &mistake{column(col), err}
			}
		}
	}
	return nil
}

func (f *format) applyCell(col column, cell string, c *creature.Creature) (err error) {
	setText := func(text *string) {
		if trim(*text) != cell {
			*text = norm.NFC.String(cell)
		}
	}
	switch col {
	case name:
		if cell == "" {
			return errors.New("it is empty, and a creature needs a name")
		}
		cell = strings.ReplaceAll(cell, "\n", " ")
		setText(&c.Name)
		return creature.CheckName(cell)
	case attack:
		var toHit int
		toHit, err = wholeNumber(cell, f.commas, -creature.MaxScore, creature.MaxScore)
		c.SetToHit(f.rules, toHit)
	case defense:
		c.Defense, err = wholeNumber(cell, f.commas, 0, creature.MaxScore)
	case hp:
		c.HP, err = wholeNumber(cell, f.commas, 1, creature.MaxHP)
	case damage:
		return f.applyDamage(cell, c)
	case kind:
		c.Class, err = readKind(cell)
	case tags:
		list := creature.SplitList(norm.NFC.String(cell))
		if len(list) > creature.MaxEntries {
			return fmt.Errorf("a creature can have at most %d tags", creature.MaxEntries)
		}
		c.Tags = list
	case talents:
		return f.applyTalents(cell, c)
	case notes:
		setText(&c.Notes)
	case setting:
		setText(&c.Setting)
	case flavour:
		setText(&c.Flavour)
	case tactics:
		setText(&c.Tactics)
	}
	return err
}

func (f *format) applyStats(cells *row, c *creature.Creature) *mistake {
	stats, given := c.Scores(), false
	for s := range stats {
		col := firstStat + column(s)
		if isNothing(cells[col]) {
			continue
		}
		score, err := wholeNumber(cells[col], f.commas, -creature.MaxScore, creature.MaxScore)
		if err != nil {
			return &mistake{col, err}
		}
		stats[s], given = score, true
	}
	if given && (c.Detail == creature.SuperSimple || stats != c.Scores()) {
		c.SetDetail(f.rules, creature.Standard)
		c.Stats = stats
	}
	return nil
}

// With no damage given, the attack column decides it (R15).
func (f *format) applyDamage(cell string, c *creature.Creature) (err error) {
	n := c.Numbers(f.rules)
	want := f.rules.CreatureDamage(n.Attack)
	if cell == n.Damage.String() {
		return nil
	}
	if !isNothing(cell) {
		if want, err = creature.ParseDamage(cell); err != nil {
			// A spreadsheet may have turned a flat 3 into 3.00.
			flat, notFlat := wholeNumber(cell, f.commas, 1, dice.MaxBonus)
			if notFlat != nil {
				return err
			}
			want = dice.Expr{Bonus: flat}
		}
	}
	if want.String() != n.Damage.String() {
		c.SetDamage(f.rules, want)
	}
	return nil
}

func (f *format) applyTalents(cell string, c *creature.Creature) error {
	if len(c.Talents) > 0 && cell == rowOf(f.rules, c)[talents] {
		return nil
	}
	var list []creature.Talent
	// "Fly (F3, permanent)" is one Talent.
	for _, text := range creature.SplitList(commaBeforePermanent.ReplaceAllString(cell, " $1")) {
		if isNothing(text) {
			continue
		}
		t, err := creature.ParseTalent(f.rules, text)
		if err != nil {
			return err
		}
		// The creature's copy of a custom Talent knows more than its name.
		if i := slices.IndexFunc(c.Talents, func(has creature.Talent) bool { return has.Lookup(f.rules).Name == t.Lookup(f.rules).Name }); i >= 0 {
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

// fresh makes a new creature from a row.
func (f *format) fresh(cells *row) (creature.Creature, *mistake) {
	c := creature.Creature{Class: guild.KindMonster}
	m := f.apply(cells, &c)
	if m == nil && cells[details] == "" {
		// Stats alone would set the damage by Strength.
		_ = f.applyDamage(cells[damage], &c)
	}
	return c, m
}
