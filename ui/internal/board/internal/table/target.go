package table

import (
	"slices"

	"guildhall/core/guild/combat"
)

// Select makes someone the target.
func (t *Table) Select(id combat.ID) {
	t.Target = id
	t.Redisplay()
	t.view.Selected(id)
}

// Cycle moves the selection through everyone on the board, in turn order.
func (t *Table) Cycle(by int) {
	ids := t.Listed()
	if len(ids) == 0 {
		return
	}
	at := slices.Index(ids, t.Target)
	if at < 0 && by < 0 {
		at = 0
	}
	t.Select(ids[(at+by+len(ids))%len(ids)])
}

// LikelyFoe is the target, unless that is the actor or is gone. Then it is the actor's nearest foe.
func (t *Table) LikelyFoe(actor combat.ID) combat.ID {
	if t.Present(t.Target) && t.Target != actor {
		return t.Target
	}
	return t.nearestFoe(actor)
}

// nearestFoe is whom someone attacked last, unless another enemy is nearer.
func (t *Table) nearestFoe(of combat.ID) combat.ID {
	best, least := combat.Nobody, 0
	for id := range t.IDs {
		f := t.Fighter(id)
		if !f.Able() || !t.Enemies(of, id) || f.Hidden || f.Unseen() {
			continue
		}
		if feet := t.Distance(of, id); best == combat.Nobody || feet < least || feet == least && id == t.Fighter(of).Quarry {
			best, least = id, feet
		}
	}
	return best
}

// LikelyFriend is the selected target if they are on the actor's side, and otherwise the actor.
func (t *Table) LikelyFriend(actor combat.ID) combat.ID {
	if t.Present(t.Target) && !t.Enemies(actor, t.Target) {
		return t.Target
	}
	return actor
}

// ToggleStandIn has the target act out of turn, or stop doing so.
func (t *Table) ToggleStandIn() {
	if t.StandIn == t.Target || t.Target == t.State().Active {
		t.StandIn = combat.Nobody
	} else {
		t.StandIn = t.Target
	}
	t.Redisplay()
}
