package table

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"guildhall/core/guild/creature"
	"guildhall/storage/safefile"
)

// tableReader reads the rows under one header.
type tableReader struct {
	*reader
	sheet  *sheet
	header header

	above        line // the last one read
	all, section tally
	// inOtherTable says that the last row with anything in the number columns was not a creature,
	// as in a table of loot.
	inOtherTable bool
	noted        map[int]bool // the places that have a note
	ownTalents   []string     // Talents from outside the catalogue
}

// readTable reads a sheet. It starts under the given header, if that is complete, and each later one takes over.
func (in *reader) readTable(s *sheet, assumed header) {
	t := &tableReader{reader: in, sheet: s, header: assumed, noted: map[int]bool{}}
	for i := 0; i < len(s.lines) && !in.tooManyMistakes(); i++ {
		l := &s.lines[i]
		if h, height := readHeader(s.lines[i:]); h.complete() {
			i += height - 1
			t.start(h, s.lines[i].number)
		} else if !t.header.complete() {
			t.passOver(l, "is above the header")
		} else if err := t.readLine(l); err != nil {
			in.fail(err)
		}
	}
	if t.ownTalents != nil {
		in.notes.add(unknownTalent, "Not in the catalogue of Talents, so kept for the GM to judge: %s.",
			strings.Join(t.ownTalents, ", "))
	}
}

func (t *tableReader) start(h header, lastRow int) {
	if !slices.Equal(h.columns, t.header.columns) {
		clear(t.noted)
	}
	t.header, t.above, t.section, t.inOtherTable = h, line{number: lastRow}, tally{}, false
	for _, place := range h.guessed {
		t.noteColumn(assumption, place, "was read as the %s", h.columns[place].heading())
	}
	if h.has[otherGame] {
		t.notes.add(assumption, "Constitution and Wisdom belong to another game, so none of the stats was imported.")
	}
}

// noteColumn makes at most one note about a column.
func (t *tableReader) noteColumn(about topic, place int, format string, args ...any) {
	if !t.noted[place] {
		t.noted[place] = true
		t.notes.add(about, "%s %s.", t.sheet.inSheet(t.column(place)), fmt.Sprintf(format, args...))
	}
}

func (t *tableReader) column(place int) string {
	if heading := strings.Join(strings.Fields(t.header.cell(place)), " "); heading != "" && heading[0] != 0 {
		return fmt.Sprintf("%s (%.40s)", t.sheet.column(place), heading)
	}
	return t.sheet.column(place)
}

func (t *tableReader) at(l *line, place int, err error) error {
	return fmt.Errorf("%s, %s: %w", t.sheet.row(l.number), t.column(place), err)
}

// passOver lists a row that is not a creature, unless it is only a ruled line or Excel's "sep=".
func (t *tableReader) passOver(l *line, why string) {
	text := strings.Join(l.texts(), ", ")
	if strings.Trim(text, "-–—=_*:`, ") != "" && !strings.HasPrefix(text, "sep=") {
		t.notes.add(passedOver, "%s (%.40q) %s, and was passed over.", t.sheet.row(l.number), text, why)
	}
}

// draft is a row whose cells are not yet normalized, with the place in the file of each column.
type draft struct {
	row
	places [columnCount]int
}

var label = regexp.MustCompile(`(?i)^[*#†]|:$|^(party |hero )?(tier|level|page|version|chapter|session|date|updated)$`)

func (t *tableReader) readLine(l *line) error {
	afterGap, continued := l.number > t.above.number+1, l.cell(t.header.place(name)) == mergedAbove
	for place, cell := range l.cells {
		if cell == mergedAbove {
			l.cells[place] = t.above.cell(place)
		}
	}
	t.above = *l

	d, err := t.gather(l)
	numbers, filled := d.countNumbers()
	switch {
	case continued:
		t.passOver(l, "shares its name with the row above")
	case numbers == 0:
		t.inOtherTable = t.inOtherTable || filled > 0
		if t.passOver(l, "has no attack, Defense or HP"); filled == 0 {
			t.section = tally{}
		}
	case t.isSummary(&d.row):
		t.passOver(l, "looks like a total or an average")
	case d.row[name] == "" && (numbers < 3 || d.row[hp] == "0" || formulaFault(d.row[hp]) != nil):
		t.passOver(l, "has no name")
	case numbers < 3 && t.inOtherTable, numbers == 1 && label.MatchString(d.row[name]),
		numbers == 1 && afterGap && !strings.ContainsAny(d.row[attack], "+−"):
		t.passOver(l, "has too few numbers for a creature")
	case err != nil:
		return err
	default:
		if err = t.readCreature(l, &d); err == nil || numbers > 1 {
			t.inOtherTable = false
			return err
		}
		t.passOver(l, "cannot be read as a creature")
	}
	return nil
}

