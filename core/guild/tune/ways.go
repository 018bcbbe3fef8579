package tune

import (
	"errors"
	"slices"
	"strings"

	"guildhall/core/guild/encounter"
)

// allWays is the ways, with those that begin by thinning out a crowd among the first.
func (s *search) allWays(v *variant, now *look) ([]way, error) {
	ways := s.ways(v, now)
	thinned, err := s.thinnedWays(v, now)
	return slices.Insert(ways, min(len(ways), fewestProposals), thinned...), err
}

// ways lists the ideas for an encounter that goes as a look shows. The surest come first, in case effort runs out.
func (s *search) ways(v *variant, now *look) []way {
	d, leader := now.needs, s.leaderWays(v, now)
	var others []way
	if d == harder {
		others = s.reinforce(v, now)
	} else {
		others = slices.Concat(s.holdBack(v), s.lowerOneNumber(v))
	}
	first := min(len(leader), 1)
	ways := slices.Concat(s.recast(v, now), leader[:first], s.changeCounts(v, d), s.moveStart(v, now), others,
		s.hasten(v, d), leader[first:], s.changeDefense(v, d))
	for i := range ways {
		ways[i].from = v
	}
	return slices.DeleteFunc(ways, func(w way) bool { return w.levers[0].mostHarder+w.levers[0].mostEasier == 0 })
}

// thinnedWays are for a crowd that makes the fight too long, or far too hard. They send fewer, and go on from there.
func (s *search) thinnedWays(v *variant, now *look) ([]way, error) {
	const mostWays = 4
	crowds := v.foes(func(g *encounter.Group) bool { return g.Total() > 1 && !isOneOfAKind(s.rules, g) })
	var might, rounds [2]float64 // of the rest, and of the crowds
	for i := range v.Groups {
		if g, part := &v.Groups[i], 0; !g.Ally {
			if slices.Contains(crowds, i) {
				part = 1
			}
			might[part] += s.party.mightOf(s.rules, g)
			rounds[part] += float64(g.Count) * s.party.roundsFor(s.rules, g)
		}
	}
	kept := 1.0
	if s.rounds(now) > longestLiked+0.3 {
		kept = ((rounds[0]+rounds[1])*(idealRounds-1)/s.rounds(now) - rounds[0]) / rounds[1]
	}
	if now.needs == easier {
		kept = min(kept, (1.4*s.party.matchFor(s.Want)-might[0])/might[1])
	}
	if len(crowds) == 0 || kept > 0.8 {
		return nil, nil
	}
	thin := v.clone()
	for _, i := range crowds {
		thin.thinOut(s.rules, i, max(kept, 0.25))
	}
	then, err := s.judge(thin)
	if errors.Is(err, errSpent) || err == nil && then.needs == landed {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	ways := slices.DeleteFunc(s.ways(thin, then),
		func(w way) bool { return w.family == "count" || w.family == "start" })
	for i, w := range ways {
		ways[i].title = "Send fewer, and " + strings.ToLower(w.title[:1]) + w.title[1:]
	}
	return ways[:min(len(ways), mostWays)], nil
}

// recast changes the numbers of all the foes. It seldom fails.
func (s *search) recast(v *variant, now *look) []way {
	groups := v.foes(notMinions)
	if len(groups) == 0 {
		return nil
	}
	w := way{title: "Make " + v.name(groups) + " hit harder", family: "numbers",
		levers: []lever{s.damageLever(groups, 8)}}
	if now.needs == easier || s.rounds(now) < shortestLiked {
		w.title = "Make " + v.name(groups) + byDirection(now.needs, " stronger all round", " weaker all round")
		w.levers = []lever{s.strengthLever(groups, 12)}
	}
	return []way{w}
}

// lowerOneNumber takes away only HP, or only damage.
func (s *search) lowerOneNumber(v *variant) []way {
	groups := v.foes(notMinions)
	if len(groups) == 0 {
		return nil
	}
	ways := []way{{title: "Make " + v.name(groups) + " quicker to defeat", family: "HP",
		levers: []lever{s.hpLever(groups, 4)}}}
	if len(groups) > 1 || s.keepsGroups { // or else blunting the leader does the same
		ways = append(ways, way{title: "Make " + v.name(groups) + " hit less hard", family: "numbers",
			levers: []lever{s.damageLever(groups, 8)}})
	}
	return ways
}

// changeDefense is for minions, who have no other number to change.
func (s *search) changeDefense(v *variant, d direction) []way {
	groups := v.foes(anyGroup)
	if len(groups) == 0 || len(v.foes(notMinions)) > 0 {
		return nil
	}
	return []way{{title: "Make " + v.name(groups) + byDirection(d, " harder to hit", " easier to hit"),
		family: "numbers", levers: []lever{s.defenseLever(groups, mostDefense)}}}
}

// name is what a title calls some groups.
func (v *variant) name(groups []int) string {
	switch g := &v.Groups[groups[0]]; {
	case len(groups) > 1:
		return "the foes"
	case g.Minions > 0:
		return "the " + g.Title()
	case g.Count > 1:
		return "each " + g.Title()
	default:
		return g.Title()
	}
}

func byDirection[T any](d direction, ifHarder, ifEasier T) T {
	if d == harder {
		return ifHarder
	}
	return ifEasier
}
