// Package direction puts Hebrew and Arabic in reading order within a line that runs from left to right.
//
// Unicode's own rules would take the 2 of "3 × NAME, 2 × Goblin" for part of the name, so these are narrower.
package direction

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/bidi"
)

// Piece is part of a line: a word, a number, or one other character.
type Piece struct {
	Start, End int
	// RightToLeft marks a word of such a script.
	RightToLeft bool
	// Mirror is the bracket to draw in place of this piece, or 0.
	Mirror rune

	isNumber bool
}

// IsRightToLeft reports whether a character belongs to a script that reads from right to left.
func IsRightToLeft(r rune) bool {
	if r < 0x590 {
		return false
	}
	properties, _ := bidi.LookupRune(r)
	return properties.Class() == bidi.R || properties.Class() == bidi.AL
}

// Arrange returns the pieces of a line in the order to draw them, from the left.
func Arrange(line []rune) []Piece {
	const brackets = "()[]{}<>"
	pieces, turned := split(line), 0
	for start := 0; start < len(pieces); start++ {
		if !pieces[start].RightToLeft {
			continue
		}
		end := start + passageLength(line, pieces[start:])
		// A count is read first, so it stands at the right of its name.
		if count := start - 4; count >= turned && pieces[count].isNumber &&
			string(line[pieces[count].End:pieces[start].Start]) == " × " {
			start = count
		}
		passage := pieces[start:end]
		slices.Reverse(passage)
		for i, p := range passage {
			if at := strings.IndexRune(brackets, line[p.Start]); at >= 0 {
				passage[i].Mirror = rune(brackets[at^1])
			}
		}
		start, turned = end-1, end
	}
	return pieces
}

func split(line []rune) (pieces []Piece) {
	digitAt := func(i int) bool { return i < len(line) && unicode.IsDigit(line[i]) }
	// A number includes dice and shorthand: +6/12/12, d6+2.
	numberAt := func(i int) bool { return digitAt(i) || strings.ContainsRune("+-−d", line[i]) && digitAt(i+1) }
	for start := 0; start < len(line); {
		p := Piece{Start: start, End: start + 1, isNumber: numberAt(start)}
		p.RightToLeft = !p.isNumber && IsRightToLeft(line[start])
		for ; p.End < len(line); p.End++ {
			r := line[p.End]
			inWord := p.RightToLeft && (IsRightToLeft(r) || unicode.In(r, unicode.M, unicode.Cf))
			joinsDigits := strings.ContainsRune(".,:/", r) && digitAt(p.End+1)
			inNumber := p.isNumber && (numberAt(p.End) || r == '%' || joinsDigits)
			if !inWord && !inNumber {
				break
			}
		}
		pieces, start = append(pieces, p), p.End
	}
	return pieces
}

// passageLength counts the pieces that read from right to left with the first: as far as the last such word, and
// then its plain numbers, as in "NAME 2", and its closing bracket.
func passageLength(line []rune, pieces []Piece) (length int) {
	first := func(i int) rune {
		if i >= len(pieces) {
			return 0
		}
		return line[pieces[i].Start]
	}
	open := 0
	for i, p := range pieces {
		switch r := first(i); {
		case p.RightToLeft:
			length = i + 1
		case p.isNumber:
			plain := !slices.ContainsFunc(line[p.Start:p.End], func(r rune) bool { return !unicode.IsDigit(r) })
			if plain && i == length+1 && first(length) == ' ' && !unicode.IsLetter(first(i+1)) && first(i+2) != '×' {
				length = i + 1
			}
		case unicode.IsLetter(r) || strings.ContainsRune("×·→", r):
			return length
		case r == '(':
			open++
		case r == ')' && open > 0:
			if open--; i == length {
				length++
			}
		}
	}
	return length
}

// Visual rewrites a line for a toolkit that shapes each right-to-left word, but lays the words out from the left.
func Visual(text string) string {
	if !strings.ContainsFunc(text, IsRightToLeft) {
		return text
	}
	const leftToRight = "\u200e" // keeps a word from drawing its neighbours into its own direction
	line := []rune(text)
	var out strings.Builder
	for _, p := range Arrange(line) {
		switch piece := string(line[p.Start:p.End]); {
		case p.RightToLeft:
			out.WriteString(leftToRight + piece + leftToRight)
		case p.Mirror != 0:
			out.WriteRune(p.Mirror)
		default:
			out.WriteString(piece)
		}
	}
	return out.String()
}
