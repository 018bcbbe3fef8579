package forecast

import (
	"guildhall/core/guild/combat"
	"guildhall/core/guild/grid"
	"guildhall/core/guild/tactics"
)

const tenths = 10

// tally is one worker's count of what has happened.
type tally struct {
	outcomes
	commands, refusals int
	roundsSquared      int
	byRounds, byDown   []int
	byHPLeft           [tenths + 1]int
	members            []memberTally
	fights             []fightTally
	used               []int // by feature
	// falls is nil unless the plan is of one fight, on a map.
	falls map[grid.Cell]int
}

// ending is how a fight or a whole trial ended. A stalemate is Undecided.
type ending struct {
	outcome combat.Outcome
	rounds  int
	// wipe is false of a defeat that leaves a Hero standing, as when the one to be protected falls.
	wipe bool
}

// outcomes counts how some fights, or some whole trials, have ended.
type outcomes struct {
	played, wins, stalemates, wipes, anyDown, anyDead int
	rounds, hpLost, hpLostSquared                     int
}

type memberTally struct {
	down, dead, hp, energy, patches, grenades int
	damage                                    []int // by threat
}

type fightTally struct {
	outcomes
	start, end stockTally
}

type stockTally struct{ hp, energy, patches int }

func newTally(p *Plan) tally {
	t := tally{
		byRounds: make([]int, len(p.fights)*p.opts.roundCap()+1),
		byDown:   make([]int, len(p.members)+1),
		members:  make([]memberTally, len(p.members)),
		fights:   make([]fightTally, len(p.fights)),
		used:     make([]int, len(p.features)),
	}
	for i := range t.members {
		t.members[i].damage = make([]int, len(p.threats))
	}
	if len(p.fights) == 1 && p.fights[0].onMap {
		t.falls = map[grid.Cell]int{}
	}
	return t
}

func count(happened bool) int {
	if happened {
		return 1
	}
	return 0
}

func (o *outcomes) add(end ending, down, dead, hpLost int) {
	hpLost = max(hpLost, 0) // a party that ends with more than it began with has lost none
	o.hpLost += hpLost
	o.hpLostSquared += hpLost * hpLost
	o.played++
	o.wins += count(end.outcome == combat.Won)
	o.stalemates += count(end.outcome == combat.Undecided)
	o.wipes += count(end.wipe)
	o.anyDown += count(down > 0)
	o.anyDead += count(dead > 0)
	o.rounds += end.rounds
}

// left is a Hero's HP and Energy, of which the dead have none.
func left(f *combat.Fighter) (hp, energy int) {
	if f.Status == combat.Dead {
		return 0, 0
	}
	return max(f.HP, 0), f.Energy
}

// noteThreat is told of a foe's choice before it is carried out, so that the damage goes to the right account.
func (w *worker) noteThreat(choice *tactics.Choice) {
	switch {
	case choice.Kind == combat.Attack, choice.Kind == combat.Accept && w.e.State().Pending.Question == combat.AskThreat:
		w.blameFighter(choice.Actor)
	case choice.Feature != tactics.NoFeature && (choice.Kind != combat.Accept || w.e.State().Pending.Ability != 0):
		w.blame(w.fight.featureThreats[choice.Feature])
	}
}

func (w *worker) blameFighter(id combat.ID) { w.blame(w.fight.threats[w.e.Fighter(id).Block]) }

// blame settles the wounds so far, and puts those to come down to another threat.
func (w *worker) blame(threat int) {
	if threat != w.threat {
		w.countDamage()
		w.threat = threat
	}
}

// countDamage puts the Heroes' new wounds down to the current threat.
func (w *worker) countDamage() {
	for _, h := range w.fight.heroes {
		p := &w.progress[h.member]
		w.tally.members[h.member].damage[w.threat] += p.latest.Tally.Taken - p.counted
		p.counted = p.latest.Tally.Taken
	}
}

// countStock notes what the party has now.
func (w *worker) countStock(t *stockTally) {
	for _, h := range w.fight.heroes {
		f := w.progress[h.member].latest
		hp, energy := left(f)
		t.hp, t.energy = t.hp+hp, t.energy+energy
		t.patches += w.plan.members[h.member].start.Patches - f.Patches
	}
}

// countFight notes how one fight ended.
func (w *worker) countFight(index int, end ending) {
	t, down, dead, lost := &w.tally.fights[index], 0, 0, 0
	for _, h := range w.fight.heroes {
		p := &w.progress[h.member]
		if p.enteredHP == 0 || p.latest.Tally.Downs > w.fight.engine.Fighter(h.id).Tally.Downs {
			p.down, down = true, down+1
		}
		hp, _ := left(p.latest)
		lost, dead = lost+p.enteredHP-hp, dead+count(p.latest.Status == combat.Dead)
	}
	w.countStock(&t.end)
	t.add(end, down, dead, lost)
}

// countTrial notes how a whole trial left the party.
func (w *worker) countTrial(end ending) {
	t := &w.tally
	var down, dead, startHP, partyHP, fullHP int
	for i := range w.plan.members {
		m, h, f := &w.plan.members[i], &t.members[i], w.progress[i].latest
		if !m.hero {
			continue
		}
		hp, energy := left(f)
		startHP += max(m.start.HP, 0)
		wentDown, died := count(w.progress[i].down), count(f.Status == combat.Dead)
		h.down, h.dead, h.hp, h.energy = h.down+wentDown, h.dead+died, h.hp+hp, h.energy+energy
		h.patches, h.grenades = h.patches+m.start.Patches-f.Patches, h.grenades+m.start.Grenades-f.Grenades
		down, dead, partyHP, fullHP = down+wentDown, dead+died, partyHP+hp, fullHP+f.MaxHP
	}
	t.add(end, down, dead, startHP-partyHP)
	t.roundsSquared += end.rounds * end.rounds
	t.byRounds[end.rounds]++
	t.byDown[down]++
	t.byHPLeft[min((tenths*partyHP+fullHP-1)/fullHP, tenths)]++
}
