package board_test

import (
	"fmt"
	"testing"

	"guildhall/core/guild/combat"
	"guildhall/core/guild/encounter/fight"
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

// BenchmarkPlanning is a foe's whole turn as S shows it, and the move and attack that pointing at an enemy shows.
func BenchmarkPlanning(b *testing.B) {
	x := newRig(b)
	x.hero("Ada")
	e := x.prepare(6, at(2, 2), at(8, 4), at(9, 6), at(10, 2), at(12, 8), at(14, 3), at(7, 9))
	for y := range 8 {
		e.Map.SetBarrier(grid.ThinWall, grid.Between(at(4, y+3), at(5, y+3)))
	}
	x.begin(e)
	engine := x.saved()
	b.Run("approach", func(b *testing.B) {
		for b.Loop() {
			must(engine.PlanApproach(1, 2, combat.AnyWeapon, false))
		}
	})
	x.Type("n")
	store := fight.Store{Fights: x.deps.Fights, Journal: x.deps.Journal}
	s := must(store.Open(must(x.deps.Fights.All())[0].ID))
	b.Run("foe", func(b *testing.B) {
		for b.Loop() {
			s.Intent(combat.Nobody)
		}
	})
}
