// Package match is the board's model: one fight in play, saved at every step. What it shows is always what the
// library holds, since a step that cannot be saved is not made.
package match

import (
	"errors"
	"fmt"

	"guildhall/core/guild/campaign"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/encounter/fight"
	"guildhall/core/guild/hero"
	"guildhall/core/record"
	"guildhall/ui/internal/kit"
)

// Store is the part of the library that a fight reads and writes.
type Store struct {
	Fights    record.Shelf[fight.Record]
	Journal   record.Journal[combat.Command, combat.Event, combat.State]
	Heroes    record.Shelf[hero.Hero]
	Creatures record.Shelf[creature.Creature]
	Campaigns record.Shelf[campaign.Campaign]
}

// Match is a fight in play. Ask its Engine anything, but change it only through Play.
type Match struct {
	*combat.Engine
	Record *fight.Record

	store  Store
	replay *kit.Replay[combat.Command, combat.Event, combat.State]
	blocks int // in the stored Record
}

// ErrSettled refuses a change to a fight whose results are written.
var ErrSettled = errors.New("the results are written back; undo that to play on")

// Open takes a fight up at its current step.
func Open(store Store, id record.ID) (*Match, error) {
	f, err := store.Fights.Get(id)
	if err != nil {
		return nil, err
	}
	m := &Match{Record: &f, store: store, blocks: len(f.Blocks)}
	if m.replay, err = kit.ResumeReplay(store.Journal, id); err == nil {
		m.Engine, err = combat.Resume(&f.Fight, &m.replay.Step().State)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot open the fight %q: %w", f.Title(), err)
	}
	return m, nil
}

// Reopen reads the fight again, with whatever another window has done to it.
func (m *Match) Reopen() (*Match, error) { return Open(m.store, m.Record.ID) }

// Current reports whether nobody else has played since this window did.
func (m *Match) Current() bool {
	_, cursor, err := m.store.Journal.Current(m.Record.ID)
	return err == nil && cursor == m.replay.Cursor()
}

// Log is the events of each step so far.
func (m *Match) Log() [][]combat.Event { return m.replay.Log() }

// CanUndo reports whether there is a step to take back.
func (m *Match) CanUndo() bool { return m.replay.CanUndo() }

// CanRedo reports whether an undone step is waiting.
func (m *Match) CanRedo() bool { return m.replay.CanRedo() }

// Play makes and saves a step.
func (m *Match) Play(c combat.Command) error {
	if m.Record.Settled() {
		return ErrSettled
	}
	step, err := m.Engine.Play(c)
	if err != nil {
		return err
	}
	return m.atomically(func() error {
		// A new step drops an undone settlement along with the rest that was undone.
		changed := m.Record.Follow(&step.State) || m.Record.Settlement != nil || len(m.Record.Blocks) != m.blocks
		if m.Record.Settlement = nil; !changed {
			return m.replay.Record(step)
		}
		err := m.replay.Record(step, m.Record)
		if err == nil {
			m.blocks = len(m.Record.Blocks)
		}
		return err
	})
}

// atomically leaves the engine at the journal's step, and the Record as it was if the write fails.
func (m *Match) atomically(write func() error) error {
	before := *m.Record
	err := write()
	if err != nil {
		*m.Record = before
	}
	m.Load(&m.replay.Step().State)
	return err
}

// Undo goes back a step. If that takes the results back, spared names the Heroes who have changed since, and keep what they have.
func (m *Match) Undo() (spared []string, err error) {
	if !m.Record.Settled() {
		return nil, m.travel(m.replay.Undo)
	}
	err = m.withTable(m.replay.Undo, func(heroes []hero.Hero, c *campaign.Campaign) { spared = m.Record.Unsettle(heroes, c) })
	return spared, err
}

// Redo goes forward a step.
func (m *Match) Redo() error {
	if s := m.Record.Settlement; s != nil && s.Step == len(m.Log()) {
		return m.withTable(m.replay.Redo, m.settle)
	}
	return m.travel(m.replay.Redo)
}

// travel learns the round only from the step that it reaches, so the note of it for lists is a second write.
func (m *Match) travel(seek func(...record.Document) error) error {
	if err := m.atomically(func() error { return seek() }); err != nil {
		return err
	}
	return m.atomically(func() error {
		if !m.Record.Follow(m.State()) {
			return nil
		}
		return m.store.Fights.Put(m.Record)
	})
}
