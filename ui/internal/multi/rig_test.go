package multi

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"guildhall/core/multi"
	"guildhall/core/record"
	"guildhall/ui/internal/kit/kittest"
)

type rig struct {
	*kittest.Rig
	t       *testing.T
	screen  *Screen
	printed []multi.Character
	saved   string
}

func newRig(t *testing.T, characters ...multi.Character) *rig {
	r := &rig{Rig: kittest.New(t), t: t}
	if err := r.Library.Multi().PutCharacters(characters); err != nil {
		t.Fatal(err)
	}
	r.restart()
	t.Cleanup(func() {
		if failures := r.Host.Failures(); failures != nil {
			t.Errorf("errors on show: %q", failures)
		}
	})
	return r
}

// restart makes the screen afresh, with nothing but the library to go on.
func (r *rig) restart() {
	r.screen = New(r.Host, Deps{
		Shelves:         r.Library.Multi(),
		PrintCharacters: func(_ multi.Rules, all ...multi.Character) { r.printed = all },
		ExportLog:       func(_, text string) { r.saved = text },
	})
	r.Show(r.screen, "")
}

func spent(name string) multi.Character {
	return multi.Character{Header: record.Header{ID: record.ID(name)}, Name: name,
		Pools: multi.Pools{Pool: multi.Points{40, 40, 40}, Max: multi.Points{50, 50, 50}}}
}

func (r *rig) stored(name string) multi.Character {
	r.t.Helper()
	all := r.screen.allCharacters()
	i := slices.IndexFunc(all, func(c multi.Character) bool { return c.Name == name })
	if i < 0 {
		r.t.Fatalf("%s is not in the library", name)
	}
	return all[i]
}

func (r *rig) wantPools(name string, want multi.Points) {
	r.t.Helper()
	if got := r.stored(name).Pool; got != want {
		r.t.Errorf("%s has %v, want %v", name, got, want)
	}
}

// typeInto types over one of several fields that share a label.
func (r *rig) typeInto(field interface {
	fyne.Focusable
	SelectAll()
}, text string) {
	r.Host.Focus(field)
	field.SelectAll()
	r.Type(text)
}
