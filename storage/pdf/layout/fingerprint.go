package layout

import (
	"context"
	"crypto/sha256"
	"fmt"

	"github.com/jung-kurt/gofpdf"
)

// Fingerprint is the same for two pages that would print alike, whatever their page numbers and those that they give.
type Fingerprint string

func fingerprintOf(parts ...string) Fingerprint {
	return Fingerprint(fmt.Sprintf("%.8x", sha256.Sum256(fmt.Appendf(nil, "%q", parts))))
}

// Fingerprints has one for each page. On both sides of the paper it covers the other side too, since neither can be
// printed again alone.
func (b *Book) Fingerprints(ctx context.Context) ([]Fingerprint, error) {
	p := b.newWriter()
	p.marks, p.pictureSums = nil, map[*Picture]Fingerprint{}
	doc, drawings := p.pdf, make([]string, len(b.pages)+1) // the last leaf may have nothing on its back
	for i := range b.pages {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		// A template is gofpdf's only way to give a page's drawing without embedding its fonts.
		drawings[i] = doc.CreateTemplate(func(t *gofpdf.Tpl) {
			p.pdf = &t.Fpdf
			b.paintPage(p, i+1, "Page")
		}).ID()
	}
	prints := make([]Fingerprint, len(b.pages))
	for i := range prints {
		sides := []string{fmt.Sprint(b.setup.Width, b.setup.Height, b.setup.SaveInk), drawings[i]}
		if b.setup.BothSides {
			sides = append(sides, drawings[i^1])
		}
		prints[i] = fingerprintOf(sides...)
	}
	return prints, nil
}

// notePicture stands in for drawing a picture, which is slow, on a page that is only to be fingerprinted.
func (c Canvas) notePicture(p *Picture, x, y, width, height float64) {
	if c.pictureSums[p] == "" {
		file, _ := p.read() // one that cannot be read prints as nothing
		c.pictureSums[p] = fingerprintOf(fmt.Sprint(sha256.Sum256(file), p.erased, p.asStored))
	}
	x, y = c.onPage(x, y)
	c.pdf.RawWriteStr(fmt.Sprintf("%% %s %.2f %.2f %.2f %.2f", c.pictureSums[p], x, y, width*c.scale, height*c.scale))
}
