package record

// Step is one move in a fight, chase or scenario: the command, what it caused, and the whole state after it.
type Step[C, E, S any] struct {
	Command C
	Events  []E
	State   S
}

// Cursor places a journal's current step. Step 0 is the opening state, and steps past At can be redone.
type Cursor struct {
	At, Last int
	// Revision counts the journal's changes, so that a second window cannot play over the first.
	Revision int64
}

// Replacement is a document to save with a step, whose previous version goes to the trash.
type Replacement struct{ Document }

// Journal holds the steps of the documents that are played. Reading it runs no rules.
// A write from a stale Cursor fails with ErrConflict.
type Journal[C, E, S any] interface {
	// Begin saves the document together with its step 0.
	Begin(doc Document, opening Step[C, E, S]) (Cursor, error)
	// Append adds a step after from.At, dropping any that were undone, and saves also in the same transaction.
	Append(id ID, from Cursor, step Step[C, E, S], also ...Document) (Cursor, error)
	// Seek makes step n current, for undo and redo, and saves also in the same transaction.
	Seek(id ID, from Cursor, n int, also ...Document) (Cursor, error)
	Step(id ID, n int) (Step[C, E, S], error)
	Current(id ID) (Step[C, E, S], Cursor, error)
	// Events returns the events of each step from 0 to the current one.
	Events(id ID) ([][]E, error)
}
