// Package pursuit is the campaign's chases: planning one, boarding it, and playing it along the range track.
package pursuit

import (
	"guildhall/core/guild/chase"
	"guildhall/core/guild/hero"
	"guildhall/core/record"
	"guildhall/ui/internal/campaign/internal/desk"
	"guildhall/ui/internal/kit"
)

type step = record.Step[chase.Command, chase.Event, chase.State]

// model is a chase in play, saved at every step.
type model struct {
	chase.Chase
	desk   *desk.Desk
	replay *kit.Replay[chase.Command, chase.Event, chase.State]
}

func resume(d *desk.Desk, id record.ID) (m *model, err error) {
	m = &model{desk: d}
	if m.Chase, err = d.Chases.Get(id); err != nil {
		return nil, err
	}
	if m.replay, err = kit.ResumeReplay(d.ChaseSteps, id); err != nil {
		return nil, err
	}
	return m, m.Check(m.state(), m.replay.Log())
}

func (m *model) state() chase.State { return m.replay.Step().State }

func (m *model) do(cmd chase.Command) error {
	after, events, err := m.Apply(m.state(), cmd)
	if err != nil {
		return err
	}
	also, err := m.toll(cmd.Verb == chase.Settle, false)
	if err != nil {
		return err
	}
	return m.replay.Record(step{Command: cmd, Events: events, State: after}, also...)
}

func (m *model) undo() error {
	also, err := m.toll(m.state().Settled, true)
	if err != nil {
		return err
	}
	return m.replay.Undo(also...)
}

// redo knows what is coming, since settling is the only step that can follow the end.
func (m *model) redo() error {
	also, err := m.toll(m.state().Phase == chase.Over && m.replay.CanRedo(), false)
	if err != nil {
		return err
	}
	return m.replay.Redo(also...)
}

// toll gives the documents that change when the chase is settled, or with undo, unsettled.
func (m *model) toll(due, undo bool) ([]record.Document, error) {
	if !due {
		return nil, nil
	}
	c, err := m.desk.Campaigns.Get(m.desk.Doc().ID)
	if err != nil {
		return nil, err
	}
	docs := []record.Document{&c}
	var heroes []*hero.Hero
	for _, v := range m.Vehicles {
		for _, r := range v.Crew {
			// A Hero who has been deleted since has nothing to write back to.
			if h, err := m.desk.Heroes.Get(r.Hero); err == nil {
				heroes, docs = append(heroes, &h), append(docs, &h)
			}
		}
	}
	c.SettleChase(&m.Chase, m.state(), heroes, undo)
	return docs, nil
}

func (m *model) logged(i int) (entries []kit.LogEntry) {
	for _, e := range m.replay.Log()[i] {
		entry := kit.LogEntry{Text: m.Describe(e), Detail: e.Sums()}
		switch e.Kind {
		case chase.NewRound, chase.Ended:
			entry.Heading = true
		case chase.NewTurn:
			entry.Tone = kit.Brass
		case chase.Damaged, chase.Downed, chase.BeganDying, chase.Bled, chase.Died:
			entry.Tone = kit.Bad
		case chase.Ranged, chase.LostSight:
			entry.Tone = kit.Info
		case chase.Overridden, chase.Overruled:
			entry.Tone = kit.Warn
		default:
		}
		entries = append(entries, entry)
	}
	return entries
}
