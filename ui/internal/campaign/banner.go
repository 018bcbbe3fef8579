package campaign

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"guildhall/ui/internal/kit"
)

func (s *Screen) bannerRow() fyne.CanvasObject {
	d := s.editor
	c := d.Doc()
	line := fmt.Sprintf("Game night %d  ·  %s", c.Tonight(), d.rules.Preset.Title())
	if len(c.Rules.Changes) > 0 {
		line += " with house rules"
	}
	if t := c.Here(); t != nil {
		line += "  ·  " + t.Title()
	}
	closing := kit.NewButton("Close game night…", theme.ConfirmIcon(), s.closeNight)
	run := s.runButton()
	closing.Hidden, run.Hidden = len(c.Party) == 0, len(c.Party) == 0
	title := kit.Stretch(kit.Title(c.Title()).Sized(28).Toned(kit.RailInk), kit.Line(line).Sized(13).Toned(kit.RailInk))
	return kit.Row(title, kit.Stretch(kit.AtLeast(0, 52, newDrawing(branches))), run, closing,
		kit.MenuButton("Campaigns", theme.MenuDropDownIcon(), s.campaignMenu))
}

func newBanner(content fyne.CanvasObject) fyne.CanvasObject {
	return container.NewStack(newDrawing(func(size fyne.Size) []fyne.CanvasObject {
		back := &canvas.Rectangle{FillColor: kit.RailPicked.Color(), CornerRadius: 9}
		back.Resize(size)
		return []fyne.CanvasObject{back}
	}), kit.InsetXY(18, 8, content))
}

// Each fork leaves a height at one place along the way, and runs on at another height to its end. All are fractions.
var forks = []struct{ at, from, to, end float32 }{
	{0, 0.5, 0.5, 0.93}, {0.11, 0.5, 0.22, 0.81}, {0.24, 0.5, 0.78, 0.7}, {0.4, 0.22, 0.02, 0.63},
	{0.43, 0.78, 0.98, 0.86}, {0.59, 0.5, 0.36, 0.74}, {0.69, 0.5, 0.65, 0.89},
}

// branches draws one timeline, and those that part from it.
func branches(size fyne.Size) (shapes []fyne.CanvasObject) {
	ink := kit.RailInk.Wash(60)
	for _, f := range forks {
		start := fyne.NewPos(f.at*size.Width, f.from*size.Height)
		end := fyne.NewPos(f.end*size.Width, f.to*size.Height)
		bend := fyne.NewPos(min(start.X+1.6*max(end.Y-start.Y, start.Y-end.Y), end.X), end.Y)
		shapes = append(shapes,
			&canvas.Line{Position1: start, Position2: bend, StrokeColor: ink, StrokeWidth: 1.5},
			&canvas.Line{Position1: bend, Position2: end, StrokeColor: ink, StrokeWidth: 1.5},
			&canvas.Circle{Position1: end.SubtractXY(0, 3.5), Position2: end.AddXY(7, 3.5),
				FillColor: kit.RailInk.Wash(130)})
	}
	return shapes
}
