package layout

import "guildhall/storage/pdf/typeface"

// Ink is a colour by its purpose. The zero Ink draws nothing.
type Ink uint8

// The inks. Ink-saving turns Green and Brass to black and grey, and leaves Tint out.
const (
	NoInk Ink = iota
	Black
	Grey
	Green
	Brass
	Faint // hairlines and lines to write on
	Tint  // a pale ground
	Shade // a ground that carries meaning, so it survives ink-saving
	White
	Band   // a dark ground for a heading, which ink-saving makes pale
	OnBand // what is written on it
)

type rgb struct{ r, g, b int }

var (
	colourInks = [...]rgb{
		Black: {24, 24, 22}, Grey: {88, 88, 82}, Green: {27, 77, 56}, Brass: {134, 98, 28}, Faint: {186, 178, 158},
		Tint: {247, 243, 231}, Shade: {214, 224, 212}, White: {255, 255, 255},
		Band: {27, 77, 56}, OnBand: {255, 252, 242}}
	savingInks = [...]rgb{
		Black: {0, 0, 0}, Grey: {80, 80, 80}, Green: {0, 0, 0}, Brass: {96, 96, 96}, Faint: {176, 176, 176},
		Tint: {255, 255, 255}, Shade: {226, 226, 226}, White: {255, 255, 255},
		Band: {236, 236, 236}, OnBand: {0, 0, 0}}
)

// Style is a face, size and ink.
type Style struct {
	weight typeface.Weight
	size   float64
	ink    Ink
}

// The type scale.
var (
	Body    = Style{typeface.Regular, 9, Black}
	Bold    = Style{typeface.Bold, 9, Black}
	Italic  = Style{typeface.Italic, 9, Grey}
	Small   = Style{typeface.Regular, 7.5, Grey}
	Label   = Style{typeface.Bold, 7.5, Green}
	Figure  = Style{typeface.Bold, 18, Black}
	Subhead = Style{typeface.Serif, 12, Green}
	Display = Style{typeface.Serif, 24, Green}
)

// Size is the style at another size.
func (s Style) Size(points float64) Style {
	s.size = points
	return s
}

// In is the style in another ink.
func (s Style) In(ink Ink) Style {
	s.ink = ink
	return s
}

// Of sets text in the style. Any bytes will do, and a line end starts a new line.
func (s Style) Of(text string) Span { return Span{s, text} }

// Align places lines across their column.
type Align uint8

// The alignments.
const (
	Left Align = iota
	Centre
	Right
)

func (a Align) offset(spare float64) float64 { return spare * float64(a) / 2 }

// Aligned aligns all the text in a block.
func Aligned(a Align, b Block) Block { return aligned{a, b} }

type aligned struct {
	align Align
	body  Block
}

func (a aligned) fit(s space) (piece, Block) {
	s.align = a.align
	placed, rest := fit(a.body, s)
	if rest != nil {
		rest = aligned{a.align, rest}
	}
	return placed, rest
}
