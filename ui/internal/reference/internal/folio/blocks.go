package folio

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"guildhall/core/guild/reference"
	"guildhall/ui/internal/kit"
)

const textSize = 14

// Paragraph is running text.
func Paragraph(c reference.Cell) fyne.CanvasObject { return marked(c, kit.Body(c.Text).Sized(15)) }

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

// Table is a table with a head, or else a list of terms.
func Table(t reference.Table) fyne.CanvasObject {
	widths := measured(t)
	rows := kit.Spaced(0)
	if len(t.Head) > 0 {
		var head []fyne.CanvasObject
		for _, title := range t.Head {
			head = append(head, kit.Body(title).Sized(13).Bold().Toned(kit.OnAccent))
		}
		rows.Objects = append(rows.Objects, kit.Panel(kit.Accent, kit.InsetXY(10, 4, Cells(widths, head...))))
	} else {
		rows.Objects = append(rows.Objects, line())
	}
	for i, row := range t.Rows {
		var cells []fyne.CanvasObject
		for j, c := range row {
			text := kit.Body(c.Text)
			text.Face = kit.BoldIf(j == 0)
			cells = append(cells, marked(c, text))
		}
		band := fyne.CanvasObject(kit.InsetXY(10, 4, Cells(widths, cells...)))
		if i%2 == 1 {
			band = kit.Panel(kit.Page, band)
		}
		rows.Objects = append(rows.Objects, band)
	}
	rows.Objects = append(rows.Objects, line())
	whole := kit.Spaced(4, rows, marked(t.Note, kit.Caption(t.Note.Text).Sized(13)))
	if t.Title != "" {
		whole.Objects = append([]fyne.CanvasObject{kit.Heading(t.Title)}, whole.Objects...)
	}
	return whole
}

// measured sizes columns by what they hold. The term of a list takes no more than it needs.
func measured(t reference.Table) Widths {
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
		return Share(scaled, total)
	}
}

// Ruling is a ruling in its box, with what the book has beside it.
func Ruling(r reference.Ruling) fyne.CanvasObject {
	parts := []fyne.CanvasObject{
		kit.Row(kit.Chip("Ruling "+r.Number, kit.Brass), kit.Stretch(kit.Body(r.Title).Bold())),
		kit.Grid(2, 240, kit.Body(r.Text), kit.Body("The book: "+r.Book).Sized(13).Italic().Toned(kit.Muted)),
	}
	for _, d := range r.House {
		parts = append(parts, kit.Body("House rule. "+d.Setting.Name+" is "+d.To+" in this campaign.").Toned(kit.Info))
	}
	return kit.Callout(kit.Brass, parts...)
}

func line() fyne.CanvasObject { return kit.Panel(kit.Hairline, kit.AtLeast(0, 1, kit.Column())) }

type flourish struct{ widget.BaseWidget }

// Flourish is the double rule under a title.
func Flourish() fyne.CanvasObject {
	f := &flourish{}
	f.ExtendBaseWidget(f)
	return f
}

func (f *flourish) CreateRenderer() fyne.WidgetRenderer {
	return kit.NewDrawing(f, func() fyne.Size { return fyne.NewSize(1, 6) }, func(size fyne.Size) []fyne.CanvasObject {
		thick, thin := canvas.NewRectangle(kit.Brass.Color()), canvas.NewRectangle(kit.Brass.Wash(150))
		thick.Resize(fyne.NewSize(size.Width, 2))
		thin.Resize(fyne.NewSize(size.Width, 1))
		thin.Move(fyne.NewPos(0, 4))
		return []fyne.CanvasObject{thick, thin}
	})
}
