package pdf

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"maps"
	"slices"

	"guildhall/storage/pdf/layout"
	"guildhall/storage/safefile"
)

// Proof is a document laid out with some options, whose pages can be seen and chosen before they are printed.
type Proof struct {
	Length
	// Places has one for each page.
	Places []Place
	// LacksOdds is set for a Sketch that will look different after PlayOdds.
	LacksOdds bool

	title     string
	bothSides bool
	book      *layout.Book
}

// Place names a page by what is on it, so that it is known again when other parts come and go.
// It is zero for a side that only fills out a leaf.
type Place struct {
	// Part and Name are those of the first Item on the page.
	Part Part
	Name string
	// Nth counts the pages that have this Part and Name, from 1.
	Nth int
}

// Proof lays the document out.
func (d Document) Proof(ctx context.Context, o Options, progress Progress) (*Proof, error) {
	return d.layOut(printRun{Options: o, ctx: ctx}, progress)
}

// Sketch is a Proof to look at, which does not wait the seconds that a forecast may take.
func (d Document) Sketch(ctx context.Context, o Options) (*Proof, error) {
	return d.layOut(printRun{Options: o, ctx: ctx, sketch: true}, nil)
}

func (d Document) layOut(j printRun, progress Progress) (*Proof, error) {
	j.lacksOdds = new(bool)
	book, length, err := d.compose(j, progress)
	if err != nil {
		return nil, err
	}
	p := &Proof{Length: length, Places: make([]Place, length.Pages), LacksOdds: *j.lacksOdds,
		title: d.title, bothSides: j.BothSides, book: book}
	counts := map[Place]int{}
	for _, item := range length.Items {
		for i := item.First - 1; i < item.Last; i++ {
			if name := (Place{Part: item.Part, Name: item.Name}); p.Places[i].Nth == 0 && !book.IsBlank(i+1) {
				counts[name]++
				p.Places[i] = Place{item.Part, item.Name, counts[name]}
			}
		}
	}
	return p, nil
}

// Page is a PDF of the one page at an index.
func (p *Proof) Page(ctx context.Context, index int) ([]byte, error) {
	return p.book.Page(ctx, index+1)
}

// Sides gives the number of the page on each side of paper that is used to print the wanted pages. On both sides
// of the paper, 0 stands for a side left empty so that the others keep their fronts and backs.
func (p *Proof) Sides(wanted func(index int) bool) (sides []int) {
	perLeaf := 1
	if p.bothSides {
		perLeaf = 2
	}
	for front := 0; front < p.Pages; front += perLeaf {
		leaf, needed := make([]int, min(perLeaf, p.Pages-front)), false
		for side := range leaf {
			if i := front + side; wanted(i) {
				leaf[side], needed = i+1, needed || p.Places[i].Nth > 0
			}
		}
		if needed {
			sides = append(sides, leaf...)
		}
	}
	if last := len(sides) - 1; last > 0 && sides[last] == 0 {
		sides = sides[:last]
	}
	return sides
}

func (p *Proof) everySide() []int { return p.Sides(func(int) bool { return true }) }

func (p *Proof) write(ctx context.Context, w io.Writer, sides []int, progress Progress) (Result, error) {
	if len(sides) == 0 {
		return Result{}, ErrNothingToPrint
	}
	losses, err := p.book.Print(ctx, w, p.title, sides, progress.between(laidOut, 1))
	return Result{len(sides), losses.Characters, losses.Pictures}, err
}

// Save writes some Sides to a file. The pages keep their numbers, so that references to them still hold.
// If it fails or is cancelled, an existing file stays as it was.
func (p *Proof) Save(ctx context.Context, path string, sides []int, progress Progress) (Result, error) {
	var file bytes.Buffer
	result, err := p.write(ctx, &file, sides, progress)
	if err = cmp.Or(err, ctx.Err()); err != nil {
		return Result{}, err
	}
	return result, safefile.WriteBytes(path, file.Bytes())
}

// Printed is the pages of a document that the GM has on paper.
type Printed map[Part][]layout.Fingerprint

// Changes compares a Proof with what has been printed.
type Changes struct {
	// Differs says of each page whether it is not on paper as it now is. Page numbers alone make no difference.
	Differs []bool

	proof  *Proof
	before Printed
	prints []layout.Fingerprint
}

// Compare finds the pages that differ from those printed before.
func (p *Proof) Compare(ctx context.Context, before Printed) (Changes, error) {
	prints, err := p.book.Fingerprints(ctx)
	if err != nil {
		return Changes{}, err
	}
	// They are counted, since a second sheet of the same tokens is still one more to print.
	copies := map[layout.Fingerprint]int{}
	for _, f := range slices.Concat(slices.Collect(maps.Values(before))...) {
		copies[f]++
	}
	c := Changes{Differs: make([]bool, p.Pages), proof: p, before: before, prints: prints}
	for i, f := range prints {
		c.Differs[i] = copies[f] < 1
		copies[f]--
	}
	return c, nil
}

// After is what is on paper once these Sides are printed. Parts that the Proof omits stay as they were.
func (c Changes) After(sides []int) Printed {
	after := Printed{}
	maps.Copy(after, c.before)
	for _, place := range c.proof.Places {
		delete(after, place.Part)
	}
	for i, place := range c.proof.Places {
		if !c.Differs[i] || slices.Contains(sides, i+1) {
			after[place.Part] = append(after[place.Part], c.prints[i])
		}
	}
	return after
}
