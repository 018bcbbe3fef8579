package board_test

import (
	"fmt"
	"testing"

	"guildhall/core/guild/grid"
)

// BenchmarkStepWithoutDrawing is the share of a step that is Guildhall's own: apply, save, and update the widgets.
// The benchmarks in windowtest add the frame.
func BenchmarkStepWithoutDrawing(b *testing.B) {
	for _, foes := range []int{11, 199} {
		b.Run(fmt.Sprint("tokens=", foes+1), func(b *testing.B) {
			x := newRig(b)
			x.hero("Ada")
			e := x.prepare(foes)
			e.Map = must(grid.New(60, 60))
			x.check(x.deps.Encounters.Put(e))
			x.restart(e.ID)
			x.Tap("Run the fight")
			x.Type("n")
			for b.Loop() {
				x.Type("n")
			}
		})
	}
}
