package forecast

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"guildhall/core/guild/combat"
	"guildhall/core/guild/combat/narrate"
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
	// Bouts has one entry for each encounter that was reached.
	Bouts []Bout
	Log   []narrate.Line
}

// Bout is one fight of a Sample, as the board would have saved it.
type Bout struct {
	Fight    *combat.Fight
	Start    combat.State
	Commands []combat.Command
	End      combat.State
}

// Watch plays again the first of the forecast's trials, from a given one and round again, that has an ending.
func (p *Plan) Watch(ctx context.Context, want Ending, from int) (Sample, error) {
	scout := newPlayer(p)
	for n := 0; n < p.opts.Runs && ctx.Err() == nil; n++ {
		trial, deaths := (from+n)%p.opts.Runs, scout.tally.anyDead
		outcome := scout.play(trial)
		if [...]bool{AnyEnding: true, Won: outcome == combat.Won, Lost: outcome == combat.Lost, Deadly: scout.tally.anyDead > deaths}[want] {
			return p.sample(trial), nil
		}
	}
	return Sample{}, cmp.Or(ctx.Err(), errors.New("none of the forecast's fights ended that way"))
}

func (p *Plan) sample(trial int) Sample {
	s, pl := Sample{Trial: trial}, newPlayer(p)
	for _, e := range pl.engines {
		e.Quiet = false
	}
	pl.opened = func() {
		s.Bouts = append(s.Bouts, Bout{Fight: pl.e.Fight(), Start: pl.e.State().Clone()})
		if len(p.legs) > 1 {
			s.Log = append(s.Log, narrate.Line{Text: pl.leg.name, Tone: narrate.Round})
		}
	}
	pl.seen = func(c combat.Command, events []combat.Event) {
		c.Targets = slices.Clone(c.Targets)
		bout := &s.Bouts[len(s.Bouts)-1]
		bout.Commands = append(bout.Commands, c)
		switch c.Kind {
		case combat.Set, combat.Redraw: // these only set the stage
			return
		case combat.Start:
			// A line for each roll of initiative would fill the first page.
			events = events[slices.IndexFunc(events, func(ev combat.Event) bool { return ev.Kind == combat.RoundBegan }):]
			s.Log = append(s.Log, turnOrder(pl.e))
		default:
		}
		s.Log = append(s.Log, narrate.Lines(pl.e, events)...)
	}
	outcome := pl.play(trial)
	for i := range s.Bouts {
		s.Bouts[i].End = pl.engines[i].State().Clone()
	}
	rounds := fmt.Sprintf("%d rounds.", pl.tally.rounds)
	if pl.tally.rounds == 1 {
		rounds = "1 round."
	}
	words := []string{[...]string{combat.Undecided: "A stalemate after", combat.Won: "The party wins in", combat.Lost: "The party loses in"}[outcome], rounds}
	for i, id := range pl.leg.heroes {
		if pl.e.Fighter(id).Status == combat.Dead {
			words = append(words, pl.e.Name(id)+" dies.")
		} else if pl.down[i] {
			words = append(words, pl.e.Name(id)+" goes down.")
		}
	}
	s.Outcome = strings.Join(words, " ")
	return s
}

func turnOrder(e *combat.Engine) narrate.Line {
	var names []string
	for _, id := range e.TurnOrder() {
		names = append(names, e.Name(id))
	}
	return narrate.Line{Text: "The order is " + strings.Join(names, ", ") + ".", Tone: narrate.Minor}
}
