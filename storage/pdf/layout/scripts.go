package layout

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"

	"github.com/go-text/typesetting/font/opentype"

	"guildhall/core/direction"
)

// inDrawingOrder turns round each passage that reads from right to left, but not the numbers in it.
func (ls letters) inDrawingOrder() letters {
	if !slices.ContainsFunc(ls, func(l letter) bool { return direction.IsRightToLeft(l.Rune) }) {
		return ls
	}
	line := make([]rune, len(ls))
	for i, l := range ls {
		line[i] = l.Rune
	}
	drawn := make(letters, 0, len(ls))
	for _, p := range direction.Arrange(line) {
		at := len(drawn)
		if drawn = append(drawn, ls[p.Start:p.End]...); p.RightToLeft {
			slices.Reverse(drawn[at:])
		} else if p.Mirror != 0 {
			drawn[at].Rune = p.Mirror
		}
	}
	return drawn
}

// cluster draws the shapes of a letter that no built-in face has, from the origin, and its transcript over them.
func (c Canvas) cluster(l letter, shrink float64) {
	size := l.style.size * shrink * c.scale
	text, face, width := l.Cluster.Transcript()
	c.setType(face, size, l.style.ink)

	_, pageHeight := c.pdf.GetPageSize()
	path := fmt.Appendf(nil, "q %.5f 0 0 %[1]f %.2f %.2f cm ", size/1000, c.x, pageHeight-c.y)
	var at opentype.SegmentPoint
	add := func(operator string, points ...opentype.SegmentPoint) {
		for _, at = range points {
			path = append(strconv.AppendInt(path, int64(1000*at.X), 10), ' ')
			path = append(strconv.AppendInt(path, int64(1000*at.Y), 10), ' ')
		}
		path = append(path, operator...)
	}
	toward := func(from, control opentype.SegmentPoint) opentype.SegmentPoint {
		return opentype.SegmentPoint{X: (from.X + 2*control.X) / 3, Y: (from.Y + 2*control.Y) / 3}
	}
	for _, s := range l.Cluster.Outline {
		switch s.Op {
		case opentype.SegmentOpMoveTo:
			add("m ", s.Args[0])
		case opentype.SegmentOpLineTo:
			add("l ", s.Args[0])
		case opentype.SegmentOpQuadTo:
			add("c ", toward(at, s.Args[0]), toward(s.Args[1], s.Args[0]), s.Args[1])
		case opentype.SegmentOpCubeTo:
			add("c ", s.Args[:]...)
		}
	}
	c.pdf.RawWriteStr(string(path) + "f Q")

	if l.Width <= 0 || width <= 0 {
		return
	}
	opening, closing := fmt.Sprintf("q 3 Tr %.2f Tz", 100*l.Width/width), "Q"
	if units := utf16.Encode([]rune(l.Cluster.Text)); len(units) > len([]rune(l.Cluster.Text)) {
		// gofpdf cannot encode what lies beyond the basic plane, so the transcript has a stand-in to explain.
		opening += fmt.Sprintf(" /Span <</ActualText <FEFF%s>>> BDC", strings.Trim(fmt.Sprintf("%04X", units), "[]"))
		closing = "EMC Q"
	}
	c.pdf.RawWriteStr(opening)
	c.pdf.Text(c.x, c.y, text)
	c.pdf.RawWriteStr(closing)
}
