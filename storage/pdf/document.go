// Package pdf puts Guildhall on paper. Each function such as HeroSheets returns a Document, which can be
// counted, written or saved with any Options.
package pdf

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"

	"guildhall/core/record"
	"guildhall/storage/pdf/layout"
)

// Part names some pages that can be left out, as the print dialog lists them.
type Part string

const titlePart Part = "Title page"

// Document is something to print. The values that it was made from must not change while it is in use.
type Document struct {
	title string
	// of is the mission or encounter that it prints, if any.
	of        record.ID
	landscape bool
	chapters  []chapter
	odds      *odds // nil if it has no forecast
	// opening, if set, is the GM's title page. It is given the bookmarks of all else that is printed.
	opening func(j printRun, marks []*layout.Mark) layout.Section
}

// chapter is some sections of one part, made only when they are to be printed.
type chapter struct {
	part              Part
	extra             bool // not printed unless asked for
	secret            bool // left out of the players' copy
	differsForPlayers bool // its sections differ in the players' copy
	sections          func(j printRun) []layout.Section
}

// printRun is one printing of a document.
type printRun struct {
	Options
	ctx context.Context
	// sketch does not wait for the odds, and sets lacksOdds if it had to go without.
	sketch    bool
	lacksOdds *bool
}

// sheet is a chapter of one section that is the same in every printing.
func sheet(part Part, foot string, body layout.Block) chapter {
	return page(part, func() layout.Section { return layout.Section{Foot: foot, Body: body} })
}

// Title names the document, and suggests the name of its file.
func (d Document) Title() string { return d.title }

// Identity is the same for each printing of one thing, even if a mission or encounter is renamed in between.
func (d Document) Identity() string { return cmp.Or(string(d.of), d.title) }

// Parts lists the parts in order, for the GM or for the players.
func (d Document) Parts(forPlayers bool) []Part {
	var parts []Part
	if d.opening != nil && !forPlayers {
		parts = append(parts, titlePart)
	}
	for _, c := range d.chapters {
		if (!forPlayers || !c.secret) && !slices.Contains(parts, c.part) {
			parts = append(parts, c.part)
		}
	}
	return parts
}

// Usual is how the document is printed unless the user says otherwise: without its extras, on the locale's paper.
func (d Document) Usual() Options {
	o := Options{Paper: UsualPaper()}
	for _, part := range d.Parts(false) {
		usual := func(c chapter) bool { return c.part == part && !c.extra }
		if part != titlePart && !slices.ContainsFunc(d.chapters, usual) {
			o.Omit = append(o.Omit, part)
		}
	}
	return o
}

// AllBut lists the other parts, for an Options.Omit that prints only these.
func (d Document) AllBut(wanted ...Part) []Part {
	return slices.DeleteFunc(d.Parts(false), func(p Part) bool { return slices.Contains(wanted, p) })
}

// HasTokens reports whether Options.Standees makes any difference.
func (d Document) HasTokens() bool { return slices.Contains(d.Parts(false), tokensPart) }

// HasPlayersCopy reports whether Options.ForPlayers hides something and leaves something.
func (d Document) HasPlayersCopy() bool {
	return len(d.Parts(true)) > 0 &&
		slices.ContainsFunc(d.chapters, func(c chapter) bool { return c.secret || c.differsForPlayers })
}

// Length is the pages of a document and of each part. Two parts may share a page, and spare sides belong to none.
type Length struct {
	Pages int
	Parts map[Part]int
	// Items are what the parts are made of, in order.
	Items []Item
}

// Item is one thing within a part, such as one fight's run sheet or one Hero's sheet.
type Item struct {
	Part Part
	Name string
	layout.Extent
}

// ErrNothingToPrint is returned when no page is left.
var ErrNothingToPrint = errors.New("there is nothing to print")

// Progress is told the share of the work that is done, from 0 to 1. It may be nil.
type Progress func(share float64)

