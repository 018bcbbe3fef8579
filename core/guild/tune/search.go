package tune

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"

	"guildhall/core/guild"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/forecast"
)

// A variant gets more trials only while it is too near the rung to call.
const (
	firstTrials = 24
	// One that is offered gets as many as its share of the effort pays for, within these.
	fewestSureTrials, mostSureTrials = 200, 1500
	// easyTrials is the fewest that can show a fight to be won 99% of the time.
	easyTrials = 700
)

// Effort is counted in commands played rather than by the clock, so that a seed gives one answer.
const (
	searchEffort = 14_000_000
	mapEffort    = 12 // of a command on a map, where one without is 1
)

var errSpent = errors.New("the search has used up its effort")

// direction is the way that a variant has to go to reach the rung.
type direction int

const (
	easier direction = iota - 1
	landed
	harder
)

// search tries variants of an encounter for one difficulty.
type search struct {
	Request
	ctx   context.Context
	rules *guild.Ruleset
	party partyFigures
	goal  goal
	// order lists the fights of a night by their places in variant.fights. It is nil for one encounter.
	order []int
	// keepsGroups leaves someone in every group.
	keepsGroups bool
	// shortest is the fewest rounds that are liked.
	shortest float64
	// roughTrials is enough to tell that a variant lands, until it has to be sure.
	roughTrials int
	// looks remembers each variant by its groups, so that going over a way again plays only what is new.
	looks map[[sha256.Size]byte]*look
	// sure has a variant land only when another seed would surely put it on the rung too.
	sure bool
	// effort is what has been spent of the budget, and allowance is where the present stage must stop.
	effort, budget, allowance int
	shareDone                 float64
}

// look is what is known of a variant.
type look struct {
	needs direction
	odds  forecast.Odds
	// trials is kept while the variant may be offered.
	trials      *forecast.Trials
	sure, onMap bool
}

func newSearch(ctx context.Context, request Request) *search {
	return &search{Request: request, ctx: ctx, rules: request.Party.Rules, looks: map[[sha256.Size]byte]*look{},
		party: figuresOf(request.Party, request.Encounter), goal: rungGoal(request.Want),
		budget: searchEffort, allowance: searchEffort, roughTrials: 96, shortest: shortestLiked}
}

// position is where a look falls on the goal's scale.
func (s *search) position(l *look) float64 {
	at, _ := s.goal.place(l.odds, 0)
	return at
}

// past is how much harder than the goal's middle a look is, or below 0, easier.
func (s *search) past(l *look) float64 { return s.position(l) - s.goal.middle }

func (s *search) toMiddle(l *look) direction {
	if s.past(l) > 0 {
		return easier
	}
	return harder
}

// checkFightsEnd refuses a fight in which the sides cannot get at each other, since no change of numbers would help.
func (s *search) checkFightsEnd(v *variant) error {
	for _, e := range s.inOrder(v) {
		if e.Map == nil {
			continue
		}
		opts := s.Options
		opts.Runs = firstTrials / 3
		r, err := s.Party.Forecast(s.ctx, opts, e)
		if err != nil {
			return err
		}
		if r.Stalemate.Value() > 0.5 && r.Rounds < float64(r.RoundCap)/2 {
			return fmt.Errorf("in %s the two sides cannot reach each other; move someone, or open a way", e.Title())
		}
	}
	return nil
}

// judgeOriginal says which way the encounter has to go. Near an edge it plays as many trials as the forecast that the
// GM is looking at, if it can afford to, so that the two agree on the rung.
func (s *search) judgeOriginal(v *variant) (*look, error) {
	l, err := s.lookAt(v)
	most := cmp.Or(s.Options.Runs, forecast.DefaultRuns)
	for runs := 4 * firstTrials; err == nil; runs *= 2 {
		if err = s.play(l, min(runs, most)); err != nil {
			break
		}
		easiest, hardest := l.odds.Position(3)
		if runs >= most || s.effort > s.budget/8 {
			easiest, hardest = l.odds.Position(0)
		}
		switch {
		case hardest.Rung() < s.Want, easiest.Rung() > s.Want:
			l.needs, l.trials = s.toMiddle(l), nil
			return l, nil
		case hardest.Rung() == easiest.Rung():
			return nil, ErrAlready
		}
	}
	return nil, err
}

// lookAt gives what is known of a variant, which for a new one is nothing. It is the one place that plans a forecast.
func (s *search) lookAt(v *variant) (*look, error) {
	var all [][]encounter.Group
	for _, fight := range v.fights() {
		all = append(all, fight.Groups)
	}
	groups, err := json.Marshal(all)
	if err != nil {
		return nil, err
	}
	key := sha256.Sum256(groups)
	if s.looks[key] == nil {
		plan, err := s.Party.Plan(s.Options, s.inOrder(v)...)
		if err != nil {
			return nil, err
		}
		s.looks[key] = &look{trials: plan.Trials(), onMap: slices.ContainsFunc(v.fights(), s.onMap)}
	}
	return s.looks[key], nil
}

