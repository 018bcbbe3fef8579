package kit

import (
	"sort"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"guildhall/core/direction"
)

// Fit is what Text does when it is too long for its place.
type Fit uint8

// The ways to fit.
const (
	Whole    Fit = iota // one line that asks for all its width
	Ellipsis            // one line, shortened; it asks for little width, so give it some
	Wrapped             // as many lines as it needs; it asks for little width, so give it some
)

// Text is plain text with no padding, in the theme's tones. Empty wrapped text takes no room.
type Text struct {
	widget.BaseWidget
	Text   string
	Tone   Tone
	Points float32 // before the text-size setting
	Face   Face
	Align  fyne.TextAlign
	Fit    Fit

	drawn *textRenderer
}

func newText(text string, tone Tone, points float32, face Face, fit Fit) *Text {
	t := &Text{Text: text, Tone: tone, Points: points, Face: face, Fit: fit}
	t.ExtendBaseWidget(t)
	return t
}

// Title names a screen or the thing that it shows.
func Title(text string) *Text { return newText(text, Ink, 26, serifFace, Ellipsis) }

// Heading names a card or a section.
func Heading(text string) *Text { return newText(text, Accent, 18, serifFace, Ellipsis) }

// Label names a field or a number, in small capitals.
func Label(text string) *Text {
	return newText(strings.ToUpper(text), Brass, 11, BoldFace, Whole)
}

// Body is a paragraph.
func Body(text string) *Text { return newText(text, Ink, 14, RegularFace, Wrapped) }

// Caption is a quiet paragraph: a hint, or how a number adds up.
func Caption(text string) *Text { return newText(text, Muted, 12, RegularFace, Wrapped) }

// Line is one line that is shortened to fit, as in a list.
func Line(text string) *Text { return newText(text, Ink, 14, RegularFace, Ellipsis) }

// Word is a few words that are never shortened, as in a Row.
func Word(text string) *Text { return newText(text, Ink, 14, RegularFace, Whole) }

// Problem explains a mistake beside its field, and takes no room until it is given one.
func Problem() *Text { return newText("", Bad, 13, RegularFace, Wrapped) }

// Toned sets the colour while building.
func (t *Text) Toned(tone Tone) *Text { t.Tone = tone; return t }

// Sized sets the size while building.
func (t *Text) Sized(points float32) *Text { t.Points = points; return t }

// Bold sets the weight while building.
func (t *Text) Bold() *Text { t.Face = BoldFace; return t }

// Italic sets the slant while building.
func (t *Text) Italic() *Text { t.Face = italicFace; return t }

// Aligned sets the alignment while building.
func (t *Text) Aligned(align fyne.TextAlign) *Text { t.Align = align; return t }

// Fitted sets what happens to long text while building.
func (t *Text) Fitted(fit Fit) *Text { t.Fit = fit; return t }

// Set changes the text, and costs nothing if it is the same.
func (t *Text) Set(text string) { t.SetToned(text, t.Tone) }

// SetToned changes the text and its colour.
func (t *Text) SetToned(text string, tone Tone) {
	if t.Text != text || t.Tone != tone {
		t.Text, t.Tone = text, tone
		t.Refresh()
	}
}

// SetError shows an error as a sentence, or nothing for nil.
func (t *Text) SetError(err error) { t.Set(Sentence(err)) }

// CreateRenderer implements fyne.Widget.
func (t *Text) CreateRenderer() fyne.WidgetRenderer {
	// Fyne forgets a renderer after a minute unseen, and breaking the lines again would slow the way back.
	if t.drawn == nil {
		t.drawn = &textRenderer{text: t, look: currentLook()}
		t.drawn.arrange()
	}
	return t.drawn
}

type textRenderer struct {
	text  *Text
	lines []fyne.CanvasObject
	size  fyne.Size
	min   fyne.Size
	look  look
}

