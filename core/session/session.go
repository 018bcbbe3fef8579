// Package session is a fight, chase or scenario in play. It saves every step, undoes and redoes them, and saves the
// results to the sheets of those who took part. It knows no game: each one describes itself in a Game.
//
// A step that cannot be saved is not made, so a session never shows what the library lacks.
package session

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"slices"
	"sort"

	"guildhall/core/record"
)

// Game is what a session needs to know about the thing that is played. C, E and S are its commands, events and
// state, and V is the values on a sheet that play can change.
type Game[C, E, S any, V comparable] struct {
	// Doc is the document that the steps belong to, and Receipt points into it.
	Doc     record.Document
	Receipt *Receipt[V]
	// Apply works out what a command does to the current state.
	Apply func(S, C) (S, []E, error)
	// Follow is told of each step that is about to be current, and can refuse a damaged one. It reports whether
	// Doc has changed, so that it is saved with the step.
	Follow func(*S, []E) (changed bool, err error)
	// Sheets reads from the library those who took part. Sheets in one document share one copy of it.
	Sheets func() ([]Sheet[V], error)
	// Closing is the command that logs the saving of the results to these sheets.
	Closing func(saved []Sheet[V]) C
	// Closed recognises the state after Closing, in a version 1 game that kept no Receipt. It may be nil.
	Closed func(*S) bool
	// Continues recognises a command that is undone and redone together with the one before. It may be nil.
	Continues func(C) bool
}

// Session is a Game at its current step. After record.ErrConflict, open it again.
type Session[C, E, S any, V comparable] struct {
	game    Game[C, E, S, V]
	journal record.Journal[C, E, S]
	id      record.ID

	cursor record.Cursor
	step   record.Step[C, E, S]
	log    [][]E
	// unsaved is true while the document differs from the library's.
	unsaved   bool
	overruled map[Key]bool
}

// ErrSaved refuses a step after the results are saved.
var ErrSaved = errors.New("the results are saved; undo that to play on")

// Open takes a game up where it was left.
func Open[C, E, S any, V comparable](j record.Journal[C, E, S], g Game[C, E, S, V]) (*Session[C, E, S, V], error) {
	s := &Session[C, E, S, V]{game: g, journal: j, id: g.Doc.Head().ID, overruled: map[Key]bool{}}
	if err := s.read(); err != nil {
		return nil, fmt.Errorf("cannot open the %s %q: %w", g.Doc.Kind(), g.Doc.Title(), err)
	}
	return s, nil
}

func (s *Session[C, E, S, V]) read() (err error) {
	if s.step, s.cursor, err = s.journal.Current(s.id); err != nil {
		return err
	}
	if s.log, err = s.journal.Events(s.id); err != nil {
		return err
	}
	if s.game.Closed != nil && s.game.Receipt.Step == 0 {
		if last, err := s.journal.Step(s.id, s.cursor.Last); err == nil && s.game.Closed(&last.State) {
			*s.game.Receipt = Receipt[V]{Step: s.cursor.Last, Undone: s.CanRedo()}
		}
	}
	s.unsaved, err = s.game.Follow(&s.step.State, slices.Concat(s.log...))
	return err
}

// Step is the current step, to read.
func (s *Session[C, E, S, V]) Step() *record.Step[C, E, S] { return &s.step }

// Log is the events of each step up to the current one.
func (s *Session[C, E, S, V]) Log() [][]E { return s.log }

// First finds the earliest state so far of which something is true that then stays true, such as that a latecomer
// has arrived. It must be true of the current state.
func (s *Session[C, E, S, V]) First(holds func(*S) bool) (first S, err error) {
	first = s.step.State
	sort.Search(s.cursor.At, func(n int) bool {
		step, unread := s.journal.Step(s.id, n)
		if err = cmp.Or(err, unread); unread != nil || !holds(&step.State) {
			return false
		}
		first = step.State
		return true
	})
	return first, err
}

// UpToDate reports whether nobody else has played since this session did.
func (s *Session[C, E, S, V]) UpToDate() bool {
	_, cursor, err := s.journal.Current(s.id)
	return err == nil && cursor == s.cursor
}

// CanUndo reports whether there is a step to take back.
func (s *Session[C, E, S, V]) CanUndo() bool { return s.cursor.At > 0 }