// inOrder is the encounters that a variant stands for, as they are played.
func (s *search) inOrder(v *variant) (all []*encounter.Encounter) {
	if s.order == nil {
		return append(all, new(s.finished(v)))
	}
	for _, i := range s.order {
		all = append(all, new(s.finished(v.fights()[i])))
	}
	return all
}

func (s *search) play(l *look, runs int) error {
	if s.effort > s.allowance {
		return errSpent
	}
	before := s.effortOf(l)
	if err := l.trials.PlayTo(s.ctx, runs); err != nil {
		return err
	}
	l.odds, s.effort = l.trials.Odds(), s.effort+s.effortOf(l)-before
	s.report(float64(s.effort) / float64(s.budget))
	return nil
}

func (s *search) effortOf(l *look) int {
	if l.onMap {
		return mapEffort * l.trials.Commands()
	}
	return l.trials.Commands()
}

func (s *search) onMap(v *variant) bool { return v.Map != nil && !s.Options.NoMap }

// report tells of progress a hundredth at a time, and never goes back.
func (s *search) report(share float64) {
	if share = min(share, 1); s.Progress != nil && share >= s.shareDone+0.01 {
		s.shareDone = share
		s.Progress(share)
	}
}

// judge plays a variant until it is known to land, or which way it needs to go.
func (s *search) judge(v *variant) (*look, error) {
	if !v.HasFoes() {
		return &look{needs: harder}, nil
	}
	l, err := s.lookAt(v)
	for err == nil && l.needs == landed && !l.sure && (s.sure || l.odds.Win.Of < s.roughTrials || !s.isInAim(l, 0)) {
		if err = s.play(l, max(2*l.odds.Win.Of, firstTrials)); err == nil {
			s.weigh(l)
		}
	}
	return l, err
}

// isInAim reports whether a look is within z standard errors of the aim.
func (s *search) isInAim(l *look, z float64) bool {
	easiest, hardest := s.goal.place(l.odds, z)
	return hardest >= s.goal.low && easiest <= s.goal.high
}

// weigh draws what conclusion it can from a look's trials so far.
func (s *search) weigh(l *look) {
	runs, at := l.odds.Win.Of, s.position(l)
	// A few wins in a row do not rule out a rare defeat, but a toll far short of the rung's does.
	farTooEasy := !l.odds.Mission && at+4/math.Sqrt(float64(runs)) < s.goal.low
	missed := farTooEasy || !s.isInAim(l, 1.5) ||
		runs >= s.roughTrials && !s.isInAim(l, 0.8) || runs == 4*s.roughTrials && !s.isInAim(l, 0)
	enough := min(max(s.budget/20*runs/max(s.effortOf(l), 1), fewestSureTrials), mostSureTrials)
	if !missed && runs >= enough {
		from, to := l.odds.Position(2.5)
		last := runs >= max(2*enough, easyTrials)
		if last {
			from, to = l.odds.Position(1.5)
		}
		l.sure = from.Rung() == s.Want && to.Rung() == s.Want
		missed = last && !l.sure
	}
	if missed {
		l.needs, l.trials = s.toMiddle(l), nil
	}
}

// lever changes a variant by so many steps. Those above 0 make it harder.
type lever struct {
	mostHarder, mostEasier int
	pull                   func(v *variant, steps int)
}

// toward makes a lever that goes one way only, and is given its steps as a count.
func toward(d direction, most int, pull func(v *variant, steps int)) lever {
	if d == easier {
		return lever{mostEasier: most, pull: func(v *variant, steps int) { pull(v, -steps) }}
	}
	return lever{mostHarder: most, pull: pull}
}

// stop is a variant with what is known of it, and the steps of a lever that led there.
type stop struct {
	*variant
	*look
	steps int
}

// climb pulls a lever by halves until the variant lands, near the middle of the rung if it can. If no step lands, it
// ends on the last that falls short, having taken at least so many. A step that makes the fight longer than so many
// rounds is a step too far.
func (s *search) climb(from stop, l lever, least int, longest float64) (stop, error) {
	most := map[direction]int{harder: l.mostHarder, easier: l.mostEasier}[from.needs]
	from.steps = 0
	short, best, beyond := from, stop{}, most+1
	for steps := most; steps > short.steps; steps = (short.steps + beyond) / 2 {
		at := stop{variant: from.clone(), steps: steps}
		l.pull(at.variant, steps*int(from.needs))
		var err error
		if at.look, err = s.judge(at.variant); err != nil {
			return at, err
		}
		drags := steps > least && s.rounds(at.look) > longest
		if off := math.Abs(s.past(at.look)); at.needs == landed && (!drags || s.rounds(at.look) <= longestOffered) {
			if off <= 0.15 || off <= 0.25 && s.toMiddle(at.look) == from.needs {
				return at, nil
			}
			if best.look == nil || off <= math.Abs(s.past(best.look)) {
				best = at
			}
		}
		if s.toMiddle(at.look) == from.needs && !drags || steps <= least {
			short = at
		} else {
			beyond = steps
		}
	}
	if best.look != nil {
		return best, nil
	}
	return short, nil
}
