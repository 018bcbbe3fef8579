package layout

import (
	"context"
	"fmt"
	"slices"

	"guildhall/storage/pdf/typeface"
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
	// Marks point at its first page, outermost first.
	Marks []*Mark
	Body  Block
	// OwnLeaf keeps other sections off its sheets of paper when both sides are printed.
	OwnLeaf bool
	// OneSide leaves the back of each page empty when both sides are printed, for what is cut up.
	OneSide bool
	// ShrinkToFit is set a little smaller if that keeps it to one page.
	ShrinkToFit bool
	// TrueSize exempts it from large print, for maps and tokens.
	TrueSize bool
}

// Book is a document that has been laid out.
type Book struct {
	setup Setup
	fonts *typeface.Set
	pages []page
	marks map[*Mark]int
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

// Compose breaks sections into pages. It calls progress, if there is one, after each section.
func Compose(ctx context.Context, setup Setup, sections []Section, progress func(done, total int)) (*Book, error) {
	fonts, err := typeface.NewSet(setup.Font)
	if err != nil {
		return nil, err
	}
	book := &Book{setup: setup, fonts: fonts, marks: map[*Mark]int{}, Lengths: make([]int, len(sections))}
	for i := range sections {
		if book.Lengths[i], err = book.add(ctx, &sections[i]); err != nil {
			return nil, err
		}
		if progress != nil {
			progress(i+1, len(sections))
		}
	}
	return book, nil
}

func (b *Book) add(ctx context.Context, section *Section) (pages int, err error) {
	rest := section.Body
	for _, m := range slices.Backward(section.Marks) {
		rest = m.At(rest)
	}
	for rest != nil {
		if err := ctx.Err(); err != nil {
			return 0, err
		}
		if len(b.pages) >= MaxPages {
			return 0, fmt.Errorf("this would be over %d pages; print it in smaller parts", MaxPages)
		}
		b.fillBack(section)
		before := len(b.pages)
		rest = b.fill(section, rest, pages == 0 && section.ShrinkToFit)
		pages += len(b.pages) - before
	}
	return pages, nil
}

// fillBack fills the back of a leaf that the next page may not share: with lines, or nothing if it is to be cut up.
func (b *Book) fillBack(next *Section) {
	if !b.setup.BothSides || len(b.pages)%2 == 0 {
		return
	}
	switch front := b.pages[len(b.pages)-1].section; {
	case front.OneSide:
		b.fill(&Section{}, Drawing{Paint: func(Canvas, float64, float64) {}}, false)
	case front != next && (front.OwnLeaf || next.OwnLeaf || next.OneSide):
		b.fill(&Section{Foot: front.Foot}, Stack{Heading("Notes"), Lines{Max: ToFoot}}, false)
	}
}

// fill adds a page, unless the block is nothing, and returns what is left over.
func (b *Book) fill(section *Section, body Block, snug bool) Block {
	scales := []float64{1}
	switch {
	case section.TrueSize:
	case b.setup.LargePrint:
		scales = []float64{largePrint}
	case snug:
		scales = []float64{1, 0.95, 0.9, 1}
	}
	var (
		last page
		rest Block
	)
	for _, scale := range scales {
		height := (b.setup.Height-2*Margin)/scale - footHeight
		last = page{section: section, scale: scale}
		last.body, rest = body.fit(space{
			pager: &pager{fonts: b.fonts, pageHeight: height, page: len(b.pages) + 1, marks: b.marks},
			width: (b.setup.Width - 2*Margin) / scale, height: height, top: true})
		if rest == nil {
			break
		}
	}
	if !last.body.empty() {
		b.pages = append(b.pages, last)
	}
	return rest
}
