package tune

import (
	"math"
	"slices"

	"guildhall/core/guild"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/encounter"
)

// How crowded tuning will make a fight. One that is past these already gets no more.
const (
	mostTokens      = 12 // of the foes, where a minion group is one
	mostAddedHeads  = 8
	mostMinionHeads = 16 // of all the foes, when minions are added
)

// variant is the encounter with some changes. Its groups keep their places, even with nobody left in them, and new
// ones come last.
type variant struct {
	encounter.Encounter
	// origins has an entry for each group.
	origins []origin
	// others is the rest of a night's fights, when they are tuned together.
	others []*variant
}

// origin is what a group's changes are told from.
type origin struct {
	// was is shared among variants, and only read.
	was    *encounter.Group
	source source
	// moved says where the group starts, if that has changed.
	moved string
}

// source is where a group comes from.
type source uint8

const (
	kept      source = iota
	splitOff         // from a group that was there
	added            // as it is written
	madeUp           // so that its numbers have to be told
	suggested        // in place of the foes that were there
)

// original is the encounter as it stands. Whatever a change might otherwise disturb is fixed: where everyone starts,
// and who the leader to defeat is.
func (s *search) original() *variant {
	v := &variant{Encounter: s.Encounter.Clone()}
	if v.Map != nil {
		v.Place(v.Lineup(s.rules, s.Party.Heroes))
	}
	if v.Objective.Goal == combat.DefeatLeader && v.HasFoes() {
		v.Objective.Leader = v.Refer(v.Leader())
	}
	for _, g := range v.Clone().Groups {
		v.origins = append(v.origins, origin{was: &g})
	}
	return v
}

// finished is the encounter that a variant stands for, with squares for the newcomers.
func (s *search) finished(v *variant) encounter.Encounter {
	e := v.Clone()
	e.Groups = slices.DeleteFunc(e.Groups, func(g encounter.Group) bool { return g.Count < 1 })
	if e.Intended = s.Want.String(); e.Map != nil {
		e.Place(e.Lineup(s.rules, s.Party.Heroes))
	}
	return e
}

func (v *variant) clone() *variant {
	out := &variant{Encounter: v.Clone(), origins: slices.Clone(v.origins)}
	for _, other := range v.others {
		out.others = append(out.others, other.clone())
	}
	return out
}

// fights is the variant and its others.
func (v *variant) fights() []*variant { return append([]*variant{v}, v.others...) }

// foes lists the groups of foes that may be changed and that pass a test.
func (v *variant) foes(passes func(*encounter.Group) bool) (groups []int) {
	for i := range v.Groups {
		if g := &v.Groups[i]; !g.Ally && !g.Locked && g.Count > 0 && passes(g) {
			groups = append(groups, i)
		}
	}
	return groups
}

func anyGroup(*encounter.Group) bool { return true }

func notMinions(g *encounter.Group) bool { return g.Minions == 0 }

// crowd counts the foes.
func (v *variant) crowd() (tokens, heads, minions int) {
	for i := range v.Groups {
		if g := &v.Groups[i]; !g.Ally {
			tokens, heads, minions = tokens+g.Count, heads+g.Total(), minions+g.Count*g.Minions
		}
	}
	return tokens, heads, minions
}

// room is how many steps of a change that adds foes can be taken before the fight is too crowded.
func (v *variant) room(mostAdded int, pull func(*variant, int)) (steps int) {
	_, headsBefore, minionsBefore := v.crowd()
	for ; steps < mostMinionHeads; steps++ {
		more := v.clone()
		pull(more, steps+1)
		tokens, heads, minions := more.crowd()
		if tokens > mostTokens || heads > headsBefore+mostAdded || minions > minionsBefore && heads > mostMinionHeads {
			break
		}
	}
	return steps
}

// add brings in a group, and gives its place.
func (v *variant) add(g encounter.Group, from source) int {
	was := g
	was.Creature = g.Creature.Clone()
	v.Groups, v.origins = append(v.Groups, g), append(v.origins, origin{was: &was, source: from})
	return len(v.Groups) - 1
}

// split makes a group of its own of the last few of one, who stay on their squares, and gives its place.
func (v *variant) split(group, count int) int {
	g := &v.Groups[group]
	part := g.Another()
	part.Count, g.Count = count, g.Count-count
	if len(g.At) > g.Count {
		part.At, g.At = g.At[g.Count:], slices.Clip(g.At[:g.Count])
	}
	v.origins[group].was = new(*v.origins[group].was)
	v.origins[group].was.Count -= count
	return v.add(part, splitOff)
}

// edit changes the creatures of some groups. What a creature derives from its numbers, such as its role and its
// Energy, is written down first wherever it would change too.
func (v *variant) edit(r *guild.Ruleset, groups []int, change func(*creature.Creature)) {
	for _, i := range groups {
		c := &v.Groups[i].Creature
		was := c.StatBlock(r)
		change(c)
		now := c.StatBlock(r)
		if now.Mind != was.Mind || now.Unique != was.Unique {
			c.Mind, c.Unique = was.Mind, &was.Unique
		}
		if now.Slots != was.Slots || now.MaxEnergy != was.MaxEnergy || now.MaxForce != was.MaxForce {
			c.Slots, c.Energy, c.Force = was.Slots, was.MaxEnergy, was.MaxForce
		}
		if now.Face != was.Face {
			c.Face = was.Face
		}
	}
}

// thinOut keeps a share of a group's heads, and at least one.
func (v *variant) thinOut(r *guild.Ruleset, group int, share float64) {
	g := &v.Groups[group]
	switch left := max(int(math.Round(float64(g.Total())*share)), 1); {
	case left >= g.Total():
	case g.Minions > 0:
		formMinions(r, g, left, easier)
	default:
		g.Count = left
	}
}

// formMinions gives a Group about so many heads. Its groups are all of one size, so it may round in a direction.
func formMinions(r *guild.Ruleset, g *encounter.Group, heads int, round direction) {
	largest := max(r.Combat.MinionGroup, 2)
	if heads < 1 {
		g.Count = 0
		return
	}
	for heads = max(heads, 2); ; heads += int(round) {
		if groups := (heads + largest - 1) / largest; heads%groups == 0 {
			g.Count, g.Minions = groups, heads/groups
			return
		}
	}
}
