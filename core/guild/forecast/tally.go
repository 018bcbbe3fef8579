package forecast

import (
	"math"

	"guildhall/core/guild/combat"
)

const tenths = 10

// tally is one worker's count of what has happened.
type tally struct {
	commands, refusals                 int
	wins, anyDown, anyDead, stalemates int
	rounds, roundsSquared              int
	byRounds, byDown                   []int
	byHPLeft                           [tenths + 1]int
	heroes                             []heroTally
	legs                               []legTally
	used                               []int // by feature
}

type heroTally struct {
	down, dead, hp, energy, patches, grenades int
	taken                                     []int // by source
}

type legTally struct{ reached, wins, anyDown, rounds, hp, energy int }

func newTally(p *Plan) tally {
	heroes := len(p.legs[0].heroes)
	t := tally{byRounds: make([]int, len(p.legs)*p.opts.roundCap()+1), byDown: make([]int, heroes+1),
		heroes: make([]heroTally, heroes), legs: make([]legTally, len(p.legs)), used: make([]int, len(p.features))}
	for i := range t.heroes {
		t.heroes[i].taken = make([]int, len(p.sources))
	}
	return t
}

func count(happened bool) int {
	if happened {
		return 1
	}
	return 0
}

// left is a Hero's HP and Energy, of which the dead have none.
func left(f *combat.Fighter) (hp, energy int) {
	if f.Status == combat.Dead {
		return 0, 0
	}
	return max(f.HP, 0), f.Energy
}

// countLeg notes how one fight ended.
func (p *player) countLeg(index, rounds int, outcome combat.Outcome) {
	t, anyDown := &p.tally.legs[index], false
	for i, id := range p.leg.heroes {
		f, before := p.e.Fighter(id), p.leg.engine.Fighter(id)
		down := f.Tally.Downs > before.Tally.Downs || before.HP <= 0
		hp, energy := left(f)
		t.hp, t.energy, anyDown = t.hp+hp, t.energy+energy, anyDown || down
		p.down[i] = p.down[i] || down
	}
	t.reached, t.rounds = t.reached+1, t.rounds+rounds
	t.wins, t.anyDown = t.wins+count(outcome == combat.Won), t.anyDown+count(anyDown)
}

// countTrial notes how the last fight of a trial left the party.
func (p *player) countTrial(rounds int, outcome combat.Outcome) {
	t := &p.tally
	var down, dead, partyHP, fullHP int
	for i, id := range p.leg.heroes {
		f, h, first := p.e.Fighter(id), &t.heroes[i], p.plan.legs[0].engine.Fighter(id)
		hp, energy := left(f)
		wentDown, died := count(p.down[i]), count(f.Status == combat.Dead)
		h.down, h.dead, h.hp, h.energy = h.down+wentDown, h.dead+died, h.hp+hp, h.energy+energy
		h.patches, h.grenades = h.patches+first.Patches-f.Patches, h.grenades+first.Grenades-f.Grenades
		down, dead, partyHP, fullHP = down+wentDown, dead+died, partyHP+hp, fullHP+f.MaxHP
	}
	t.wins, t.stalemates = t.wins+count(outcome == combat.Won), t.stalemates+count(outcome == combat.Undecided)
	t.anyDown, t.anyDead = t.anyDown+count(down > 0), t.anyDead+count(dead > 0)
	t.rounds, t.roundsSquared = t.rounds+rounds, t.roundsSquared+rounds*rounds
	t.byRounds[rounds]++
	t.byDown[down]++
	t.byHPLeft[min((tenths*partyHP+fullHP-1)/fullHP, tenths)]++
}

func (c *crew) result() Result {
	p, first := c.plan, c.plan.legs[0]
	r := Result{
		Options: p.opts, RoundCap: p.opts.roundCap(), Assumptions: p.assumptions(),
		Win:       c.wins(),
		AnyDown:   c.chance(func(t *tally) int { return t.anyDown }),
		AnyDead:   c.chance(func(t *tally) int { return t.anyDead }),
		Stalemate: c.chance(func(t *tally) int { return t.stalemates }),
		Rounds:    c.mean(func(t *tally) int { return t.rounds }),
		ByRounds:  c.spread(func(t *tally) []int { return t.byRounds }),
		ByDown:    c.spread(func(t *tally) []int { return t.byDown }),
		ByHPLeft:  c.spread(func(t *tally) []int { return t.byHPLeft[:] }),
	}
	r.Options.Runs = c.played
	variance := c.mean(func(t *tally) int { return t.roundsSquared }) - r.Rounds*r.Rounds
	r.RoundsMargin = confidence * math.Sqrt(max(variance, 0)/float64(c.played))
	for len(r.ByRounds) > 1 && r.ByRounds[len(r.ByRounds)-1] == 0 {
		r.ByRounds = r.ByRounds[:len(r.ByRounds)-1]
	}
	fullHP, fullEnergy := 0, 0
	for i := range first.heroes {
		h := c.prospect(i)
		r.Heroes, fullHP, fullEnergy = append(r.Heroes, h), fullHP+h.MaxHP, fullEnergy+h.MaxEnergy
	}
	for i, l := range p.legs {
		reached := c.sum(func(t *tally) int { return t.legs[i].reached })
		r.Legs = append(r.Legs, Leg{
			Name:    l.name,
			Win:     Chance{c.sum(func(t *tally) int { return t.legs[i].wins }), reached},
			AnyDown: Chance{c.sum(func(t *tally) int { return t.legs[i].anyDown }), reached},
			Rounds:  mean(c.sum(func(t *tally) int { return t.legs[i].rounds }), reached),
			HP:      mean(c.sum(func(t *tally) int { return t.legs[i].hp }), reached*fullHP),
			Energy:  mean(c.sum(func(t *tally) int { return t.legs[i].energy }), reached*fullEnergy),
		})
	}
	r.Unused = p.unused(func(feature int) bool { return c.sum(func(t *tally) int { return t.used[feature] }) > 0 })
	return r
}

func (c *crew) spread(counts func(*tally) []int) []float64 {
	chances := make([]float64, len(counts(&c.players[0].tally)))
	for n := range chances {
		chances[n] = c.mean(func(t *tally) int { return counts(t)[n] })
	}
	return chances
}

func (c *crew) prospect(i int) Prospect {
	e, id := c.plan.legs[0].engine, c.plan.legs[0].heroes[i]
	h := Prospect{
		Name: e.Name(id), MaxHP: e.Fighter(id).MaxHP, MaxEnergy: e.Block(id).MaxEnergy,
		Down:     c.chance(func(t *tally) int { return t.heroes[i].down }),
		Dead:     c.chance(func(t *tally) int { return t.heroes[i].dead }),
		HP:       c.mean(func(t *tally) int { return t.heroes[i].hp }),
		Energy:   c.mean(func(t *tally) int { return t.heroes[i].energy }),
		Patches:  c.mean(func(t *tally) int { return t.heroes[i].patches }),
		Grenades: c.mean(func(t *tally) int { return t.heroes[i].grenades }),
	}
	most, total := 0, 0
	for source, name := range c.plan.sources {
		taken := c.sum(func(t *tally) int { return t.heroes[i].taken[source] })
		if total += taken; taken > most {
			most, h.Threat = taken, name
		}
	}
	h.ThreatShare = mean(most, total)
	return h
}
