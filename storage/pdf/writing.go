package pdf

import (
	writing "guildhall/core/prose"
	"guildhall/storage/pdf/layout"
)

// written lays out Markdown in type of some size. It is nil if there is nothing to print.
func (g Guild) written(size float64, text string) layout.Block {
	blocks := writing.Parse(text, g.names)
	return layout.When(len(blocks) > 0, g.writtenBlocks(size, blocks))
}

func (g Guild) writtenBlocks(size float64, blocks []writing.Block) layout.Block {
	var all []layout.Block
	for _, block := range blocks {
		var set layout.Block = styled(size, block.Spans)
		switch block.Kind {
		case writing.Heading:
			set = layout.Lead(layout.Subhead.Size(size + float64(max(3-block.Level, 1))).Of(writing.Words(block.Spans)))
		case writing.ReadAloud:
			set = layout.Keep(layout.Panel{Body: g.writtenBlocks(size, block.Inside), Pad: 7,
				Pen: layout.Pen{Fill: layout.Tint}, Bars: layout.Brass})
		case writing.Picture:
			caption := prose(layout.Small, writing.Words(block.Spans))
			set = layout.Keep(g.picture(block.Picture).Within(200), layout.When(caption != nil, caption))
		case writing.Rule:
			set = layout.Rule(layout.Faint, 0.5)
		case writing.Table:
			set = writtenTable(size, block.Rows)
		default:
			if block.Level > 0 {
				marker := layout.Bold.Size(size).In(layout.Brass).Of(block.Marker)
				indent, hang := 1+12*float64(block.Level-1), max(10, 6*float64(len([]rune(block.Marker)))+2)
				set = layout.Row{Blocks: []layout.Block{nil, marker, set}, Shares: []float64{-indent, -hang, 1}}
			}
		}
		all = append(all, set)
	}
	return layout.Spaced(4, all...)
}

func styled(size float64, spans []writing.Span) (text layout.Text) {
	for _, s := range spans {
		style := layout.Body
		if s.Bold || s.Link.ID != "" {
			style = layout.Bold
		} else if s.Italic {
			style = layout.Italic.In(layout.Black)
		}
		text = append(text, style.Size(size).Of(s.Text))
	}
	return text
}

func writtenTable(size float64, rows [][][]writing.Span) layout.Block {
	var t layout.Table
	for _, head := range rows[0] {
		t.Columns = append(t.Columns, layout.Column{Head: writing.Words(head), Grow: 1})
	}
	for _, row := range rows[1:] {
		var cells []layout.Block
		for _, cell := range row {
			cells = append(cells, styled(size, cell))
		}
		t.Rows = append(t.Rows, cells)
	}
	return t
}
