package mapview

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild/grid"
	"guildhall/ui/internal/kit"
)

type tool struct {
	name, advice string
	brush        brush
}

var tools = []tool{
	{name: "Move", advice: "Drag tokens to where they start."},
	{"Wall", "Drag to draw walls, which stop movement and sight.", wallsBrush},
	{"Room", "Drag from corner to corner to wall in a room.", roomBrush},
	{"Cover", "Drag to set down crates, rocks or tables, which give cover.", cratesBrush},
	{"Door", "Click a square for a door, and again to open or shut it.", doorsBrush},
	{"Erase", "Drag over walls, cover and doors to clear them.", eraseBrush},
	{"Fog", "Drag over what the players must not see yet.", fogBrush},
	{"Reveal", "Drag over fog to lift it.", revealBrush},
}

// Toolbar picks between moving tokens and each of the brushes.
type Toolbar struct {
	*kit.Segments[tool]
	// Advice says how to use the tool in hand, in the builder.
	Advice *kit.Text
	pick   func(tool)
}

// NewToolbar starts with move in hand. painted gets each finished stroke.
func NewToolbar(view *View, move Tool, painted func(grid.Stroke)) *Toolbar {
	b := &Toolbar{Advice: kit.Line("").Sized(12)}
	b.pick = func(t tool) {
		b.Set(t)
		b.Advice.Set(t.advice)
		if view.SetTool(move); b.Painting() {
			view.SetTool(view.brushTool(t.brush, painted))
		}
	}
	b.Segments = kit.NewSegments(tools, func(t tool) string { return t.name }, tools[0], b.pick)
	b.pick(tools[0])
	return b
}

// Painting reports whether a brush is in hand.
func (b *Toolbar) Painting() bool { return b.Value() != tools[0] }

// TakeRune picks a tool by its place in the bar, from 1.
func (b *Toolbar) TakeRune(r rune) bool {
	i := int(r - '1')
	if i < 0 || i >= len(tools) {
		return false
	}
	b.pick(tools[i])
	return true
}

// PutDown goes back to moving tokens.
func (b *Toolbar) PutDown() { b.pick(tools[0]) }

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
