package combat

import "guildhall/core/guild"

// Armor is how much less damage a combatant takes from each attack. Layers do not add up: the best one counts.
func (e *Engine) Armor(id ID) int {
	if x := e.bestArmor(id); x != nil {
		return x.Value
	}
	return 0
}

func (e *Engine) bestArmor(id ID) (best *Effect) {
	f := e.Fighter(id)
	for i := range f.Effects {
		if x := &f.Effects[i]; x.Kind == guild.Armors && (best == nil || x.Value > best.Value) {
			best = x
		}
	}
	return best
}

// hurt deals damage whose terms have been noted, to anyone but minions. Armor counts only against an attack.
func (e *Engine) hurt(by, id ID, amount int, attack bool) {
	f := e.Fighter(id)
	if x := e.bestArmor(id); x != nil && attack {
		amount += e.addTerm(FromArmor, e.EffectName(id, x), -min(x.Value, amount))
	}
	soaked := min(f.TempHP, amount)
	f.TempHP -= soaked
	lost, before := amount+e.addTerm(FromTempHP, "", -soaked), f.HP
	if f.HP -= lost; !e.IsHero(id) {
		f.HP = max(f.HP, 0)
	}
	f.Tally.Taken += amount
	if by != Nobody {
		e.Fighter(by).Tally.Dealt += amount
	}
	if !e.Quiet {
		e.emit(Event{Kind: Damaged, Who: by, Whom: id, Terms: e.takeTerms(), Amount: lost, After: f.HP})
	}
	if soaked > 0 && f.TempHP == 0 {
		e.endEffects(id, func(x *Effect) bool { return x.Kind == guild.GrantsTempHP })
	}
	if lost > 0 && f.HP <= 0 {
		e.fallToZero(by, id, before, before-lost < 0)
	}
	e.wounded(by, id, before)
}

// fallToZero is what comes of being at 0 HP or less.
func (e *Engine) fallToZero(by, id ID, before int, below bool) {
	f := e.Fighter(id)
	if f.Status == Dying {
		return // R29: the count stays as it is
	}
	if x := f.using(guild.Revives); x != nil && (below || !e.IsHero(id)) {
		f.HP = min(max(e.rollAmount(id, x.Talent, x.Force), 1), f.MaxHP)
		e.emit(Event{Kind: Revived, Whom: id, Name: e.talent(x.Talent).Name, Terms: e.takeTerms(), After: f.HP})
		e.endEffect(id, x)
		return
	}
	if before > 0 {
		f.Tally.Downs++
		if f.Tally.DownedBy = by; by != Nobody {
			e.Fighter(by).Tally.Felled++
		}
	}
	switch {
	case !e.IsHero(id):
		e.setStatus(id, Out) // R13
	case below:
		e.beginDying(id)
	default:
		e.emit(Event{Kind: Collapsed, Whom: id})
		e.releaseOthers(id)
	}
}

func (e *Engine) setStatus(id ID, status Status) {
	f := e.Fighter(id)
	f.Status, f.Holding = status, false
	e.emit(Event{Kind: StatusChanged, Whom: id, Status: status})
	if status != InPlay {
		e.releaseOthers(id)
	}
}

// releaseOthers frees whomever a combatant was grappling or goading.
func (e *Engine) releaseOthers(id ID) {
	for other := range e.IDs {
		if len(e.Fighter(other).Effects) > 0 {
			e.endEffects(other, func(x *Effect) bool { return x.Source == id && x.Condition.Is(guild.NeedsGiver) })
		}
	}
}
