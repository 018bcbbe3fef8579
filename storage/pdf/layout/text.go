package layout

import (
	"strings"
	"unicode"

	"guildhall/storage/pdf/typeface"
)

// As multiples of a line's largest type.
const (
	leading  = 1.28
	baseline = 0.98
)

// Span is text in one style. By itself it is a paragraph.
type Span struct {
	style Style
	text  string
}

func (sp Span) fit(s space) (piece, Block) { return Text{sp}.fit(s) }

// Text is a paragraph of mixed styles.
type Text []Span

func (t Text) fit(s space) (piece, Block) {
	placed, rest := t.set(s.fonts).fit(s)
	if rest == nil && !placed.empty() {
		// Setting it again costs little, where keeping the letters of a whole book would take gigabytes.
		placed.paint = func(c Canvas, height float64) {
			again, _ := t.set(s.fonts).fit(s)
			again.paint(c, height)
		}
	}
	return placed, rest
}

// letter is a glyph at its size.
type letter struct {
	typeface.Glyph
	style *Style
}

func (l letter) advance() float64 { return l.Width * l.style.size }

// letters is a paragraph, or one line of it.
type letters []letter

func (t Text) set(fonts *typeface.Set) letters {
	size := 0
	for _, sp := range t {
		size += len(sp.text)
	}
	all := make(letters, 0, size)
	for i := range t {
		style := &t[i].style
		before := ' '
		if len(all) > 0 {
			before = all[len(all)-1].Rune
		}
		fonts.Glyphs(curled(before, t[i].text), style.weight,
			func(g typeface.Glyph) { all = append(all, letter{g, style}) })
	}
	for len(all) > 0 && all[0].Rune == '\n' {
		all = all[1:]
	}
	return all.trim(" \n")
}

// curled turns typed quotation marks into a printer's, given the character before the text. After a figure they may
// be feet and inches, and are left, unless they close a quotation.
func curled(before rune, text string) string {
	if !strings.ContainsAny(text, `'"`) {
		return text
	}
	quoting := false
	return strings.Map(func(r rune) rune {
		opens := unicode.IsSpace(before) || strings.ContainsRune("([—“‘", before)
		switch {
		case unicode.IsDigit(before) && (r != '"' || !quoting):
		case r == '"' && opens:
			r, quoting = '“', true
		case r == '"':
			r, quoting = '”', false
		case r == '\'' && opens:
			r = '‘'
		case r == '\'':
			r = '’'
		}
		before = r
		return r
	}, text)
}

func (ls letters) trim(blanks string) letters {
	for len(ls) > 0 && strings.ContainsRune(blanks, ls[len(ls)-1].Rune) {
		ls = ls[:len(ls)-1]
	}
	return ls
}

func (ls letters) width() float64 {
	width := 0.0
	for _, l := range ls {
		width += l.advance()
	}
	return width
}

// mayBreak reports whether a line may end before the letter at i.
func (ls letters) mayBreak(i int) bool {
	before, after := ls[i-1].Rune, ls[i].Rune
	switch {
	case before == ' ':
		return !unicode.IsLetter(after) || !ls[:i-1].endInNumber() // "60 ft" stays together
	case before == '-' || before == '—' || before == '/':
		return i > 1 && unicode.IsLetter(ls[i-2].Rune) && unicode.IsLetter(after)
	case ls[i-1].Cluster != nil && ls[i].Cluster != nil &&
		unicode.In(after, unicode.Thai, unicode.Lao, unicode.Khmer, unicode.Myanmar):
		return true
	case after < 0x2E80:
		return false
	}
	return unicode.In(after, unicode.Han, unicode.Hiragana, unicode.Katakana) && !unicode.Is(unicode.Ps, before)
}

func (ls letters) endInNumber() bool {
	digits := ls.trim("0123456789")
	return len(digits) < len(ls) && (len(digits) == 0 || digits[len(digits)-1].Rune == ' ')
}

// nextLine takes what fits the width. A word that is wider than a whole line is broken where it must be.
func (ls letters) nextLine(width float64) (line, rest letters) {
	x, end := 0.0, 0
	for i, l := range ls {
		if l.Rune == '\n' {
			return ls[:i].trim(" "), ls[i+1:]
		}
		if i > 0 && ls.mayBreak(i) {
			end = i
		}
		if x += l.advance(); x > width+0.01 && i > 0 && l.Rune != ' ' && l.Width > 0 {
			if end == 0 {
				end = i
			}
			return ls[:end].trim(" "), ls[end:]
		}
	}
	return ls, nil
}

// extent gives the widths of the longest word and of the longest line.
func (ls letters) extent() (word, line float64) {
	var w, x float64
	for i, l := range ls {
		if l.Rune == '\n' {
			w, x = 0, 0
			continue
		}
		if i > 0 && ls.mayBreak(i) {
			w = 0
		}
		w, x = w+l.advance(), x+l.advance()
		if l.Rune != ' ' {
			word, line = max(word, w), max(line, x)
		}
	}
	return word, line
}

func (ls letters) fit(s space) (piece, Block) {
	type placedLine struct {
		letters
		top, baseline float64
		from          letters // the paragraph from this line on
	}
	var (
		lines []placedLine
		y     float64
	)
	rest := ls
	for len(rest) > 0 {
		line, after := rest.nextLine(s.width)
		size := 0.0
		for _, l := range line {
			size = max(size, l.style.size)
		}
		if len(line) == 0 {
			size = rest[0].style.size / 2 // an empty line parts paragraphs
		}
		if !s.holds(y+size*leading) && (len(lines) > 0 || !s.top) {
			break
		}
		lines = append(lines, placedLine{line, y, y + size*baseline, rest})
		y, rest = y+size*leading, after
	}
	if len(ls) == 0 {
		return piece{}, nil
	}
	// One line alone at the foot of a page is easily missed.
	if len(rest) > 0 && len(lines) < 2 && !s.top {
		return piece{}, ls
	}
	// Nor is one line carried over alone.
	if n := len(lines); n > 2 && len(rest) > 0 {
		if _, after := rest.nextLine(s.width); len(after) == 0 {
			y, rest, lines = lines[n-1].top, lines[n-1].from, lines[:n-1]
		}
	}
	placed := piece{y, func(c Canvas, _ float64) {
		for _, line := range lines {
			// Only a single glyph can be wider than its column.
			width := line.width()
			shrink := min(1, max(s.width+0.02, 1)/width)
			c.line(s.align.offset(s.width-shrink*width), line.baseline, line.letters, shrink)
		}
	}}
	if len(rest) > 0 {
		return placed, rest
	}
	return placed, nil
}

// Entry is a run-in paragraph, "Tactics. It charges.", or nothing if there is no text.
func Entry(label, text string) Block {
	if strings.TrimSpace(text) == "" {
		return nil
	}
	return Text{Bold.Of(label + " "), Body.Of(text)}
}

// Bullets is a list with hanging indents.
func Bullets(items ...Block) Block {
	rows := make([]Block, len(items))
	for i, item := range items {
		rows[i] = Row{Blocks: []Block{Bold.In(Brass).Of("•"), item}, Shares: []float64{-9}}
	}
	return Spaced(2, rows...)
}
