package pdf

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strconv"

	"guildhall/core/guild/grid"
	"guildhall/core/guild/mapart"
	"guildhall/storage/pdf/layout"
)

// A keyed map's squares are no smaller than legibleSquare if it can be helped, so that the keys can be read.
const legibleSquare, largestKeyedSquare, rulerWidth = 10.5, 30.0, 11.0

func keyedSquare(view image.Rectangle, width, height float64) float64 {
	return min((width-rulerWidth)/float64(view.Dx()), (height-rulerWidth)/float64(view.Dy()), largestKeyedSquare)
}

// keyedView is the part of the map that is in use. Of one too large to read, it is the part with the figures.
func (s *encounterPrint) keyedView(width, height float64) image.Rectangle {
	t := terrain{Map: s.Map}
	view := t.bounds()
	if s.Map.Backdrop.Picture == "" {
		view = around(slices.DeleteFunc(t.Cells(), t.solid)).Union(around(s.squaresInPlay())).Inset(-1).Intersect(view)
	}
	if view.Empty() {
		view = t.bounds()
	}
	if busy := around(s.squaresInPlay()); keyedSquare(view, width, height) < legibleSquare*0.8 && !busy.Empty() {
		if near := busy.Inset(-4).Intersect(view); !near.Empty() {
			return near
		}
	}
	return view
}

// squaresInPlay are where the figures start, and where the party must get to.
func (s *encounterPrint) squaresInPlay() []grid.Cell {
	cells := s.Destination()
	for i := range s.combatants {
		stands := s.combatants[i].Stands()
		cells = append(cells, stands.At, stands.Far())
	}
	return cells
}

// withNotesInSight moves the number of each note that someone starts on to a square nearby. The key has the true one.
func (s *encounterPrint) withNotesInSight() *grid.Map {
	m := s.Map.Clone()
	m.Notes = slices.Clone(m.Notes)
	var figures []grid.Footprint
	for i := range s.combatants {
		figures = append(figures, s.combatants[i].Stands())
	}
	taken := slices.Clone(figures)
	for _, note := range m.Notes {
		taken = append(taken, grid.Footprint{At: note.At, Side: 1})
	}
	for i, note := range m.Notes {
		at := grid.Footprint{At: note.At, Side: 1}
		if slices.ContainsFunc(figures, func(f grid.Footprint) bool { return f.Distance(at) == 0 }) {
			m.Notes[i].At, _ = m.Vacancy(at, taken)
			taken = append(taken, grid.Footprint{At: m.Notes[i].At, Side: 1})
		}
	}
	return m
}

// keyedMap shows who starts where, as large as fits its column and a height.
func (s *encounterPrint) keyedMap(height float64) layout.Block {
	t := s.terrain()
	t.Map = s.withNotesInSight()
	return layout.Keep(layout.Sized(func(width, _ float64) layout.Block {
		view := s.keyedView(width, height)
		side := keyedSquare(view, width, height)
		across, down := float64(view.Dx())*side, float64(view.Dy())*side
		drawing := layout.Drawing{Height: rulerWidth + down + 3, Paint: func(c layout.Canvas, _, _ float64) {
			c = c.At((width+rulerWidth-across)/2, rulerWidth)
			t.paint(c, view, side)
			s.paintGoal(c, view, side)
			c.Box(0, 0, across, down, 0, layout.Pen{Line: layout.Black, Width: 0.8})
			paintRulers(c, view, side)
			s.paintCombatants(c, view, side)
		}}
		caption := layout.Small.Size(7).Of(dotted(fmt.Sprintf("One square is %d ft", s.Rules.Combat.Square),
			only(slices.ContainsFunc(t.Cells(), t.Fogged), "dotted squares are under fog"),
			only(view != s.keyedView(math.MaxInt32, math.MaxInt32), "only the part around the figures is shown")))
		indent := max((width-across+rulerWidth)/2, rulerWidth)
		if across < width/2 {
			indent = rulerWidth
		}
		return layout.Stack{drawing, layout.Row{Shares: []float64{-indent, 1},
			Blocks: []layout.Block{nil, layout.Stack{t.legend(width - indent), caption}}}}
	}))
}

