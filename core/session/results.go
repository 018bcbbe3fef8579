package session

import (
	"slices"

	"guildhall/core/record"
)

// Key names a sheet: a document, or one part of it, such as a campaign's vehicle.
type Key struct {
	ID   record.ID `json:"hero"` // the name that version 1 stored it under
	Part string    `json:"part,omitempty"`
}

// Sheet is someone or something in the library that the results are saved to.
type Sheet[V comparable] struct {
	Key
	Name string
	// Began is the values on coming into play, and Now those in the library.
	Began, Now V
	// Since says what else has happened to it after it came into play, if anything: "Gained a level".
	Since []string
	// Result gives what play makes of some values.
	Result func(V) V
	// Describe lists the differences between two sets of values, in a GM's words.
	Describe func(before, after V) []record.Change
	// Set puts values into Doc.
	Set func(V)
	// Record, if set, makes this a sheet with no values, such as a journal. It is told when the results are saved or
	// taken back, and changes Doc to suit.
	Record func(saved bool)
	Doc    record.Document
}

// sheets reads the game's sheets, and sets apart those that only record.
func (s *Session[C, E, S, V]) sheets() (valued, recording []Sheet[V], err error) {
	all, err := s.game.Sheets()
	for _, sheet := range all {
		if sheet.Record == nil {
			valued = append(valued, sheet)
		} else {
			recording = append(recording, sheet)
		}
	}
	return valued, recording, err
}

// Receipt records what saving the results did, so that it can be undone at any later time.
type Receipt[V comparable] struct {
	// Step is the one that saved them, or 0 if there is no such step.
	Step    int         `json:"step"`
	Undone  bool        `json:"undone,omitempty"`
	Changes []Change[V] `json:"changes,omitempty"`
}

// Saved reports whether the results stand saved.
func (r *Receipt[V]) Saved() bool { return r.Step > 0 && !r.Undone }

// Change is one sheet before and after the results.
type Change[V comparable] struct {
	Key
	Before V `json:"before"`
	After  V `json:"after"`
	// Skipped is true if it was never made, and Undone while it is taken back.
	Skipped bool `json:"skipped,omitempty"`
	Undone  bool `json:"undone,omitempty"`
}

func (c Change[V]) stands() bool { return c.Before != c.After && !c.Skipped && !c.Undone }

// change finds what was saved to a sheet. Version 1 did not record them all, so those are worked out again.
func (r *Receipt[V]) change(sheet *Sheet[V]) Change[V] {
	if i := slices.IndexFunc(r.Changes, func(c Change[V]) bool { return c.Key == sheet.Key }); i >= 0 {
		return r.Changes[i]
	}
	return Change[V]{Key: sheet.Key, Before: sheet.Began, After: sheet.Result(sheet.Began), Undone: !r.Saved()}
}

// Result is what saving will do to one sheet, or has done.
type Result struct {
	Key
	Name    string
	Changes []record.Change
	// Since lists how the sheet has changed after coming into play. It is empty once the results are saved.
	Since []string
	// LeftAlone is true if the Changes are not made. A sheet that has changed since is left alone until overruled.
	LeftAlone bool
}

// Saved reports whether the current step is the one that saved the results.
func (s *Session[C, E, S, V]) Saved() bool { return s.game.Receipt.Saved() }

// Overrule says whether a sheet takes the results even though it has changed since.
func (s *Session[C, E, S, V]) Overrule(sheet Key, on bool) { s.overruled[sheet] = on }

// propose is what saving now would do to a sheet, and how the sheet has changed since it came into play.
func (s *Session[C, E, S, V]) propose(sheet *Sheet[V]) (c Change[V], since []string) {
	c = Change[V]{Key: sheet.Key, Before: sheet.Now, After: sheet.Now}
	if sheet.Result(sheet.Began) != sheet.Began {
		c.After = sheet.Result(sheet.Now)
	}
	since = slices.Clone(sheet.Since)
	for _, difference := range sheet.Describe(sheet.Began, sheet.Now) {
		since = append(since, difference.String())
	}
	if s.game.Receipt.change(sheet).stands() {
		since = append(since, "Kept the results that were saved before")
	}
	c.Skipped = len(since) > 0 && !s.overruled[sheet.Key]
	return c, since
}

// Results lists the sheets that saving will change, or has changed.
func (s *Session[C, E, S, V]) Results() (results []Result, err error) {
	sheets, _, err := s.sheets()
	for _, sheet := range sheets {
		c, since := s.game.Receipt.change(&sheet), []string(nil)
		if !s.Saved() {
			c, since = s.propose(&sheet)
		}
		if c.Before != c.After {
			results = append(results, Result{c.Key, sheet.Name, sheet.Describe(c.Before, c.After), since, !c.stands()})
		}
	}
	return results, err
}

// SaveResults makes the changes that Results lists, in one step that can be undone. Undo stops working once a
// sheet changes again, so where the GM has overruled, the version that is replaced also goes to the trash.
func (s *Session[C, E, S, V]) SaveResults() error {
	sheets, recording, err := s.sheets()
	if err != nil {
		return err
	}
	receipt := Receipt[V]{Step: s.cursor.At + 1}
	var saved []Sheet[V]
	var docs documents
	for _, sheet := range sheets {
		c, since := s.propose(&sheet)
		if earlier := s.game.Receipt.change(&sheet); c.stands() {
			sheet.Set(c.After)
			docs.add(sheet.Doc, len(since) > 0)
			saved = append(saved, sheet)
		} else if earlier.stands() {
			c = earlier
		}
		receipt.Changes = append(receipt.Changes, c)
	}
	for _, sheet := range recording {
		sheet.Record(true)
		docs.add(sheet.Doc, false)
	}
	if err = s.play(s.game.Closing(saved), receipt, docs); err == nil {
		clear(s.overruled)
	}
	return err
}

// reverse takes the results back, or gives them again if they are undone. It changes only the sheets that still
// hold what it expects, and names the others.
func (s *Session[C, E, S, V]) reverse() (receipt Receipt[V], docs documents, left []string, err error) {
	sheets, recording, err := s.sheets()
	receipt = Receipt[V]{Step: s.game.Receipt.Step, Undone: s.Saved(), Changes: slices.Clone(s.game.Receipt.Changes)}
	for _, sheet := range sheets {
		c := s.game.Receipt.change(&sheet)
		from, to := c.Before, c.After
		if receipt.Undone {
			from, to = to, from
		}
		switch {
		case from == to || c.Skipped || c.Undone == receipt.Undone:
		case sheet.Now == from:
			sheet.Set(to)
			docs.add(sheet.Doc, false)
			c.Undone = receipt.Undone
		default:
			left = append(left, sheet.Name)
		}
		receipt.Changes = slices.DeleteFunc(receipt.Changes, func(old Change[V]) bool { return old.Key == c.Key })
		receipt.Changes = append(receipt.Changes, c)
	}
	for _, sheet := range recording {
		sheet.Record(!receipt.Undone)
		docs.add(sheet.Doc, false)
	}
	return receipt, docs, left, err
}

// documents are those to save with a step, each once.
type documents []record.Document

func (d *documents) add(doc record.Document, replace bool) {
	i := slices.IndexFunc(*d, func(have record.Document) bool { return have.Head() == doc.Head() })
	if i < 0 {
		i, *d = len(*d), append(*d, doc)
	}
	if replace {
		(*d)[i] = record.Replacement{Document: doc}
	}
}
