package forecast

import (
	"slices"

	"guildhall/core/guild/combat"
	"guildhall/core/guild/combat/narrate"
	"guildhall/core/guild/grid"
)

// Step is a moment of a Sample: what has just been done, and its lines of the log.
type Step struct {
	Lines []narrate.Line
	// Actor began the step on From, and walked Path or aimed at Targets and Area.
	Actor      combat.ID
	From       grid.Cell
	Path, Area []grid.Cell
	Targets    []combat.ID

	// The step is over once so many commands of that fight are given.
	fight, commands int
}

// stepFor describes a command that is about to be given.
func stepFor(e *combat.Engine, c combat.Command) Step {
	step := Step{Actor: c.Actor}
	if c.Actor == combat.Nobody || c.Kind == combat.EndTurn || e.State().Pending.Question.IsGMs() {
		return Step{}
	}
	step.From = e.Fighter(c.Actor).At
	switch onMap := e.State().Map != nil; {
	case c.Kind == combat.Move && onMap:
		step.Path = slices.Clone(e.PreviewMove(c).Path)
	case c.Kind == combat.Step && c.At != nil:
		step.Path = []grid.Cell{*c.At}
	case onMap && (c.Kind == combat.UseTalent || c.Kind == combat.UseAbility || c.Kind == combat.ThrowGrenade):
		step.Area = slices.Clone(e.PreviewArea(c).Cells)
	}
	return step
}

// noteTargets finds whom the step was aimed at.
func (s *Step) noteTargets(c *combat.Command, events []combat.Event) {
	ids := append([]combat.ID{c.Target}, c.Targets...)
	for _, ev := range events {
		if ev.Who == s.Actor && (ev.Kind == combat.Attacked || ev.Kind == combat.Damaged) {
			ids = append(ids, ev.Whom)
		}
	}
	for _, id := range ids {
		if s.Actor != combat.Nobody && id != combat.Nobody && id != s.Actor && !slices.Contains(s.Targets, id) {
			s.Targets = append(s.Targets, id)
		}
	}
}

// At gives the fight as it stands after one of the Steps. The engine is for reading, and is good until the next call.
func (s *Sample) At(step int) *combat.Engine {
	to := &s.Steps[step]
	f := &s.Fights[to.fight]
	if f.given > to.commands {
		f.engine.Load(&f.Start)
		f.given = 0
	}
	for ; f.given < to.commands; f.given++ {
		_, _ = f.engine.Apply(f.Commands[f.given]) // each was accepted in this very state
	}
	return f.engine
}
