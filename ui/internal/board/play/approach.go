package play

import (
	"guildhall/core/guild/combat"
	"guildhall/core/guild/encounter/fight"
	"guildhall/ui/internal/board/mapview"
	"guildhall/ui/internal/kit"
)

var strikeKey = kit.Letter('A')

// mayStrike reports whether the actor has an attack left for someone, in reach or not.
func (b *Board) mayStrike(id combat.ID) bool {
	actor := b.actor()
	return b.State().Phase == combat.Fighting && b.Present(actor) && b.Present(id) && b.Enemies(actor, id) &&
		b.CanAttack(actor) && !b.Pending() && !b.planShown()
}

func (b *Board) mayStrikeTarget() bool { return b.mayStrike(b.target) }

func (b *Board) approach(id combat.ID) (combat.Approach, error) {
	return b.PlanApproach(b.actor(), id, b.weapon, b.flying)
}

// click attacks an enemy whom the actor can get at. It only selects anyone else, and one who is down or hidden.
func (b *Board) click(id combat.ID) {
	b.selectTarget(id)
	if _, attacks := b.clickAttack(id); attacks {
		b.strike()
	} else if b.freeAttackReaches(id) {
		b.accept()
	}
}

// freeAttackReaches reports whether an attack is on offer that can be aimed at an enemy of the GM's choice.
func (b *Board) freeAttackReaches(id combat.ID) bool {
	d := b.State().Pending
	return d.Question.OffersAttack() && d.Against == combat.Nobody && b.Present(id) && b.Enemies(d.Who, id) &&
		!b.planShown() && b.Check(combat.Command{Kind: combat.Accept, Target: id}) == nil
}

func (b *Board) clickAttack(id combat.ID) (a combat.Approach, attacks bool) {
	if !b.mayStrike(id) || !b.Fighter(id).Able() || b.Fighter(id).Hidden {
		return a, false
	}
	a, err := b.approach(id)
	return a, err == nil
}

// strike moves the actor as far as it must, and attacks the target.
func (b *Board) strike() {
	switch a, err := b.approach(b.target); {
	case err != nil:
		b.report(err)
	case a.Move == nil:
		b.do(a.Attack)
	default:
		b.afterMove = &a.Attack
		b.throwOrElse(*a.Move, func() { b.afterMove = nil })
	}
}

// attackAfterMove makes the attack that a move was for, once any Threat Response has been settled. One undo takes back
// a move and an attack with nothing between them, and so does cancelling its dice.
func (b *Board) attackAfterMove() {
	if b.afterMove == nil || b.Pending() {
		return
	}
	attack, last := *b.afterMove, b.Step()
	if b.afterMove = nil; b.Check(attack) != nil {
		b.report(b.Check(attack))
		return
	}
	attack.SameTurn = last.Command.Kind == combat.Move || last.Command.Kind == combat.Step
	onlyMoved := attack.SameTurn && len(last.Command.Dice) == 0
	b.throwOrElse(attack, func() {
		if onlyMoved {
			b.Undo()
		}
	})
}

// approachWords says how an attack would go, after any move.
func (b *Board) approachWords(a combat.Approach) string {
	return fight.Odds(a.Preview, "", b.Block(a.Attack.Target).Minions)
}

// approachHint shows what a click on an enemy would do.
func (m *battleMap) approachHint(a combat.Approach) (hint mapview.Hint) {
	verb := "Click to attack"
	if a.Move != nil {
		ghost := m.token(a.Attack.Actor)
		home := ghost.Stands.At
		ghost.Stands.At = *a.Move.At
		hint, verb = m.moveHint(ghost, home, *a.Move, a.Walk), "Click to move and attack"
	}
	hint.Lines = append([]string{verb, m.b.approachWords(a)}, hint.Lines...)
	return hint
}
