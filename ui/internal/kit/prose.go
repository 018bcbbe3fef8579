package kit

import (
	"context"
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"guildhall/core/direction"
	"guildhall/core/picture"
	"guildhall/core/prose"
	"guildhall/core/record"
)

// ProseStyle is how the GM's writing is shown, and what a click on it does. Its functions may be nil.
type ProseStyle struct {
	Points float32
	Follow func(prose.Target)
	// Tapped is for a click beside the links.
	Tapped func()
}

// Prose lays out the GM's writing.
func (h *Host) Prose(blocks []prose.Block, style ProseStyle) *fyne.Container {
	const indent = 20
	column := Spaced(7)
	for _, b := range blocks {
		var o fyne.CanvasObject
		switch b.Kind {
		case prose.Heading:
			o = Heading(prose.Words(b.Spans)).Fitted(Wrapped).Sized(style.Points + float32(max(8-2*b.Level, 2)))
		case prose.ReadAloud:
			o = Framed(Brass, Callout(Brass, Label("Read aloud"), h.Prose(b.Inside, style)))
		case prose.Picture:
			o = Spaced(Tight, h.Illustration(b.Picture, 280),
				Caption(prose.Words(b.Spans)).Aligned(fyne.TextAlignCenter))
		case prose.Rule:
			o = widget.NewSeparator()
		case prose.Table:
			o = proseTable(b.Rows, style)
		default:
			if o = paragraph(b.Spans, style); b.Level > 0 {
				marker := newRichText([]prose.Span{{Text: b.Marker}}, style)
				gutter := Border(nil, nil, AtLeast(indent*float32(b.Level-1), 0, Row()), nil, marker)
				o = Border(nil, nil, Column(gutter), nil, o)
			}
		}
		column.Add(o)
	}
	return column
}

// paragraph leaves right-to-left writing in one style, in which its words come in the right order.
func paragraph(spans []prose.Span, style ProseStyle) fyne.CanvasObject {
	if words := prose.Words(spans); direction.Visual(words) != words {
		return Body(words).Sized(style.Points)
	}
	return newRichText(spans, style)
}

func proseTable(rows [][][]prose.Span, style ProseStyle) fyne.CanvasObject {
	shares, total := make([]float32, len(rows[0])), float32(0)
	for column := range shares {
		for _, row := range rows {
			shares[column] = max(shares[column], min(float32(len(prose.Words(row[column]))+6), 60))
		}
		total += shares[column]
	}
	for column := range shares {
		shares[column] /= total
	}
	table := Spaced(2)
	for i, row := range rows {
		var cells []fyne.CanvasObject
		for _, cell := range row {
			for n := range cell {
				cell[n].Bold = cell[n].Bold || i == 0
			}
			cells = append(cells, paragraph(cell, style))
		}
		table.Objects = append(table.Objects, Shares(shares, cells...), widget.NewSeparator())
	}
	return table
}

// Illustration shows a whole picture at a height, once it has been read in the background.
func (h *Host) Illustration(id record.PictureID, height float32) fyne.CanvasObject {
	const longestSide = 1200
	shown := &canvas.Image{Image: h.illustrations[id], FillMode: canvas.ImageFillContain}
	shown.SetMinSize(fyne.NewSize(height/2, Scaled(height)))
	problem := Caption("").Aligned(fyne.TextAlignCenter)
	if shown.Image != nil {
		return shown
	}
	Start(h, new(Latest), func(context.Context) (image.Image, error) {
		whole, err := h.Image(id)
		if err != nil {
			return nil, err
		}
		size := whole.Bounds().Size()
		longest := max(size.X, size.Y, longestSide)
		return picture.Scale(whole, image.Pt(max(size.X*longestSide/longest, 1), max(size.Y*longestSide/longest, 1))),
			nil
	}, func(small image.Image, err error) {
		if problem.SetError(err); err != nil {
			return
		}
		if len(h.illustrations) >= mostIllustrations || h.illustrations == nil {
			h.illustrations = pictureCache{}
		}
		h.illustrations[id], shown.Image = small, small
		shown.Refresh()
	})
	return container.NewStack(shown, problem)
}

const mostIllustrations = 6
