package play

import (
	"strings"

	"fyne.io/fyne/v2"

	"guildhall/core/guild/combat"
	"guildhall/core/guild/encounter/fight"
	"guildhall/core/guild/grid"
	"guildhall/core/guild/tabledice"
	"guildhall/ui/internal/board/mapview"
	"guildhall/ui/internal/kit"
)

// selfPlay is the state of creatures that play themselves.
type selfPlay struct {
	// showsPlans stays on from one creature's turn to the next, until the GM takes over.
	showsPlans bool
	// plan is nil unless one is on show.
	plan *fight.Intent
	// order is under way, and waits at pause. Both are nil otherwise.
	order *fight.Autoplay
	pause *fight.Pause
}

var (
	planKey     = kit.Letter('s')
	allFoesKey  = kit.Letter('S')
	onlyMoveKey = kit.Letter('M')
	realDiceKey = kit.Letter('R')
)

func (b *Board) canAutoplay() bool { return b.CanAutoplay() && b.outOfTurn == combat.Nobody }

func (b *Board) planShown() bool { return b.self.plan != nil }

func (b *Board) planHasMove() bool { return b.planShown() && b.self.plan.MoveCommands > 0 }

func (b *Board) togglePlans() {
	b.self.showsPlans = !b.planShown()
	b.Redisplay()
}

// updatePlan also selects whom the plan is for, unless the GM has picked someone.
func (b *Board) updatePlan() {
	if b.self.plan = nil; !b.self.showsPlans || !b.canAutoplay() {
		return
	}
	b.self.plan = new(b.Intent(b.pickedEnemy()))
	if !b.picked && b.self.plan.Target != combat.Nobody {
		b.target = b.self.plan.Target
	}
}

// pickedEnemy is whom the GM wants the acting creature to go for, or Nobody.
func (b *Board) pickedEnemy() combat.ID {
	if b.picked && b.Present(b.target) && b.Enemies(b.actor(), b.target) {
		return b.target
	}
	return combat.Nobody
}

// autoplay has the acting creature play. It is given the same target as the plan on show, so that it does the same.
func (b *Board) autoplay(order fight.Autoplay) {
	if order.Target = b.pickedEnemy(); order.Dice == tabledice.Nobody {
		order.Dice = kit.Throwers()
	}
	b.self.order = &order
	b.resumeAutoplay()
}

func (b *Board) playTurn()         { b.autoplay(fight.Autoplay{}) }
func (b *Board) playAllFoes()      { b.autoplay(fight.Autoplay{All: true}) }
func (b *Board) playWithRealDice() { b.autoplay(fight.Autoplay{Dice: tabledice.Everyone}) }
func (b *Board) playOnlyMove()     { b.autoplay(fight.Autoplay{Commands: b.self.plan.MoveCommands}) }

func (b *Board) resumeAutoplay() {
	pause, err := b.Autoplay(b.self.order)
	if b.self.pause = pause; pause == nil {
		b.self.order = nil
	}
	b.Redisplay()
	if b.report(err); pause == nil || pause.Command == nil {
		return
	}
	b.throwOrElse(*pause.Command, b.stopAutoplay)
}

func (b *Board) stopAutoplay() { b.self.order, b.self.pause = nil, nil }

// planPage takes the place of the actor's buttons.
func (b *Board) planPage() fyne.CanvasObject {
	plan := b.self.plan
	do := keyButton("Do it", "Enter", b.playTurn)
	do.SetPicked(true)
	buttons := kit.Flow(do)
	if b.planHasMove() {
		buttons.Add(keyButton("Only the move", onlyMoveKey.String(), b.playOnlyMove))
	}
	buttons.Add(keyButton("Real dice", realDiceKey.String(), b.playWithRealDice))
	buttons.Add(keyButton("All foes", allFoesKey.String(), b.playAllFoes))
	buttons.Add(keyButton("By hand", "Esc", b.togglePlans))
	who := b.combatant(plan.Who)
	title := kit.Title(clipped(who.Name) + " means to").Sized(20).Toned(sideTone(who.Look))
	hint := kit.Line("Click another Hero to change the target.").Sized(12).Toned(kit.Muted)
	if picked := b.pickedEnemy(); picked != combat.Nobody && picked != plan.Target {
		hint.SetToned("It cannot get at "+b.Name(picked)+" this turn.", kit.Warn)
	}
	return kit.Spaced(6, kit.Row(kit.Stretch(title), kit.Stretch(hint.Aligned(fyne.TextAlignTrailing))),
		kit.Body(strings.Join(plan.Steps, ". ")+".").Sized(14), buttons)
}

// planHint draws the plan on the map.
func (m *battleMap) planHint() (hint mapview.Hint) {
	plan := m.b.self.plan
	if plan == nil {
		return hint
	}
	hint = mapview.Hint{Area: plan.Area, Rings: m.footprints(plan.Caught)}
	if len(plan.Path) > 0 {
		ghost := m.token(plan.Who)
		hint.From, ghost.Stands.At = ghost.Stands.At, plan.Path[len(plan.Path)-1]
		hint.Ghost, hint.Path, hint.Within = &ghost, plan.Path, len(plan.Path)
	}
	for _, id := range plan.Caught {
		from := m.b.Footprint(plan.Who).Moved(plan.ActsFrom)
		hint.Arrows = append(hint.Arrows, [2]grid.Footprint{from, m.b.Footprint(id)})
	}
	return hint
}
