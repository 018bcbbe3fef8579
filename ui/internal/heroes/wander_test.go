package heroes_test

import (
	"reflect"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"guildhall/core/dice"
	"guildhall/core/guild/hero/pregen"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/kittest"
)

// Whatever is clicked, typed or undone, nothing fails, and the screen shows what a restart would.
func TestWanderingLosesNothing(t *testing.T) {
	for seed := range uint64(4) {
		r, rand := newRig(t, brakka, pregen.Request{Level: 6, Seed: seed}), dice.NewRand(seed)
		kit.RememberFolder(t.TempDir())
		for range 150 {
			r.wander(&rand)
			if failures := r.Host.Failures(); len(failures) > 0 {
				t.Fatalf("seed %d: %v", seed, failures)
			}
		}
		for range 5 {
			r.Press(fyne.KeyEscape)
		}
		for _, h := range r.stored() {
			r.Show(r.screen, h.ID)
			shown := strings.Contains(r.Text(), h.Title())
			if again, _ := r.shelf.Get(h.ID); !shown || !reflect.DeepEqual(again, h) {
				t.Errorf("seed %d: %s was not shown, or showing changed them", seed, h.Title())
			}
		}
	}
}

func (r *rig) wander(rand *dice.Rand) {
	if strings.Contains(r.Text(), "whole path") {
		r.Press(fyne.KeyEscape) // files have their own test
	}
	switch roll := rand.Roll(20); {
	case roll <= 8:
		one(rand, kittest.Find[*kit.Choice](r.Window), func(c *kit.Choice) { c.Tapped(nil) })
	case roll <= 13:
		one(rand, kittest.Find[*kit.Button](r.Window), func(b *kit.Button) {
			if !b.Disabled() {
				r.Host.Focus(b)
				r.Press(fyne.KeyReturn)
			}
		})
	case roll <= 15:
		one(rand, kittest.Find[*kit.Entry](r.Window), func(e *kit.Entry) {
			r.Host.Focus(e)
			r.Type("4")
		})
	case roll == 16:
		one(rand, []fyne.KeyName{fyne.KeyReturn, fyne.KeyEscape, fyne.KeyDown, fyne.KeyPageDown},
			func(key fyne.KeyName) { r.Press(key) })
	case r.Host.Modal():
		r.Press(fyne.KeyEscape)
	case roll == 17:
		one(rand, r.screen.Actions(), func(a kit.Action) {
			if a.Available() {
				a.Run()
			}
		})
	case roll == 18:
		r.screen.Redo()
	case !r.Host.UndoToast():
		r.screen.Undo()
	}
}

func one[T any](rand *dice.Rand, list []T, use func(T)) {
	if len(list) > 0 {
		use(list[rand.Roll(len(list))-1])
	}
}
