package builder

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"guildhall/core/guild/encounter"
	"guildhall/ui/internal/kit"
)

// aside holds the Panel. Building one and starting its forecast would hold up the roster's first frame, so both wait for it.
type aside struct {
	b       *Builder
	place   *fyne.Container
	panel   Panel
	waiting bool
}

func (a *aside) follow() {
	switch b := a.b; {
	case a.panel != nil && b.Doc() != nil:
		a.panel.Follow(b.Doc().Clone(), slices.Clone(b.heroes))
	case !a.waiting:
		a.waiting = true
		afterFrame(func() {
			a.panel = b.deps.Panel(func(change func(*encounter.Encounter)) { b.Edit("", change) })
			a.follow()
			kit.Replace(a.place, a.panel)
		})
	}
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
