package forecast

import (
	"slices"

	"guildhall/core/guild/combat"
)

// playbook is what sensible tactics know of one stat block in one fight. Its figures are rough averages that serve
// only to choose between commands. Worth is counted in HP saved for one's own side.
type playbook struct {
	build
	with, against *army
	// exchange is the worth of dealing 1 damage, and rounds how long the fight should last.
	exchange, rounds float64
	// menace is its output, weighed by how easy it is to hit.
	menace float64
	slots  int
	// attacksOnly is true of one with no play to weigh against its weapon.
	attacksOnly bool

	heals        []*play
	cheapestHeal int
	// loadouts[n] is the best use of n Energy.
	loadouts []loadout

	source   int
	patches  int // a feature
	features map[combat.TalentRef]int
}

// stamina is the damage that would drop someone, where a minion is as good as one blow.
func (b *playbook) stamina(f *combat.Fighter) float64 {
	if b.minions {
		return float64(f.HP) * b.against.blow
	}
	return float64(f.HP + f.TempHP)
}

// add appraises a leg's combatants and appends it.
func (p *Plan) add(l *leg) {
	state := l.engine.State().Clone()
	state.Map, state.Pending = nil, combat.Decision{}
	e := l.engine.Fork()
	e.Load(&state)

	var armies [combat.Bystanders + 1]army
	for side := range armies {
		armies[side] = armyOf(e, l.sides[side])
	}
	type key struct {
		block int
		side  combat.Side
	}
	shared := map[key]*playbook{}
	l.books = make([]*playbook, len(state.Fighters)+1)
	var firsts []combat.ID
	for side, ids := range l.sides {
		own, other := &armies[side], &armies[enemyOf(combat.Side(side))]
		for _, id := range ids {
			k := key{e.Fighter(id).Block, combat.Side(side)}
			if shared[k] == nil {
				shared[k] = &playbook{build: buildOf(e, id, other.defense), with: own, against: other, slots: e.Block(id).Slots}
				firsts = append(firsts, id)
			}
			l.books[id] = shared[k]
			own.enlist(&shared[k].build)
		}
	}
	for _, ids := range l.sides {
		for _, id := range ids {
			l.books[id].with.hp += l.books[id].stamina(e.Fighter(id))
		}
	}
	for _, id := range firsts {
		p.study(e, id, l.books)
	}
	p.legs = append(p.legs, l)
}

// study fills in what a combatant can do, and notes what it has that may go unused.
func (p *Plan) study(e *combat.Engine, id combat.ID, books []*playbook) {
	const shortest, longest = 1.5, 8
	b, block, f := books[id], e.Block(id), e.Fighter(id)
	b.exchange = min(max(b.against.output/b.with.output, 0.5), 2)
	b.rounds = min(max(min(b.against.hp/b.with.output, b.with.hp/max(b.against.output, 1)), shortest), longest)
	b.source, b.features = p.source(block.Title()), map[combat.TalentRef]int{}

	a := appraiser{plan: p, e: e, id: id, playbook: b, books: books, who: block.Title()}
	var choices [][]*play
	for _, t := range e.Talents(id) {
		if plays := a.talent(t); len(plays) > 0 {
			choices = append(choices, plays)
		}
	}
	free := a.abilities()
	if f.Grenades > 0 {
		free = append(free, a.grenade())
	}
	if f.Patches > 0 {
		b.patches = p.feature(a.who, "Trauma Patches", neverCalledFor)
	}
	if len(b.heals) > 0 {
		b.cheapestHeal = slices.MinFunc(b.heals, func(x, y *play) int { return x.energy - y.energy }).energy
	}
	b.loadouts = loadouts(choices, free, max(f.Energy, 0), b.slots)

	b.attacksOnly = len(choices)+len(free)+len(b.heals) == 0
	harm := b.output
	for _, x := range free {
		harm = max(harm, (b.output+x.amount*a.caught(x))/2)
	}
	b.menace = harm * hitChance(float64(e.Defense(id)), b.against.toHit)
}

// thriftiestHeal is the heal of one that gives most for its Energy, or nil.
func (b *playbook) thriftiestHeal() (best *play) {
	for _, x := range b.heals {
		if !x.mass && (best == nil || x.amount*float64(best.energy) > best.amount*float64(x.energy)) {
			best = x
		}
	}
	return best
}
