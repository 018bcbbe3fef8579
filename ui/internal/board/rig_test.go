package board_test

import (
	"fmt"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/creature/search"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/encounter/fight"
	"guildhall/core/guild/grid"
	"guildhall/core/guild/hero"
	"guildhall/core/record"
	"guildhall/storage/library"
	"guildhall/ui/internal/board"
	"guildhall/ui/internal/board/mapview"
	"guildhall/ui/internal/kit/kittest"
)

const (
	enter  = fyne.KeyReturn
	escape = fyne.KeyEscape
	left   = fyne.KeyLeft
	right  = fyne.KeyRight
	down   = fyne.KeyDown
)

// rig is the screen on a real library.
type rig struct {
	*kittest.Rig
	t        testing.TB
	deps     board.Deps
	screen   *board.Screen
	exported string
	printed  []string
}

func newRig(t testing.TB) *rig {
	t.Helper()
	x := &rig{Rig: kittest.New(t), t: t}
	fyne.CurrentApp().Preferences().RemoveValue("fight-on-board")
	fyne.CurrentApp().Preferences().SetString("table-dice-reading", "faces")
	lib := x.Library
	x.deps = board.Deps{
		Encounters: library.ShelfOf[encounter.Encounter](lib), Fights: library.ShelfOf[fight.Record](lib),
		Journal: library.JournalOf[combat.Command, combat.Event, combat.State](lib),
		Heroes:  library.ShelfOf[hero.Hero](lib), Creatures: search.NewShelf(library.Creatures(lib)),
		Campaigns: library.ShelfOf[campaign.Campaign](lib),
		Campaign:  lib.Campaign,
		Print:     func(e encounter.Encounter) { x.printed = append(x.printed, e.Title()) },
		Export:    func(_, text string) { x.exported = text },
	}
	return x
}

// restart is a new screen that knows only what the library and the preferences hold.
func (x *rig) restart(id record.ID) {
	x.screen = board.New(x.Host, x.deps)
	x.Show(x.screen, id)
}

func (x *rig) check(err error) {
	x.t.Helper()
	if err != nil {
		x.t.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// hero is level 1, with 16 HP, 3 Energy and Defense 13. The sword is +3 to hit for d8+3, and the bow +0 for d6.
func (x *rig) hero(name string, talents ...guild.TalentID) hero.Hero {
	x.t.Helper()
	h := hero.Hero{Name: name, XP: 10, Start: hero.Start{Stats: guild.Stats{guild.Strength: 3}},
		Weapons: []hero.Weapon{{Name: "Sword", Class: guild.MediumMelee}, {Name: "Bow", Class: guild.CompactRanged}}}
	for _, id := range talents {
		t, ok := x.Ruleset.Talent(id)
		if !ok {
			x.t.Fatalf("no Talent is called %s", id)
		}
		h.Learn(x.Ruleset, t)
	}
	x.check(x.deps.Heroes.Put(&h))
	x.check(x.Library.AddToParty(h.ID))
	return h
}

func (x *rig) creature(shorthand string) *creature.Creature {
	c := must(creature.Parse(x.Ruleset, shorthand))
	x.check(x.deps.Creatures.Put(&c))
	return &c
}

// prepare saves an encounter of the party against so many ogres, who have Defense 12 and 30 HP. With squares, it has
// a map and they stand on them in that order.
func (x *rig) prepare(ogres int, squares ...grid.Cell) *encounter.Encounter {
	x.t.Helper()
	party := must(x.Library.Party())
	e := &encounter.Encounter{Name: "Ambush", Tactics: "They flee from fire."}
	e.AddHeroes(party...)
	e.Add(x.Ruleset, x.creature("Ogre +4/12/30 d6"), ogres)
	if len(squares) > 0 {
		e.Map = must(grid.New(20, 12))
		lineup := e.Lineup(x.Ruleset, party)
		for i, c := range squares {
			lineup[i].At = c
		}
		e.Place(lineup)
	}
	x.check(x.deps.Encounters.Put(e))
	return e
}

// begin runs an encounter with initiative falling in the order of joining.
func (x *rig) begin(e *encounter.Encounter) {
	x.t.Helper()
	x.check(x.deps.Encounters.Put(e))
	x.restart(e.ID)
	x.Tap("Run the fight")
	x.useDice("everyone")
	x.Type("n")
	for face := 20; x.Host.Modal(); face -= 5 {
		x.enter(max(face, 1))
	}
	x.useDice("")
}

func (x *rig) useDice(whose string) { fyne.CurrentApp().Preferences().SetString("table-dice", whose) }

// enter types and confirms.
func (x *rig) enter(text any) {
	x.Type(fmt.Sprint(text))
	x.Press(enter)
}

// pick takes the first match from the list that a key opens.
func (x *rig) pick(key, query string) {
	x.t.Helper()
	x.Type(key + query)
	x.Lacks("Nothing matches")
	x.Press(enter)
}

func (x *rig) target(name string) {
	x.screen.FocusSearch()
	x.enter(name)
}

// saved is the newest fight as the library holds it.
func (x *rig) saved() *combat.Engine {
	x.t.Helper()
	f := must(x.deps.Fights.Get(record.ID(fyne.CurrentApp().Preferences().String("fight-on-board"))))
	step, _, err := x.deps.Journal.Current(f.ID)
	x.check(err)
	return must(combat.Resume(&f.Fight, &step.State))
}

func (x *rig) fighter(name string) *combat.Fighter {
	x.t.Helper()
	e := x.saved()
	for id := range e.IDs {
		if e.Name(id) == name {
			return e.Fighter(id)
		}
	}
	x.t.Fatalf("%s is not in the fight:\n%s", name, x.Text())
	return nil
}

func (x *rig) hasHP(name string, want int) {
	x.t.Helper()
	if got := x.fighter(name).HP; got != want {
		x.t.Fatalf("%s has %d HP, want %d:\n%s", name, got, want, x.Text())
	}
}

func (x *rig) turnOf(name string) {
	x.t.Helper()
	if e := x.saved(); e.Name(e.State().Active) != name {
		x.t.Fatalf("it is the turn of %q, not of %s", e.Name(e.State().Active), name)
	}
}

func (x *rig) view() *mapview.View { return kittest.Find[*mapview.View](x.Window)[0] }

// carry drags without letting go.
func (x *rig) carry(from, to grid.Cell) {
	v := x.view()
	a, z := v.Middle(from), v.Middle(to)
	v.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: z}, Dragged: fyne.NewDelta(z.X-a.X, z.Y-a.Y)})
}

func (x *rig) drag(from, to grid.Cell) {
	x.carry(from, to)
	x.view().DragEnd()
}

func (x *rig) click(c grid.Cell) { test.TapAt(x.view(), x.view().Middle(c)) }

func at(x, y int) grid.Cell { return grid.Cell{X: x, Y: y} }
