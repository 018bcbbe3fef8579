package layout

import (
	"context"
	"fmt"
	"slices"
	"sync"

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

// Section is a run of pages.
type Section struct {
	// Foot is printed at the foot of each page.
	Foot string
	// Marks point at its first page, outermost first.
	Marks []*Mark
	Body  Block
	// Tighter are other arrangements of the Body. The first of all that takes the fewest pages is used.
	Tighter []Block
	// ShrinkToFit is set a little smaller if that saves a page.
	ShrinkToFit bool
	// Shares, if the section before has the same, lets it begin in the room that that one leaves.
	Shares Sharing
	// OwnLeaf keeps other sections off its sheets of paper when both sides are printed.
	OwnLeaf bool
	// OneSide leaves the back of each page empty when both sides are printed, for what is cut up.
	OneSide bool
	// BeforeSpread is a page to put first if a section of two pages would otherwise be on the two sides of one leaf.
	BeforeSpread Block
	// TrueSize exempts it from large print, for maps and tokens.
	TrueSize bool
	// NoFoot gives the body the page's whole height. Its number is then at the bottom of the right edge.
	NoFoot bool
}

// Sharing names sections that may be on one page together.
type Sharing string

// Extent is the pages that a section is on, counted from 1. It is zero for a section with nothing in it.
type Extent struct {
	First, Last int
	// Pages leaves out the empty backs between them.
	Pages int
}

// Book is a document that has been laid out.
type Book struct {
	setup Setup
	fonts *typeface.Set
	pages []page
	marks map[*Mark]int
	// Extents has one for each section.
	Extents []Extent

	// painting lets pages be looked at and fingerprinted at the same time. It guards resampled too.
	painting  sync.Mutex
	resampled map[pictureKey][]byte
}

// page takes its foot from the first section on it.
type page struct {
	section *Section
	strips  []strip
}

// strip is one section's share of a page. Its top is measured on the paper, whatever its scale.
type strip struct {
	top, scale float64
	piece
}

// Pages is the length of the book.
func (b *Book) Pages() int { return len(b.pages) }

// IsBlank reports whether a page is the empty back of one that is cut up.
func (b *Book) IsBlank(number int) bool { return len(b.pages[number-1].strips) == 0 }

// Compose breaks sections into pages. It calls progress, if there is one, after each section.
func Compose(ctx context.Context, setup Setup, sections []Section, progress func(done, total int)) (*Book, error) {
	fonts, err := typeface.NewSet(setup.Font)
	if err != nil {
		return nil, err
	}
	book := &Book{setup: setup, fonts: fonts, marks: map[*Mark]int{}, Extents: make([]Extent, len(sections)),
		resampled: map[pictureKey][]byte{}}
	for i := range sections {
		if book.Extents[i], err = book.add(ctx, &sections[i]); err != nil {
			return nil, err
		}
		if progress != nil {
			progress(i+1, len(sections))
		}
	}
	return book, nil
}

var errTooLong = fmt.Errorf("this would be over %d pages; print it in smaller parts", MaxPages)

func (b *Book) add(ctx context.Context, section *Section) (extent Extent, err error) {
	best, err := b.shortest(ctx, section)
	if err != nil {
		return extent, err
	}
	if section.BeforeSpread != nil && b.setup.BothSides && best.newPages() == 2 {
		if b.fillBack(section); len(b.pages)%2 == 0 {
			b.addSpare(section, section.BeforeSpread)
		}
	}
	numbers := make([]int, len(best.strips))
	for i, s := range best.strips {
		if s.top == 0 {
			b.fillBack(section)
			b.pages = append(b.pages, page{section: section})
		}
		last := &b.pages[len(b.pages)-1]
		last.strips, numbers[i] = append(last.strips, s), len(b.pages)
		extent = Extent{numbers[0], numbers[i], i + 1}
	}
	for mark, i := range best.marks {
		if i < len(numbers) {
			b.marks[mark] = numbers[i]
		}
	}
	if len(b.pages) > MaxPages {
		return extent, errTooLong
	}
	return extent, nil
}

// arrangement is one way to break a section into pages, with the strip that each mark is in.
type arrangement struct {
	strips []strip
	marks  map[*Mark]int
}

func (a arrangement) newPages() int {
	if len(a.strips) > 0 && a.strips[0].top > 0 {
		return len(a.strips) - 1
	}
	return len(a.strips)
}

func (b *Book) scales(section *Section) []float64 {
	switch {
	case section.TrueSize:
	case b.setup.LargePrint:
		return []float64{largePrint}
	case section.ShrinkToFit:
		return []float64{1, 0.95, 0.9}
	}
	return []float64{1}
}

func (b *Book) shortest(ctx context.Context, section *Section) (best arrangement, err error) {
	// Beyond this, a page saved is not worth laying it all out again.
	const mostWorthTightening = 8
	for _, scale := range b.scales(section) {
		for _, body := range append([]Block{section.Body}, section.Tighter...) {
			for _, m := range slices.Backward(section.Marks) {
				body = m.At(body)
			}
			a, err := b.arrange(ctx, section, body, scale)
			if err != nil {
				return best, err
			}
			if best.marks == nil || a.newPages() < best.newPages() {
				best = a
			}
			if len(best.strips) <= 1 || len(best.strips) > mostWorthTightening {
				return best, nil
			}
		}
	}
	return best, nil
}

// sharedTop is how far down the last page a section may begin, or 0 if it needs a page of its own.
func (b *Book) sharedTop(section *Section) float64 {
	const apart, fullest = 16, 0.8
	if section.Shares == "" || len(b.pages) == 0 {
		return 0
	}
	last := b.pages[len(b.pages)-1]
	if last.section.Shares != section.Shares {
		return 0
	}
	s := last.strips[len(last.strips)-1]
	if top := s.top + s.height*s.scale + apart; top < fullest*(b.setup.Height-2*Margin) {
		return top
	}
	return 0
}

func (b *Book) arrange(ctx context.Context, section *Section, rest Block, scale float64) (arrangement, error) {
	a := arrangement{marks: map[*Mark]int{}}
	for top := b.sharedTop(section); rest != nil; top = 0 {
		if err := ctx.Err(); err != nil {
			return a, err
		}
		if len(a.strips) > MaxPages {
			return a, errTooLong
		}
		s := b.space(section, scale, len(a.strips), a.marks).below(top / scale)
		s.top = top == 0
		var placed piece
		if placed, rest = rest.fit(s); !placed.empty() {
			a.strips = append(a.strips, strip{top, scale, placed})
		}
	}
	return a, nil
}

func (b *Book) space(section *Section, scale float64, page int, marks map[*Mark]int) space {
	height := (b.setup.Height - 2*Margin) / scale
	if !section.NoFoot {
		height -= footHeight * b.footScale() / scale
	}
	return space{pager: &pager{fonts: b.fonts, pageHeight: height, page: page, marks: marks},
		width: (b.setup.Width - 2*Margin) / scale, height: height, top: true}
}

func (b *Book) footScale() float64 {
	if b.setup.LargePrint {
		return largePrint
	}
	return 1
}

// fillBack fills the back of a leaf that the next page may not share: with lines, or nothing if it is to be cut up.
func (b *Book) fillBack(next *Section) {
	if !b.setup.BothSides || len(b.pages)%2 == 0 {
		return
	}
	switch front := b.pages[len(b.pages)-1].section; {
	case front.OneSide:
		b.pages = append(b.pages, page{section: &Section{}})
	case front != next && (front.OwnLeaf || next.OwnLeaf || next.OneSide):
		b.addSpare(&Section{Foot: front.Foot}, Stack{Heading("Notes"), Lines{Max: ToFoot}})
	}
}

// addSpare adds a page that is there only to put the next on the right side of its leaf.
func (b *Book) addSpare(section *Section, body Block) {
	placed, _ := body.fit(b.space(section, b.footScale(), 0, map[*Mark]int{}))
	b.pages = append(b.pages, page{section, []strip{{0, b.footScale(), placed}}})
}
