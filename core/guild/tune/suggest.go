package tune

import (
	"cmp"
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/creature/bestiary"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/forecast"
)

const (
	mostSuggestions = 3
	mostOfAKind     = 6
	// mostCasts is how many sets of creatures are tried, and mostOwnBands how many of the GM's own lead one.
	mostCasts, mostOwnBands = 9, 24
)

var errNoCreatures = errors.New("there are no creatures to choose from")

// Suggest builds encounters of creatures that belong together, as they are written if it can. They replace the foes
// who are not locked. Each seed draws other creatures. It may find none.
func Suggest(ctx context.Context, request Request) ([]Proposal, error) {
	s := newSearch(ctx, request)
	switch {
	case len(s.Compendium) == 0:
		return nil, errNoCreatures
	case s.party.heroes == 0:
		return nil, forecast.ErrNoHeroes
	}
	start := s.original()
	var locked []*creature.Creature
	need := s.party.matchFor(s.Want)
	for i := range start.Groups {
		switch g := &start.Groups[i]; {
		case g.Ally:
			need += s.party.mightOf(s.rules, g)
		case g.Locked:
			locked, need = append(locked, &g.Creature), need-s.party.mightOf(s.rules, g)
		default:
			g.Count, start.origins[i].source = 0, suggested
		}
	}
	need = max(need, s.party.might/5)
	random := rand.New(new(dice.NewRand(s.Options.Seed)))
	var casts []cast
	for _, b := range newKinship(s.Compendium).bands(random, locked) {
		for again := range 3 {
			c := s.castFrom(b, need, len(locked) > 0, random)
			c.misfit += 2 * float64(again) // other bands come first
			casts = append(casts, c)
		}
	}
	slices.SortStableFunc(casts, func(a, b cast) int { return cmp.Compare(a.misfit, b.misfit) })
	var ways []way
	for _, c := range casts[:min(len(casts), mostCasts)] {
		ways = append(ways, s.stage(start, c))
	}
	return s.offer(ways, mostSuggestions)
}

// band is creatures that belong together.
type band struct {
	name    string
	members []*creature.Creature
}

// bands lists the bestiary's bands, and one for each of some of the GM's own creatures. Foes who are staying have only
// their kin, if they have any.
func (k kinship) bands(random *rand.Rand, staying []*creature.Creature) []band {
	withKin := func(b band, of ...*creature.Creature) band {
		for _, kin := range k.of(of...) {
			b.members = append(b.members, kin.Creature)
		}
		return b
	}
	if len(staying) > 0 {
		if b := withKin(band{name: "With " + staying[0].Title()}, staying...); len(b.members) > 0 {
			return []band{b}
		}
	}
	all := make([]band, len(bestiary.Bands()))
	var own []*creature.Creature
	for _, one := range k.all {
		if slices.ContainsFunc(staying, func(c *creature.Creature) bool { return c.Title() == one.Title() }) {
			continue
		}
		for _, i := range one.bands {
			all[i].name, all[i].members = bestiary.Bands()[i].Name, append(all[i].members, one.Creature)
		}
		if one.bands == nil {
			own = append(own, one.Creature)
		}
	}
	for _, i := range random.Perm(len(own))[:min(len(own), mostOwnBands)] {
		all = append(all, withKin(band{members: []*creature.Creature{own[i]}}, own[i]))
	}
	return slices.DeleteFunc(all, func(b band) bool { return len(b.members) == 0 })
}

// cast is the few of a band who are to make one fight, the leader first.
type cast struct {
	name  string
	parts []part
	// misfit is low for a cast of several roles that should reach the rung with a handful of tokens.
	misfit float64
}

type part struct {
	recruit
	role guild.Role // none for minions
	// might and rounds are of one token.
	might, rounds float64
	once          bool
}

