package typeface

import (
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/text/unicode/norm"
)

// StandIn prints in place of a character that no font has.
const StandIn = '□'

// lastEmbeddable is the highest character that gofpdf can encode.
const lastEmbeddable = 0xFFFC

// Glyph is one character in a built-in Face, or else a Cluster that starts with the character.
type Glyph struct {
	Rune rune
	// Lost is the character that this glyph stands in for, or 0.
	Lost    rune
	Face    *Face
	Cluster *Cluster
	Width   float64 // in ems
}

// Set is the fonts of one document: the built-in faces, then the user's own, then the system's.
type Set struct {
	others   []*font.Face // those in use so far, tried first so that a script stays in one font
	opened   map[fontscan.Location]*font.Face
	chosen   map[rune]*font.Face
	clusters map[string]*Cluster
	shaper   shaping.HarfbuzzShaper

	homeFonts func() []string
}

// NewSet prepares the fonts. The path of the user's font may be empty.
func NewSet(path string) (*Set, error) {
	s := &Set{opened: map[fontscan.Location]*font.Face{}, chosen: map[rune]*font.Face{},
		clusters: map[string]*Cluster{}}
	s.homeFonts = sync.OnceValue(func() []string { return inHome(installed()) })
	if path == "" {
		return s, nil
	}
	named, err := open(path, 0)
	s.others = []*font.Face{named}
	return s, err
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u0085", "\n", "\u2028", "\n",
	"\u2029", "\n", "\f", "\n", "\v", "\n")

// Glyphs yields the printable form of any bytes: valid UTF-8 in NFC, with "\n" for every line end, a space
// for a tab and nothing for what is invisible.
func (s *Set) Glyphs(text string, weight Weight, yield func(Glyph)) {
	own := builtIn()[weight]
	runes := []rune(norm.NFC.String(lineEnds.Replace(strings.ToValidUTF8(text, "\uFFFD"))))
	for len(runes) > 0 {
		r, used := runes[0], 1
		switch {
		case r >= ' ' && r <= '~':
			yield(Glyph{Rune: r, Face: own, Width: own.ascii[r]})
		case r == '\n':
			yield(Glyph{Rune: r, Face: own})
		case unicode.IsSpace(r) && r != '\u00a0':
			yield(Glyph{Rune: ' ', Face: own, Width: own.ascii[' ']})
		case !unicode.In(r, unicode.Cc, unicode.Cf, unicode.Variation_Selector):
			var g Glyph
			g, used = s.first(runes, own)
			yield(g)
		}
		runes = runes[used:]
	}
}

// first makes a glyph from the start of the text, and says how many characters that took.
func (s *Set) first(text []rune, own *Face) (Glyph, int) {
	r, faces := text[0], builtIn()
	for _, face := range [...]*Face{own, faces[Regular], faces[Serif]} {
		if w := face.width(r); w != absent && r <= lastEmbeddable {
			return Glyph{Rune: r, Face: face, Width: w}, 1
		}
	}
	if face := s.otherFace(r); face != nil {
		end := clusterEnd(text, face)
		cluster := s.shape(text[:end], face)
		return Glyph{Rune: r, Cluster: cluster, Width: cluster.width}, end
	}
	return Glyph{Rune: StandIn, Face: faces[Regular], Width: faces[Regular].width(StandIn), Lost: r}, 1
}

func (s *Set) otherFace(r rune) *font.Face {
	face, known := s.chosen[r]
	if known || r == unicode.ReplacementChar {
		return face
	}
	if i := slices.IndexFunc(s.others, func(f *font.Face) bool { return draws(f, r) }); i >= 0 {
		face = s.others[i]
	} else if face = s.fromSystem(r); face != nil {
		s.others = append(s.others, face)
	}
	s.chosen[r] = face
	return face
}

// Transcript is text to lay invisibly over the cluster, so that it can be searched and copied: in the order
// drawn, with its face and its own width in ems.
func (c *Cluster) Transcript() (text string, face *Face, width float64) {
	face = builtIn()[Regular]
	runes := []rune(Label(c.Text))
	if c.RightToLeft {
		slices.Reverse(runes)
	}
	for _, r := range runes {
		if w := face.width(r); w != absent {
			width += w
		} else {
			width += face.missing
		}
	}
	return string(runes), face, width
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
