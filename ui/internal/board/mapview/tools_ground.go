package mapview

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"guildhall/core/guild/grid"
	"guildhall/core/guild/mapedit"
	"guildhall/ui/internal/kit"
)

// picker is a choice among a tool's options, as segments or a drop-down.
type picker[T comparable] interface {
	fyne.CanvasObject
	Set(T)
	Value() T
}

// advance is the function that moves a picker on to its next value.
func advance[T comparable](p picker[T], values []T) func() {
	return func() { p.Set(values[(slices.Index(values, p.Value())+1)%len(values)]) }
}

func segments[T comparable](values []T, label func(T) string) (*kit.Segments[T], func()) {
	s := kit.NewSegments(values, label, values[0], nil).InLine()
	return s, advance(s, values)
}

func dropDown[T comparable](values []T, label func(T) string) (*kit.Select[T], func()) {
	s := kit.NewSelect(values, label, values[0], func(T) {})
	return s, advance(s, values)
}

func shapePicker() *kit.Segments[shape] {
	s, _ := segments([]shape{rectangle, freehand, floodFill}, shape.String)
	return s
}

func floorPicker() (*kit.Select[grid.Surface], func()) {
	return dropDown(grid.Surfaces(), func(s grid.Surface) string {
		if s == grid.Usual {
			return "Plain floor"
		}
		return strings.ToUpper(s.String()[:1]) + s.String()[1:]
	})
}

func (b *Toolbar) roomTool() *tool {
	floor, next := floorPicker()
	return &tool{name: "Room", icon: roomIcon, next: next, options: kit.Row(floor),
		advice: "Drag from corner to corner. Rooms that overlap become one, and rooms that touch share a wall.",
		Tool: b.onSquares(func(from grid.Cell) *Drag {
			return b.stroke(func(to grid.Cell) (mapedit.Edit, Hint) {
				return mapedit.Room(from, to, floor.Value()), BoxHint(from, to)
			})
		})}
}

func (b *Toolbar) corridorTool() *tool {
	width, next := segments([]int{1, 2}, func(n int) string { return [...]string{1: "Narrow", 2: "Wide"}[n] })
	doors := kit.NewCheck("Doors where it meets a room", false, func(bool) {})
	return &tool{name: "Corridor", icon: corridorIcon, next: next, options: kit.Row(width, doors),
		advice: "Drag from one room to another. The corridor bends if it must, and opens into both.",
		Tool: b.onSquares(func(from grid.Cell) *Drag {
			return b.stroke(func(to grid.Cell) (mapedit.Edit, Hint) {
				return mapedit.Corridor(from, to, width.Value(), doors.Checked), Hint{}
			})
		})}
}

func barrierName(b grid.Barrier) string {
	return [...]string{grid.ThinWall: "Thin wall", grid.OpenedDoor: "Open", grid.ShutDoor: "Shut",
		grid.LockedDoor: "Locked", grid.SecretDoor: "Secret", grid.Window: "Window", grid.Bars: "Bars",
		grid.NoBarrier: "Take away"}[b]
}

func (b *Toolbar) wallTool() *tool {
	kind, next := segments([]grid.Barrier{grid.ThinWall, grid.Window, grid.Bars, grid.NoBarrier}, barrierName)
	return &tool{name: "Wall", icon: wallIcon, next: next, options: kit.Row(kind), Tool: b.onEdges(kind.Value),
		advice: "Drag along a line of the grid. For walls that fill their squares, use Terrain."}
}

func (b *Toolbar) doorTool() *tool {
	kind, next := segments([]grid.Barrier{grid.ShutDoor, grid.OpenedDoor, grid.LockedDoor, grid.SecretDoor},
		barrierName)
	return &tool{name: "Door", icon: doorIcon, next: next, options: kit.Row(kind), Tool: b.onEdges(kind.Value),
		advice: "Click the side of a square, or drag along it for a wide door. Click a door to change it."}
}

// coat is something that squares can be painted with.
type coat struct {
	name string
	edit func([]grid.Cell) mapedit.Edit
}

func coatName(c *coat) string { return c.name }

func terrain(name string, t grid.Terrain) *coat {
	return &coat{name, func(cells []grid.Cell) mapedit.Edit { return mapedit.Terrain(t, cells) }}
}

func solid(name string, look grid.Surface) *coat {
	return &coat{name, func(cells []grid.Cell) mapedit.Edit { return mapedit.Solid(look, cells) }}
}

func (b *Toolbar) terrainTool() *tool {
	kind, next := dropDown([]*coat{terrain("Deep water", grid.DeepWater), terrain("Bridge", grid.Bridge),
		terrain("Shallow water", grid.Shallows), terrain("Difficult ground", grid.Difficult), terrain("Pit", grid.Pit),
		terrain("Stairs", grid.Stairs), terrain("Cover", grid.Cover), terrain("Open ground", grid.Open),
		solid("Solid wall", grid.Usual), solid("Cave wall", grid.Rock), solid("Thicket", grid.Foliage),
		solid("Building", grid.Roof), solid("Outer space", grid.Void)}, coatName)
	how := shapePicker()
	return &tool{name: "Terrain", icon: terrainIcon, next: next, options: kit.Row(kind, how),
		advice: "Drag to paint. Difficult ground and shallow water are slow; pits and deep water need a bridge.",
		Tool:   b.onSquares(func(from grid.Cell) *Drag { return b.paint(from, how.Value(), kind.Value().edit) })}
}

func (b *Toolbar) floorTool() *tool {
	look, next := floorPicker()
	how := shapePicker()
	look.Set(grid.Grass)
	how.Set(floodFill)
	edit := func(cells []grid.Cell) mapedit.Edit { return mapedit.Floor(look.Value(), cells) }
	return &tool{name: "Floor", icon: floorIcon, next: next, options: kit.Row(look, how),
		advice: "Paint grass, a road or floorboards. They change only how the map looks.",
		Tool:   b.onSquares(func(from grid.Cell) *Drag { return b.paint(from, how.Value(), edit) })}
}

func (b *Toolbar) eraseTool() *tool {
	how := shapePicker()
	return &tool{name: "Erase", icon: eraseIcon, options: kit.Row(how),
		next:   advance(how, []shape{rectangle, freehand, floodFill}),
		advice: "Click one thing to remove it, or drag to clear an area.",
		Tool: b.onSquares(func(from grid.Cell) *Drag {
			drag, at := b.paint(from, how.Value(), mapedit.Erase), b.view.pointer()
			if how.Value() == floodFill {
				return drag
			}
			return orClick(drag, from, func() { b.apply(mapedit.EraseAt(at)) })
		})}
}

func (b *Toolbar) fogTool() *tool {
	kind, next := segments([]*coat{{"Hide", mapedit.Hide}, {"Reveal", mapedit.Reveal},
		{"Leave to sight", mapedit.LeaveToSight}}, coatName)
	how := shapePicker()
	return &tool{name: "Fog", icon: fogIcon, next: next,
		options: kit.Row(kind, kit.Word("by").Toned(kit.Muted), how),
		advice:  "Drag over what the players must not see, or must see wherever their Heroes stand.",
		Tool:    b.onSquares(func(from grid.Cell) *Drag { return b.paint(from, how.Value(), kind.Value().edit) })}
}
