// Package ruledraft edits a campaign's house rules. Changes go into a draft, which is saved as it is made, and reaches
// the game only when it is applied.
package ruledraft

import (
	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/houserule"
	"guildhall/core/record"
)

// Rules is all of a campaign that an Editor changes.
type Rules struct {
	Applied, Draft houserule.Set
}

// Pending reports whether the draft has changes that are not applied.
func (r Rules) Pending() bool { return !r.Draft.Equal(r.Applied) }

func (r Rules) equal(other Rules) bool {
	return r.Applied.Equal(other.Applied) && r.Draft.Equal(other.Draft)
}

// Editor changes the active campaign's Rules. It keeps an undo of the rules alone, because one of the whole campaign
// would be lost at the next purchase or payout.
type Editor struct {
	// Campaign and Rules are as last read or saved.
	Campaign campaign.Campaign
	Rules

	active     func() (campaign.Campaign, error)
	shelf      record.Shelf[campaign.Campaign]
	undo, redo []Rules
	typing     houserule.ID // a run of changes to one setting is undone as one
}

// New makes an Editor for whichever campaign is active at each change.
func New(active func() (campaign.Campaign, error), shelf record.Shelf[campaign.Campaign]) *Editor {
	return &Editor{active: active, shelf: shelf}
}

// Open reads the active campaign. The next change begins a new step of undo.
func (e *Editor) Open() error {
	e.typing = ""
	return e.load()
}

// Set gives a setting of the draft the value that the GM typed or picked. A refused value changes nothing.
func (e *Editor) Set(s *houserule.Setting, text string) error {
	typing := s.ID
	if s.Input == houserule.SwitchInput || s.Input == houserule.ChoiceInput {
		typing = ""
	}
	return e.change(typing, func(r *Rules) { r.Draft, _ = r.Draft.With(s.ID, text) })
}

// SetPreset bases the draft on an edition.
func (e *Editor) SetPreset(p guild.Preset) error {
	return e.change("", func(r *Rules) { r.Draft.Preset = p })
}

// Reset gives a setting of the draft the book's value.
func (e *Editor) Reset(id houserule.ID) error {
	return e.change("", func(r *Rules) { r.Draft = r.Draft.Without(id) })
}

// ResetAll gives every setting of the draft the book's value.
func (e *Editor) ResetAll() error { return e.change("", func(r *Rules) { r.Draft.Changes = nil }) }

// Discard returns the draft to the rules in force.
func (e *Editor) Discard() error { return e.change("", func(r *Rules) { r.Draft = r.Applied }) }

// Apply puts the draft in force.
func (e *Editor) Apply() error { return e.change("", func(r *Rules) { r.Applied = r.Draft }) }

// Undo takes back the last change, or the last Apply.
func (e *Editor) Undo() error { return e.restore(&e.undo, &e.redo) }

// Redo makes again what Undo took back.
func (e *Editor) Redo() error { return e.restore(&e.redo, &e.undo) }

// load reads the active campaign, and forgets the undo if its rules are not as the Editor left them.
func (e *Editor) load() error {
	c, err := e.active()
	if err != nil {
		return err
	}
	stored := Rules{c.Rules, c.Rules}
	if c.DraftRules != nil {
		stored.Draft = *c.DraftRules
	}
	if c.ID != e.Campaign.ID || !stored.equal(e.Rules) {
		e.undo, e.redo, e.typing = nil, nil, ""
	}
	e.Campaign, e.Rules = c, stored
	return nil
}

func (e *Editor) save(next Rules) error {
	c := e.Campaign
	if c.Rules, c.DraftRules = next.Applied, nil; next.Pending() {
		c.DraftRules = &next.Draft
	}
	if err := e.shelf.Put(&c); err != nil {
		return err
	}
	e.Campaign, e.Rules = c, next
	return nil
}

// change saves a step that can be undone. typing names the setting that is being typed in, if one is.
func (e *Editor) change(typing houserule.ID, edit func(*Rules)) error {
	if err := e.load(); err != nil {
		return err
	}
	before, next := e.Rules, e.Rules
	if edit(&next); next.equal(before) {
		return nil
	}
	if err := e.save(next); err != nil {
		return err
	}
	if typing == "" || typing != e.typing {
		e.undo = append(e.undo, before)
	} else if last := len(e.undo) - 1; e.undo[last].equal(next) {
		e.undo, typing = e.undo[:last], "" // the run has come back to where it began
	}
	e.typing, e.redo = typing, nil
	return nil
}

// restore saves the last Rules of one stack, and puts the present ones on the other.
func (e *Editor) restore(from, to *[]Rules) error {
	if err := e.load(); err != nil || len(*from) == 0 {
		return err
	}
	before, last := e.Rules, len(*from)-1
	if err := e.save((*from)[last]); err != nil {
		return err
	}
	*from, *to, e.typing = (*from)[:last], append(*to, before), ""
	return nil
}
