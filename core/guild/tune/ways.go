package tune

import (
	"slices"

	"guildhall/core/guild/encounter"
)

// ways lists the ideas for an encounter that goes as a look shows. The surest come first, in case effort runs out.
func (s *search) ways(v *variant, now *look) []way {
	d := now.needs
	ways := slices.Concat(s.recast(v, now), s.changeCounts(v, d))
	leader := s.leaderWays(v, now)
	if d == harder {
		ways = append(ways, s.reinforce(v, now)...)
	} else {
		ways = slices.Concat(ways, s.holdBack(v), s.lowerHP(v))
	}
	first := min(len(leader), 1)
	ways = slices.Concat(ways, leader[:first], s.moveStart(v, now), s.hasten(v, d), leader[first:], s.changeDefense(v, d))
	return slices.DeleteFunc(ways, func(w way) bool {
		return len(w.levers) > 0 && w.levers[0].mostHarder+w.levers[0].mostEasier == 0
	})
}

// recast sets the foes' HP for a fight of a good length, and their damage for the rung. It seldom fails.
func (s *search) recast(v *variant, now *look) []way {
	groups := v.foes(notMinions)
	if len(groups) == 0 {
		return nil
	}
	w := way{title: "Make " + v.name(groups) + " hit harder", family: "numbers", paces: paceAlways}
	if now.needs == easier || s.rounds(now) < shortestLiked {
		w.title = "Make " + v.name(groups) + byDirection(now.needs, " stronger all round", " weaker all round")
		w.levers = []lever{s.strengthLever(groups, 12)}
	}
	return []way{w}
}

func (s *search) lowerHP(v *variant) []way {
	groups := v.foes(notMinions)
	if len(groups) == 0 {
		return nil
	}
	return []way{{title: "Make " + v.name(groups) + " quicker to defeat", family: "HP",
		levers: []lever{s.hpLever(groups, 4)}}}
}

// changeDefense is for minions, who have no other number to change.
func (s *search) changeDefense(v *variant, d direction) []way {
	groups := v.foes(anyGroup)
	if len(groups) == 0 || !slices.ContainsFunc(v.Groups, func(g encounter.Group) bool { return g.Minions > 0 }) {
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
