package tactics

import (
	"guildhall/core/guild"
	"guildhall/core/guild/combat"
)

// abilities lists those that take the attack action, and adds those that the engine offers to the profile.
func (a *appraiser) abilities() (actions []*action) {
	for _, o := range a.e.Abilities(a.id) {
		x := a.ability(&o)
		useful := x.amount+x.hinders+x.own > 0 || x.friendly
		why := weaponBetter
		jumps := a.fight.field != nil && !useful && o.When == guild.AsAction && o.Teleport > 0
		switch {
		case !o.Runs():
			why = gmJudges
		case o.When != guild.AsAction || x.friendly || jumps:
			why = neverCalledFor
		case !useful:
			why = needsMap
		}
		x.feature = a.fight.feature(a.who, o.Name, why)
		switch {
		case o.When == guild.AsAction && useful:
			actions = append(actions, x)
		case jumps:
			a.jump = x
		case o.When != guild.AsAction && o.Runs():
			a.triggered = append(a.triggered, x)
			// The engine sets off the rest by itself, with no choice that could be counted.
			a.fight.Features[x.feature].Passive = !isChosen(o.When) && a.fight.opts.Style == Sensible
		}
	}
	return actions
}

// isChosen is true of the triggers at which a creature picks one of its abilities.
func isChosen(when guild.Trigger) bool {
	return when == guild.AsReaction || when == guild.AfterHeroTurn
}

func (a *appraiser) ability(o *combat.AbilityOption) *action {
	x := &action{when: asAttack, kind: combat.UseAbility, index: o.Index, ability: &o.Ability, keenness: 1,
		shape: o.Area, feet: o.Range,
		area: o.Aim == combat.AtArea, onSelf: o.Aim == combat.AtSelf, friendly: o.Helps() && !o.Harms()}
	if x.area {
		x.moreCaught = a.e.CaughtWithoutMap(&o.Ability) - DefaultAreaTargets
	}
	if o.Every > 1 || o.Uses > 0 {
		x.keenness = 1.2
	}
	if x.amount = a.enemy.harmOf(&o.Ability); x.amount > 0 {
		x.kills = 1
	}
	if o.Inflicts.Is(guild.Disabling) {
		x.hinders = (1 - a.enemy.resists(o.Save, o.SaveTN)) * min(float64(o.Lasts()), a.rounds)
	}
	if a.fight.field != nil && o.Harms() && x.hinders == 0 && (o.Inflicts != guild.NoCondition || o.Push+o.Pull > 0) {
		const setback = 0.3 // of a turn, for being slowed, floored or shoved
		x.hinders = setback * (1 - a.enemy.resists(o.Save, o.SaveTN))
	}
	boost := a.bonusWorth(o.Bonus) * min(float64(o.Lasts()), a.rounds)
	if x.friendly {
		x.amount, x.boost = o.Healing.Mean(), boost
	} else {
		x.own = o.Healing.Mean()/2 + boost // about half of what it drains is wasted on the unhurt
	}
	remaining := max(a.rounds/2, 1)
	if o.Phase != nil {
		x.own += a.bonusWorth(o.Phase.Bonus)*remaining + float64(o.Phase.HP)
	}
	if o.Summons != nil {
		x.own += a.summonsWorth(o.Summons, remaining)
	}
	return x
}

// bonusWorth is what a bonus gains in a turn for one who fights like this combatant.
func (a *appraiser) bonusWorth(b guild.Bonus) float64 {
	dealt := a.attacks * (float64(b.ToHit)*point*a.blow + float64(b.Damage)*a.hit)
	return dealt*a.exchange + float64(b.Defense)*point*a.struck()*a.enemy.blow
}

// summonsWorth is the damage that summoned creatures deal in so many rounds, and some of what they draw off.
func (a *appraiser) summonsWorth(s *guild.Summons, rounds float64) float64 {
	blocks := summonedBlocks(a.e, s)
	if len(blocks) == 0 {
		return 0
	}
	p, count := a.fight.byBlock[blockOnSide{blocks[0], a.e.Fighter(a.id).Side}], float64(max(s.Count, 1))
	if p.minions {
		return p.output*rounds*a.exchange + count*a.enemy.blow/2
	}
	return count * (p.output*rounds*a.exchange + float64(s.Block.MaxHP)/2)
}

// harmOf is the damage that an ability deals to one of the side whom it reaches, at once and later.
func (s *sideFigures) harmOf(a *guild.Ability) float64 {
	const mostTurns = 3 // that ongoing damage has to work in
	fails := 1 - s.resists(a.Save, a.SaveTN)
	harm := a.Damage.Mean()*(1+fails)/2 + a.Ongoing.Mean()*float64(min(a.Lasts(), mostTurns))*fails
	if a.Zone > 0 {
		harm += a.Damage.Mean() * (1 + fails) / 2 // they start one turn in it, and then move out
	}
	return harm
}

// triggeredOutput is the damage of a round from the abilities that take no action.
func (p *profile) triggeredOutput(all []guild.Ability) (output float64) {
	var afterHeroes float64
	for i := range all {
		a := &all[i]
		harm, times := p.enemy.harmOf(a), 0.0
		if a.Area != guild.OneTarget {
			harm *= min(DefaultAreaTargets, p.enemy.count)
		}
		switch a.When {
		case guild.OnHit:
			times = p.attacks * p.hit
		case guild.AsAura, guild.AsReaction:
			times = 1
		case guild.AfterHeroTurn:
			times = p.enemy.count
		default:
		}
		if a.Every > 1 || a.Uses > 0 {
			times = min(times, 1/float64(max(a.Every, 2)))
		}
		if a.When == guild.AfterHeroTurn {
			afterHeroes = max(afterHeroes, harm*times) // only one is used each time
		} else {
			output += harm * times
		}
	}
	return output + afterHeroes
}
