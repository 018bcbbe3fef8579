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

// ToggleStandIn has the target act out of turn, or stop doing so.
func (t *Table) ToggleStandIn() {
	if t.StandIn == t.Target || t.Target == t.State().Active {
		t.StandIn = combat.Nobody
	} else {
		t.StandIn = t.Target
	}
	t.Redisplay()
}
