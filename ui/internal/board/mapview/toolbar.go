package mapview

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild/grid"
	"guildhall/ui/internal/kit"
)

// Toolbar picks between moving tokens and each of the brushes.
type Toolbar struct {
	*kit.Segments[*brush]
	// Advice says how to use the tool in hand, in the builder.
	Advice *kit.Text
	pick   func(*brush)
}

// NewToolbar starts with move in hand. painted gets each finished stroke.
func NewToolbar(view *View, move Tool, painted func(grid.Stroke)) *Toolbar {
	b := &Toolbar{Advice: kit.Line("").Sized(12)}
	b.pick = func(picked *brush) {
		b.Set(picked)
		b.Advice.Set(picked.advice)
		if view.SetTool(move); b.Painting() {
			view.SetTool(view.brushTool(picked, painted))
		}
	}
	name := func(picked *brush) string { return picked.name }
	b.Segments = kit.NewSegments(brushes, name, brushes[0], b.pick)
	b.pick(brushes[0])
	return b
}

// Painting reports whether a brush is in hand.
func (b *Toolbar) Painting() bool { return b.Value() != brushes[0] }

// TakeRune picks a tool by its place in the bar, from 1.
func (b *Toolbar) TakeRune(r rune) bool {
	i := int(r - '1')
	if i < 0 || i >= len(brushes) {
		return false
	}
	b.pick(brushes[i])
	return true
}

// PutDown goes back to moving tokens.
func (b *Toolbar) PutDown() { b.pick(brushes[0]) }

const zoomStep = 1.25

// ZoomButtons is the buttons that zoom out, fit and zoom in.
func ZoomButtons(view *View) fyne.CanvasObject {
	return kit.Row(
		kit.NewButton("", theme.ZoomOutIcon(), func() { view.Zoom(1 / zoomStep) }).Quiet(),
		kit.NewButton("", theme.ZoomFitIcon(), view.Fit).Quiet(),
		kit.NewButton("", theme.ZoomInIcon(), func() { view.Zoom(zoomStep) }).Quiet())
}

// Actions are the keys that zoom whichever map is on show. view gives nil when none is.
func Actions(view func() *View) []kit.Action {
	shown := func() bool { return view() != nil }
	return []kit.Action{
		{Title: "Zoom in on the map", Key: kit.Letter(']'), Enabled: shown, Run: func() { view().Zoom(zoomStep) }},
		{Title: "Zoom out of the map", Key: kit.Letter('['), Enabled: shown, Run: func() { view().Zoom(1 / zoomStep) }},
		{Title: "Fit the map to the window", Key: kit.Letter('z'), Enabled: shown, Run: func() { view().Fit() }},
	}
}

// Arrow is the step that a key stands for, if it is an arrow.
func Arrow(key *fyne.KeyEvent) (dx, dy int, ok bool) {
	switch key.Name {
	case fyne.KeyLeft:
		dx = -1
	case fyne.KeyRight:
		dx = 1
	case fyne.KeyUp:
		dy = -1
	case fyne.KeyDown:
		dy = 1
	}
	return dx, dy, dx != dy
}
