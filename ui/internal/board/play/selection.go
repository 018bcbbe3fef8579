package play

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"guildhall/core/guild/combat"
)

// selection is what the GM has picked. It lasts until the turn changes.
type selection struct {
	turn      turn
	target    combat.ID
	picked    bool      // the GM chose the target, and not the board
	outOfTurn combat.ID // who acts in place of the one whose turn it is
	flying    bool
	// group is all who were selected with Shift, the target among them. It is empty after a plain click.
	group []combat.ID
	// weapon is the one that the GM has picked for armed, who is the actor, or else combat.AnyWeapon.
	weapon int
	armed  combat.ID
	// afterMove is an attack that waits for the move before it to be settled.
	afterMove *combat.Command
}

type turn struct {
	phase  combat.Phase
	round  int
	active combat.ID
}

// actor is whom the next action is for. Outside the turns it is whoever is selected.
func (b *Board) actor() combat.ID {
	s := b.State()
	if s.Phase != combat.Fighting && b.outOfTurn == combat.Nobody && b.Present(b.target) {
		return cmp.Or(s.Pending.Who, b.target)
	}
	return cmp.Or(s.Pending.Who, b.outOfTurn, s.Active)
}

// inTurnOrder is the turn order, keeping only whoever fits.
func (b *Board) inTurnOrder(fits func(combat.ID) bool) []combat.ID {
	return slices.DeleteFunc(b.TurnOrder(), func(id combat.ID) bool { return !fits(id) })
}

// names lists a few, to fit a line.
func (b *Board) names(ids []combat.ID) string {
	const most = 3
	var names []string
	for _, id := range ids[:min(len(ids), most)] {
		names = append(names, clipped(b.combatant(id).Name))
	}
	if len(ids) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(names, ", "), len(ids)-most)
	}
	return strings.Join(names, ", ")
}

// selectTarget makes someone the target.
func (b *Board) selectTarget(id combat.ID) {
	b.target, b.picked, b.group = id, true, nil
	b.Redisplay()
	b.reveal(id)
}

// cycle moves the selection through everyone on the board, in turn order.
func (b *Board) cycle(by int) {
	ids := b.Listed()
	if len(ids) == 0 {
		return
	}
	at := slices.Index(ids, b.target)
	if at < 0 && by < 0 {
		at = 0
	}
	b.selectTarget(ids[(at+by+len(ids))%len(ids)])
}

// toggleOutOfTurn has the target act out of turn, or stop doing so.
func (b *Board) toggleOutOfTurn() {
	if b.outOfTurn == b.target || b.target == b.State().Active {
		b.outOfTurn = combat.Nobody
	} else {
		b.outOfTurn = b.target
	}
	b.Redisplay()
}

// updateSelection starts afresh on a new turn, and otherwise forgets only those who have gone.
func (b *Board) updateSelection() (newTurn bool) {
	s := b.State()
	now := turn{s.Phase, s.Round, s.Active}
	if newTurn = now != b.turn; newTurn {
		b.selection = selection{turn: now, weapon: combat.AnyWeapon}
		if s.Active != combat.Nobody {
			b.target = b.DefaultTarget(s.Active)
		}
	}
	if !b.Known(b.target) {
		b.target = combat.Nobody
	}
	b.group = slices.DeleteFunc(b.group, func(id combat.ID) bool { return !b.Present(id) })
	if len(b.group) > 0 && !slices.Contains(b.group, b.target) {
		b.target = b.group[len(b.group)-1]
	}
	if !b.Present(b.outOfTurn) {
		b.outOfTurn = combat.Nobody
	}
	if b.actor() != b.armed {
		b.weapon, b.armed = combat.AnyWeapon, b.actor()
	}
	return newTurn
}

// friendsOf fits those who are not the enemies of someone, including that one.
func (b *Board) friendsOf(of combat.ID) func(combat.ID) bool {
	return func(id combat.ID) bool { return !b.Enemies(id, of) }
}

// alliesOf fits the friends of someone, apart from that one.
func (b *Board) alliesOf(of combat.ID) func(combat.ID) bool {
	return func(id combat.ID) bool { return id != of && !b.Enemies(id, of) }
}

func anyone(combat.ID) bool { return true }

func other(than combat.ID) func(combat.ID) bool { return func(id combat.ID) bool { return id != than } }

// FindTarget picks the target by name.
func (b *Board) FindTarget() {
	var actions []action
	for _, id := range b.Listed() {
		c := b.combatant(id)
		actions = append(actions, action{title: c.Name, detail: c.State, tag: c.HP, run: func() { b.selectTarget(id) }})
	}
	b.pick("Target", "Name", actions)
}
