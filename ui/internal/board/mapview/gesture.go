package mapview

import (
	"reflect"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"guildhall/core/guild/grid"
	"guildhall/core/guild/mapedit"
)

// gesture is what the pointer or the arrow keys are in the middle of.
type gesture struct {
	tool     Tool
	hint     Hint
	resting  Hint // is shown while hint is empty
	edge     pointedEdge
	cursor   grid.Cell
	exact    mapedit.Point // where in its square the cursor is
	drawing  bool          // the tool is a brush, which follows every movement and may start just off the map
	drag     *Drag
	pressed  bool // a drag with the main button is under way, even if it was cancelled
	panning  bool
	steering bool // the arrow keys have the cursor
	side     sideButton
}

// pointedEdge is the side of its square that the pointer is close to, if near.
type pointedEdge struct {
	grid.Edge
	near bool
}

// sideButton follows the right or middle button, which pans whatever the tool.
type sideButton struct {
	down     bool
	at, from fyne.Position
}

// SetTool drops any gesture and gives the pointer a new meaning.
func (v *View) SetTool(t Tool) {
	v.tool, v.drawing = t, false
	v.Cancel()
}

// Hint is what is being shown above the scene.
func (v *View) Hint() Hint {
	if reflect.ValueOf(v.hint).IsZero() {
		return v.resting
	}
	return v.hint
}

// SetRestingHint shows something above the scene whenever the pointer has nothing of its own to show.
func (v *View) SetRestingHint(h Hint) {
	v.resting = h
	v.overlay.show(v)
}

// PointedEdge is the side of its square that the pointer is close to, if there is one.
func (v *View) PointedEdge() (grid.Edge, bool) { return v.edge.Edge, v.edge.near && !v.steering }

func (v *View) edgeAt(p fyne.Position) pointedEdge {
	const within = 0.22 // of a square
	c := v.cam.cell(p)
	in := p.Subtract(v.cam.corner(c))
	x, y := in.X/v.cam.square, in.Y/v.cam.square
	switch min(x, 1-x, y, 1-y, within) {
	case x:
		return pointedEdge{grid.Between(c, c.Add(-1, 0)), true}
	case 1 - x:
		return pointedEdge{grid.Between(c, c.Add(1, 0)), true}
	case y:
		return pointedEdge{grid.Between(c, c.Add(0, -1)), true}
	case 1 - y:
		return pointedEdge{grid.Between(c, c.Add(0, 1)), true}
	}
	return pointedEdge{}
}

// Cancel abandons a gesture, and reports whether there was one.
func (v *View) Cancel() bool {
	busy := v.drag != nil || v.steering
	if v.drag != nil && v.drag.Cancel != nil {
		v.drag.Cancel()
	}
	v.drag, v.steering = nil, false
	v.setHint(Hint{})
	return busy
}

// Abandon drops a drag and a hint that a change of scene has made stale, but leaves the keyboard's cursor where it is.
func (v *View) Abandon() {
	steering := v.steering && v.drag == nil
	v.Cancel()
	if v.steering = steering; steering {
		v.overlay.show(v)
	}
}

func (v *View) setHint(h Hint) {
	v.hint = h
	v.overlay.show(v)
}

// point moves the cursor, which stays on the map.
func (v *View) point(c grid.Cell) {
	if v.scene.Map == nil {
		return
	}
	w, h := v.scene.Map.Size()
	v.cursor = grid.Cell{X: min(max(c.X, 0), w-1), Y: min(max(c.Y, 0), h-1)}
	switch {
	case v.drag != nil:
		v.setHint(v.drag.Move(v.cursor))
	case v.tool.Hover != nil && (v.steering || v.cursor == c):
		v.setHint(v.tool.Hover(v.cursor))
	default:
		v.setHint(Hint{})
	}
}

// pointAt notes exactly where the pointer is, and returns its square. A brush keeps to the map from just beyond it.
func (v *View) pointAt(p fyne.Position) grid.Cell {
	in := p.Subtract(v.cam.origin)
	v.exact = mapedit.Point{X: float64(in.X / v.cam.square), Y: float64(in.Y / v.cam.square)}
	if v.drawing && v.scene.Map != nil {
		w, h := v.scene.Map.Size()
		on := mapedit.Point{X: min(max(v.exact.X, 0), float64(w)-0.01), Y: min(max(v.exact.Y, 0), float64(h)-0.01)}
		if v.drag != nil || on.Cell().Distance(v.exact.Cell()) <= 1 {
			v.exact = on
		}
	}
	return v.exact.Cell()
}

// pointer is exactly where the cursor is. The arrow keys point near the top left corner of their square.
func (v *View) pointer() mapedit.Point {
	if v.steering {
		return mapedit.Point{X: float64(v.cursor.X) + 0.3, Y: float64(v.cursor.Y) + 0.25}
	}
	return v.exact
}

