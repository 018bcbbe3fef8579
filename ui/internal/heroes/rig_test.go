package heroes_test

import (
	"io"
	"testing"

	"guildhall/core/guild/hero"
	"guildhall/core/guild/hero/pregen"
	"guildhall/core/record"
	"guildhall/storage/exchange/maghero"
	"guildhall/storage/library"
	"guildhall/storage/safefile"
	"guildhall/ui/internal/heroes"
	"guildhall/ui/internal/kit/kittest"
)

type rig struct {
	*kittest.Rig
	t       testing.TB
	screen  *heroes.Screen
	shelf   record.Shelf[hero.Hero]
	printed []hero.Hero
}

func newRig(t testing.TB, requests ...pregen.Request) *rig {
	r := &rig{Rig: kittest.New(t), t: t}
	r.shelf = library.ShelfOf[hero.Hero](r.Library)
	for _, req := range requests {
		h := pregen.Builtin().Hero(r.Ruleset, req)
		r.must(r.shelf.Put(&h))
		r.must(r.Library.AddToParty(h.ID))
	}
	r.restart()
	return r
}

// restart shows a new screen on the same library, as after closing the app.
func (r *rig) restart() {
	lib := r.Library
	r.screen = heroes.New(r.Host, heroes.Deps{
		Heroes: r.shelf, Talents: library.ShelfOf[hero.OwnTalent](lib),
		Archetypes: library.ShelfOf[pregen.Archetype](lib), Species: library.ShelfOf[pregen.Species](lib),
		Party: lib.Party, AddToParty: lib.AddToParty, Print: func(h []hero.Hero) { r.printed = h },
		Creatures: library.Creatures(lib), Import: func() {},
		FileName: func(h *hero.Hero) string { return h.Name + maghero.Extension },
		Export: func(path string, h *hero.Hero) error {
			return safefile.Write(path, func(out io.Writer) error { return maghero.Write(out, r.Ruleset, h) })
		},
	})
	r.Show(r.screen, "")
}

// takeUpTalents does what the shell does when the GM's own Talents change.
func (r *rig) takeUpTalents() {
	rules, err := r.Library.Rules()
	r.must(err)
	r.Ruleset = rules
}

func (r *rig) must(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

// fits checks the screen against what the rail and menus leave of 1366x768.
func (r *rig) fits(what string) {
	r.t.Helper()
	if least := r.screen.Show("").MinSize(); least.Width > 1250 || least.Height > 730 {
		r.t.Errorf("%s needs %v", what, least)
	}
}

func (r *rig) stored() []hero.Hero {
	r.t.Helper()
	all, err := r.shelf.All()
	r.must(err)
	return all
}

// only is the one Hero in the library.
func (r *rig) only() *hero.Hero {
	r.t.Helper()
	all := r.stored()
	if len(all) != 1 {
		r.t.Fatalf("the library has %d Heroes", len(all))
	}
	return &all[0]
}

// brakka is a level 0 Barbarian: Str +3, End +2, Attack +2, melee +1, 12 HP.
var brakka = pregen.Request{Name: "Brakka", Archetype: "Barbarian", Species: "Orc", Seed: 1}
