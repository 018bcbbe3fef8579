package pdf

import (
	"fmt"
	"image"
	"slices"
	"strconv"

	"guildhall/core/guild/grid"
	"guildhall/core/guild/mapart"
	"guildhall/storage/pdf/layout"
)

// A keyed map's squares are no smaller than this if it can be helped, so that the keys can be read.
const legibleSquare, largestKeyedSquare, rulerWidth = 11.0, 24.0, 11.0

func keyedSquare(view image.Rectangle, width, pageHeight float64) float64 {
	tallest := pageHeight / float64(view.Dy())
	// It takes more than about a quarter of the page only to stay legible.
	return min((width-rulerWidth)/float64(view.Dx()), max(tallest*0.23, min(tallest*0.7, legibleSquare+3)),
		largestKeyedSquare)
}

func (s *encounterPrint) fitsBeside(width, pageHeight float64) bool {
	return keyedSquare(terrain{Map: s.Map}.bounds(), width-layout.Gutter/2, pageHeight) >= legibleSquare
}

// keyedMap shows who starts where. Of a map too large to read, it shows the part with the figures.
func (s *encounterPrint) keyedMap() layout.Block {
	t := s.terrain()
	keyed := layout.Keep(layout.Heading("Map"), layout.Sized(func(width, pageHeight float64) layout.Block {
		view := t.bounds()
		if keyedSquare(view, width, pageHeight) < legibleSquare && len(s.combatants) > 0 {
			var busy image.Rectangle
			for _, a := range s.combatants {
				far := a.Stands().Far()
				busy = busy.Union(image.Rect(a.At.X, a.At.Y, far.X+1, far.Y+1))
			}
			if near := busy.Inset(-4).Intersect(view); !near.Empty() {
				view = near
			}
		}
		side := keyedSquare(view, width, pageHeight)
		drawing := layout.Drawing{Height: rulerWidth + float64(view.Dy())*side + 3,
			Paint: func(c layout.Canvas, _, _ float64) {
				c = c.At(rulerWidth, rulerWidth)
				t.paint(c, view, side)
				s.paintGoal(c, view, side)
				c.Box(0, 0, float64(view.Dx())*side, float64(view.Dy())*side, 0,
					layout.Pen{Line: layout.Black, Width: 0.8})
				paintRulers(c, view, side)
				s.paintCombatants(c, view, side)
			}}
		columns, rows := t.Size()
		return layout.Stack{drawing, t.legend(width), layout.Small.Of(
			dotted(fmt.Sprintf("%d × %d squares of %d ft", columns, rows, s.Rules.Combat.Square),
				only(slices.ContainsFunc(t.Cells(), t.Fogged), "dotted squares are under fog"),
				only(view != t.bounds(), "only the part around the figures is shown")))}
	}))
	return layout.Stack{keyed, s.mapKey()}
}

// mapKey gives the text of the numbered notes, and what each hazard does.
func (s *encounterPrint) mapKey() layout.Block {
	var key layout.Stack
	entry := func(head, text string) {
		key = append(key, layout.Gap(1.5), layout.Text{layout.Bold.Size(8).Of(head + " "), layout.Body.Size(8).Of(text)})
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
	return key
}

// paintGoal outlines the place to reach, and plants a flag in it.
func (s *encounterPrint) paintGoal(c layout.Canvas, view image.Rectangle, side float64) {
	goal := s.Destination()
	if len(goal) == 0 {
		return
	}
	var area image.Rectangle
	for _, cell := range goal {
		area = area.Union(image.Rect(cell.X, cell.Y, cell.X+1, cell.Y+1))
	}
	if area = area.Intersect(view).Sub(view.Min); !area.Empty() {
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
	var drawn []grid.Footprint
	for i := range s.combatants {
		a := &s.combatants[i]
		stands := a.Stands()
		// A map with no room left stacks figures, which only the roster can then tell apart.
		if !image.Pt(stands.Far().X, stands.Far().Y).In(view) ||
			slices.ContainsFunc(drawn, func(f grid.Footprint) bool { return f.Distance(stands) == 0 }) {
			continue
		}
		drawn = append(drawn, stands)
		size := float64(stands.Side)*side - side*0.08
		key := *a
		key.Hidden = a.Hidden || a.When.Arrives()
		key.badge(c, (float64(a.At.X-view.Min.X)+0.04)*side, (float64(a.At.Y-view.Min.Y)+0.04)*side, size, size)
	}
}

// legend explains the symbols that the map uses.
func (t terrain) legend(width float64) layout.Block {
	const side, step, rowHeight = 12, 58, 14
	count := len(mapart.Legend(t.Map, mapart.Style{}))
	if t.backdrop != nil {
		count = 0
	}
	columns := max(int((width-rulerWidth)/step), 1)
	rows := (count + columns - 1) / columns
	return layout.Drawing{Height: float64(rows*rowHeight + 1), Paint: func(c layout.Canvas, _, _ float64) {
		for i, symbol := range mapart.Legend(t.Map, mapart.Style{GM: true, SaveInk: c.SavesInk()})[:count] {
			c := c.At(rulerWidth+float64(i%columns*step), float64(i/columns*rowHeight))
			c.Map(symbol.Drawing, symbol.From, 1, 1, side)
			c.Label(side+3, 0, step-side-4, side, layout.Left, layout.Small.Size(7).Of(symbol.Name))
		}
	}}
}
