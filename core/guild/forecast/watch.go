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
	Log    []narrate.Line
}

// SampleFight is one fight of a Sample, as the board would have saved it.
type SampleFight struct {
	Fight    *combat.Fight
	Start    combat.State
	Commands []combat.Command
	End      combat.State
}

// Watch plays again the first of the forecast's trials, from a given one and round again, that has an ending.
func (p *Plan) Watch(ctx context.Context, want Ending, from int) (Sample, error) {
	scout := newWorker(p)
	for n := 0; n < p.opts.Runs && ctx.Err() == nil; n++ {
		trial, deaths := (from+n)%p.opts.Runs, scout.tally.anyDead
		outcome := scout.play(trial)
		if want == AnyEnding || want == Won && outcome == combat.Won || want == Lost && outcome == combat.Lost ||
			want == Deadly && scout.tally.anyDead > deaths {
			return p.sample(trial), nil
		}
	}
	return Sample{}, cmp.Or(ctx.Err(), errors.New("none of the forecast's fights ended that way"))
}

func (p *Plan) sample(trial int) Sample {
	s, w := Sample{Trial: trial}, newWorker(p)
	for _, e := range w.engines {
		e.Quiet = false
	}
	w.opened = func() {
		s.Fights = append(s.Fights, SampleFight{Fight: w.e.Fight(), Start: w.e.State().Clone()})
		if len(p.fights) > 1 {
			s.Log = append(s.Log, narrate.Line{Text: w.e.Fight().Title(), Tone: narrate.Round})
		}
	}
	w.seen = func(c combat.Command, events []combat.Event) {
		c.Targets = slices.Clone(c.Targets)
		fight := &s.Fights[len(s.Fights)-1]
		fight.Commands = append(fight.Commands, c)
		switch c.Kind {
		case combat.Set, combat.ReplaceMap: // these only set the stage
			return
		case combat.Start:
			// A line for each roll of initiative would fill the first page.
			began := slices.IndexFunc(events, func(ev combat.Event) bool { return ev.Kind == combat.RoundBegan })
			events = events[began:]
			s.Log = append(s.Log, turnOrder(w.e))
		default:
		}
		s.Log = append(s.Log, narrate.Lines(w.e, events)...)
	}
	outcome := w.play(trial)
	for i := range s.Fights {
		s.Fights[i].End = w.engines[i].State().Clone()
	}
	s.Outcome = w.describe(outcome)
	return s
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
