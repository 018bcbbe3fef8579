package mapview

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild/grid"
	"guildhall/core/guild/mapedit"
	"guildhall/ui/internal/kit"
)

// toolKeys pick the tools, in the order of the bar.
const toolKeys = "1234567890ef"

// tool is one button of the bar.
type tool struct {
	Tool
	name, icon, advice string
	options            fyne.CanvasObject
	// next goes on to the tool's next kind, and turn turns what it holds. Either may be nil.
	next, turn func()
	button     *kit.Choice
}

// Toolbar picks between moving tokens and each of the drawing tools.
type Toolbar struct {
	// Buttons are the tools, and Options the choices of the one in hand.
	Buttons, Options *fyne.Container
	// Advice says how to use the tool in hand.
	Advice *kit.Text

	host   *kit.Host
	view   *View
	edited func(mapedit.Edit)
	tools  []*tool
	inHand *tool
}

// NewToolbar starts with move in hand. edited gets each finished stroke that changes the map.
func NewToolbar(h *kit.Host, view *View, move Tool, edited func(mapedit.Edit)) *Toolbar {
	b := &Toolbar{host: h, view: view, edited: edited, Buttons: kit.Flow(), Advice: kit.Line("").Sized(12)}
	b.tools = []*tool{{Tool: move, name: "Move", icon: moveIcon,
		advice:  "Drag tokens to where they start. Drag round several, or Shift-click them, to move them together.",
		options: kit.Line("Pick a tool to draw. Its key again changes what it draws.").Sized(12).Toned(kit.Muted)},
		b.roomTool(), b.corridorTool(), b.wallTool(), b.doorTool(), b.terrainTool(), b.floorTool(), b.propTool(),
		b.hazardTool(), b.textTool(), b.eraseTool(), b.fogTool()}
	var tallest float32
	for i, t := range b.tools {
		key := kit.Word(strings.ToUpper(toolKeys[i : i+1])).Sized(10).Toned(kit.Muted)
		top := container.NewCenter(kit.Row(kit.NewIcon(toolIcon(t.name, t.icon), kit.Ink), key))
		face := kit.Spaced(0, top, kit.Word(t.name).Sized(11).Aligned(fyne.TextAlignCenter))
		t.button = kit.NewChoice(kit.FlatLook, kit.InsetXY(3, 2, face), func() { b.pick(t) })
		b.Buttons.Objects = append(b.Buttons.Objects, t.button)
		tallest = max(tallest, t.options.MinSize().Height)
	}
	// The options keep one height, so that the map does not jump with each change of tool.
	b.Options = container.NewStack(kit.AtLeast(0, tallest, container.NewStack()), container.NewStack())
	b.PutDown()
	return b
}

func (b *Toolbar) pick(picked *tool) {
	b.inHand = picked
	for _, t := range b.tools {
		t.button.SetPicked(t == picked)
	}
	b.Advice.Set(picked.advice)
	kit.Replace(b.Options, b.Options.Objects[0], picked.options)
	b.view.SetTool(picked.Tool)
	b.view.drawing = b.Painting()
}

func (b *Toolbar) apply(edit mapedit.Edit) {
	b.host.Window.Canvas().Unfocus() // so that the next key picks a tool, and is not typed into an option
	if m := b.view.scene.Map; !edit.On(m).Equal(m) {
		b.edited(edit)
	}
}

// Painting reports whether a drawing tool is in hand.
func (b *Toolbar) Painting() bool { return b.inHand != b.tools[0] }

// TakeRune picks a tool by its key, or goes on to the next kind of the one in hand. R turns a prop.
func (b *Toolbar) TakeRune(r rune) bool {
	switch i := strings.IndexRune(toolKeys, r); {
	case r == 'r' && b.inHand.turn != nil:
		b.inHand.turn()
		b.view.point(b.view.cursor)
	case i < 0:
		return false
	case b.tools[i] == b.inHand && b.inHand.next != nil:
		b.inHand.next()
	default:
		steering := b.view.steering
		if b.pick(b.tools[i]); steering {
			b.view.Steer(b.view.cursor, false, 0, 0)
		}
	}
	return true
}

// PutDown goes back to moving tokens.
func (b *Toolbar) PutDown() { b.pick(b.tools[0]) }

// PickArea asks for one click or drag of a rectangle, and then goes back to moving tokens.
func (b *Toolbar) PickArea(advice string, picked func(from, to grid.Cell)) {
	b.pick(&tool{advice: advice, options: kit.Line(advice).Bold(), Tool: b.onSquares(func(from grid.Cell) *Drag {
		return &Drag{Move: func(to grid.Cell) Hint { return BoxHint(from, to) }, Drop: func(to grid.Cell) {
			b.PutDown()
			picked(from, to)
		}}
	})})
}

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
		{Group: "Zoom",
			Title: "Zoom in on the map", Key: kit.Letter(']'), Enabled: shown, Run: func() { view().Zoom(zoomStep) }},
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
