package kit

import (
	"image"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// buttonLook draws a Button with plain shapes. Fyne's uses rich text in a bold style, and parses the icon each time.
type buttonLook struct {
	button           *Button
	back, wash, ring canvas.Rectangle
	label            canvas.Text
	icon             canvas.Raster
	objects          []fyne.CanvasObject
	content          fyne.Size
	look             look
}

// CreateRenderer implements fyne.Widget.
func (b *Button) CreateRenderer() fyne.WidgetRenderer {
	l := &buttonLook{button: b, look: currentLook()}
	l.icon.Generator = func(side, _ int) image.Image { return stamped(b.Icon, b.ink(), side) }
	l.paint()
	return l
}

func (b *Button) ink() color.NRGBA {
	switch {
	case b.Disabled():
		return Muted.Wash(170)
	case b.Importance == widget.HighImportance:
		return OnAccent.Color()
	}
	return Ink.Color()
}

func (b *Button) fill() color.Color {
	switch {
	case b.Importance == widget.LowImportance && (b.Disabled() || !b.hovered && !b.focused):
		return color.Transparent
	case b.Disabled():
		return Shade.Wash(110)
	case b.Importance == widget.HighImportance:
		return Accent.Color()
	}
	return Shade.Color()
}

func (b *Button) wash() color.Color {
	switch {
	case b.Disabled():
	case b.held:
		return theme.Color(theme.ColorNamePressed)
	case b.focused:
		return theme.Color(theme.ColorNameFocus)
	case b.hovered:
		return theme.Color(theme.ColorNameHover)
	}
	return color.Transparent
}

func (l *buttonLook) paint() {
	b, radius := l.button, theme.Size(theme.SizeNameButtonRadius)
	l.back.FillColor, l.back.CornerRadius = b.fill(), radius
	l.wash.FillColor, l.wash.CornerRadius = b.wash(), radius
	l.label.Text, l.label.Color, l.label.TextSize, l.label.FontSource = oneLine(b.Text), b.ink(), Scaled(14), BoldFace.Source()
	l.label.Resize(BoldFace.Measure(l.label.Text, l.label.TextSize))
	l.objects, l.content = append(l.objects[:0], &l.back, &l.wash, &l.label), fyne.NewSize(l.label.Size().Width, iconSize().Height)
	if b.Icon != nil {
		l.objects, l.content.Width = append(l.objects, &l.icon), l.content.Width+iconSize().Width
		if b.Text != "" {
			l.content.Width += theme.Padding()
		}
	}
	// The wash alone barely shows on a primary button.
	if b.focused {
		l.ring.StrokeColor, l.ring.StrokeWidth, l.ring.CornerRadius = Brass.Color(), 2, 4
		if b.Importance == widget.HighImportance {
			l.ring.StrokeColor = OnAccent.Color()
		}
		l.objects = append(l.objects, &l.ring)
	}
}

func (l *buttonLook) Layout(size fyne.Size) {
	l.back.Resize(size)
	l.wash.Resize(size)
	left, label := (size.Width-l.content.Width)/2, l.label.Size()
	l.icon.Resize(iconSize())
	l.icon.Move(fyne.NewPos(left, (size.Height-l.content.Height)/2))
	l.label.Move(fyne.NewPos(left+l.content.Width-label.Width, (size.Height-label.Height)/2))
	var inset float32
	if l.button.Importance == widget.HighImportance {
		inset = 2
	}
	l.ring.Move(fyne.NewSquareOffsetPos(inset))
	l.ring.Resize(size.SubtractWidthHeight(2*inset, 2*inset))
}

func (l *buttonLook) Refresh() {
	l.paint()
	l.Layout(l.button.Size())
	canvas.Refresh(l.button)
}

func (l *buttonLook) MinSize() fyne.Size {
	return l.content.Add(fyne.NewSquareSize(2 * theme.InnerPadding()))
}

func (l *buttonLook) Objects() []fyne.CanvasObject {
	if l.look.catchUp() {
		l.Refresh()
	}
	return l.objects
}

func (l *buttonLook) Destroy() {}
