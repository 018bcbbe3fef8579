// Package reference words the rules from a ruleset: tables for the GM screen on paper, and pages for the window.
package reference

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"guildhall/core/guild"
)

// Cell is some text, and whether the book would have it otherwise.
type Cell struct {
	Text  string
	House bool
	// Book is what the book has instead, if it has this cell at all.
	Book string
}

// Table is some rows under a title. One with no Head is a list of terms, each row a term and what it means.
type Table struct {
	Title string
	Head  []string
	Rows  [][]Cell
	Note  Cell
}

// HasHouseRule reports whether anything in the table differs from the book.
func (t Table) HasHouseRule() bool {
	return t.Note.House || slices.ContainsFunc(t.Rows, func(row []Cell) bool {
		return slices.ContainsFunc(row, func(c Cell) bool { return c.House })
	})
}

// Tables lists every table, in the order of the GM screen.
func Tables(r *guild.Ruleset) []Table {
	var all []Table
	for _, word := range []func(*guild.Ruleset) Table{
		ladder, rolls, benchmarks, turn, modifiers, conditions, healing, dying, minions,
		weapons, areas, prices, force, identities, advancement, movement, vehicles, maneuvers,
	} {
		all = append(all, compared(r, word))
	}
	return all
}

// Benchmarks is what suits each tier.
func Benchmarks(r *guild.Ruleset) Table { return compared(r, benchmarks) }

// Maneuvers is what a driver can do in a chase.
func Maneuvers(r *guild.Ruleset) Table { return compared(r, maneuvers) }

var books = sync.OnceValue(func() map[guild.Preset]*guild.Ruleset {
	return map[guild.Preset]*guild.Ruleset{guild.GM: guild.Rules(guild.GM), guild.Web: guild.Rules(guild.Web)}
})

// compared words a table twice, so that whatever house rules change is flagged without a list of what depends on what.
func compared(r *guild.Ruleset, word func(*guild.Ruleset) Table) Table {
	t := word(r)
	t.compare(word(books()[r.Preset]))
	return t
}

func (t *Table) compare(book Table) {
	for i, row := range t.Rows {
		for j := range row {
			if row[j].House = i >= len(book.Rows) || j >= len(book.Rows[i]); !row[j].House {
				row[j].compare(book.Rows[i][j])
			}
		}
	}
	t.Note.compare(book.Note)
}

func (c *Cell) compare(book Cell) {
	if c.Text != book.Text {
		c.House, c.Book = true, book.Text
	}
}

func (t *Table) add(texts ...string) {
	row := make([]Cell, len(texts))
	for i, text := range texts {
		row[i].Text = text
	}
	t.Rows = append(t.Rows, row)
}

func (t *Table) term(name, format string, args ...any) { t.add(name, fmt.Sprintf(format, args...)) }

func (t *Table) note(format string, args ...any) { t.Note.Text = fmt.Sprintf(format, args...) }

func listed(numbers []int, word func(int) string) string {
	texts := make([]string, len(numbers))
	for i, n := range numbers {
		texts[i] = word(n)
	}
	return strings.Join(texts, ", ")
}