// The work is this far along once the chapters are made, with their forecasts, and once they are broken into pages.
const gathered, laidOut = 0.3, 0.6

// between reports the steps of one stage.
func (p Progress) between(from, to float64) func(done, total int) {
	return func(done, total int) {
		if p != nil {
			p(to - (to-from)*float64(total-done)/float64(total))
		}
	}
}

func (d Document) compose(j printRun, progress Progress) (*layout.Book, Length, error) {
	ctx, o := j.ctx, j.Options
	var (
		sections []layout.Section
		parts    []Part
	)
	for i, c := range d.chapters {
		if slices.Contains(o.Omit, c.part) || c.secret && o.ForPlayers || ctx.Err() != nil {
			continue
		}
		for _, s := range c.sections(j) {
			sections, parts = append(sections, s), append(parts, c.part)
		}
		progress.between(0, gathered)(i+1, len(d.chapters))
	}
	if d.opening != nil && !o.ForPlayers && !slices.Contains(o.Omit, titlePart) {
		var marks []*layout.Mark
		for _, s := range sections {
			marks = append(marks, s.Marks...)
		}
		sections = slices.Insert(sections, 0, d.opening(j, marks))
		parts = slices.Insert(parts, 0, titlePart)
	}
	if err := ctx.Err(); err != nil {
		return nil, Length{}, err // a chapter may have stopped short
	}
	book, err := layout.Compose(ctx, o.setup(d.landscape), sections, progress.between(gathered, laidOut))
	if err != nil {
		return nil, Length{}, err
	}
	length := Length{Pages: book.Pages(), Parts: map[Part]int{}}
	for i, extent := range book.Extents {
		item := Item{parts[i], string(parts[i]), extent}
		if marks := sections[i].Marks; len(marks) > 0 {
			item.Name = marks[len(marks)-1].Title
		}
		if length.Parts[item.Part] += extent.Pages; extent.Pages > 0 {
			length.Items = append(length.Items, item)
		}
	}
	return book, length, nil
}

// Result says how a printing went.
type Result struct {
	Pages int
	// Unprinted are the characters that no font had. Each is a box on the page.
	Unprinted []rune
	// UnprintedPictures counts damaged pictures, which are left blank.
	UnprintedPictures int
}

// Warning tells the user what could not be printed. It is empty if all was.
func (r Result) Warning() string {
	const shown = 40
	var sentences []string
	if len(r.Unprinted) > 0 {
		var names []string
		for _, c := range r.Unprinted[:min(len(r.Unprinted), shown)] {
			if unicode.IsGraphic(c) {
				names = append(names, fmt.Sprintf("%c (%U)", c, c))
			} else {
				names = append(names, fmt.Sprintf("%U", c))
			}
		}
		list := strings.Join(names, ", ")
		if more := len(r.Unprinted) - shown; more > 0 {
			list += fmt.Sprintf(" and %d more", more)
		}
		sentences = append(sentences, "No font could print these, so a box stands for each: "+list+".")
	}
	if r.UnprintedPictures > 0 {
		sentences = append(sentences, fmt.Sprintf("Damaged pictures left blank: %d.", r.UnprintedPictures))
	}
	return strings.Join(sentences, " ")
}

// Write makes the PDF.
func (d Document) Write(ctx context.Context, w io.Writer, o Options, progress Progress) (Result, error) {
	p, err := d.Proof(ctx, o, progress)
	if err != nil {
		return Result{}, err
	}
	return p.write(ctx, w, p.everySide(), progress)
}

// Save writes the PDF to a file. If it fails or is cancelled, an existing file stays as it was.
func (d Document) Save(ctx context.Context, path string, o Options, progress Progress) (Result, error) {
	p, err := d.Proof(ctx, o, progress)
	if err != nil {
		return Result{}, err
	}
	return p.Save(ctx, path, p.everySide(), progress)
}
