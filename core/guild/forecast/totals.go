package forecast

import "math"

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

func (c *crew) sum(count func(*tally) int) (total int) {
	for _, p := range c.players {
		if p != nil {
			total += count(&p.tally)
		}
	}
	return total
}

func (c *crew) chance(count func(*tally) int) Chance { return Chance{c.sum(count), c.played} }

func (c *crew) mean(count func(*tally) int) float64 { return mean(c.sum(count), c.played) }

func (c *crew) commands() int { return c.sum(func(t *tally) int { return t.commands }) }

func (c *crew) wins() Chance { return c.chance(func(t *tally) int { return t.wins }) }
