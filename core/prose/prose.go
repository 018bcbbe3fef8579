// Package prose reads the GM's writing, which is Markdown with boxed passages, pictures and @ links, into blocks
// that the screen and the paper both lay out.
package prose

import (
	"strconv"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	tables "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"guildhall/core/record"
)

// Kind is what a Block is.
type Kind uint8

// A ReadAloud is a quotation in Markdown.
const (
	Paragraph Kind = iota
	Heading
	Item
	ReadAloud
	Picture
	Rule
	Table
)

// Block is one part of a text.
type Block struct {
	Kind Kind
	// Level is a Heading's, or how deep in lists the block lies, from 1. Marker begins an Item: "•" or "2.".
	Level  int
	Marker string
	// Spans are the words, or a Picture's caption. They may hold line breaks.
	Spans   []Span
	Picture record.PictureID
	// Inside is what a ReadAloud holds, and Rows a Table's cells, with the headings first.
	Inside []Block
	Rows   [][][]Span
}

// Span is words in one style.
type Span struct {
	Text         string
	Bold, Italic bool
	// Link is zero unless the words name something.
	Link Target
}

var markdown = goldmark.New(goldmark.WithExtensions(extension.Table)).Parser()

// Parse reads a text. A line break stays one, and HTML stays text. names may be nil.
func Parse(source string, names *Names) []Block {
	r := reader{[]byte(source), names}
	return r.blocks(markdown.Parse(text.NewReader(r.source)), 0)
}

type reader struct {
	source []byte
	names  *Names
}

// deepest keeps a text of nothing but list or quotation marks from being laid out in no width at all.
const deepest = 6

func (r reader) blocks(parent ast.Node, depth int) (blocks []Block) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		switch n := node.(type) {
		case *ast.Heading:
			blocks = append(blocks, Block{Kind: Heading, Level: n.Level, Spans: r.words(n)})
		case *ast.ThematicBreak:
			blocks = append(blocks, Block{Kind: Rule})
		case *ast.Blockquote:
			blocks = append(blocks, Block{Kind: ReadAloud, Inside: unboxed(r.blocks(n, 0))})
		case *ast.List:
			blocks = append(blocks, r.list(n, min(depth+1, deepest))...)
		case *tables.Table:
			blocks = append(blocks, r.table(n))
		case *ast.Paragraph, *ast.TextBlock:
			blocks = append(blocks, r.paragraph(n, depth)...)
		default:
			lines := string(n.Lines().Value(r.source))
			if html, ok := n.(*ast.HTMLBlock); ok && html.HasClosure() {
				lines += string(html.ClosureLine.Value(r.source))
			}
			blocks = append(blocks, Block{Level: depth, Spans: r.linked([]Span{{Text: lines}})})
		}
	}
	return blocks
}

func unboxed(blocks []Block) (flat []Block) {
	for _, b := range blocks {
		if b.Kind == ReadAloud {
			flat = append(flat, b.Inside...)
		} else {
			flat = append(flat, b)
		}
	}
	return flat
}

func (r reader) list(list *ast.List, depth int) (blocks []Block) {
	number := list.Start
	for item := list.FirstChild(); item != nil; item = item.NextSibling() {
		inside := r.blocks(item, depth)
		if len(inside) == 0 || inside[0].Kind != Paragraph {
			inside = append([]Block{{Level: depth}}, inside...)
		}
		if inside[0].Kind, inside[0].Marker = Item, "•"; list.IsOrdered() {
			inside[0].Marker = strconv.Itoa(number) + "."
		}
		blocks, number = append(blocks, inside...), number+1
	}
	return blocks
}

func (r reader) table(table ast.Node) Block {
	b := Block{Kind: Table}
	for row := table.FirstChild(); row != nil; row = row.NextSibling() {
		var cells [][]Span
		for cell := row.FirstChild(); cell != nil; cell = cell.NextSibling() {
			cells = append(cells, r.words(cell))
		}
		b.Rows = append(b.Rows, cells)
	}
	return b
}

// paragraph gives each of the library's pictures a block of its own.
func (r reader) paragraph(p ast.Node, depth int) (blocks []Block) {
	var spans []Span
	flush := func() {
		if spans = r.linked(spans); len(spans) > 0 {
			blocks, spans = append(blocks, Block{Level: depth, Spans: spans}), nil
		}
	}
	for n := p.FirstChild(); n != nil; n = n.NextSibling() {
		if image, ok := n.(*ast.Image); ok && strings.HasPrefix(string(image.Destination), "picture-") {
			flush()
			blocks = append(blocks, Block{Kind: Picture, Picture: record.PictureID(image.Destination),
				Spans: r.words(n)})
		} else {
			spans = r.inline(spans, n, Span{})
		}
	}
	flush()
	return blocks
}

