package pdf

import (
	"fmt"
	"slices"

	"guildhall/core/record"
	"guildhall/storage/pdf/layout"
)

// tokens are to scale with the battle map, the smallest first.
func (s *encounterPrint) tokens() layout.Section {
	cast := slices.Clone(s.combatants)
	side := func(a combatant) float64 { return float64(a.Block.Size.Squares()) * layout.Inch }
	slices.SortStableFunc(cast, func(a, b combatant) int { return int(side(a) - side(b)) })
	pictures := map[record.PictureID]*layout.Picture{}
	for _, a := range cast {
		if _, read := pictures[a.Block.Picture]; !read {
			pictures[a.Block.Picture] = s.picture(a.Block.Picture)
		}
	}
	rows := layout.Sized(func(width, _ float64) layout.Block {
		var rows layout.Stack
		for rest := cast; len(rest) > 0; {
			n, used := 0, 0.0
			for ; n < len(rest) && used+side(rest[n]) <= width; n++ {
				used += side(rest[n])
			}
			row := rest[:n]
			rest = rest[n:]
			rows = append(rows, layout.Drawing{Height: side(row[n-1]), Paint: func(c layout.Canvas, _, _ float64) {
				for _, a := range row {
					a.token(c, side(a), pictures[a.Block.Picture])
					c = c.At(side(a), 0)
				}
			}})
		}
		return rows
	})
	head := layout.Drawing{Height: tileHead, Paint: func(c layout.Canvas, width, _ float64) {
		c.Caption(0, 1, width-160, 14, layout.Left, layout.Subhead.Of(s.Title()))
		c.Label(0, 16, width-160, 9, layout.Left,
			layout.Small.Of("Tokens, keyed as on the run sheet · the party's are round and foes' are square"))
		scaleCheck(c.At(width-150, 0), 150)
	}}
	return layout.Section{Foot: "Tokens · cut along the dashed lines", Marks: s.subMarks("Tokens"),
		Body: layout.Stack{head, rows}, TrueSize: true, OneSide: true}
}

func (a *combatant) token(c layout.Canvas, side float64, picture *layout.Picture) {
	c.Box(0, 0, side, side, 0, layout.Pen{Line: layout.Faint, Dashed: true})
	unit := side / layout.Inch
	if a.Ally {
		c.Circle(side/2, side/2, side/2-3, layout.Pen{Line: layout.Green, Width: 1.6})
		c.Circle(side/2, side/2, side/2-5.5, layout.Pen{Line: layout.Brass, Fill: layout.Tint})
	} else {
		c.Box(4, 4, side-8, side-8, 3, layout.Pen{Line: layout.Black, Width: 2.4})
	}
	keyTop, keyHeight := 36*unit, 12*unit
	switch {
	case picture != nil:
		c.FillWith(picture, 5.5, 5.5, side-11, a.Ally)
		// The key and the name get a plate, so that they read on any picture.
		plate, label := layout.Pen{Line: layout.Black, Fill: layout.White}, layout.Bold.Size(6*unit)
		c.Box(15*unit, 44*unit, 42*unit, 18*unit, 3, plate)
		key := a.Mark + only(a.Minions > 0, fmt.Sprint(" × ", a.Minions))
		c.Label(17*unit, 44.5*unit, 38*unit, 10*unit, layout.Centre, label.Size(9*unit).Of(key))
		c.Caption(17*unit, 53.5*unit, 38*unit, 8*unit, layout.Centre, label.Of(a.Title()))
		return
	case a.Block.Face.Outline() != "":
		c.Icon(a.Block.Face, 22.5*unit, 9*unit, 27*unit)
	default:
		keyTop, keyHeight = 15*unit, 28*unit
	}
	mark := layout.Display.Size(keyHeight * 0.78).In(layout.Black).Of(a.Mark)
	c.Label(12*unit, keyTop, 48*unit, keyHeight, layout.Centre, mark)
	// The name has no number, since "Guard 1" alone on the table would tell of a hidden second.
	c.Caption(12*unit, 47*unit, 48*unit, 9*unit, layout.Centre, layout.Bold.Size(6.5*unit).Of(a.Title()))
	if a.Minions > 0 {
		c.Label(22*unit, 56*unit, 28*unit, 8*unit, layout.Centre,
			layout.Body.Size(6.5*unit).Of(fmt.Sprint("× ", a.Minions)))
	}
}
