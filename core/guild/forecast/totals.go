package forecast

import "math"

// Result adds up the trials so far.
func (ts *Trials) Result() Result {
	p := ts.plan
	r := Result{
		Odds: ts.Odds(), Options: p.opts, RoundCap: p.opts.roundCap(), Hurt: p.hurt, Assumptions: p.assumptions(),
		Stalemate: ts.chance(func(t *tally) int { return t.stalemates }),
		Falls:     ts.falls(), OnMap: p.OnMap(),
		ByRounds: ts.spread(func(t *tally) []int { return t.byRounds }),
		ByHPLeft: ts.spread(func(t *tally) []int { return t.byHPLeft[:] }),
		Unused:   p.unused(func(i int) bool { return ts.sum(func(t *tally) int { return t.used[i] }) > 0 }),
	}
	r.Options.Runs = ts.played
	variance := ts.mean(func(t *tally) int { return t.roundsSquared }) - r.Rounds*r.Rounds
	r.RoundsMargin = confidence * math.Sqrt(max(variance, 0)/float64(ts.played))
	for len(r.ByRounds) > 1 && r.ByRounds[len(r.ByRounds)-1] == 0 {
		r.ByRounds = r.ByRounds[:len(r.ByRounds)-1]
	}
	for i, m := range p.members {
		if m.hero {
			r.Heroes = append(r.Heroes, ts.heroResult(i))
		}
	}
	r.ByDown = ts.spread(func(t *tally) []int { return t.byDown[:len(r.Heroes)+1] })
	for i := range p.fights {
		r.Encounters = append(r.Encounters, ts.encounterResult(i))
	}
	return r
}

// Odds is the main part of the Result, and is quicker to add up.
func (ts *Trials) Odds() Odds {
	p, fullHP := ts.plan, 0
	for _, m := range p.members {
		fullHP += count(m.hero) * m.start.MaxHP
	}
	o := ts.odds(fullHP, func(t *tally) *outcomes { return &t.outcomes })
	o.Mission = p.opts.Mission || len(p.fights) > 1
	return o
}

// Commands is how many the engines have been given, which measures the work done without a clock.
func (ts *Trials) Commands() int { return ts.sum(func(t *tally) int { return t.commands }) }

func (ts *Trials) odds(fullHP int, of func(*tally) *outcomes) Odds {
	played := ts.sum(func(t *tally) int { return of(t).played })
	lost := ts.sum(func(t *tally) int { return of(t).hpLost })
	toll := mean(lost, played*fullHP)
	variance := mean(ts.sum(func(t *tally) int { return of(t).hpLostSquared }), played*fullHP*fullHP) - toll*toll
	return Odds{
		Toll: toll, TollError: math.Sqrt(max(variance, 0) / float64(max(played, 1))),
		Win:     Chance{ts.sum(func(t *tally) int { return of(t).wins }), played},
		Wipe:    Chance{ts.sum(func(t *tally) int { return of(t).wipes }), played},
		AnyDown: Chance{ts.sum(func(t *tally) int { return of(t).anyDown }), played},
		AnyDead: Chance{ts.sum(func(t *tally) int { return of(t).anyDead }), played},
		Rounds:  mean(ts.sum(func(t *tally) int { return of(t).rounds }), played),
	}
}

func (ts *Trials) encounterResult(i int) EncounterResult {
	f, fullHP, fullEnergy := ts.plan.fights[i], 0, 0
	for _, h := range f.heroes {
		fullHP, fullEnergy = fullHP+f.engine.Fighter(h.id).MaxHP, fullEnergy+f.engine.Block(h.id).MaxEnergy
	}
	odds := ts.odds(fullHP, func(t *tally) *outcomes { return &t.fights[i].outcomes })
	stock := func(of func(*fightTally) *stockTally) Stock {
		return Stock{
			HP:          mean(ts.sum(func(t *tally) int { return of(&t.fights[i]).hp }), odds.Win.Of*fullHP),
			Energy:      mean(ts.sum(func(t *tally) int { return of(&t.fights[i]).energy }), odds.Win.Of*fullEnergy),
			PatchesUsed: mean(ts.sum(func(t *tally) int { return of(&t.fights[i]).patches }), odds.Win.Of),
		}
	}
	return EncounterResult{
		Name: f.engine.Fight().Title(), Odds: odds, OnMap: f.onMap,
		Start: stock(func(t *fightTally) *stockTally { return &t.start }),
		Stock: stock(func(t *fightTally) *stockTally { return &t.end }),
	}
}

func (ts *Trials) heroResult(i int) HeroResult {
	m := &ts.plan.members[i]
	h := HeroResult{
		Name: m.name, MaxHP: m.start.MaxHP, MaxEnergy: m.block.MaxEnergy,
		Down:     ts.chance(func(t *tally) int { return t.members[i].down }),
		Dead:     ts.chance(func(t *tally) int { return t.members[i].dead }),
		HP:       ts.mean(func(t *tally) int { return t.members[i].hp }),
		Energy:   ts.mean(func(t *tally) int { return t.members[i].energy }),
		Patches:  ts.mean(func(t *tally) int { return t.members[i].patches }),
		Grenades: ts.mean(func(t *tally) int { return t.members[i].grenades }),
	}
	most, total := 0, 0
	for threat, name := range ts.plan.threats {
		damage := ts.sum(func(t *tally) int { return t.members[i].damage[threat] })
		if total += damage; damage > most {
			most, h.Threat = damage, name
		}
	}
	h.ThreatShare = mean(most, total)
	return h
}

func (ts *Trials) spread(counts func(*tally) []int) []float64 {
	chances := make([]float64, len(counts(&ts.workers[0].tally)))
	for n := range chances {
		chances[n] = ts.mean(func(t *tally) int { return counts(t)[n] })
	}
	return chances
}

func (ts *Trials) sum(count func(*tally) int) (total int) {
	for _, w := range ts.workers {
		if w != nil {
			total += count(&w.tally)
		}
	}
	return total
}

func (ts *Trials) chance(count func(*tally) int) Chance { return Chance{ts.sum(count), ts.played} }

func (ts *Trials) mean(count func(*tally) int) float64 { return mean(ts.sum(count), ts.played) }
