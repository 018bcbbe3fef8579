package kit

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"guildhall/core/direction"
	"guildhall/core/prose"
)

// RichText is a paragraph in several styles, whose links can be followed.
type RichText struct {
	widget.BaseWidget
	Spans []prose.Span

	style ProseStyle
	runs  []textRun
	lines int
	over  bool // the pointer is on a link
}

// textRun is the part of a span that is on one line.
type textRun struct {
	prose.Span
	line        int
	left, width float32
}

func newRichText(spans []prose.Span, style ProseStyle) *RichText {
	t := &RichText{Spans: spans, style: style, lines: 1}
	t.ExtendBaseWidget(t)
	return t
}

func faceOf(s prose.Span) Face {
	if s.Italic && !s.Bold && s.Link.ID == "" {
		return italicFace
	}
	return BoldIf(s.Bold || s.Link.ID != "")
}

func (t *RichText) leading() float32 { return float32(int(Scaled(t.style.Points)*1.42 + 0.5)) }

// breakLines keeps a word whole across a change of style, as in a link with an apostrophe after it.
func (t *RichText) breakLines(width float32) {
	points := Scaled(t.style.Points)
	measure := func(s prose.Span) float32 { return faceOf(s).Measure(s.Text, points).Width }
	space := RegularFace.Measure("n n", points).Width - RegularFace.Measure("nn", points).Width
	t.runs, t.lines = nil, 1
	var word []prose.Span
	used := float32(0)
	put := func(s prose.Span, gap float32) {
		if last := len(t.runs) - 1; used > 0 && sameStyle(t.runs[last].Span, s) {
			t.runs[last].Text += strings.Repeat(" ", min(int(gap), 1)) + s.Text
			t.runs[last].width = measure(t.runs[last].Span)
		} else {
			t.runs = append(t.runs, textRun{s, t.lines - 1, used + gap, measure(s)})
		}
		used = t.runs[len(t.runs)-1].left + t.runs[len(t.runs)-1].width
	}
	endWord := func() {
		needs := float32(0)
		for _, s := range word {
			needs += measure(s)
		}
		if used > 0 && len(word) > 0 && used+space+needs > width {
			t.lines, used = t.lines+1, 0
		}
		for i, s := range word {
			pieces := wrap(s.Text, width, func(text string) float32 { return faceOf(s).Measure(text, points).Width })
			for n, piece := range pieces {
				if s.Text = piece; n > 0 {
					t.lines, used = t.lines+1, 0
				}
				if i == 0 && used > 0 {
					put(s, space)
				} else {
					put(s, 0)
				}
			}
		}
		word = word[:0]
	}
	for _, s := range t.Spans {
		for rest := s.Text; rest != ""; {
			end := strings.IndexFunc(rest, canBreakAt)
			if end < 0 {
				end = len(rest)
			}
			if s.Text = rest[:end]; end > 0 {
				word = append(word, s)
			}
			if rest = rest[end:]; rest != "" {
				if endWord(); rest[0] == '\n' {
					t.lines, used = t.lines+1, 0
				}
				rest = rest[1:]
			}
		}
	}
	endWord()
}

func sameStyle(a, b prose.Span) bool { return faceOf(a) == faceOf(b) && a.Link == b.Link }

// CreateRenderer implements fyne.Widget.
func (t *RichText) CreateRenderer() fyne.WidgetRenderer {
	least := func() fyne.Size { return fyne.NewSize(1.3*Scaled(t.style.Points), t.leading()*float32(t.lines)) }
	return NewDrawing(t, least, func(size fyne.Size) (objects []fyne.CanvasObject) {
		if size.Width <= 0 {
			return nil
		}
		t.breakLines(size.Width)
		points := Scaled(t.style.Points)
		height := RegularFace.Measure("M", points).Height
		for _, run := range t.runs {
			tone := Ink
			if run.Link.ID != "" {
				tone = Accent
			}
			text := &canvas.Text{Text: direction.Visual(run.Text), Color: tone.Color(), TextSize: points,
				FontSource: faceOf(run.Span).Source()}
			text.Move(fyne.NewPos(run.left, t.leading()*float32(run.line)+(t.leading()-height)/2))
			text.Resize(fyne.NewSize(run.width, height))
			objects = append(objects, text)
		}
		return objects
	})
}

func (t *RichText) linkAt(at fyne.Position) prose.Target {
	i := slices.IndexFunc(t.runs, func(run textRun) bool {
		return run.line == int(at.Y/t.leading()) && at.X >= run.left && at.X <= run.left+run.width
	})
	if i < 0 || t.style.Follow == nil {
		return prose.Target{}
	}
	return t.runs[i].Link
}

// Tapped implements fyne.Tappable.
func (t *RichText) Tapped(e *fyne.PointEvent) {
	if link := t.linkAt(e.Position); link.ID != "" {
		t.style.Follow(link)
	} else if t.style.Tapped != nil {
		t.style.Tapped()
	}
}

// Cursor implements desktop.Cursorable.
func (t *RichText) Cursor() desktop.Cursor {
	if t.over {
		return desktop.PointerCursor
	}
	return desktop.DefaultCursor
}

// MouseIn implements desktop.Hoverable.
func (t *RichText) MouseIn(e *desktop.MouseEvent) { t.MouseMoved(e) }

// MouseMoved implements desktop.Hoverable.
func (t *RichText) MouseMoved(e *desktop.MouseEvent) { t.over = t.linkAt(e.Position).ID != "" }

// MouseOut implements desktop.Hoverable.
func (t *RichText) MouseOut() { t.over = false }
