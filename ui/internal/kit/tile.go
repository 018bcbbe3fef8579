package kit

import "fyne.io/fyne/v2"

// Tile is a number that matters, large, with its name above and how it adds up below.
type Tile struct {
	Composite
	Value, Parts *Text
}

// NewTile makes a tile. With tapped it is a button; extra, such as a Stepper, goes at its foot.
func NewTile(label, value, parts string, tapped func(), extra ...fyne.CanvasObject) *Tile {
	const center = fyne.TextAlignCenter
	t := &Tile{Value: Word(value).Sized(26).Bold().Aligned(center), Parts: Caption(parts).Sized(11).Aligned(center)}
	content := InsetXY(6, 7,
		Spaced(0, append([]fyne.CanvasObject{Label(label).Aligned(center), t.Value, t.Parts}, extra...)...))
	if tapped != nil {
		t.Compose(t, NewChoice(CardLook, content, tapped))
	} else {
		t.Compose(t, Framed(Hairline, content))
	}
	return t
}

// Set changes the number and its parts.
func (t *Tile) Set(value, parts string) {
	t.Value.Set(value)
	t.Parts.Set(parts)
}
