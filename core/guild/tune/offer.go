package tune

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"guildhall/core/guild/combat"
)

// The lengths of a fight, in rounds.
const (
	shortestLiked, longestLiked = 3.0, 6.0
	idealRounds                 = 4.5
	// One proposal is always no longer than longestOffered, and then none is longer than longestBorne. They
	// are 7 and 9, less a margin of error.
	longestOffered, longestBorne = 6.85, 8.8
)

// fewestProposals is how many the search works hard for.
const fewestProposals = 3

// way is one idea for changing an encounter.
type way struct {
	title string
	// family is shared by ways that a GM would think alike. One of each is offered before a second of any.
	family string
	from   *variant
	// levers are pulled in turn, the first by at least one step.
	levers []lever
	// subjects are the groups that the way is about. Their damage is the first to make up what the levers leave.
	subjects []int
	// bringsOthers lets the old foes be thinned out to keep the fight short.
	bringsOthers bool
	// fresh is true of a way that builds the fight anew. It bears a longer fight, to keep creatures as written.
	fresh bool
	// doubtful is true of a way that may do next to nothing in this fight.
	doubtful bool
}

// depth is how much may be changed to land a way. Each takes in the one before, and is more work for the GM to read.
type depth uint8

const (
	ownLevers   depth = iota
	withNumbers       // damage, and then HP and Defense, make up the rest
	withLength        // HP is set for a fight of a good length
)

// candidate is where a way leads.
type candidate struct {
	way *way
	stop
	title string
	lines []string
	depth depth
	// gap is how far its own levers leave it from the rung. It is infinite for a way that leads nowhere.
	gap float64
	// token is true if the way's own levers do little of the work, so that it is offered only for want of others.
	token bool
	// cost ranks it: the size of its changes, and how far it is from a good length. It is infinite if it did not land.
	cost float64
}

func (c *candidate) lands() bool { return !math.IsInf(c.cost, 1) }

func (s *search) isBrief(c *candidate) bool { return c.lands() && s.rounds(c.look) <= longestOffered }

// rounds is a fight's length, for judging it. The length of one that the GM has set is not the search's concern.
func (s *search) rounds(l *look) float64 {
	if s.Encounter.Objective.Goal == combat.HoldOut {
		return idealRounds
	}
	return l.odds.Rounds
}

// offPace is how far a fight is from a good length. A round too few is worse than a round too many.
func (s *search) offPace(l *look) float64 {
	return max(s.rounds(l)-longestLiked, 2*(s.shortest-s.rounds(l)), 0)
}

// follow takes a way as far as lands the fight.
func (s *search) follow(w *way, d depth) (candidate, error) {
	c := candidate{way: w, depth: d, gap: math.Inf(1), cost: math.Inf(1)}
	before, err := s.judge(w.from)
	if err != nil {
		return c, err
	}
	at, longest := stop{variant: w.from, look: before}, math.Inf(1)
	switch {
	case before.needs == easier:
	case d == ownLevers:
		longest = max(longestBorne, s.rounds(before)+1)
	case w.fresh:
		longest = longestOffered
	default:
		longest = max(longestLiked, s.rounds(before)+1)
	}
	for i, l := range w.levers {
		if at.needs != landed {
			if at, err = s.climb(at, l, max(1-i, 0), longest); err != nil {
				return c, err
			}
		}
	}
	if w.doubtful && at.needs == before.needs {
		gained := (s.position(at.look) - s.position(before)) * float64(before.needs)
		// At the very ends of the ladder, even a large change does not show.
		if atAnEnd := s.position(before) < 0.1 || s.position(before) > 5.9; gained < 0.15 && !atAnEnd {
			return c, nil
		}
		c.token = gained < 0.25*math.Abs(s.past(before))
	}
	if at.look == before {
		return c, nil
	}
	if c.gap = math.Abs(s.past(at.look)); d == ownLevers && at.needs != landed {
		return c, nil
	}
	err = s.finish(&c, at.variant, before.needs)
	if at.needs == -before.needs {
		c.cost += 2 // it goes too far and comes back
	}
	return c, err
}

// finish makes up what a candidate's levers left. If it may, it tries again with other HP until the fight has a good
// length.
func (s *search) finish(c *candidate, from *variant, d direction) error {
	const mostTries = 4
	for try, times := 1, 1.0; ; try++ {
		end, err := s.makeUp(from, c.way, times)
		if err != nil {
			return err
		}
		if end.needs == landed && (!c.lands() || s.offPace(end.look) < s.offPace(c.look)) {
			lines, size := end.changes(s.rules)
			c.stop, c.title, c.lines, c.cost = end, c.way.title, lines, size+1.5*s.offPace(end.look)
			if c.way.fresh && size > 0 {
				c.cost += 2
			} else if d == harder && times < 1 {
				c.title, c.cost = c.title+", and keep the fight short", c.cost+1
			}
		}
		if end.needs == landed {
			times *= math.Pow(idealRounds/s.rounds(end.look), 1.3) // part of a fight is the same whatever the HP
		} else {
			times *= math.Pow(2.5, float64(end.needs))
		}
		// Foes who are to be weaker are not given more HP, however short the fight.
		if c.depth < withLength || try == mostTries || c.lands() && s.offPace(c.look) <= 0.3 ||
			d == easier && times > 1 {
			return nil
		}
	}
}

