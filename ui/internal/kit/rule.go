package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"guildhall/core/guild/reference/topic"
)

const markSide = 14

// RuleMark is a small sign beside a label that opens its page of the rules. It takes no focus, so that Tab goes from
// field to field: the keyboard reaches the same pages through the palette.
type RuleMark struct {
	widget.BaseWidget
	Topic topic.ID
}

// NewRuleMark makes the sign alone.
func NewRuleMark(id topic.ID) *RuleMark {
	m := &RuleMark{Topic: id}
	m.ExtendBaseWidget(m)
	return m
}

// Ruled sets a RuleMark after a few words, which are then never shortened.
func Ruled(label *Text, id topic.ID) *fyne.Container {
	return Row(label.Fitted(Whole), NewRuleMark(id))
}

// RuleCard is a Card whose heading has a RuleMark.
func RuleCard(heading string, id topic.ID, objects ...fyne.CanvasObject) fyne.CanvasObject {
	return Card("", append([]fyne.CanvasObject{Ruled(Heading(heading), id)}, objects...)...)
}

// RuleField is a Field whose label has a RuleMark.
func RuleField(label string, id topic.ID, input ...fyne.CanvasObject) *fyne.Container {
	return Spaced(Tight, append([]fyne.CanvasObject{Ruled(Label(label), id)}, input...)...)
}

type cornerLayout struct{}

// RuleCorner sets a RuleMark in the top right corner of a tile or card.
func RuleCorner(id topic.ID, o fyne.CanvasObject) *fyne.Container {
	return &fyne.Container{Layout: cornerLayout{}, Objects: []fyne.CanvasObject{o, NewRuleMark(id)}}
}

func (cornerLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	// The mark's margin takes a tap too, so that a near miss does not roll the tile under it.
	mark := objects[1]
	objects[0].Resize(size)
	mark.Resize(mark.MinSize().AddWidthHeight(12, 12))
	mark.Move(fyne.NewPos(size.Width-mark.Size().Width, 0))
}

func (cornerLayout) MinSize(objects []fyne.CanvasObject) fyne.Size { return objects[0].MinSize() }

// CreateRenderer implements fyne.Widget.
func (m *RuleMark) CreateRenderer() fyne.WidgetRenderer {
	disc := &canvas.Rectangle{}
	query := &canvas.Text{Text: "?", FontSource: BoldFace.Source(), Alignment: fyne.TextAlignCenter}
	minSize := func() fyne.Size { return fyne.NewSquareSize(Scaled(markSide)) }
	return NewDrawing(m, minSize, func(size fyne.Size) []fyne.CanvasObject {
		side := Scaled(markSide - 1)
		disc.FillColor, disc.CornerRadius = Muted.Color(), side/2
		disc.Resize(fyne.NewSquareSize(side))
		disc.Move(fyne.NewPos((size.Width-side)/2, (size.Height-side)/2))
		query.Color, query.TextSize = Paper.Color(), Scaled(11)
		query.Resize(size)
		return []fyne.CanvasObject{disc, query}
	})
}

// Cursor implements desktop.Cursorable.
func (*RuleMark) Cursor() desktop.Cursor { return desktop.PointerCursor }

// Tapped implements fyne.Tappable.
func (m *RuleMark) Tapped(*fyne.PointEvent) {
	if host, ok := hosts[canvasOf(m)]; ok && host.ShowRule != nil {
		host.ShowRule(m.Topic)
	}
}
