package multi

import (
	"cmp"
	"slices"
	"strings"

	"guildhall/core/multi"
	"guildhall/core/record"
	"guildhall/ui/internal/kit"
)

type step = record.Step[multi.Command, multi.Event, multi.State]

// game is a scenario in play, with no widgets. Ending it, and undoing that, change the characters in the same transaction.
type game struct {
	deps   Deps
	doc    multi.Scenario
	replay *kit.Replay[multi.Command, multi.Event, multi.State]
}

func beginGame(deps Deps, name string, rules multi.Rules, o multi.Opening) (record.ID, error) {
	state, events, err := multi.Open(rules, o)
	if err != nil {
		return "", err
	}
	doc := multi.Scenario{Name: name, Domain: o.Domain}
	_, err = kit.BeginReplay(deps.Journal, &doc, step{Events: events, State: state})
	return doc.ID, err
}

func resumeGame(deps Deps, id record.ID) (g *game, err error) {
	g = &game{deps: deps}
	if g.doc, err = deps.Scenarios.Get(id); err != nil {
		return nil, err
	}
	if g.replay, err = kit.ResumeReplay(deps.Journal, id); err != nil {
		return nil, err
	}
	return g, nil
}

func (g *game) state() *multi.State { return &g.replay.Step().State }

// nextStep is the number that the next step will have.
func (g *game) nextStep() int { return len(g.replay.Log()) }

func (g *game) do(c multi.Command) error {
	next, events, err := multi.Apply(*g.state(), c)
	if err != nil {
		return err
	}
	doc := g.doc
	doc.Ended, doc.EndStep = next.Ended, 0
	var also []record.Document
	if next.Ended {
		doc.EndStep = g.nextStep()
		if also, err = g.sheets(next.Settle); err != nil {
			return err
		}
	}
	if doc != g.doc {
		also = append(also, &doc)
	}
	if err = g.replay.Record(step{Command: c, Events: events, State: next}, also...); err == nil {
		g.doc = doc
	}
	return err
}

// sheets returns the characters that a change applies to, changed.
func (g *game) sheets(change func(*multi.Character) bool) (changed []record.Document, err error) {
	all, err := g.deps.Characters.All()
	for i := range all {
		if change(&all[i]) {
			changed = append(changed, &all[i])
		}
	}
	return changed, err
}

func (g *game) end() error {
	all, err := g.deps.Characters.All()
	if err != nil {
		return err
	}
	return g.do(g.state().Ending(all))
}

func (g *game) undo() error {
	if !g.state().Ended {
		return g.replay.Undo()
	}
	var spent error
	also, err := g.sheets(func(c *multi.Character) bool {
		spent = cmp.Or(spent, g.state().CheckUnsettle(c))
		return g.state().Unsettle(c)
	})
	if err = cmp.Or(err, spent); err != nil {
		return err
	}
	doc := g.doc
	doc.Ended = false
	if err = g.replay.Undo(append(also, &doc)...); err == nil {
		g.doc = doc
	}
	return err
}

// redo ends afresh rather than replaying an ending, since the sheets may have changed in between.
func (g *game) redo() error {
	if g.doc.EndStep == g.nextStep() {
		return g.end()
	}
	return g.replay.Redo()
}

func (g *game) rename(name string) error {
	doc := g.doc
	doc.Name = name
	err := g.deps.Scenarios.Put(&doc)
	if err == nil {
		g.doc = doc
	}
	return err
}

func (g *game) transcript() string {
	var text strings.Builder
	text.WriteString(g.doc.Title() + "\n")
	for _, events := range g.replay.Log() {
		text.WriteString("\n")
		for _, e := range events {
			text.WriteString(g.state().Tell(e).String() + "\n")
		}
	}
	return text.String()
}

// running is a scenario that has not ended.
type running struct {
	multi.Scenario
	state  multi.State
	played int64
}

// running lists the scenarios in play, the last played first. It passes over one that cannot be read, which says so when opened.
func (s *Screen) running() (found []running) {
	all, err := s.deps.Scenarios.All()
	s.host.Fail(err)
	for _, doc := range all {
		if doc.Ended {
			continue
		}
		if current, cursor, err := s.deps.Journal.Current(doc.ID); err == nil {
			found = append(found, running{doc, current.State, cursor.Revision})
		}
	}
	slices.SortFunc(found, func(a, b running) int { return cmp.Compare(b.played, a.played) })
	return found
}
