package forecast

import "guildhall/core/guild/combat"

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
