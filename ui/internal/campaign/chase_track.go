package campaign

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"guildhall/assets/icons"
	"guildhall/core/guild/chase"
	"guildhall/ui/internal/kit"
)

// signHeight is the height of the numbers above the road.
const signHeight = 48

// track is the road: the quarry at the right, and behind it a space for each range with the pursuers that are there.
// Tapping a space moves a pursuer to it.
func (p *chaseView) track() fyne.CanvasObject {
	s, rules := p.state(), &p.Rules.Vehicles
	space := func(number, band string, tone kit.Tone, here func(v int, run chase.Run) bool) fyne.CanvasObject {
		lane := kit.Spaced(kit.Tight)
		for v, run := range s.Runs {
			if here(v, run) {
				lane.Add(p.token(v))
			}
		}
		sign := kit.Spaced(0, kit.Title(number).Sized(22).Fitted(kit.Whole).Toned(tone).Aligned(fyne.TextAlignCenter),
			kit.Label(band).Aligned(fyne.TextAlignCenter))
		return kit.Spaced(0, kit.AtLeast(0, signHeight, sign), kit.AtLeast(0, 76, kit.InsetXY(3, kit.Gap, lane)))
	}
	lost := func(_ int, run chase.Run) bool { return run.Lost }
	spaces := []fyne.CanvasObject{space(strconv.Itoa(rules.EscapeRange)+"+", "Lost", kit.Muted, lost)}
	for distance := rules.EscapeRange - 1; distance >= 0; distance-- {
		content := space(strconv.Itoa(distance), rules.Band(distance).Name, kit.Ink,
			func(v int, run chase.Run) bool { return v != chase.Quarry && !run.Lost && run.Range == distance })
		spaces = append(spaces, kit.NewChoice(kit.FlatLook, content, func() { p.moveTo(distance) }))
	}
	spaces = append(spaces, space("»", "Quarry", kit.Brass, func(v int, _ chase.Run) bool { return v == chase.Quarry }))
	return container.NewStack(road(len(spaces)), container.NewGridWithColumns(len(spaces), spaces...))
}

// road is the ground under the track's spaces.
func road(spaces int) fyne.CanvasObject {
	return newDrawing(func(size fyne.Size) (shapes []fyne.CanvasObject) {
		box := func(x, y, width, height float32, fill kit.Tone, radius float32) {
			shape := &canvas.Rectangle{FillColor: fill.Color(), CornerRadius: radius}
			shape.Move(fyne.NewPos(x, y))
			shape.Resize(fyne.NewSize(width, height))
			shapes = append(shapes, shape)
		}
		top, space := kit.Scaled(signHeight), size.Width/float32(spaces)
		box(0, top, size.Width, size.Height-top, kit.Shade, 9)
		for i := range spaces {
			x := float32(i) * space
			box(x+space/4, (top+size.Height)/2-2, space/2, 4, kit.Paper, 2)
			if i > 0 {
				box(x, top-12, 1, size.Height-top+12, kit.Hairline, 0)
			}
		}
		return shapes
	})
}

func (p *chaseView) token(v int) fyne.CanvasObject {
	vehicle, tone := p.Vehicles[v], kit.Bad
	if !p.state().Runs[v].Running() {
		tone = kit.Muted
	} else if vehicle.Heroes() {
		tone = kit.Accent
	}
	picture := kit.AtLeast(0, 36, kit.NewIcon(fyne.NewStaticResource("vehicle.svg", icons.SVG("vehicle")), tone))
	if vehicle.OnFoot {
		picture = kit.AtLeast(0, 36, p.editor.portrait(36, vehicle.Crew[0].Block))
	}
	picture.Hidden = p.crowded()
	return kit.Framed(tone, kit.InsetXY(4, 4, kit.Spaced(0, picture,
		kit.Body(vehicle.Name).Sized(11).Bold().Toned(tone).Aligned(fyne.TextAlignCenter))))
}

func (p *chaseView) moveTo(distance int) {
	var options []kit.Option
	for v := 1; v < len(p.Vehicles); v++ {
		options = append(options, kit.Option{Item: kit.Item{Title: p.Vehicles[v].Name},
			Pick: func() { p.do(chase.Command{Verb: chase.SetRange, Vehicle: v, Amount: distance}) }})
	}
	if len(options) == 1 {
		options[0].Pick()
		return
	}
	p.host.Pick("Move to range "+strconv.Itoa(distance), "Which pursuer?", kit.Matching(options))
}
