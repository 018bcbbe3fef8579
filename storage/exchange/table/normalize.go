package table

import (
	"cmp"
	"errors"
	"regexp"
	"strconv"
	"strings"

	"guildhall/core/guild/creature"
)

// normalize rewrites one cell as an export would write it, and notes whatever that drops.
func (t *tableReader) normalize(l *line, d *draft, col column) error {
	cell, place, isExport := d.row[col], d.places[col], t.header.has[details]
	if err := formulaFault(cell); err != nil && (cell == unsaved || !isExport || col.isNumber()) {
		if col < kind || col.isNumber() {
			return err
		}
		d.row[col] = ""
		t.notes.add(leftOut, "%v.", t.at(l, place, errors.New("its formula has no result, so it was left out")))
		return nil
	}
	switch {
	case col.isNumber():
		return t.normalizeNumber(d, col)
	case col == damage:
		return t.normalizeDamage(d)
	case col == kind, col == category:
		found, rest := readKind(cell)
		if d.row[col] = ""; rest != nil {
			t.noteColumn(assumption, place, "has words such as %.40q that are not kinds; they became tags", rest[0])
		}
		d.row[kind] = cmp.Or(d.row[kind], string(found))
		if d.row[category] == "" {
			d.places[category] = place
		}
		d.row[category] = trim(d.row[category] + "\n" + strings.Join(rest, "\n"))
	case col == attackName && d.row[damage] == "" && diceSum.MatchString(cell):
		d.row[col] = trim(words.FindString(diceSum.ReplaceAllString(cell, ";")))
		d.row[damage], d.places[damage] = cell, place
		return t.normalizeDamage(d)
	case col == attackName && startsWithNumber(cell) && !words.MatchString(cell):
		d.row[col] = ""
		t.noteColumn(leftOut, place, "has numbers such as %.40q, which were left out", cell)
	case t.sheet.separator != 0 && !isExport && strings.Contains(cell, "\n") && swallowedRow.MatchString(cell):
		if col == name {
			return errors.New("a quotation mark takes in the rows below; close it, or take it out")
		}
		t.notes.add(assumption, "%v.", t.at(l, place, errors.New("a quotation mark may have taken in other rows")))
	}
	return nil
}

func (t *tableReader) normalizeNumber(d *draft, col column) error {
	cell, low, high := d.row[col], -creature.MaxScore, creature.MaxScore
	switch col {
	case defense:
		low = 0
	case hp:
		low, high = 1, creature.MaxHP
	}
	n, err := wholeNumber(cell, t.sheet.commaGroups, low, high)
	if err != nil {
		if fault := dateFault(cell); fault != nil || len(cell) > creature.MaxShorthand {
			return cmp.Or(fault, err)
		}
		worded := !startsWithNumber(cell) || words.MatchString(aside.ReplaceAllString(cell, ""))
		if col == attack && (worded || strings.ContainsAny(cell, "+-−–")) {
			return t.normalizeAttack(d)
		}
		if n, err = numberAmongWords(cell, t.sheet.commaGroups, low, high); err != nil {
			return err
		}
		t.noteColumn(assumption, d.places[col], "has cells such as %.40q, which was read as %d", cell, n)
	}
	d.row[col] = strconv.Itoa(n)
	return nil
}

func (t *tableReader) normalizeAttack(d *draft) error {
	cell := d.row[attack]
	a, err := attackAmongWords(cell)
	if err != nil {
		return err
	}
	if a.several {
		t.notes.add(filledIn, "%.40q has several attacks (%.40s), and only the best was taken.", d.row[name], cell)
	}
	t.noteColumn(assumption, d.places[attack], "has cells such as %.40q, which was read as %+d", cell, a.toHit)
	d.row[attack] = strconv.Itoa(a.toHit)
	for col, text := range map[column]string{attackName: a.name, damage: a.damage} {
		if d.row[col] == "" {
			d.row[col], d.places[col] = text, d.places[attack]
		}
	}
	return nil
}

func (t *tableReader) normalizeDamage(d *draft) error {
	cell, place := d.row[damage], d.places[damage]
	if err := dateFault(cell); err != nil {
		return err
	}
	expr, amongWords, err := readDamage(cell)
	switch d.row[damage] = expr.String(); {
	case err != nil:
		return err
	case expr.IsZero():
		d.row[damage] = ""
		t.notes.add(filledIn, "%.40q has no dice in its damage (%.40s), which was left out.", d.row[name], cell)
	case amongWords:
		t.noteColumn(assumption, place, "has cells such as %.40q, which was read as %v", cell, expr)
	case len(expr.Terms) == 0 && !t.header.has[details]:
		// A workbook keeps a typed +2 as 2.
		t.noteColumn(assumption, place, "has numbers such as %v, which were read as damage with no dice", expr)
	}
	return nil
}

var swallowedRow = regexp.MustCompile(`\n.*(?:[,;|\t] *[+-]?\d+ *){3}|(?:[,;|\t] *[+-]?\d+ *){3}.*\n`)