func (r *textRenderer) arrange() {
	t := r.text
	points := Scaled(t.Points)
	measure := func(s string) float32 { return t.Face.Measure(s, points).Width }
	r.size = t.Size()
	// The serif's own line is very tall, so every face gets the same leading and is centred in it.
	leading := float32(int(points*1.3 + 0.5))
	natural := t.Face.Measure("M", points).Height

	var lines []string
	switch t.Fit {
	case Whole:
		lines = []string{oneLine(t.Text)}
		r.min.Width = measure(lines[0])
	case Ellipsis:
		lines = []string{shorten(oneLine(t.Text), r.size.Width, measure)}
		r.min.Width = 2 * points
	case Wrapped:
		lines = wrap(t.Text, r.size.Width, measure)
		r.min.Width = 2 * points
	}
	r.min.Height = leading * float32(len(lines))

	for len(r.lines) < len(lines) {
		r.lines = append(r.lines, &canvas.Text{})
	}
	r.lines = r.lines[:len(lines)]
	top := (leading - natural) / 2
	if t.Fit != Wrapped {
		top += max(t.Size().Height-leading, 0) / 2
	}
	for i, line := range lines {
		drawn := r.lines[i].(*canvas.Text)
		drawn.Text, drawn.Color, drawn.Alignment = direction.Visual(line), t.Tone.Color(), t.Align
		drawn.TextSize, drawn.FontSource = points, t.Face.Source()
		drawn.Move(fyne.NewPos(0, top+leading*float32(i)))
		drawn.Resize(fyne.NewSize(r.size.Width, natural))
	}
}

func (r *textRenderer) Layout(size fyne.Size) {
	if size.Width != r.size.Width || size.Height != r.size.Height && r.text.Fit != Wrapped {
		r.Refresh()
	}
}

func (r *textRenderer) Refresh() {
	r.arrange()
	canvas.Refresh(r.text)
}

func (r *textRenderer) Objects() []fyne.CanvasObject {
	if r.look.catchUp() {
		r.Refresh()
	}
	return r.lines
}

func (r *textRenderer) MinSize() fyne.Size { return r.min }
func (r *textRenderer) Destroy()           {}

var lineBreaks = strings.NewReplacer("\r\n", " ", "\n", " ", "\r", " ", "\t", " ")

func oneLine(text string) string { return lineBreaks.Replace(text) }

// fitting is how many of the runes fit the width, followed by the suffix.
func fitting(runes []rune, suffix string, width float32, measure func(string) float32) int {
	// No glyph that matters is under two units wide, which bounds the search on huge text.
	most := min(len(runes), int(width/2)+1)
	return sort.Search(most, func(n int) bool { return measure(string(runes[:n+1])+suffix) > width })
}

func shorten(text string, width float32, measure func(string) float32) string {
	if width <= 0 {
		return "" // not laid out yet
	}
	if len(text) < 2000 && measure(text) <= width+0.5 {
		return text
	}
	runes := []rune(text)
	return strings.TrimRight(string(runes[:fitting(runes, "…", width, measure)]), " ") + "…"
}

// canBreakAt leaves out the no-break space, which unicode.IsSpace counts.
func canBreakAt(r rune) bool { return strings.ContainsRune(" \t\r\n", r) }

// wrap measures word by word, so that Fyne's cache of sizes serves every width.
func wrap(text string, width float32, measure func(string) float32) (lines []string) {
	if text == "" {
		return nil
	}
	if width <= 0 {
		return []string{""} // not laid out yet
	}
	space := measure("n n") - measure("nn")
	for paragraph := range strings.Lines(text) {
		line, used := "", float32(0)
		for word := range strings.FieldsFuncSeq(paragraph, canBreakAt) {
			needs := measure(word)
			if line != "" && used+space+needs <= width {
				line, used = line+" "+word, used+space+needs
				continue
			}
			if line != "" {
				lines = append(lines, line)
			}
			for runes := []rune(word); needs > width && len(runes) > 1; {
				n := max(fitting(runes, "", width, measure), 1)
				if n == len(runes) {
					break
				}
				lines, runes = append(lines, string(runes[:n])), runes[n:]
				word = string(runes)
				needs = measure(string(runes[:min(len(runes), int(width))]))
			}
			line, used = word, needs
		}
		lines = append(lines, line)
	}
	return lines
}
