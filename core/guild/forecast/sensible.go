package forecast

import (
	"guildhall/core/guild"
	"guildhall/core/guild/combat"
)

// mind is what one combatant means to do in the fight in hand.
type mind struct {
	loadout *loadout
	// saved is Energy kept for later fights, and healing for wounds in this one.
	saved, healing int
	// sustained counts the loadout's sustained Talents that have been seen to.
	sustained int
	begun     bool
}

// makeUpMinds shares the party's Energy evenly among the fights that are left. Foes have only this one.
func (p *player) makeUpMinds(fights int) {
	for id, book := range p.leg.books {
		if book == nil {
			continue
		}
		energy := p.e.Fighter(combat.ID(id)).Energy
		budget := energy
		if id <= p.leg.carried {
			budget = (energy + fights - 1) / fights
		}
		l := &book.loadouts[min(budget, len(book.loadouts)-1)]
		p.minds[id] = mind{loadout: l, saved: energy - budget, healing: l.healing}
	}
}

// spendable is the Energy that is not spoken for.
func (p *player) spendable(id combat.ID, f *combat.Fighter) int {
	m := &p.minds[id]
	if !m.begun {
		return max(f.Energy-m.saved-m.healing-m.loadout.opening, 0)
	}
	return max(f.Energy-m.saved-m.healing, 0)
}

// prepare uses the Talents that last for hours, and those for initiative, before it is rolled.
func (p *player) prepare() {
	for id, book := range p.leg.books {
		if book == nil || !p.e.Fighter(combat.ID(id)).Able() {
			continue
		}
		for _, x := range p.minds[id].loadout.plays[beforehand] {
			if !p.e.Fighter(combat.ID(id)).Using(x.effect) {
				p.use(combat.ID(id), x, combat.Nobody, nil)
			}
		}
	}
}

func (p *player) sensibleTurn(id combat.ID, f *combat.Fighter) {
	m, book := &p.minds[id], p.leg.books[id]
	first := !m.begun
	m.begun = true
	if len(f.Effects) > 0 && f.Has(combat.Disarmed) && f.HP > 0 && !f.Turn.Move {
		p.order(combat.PickUp, id, combat.Nobody)
	}
	if !f.Turn.Move && f.Turn.Feet == 0 && !book.minions && !p.aidFriend(id, f, book) && f.HP > 0 {
		p.protectSelf(id, f, book)
	}
	if f.HP <= 0 || !f.Turn.Attack && (p.patch(id, f, book) || first && p.prepareSelf(id, f) || p.strike(id, f, book)) {
		return
	}
	if !f.Turn.Attack {
		p.activate(id, f, book)
	}
	p.attackAll(id, f)
}

// protectSelf spends the move action on protection.
func (p *player) protectSelf(id combat.ID, f *combat.Fighter, book *playbook) {
	for _, x := range p.minds[id].loadout.plays[asMove] {
		if x.energy > p.spendable(id, f) || f.Using(x.effect) || x.effect == guild.Regenerates && f.HP == f.MaxHP ||
			x.effect == guild.Revives && 2*f.HP > f.MaxHP {
			continue
		}
		if !p.nearlyOver(f, book) {
			p.use(id, x, combat.Nobody, nil)
		}
		return
	}
}

// prepareSelf spends the first attack action on a Talent that pays for it over the fight.
func (p *player) prepareSelf(id combat.ID, f *combat.Fighter) bool {
	for _, x := range p.minds[id].loadout.plays[asFirstAttack] {
		if x.energy <= p.spendable(id, f) && !f.Using(x.effect) {
			return p.use(id, x, combat.Nobody, nil)
		}
	}
	return false
}

// strike spends the attack action on a power, ability or grenade, if one beats the weapon.
func (p *player) strike(id combat.ID, f *combat.Fighter, book *playbook) bool {
	var best, caught *play
	top := book.output * book.exchange
	for _, x := range p.minds[id].loadout.plays[asAttack] {
		if x.energy > p.spendable(id, f) || x.kind == combat.UseAbility && !f.AbilityReady(x.index) ||
			x.kind == combat.ThrowGrenade && f.Grenades == 0 || x.takesMove && (f.Turn.Move || f.Turn.Feet > 0) {
			continue
		}
		if worth := x.keenness * p.catch(f, book, x); worth > top {
			best, top = x, worth
		}
		caught = x
	}
	if best == nil || f.Has(combat.Goaded) || (best.energy > 0 || best.kind == combat.ThrowGrenade) && p.nearlyOver(f, book) {
		return false
	}
	if best != caught {
		p.catch(f, book, best)
	}
	p.source = best.source
	return p.use(id, best, p.targets[0], p.targets[1:])
}

// activate spends the turn's activations: on what is to be sustained, and then on one-shots.
func (p *player) activate(id combat.ID, f *combat.Fighter, book *playbook) {
	m, most := &p.minds[id], p.e.Fight().Rules.Combat.Activations
	for plays := m.loadout.plays[sustain]; m.sustained < len(plays) && f.Turn.Activations < most; m.sustained++ {
		if x := plays[m.sustained]; x.energy <= p.spendable(id, f) && !f.Using(x.effect) && f.SlotsUsed() < book.slots {
			p.use(id, x, combat.Nobody, nil)
		}
	}
	for _, x := range m.loadout.plays[oneShot] {
		if f.Turn.Activations < most && x.energy <= p.spendable(id, f) && !f.Using(x.effect) && !p.nearlyOver(f, book) {
			p.use(id, x, combat.Nobody, nil)
		}
	}
}

func (p *player) use(id combat.ID, x *play, target combat.ID, others []combat.ID) bool {
	c := p.compose(x.kind, id, target)
	c.Targets, c.Talent, c.Force, c.Mode, c.Index, c.Mass, c.Area, c.Off = others, x.talent, x.force, x.mode, x.index, x.mass, x.shape, noPosition
	if !p.do() {
		return false
	}
	p.tally.used[x.feature]++
	return true
}
