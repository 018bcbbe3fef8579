package layout

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/jung-kurt/gofpdf"

	"guildhall/assets/gameicons"
	"guildhall/storage/pdf/typeface"
)

// Losses are what could not be printed.
type Losses struct {
	Characters []rune
	Pictures   int
}

// writer is a PDF being drawn. It embeds a face only when it is first used, since faces are most of the cost.
type writer struct {
	pdf     *gofpdf.Fpdf
	fonts   *typeface.Set
	saveInk bool
	inks    []rgb
	marks   map[*Mark]int // the page of each
	sides   []int         // the pages that are in the PDF

	embedded map[*typeface.Face]bool
	pictures map[pictureKey]string
	// resampled, if set, keeps pictures from one PDF to the next.
	resampled map[pictureKey][]byte
	// pictureSums is set if the pages are only being fingerprinted.
	pictureSums map[*Picture]Fingerprint
	depth       int // of the last bookmark
	state       graphicsState

	pageHasIcon bool

	lost         map[rune]bool
	lostPictures int
}

// graphicsState is what the page's graphics state is known to be, so that it is not set again for each mark.
type graphicsState struct {
	face        *typeface.Face
	size, width float64
	line, fill  Ink
	dashed      bool
}

// Print writes a PDF of the pages with these numbers, where 0 is an empty side.
// It calls progress, if there is one, after each.
func (b *Book) Print(
	ctx context.Context, w io.Writer, title string, sides []int, progress func(done, total int),
) (Losses, error) {
	p := b.newWriter()
	p.pdf.SetTitle(typeface.Label(title), true)
	return b.print(ctx, p, w, sides, progress)
}

// Page is a PDF of one page, to look at. The tiles of a map share its picture, so pictures are kept for the next.
func (b *Book) Page(ctx context.Context, number int) ([]byte, error) {
	var file bytes.Buffer
	p := b.newWriter()
	p.resampled = b.resampled
	_, err := b.print(ctx, p, &file, []int{number}, nil)
	return file.Bytes(), err
}

func (b *Book) newWriter() *writer {
	p := &writer{
		pdf: gofpdf.NewCustom(
			&gofpdf.InitType{UnitStr: "pt", Size: gofpdf.SizeType{Wd: b.setup.Width, Ht: b.setup.Height}}),
		fonts: b.fonts, saveInk: b.setup.SaveInk, inks: colourInks[:], marks: b.marks, depth: -1,
		embedded: map[*typeface.Face]bool{}, pictures: map[pictureKey]string{}, lost: map[rune]bool{},
	}
	if p.saveInk {
		p.inks = savingInks[:]
	}
	p.pdf.SetAutoPageBreak(false, 0)
	p.pdf.SetCatalogSort(true)
	p.pdf.SetLineJoinStyle("round")
	p.pdf.SetCreator("Guildhall", false)
	return p
}

func (b *Book) print(
	ctx context.Context, p *writer, w io.Writer, sides []int, progress func(done, total int),
) (losses Losses, err error) {
	p.sides = sides
	for i, number := range sides {
		if err := ctx.Err(); err != nil {
			return losses, err
		}
		if p.pdf.AddPage(); number > 0 {
			b.paintPage(p, number, fmt.Sprintf("Page %d of %d", number, len(b.pages)))
		}
		if progress != nil {
			progress(i+1, len(sides))
		}
	}
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("a font could not be embedded: %v", fault)
		}
	}()
	return Losses{slices.Sorted(maps.Keys(p.lost)), p.lostPictures}, p.pdf.Output(w)
}

func (b *Book) paintPage(p *writer, number int, label string) {
	const numberWidth, height = 60, 10
	b.painting.Lock()
	defer b.painting.Unlock()
	p.resetState()
	c, page := Canvas{p, Margin, Margin, b.footScale()}, b.pages[number-1]
	if page.section.NoFoot {
		Canvas{p, b.setup.Width - Margin, b.setup.Height - Margin - numberWidth, 1}.Turned(func(c Canvas) {
			c.Label(0, 2, numberWidth, height, Right, Small.Size(7).Of(label))
		})
		page.paint(p)
		return
	}
	width, y := (b.setup.Width-2*Margin)/c.scale, (b.setup.Height-2*Margin)/c.scale-height
	room, style := width-numberWidth, Small.Size(7)
	c.Line(0, y-1, width, y-1, Pen{Line: Faint, Width: 0.4})
	// The number goes first: gofpdf encodes a bookmark correctly only once some text has chosen a font.
	c.Label(room, y, numberWidth, height, Right, style.Of(label))
	c.pageHasIcon = false
	page.paint(p)
	if c.pageHasIcon {
		// Pages are handed out one by one, so each carries the credit.
		room /= 2
		c.Label(room+6, y, room-6, height, Right, Small.Size(5.5).Of(gameicons.Credit))
	}
	c.Caption(0, y, room, height, Left, style.Of(strings.TrimSpace(page.section.Foot)))
}

func (pg page) paint(p *writer) {
	for _, s := range pg.strips {
		s.paint(Canvas{p, Margin, Margin + s.top, s.scale}, s.height)
	}
}

// resetState is for when the graphics state has been reset.
func (p *writer) resetState() {
	p.state = graphicsState{}
	p.pdf.SetDashPattern(nil, 0)
}

// usePen readies a pen, and returns gofpdf's name for what it does: "" if nothing.
func (p *writer) usePen(pen Pen, scale float64) (how string) {
	if pen.Fill != NoInk {
		how = "F"
		p.setFill(pen.Fill)
	}
	if pen.Line == NoInk {
		return how
	}
	if ink := p.inks[pen.Line]; pen.Line != p.state.line {
		p.pdf.SetDrawColor(ink.r, ink.g, ink.b)
	}
	width := cmp.Or(pen.Width, 0.5) * scale
	if width != p.state.width {
		p.pdf.SetLineWidth(width)
	}
	if pen.Dashed && !p.state.dashed {
		p.pdf.SetDashPattern([]float64{2.5, 2}, 0)
	} else if !pen.Dashed && p.state.dashed {
		p.pdf.SetDashPattern(nil, 0)
	}
	p.state.line, p.state.width, p.state.dashed = pen.Line, width, pen.Dashed
	return how + "D"
}

// setFill sets the ink of text too, which a PDF does not tell apart from that of shapes.
func (p *writer) setFill(fill Ink) {
	if ink := p.inks[fill]; fill != p.state.fill {
		p.pdf.SetFillColor(ink.r, ink.g, ink.b)
		p.pdf.SetTextColor(ink.r, ink.g, ink.b)
		p.state.fill = fill
	}
}

func (p *writer) setType(face *typeface.Face, size float64, ink Ink) {
	if !p.embedded[face] {
		p.pdf.AddUTF8FontFromBytes(face.Name(), "", face.File())
		p.embedded[face] = true
	}
	if face != p.state.face || size != p.state.size {
		p.pdf.SetFont(face.Name(), "", size)
		p.state.face, p.state.size = face, size
	}
	p.setFill(ink)
}