// CanRedo reports whether an undone step is waiting.
func (s *Session[C, E, S, V]) CanRedo() bool { return s.cursor.At < s.cursor.Last }

// Play makes and saves a step, in place of any that were undone.
func (s *Session[C, E, S, V]) Play(c C) error { return s.PlayAll(slices.Values([]C{c})) }

// PlayAll makes one step of a series of commands, which is stored under the first. Each is applied before the next is
// asked for. If any is refused, none is made.
func (s *Session[C, E, S, V]) PlayAll(commands iter.Seq[C]) error {
	receipt := *s.game.Receipt
	receipt.Step = 0
	return s.playAll(commands, receipt, nil)
}

func (s *Session[C, E, S, V]) play(c C, receipt Receipt[V], sheets []record.Document) error {
	return s.playAll(slices.Values([]C{c}), receipt, sheets)
}

func (s *Session[C, E, S, V]) playAll(commands iter.Seq[C], receipt Receipt[V], sheets []record.Document) error {
	if s.Saved() {
		return ErrSaved
	}
	step, made := record.Step[C, E, S]{State: s.step.State}, 0
	for c := range commands {
		state, events, err := s.game.Apply(step.State, c)
		if err != nil {
			if made > 0 {
				_, _ = s.game.Follow(&s.step.State, nil) // which it has accepted before
			}
			return err
		}
		if made++; made == 1 {
			step.Command = c
		}
		step.State, step.Events = state, append(step.Events, events...)
	}
	if made == 0 {
		return nil
	}
	return s.move(step, receipt, sheets, func(also []record.Document) (record.Cursor, error) {
		return s.journal.Append(s.id, s.cursor, step, also...)
	})
}

// Undo goes back a step if there is one. If that takes back the results, left names the sheets that are left alone
// because they have changed since.
func (s *Session[C, E, S, V]) Undo() (left []string, err error) {
	first := s.cursor.At
	for first > 1 && s.continues(first) {
		first--
	}
	return s.seek(first-1, s.Saved())
}

// Redo goes forward a step if there is one. It leaves sheets alone as Undo does.
func (s *Session[C, E, S, V]) Redo() (left []string, err error) {
	left, err = s.seek(s.cursor.At+1, s.game.Receipt.Step == s.cursor.At+1)
	for err == nil && s.CanRedo() && s.continues(s.cursor.At+1) {
		_, err = s.seek(s.cursor.At+1, false)
	}
	return left, err
}

func (s *Session[C, E, S, V]) continues(n int) bool {
	if s.game.Continues == nil {
		return false
	}
	step, err := s.journal.Step(s.id, n)
	return err == nil && s.game.Continues(step.Command)
}

func (s *Session[C, E, S, V]) seek(n int, crossesSaving bool) (left []string, err error) {
	if n < 0 || n > s.cursor.Last {
		return nil, nil
	}
	step, err := s.journal.Step(s.id, n)
	receipt, sheets := *s.game.Receipt, []record.Document(nil)
	if err == nil && crossesSaving {
		receipt, sheets, left, err = s.reverse()
	}
	if err == nil {
		err = s.move(step, receipt, sheets, func(also []record.Document) (record.Cursor, error) {
			return s.journal.Seek(s.id, s.cursor, n, also...)
		})
	}
	if err != nil {
		return nil, err
	}
	return left, nil
}

// move makes a step current, in one transaction with the sheets and the document. If that fails, nothing changes.
func (s *Session[C, E, S, V]) move(
	to record.Step[C, E, S], receipt Receipt[V], also []record.Document,
	write func([]record.Document) (record.Cursor, error),
) error {
	before := *s.game.Receipt
	*s.game.Receipt = receipt
	changed, err := s.game.Follow(&to.State, to.Events)
	if s.unsaved = s.unsaved || changed || receipt.Step != before.Step || receipt.Undone != before.Undone; s.unsaved {
		also = append(also, s.game.Doc)
	}
	var cursor record.Cursor
	if err == nil {
		cursor, err = write(also)
	}
	if err != nil {
		*s.game.Receipt = before
		_, _ = s.game.Follow(&s.step.State, nil) // which it has accepted before
		return err
	}
	s.cursor, s.step, s.log, s.unsaved = cursor, to, append(s.log[:cursor.At], to.Events), false
	return nil
}