func (v *View) drop() {
	drag := v.drag
	v.exact = v.pointer()
	v.drag, v.steering = nil, false
	v.setHint(Hint{})
	if drag != nil {
		drag.Drop(v.cursor)
	}
}

// Steering reports whether the arrow keys have begun something that Confirm would finish.
func (v *View) Steering() bool { return v.steering }

// Steer moves the cursor by keyboard. The first step starts at home, and picks up what the tool can grab there if
// grab is set.
func (v *View) Steer(home grid.Cell, grab bool, dx, dy int) {
	if !v.steering {
		v.steering, v.cursor = true, home
		if grab && v.tool.Grab != nil {
			v.drag = v.tool.Grab(home)
		}
	}
	v.point(v.cursor.Add(dx, dy))
	v.Reveal(v.cursor)
}

// Confirm is the keyboard's click: it drops what is held, or taps the cursor's square, or else starts a drag there.
func (v *View) Confirm() {
	switch {
	case v.drag != nil:
		held := v.hint.Ghost != nil
		v.drop()
		if v.steering = !held; v.steering {
			v.point(v.cursor)
		}
	case v.tool.Tap != nil:
		v.tool.Tap(v.cursor)
	case v.tool.Grab != nil:
		v.drag = v.tool.Grab(v.cursor)
		v.point(v.cursor)
	}
}

// Tapped implements fyne.Tappable. With a tool that only drags, it is a drag of one square.
func (v *View) Tapped(e *fyne.PointEvent) {
	c := v.pointAt(e.Position)
	if v.Cancel(); v.scene.Map == nil || !v.scene.Map.Contains(c) {
		return
	}
	v.cursor, v.edge = c, v.edgeAt(e.Position)
	if v.addsToSelection() {
		v.drag = v.SelectBox(c)
	} else {
		v.Confirm()
	}
	if v.drag != nil {
		v.drop()
	}
}

// Dragged implements fyne.Draggable.
func (v *View) Dragged(e *fyne.DragEvent) {
	if !v.pressed {
		v.Cancel()
		v.pressed = true
		from := v.pointAt(e.Position.Subtract(e.Dragged))
		switch {
		case v.side.down:
		case v.addsToSelection():
			v.drag = v.SelectBox(from)
		case v.tool.Grab != nil && v.scene.Map.Contains(from):
			v.drag = v.tool.Grab(from)
		}
		if v.panning = v.drag == nil; !v.panning {
			v.point(from)
		}
	}
	if c := v.pointAt(e.Position); v.panning {
		v.setCamera(camera{v.cam.origin.Add(e.Dragged), v.cam.square})
	} else if (c != v.cursor || v.drawing) && v.drag != nil {
		v.point(c)
	}
}

// DragEnd implements fyne.Draggable.
func (v *View) DragEnd() {
	v.pressed, v.side.down = false, false
	v.drop()
}

// Scrolled implements fyne.Scrollable.
func (v *View) Scrolled(e *fyne.ScrollEvent) {
	v.setCamera(v.cam.zoomed(1+min(max(e.Scrolled.DY, -25), 25)/160, e.Position))
}

// MouseIn implements desktop.Hoverable.
func (v *View) MouseIn(e *desktop.MouseEvent) { v.MouseMoved(e) }

// MouseMoved implements desktop.Hoverable.
func (v *View) MouseMoved(e *desktop.MouseEvent) {
	if v.pressed || v.steering && v.drag != nil {
		return
	}
	switch c := v.pointAt(e.Position); {
	case v.side.down:
		v.setCamera(camera{v.cam.origin.Add(e.Position.Subtract(v.side.at)), v.cam.square})
		v.side.at = e.Position
	case c != v.cursor || v.drawing || v.edgeAt(e.Position) != v.edge:
		v.steering, v.edge = false, v.edgeAt(e.Position)
		v.point(c)
	}
}

// MouseOut implements desktop.Hoverable.
func (v *View) MouseOut() {
	v.side.down = false
	if !v.pressed && !v.steering {
		v.cursor = grid.Cell{X: -1}
		v.setHint(Hint{})
	}
}

// MouseDown implements desktop.Mouseable.
func (v *View) MouseDown(e *desktop.MouseEvent) {
	v.side = sideButton{e.Button != desktop.MouseButtonPrimary, e.Position, e.Position}
}

// MouseUp implements desktop.Mouseable.
func (v *View) MouseUp(e *desktop.MouseEvent) {
	d := e.Position.Subtract(v.side.from)
	v.side.down = false
	if e.Button == desktop.MouseButtonSecondary && d.X*d.X+d.Y*d.Y < 16 && v.OnMenu != nil {
		v.edge = v.edgeAt(e.Position)
		v.OnMenu(v.cam.cell(e.Position), e.AbsolutePosition)
	}
}