// castFrom draws a leader whom the party can stand, and then followers worth fighting, of other roles if it can.
func (s *search) castFrom(b band, need float64, hasLeader bool, random *rand.Rand) cast {
	var left []part
	for _, c := range b.members {
		g := encounter.Group{Creature: *c, Count: 1}
		p := part{role: c.MindInUse(s.rules).Role, once: isOneOfAKind(s.rules, &g)}
		if c.Class == guild.KindMinion {
			g.Minions, p.role, p.once = encounter.UsualMinions(s.rules), "", false
		}
		p.recruit, p.might = recruit{g, suggested}, s.party.mightOf(s.rules, &g)
		p.rounds = s.party.roundsFor(s.rules, &g)
		left = append(left, p)
	}
	out := cast{name: b.name, misfit: random.Float64()}
	take := func(misfit func(p *part) float64) (p part, least float64) {
		best := 0
		for i := range left {
			if m := misfit(&left[i]) + 1.2*random.Float64(); i == 0 || m < least {
				best, least = i, m
			}
		}
		p = left[best]
		left = slices.Delete(left, best, best+1)
		return p, least
	}
	off := func(p *part, ideal float64) float64 { return math.Abs(math.Log2(p.might / ideal)) }
	leader, _ := take(func(p *part) float64 {
		switch {
		case p.role == guild.Boss && (hasLeader || p.might > 0.9*need):
			return 3 + off(p, need)
		case p.role == guild.Boss:
			return off(p, 0.7*need) - 0.5
		case p.role == "":
			return 2 + off(p, need/3.5)
		}
		return off(p, need/3.5)
	})
	if b.name == "" { // it is the band of one of the GM's own, who must be in it
		if i := slices.IndexFunc(left, func(p part) bool { return p.group.Creature.ID == b.members[0].ID }); i >= 0 {
			leader, left[i] = left[i], leader
		}
		out.name = leader.group.Title() + " and company"
	}
	out.parts = []part{leader}
	each, repeatable := max(need-leader.might, need/5)/3.5, 0
	for len(left) > 0 && repeatable < 2 && len(out.parts) < 5 {
		p, misfit := take(func(p *part) float64 {
			m := off(p, each)
			if slices.ContainsFunc(out.parts, func(other part) bool { return other.role == p.role }) {
				m++
			}
			if p.role == guild.Boss {
				m += 10
			}
			return m
		})
		if misfit > 2.7 && len(out.parts) > 1 || p.role == guild.Boss {
			break
		}
		if out.parts = append(out.parts, p); !p.once {
			repeatable++
		}
	}
	out.misfit += out.awkwardness(need)
	return out
}

// order lists the parts as they join a growing fight: one of each, and then by turns. A leader who stands well above
// the rest is joined by another only now and then.
func (c *cast) order() (order []int) {
	for round := range mostOfAKind {
		for i, p := range c.parts {
			above := i == 0 && len(c.parts) > 1 && p.might > 1.5*c.parts[1].might
			if round == 0 || !p.once && (!above || round%2 == 0) && (p.role != "" || round < 2 || len(c.parts) == 1) {
				order = append(order, i)
			}
		}
	}
	return order
}

// awkwardness is how far the cast is from having the might needed with a mix of roles, few tokens and a good length.
func (c *cast) awkwardness(need float64) float64 {
	tokens, might, rounds, roles := 0, 0.0, 0.0, map[guild.Role]bool{}
	for _, i := range c.order() {
		if p := &c.parts[i]; tokens < mostTokens && (might+p.might/2 < need || tokens < 2) {
			tokens, might, rounds, roles[p.role] = tokens+1, might+p.might, rounds+p.rounds, true
		}
	}
	return 3*max(math.Abs(math.Log2(might/need))-0.3, 0) + 0.3*float64(max(tokens-7, 3-tokens, 0)) +
		3/float64(len(roles)) + 0.6*max(rounds-longestLiked, 0)
}

// stage is the way that brings on a cast. If a step of it jumps the rung, more of its weakest part may not.
func (s *search) stage(start *variant, c cast) way {
	order, first := c.order(), len(start.Groups)
	for i := range c.parts {
		c.parts[i].group = encounter.NewGroup(s.rules, &c.parts[i].group.Creature, 1)
	}
	pair := min(len(c.parts), 2, s.party.heroes) - 1
	grow := func(v *variant, steps int) {
		for i, n := range tally(order, steps+pair, len(c.parts)) {
			if place := s.enlist(v, c.parts[i].recruit, max(n, 1)); n == 0 {
				v.Groups[place].Count = 0
			}
		}
	}
	most := min(start.room(mostMinionHeads, grow), len(order)-pair)
	w := way{title: c.name, family: c.name, from: start, fresh: true, levers: []lever{toward(harder, most, grow)}}
	weakest := 0
	for i, p := range c.parts {
		if !p.once && (c.parts[weakest].once || p.role == "" || p.might < c.parts[weakest].might) {
			weakest = i
		}
	}
	if !c.parts[weakest].once {
		w.levers = append(w.levers, toward(harder, 3, func(v *variant, steps int) {
			more := func(v *variant, steps int) {
				if g := &v.Groups[first+weakest]; g.Minions > 0 && steps > 0 {
					formMinions(s.rules, g, g.Total()+steps, harder)
				} else {
					g.Count += steps
				}
			}
			more(v, min(steps, v.room(mostAddedHeads, more)))
		}))
	}
	return w
}
