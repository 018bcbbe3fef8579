package campaign

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"guildhall/ui/kit"
)

func (s *Screen) bannerRow() fyne.CanvasObject {
	d := s.desk
	c := d.Doc()
	line := fmt.Sprintf("Game night %d  ·  %s", c.Tonight(), edition(d.Rules.Preset))
	if t := c.Here(); t != nil {
		line += "  ·  " + t.Title()
	}
	closing := kit.NewButton("Close game night…", theme.ConfirmIcon(), s.closeNight)
	closing.Hidden = len(c.Party) == 0
	return kit.Row(kit.Stretch(kit.Title(c.Title()).Sized(28).Toned(kit.RailInk), kit.Line(line).Sized(13).Toned(kit.RailInk)),
		closing, kit.MenuButton("Campaigns", theme.MenuDropDownIcon(), s.campaignMenu))
}

// branches is the banner's ground: one timeline, and those that part from it.
type branches struct{ widget.BaseWidget }

func newBanner(content fyne.CanvasObject) fyne.CanvasObject {
	ground := &branches{}
	ground.ExtendBaseWidget(ground)
	return container.NewStack(ground, kit.InsetXY(18, 8, content))
}

// Each fork leaves a height at one place along the banner, and runs on at another height to its end. All are fractions.
var forks = []struct{ at, from, to, end float32 }{
	{0.40, 0.5, 0.5, 0.745}, {0.44, 0.5, 0.27, 0.70}, {0.49, 0.5, 0.73, 0.66}, {0.55, 0.27, 0.12, 0.635},
	{0.56, 0.73, 0.88, 0.72}, {0.62, 0.5, 0.37, 0.675}, {0.655, 0.5, 0.64, 0.73},
}

func (b *branches) CreateRenderer() fyne.WidgetRenderer {
	return kit.NewDrawing(b, func() fyne.Size { return fyne.Size{} }, func(size fyne.Size) []fyne.CanvasObject {
		back := &canvas.Rectangle{FillColor: kit.RailPicked.Color(), CornerRadius: 9}
		back.Resize(size)
		shapes, ink := []fyne.CanvasObject{back}, kit.RailInk.Wash(60)
		for _, f := range forks {
			start, end := fyne.NewPos(f.at*size.Width, f.from*size.Height), fyne.NewPos(f.end*size.Width, f.to*size.Height)
			bend := fyne.NewPos(start.X+1.6*max(end.Y-start.Y, start.Y-end.Y), end.Y)
			shapes = append(shapes,
				&canvas.Line{Position1: start, Position2: bend, StrokeColor: ink, StrokeWidth: 1.5},
				&canvas.Line{Position1: bend, Position2: end, StrokeColor: ink, StrokeWidth: 1.5},
				&canvas.Circle{Position1: end.SubtractXY(0, 3.5), Position2: end.AddXY(7, 3.5), FillColor: kit.RailInk.Wash(130)})
		}
		return shapes
	})
}
