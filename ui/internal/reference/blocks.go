package reference

import (
	"fyne.io/fyne/v2"

	"guildhall/core/guild/reference"
	"guildhall/ui/internal/kit"
)

const textSize = 14

// paragraph is running text.
func paragraph(c reference.Cell) fyne.CanvasObject { return marked(c, kit.Body(c.Text).Sized(15)) }

// marked says in words, and not only in colour, that a house rule has changed some text.
func marked(c reference.Cell, text *kit.Text) fyne.CanvasObject {
	if !c.House {
		return text
	}
	return kit.Spaced(0, text.Toned(kit.Info), kit.Caption(houseNote(c)).Italic())
}

func houseNote(c reference.Cell) string {
	if c.Book == "" {
		return "House rule"
	}
	return "House rule. Book: " + c.Book
}

// ruledTable is a table with a head, or else a list of terms.
func ruledTable(t reference.Table) fyne.CanvasObject {
	widths := measureColumns(t)
	rows := kit.Spaced(0)
	if len(t.Head) > 0 {
		var head []fyne.CanvasObject
		for _, title := range t.Head {
			head = append(head, kit.Body(title).Sized(13).Bold().Toned(kit.OnAccent))
		}
		rows.Objects = append(rows.Objects, kit.Panel(kit.Accent, kit.InsetXY(10, 4, tableRow(widths, head...))))
	} else {
		rows.Objects = append(rows.Objects, line(kit.Hairline, 1))
	}
	for i, row := range t.Rows {
		var cells []fyne.CanvasObject
		for j, c := range row {
			text := kit.Body(c.Text)
			text.Face = kit.BoldIf(j == 0)
			cells = append(cells, marked(c, text))
		}
		band := fyne.CanvasObject(kit.InsetXY(10, 4, tableRow(widths, cells...)))
		if i%2 == 1 {
			band = kit.Panel(kit.Page, band)
		}
		rows.Objects = append(rows.Objects, band)
	}
	rows.Objects = append(rows.Objects, line(kit.Hairline, 1))
	whole := kit.Spaced(4, rows, marked(t.Note, kit.Caption(t.Note.Text).Sized(13)))
	if t.Title != "" {
		whole.Objects = append([]fyne.CanvasObject{kit.Heading(t.Title)}, whole.Objects...)
	}
	return whole
}

// measureColumns sizes columns by what they hold. The term of a list takes no more than it needs.
func measureColumns(t reference.Table) columnWidths {
	var liked []float32
	like := func(column int, text string, face kit.Face) {
		if column == len(liked) {
			liked = append(liked, 0)
		}
		liked[column] = max(liked[column], face.Measure(text, textSize).Width+12)
	}
	for j, title := range t.Head {
		like(j, title, kit.BoldFace)
	}
	for _, row := range t.Rows {
		for j, c := range row {
			if like(j, c.Text, kit.BoldIf(j == 0)); c.House {
				like(j, "House rule.", kit.RegularFace)
			}
		}
	}
	return func(total float32) []float32 {
		scaled := make([]float32, len(liked))
		for i, width := range liked {
			scaled[i] = kit.Scaled(width)
		}
		if len(t.Head) == 0 {
			scaled[len(scaled)-1] = total
		}
		return shareWidth(scaled, total)
	}
}

// rulingBox is a ruling in its box, with what the book has beside it.
func rulingBox(r reference.Ruling) fyne.CanvasObject {
	parts := []fyne.CanvasObject{
		kit.Row(kit.Chip("Ruling "+r.Number, kit.Brass), kit.Stretch(kit.Body(r.Title).Bold())),
		kit.Grid(2, 240, kit.Body(r.Text), kit.Body("The book: "+r.Book).Sized(13).Italic().Toned(kit.Muted)),
	}
	for _, d := range r.House {
		parts = append(parts, kit.Body("House rule. "+d.Setting.Name+" is "+d.To+" in this campaign.").Toned(kit.Info))
	}
	return kit.Callout(kit.Brass, parts...)
}

func line(tone kit.Tone, height float32) fyne.CanvasObject {
	return kit.Panel(tone, kit.AtLeast(0, height, kit.Column()))
}

// doubleLine goes under a title.
func doubleLine() fyne.CanvasObject { return kit.Spaced(2, line(kit.Brass, 2), line(kit.Brass, 1)) }
