package builder

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"guildhall/ui/internal/kit"
)

// panelBox holds the Panel. Building one and starting its forecast would hold up the roster's first frame, so both
// wait for it.
func (b *Builder) panelBox() fyne.CanvasObject {
	box := container.NewStack()
	follow := func() {
		if b.panel != nil && b.Doc() != nil {
			b.panel.Follow(b.Doc().Clone(), slices.Clone(b.heroes))
		}
	}
	b.roster.Watch(follow)
	afterFrame(func() {
		b.panel = b.deps.Panel(b.roster.Edit)
		follow()
		kit.Replace(box, b.panel)
	})
	return kit.AtLeast(400, 0, box)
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
