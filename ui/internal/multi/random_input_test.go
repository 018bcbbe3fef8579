package multi

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"guildhall/core/multi"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/kittest"
)

func oneOf[T any](r *rand.Rand, all []T, use func(T)) {
	if len(all) > 0 {
		use(all[r.IntN(len(all))])
	}
}

func (r *rig) stray(rnd *rand.Rand) {
	switch n := rnd.IntN(8); {
	case n == 0 && !r.Host.Modal():
		if !r.Host.UndoToast() {
			r.screen.Undo()
		}
	case n == 1 && !r.Host.Modal():
		r.screen.Redo()
	case n == 2 && !r.Host.Modal():
		oneOf(rnd, r.screen.Actions(), func(a kit.Action) {
			if a.Available() {
				a.Run()
			}
		})
	case n <= 3:
		oneOf(rnd, []fyne.KeyName{fyne.KeyReturn, fyne.KeyReturn, fyne.KeyEscape, fyne.KeyTab, fyne.KeyUp},
			func(key fyne.KeyName) { r.Press(key) })
	case n == 4:
		oneOf(rnd, kittest.Find[*kit.Entry](r.Window), func(e *kit.Entry) {
			oneOf(rnd, []string{"0", "3", "333", "66", "x"}, func(text string) { r.typeInto(e, text) })
		})
	default:
		r.Canvas().Unfocus()
		oneOf(rnd, kittest.Find[fyne.Tappable](r.Window), func(o fyne.Tappable) { test.TapAt(o, fyne.NewPos(8, 12)) })
	}
}

func TestStrayClicksAndKeysBreakNothing(t *testing.T) {
	for _, seed := range []uint64{1, 2, 8} {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			r, rnd := newRig(t, spent("Ada"), spent("Bo")), rand.New(rand.NewPCG(seed, 1))
			r.screen.deps.PrintRules = func(multi.Rules) {}
			if seed%2 == 0 {
				r.Run("New scenario")
				r.Tap("Begin")
			}
			for range 400 {
				if r.stray(rnd); r.Host.Failures() != nil {
					return // the rig reports them
				}
			}
			for _, c := range r.screen.allCharacters() {
				for _, s := range multi.Stats() {
					if c.Pool[s] < 0 || c.Pool[s] > c.Max[s] {
						t.Errorf("%s has %s", c.Title(), c.Levels())
					}
				}
			}
		})
	}
}
