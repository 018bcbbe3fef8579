package builder

import (
	"image/color"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"guildhall/core/guild/forecast"
	"guildhall/core/guild/grid"
	"guildhall/core/wording"
	"guildhall/ui/internal/board/mapview"
	"guildhall/ui/internal/kit"
)

// panelBox holds the Panel. Building one and starting its forecast would hold up the roster's first frame, so both
// wait for it.
func (b *Builder) panelBox() fyne.CanvasObject {
	box := container.NewStack()
	afterFrame(func() {
		b.panel = b.deps.Panel(b.roster.Edit)
		kit.Replace(b.brief, b.panel.Brief(b.markFalls))
		b.follow()
		kit.Replace(box, b.panel)
	})
	return kit.AtLeast(400, 0, box)
}

func (b *Builder) follow() {
	if b.panel != nil && b.Doc() != nil {
		b.panel.Follow(b.Doc().Clone(), slices.Clone(b.heroes))
	}
}

// markFalls shows on the map where Heroes go down.
func (b *Builder) markFalls(falls []forecast.Fall) {
	changed := !slices.Equal(falls, b.falls)
	if b.falls = falls; changed && b.tabs != nil && b.MapView() != nil {
		scene := b.MapView().Scene()
		scene.Tints = b.fallTints()
		b.MapView().SetScene(scene)
	}
}

var fallInk = color.NRGBA{R: 0xB8, G: 0x1D, B: 0x13, A: 0xFF}

// fallTints compares each square with the worst, and leaves out those that would only be noise.
func (b *Builder) fallTints() (tints []mapview.Tint) {
	for _, fall := range b.falls {
		tint := mapview.Tint{At: fall.At, Colour: fallInk, Strength: fall.Value() / b.falls[0].Value()}
		if fall.Value() >= 0.01 && tint.Strength >= 0.25 {
			tint.Label = wording.Percent(fall.Value())
		}
		if tint.Strength >= 0.08 && b.Doc().Map.Contains(fall.At) { // the map may have shrunk since
			tints = append(tints, tint)
		}
	}
	return tints
}

// fallsAt says how often a Hero goes down on a square, if that is on show.
func (b *Builder) fallsAt(at grid.Cell) []string {
	if i := slices.IndexFunc(b.falls, func(f forecast.Fall) bool { return f.At == at }); i >= 0 {
		return []string{"A Hero goes down here in " + b.falls[i].String() + " of fights"}
	}
	return nil
}

// afterFrame runs f once the window has been drawn. An animation ticks just before each frame.
func afterFrame(f func()) {
	var ticker *fyne.Animation
	ticks := 0
	ticker = fyne.NewAnimation(time.Minute, func(done float32) {
		// With no display there is only the last tick.
		if ticks++; ticks == 2 || ticks == 1 && done == 1 {
			ticker.Stop()
			f()
		}
	})
	ticker.Start()
}
