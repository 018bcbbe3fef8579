package forecast

import (
	"slices"

	"guildhall/core/guild/combat"
)

// weakest is the one standing with the fewest HP, and of equals the first. A minion group's HP is its head count.
func weakest(e *combat.Engine, among []combat.ID) combat.ID {
	best, fewest := combat.Nobody, 0
	for _, id := range among {
		if f := e.Fighter(id); f.Able() && (best == combat.Nobody || f.HP < fewest) {
			best, fewest = id, f.HP
		}
	}
	return best
}

// target is whom a combatant attacks next, or Nobody.
func (p *player) target(id combat.ID, f *combat.Fighter) combat.ID {
	for i := range f.Effects {
		if x := &f.Effects[i]; x.Condition == combat.Goaded && p.e.Fighter(x.Source).Able() {
			return x.Source
		}
	}
	enemies := p.leg.sides[enemyOf(f.Side)]
	if !p.sensible {
		return weakest(p.e, enemies)
	}
	if f.Side == combat.Foes && !p.plan.opts.Focus {
		// Most of the time the first pick is standing.
		if pick := enemies[p.whim.Roll(len(enemies))-1]; inSight(p.e.Fighter(pick)) {
			return pick
		}
	}
	best, top, fighters := combat.Nobody, 0.0, p.e.State().Fighters
	for _, other := range enemies {
		if o := &fighters[other-1]; inSight(o) {
			if appeal := p.appeal(f.Side, other, o); appeal > top {
				best, top = other, appeal
			}
		}
	}
	if best == combat.Nobody && !f.Turn.Skill && p.e.State().Pending.Question == combat.NoQuestion {
		if unseen := weakest(p.e, enemies); unseen != combat.Nobody && p.order(combat.Spot, id, unseen) && inSight(p.e.Fighter(unseen)) {
			return unseen
		}
	}
	return best
}

func inSight(f *combat.Fighter) bool { return f.Able() && (len(f.Effects) == 0 || !f.Unseen()) }

// appeal ranks targets. The party goes for whoever does most harm for the effort of dropping them.
func (p *player) appeal(by combat.Side, id combat.ID, f *combat.Fighter) float64 {
	book := p.leg.books[id]
	switch {
	case by == combat.Party:
		// The built-in max is slow on floats.
		if stamina := book.stamina(f); stamina > book.against.blow {
			return book.menace / stamina
		}
		return book.menace / book.against.blow
	case p.plan.opts.Focus:
		return 1 / float64(f.HP)
	}
	return float64(p.whim.Roll(1 << 20))
}

// catch leaves in p.targets the enemies whom a play would be aimed at, and returns what it is worth against them.
func (p *player) catch(f *combat.Fighter, book *playbook, x *play) (worth float64) {
	most := 1
	if x.area {
		most = p.plan.opts.AreaTargets
	}
	p.targets = p.targets[:0]
	var ranks [MaxAreaTargets]float64
	for _, id := range p.leg.sides[enemyOf(f.Side)] {
		o := p.e.Fighter(id)
		if !o.Able() || !x.area && !inSight(o) {
			continue
		}
		rank := x.against(book, p.leg.books[id], o)
		if f.Side == combat.Foes && rank > 0 {
			rank = p.appeal(f.Side, id, o)
		}
		at := len(p.targets)
		for at > 0 && ranks[at-1] < rank {
			at--
		}
		if at < most {
			copy(ranks[at+1:most], ranks[at:most])
			ranks[at], p.targets = rank, slices.Insert(p.targets[:min(len(p.targets), most-1)], at, id)
		}
	}
	for _, id := range p.targets {
		worth += x.against(book, p.leg.books[id], p.e.Fighter(id))
	}
	return worth
}

// nearlyOver reports whether a side's enemies would fall to its ordinary attacks within about half a round.
func (p *player) nearlyOver(f *combat.Fighter, book *playbook) bool {
	stamina := 0.0
	for _, id := range p.leg.sides[enemyOf(f.Side)] {
		if o := p.e.Fighter(id); o.Able() {
			if stamina += p.leg.books[id].stamina(o); stamina > book.with.output/2 {
				return false
			}
		}
	}
	return true
}