// makeUp multiplies how long the foes last, and then changes their numbers until the fight lands.
func (s *search) makeUp(from *variant, w *way, times float64) (at stop, err error) {
	at.variant = from.clone()
	s.lengthen(at.variant, w, times)
	at.look, err = s.judge(at.variant)
	for _, l := range s.finishingLevers(at.variant, w.subjects) {
		if err == nil && at.needs != landed {
			at, err = s.climb(at, l, 0, math.Inf(1))
		}
	}
	return at, err
}

// offer follows the ways roughly, and then makes sure of the best.
func (s *search) offer(ways []way, most int) ([]Proposal, error) {
	found, err := s.survey(ways, most)
	if err != nil {
		return nil, err
	}
	var chosen []candidate
	for s.sure = true; len(found) > 0 && len(chosen) < most; {
		s.allowance = int(byNeed(len(chosen), 1) * float64(s.budget))
		i := s.next(found, chosen)
		rough := found[i]
		if found = slices.Delete(found, i, i+1); !s.isWorthOffering(&rough, chosen) {
			continue
		}
		c, err := s.follow(rough.way, rough.depth)
		if err != nil && !errors.Is(err, errSpent) {
			return nil, err
		}
		if c.lands() && s.isWorthOffering(&c, chosen) {
			chosen = append(chosen, c)
		}
		s.report(0.6 + 0.4*float64(len(chosen))/float64(most))
	}
	slices.SortStableFunc(chosen, func(a, b candidate) int { return cmp.Compare(a.cost, b.cost) })
	var proposals []Proposal
	for _, c := range chosen {
		proposals = append(proposals, Proposal{c.title, c.lines, s.finished(c.variant), c.trials.Result()})
	}
	return proposals, nil
}

// survey lists where the ways lead, by few trials. It goes deeper only while too few lead to a good fight.
func (s *search) survey(ways []way, most int) ([]candidate, error) {
	found := make([]candidate, len(ways))
	for i := range found {
		found[i] = candidate{way: &ways[i], cost: math.Inf(1)}
	}
	isGood := func(c *candidate) bool { return s.isBrief(c) && !c.token && s.offPace(c.look) <= 1 }
	good := func() (n int) {
		for i := range found {
			if isGood(&found[i]) {
				n++
			}
		}
		return n
	}
	var failed error
	try := func(c *candidate, d depth, share float64) {
		if failed != nil || isGood(c) || math.IsInf(c.gap, 1) {
			return
		}
		s.allowance = int(share * float64(s.budget))
		switch deeper, err := s.follow(c.way, d); {
		case err != nil && !errors.Is(err, errSpent):
			failed = err
		case deeper.cost < c.cost, err == nil && !c.lands(), s.isBrief(&deeper) && !s.anyBrief(found):
			*c = deeper
		}
	}
	for i := 0; i < len(found) && good() < 2*most; i++ {
		try(&found[i], ownLevers, 0.4)
		s.report(0.4 * float64(i+1) / float64(len(found)))
	}
	if len(found) > 0 && !s.anyBrief(found) {
		try(&found[0], withLength, 0.7)
	}
	slices.SortStableFunc(found, func(a, b candidate) int { return cmp.Compare(a.gap, b.gap) })
	for i := 0; i < len(found) && good() < most; i++ {
		if !found[i].lands() || found[i].depth == ownLevers {
			try(&found[i], withNumbers, byNeed(good(), 0.5))
		}
	}
	s.report(0.5)
	for i := 0; i < len(found) && good() < min(most, fewestProposals); i++ {
		try(&found[i], withLength, byNeed(good(), 0.5))
	}
	return slices.DeleteFunc(found, func(c candidate) bool { return !c.lands() }), failed
}

// byNeed is a share of the effort, with more while there are too few proposals.
func byNeed(have int, share float64) float64 {
	if have < fewestProposals {
		return share + 0.25
	}
	return share
}

// next picks the candidate to make sure of: a brief one until there is one, and one unlike those chosen.
func (s *search) next(found, chosen []candidate) (best int) {
	cost := func(c *candidate) float64 {
		sum := c.cost
		if !s.isBrief(c) && !s.anyBrief(chosen) {
			sum += 1000
		}
		if c.token {
			sum += 8
		}
		for _, other := range chosen {
			if other.way.family == c.way.family {
				sum += 3
			}
		}
		return sum
	}
	for i := range found {
		if cost(&found[i]) < cost(&found[best]) {
			best = i
		}
	}
	return best
}

func (s *search) anyBrief(chosen []candidate) bool {
	return slices.ContainsFunc(chosen, func(c candidate) bool { return s.isBrief(&c) })
}

// isWorthOffering turns away a repeat, a slog, and once there is a choice, one that is far worse than the first.
func (s *search) isWorthOffering(c *candidate, chosen []candidate) bool {
	switch {
	case slices.ContainsFunc(chosen, func(other candidate) bool { return slices.Equal(other.lines, c.lines) }):
		return false
	case len(chosen) >= fewestProposals:
		return !c.token && s.offPace(c.look) <= 1 && c.cost <= 2*chosen[0].cost+3
	}
	return s.rounds(c.look) <= longestBorne || !s.anyBrief(chosen)
}
