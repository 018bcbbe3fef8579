package ui

import (
	"time"

	"guildhall/ui/internal/kit"
)

// pause puts work off until it has not been asked for in a while.
type pause struct{ asked int }

func (p *pause) after(tasks kit.Runner, while time.Duration, work func()) {
	p.asked++
	asked := p.asked
	tasks.After(while, func() {
		if asked == p.asked {
			work()
		}
	})
}