// countNumbers says how many of the attack, Defense and HP are meant as numbers, and how many hold anything.
func (d *draft) countNumbers() (numbers, filled int) {
	for _, cell := range d.row[attack:required] {
		if cell != "" {
			filled++
		}
		if strings.ContainsAny(cell, "0123456789") || startsWithNumber(cell) || formulaFault(cell) != nil {
			numbers++
		}
	}
	return numbers, filled
}

// gather sorts a line's cells into their columns. It goes on after a mistake, since the line may not be a creature.
func (t *tableReader) gather(l *line) (d draft, err error) {
	fail := func(place int, mistake error) { err = cmp.Or(err, t.at(l, place, mistake)) }
	if l.unclosed > 0 {
		fail(l.unclosed-1, errors.New(`a quotation mark is never closed; close it, or take it out`))
	}
	for place, col := range slices.Backward(t.header.columns) {
		if col != unknown {
			d.places[col] = place
		}
	}
	for place, cell := range l.cells {
		col := t.header.column(place)
		// In an export, and in a name, a dash or "None" is meant as it stands.
		literal := col == name || col.isText() && t.header.has[details]
		switch text := unescapeFormula(cell); {
		case cell == "" || !literal && isNothing(cell) || col == unknown:
		case len(cell) > maxCell:
			fail(place, fmt.Errorf("a cell can hold at most %s", safefile.Size(maxCell)))
		case d.row[col] == "" || d.row[col] == text:
			d.row[col], d.places[col] = text, place
		case col.isText():
			d.row[col] += "\n" + text
		case col == attack && slices.Contains(t.header.guessed, place):
			d.row[col] = signed(d.row[col]) + " / " + signed(text) // melee and ranged
		default:
			fail(place, fmt.Errorf("it says %.40q, but %s says %.40q; keep one of them",
				cell, t.column(d.places[col]), d.row[col]))
		}
	}
	if together := d.row[shorthand]; together != "" {
		numbers := strings.Split(together, "/")
		if len(numbers) != 3 {
			numbers = []string{together, together, together}
			fail(d.places[shorthand], cmp.Or(dateFault(together), fmt.Errorf("%.40q is not like +6/12/12", together)))
		}
		for i, number := range numbers {
			d.row[attack+column(i)], d.places[attack+column(i)] = trim(number), d.places[shorthand]
		}
	}
	return d, err
}

func signed(cell string) string {
	if cell[0] >= '0' && cell[0] <= '9' {
		return "+" + cell
	}
	return cell
}

func (t *tableReader) readCreature(l *line, d *draft) error {
	// A spreadsheet program pads the header to the widest row, so this is a typed comma that has shifted the cells.
	for place := len(t.header.columns); place < len(l.cells); place++ {
		if l.cells[place] != "" && t.header.number > 0 && strings.ContainsRune(",;", t.sheet.separator) {
			return t.at(l, place, fmt.Errorf("%.40q lies beyond the last heading; a cell with a %q in it needs quotes",
				l.cells[place], string(t.sheet.separator)))
		}
	}
	if d.row[name] == "" {
		return t.at(l, d.places[name], errors.New("it is empty, and a creature needs a name"))
	}
	for col := range columnCount {
		if d.row[col] == "" {
			continue
		}
		if err := t.normalize(l, d, col); err != nil {
			return t.at(l, d.places[col], err)
		}
	}
	c, m := d.newCreature(t.rules)
	if m != nil {
		return t.at(l, d.places[m.column], m.err)
	}
	t.noteLosses(l, d, &c)
	n := c.Numbers(t.rules)
	t.all.add(n)
	t.section.add(n)
	t.keep(t.sheet.row(l.number), &d.row, c)
	return nil
}

// noteLosses says where a creature has more or less than its row.
func (t *tableReader) noteLosses(l *line, d *draft, c *creature.Creature) {
	for place, cell := range l.cells {
		if cell != "" && t.header.column(place) == unknown {
			t.noteColumn(leftOut, place, "is not one that Guildhall uses, and was left out")
		}
	}
	var missing []string
	for col, word := range [required]string{attack: "attack", defense: "Defense", hp: "HP"} {
		if d.row[col] == "" {
			missing = append(missing, word)
		}
	}
	if missing != nil {
		t.notes.add(filledIn, "%s (%.40q) has no %s, so as a new creature it is %v.",
			t.sheet.row(l.number), c.Name, strings.Join(missing, " or "), c.Numbers(t.rules))
	}
	for _, known := range c.Talents {
		_, listed := t.rules.Talent(known.ID)
		hasRoom := len(t.ownTalents) < maxNotes
		if !listed && d.row[details] == "" && hasRoom && !slices.Contains(t.ownTalents, known.Own.Name) {
			t.ownTalents = append(t.ownTalents, known.Own.Name)
		}
	}
}
