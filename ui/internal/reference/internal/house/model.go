// Package house is the screen that edits a campaign's house rules. Changes go into a draft, which is saved as it is
// made and previewed, and reaches the game only when it is applied.
package house

import (
	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/hero"
	"guildhall/core/guild/houserule"
	"guildhall/core/record"
)

// Deps is what the screen needs of the library.
type Deps struct {
	// Campaign reads the active one.
	Campaign   func() (campaign.Campaign, error)
	Campaigns  record.Shelf[campaign.Campaign]
	Heroes     record.Shelf[hero.Hero]
	Encounters record.Shelf[encounter.Encounter]
	// RulesOf adds the GM's own Talents.
	RulesOf func(houserule.Set) (*guild.Ruleset, error)
}

// state is all of a campaign that this screen changes.
type state struct {
	applied, draft houserule.Set
}

func (s state) pending() bool { return !s.draft.Equal(s.applied) }

func (s state) equal(other state) bool {
	return s.applied.Equal(other.applied) && s.draft.Equal(other.draft)
}

// model keeps an undo of its own rather than a kit.Editor's, which would be lost at the next purchase or payout.
type model struct {
	deps     Deps
	campaign campaign.Campaign
	state
	undo, redo []state
	typing     houserule.ID // a run of changes to one setting is undone as one
}

// load reads the active campaign, and forgets the undo if its rules are not as this screen left them.
func (m *model) load() error {
	c, err := m.deps.Campaign()
	if err != nil {
		return err
	}
	stored := state{c.Rules, c.Rules}
	if c.DraftRules != nil {
		stored.draft = *c.DraftRules
	}
	if c.ID != m.campaign.ID || !stored.equal(m.state) {
		m.undo, m.redo, m.typing = nil, nil, ""
	}
	m.campaign, m.state = c, stored
	return nil
}

func (m *model) save(next state) error {
	c := m.campaign
	if c.Rules, c.DraftRules = next.applied, nil; next.pending() {
		c.DraftRules = &next.draft
	}
	if err := m.deps.Campaigns.Put(&c); err != nil {
		return err
	}
	m.campaign, m.state = c, next
	return nil
}

// change saves a step that can be undone. The setting may be empty.
func (m *model) change(setting houserule.ID, edit func(*state)) error {
	if err := m.load(); err != nil {
		return err
	}
	before, next := m.state, m.state
	if edit(&next); next.equal(before) {
		return nil
	}
	if err := m.save(next); err != nil {
		return err
	}
	if setting == "" || setting != m.typing {
		m.undo = append(m.undo, before)
	} else if last := len(m.undo) - 1; m.undo[last].equal(next) {
		m.undo, setting = m.undo[:last], "" // the run has come back to where it began
	}
	m.typing, m.redo = setting, nil
	return nil
}

func (m *model) travel(from, to *[]state) error {
	if err := m.load(); err != nil || len(*from) == 0 {
		return err
	}
	before, last := m.state, len(*from)-1
	if err := m.save((*from)[last]); err != nil {
		return err
	}
	*from, *to, m.typing = (*from)[:last], append(*to, before), ""
	return nil
}
