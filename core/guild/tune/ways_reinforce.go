package tune

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"guildhall/core/guild"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/encounter"
)

// recruit is a group that may be brought in, in some number.
type recruit struct {
	group  encounter.Group
	source source
}

// enlist adds so many steps of a recruit: that many creatures, or a few minions for each. It gives the group's place.
func (s *search) enlist(v *variant, r recruit, steps int) int {
	g := r.group.Another()
	if g.Count = steps; g.Minions > 0 {
		formMinions(s.rules, &g, 2*steps+1, harder)
	}
	return v.add(g, r.source)
}

// reinforce brings in other creatures: beside the leader from the start, or as a wave.
func (s *search) reinforce(v *variant, now *look) (ways []way) {
	leader := &v.Groups[v.Leader()]
	recruits := s.recruits(v, 0)
	bring := func(title, family string, mix []recruit, entrance encounter.Entrance) {
		pull := func(v *variant, steps int) {
			for i, r := range mix {
				// The first kind comes two at a time, and the second between them.
				n := [...]int{steps - (len(mix)-1)*(steps/3), steps / 3}[i]
				if n > 0 {
					g := &v.Groups[s.enlist(v, r, n)]
					g.Entrance, g.Hidden = entrance, leader.Hidden && !entrance.When.Arrives()
				}
			}
		}
		ways = append(ways, way{title: title, family: family, bringsOthers: true,
			levers: []lever{toward(harder, v.room(mostAddedHeads, pull), pull)}})
	}
	title, asLeader := "Add others who belong with them", encounter.Entrance{}
	if leader.Total() == 1 {
		title = "Give " + leader.Title() + " an escort"
	}
	if leader.Entrance.When.Wakes() {
		asLeader = leader.Entrance
	}
	bring(title, "escort", recruits[:min(len(recruits), 2)], asLeader)

	// A wave is of others than the escort if it can be, and not of minions, who would be too few to matter.
	wave := recruits[min(len(recruits)-1, 1)]
	if own := s.ownKind(v); wave.group.Minions > 0 && len(own) > 0 {
		wave = recruit{v.Groups[own[0]].Another(), added}
		wave.group.Entrance = encounter.Entrance{}
	} else if wave.group.Minions > 0 {
		wave = recruits[0]
	}
	round := min(max(int(s.rounds(now)), 2), lateRound)
	bring(fmt.Sprintf("Send a second wave in round %d", round), "wave", []recruit{wave},
		encounter.Entrance{When: combat.InRound, Round: round})
	ways = append(ways, s.tradeUp(v)...)
	if len(recruits) > 2 {
		bring("Call on "+recruits[2].group.Title()+" for help", "escort", recruits[2:], asLeader)
	}
	return ways
}

// tradeUp puts stronger kin in place of the weakest foes, one token for another, which keeps the fight short.
func (s *search) tradeUp(v *variant) []way {
	mightOfOne := func(g *encounter.Group) float64 { return s.party.mightOf(s.rules, g) / float64(g.Count) }
	common := v.foes(func(g *encounter.Group) bool {
		return !isOneOfAKind(s.rules, g) && g.Entrance.When == combat.FromStart && !g.Hidden
	})
	if len(common) == 0 {
		return nil
	}
	weakest := math.Inf(1)
	for _, i := range common {
		weakest = min(weakest, mightOfOne(&v.Groups[i]))
	}
	stronger := s.recruits(v, 1.5*weakest)[0]
	common = slices.DeleteFunc(common, func(i int) bool {
		return 1.3*mightOfOne(&v.Groups[i]) > mightOfOne(&stronger.group)
	})
	order := v.inProportion(common, func(i int) int { return s.spare(v, i, v.Groups[i].Count) },
		func(g *encounter.Group) int { return g.Count })
	pull := func(v *variant, steps int) {
		for i, n := range tally(order, steps, len(v.Groups)) {
			v.Groups[i].Count -= n
		}
		s.enlist(v, stronger, steps)
	}
	return []way{{title: "Swap some for stronger foes", family: "swap", bringsOthers: true,
		levers: []lever{toward(harder, min(len(order), v.room(mostAddedHeads, pull)), pull)}}}
}

// ownKind lists the groups of creatures that there could be more of.
func (s *search) ownKind(v *variant) []int {
	return v.foes(func(g *encounter.Group) bool { return g.Minions == 0 && !isOneOfAKind(s.rules, g) })
}

// recruits lists who could join the foes, the most fitting first: kin of whom about three would close the gap, and
// who have at least some might. For foes with no such kin, there are plain bodyguards.
func (s *search) recruits(v *variant, least float64) (all []recruit) {
	var present []*creature.Creature
	gap := s.party.matchFor(s.Want)
	for i := range v.Groups {
		if g := &v.Groups[i]; !g.Ally && g.Count > 0 {
			present, gap = append(present, &g.Creature), gap-s.party.mightOf(s.rules, g)
		}
	}
	each := max(gap, s.party.matchFor(s.Want)/4) / 3
	misfit := map[*creature.Creature]float64{}
	var kin []*creature.Creature
	for _, k := range newKinship(s.Compendium).of(present...) {
		g := encounter.Group{Creature: *k.Creature, Count: 1}
		if k.Class == guild.KindMinion {
			g.Minions, misfit[k.Creature] = encounter.UsualMinions(s.rules), 1
		}
		might := s.party.mightOf(s.rules, &g)
		if !isOneOfAKind(s.rules, &g) && k.MindInUse(s.rules).Role != guild.Boss && k.Tier(s.rules) <= s.party.tier+1 &&
			(least == 0 || g.Minions == 0) && might >= least && might < 0.6*s.party.matchFor(s.Want) {
			kin = append(kin, k.Creature)
			misfit[k.Creature] += math.Abs(math.Log2(might/each)) - k.closeness
		}
	}
	slices.SortStableFunc(kin, func(a, b *creature.Creature) int { return cmp.Compare(misfit[a], misfit[b]) })
	for _, c := range kin[:min(len(kin), 3)] {
		all = append(all, recruit{encounter.NewGroup(s.rules, c, 1), added})
	}
	if len(all) > 0 {
		return all
	}
	attack := s.rules.Tiers[s.party.tier-1].Attack
	guard := creature.Creature{Name: "Bodyguard", Class: guild.KindMonster, Number: attack.High}
	guard.Defense, guard.HP = creature.Benchmark(s.rules, guard.Number)
	return []recruit{{encounter.NewGroup(s.rules, &guard, 1), madeUp}}
}
