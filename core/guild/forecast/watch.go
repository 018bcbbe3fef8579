package forecast

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"guildhall/core/guild/combat"
	"guildhall/core/guild/combat/narrate"
	"guildhall/core/wording"
)

// Ending is the kind of trial that Watch looks for.
type Ending uint8

// Deadly is any trial in which a Hero dies, won or lost.
const (
	AnyEnding Ending = iota
	Won
	Lost
	Deadly
)

// Sample is one trial, step by step.
type Sample struct {
	Trial int
	// Outcome says in a sentence or two how it ended.
	Outcome string
	// Fights has one entry for each encounter that was reached.
	Fights []SampleFight
	Steps  []Step
	// Log is the lines of all the Steps.
	Log []narrate.Line
}

// SampleFight is one fight of a Sample, as the board would have saved it.
type SampleFight struct {
	Fight    *combat.Fight
	Start    combat.State
	Commands []combat.Command
	End      combat.State

	// engine is for Sample.At, and has had so many of the Commands.
	engine *combat.Engine
	given  int
}

// Watch plays again the first of the forecast's trials, from a given one and round again, that has an ending.
func (p *Plan) Watch(ctx context.Context, want Ending, from int) (Sample, error) {
	scout := newWorker(p)
	scout.ctx = ctx
	for n := 0; n < p.opts.Runs && ctx.Err() == nil; n++ {
		trial, deaths := (from+n)%p.opts.Runs, scout.tally.anyDead
		outcome := scout.play(trial)
		if want == AnyEnding || want == Won && outcome == combat.Won || want == Lost && outcome == combat.Lost ||
			want == Deadly && scout.tally.anyDead > deaths {
			return p.sample(trial), ctx.Err()
		}
	}
	return Sample{}, cmp.Or(ctx.Err(), errors.New("none of the forecast's fights ended that way"))
}

func (p *Plan) sample(trial int) Sample {
	w := newWorker(p)
	w.recorder = &recorder{Sample: Sample{Trial: trial}}
	for _, e := range w.engines {
		e.Quiet = false
	}
	outcome, s := w.play(trial), &w.recorder.Sample
	for i := range s.Fights {
		s.Fights[i].End = w.engines[i].State().Clone()
	}
	for _, step := range s.Steps {
		s.Log = append(s.Log, step.Lines...)
	}
	s.Outcome = w.describe(outcome)
	return *s
}

// recorder writes down a trial as it is played.
type recorder struct{ Sample }

// open begins a fight, with a step that shows where everyone starts.
func (r *recorder) open(e *combat.Engine, titled bool) {
	step, replay := Step{fight: len(r.Fights)}, e.Fork()
	if replay.Quiet = true; titled {
		step.Lines = []narrate.Line{{Text: e.Fight().Title(), Tone: narrate.Round}}
	}
	r.Steps = append(r.Steps, step)
	r.Fights = append(r.Fights, SampleFight{Fight: e.Fight(), Start: e.State().Clone(), engine: replay})
}

// apply gives a command, and notes it if the engine accepts it. One that adds nothing to the log is no Step.
func (r *recorder) apply(e *combat.Engine, c combat.Command) error {
	step := stepFor(e, c)
	events, err := e.Apply(c)
	if err != nil {
		return err
	}
	fight := &r.Fights[len(r.Fights)-1]
	fight.Commands = append(fight.Commands, kept(c))
	switch c.Kind {
	case combat.Set, combat.ReplaceMap, combat.Reveal: // these only set the stage
		events = nil
	case combat.Start:
		// A line for each roll of initiative would fill the first page.
		began := slices.IndexFunc(events, func(ev combat.Event) bool { return ev.Kind == combat.RoundBegan })
		events, step.Lines = events[began:], []narrate.Line{turnOrder(e)}
	default:
	}
	if step.Lines = append(step.Lines, narrate.Lines(e, events)...); len(step.Lines) > 0 {
		step.fight = len(r.Fights) - 1
		step.noteTargets(&c, events)
		r.Steps = append(r.Steps, step)
	}
	r.Steps[len(r.Steps)-1].commands = len(fight.Commands)
	return nil
}

func kept(c combat.Command) combat.Command {
	c.Targets, c.Cells = slices.Clone(c.Targets), slices.Clone(c.Cells)
	if c.At != nil {
		c.At = new(*c.At)
	}
	if c.To != nil {
		c.To = new(*c.To)
	}
	if c.Door != nil {
		c.Door = new(*c.Door)
	}
	return c
}

var outcomeWords = map[combat.Outcome]string{
	combat.Undecided: "A stalemate after", combat.Won: "The party wins in", combat.Lost: "The party loses in",
}

// describe sums up the only trial that a worker has played.
func (w *worker) describe(outcome combat.Outcome) string {
	words := []string{outcomeWords[outcome], wording.Count(w.tally.rounds, "round", "rounds") + "."}
	for i, m := range w.plan.members {
		switch t := &w.tally.members[i]; {
		case t.dead > 0:
			words = append(words, m.name+" dies.")
		case t.down > 0:
			words = append(words, m.name+" goes down.")
		}
	}
	return strings.Join(words, " ")
}

func turnOrder(e *combat.Engine) narrate.Line {
	var names []string
	for _, id := range e.TurnOrder() {
		names = append(names, e.Name(id))
	}
	return narrate.Line{Text: "The order is " + strings.Join(names, ", ") + ".", Tone: narrate.Minor}
}
