package ui

import (
	"runtime/debug"
	"time"
)

// startThriftily has Go reuse its memory before it takes more, so that what start-up makes for good lies on fewer pages.
// Kept up, that would slow the drawing of a whole screen.
func startThriftily() {
	usual := debug.SetGCPercent(15)
	time.AfterFunc(time.Second, func() { debug.SetGCPercent(usual) })
}

// tidyLater gives spare memory back to the system once the GM has stayed on a screen for a moment.
// Left alone, Go takes minutes to return what one reading of a large library used.
func (s *shell) tidyLater() {
	s.tidying.after(s.host.Tasks, 2*time.Second, func() {
		s.host.Tasks.Go(func() {
			s.lib.Shrink()
			debug.FreeOSMemory()
			trimHeap()
		})
	})
}
