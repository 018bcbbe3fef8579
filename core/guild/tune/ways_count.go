package tune

import (
	"fmt"
	"slices"

	"guildhall/core/guild/combat"
	"guildhall/core/guild/encounter"
)

// lateRound is when foes who are held back arrive.
const lateRound = 3

// changeCounts adds to the foes who are there, or thins them out, keeping their proportions.
func (s *search) changeCounts(v *variant, d direction) []way {
	groups := v.foes(func(g *encounter.Group) bool { return !isOneOfAKind(s.rules, g) })
	if leader := v.Leader(); d == harder && len(groups) > 1 && v.Groups[leader].Total() == 1 {
		groups = slices.DeleteFunc(groups, func(i int) bool { return i == leader })
	}
	most := func(i int) int { return byDirection(d, mostAddedHeads, s.spare(v, i, v.Groups[i].Total())) }
	order := v.inProportion(groups, most, (*encounter.Group).Total)
	pull := func(v *variant, steps int) {
		for i, n := range tally(order, steps, len(v.Groups)) {
			switch g := &v.Groups[i]; {
			case n == 0:
			case g.Minions > 0:
				formMinions(s.rules, g, g.Total()+n*int(d), d)
			default:
				g.Count += n * int(d)
			}
		}
	}
	steps := len(order)
	if d == harder {
		steps = min(steps, v.room(mostAddedHeads, pull))
	}
	return []way{{title: byDirection(d, "Bring more of the same", "Send fewer of them"), family: "count",
		levers: []lever{toward(d, steps, pull)}}}
}

// holdBack has some of the foes arrive late.
func (s *search) holdBack(v *variant) []way {
	groups := v.foes(func(g *encounter.Group) bool { return g.Entrance.When == combat.FromStart && g.Key == 0 })
	tokens := func(g *encounter.Group) int { return g.Count }
	order := v.inProportion(groups, func(i int) int { return s.spare(v, i, v.Groups[i].Count) }, tokens)
	pull := func(v *variant, steps int) {
		for i, n := range tally(order, steps, len(v.Groups)) {
			if n > 0 {
				v.Groups[v.split(i, n)].Entrance = encounter.Entrance{When: combat.InRound, Round: lateRound}
			}
		}
	}
	// With more than half held back, the second wave is the fight.
	return []way{{title: fmt.Sprintf("Hold some back until round %d", lateRound), family: "wave", doubtful: true,
		levers: []lever{toward(easier, (len(order)+1)/2, pull)}}}
}

// hasten brings forward the waves that come late, which also shortens the fight.
func (s *search) hasten(v *variant, d direction) []way {
	late := v.foes(func(g *encounter.Group) bool {
		return g.Entrance.When == combat.InRound && g.Entrance.Round > byDirection(d, 2, int(longestLiked)-1)
	})
	if len(late) == 0 {
		return nil
	}
	pull := func(v *variant, _ int) {
		for _, i := range late {
			v.Groups[i].Entrance.Round = byDirection(d, 2, lateRound)
		}
	}
	return []way{{title: "Bring the late arrivals in sooner", family: "wave", levers: []lever{toward(d, 1, pull)}}}
}

// spare is how many of those in a group can go. The last of the leaders stays, as does one whom anything refers to.
func (s *search) spare(v *variant, group, have int) int {
	if s.keepsGroups || group == v.Leader() || v.Groups[group].Key != 0 {
		return have - 1
	}
	return have
}

// inProportion lists groups over and over, each up to its most, and the larger more often.
func (v *variant) inProportion(groups []int, most func(group int) int, size func(*encounter.Group) int) (order []int) {
	taken, limit := make([]int, len(v.Groups)), make([]int, len(v.Groups))
	for _, i := range groups {
		limit[i] = most(i)
	}
	for {
		next := -1
		for _, i := range groups {
			if taken[i] < limit[i] &&
				(next < 0 || (taken[i]+1)*size(&v.Groups[next]) < (taken[next]+1)*size(&v.Groups[i])) {
				next = i
			}
		}
		if next < 0 {
			return order
		}
		order = append(order, next)
		taken[next]++
	}
}

// tally counts how often each of so many places comes in the first steps of an order.
func tally(order []int, steps, places int) []int {
	counts := make([]int, places)
	for _, i := range order[:min(steps, len(order))] {
		counts[i]++
	}
	return counts
}
