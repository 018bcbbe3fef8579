package typeface

import (
	"unicode"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/bidi"
)

// Cluster is a word, or one ideograph, in a script that the built-in faces lack. It is drawn as shapes, because
// gofpdf can neither join letters, nor write from right to left, nor embed most of the fonts that have such scripts.
type Cluster struct {
	Text        string
	RightToLeft bool
	// Outline is in ems, with y upward from the baseline.
	Outline []font.Segment
	width   float64
}

// longestCluster lets scripts that are written without spaces wrap.
const longestCluster = 16

// clusterEnd finds how much of the text is shaped together with its first character.
func clusterEnd(text []rune, face *font.Face) int {
	script := language.LookupScript(text[0])
	joins := script.Strong() && !unicode.In(text[0], unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul)
	for end, r := range text[1:] {
		attaches := end < 2*longestCluster &&
			(unicode.Is(unicode.Join_Control, r) || unicode.IsMark(r) && draws(face, r))
		if !attaches && (!joins || end+1 >= longestCluster || language.LookupScript(r) != script || !draws(face, r)) {
			return end + 1
		}
	}
	return len(text)
}

func (s *Set) shape(text []rune, face *font.Face) *Cluster {
	if c := s.clusters[string(text)]; c != nil {
		return c
	}
	const em = 1000
	properties, _ := bidi.LookupRune(text[0])
	c := &Cluster{Text: string(text), RightToLeft: properties.Class() == bidi.R || properties.Class() == bidi.AL}
	input := shaping.Input{Text: text, RunEnd: len(text), Face: face, Size: fixed.I(em),
		Script: language.LookupScript(text[0])}
	if c.RightToLeft {
		input.Direction = di.DirectionRTL
	}
	inEms := func(length fixed.Int26_6) float32 { return float32(length) / float32(input.Size) }
	var x float32
	for _, g := range s.shaper.Shape(input).Glyphs {
		outline, _ := face.GlyphData(g.GlyphID).(font.GlyphOutline)
		for _, segment := range outline.Segments {
			for i, p := range segment.Args {
				segment.Args[i].X = x + inEms(g.XOffset) + p.X/float32(face.Upem())
				segment.Args[i].Y = inEms(g.YOffset) + p.Y/float32(face.Upem())
			}
			c.Outline = append(c.Outline, segment)
		}
		x += inEms(g.Advance)
	}
	c.width = float64(x)
	s.clusters[c.Text] = c
	return c
}
