package ui

import (
	"runtime/debug"
	"time"
)

// collectSooner has Go reuse its memory before it takes more, so that what lasts is spread over fewer pages.
func collectSooner() { debug.SetGCPercent(50) }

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
