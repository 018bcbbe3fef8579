package tactics

import (
	"math"

	"guildhall/core/guild"
	"guildhall/core/guild/combat"
)

const (
	// point is what +1 on a d20 adds to a chance.
	point = 1.0 / 20
	// stanceEdge is how much more a stance must gain than it gives up, for a player to bother.
	stanceEdge = 1.5
	hour       = 3600 // seconds
)

// selfTalent appraises a Talent used on oneself, and picks the moment for it.
func (a *appraiser) selfTalent(x *action) {
	t := x.of
	each, once := a.gain(t, x.force)
	rounds := a.rounds
	lastsHours := t.Duration(x.force).Seconds() >= hour && t.Group != guild.CombatTalent
	switch kind := t.Effect.Kind; {
	case kind == guild.AddsInitiative || kind == guild.Commands || lastsHours:
		x.when = beforehand
	case x.mode == guild.OneShot:
		// The engine offers a reaction when it applies, and a stance for one turn is not worth the players' time.
		if isReaction(kind) || kind == guild.WidensCritical || t.Everyone {
			return
		}
		x.when, x.times, rounds = oneShot, int(math.Ceil(a.rounds)), 1
		if kind != guild.MultipliesAttacks && kind != guild.AddsDefense {
			rounds /= a.attacks
		}
	case t.Group == guild.CombatTalent:
		x.when = sustain
	case t.Action == guild.AttackAction || t.Action == guild.MoveAndAttack:
		x.when, rounds, once = asFirstAttack, rounds-0.5, once-a.output*a.exchange
	case t.Action == guild.OneMinute:
		return
	default:
		x.when, rounds = asMove, rounds-0.5
	}
	if x.worth = each*rounds + once; x.effect == guild.Trips || x.effect == guild.Pushes {
		x.worth = max(x.worth, spareWorth*float64(x.energy))
	}
}

// gain is a Talent's worth in each round that it is at work, and once.
func (a *appraiser) gain(t *guild.Talent, force int) (each, once float64) {
	if t.ID == combat.ControlProxy {
		return a.proxyOutput() * a.exchange, 0
	}
	block, amount := a.e.Block(a.id), t.Amount(force).Mean()
	perHit, perDamage := a.attacks*a.blow*a.exchange, a.attacks*a.hit*a.exchange
	// Any hit kills a minion.
	perDamage *= 1 - a.enemy.minionHP/max(a.enemy.hp, 1)
	aim := func(bonus float64) float64 {
		return (hitChance(a.enemy.defense, float64(a.weapon.ToHit)+bonus) - a.hit) * perHit
	}
	shield := amount * point * a.struck() * a.enemy.blow
	hits, fightWounds := a.wounds()/max(a.enemy.blow, 1), a.wounds()*a.rounds
	swing := float64(a.weapon.Damage.Max() - a.weapon.Damage.Min())
	switch t.Effect.Kind {
	case guild.AddsToHit:
		each = aim(amount)
	case guild.AddsDamage:
		each = amount * perDamage
	case guild.Ambushes:
		each = 0.8 * amount * perDamage
	case guild.AddsMeleeDamage:
		each = a.withWeapon(func(w guild.Attack) float64 { return w.Damage.Mean() + amount })
	case guild.HardensFists:
		each = a.withWeapon(func(w guild.Attack) float64 {
			if !w.Unarmed {
				return 0
			}
			return amount + float64(w.Damage.Bonus)
		})
	case guild.Shapeshifts:
		strength := max(block.Stats[guild.Strength], block.Stats[guild.Dexterity], block.Stats[guild.Endurance])
		toHit := block.Melee + strength - block.Stats[guild.Strength]
		each = (hitChance(a.enemy.defense, float64(toHit))*(amount+float64(strength)) - a.output) * a.exchange
	case guild.RerollsDamage:
		each = swing / 6 * perDamage
	case guild.WidensCritical:
		if a.e.IsHero(a.id) {
			each = (guild.Critical - amount) * point * (swing/2 + a.hit*a.blow) * a.exchange
		}
	case guild.MultipliesAttacks:
		each = (amount - 1) * a.hit * a.blow * a.exchange
	case guild.Grappling:
		if !a.weapon.Ranged {
			holds := hitChance(a.enemy.saves[guild.AthleticsSave]+11, float64(block.Skills[guild.Athletics]))
			each = 0.5 * a.hit * holds * a.enemy.output / a.enemy.count
		}
	case guild.Trips:
		falls := 1 - a.enemy.resists(t.Effect.Save, t.Effect.TN)
		each = a.hit * falls * float64(a.e.Fight().Rules.Combat.Flank) * point * a.own.melee * a.own.output * a.exchange
	case guild.Vanishes:
		if t.Upgraded(force) {
			each = 0.7 * a.wounds()
		}
	case guild.Presses:
		each = aim(amount) - stanceEdge*shield
	case guild.Guards:
		each = shield + stanceEdge*aim(-amount)
	case guild.AddsDefense:
		each = shield
	case guild.Parries:
		each = min(shield*a.enemy.melee, a.enemy.blow/2)
	case guild.Armors:
		each = min(amount, a.enemy.blow) * hits
	case guild.Regenerates:
		each = 0.7 * min(amount, a.wounds())
	case guild.Displaces:
		each = max(1-(amount-1)/float64(t.Effect.Die), 0) * a.wounds()
	case guild.Mirrors:
		once = min(amount*a.enemy.blow, 0.6*fightWounds)
	case guild.GrantsTempHP:
		once = min(amount, 0.8*fightWounds)
	case guild.Revives:
		once = min(fightWounds/float64(max(block.MaxHP, 1)), 1) * (a.enemy.blow + a.output*a.exchange) / 2
	case guild.TurnsFortune:
		once = min(0.5+0.1*float64(force), 0.8) * a.blow * a.exchange
	case guild.AddsInitiative:
		once = amount * point * a.output * a.exchange
	case guild.Commands:
		once = (amount + float64(block.Stats[guild.Charisma]) + 2) * point * a.own.output * a.exchange
	default:
	}
	return each, once
}

// withWeapon is what the best melee weapon would gain over the usual one, with the damage that a Talent gives it.
func (a *appraiser) withWeapon(blow func(guild.Attack) float64) (gain float64) {
	for _, w := range a.e.Block(a.id).Attacks {
		if !w.IsRanged() {
			gain = max(gain, (a.attacks*hitChance(a.enemy.defense, float64(w.ToHit))*blow(w)-a.output)*a.exchange)
		}
	}
	return gain
}