// mapKey gives the text of the numbered notes, and what each hazard does.
func (s *encounterPrint) mapKey() layout.Block {
	if s.Map == nil {
		return nil
	}
	var key []layout.Block
	entry := func(head, text string) {
		key = append(key, layout.Text{layout.Bold.Size(8.5).Of(head + " "), layout.Body.Size(8.5).Of(text)})
	}
	for i, note := range s.Map.Notes {
		entry(fmt.Sprintf("%d (%s).", i+1, note.At), note.Text)
	}
	for _, h := range s.Map.Hazards() {
		harm := "No damage"
		if len(h.Damage.Terms) > 0 || h.Damage.Bonus != 0 {
			harm = h.Damage.String() + " damage"
		}
		entry(fmt.Sprintf("%s (%s).", h.Title(), h.Cells[0]), harm+only(h.Hidden, ", hidden")+".")
	}
	return topic("On the map", key...)
}

// paintGoal outlines the place to reach, and plants a flag in it.
func (s *encounterPrint) paintGoal(c layout.Canvas, view image.Rectangle, side float64) {
	goal := s.Destination()
	if len(goal) == 0 {
		return
	}
	if area := around(goal).Intersect(view).Sub(view.Min); !area.Empty() {
		c.Box(float64(area.Min.X)*side, float64(area.Min.Y)*side, float64(area.Dx())*side, float64(area.Dy())*side, 0,
			layout.Pen{Line: layout.Brass, Width: 1.6})
	}
	paintDrawing(c, mapart.Flag(goal[len(goal)/2], c.SavesInk()), view, side)
}

func paintRulers(c layout.Canvas, view image.Rectangle, side float64) {
	style, every := layout.Small.Size(5.5), int(8/side)+1
	room := side * float64(every)
	for x := 0; x <= view.Dx()-every; x += every {
		c.Label((float64(x)+0.5)*side-room/2, -rulerWidth, room, rulerWidth, layout.Centre,
			style.Of(grid.Column(view.Min.X+x)))
	}
	for y := 0; y <= view.Dy()-every; y += every {
		c.Label(-rulerWidth, float64(y)*side, rulerWidth-2, side, layout.Right, style.Of(strconv.Itoa(view.Min.Y+y+1)))
	}
}

func (s *encounterPrint) paintCombatants(c layout.Canvas, view image.Rectangle, side float64) {
	const legibleFace = 20
	var drawn []grid.Footprint
	for i := range s.combatants {
		a := &s.combatants[i]
		stands := a.Stands()
		// A map with no room left stacks figures, which only their stat blocks can then tell apart.
		if !image.Pt(stands.Far().X, stands.Far().Y).In(view) ||
			slices.ContainsFunc(drawn, func(f grid.Footprint) bool { return f.Distance(stands) == 0 }) {
			continue
		}
		drawn = append(drawn, stands)
		size := float64(stands.Side)*side - side*0.08
		key := *a
		key.Hidden = a.Hidden || a.When.Arrives()
		x, y := (float64(a.At.X-view.Min.X)+0.04)*side, (float64(a.At.Y-view.Min.Y)+0.04)*side
		if size < legibleFace {
			key.badge(c, x, y, size, size)
			continue
		}
		c.Portrait(layout.Portrait{Face: a.Block.Face, Round: a.Ally}, x, y, size)
		key.badge(c, x+size/2-8, y+size-8, 16, 8.5)
	}
}

// legend explains the symbols that the map uses.
func (t terrain) legend(width float64) layout.Block {
	const side, step, rowHeight = 10, 54, 12
	count := len(mapart.Legend(t.Map, mapart.Style{}))
	if t.backdrop != nil {
		count = 0
	}
	columns := max(int(width/step), 1)
	rows := (count + columns - 1) / columns
	return layout.Drawing{Height: float64(rows*rowHeight + 1), Paint: func(c layout.Canvas, _, _ float64) {
		for i, symbol := range mapart.Legend(t.Map, mapart.Style{GM: true, SaveInk: c.SavesInk()})[:count] {
			c := c.At(float64(i%columns*step), float64(i/columns*rowHeight))
			c.Map(symbol.Drawing, symbol.From, 1, 1, side)
			c.Label(side+3, 0, step-side-4, side, layout.Left, layout.Small.Size(7).Of(symbol.Name))
		}
	}}
}
