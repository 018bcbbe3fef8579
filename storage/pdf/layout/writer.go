package layout

import (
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

	embedded map[*typeface.Face]bool
	pictures map[pictureKey]string
	depth    int // of the last bookmark
	state    graphicsState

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

// Print draws the book and writes the PDF. It calls progress, if there is one, after each page.
func (b *Book) Print(
	ctx context.Context, w io.Writer, title string, progress func(done, total int),
) (losses Losses, err error) {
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
	p.pdf.SetTitle(typeface.Label(title), true)
	p.pdf.SetCreator("Guildhall", false)
	for i, page := range b.pages {
		if err := ctx.Err(); err != nil {
			return losses, err
		}
		p.pdf.AddPage()
		p.resetState()
		b.paintPage(Canvas{p, Margin, Margin, b.footScale()}, page, i+1)
		if progress != nil {
			progress(i+1, len(b.pages))
		}
	}
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("a font could not be embedded: %v", fault)
		}
	}()
	return Losses{slices.Sorted(maps.Keys(p.lost)), p.lostPictures}, p.pdf.Output(w)
}

func (b *Book) paintPage(c Canvas, page page, number int) {
	const numberWidth, height = 60, 10
	width, y := (b.setup.Width-2*Margin)/c.scale, (b.setup.Height-2*Margin)/c.scale-height
	room, style := width-numberWidth, Small.Size(7)
	c.Line(0, y-1, width, y-1, Pen{Line: Faint, Width: 0.4})
	// The number goes first: gofpdf encodes a bookmark correctly only once some text has chosen a font.
	c.Label(room, y, numberWidth, height, Right, style.Of(fmt.Sprintf("Page %d of %d", number, len(b.pages))))
	c.pageHasIcon = false
	for _, s := range page.strips {
		s.paint(Canvas{c.writer, Margin, Margin + s.top, s.scale}, s.height)
	}
	if c.pageHasIcon {
		// Pages are handed out one by one, so each carries the credit.
		room /= 2
		c.Label(room+6, y, room-6, height, Right, Small.Size(5.5).Of(gameicons.Credit))
	}
	c.Caption(0, y, room, height, Left, style.Of(strings.TrimSpace(page.section.Foot)))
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
