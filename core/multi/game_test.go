package multi_test

import (
	"strings"
	"testing"

	. "guildhall/core/multi" //nolint:revive // so that the tests read like the rulebook
)

var (
	body     = DiceOf(Body)
	brains   = DiceOf(Brains)
	allThree = DiceOf(Body, Brains, Spirit)
	// Everyone starts a little spent, so that recovery shows.
	start = Points{40, 40, 40}
)

// game plays a scenario in a test.
type game struct {
	State
	t   *testing.T
	log []string
}

func person(name string) Participant {
	c := Character{Name: name, Pools: Pools{Pool: start, Max: Points{50, 50, 50}}}
	return c.Participant()
}

func open(t *testing.T, r Rules, domain Stat, names ...string) *game {
	t.Helper()
	o := Opening{Domain: domain, Opener: Creator, Seed: 1}
	for _, name := range names {
		o.Cast = append(o.Cast, person(name))
	}
	s, _, err := Open(r, o)
	if err != nil {
		t.Fatal(err)
	}
	return &game{State: s, t: t}
}

func (g *game) do(c Command) {
	g.t.Helper()
	next, events, err := Apply(g.State, c)
	if err != nil {
		g.t.Fatal(err)
	}
	g.State = next
	for _, e := range events {
		g.log = append(g.log, next.Tell(e).String())
	}
}

func (g *game) act(a Action) { g.t.Helper(); g.do(Command{Verb: Act, Action: a}) }
func (g *game) pass()        { g.t.Helper(); g.do(Command{Verb: Pass}) }

func (g *game) wantChange(who int, want Points) {
	g.t.Helper()
	if got := g.Cast[who].Change(); got != want {
		g.t.Errorf("%s changed by %v, want %v", g.Cast[who].Name, got, want)
	}
}

func (g *game) wantUp(name string, round int) {
	g.t.Helper()
	if who, _ := g.Up(); g.Cast[who].Name != name || g.Round != round {
		g.t.Errorf("%s is up in round %d, want %s in round %d", g.Cast[who].Name, g.Round, name, round)
	}
}

func (g *game) wantLog(parts ...string) {
	g.t.Helper()
	for _, part := range parts {
		if log := strings.Join(g.log, "\n"); !strings.Contains(log, part) {
			g.t.Errorf("the log lacks %q:\n%s", part, log)
		}
	}
}

func wantError(t *testing.T, err error, cause string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), cause) {
		t.Errorf("got %v, want an error naming %q", err, cause)
	}
}

func rolls(d Dice, faces ...int) Effort { return Effort{Dice: d, Faces: faces} }

func boosted(e Effort, boost Points) Effort {
	e.Boost = boost
	return e
}

// strike is the first participant's attack on the second's Body, resisted.
func strike(attack, resistance Effort) Action {
	return Action{Effort: attack, Against: Resistance, Target: 1, Harms: true, Resistance: resistance}
}

func house(change func(*Rules)) Rules {
	r := BookRules()
	change(&r)
	return r
}

var proseScoring = house(func(r *Rules) { r.Scoring = BoostsBefore })
