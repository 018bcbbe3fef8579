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

// table plays a scenario in a test.
type table struct {
	State
	t   *testing.T
	log []string
}

func person(name string) Participant {
	c := Character{Name: name, Pools: Pools{Pool: start, Max: Points{50, 50, 50}}}
	return c.Participant()
}

func sit(t *testing.T, r Rules, domain Stat, names ...string) *table {
	t.Helper()
	o := Opening{Domain: domain, Opener: Creator, Seed: 1}
	for _, name := range names {
		o.Cast = append(o.Cast, person(name))
	}
	s, _, err := Open(r, o)
	if err != nil {
		t.Fatal(err)
	}
	return &table{State: s, t: t}
}

func (tb *table) do(c Command) {
	tb.t.Helper()
	next, events, err := Apply(tb.State, c)
	if err != nil {
		tb.t.Fatal(err)
	}
	tb.State = next
	for _, e := range events {
		tb.log = append(tb.log, next.Tell(e).String())
	}
}

func (tb *table) act(a Action) { tb.t.Helper(); tb.do(Command{Verb: Act, Action: a}) }
func (tb *table) pass()        { tb.t.Helper(); tb.do(Command{Verb: Pass}) }

func (tb *table) wantChange(who int, want Points) {
	tb.t.Helper()
	if got := tb.Cast[who].Change(); got != want {
		tb.t.Errorf("%s changed by %v, want %v", tb.Cast[who].Name, got, want)
	}
}

func (tb *table) wantUp(name string, round int) {
	tb.t.Helper()
	if who, _ := tb.Up(); tb.Cast[who].Name != name || tb.Round != round {
		tb.t.Errorf("%s is up in round %d, want %s in round %d", tb.Cast[who].Name, tb.Round, name, round)
	}
}

func (tb *table) wantLog(parts ...string) {
	tb.t.Helper()
	for _, part := range parts {
		if log := strings.Join(tb.log, "\n"); !strings.Contains(log, part) {
			tb.t.Errorf("the log lacks %q:\n%s", part, log)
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
