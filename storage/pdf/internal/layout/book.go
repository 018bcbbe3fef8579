package layout

import (
	"context"
	"fmt"

	"guildhall/storage/pdf/internal/typeface"
)

// Margin is kept clear of text on every side of the paper.
const Margin = Inch / 2

// MaxPages is more than anyone binds. A longer document is refused before it is drawn.
const MaxPages = 5000

const (
	footHeight = 16
	largePrint = 1.35
)

// Setup is the paper and how it is used.
type Setup struct {
	Width, Height float64
	SaveInk       bool
	LargePrint    bool
	BothSides     bool
	Font          string // the path of a font for other scripts
}

// Section is a run of pages that starts on a new one.
type Section struct {
	// Foot is printed at the foot of each page.
	Foot string
	Mark *Mark
	Body Block
	// OwnLeaf keeps other sections off its sheets of paper when both sides are printed.
	OwnLeaf bool
	// TrueSize exempts it from large print, for maps and tokens.
	TrueSize bool
}

// Book is a document that has been laid out.
type Book struct {
	setup Setup
	fonts *typeface.Set
	pages []page
	// Lengths are the pages of each section, without the spare sides that follow it.
	Lengths []int
}

type page struct {
	section *Section
	scale   float64
	body    piece
}

// Pages is the length of the book.
func (b *Book) Pages() int { return len(b.pages) }

// Compose breaks sections into pages.
func Compose(ctx context.Context, setup Setup, sections []Section) (*Book, error) {
	fonts, err := typeface.NewSet(setup.Font)
	if err != nil {
		return nil, err
	}
	book := &Book{setup: setup, fonts: fonts, Lengths: make([]int, len(sections))}
	marks := map[*Mark]int{}
	for i := range sections {
		section := &sections[i]
		if setup.BothSides && len(book.pages)%2 == 1 && (section.OwnLeaf || sections[i-1].OwnLeaf) {
			spare := Section{Foot: sections[i-1].Foot, Body: Stack{Heading("Notes"), Lines{Max: ToFoot}}}
			if err := book.add(ctx, &spare, marks); err != nil {
				return nil, err
			}
		}
		before := len(book.pages)
		if err := book.add(ctx, section, marks); err != nil {
			return nil, err
		}
		book.Lengths[i] = len(book.pages) - before
	}
	return book, nil
}

func (b *Book) add(ctx context.Context, section *Section, marks map[*Mark]int) error {
	scale := 1.0
	if b.setup.LargePrint && !section.TrueSize {
		scale = largePrint
	}
	height := (b.setup.Height-2*Margin)/scale - footHeight
	s := space{pager: &pager{fonts: b.fonts, pageHeight: height, marks: marks},
		width: (b.setup.Width - 2*Margin) / scale, height: height, top: true}
	rest := section.Body
	if section.Mark != nil {
		rest = section.Mark.At(rest)
	}
	for s.page = len(b.pages) + 1; rest != nil; s.page++ {
		if err := ctx.Err(); err != nil {
			return err
		}
		if s.page > MaxPages {
			return fmt.Errorf("this would be over %d pages; print it in smaller parts", MaxPages)
		}
		var body piece
		if body, rest = rest.fit(s); !body.empty() {
			b.pages = append(b.pages, page{section, scale, body})
		}
	}
	return nil
}
