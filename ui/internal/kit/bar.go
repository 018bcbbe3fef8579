package kit

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
)

// Bar shows how much of a pool is left, in figures as well as in length.
type Bar struct {
	widget.BaseWidget
	label string
	tone  Tone
	share float32
	text  *Text
}

// NewBar makes an empty bar. Its label, such as "HP", may be empty.
func NewBar(label string, tone Tone) *Bar {
	b := &Bar{label: label, tone: tone, text: Word("").Sized(12).Bold().Aligned(fyne.TextAlignCenter)}
	b.ExtendBaseWidget(b)
	return b
}

// Set shows "HP 7 / 12".
func (b *Bar) Set(value, most int) *Bar {
	return b.SetShare(float64(value)/float64(max(most, 1)), fmt.Sprintf("%s %d / %d", b.label, value, most), b.tone)
}

// SetShare fills a share of the bar, from 0 to 1, under any text.
func (b *Bar) SetShare(share float64, text string, tone Tone) *Bar {
	if clamped := float32(min(max(share, 0), 1)); clamped != b.share || text != b.text.Text || tone != b.tone {
		b.share, b.tone, b.text.Text = clamped, tone, text
		b.Refresh()
	}
	return b
}

// CreateRenderer implements fyne.Widget.
func (b *Bar) CreateRenderer() fyne.WidgetRenderer {
	track, fill := &canvas.Rectangle{CornerRadius: 5, StrokeWidth: 1}, &canvas.Rectangle{CornerRadius: 5}
	objects := []fyne.CanvasObject{track, fill, b.text}
	return NewDrawing(b,
		func() fyne.Size { return b.text.MinSize().AddWidthHeight(Margin, 4) },
		func(size fyne.Size) []fyne.CanvasObject {
			track.FillColor, track.StrokeColor, fill.FillColor = Page.Color(), b.tone.Wash(140), b.tone.Wash(95)
			track.Resize(size)
			fill.Resize(fyne.NewSize(size.Width*b.share, size.Height))
			b.text.Resize(size)
			b.text.Refresh()
			return objects
		})
}
