package pdf

import (
	"slices"

	"guildhall/core/guild/reference"
	"guildhall/storage/pdf/layout"
)

// Screen is the GM's tables on landscape pages, with house rules marked.
func (g Guild) Screen() Document {
	const title = "GM screen"
	return Document{title: title, landscape: true, chapters: []chapter{page(title, func() layout.Section {
		tables := reference.Tables(g.Rules)
		var body layout.Stack
		for _, t := range tables {
			body = append(body, layout.Gap(7), (&layout.Mark{Title: t.Title}).At(referenceTable(t, 8.5)))
		}
		return layout.Section{
			Foot: dotted(gameName, title, g.edition(),
				only(slices.ContainsFunc(tables, reference.Table.HasHouseRule), houseLegend)),
			Body: layout.Flow{MinWidth: 225, Body: append(body, g.houseRules())},
		}
	})}}
}

func referenceTable(t reference.Table, size float64) layout.Block {
	return layout.Keep(headed(t.Title, referenceBody(t, size)))
}

func referenceBody(t reference.Table, size float64) layout.Block {
	const longestFigure = 16
	body := layout.Table{Columns: []layout.Column{{}, {Grow: 1}}}
	if t.Head != nil {
		body = table(t.Head...)
	}
	for _, row := range t.Rows {
		cells := make([]layout.Block, len(row))
		for i, cell := range row {
			style := layout.Body
			if i == 0 {
				style = layout.Bold
			}
			if len([]rune(cell.Text)) > longestFigure {
				body.Columns[i].Align = layout.Left
			}
			cells[i] = houseMarked(style.Size(size), cell)
		}
		body.Rows = append(body.Rows, cells)
	}
	return layout.Stack{body, layout.Gap(2), houseMarked(layout.Italic.Size(size-1), t.Note)}
}

func houseMarked(style layout.Style, cell reference.Cell) layout.Block {
	if cell.House {
		return layout.Shaded(style.Of(cell.Text + houseMark))
	}
	return style.Of(cell.Text)
}
