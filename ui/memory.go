package ui

import (
	"runtime/debug"
	"time"

	"guildhall/ui/internal/kit"
)

// tidier gives spare memory back to the system once the GM has stayed on a screen for a moment.
// Left alone, Go takes minutes to return what one reading of a large library used.
type tidier struct {
	tasks kit.Runner
	asked int
}

func (t *tidier) later() {
	t.asked++
	asked := t.asked
	t.tasks.After(2*time.Second, func() {
		if asked == t.asked {
			t.tasks.Go(func() {
				debug.FreeOSMemory()
				trimHeap()
			})
		}
	})
}