func (r reader) words(parent ast.Node) []Span { return r.linked(r.children(nil, parent, Span{})) }

func (r reader) children(spans []Span, parent ast.Node, style Span) []Span {
	for n := parent.FirstChild(); n != nil; n = n.NextSibling() {
		spans = r.inline(spans, n, style)
	}
	return spans
}

func (r reader) inline(spans []Span, node ast.Node, style Span) []Span {
	switch n := node.(type) {
	case *ast.Text:
		words := n.Value(r.source)
		if !n.IsRaw() {
			words = util.ResolveEntityNames(util.ResolveNumericReferences(util.UnescapePunctuations(words)))
		}
		if spans = add(spans, style, string(words)); n.SoftLineBreak() || n.HardLineBreak() {
			spans = add(spans, style, "\n")
		}
		return spans
	case *ast.RawHTML:
		return add(spans, style, string(n.Segments.Value(r.source)))
	case *ast.AutoLink:
		return add(spans, style, string(n.Label(r.source)))
	case *ast.Link:
		return add(r.children(spans, n, style), style, " ("+string(n.Destination)+")")
	case *ast.Emphasis:
		style.Bold, style.Italic = style.Bold || n.Level > 1, style.Italic || n.Level == 1
	}
	return r.children(spans, node, style)
}

func add(spans []Span, style Span, words string) []Span {
	if last := len(spans) - 1; last >= 0 && spans[last].Bold == style.Bold && spans[last].Italic == style.Italic {
		spans[last].Text += words
		return spans
	}
	style.Text = words
	return append(spans, style)
}

// linked trims a block's words, and gives each mention a span of its own, under the name that it has now.
func (r reader) linked(spans []Span) (out []Span) {
	for i, s := range spans {
		if i == 0 {
			s.Text = strings.TrimLeft(s.Text, " \r\n")
		}
		if i == len(spans)-1 {
			s.Text = strings.TrimRight(s.Text, " \r\n")
		}
		from := 0
		keep := func(words string, link Target) {
			if words != "" {
				out = append(out, Span{words, s.Bold, s.Italic, link})
			}
		}
		for _, m := range r.names.Mentions(s.Text) {
			keep(s.Text[from:m.Start], Target{})
			keep(m.Name, m.Target)
			from = m.End
		}
		keep(s.Text[from:], Target{})
	}
	return out
}

// Plain is a text without its marks, for an excerpt, a search or the command line.
func Plain(source string, names *Names) string {
	return strings.Join(plainLines(nil, Parse(source, names)), "\n")
}

func plainLines(lines []string, blocks []Block) []string {
	for _, b := range blocks {
		if words := Words(b.Spans); words != "" {
			lines = append(lines, strings.TrimSpace(b.Marker+" "+words))
		}
		for _, row := range b.Rows {
			var cells []string
			for _, cell := range row {
				cells = append(cells, Words(cell))
			}
			lines = append(lines, strings.Join(cells, " · "))
		}
		lines = plainLines(lines, b.Inside)
	}
	return lines
}

// Words joins spans.
func Words(spans []Span) string {
	var all strings.Builder
	for _, s := range spans {
		all.WriteString(s.Text)
	}
	return all.String()
}

var escapes = strings.NewReplacer(
	`\`, `\\`, "*", `\*`, "_", `\_`, "`", "\\`", "[", `\[`, "]", `\]`, "<", `\<`, "|", `\|`, "&", `\&`, "\n", " ")

// Escape keeps a name as it is when it is put within a line of Markdown.
func Escape(name string) string { return escapes.Replace(name) }

// PictureMark is the Markdown that shows one of the library's pictures.
func PictureMark(id record.PictureID) string { return "![](" + string(id) + ")" }

// Boxed is the Markdown for a passage to read aloud.
func Boxed(passage string) string { return "> " + strings.ReplaceAll(passage, "\n", "\n> ") }

// Parts cuts a text at blank lines, each time that so many bytes have gone by. Joined, they are the text.
func Parts(source string, length int) (parts []string) {
	for len(source) > length {
		i := strings.Index(source[length:], "\n\n")
		if i < 0 {
			break
		}
		end := length + i + len("\n\n")
		parts, source = append(parts, source[:end]), source[end:]
	}
	if source != "" {
		parts = append(parts, source)
	}
	return parts
}
