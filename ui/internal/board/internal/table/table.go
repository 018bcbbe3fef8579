// Package table is what every part of the board shares: the fight, whom the GM has selected, and the way to make a step.
package table

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"guildhall/core/guild/combat"
	"guildhall/core/guild/encounter/fight"
	"guildhall/ui/internal/board/internal/seat"
	"guildhall/ui/internal/board/internal/words"
	"guildhall/ui/internal/kit"
)

// Table is a fight in front of the GM.
type Table struct {
	*fight.Session
	Host *kit.Host
	// Target is whom the GM has selected. StandIn is who acts out of turn, and Flying how they move, until the turn changes.
	Target, StandIn combat.ID
	Flying          bool

	view  View
	turn  turn
	seats []seat.Seat
}

// View is what shows a Table.
type View struct {
	// Opened is called before the first Changed of a fight, and Changed after every step or selection.
	Opened  func()
	Changed func(newTurn bool)
	// Selected is called, after Changed, when the GM picks a target.
	Selected func(combat.ID)
	// Say shows a remark until the next change.
	Say func(string)
}

type turn struct {
	phase  combat.Phase
	round  int
	active combat.ID
}

// New makes a table. Open a fight before using it.
func New(h *kit.Host, view View) *Table { return &Table{Host: h, view: view} }

// Open takes up a fight.
func (t *Table) Open(m *fight.Session) {
	t.Session, t.turn = m, turn{round: -1}
	t.view.Opened()
	t.Redisplay()
}

// Redisplay brings the selection, the seats and the view up to date.
func (t *Table) Redisplay() {
	s := t.State()
	now := turn{s.Phase, s.Round, s.Active}
	fresh := now != t.turn
	if fresh {
		t.turn, t.Target, t.StandIn, t.Flying = now, combat.Nobody, combat.Nobody, false
		if s.Active != combat.Nobody {
			t.Target = t.LikelyFoe(s.Active, combat.Nobody)
		}
	}
	if !t.Known(t.Target) {
		t.Target = combat.Nobody
	}
	if !t.Present(t.StandIn) {
		t.StandIn = combat.Nobody
	}
	t.seats = seat.All(t.Engine)
	t.view.Changed(fresh)
}

// Say shows a remark until the next step or Escape.
func (t *Table) Say(text string) { t.view.Say(text) }

// Seat is someone in words and shapes.
func (t *Table) Seat(id combat.ID) *seat.Seat { return &t.seats[id-1] }

// Mapped reports whether a map is on show.
func (t *Table) Mapped() bool { return t.State().Map != nil && t.State().Phase != combat.Finished }

// Actor is whom the next action is for. Outside the turns it is whoever is selected.
func (t *Table) Actor() combat.ID {
	s := t.State()
	if s.Phase != combat.Fighting && t.StandIn == combat.Nobody && t.Present(t.Target) {
		return cmp.Or(s.Pending.Who, t.Target)
	}
	return cmp.Or(s.Pending.Who, t.StandIn, s.Active)
}

// Pending reports whether the fight waits on a question.
func (t *Table) Pending() bool { return t.State().Pending.Question != combat.NoQuestion }

// Known reports whether an ID is of someone who has joined the fight.
func (t *Table) Known(id combat.ID) bool { return id > 0 && int(id) <= len(t.State().Fighters) }

// Present reports whether someone still takes turns.
func (t *Table) Present(id combat.ID) bool { return t.Known(id) && t.Fighter(id).Present() }

// Enemies reports whether two are on opposing sides.
func (t *Table) Enemies(a, z combat.ID) bool { return t.Fighter(a).Side.Opposes(t.Fighter(z).Side) }

// Listed is the turn order, then those who have dropped out of it but are still there to see.
func (t *Table) Listed() []combat.ID {
	ids := t.TurnOrder()
	for id := range t.IDs {
		if f := t.Fighter(id); !f.Present() && f.Status.OnBoard() {
			ids = append(ids, id)
		}
	}
	return ids
}

// Those is the turn order, keeping only whoever fits.
func (t *Table) Those(fits func(combat.ID) bool) []combat.ID {
	return slices.DeleteFunc(t.TurnOrder(), func(id combat.ID) bool { return !fits(id) })
}

// Names lists a few, to fit a line.
func (t *Table) Names(ids []combat.ID) string {
	const most = 3
	var names []string
	for _, id := range ids[:min(len(ids), most)] {
		names = append(names, words.Clipped(t.Seat(id).Name))
	}
	if len(ids) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(names, ", "), len(ids)-most)
	}
	return strings.Join(names, ", ")
}
