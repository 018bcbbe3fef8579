package typeface

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// StandIn prints in place of a character that no font has.
const StandIn = '□'

// lastEmbeddable is the highest character that gofpdf can encode.
const lastEmbeddable = 0xFFFC

// Glyph is one character, ready to print.
type Glyph struct {
	Rune  rune
	Face  *Face
	Width float64 // in ems
	// Lost is the character that this glyph stands in for, or 0.
	Lost rune
}

// Set is the fonts of one document: the built-in faces, then the user's own, then the system's.
type Set struct {
	named  *Face
	system []*Face // those in use so far, tried first so that a script stays in one font
	lost   map[rune]bool
}

// NewSet prepares the fonts. The path of the user's font may be empty.
func NewSet(path string) (*Set, error) {
	s := &Set{lost: map[rune]bool{}}
	if path == "" {
		return s, nil
	}
	var err error
	s.named, err = open(path, 0)
	return s, err
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n", "\f", "\n", "\v", "\n")

// Glyphs yields the printable form of any bytes: valid UTF-8 in NFC, with "\n" for every line end, a space
// for a tab and nothing for what is invisible.
func (s *Set) Glyphs(text string, weight Weight, yield func(Glyph)) {
	own := builtIn()[weight]
	for _, r := range norm.NFC.String(lineEnds.Replace(strings.ToValidUTF8(text, "\uFFFD"))) {
		switch {
		case r >= ' ' && r <= '~':
			yield(Glyph{Rune: r, Face: own, Width: own.ascii[r]})
		case r == '\n':
			yield(Glyph{Rune: r, Face: own})
		case unicode.IsSpace(r) && r != '\u00a0':
			yield(Glyph{Rune: ' ', Face: own, Width: own.ascii[' ']})
		case !unicode.In(r, unicode.Cc, unicode.Cf, unicode.Variation_Selector):
			yield(s.find(r, own))
		}
	}
}

func (s *Set) find(r rune, own *Face) Glyph {
	faces := builtIn()
	if r <= lastEmbeddable && !s.lost[r] {
		for _, face := range append([]*Face{own, faces[Regular], faces[Serif], s.named}, s.system...) {
			if face == nil {
				continue
			}
			if w := face.width(r); w != absent {
				return Glyph{Rune: r, Face: face, Width: w}
			}
		}
		if face := fromSystem(r); face != nil {
			s.system = append(s.system, face)
			return Glyph{Rune: r, Face: face, Width: face.width(r)}
		}
		s.lost[r] = true
	}
	return Glyph{Rune: StandIn, Face: faces[Regular], Width: faces[Regular].width(StandIn), Lost: r}
}

// Label makes one line of text safe for a bookmark or the file's title, which the viewer sets in its own fonts.
func Label(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsControl(r):
			return ' '
		case r > lastEmbeddable:
			return StandIn
		}
		return r
	}, norm.NFC.String(text))
}
