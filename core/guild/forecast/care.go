package forecast

import "guildhall/core/guild/combat"

// energyPrice is the HP that a point of Energy must heal to be well spent, when nobody is in danger.
const energyPrice = 3

// aidFriend spends the move action on a friend who needs it, and reports whether it did.
func (p *player) aidFriend(id combat.ID, f *combat.Fighter, book *playbook) bool {
	if f.Side == combat.Party {
		patient := combat.Nobody
		for _, other := range p.leg.heroes {
			if o := p.e.Fighter(other); o.Status == combat.Dying && (patient == combat.Nobody || o.Clock > p.e.Fighter(patient).Clock) {
				patient = other
			}
		}
		// Healing would do no more for the dying than first aid does (R29).
		if patient != combat.Nobody {
			return p.order(combat.FirstAid, id, patient)
		}
	}
	return len(book.heals) > 0 && f.Energy >= book.cheapestHeal && p.heal(id, f, book)
}

// neediest is the one with the least share of HP left, if any is hurt, leaving out the dying and minions.
func (p *player) neediest(among []combat.ID) (combat.ID, *combat.Fighter) {
	best, worst := combat.Nobody, (*combat.Fighter)(nil)
	for _, id := range among {
		f := p.e.Fighter(id)
		if f.Status == combat.InPlay && f.HP < f.MaxHP && !p.leg.books[id].minions && (worst == nil || f.HP*worst.MaxHP < worst.HP*f.MaxHP) {
			best, worst = id, f
		}
	}
	return best, worst
}

// heal uses the healing that does most for its Energy. Danger makes Energy cheap, even what was saved for later.
func (p *player) heal(id combat.ID, f *combat.Fighter, book *playbook) bool {
	patient, hurt := p.neediest(p.leg.sides[f.Side])
	if hurt == nil {
		return false
	}
	m := &p.minds[id]
	energy, price := f.Energy-m.saved, float64(energyPrice)
	danger := 3*hurt.HP <= hurt.MaxHP || float64(hurt.HP) <= book.against.blow && 3*hurt.HP <= 2*hurt.MaxHP
	if danger {
		energy, price = f.Energy, price/2
	}
	var best *play
	top := 0.0
	for _, x := range book.heals {
		if x.energy > energy || !danger && float64(hurt.MaxHP-hurt.HP) < x.amount ||
			x.takesAttack && (!danger || f.HP <= 0 || f.Turn.Attack) || x.kind == combat.UseAbility && !f.AbilityReady(x.index) {
			continue
		}
		if worth := p.wouldHeal(f.Side, x, hurt) - price*float64(x.energy); worth > top {
			best, top = x, worth
		}
	}
	if best == nil || !danger && p.nearlyOver(f, book) {
		return false
	}
	m.healing = max(m.healing-best.energy, 0)
	if best.mass {
		patient = combat.Nobody
	}
	return p.use(id, best, patient, nil)
}

// wouldHeal is the HP that a heal would give back.
func (p *player) wouldHeal(side combat.Side, x *play, patient *combat.Fighter) (hp float64) {
	if !x.mass {
		return min(x.amount, float64(patient.MaxHP-patient.HP))
	}
	for _, id := range p.leg.sides[side] {
		if f := p.e.Fighter(id); f.Status == combat.InPlay && !p.leg.books[id].minions {
			hp += min(x.amount, float64(f.MaxHP-f.HP))
		}
	}
	return hp
}

// patch spends the attack action on a Hero who is down, or whom the next blow would drop.
func (p *player) patch(id combat.ID, f *combat.Fighter, book *playbook) bool {
	if f.Patches == 0 || f.Side != combat.Party {
		return false
	}
	patient, hurt := p.neediest(p.leg.heroes)
	if hurt == nil || 3*hurt.HP > hurt.MaxHP || float64(hurt.HP) > book.against.blow || p.nearlyOver(f, book) {
		return false
	}
	each := max(p.e.Fight().Rules.Combat.Patch.Mean(), 1)
	patches := min(max(int(float64(hurt.MaxHP-hurt.HP)/each), 1), f.Patches)
	return (hurt.HP <= 0 || each*float64(patches) > book.output*book.exchange) && p.usePatches(id, patient, patches)
}

func (p *player) usePatches(id, patient combat.ID, patches int) bool {
	p.compose(combat.UsePatches, id, patient).Amount = patches
	p.tally.used[p.leg.books[id].patches]++
	return p.do()
}

// rest heals between two fights, where healing does its most: Talents while little of one would be wasted,
// and then patches for anyone below half.
func (p *player) rest() {
	for {
		patient, hurt := p.neediest(p.leg.heroes)
		if hurt == nil {
			return
		}
		before, low := hurt.HP, 2*hurt.HP < hurt.MaxHP
		for _, id := range p.leg.heroes {
			f, book := p.e.Fighter(id), p.leg.books[id]
			if x := book.thriftiestHeal(); hurt.HP == before && x != nil && f.Status == combat.InPlay && x.energy <= f.Energy &&
				(low || float64(hurt.MaxHP-hurt.HP) >= x.amount) {
				p.use(id, x, patient, nil)
			}
		}
		for _, id := range p.leg.heroes {
			if f := p.e.Fighter(id); low && hurt.HP == before && f.Status == combat.InPlay && f.Patches > 0 {
				p.usePatches(id, patient, 1)
			}
		}
		if hurt.HP == before {
			return
		}
	}
}
