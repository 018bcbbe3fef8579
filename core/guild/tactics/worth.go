package tactics

import (
	"cmp"
	"math"
	"slices"

	"guildhall/core/guild"
	"guildhall/core/guild/combat"
)

// appraiser puts a worth on each thing that one combatant could do.
type appraiser struct {
	*profile
	fight *Appraisal
	e     *combat.Engine
	id    combat.ID
	who   string
}

// struck is the attacks that the combatant can expect in a round, and wounds the damage from them.
func (a *appraiser) struck() float64 { return a.enemy.attacks / a.own.count }
func (a *appraiser) wounds() float64 { return a.enemy.output / a.own.count }

// caught is how many enemies a strike reaches.
func (a *appraiser) caught(x *action) float64 { return min(float64(a.fight.reach(x)), a.enemy.count) }

// talent lists the ways to use a Talent that could be worth their Energy.
func (a *appraiser) talent(o combat.TalentOption) (actions []*action) {
	t, who := o.Talent, a.who
	if t.Everyone {
		// A GM seldom has creatures take a stance.
		if !a.e.IsHero(a.id) {
			return nil
		}
		who = EveryHero
	}
	why, usable := reasonFor(t, a.fight.field != nil)
	if t.ID == combat.ControlProxy && a.proxyOutput() > 0 {
		why, usable = notWorthIt, true
	}
	feature := a.fight.feature(who, t.Name, why)
	if a.features[o.Ref] = feature; !usable {
		a.fight.Features[feature].Passive = o.Permanent && t.Effect.Kind == guild.Vanishes
		return nil
	}
	if o.AtWork && !isReaction(t.Effect.Kind) {
		a.fight.Features[feature].Passive = true
	}
	if o.Permanent && o.Aim <= combat.AtFriends && t.Effect.Kind != guild.Heals && t.Effect.Kind != guild.Shapeshifts {
		a.fight.Features[feature].Passive = !isReaction(t.Effect.Kind) // the engine switches it on
		return nil
	}
	for _, use := range o.Uses {
		if use.Force > a.e.Block(a.id).MaxForce && !t.Everyone && !o.Permanent {
			a.fight.Features[feature].WhyUnused = aboveForce
			break
		}
		x := action{kind: combat.UseTalent, talent: o.Ref, force: use.Force, mode: use.Mode, effect: t.Effect.Kind,
			of: t, energy: use.Energy, times: 1, keenness: 1, feature: feature,
			takesMove: t.Action == guild.MoveAndAttack, takesAttack: t.Action == guild.AttackAction}
		switch {
		case isAid(x.effect):
			a.addAid(&x)
		case t.Effect.Kind == guild.Heals:
			a.healing(&x)
		case o.Aim == combat.AtArea || o.Aim == combat.AtFoe:
			a.power(&x)
		default:
			a.selfTalent(&x)
		}
		if x.worth > 0 {
			actions = append(actions, &x)
		}
	}
	return actions
}

// addAid keeps the cheapest use of a Talent, or of those that cost the same the strongest.
func (a *appraiser) addAid(x *action) {
	if a.aids == nil {
		a.aids = map[guild.EffectKind]*action{}
	}
	if old := a.aids[x.effect]; old == nil || x.energy <= old.energy {
		x.amount, a.aids[x.effect] = x.of.Amount(x.force).Mean(), x
	}
}

// proxyOutput is the damage that a Hero's complex proxies deal in a round, if each has an attack of its own.
func (a *appraiser) proxyOutput() (output float64) {
	for _, p := range a.fight.profiles {
		if p != nil && p.owner == a.id {
			output += p.output
		}
	}
	return output
}

func (a *appraiser) healing(x *action) {
	x.when, x.amount = asHealing, max(x.of.Amount(x.force).Mean(), 1)
	x.worth, x.times = 0.8*x.amount, int(min(a.rounds, 0.6*a.enemy.output*a.rounds/x.amount)+0.5)
	a.heals = append(a.heals, x)
	if x.of.Upgraded(x.force) {
		mass := *x
		mass.mass, mass.amount = true, x.of.Second(x.force).Mean()
		a.heals = append(a.heals, &mass)
	}
}

// power appraises a Talent that is turned on enemies in place of an attack.
func (a *appraiser) power(x *action) {
	t, areas := x.of, &a.e.Fight().Rules.Combat.Areas
	fails := 1 - a.enemy.resists(t.Effect.Save, t.Effect.TN)
	x.when, x.area = asAttack, true
	switch t.Effect.Kind {
	case guild.Blasts:
		// A cone needs no throw.
		if x.shape, x.amount, x.kills = guild.Cone, t.Amount(x.force).Mean(), 1; areas.AlwaysSave {
			x.amount *= (1 + fails) / 2
		} else {
			x.thrown = (1 + fails) / 2
		}
		x.thrown = a.lands() * cmp.Or(x.thrown, 1)
	case guild.Dazes:
		x.shape, x.hinders = guild.Square, a.lands()*fails
	case guild.Suppresses:
		if !slices.ContainsFunc(a.e.Block(a.id).Attacks, guild.Attack.IsRanged) {
			return
		}
		x.shape = combat.Lane
		x.amount, x.kills, x.hinders = fails*t.Amount(x.force).Mean(), fails, fails*t.Second(x.force).Mean()/10
	case guild.Hobbles:
		// One who cannot come to grips loses about a turn for each half of its movement.
		hits := hitChance(a.enemy.defense, float64(a.e.Block(a.id).Ranged))
		x.area, x.feet, x.hinders = false, t.Effect.Range, hits*min(t.Amount(x.force).Mean()/40, a.rounds)
	default:
		turns := min(1/(1-fails+1e-9), a.rounds/2)
		x.area, x.hinders = false, hitChance(a.enemy.defense, float64(a.e.Block(a.id).Melee))*turns
	}
	var each []float64
	for _, id := range a.fight.sides[enemyOf(a.e.Fighter(a.id).Side)] {
		if f := a.e.Fighter(id); f.Able() {
			each = append(each, x.worthAgainst(a.profile, a.fight.profiles[id], f))
		}
	}
	slices.Sort(each)
	x.worth, x.times = -a.output*a.exchange, int(math.Ceil(a.rounds/2))
	for _, worth := range each[max(len(each)-int(a.caught(x)), 0):] {
		x.worth += worth
	}
	if x.effect == guild.Hobbles { // it is for a turn in which no weapon reaches
		x.worth, x.times = max(x.worth, spareWorth*float64(x.energy)), 1
	}
}

// lands is the chance that a thrown square comes down near enough.
func (a *appraiser) lands() float64 {
	r := &a.e.Fight().Rules.Combat.Areas
	return guild.Chance(r.ThrowTN-r.ScatterStep*(r.Square/2+1)+1, a.e.Bonus(a.id, combat.ScoreRanged))
}

func (a *appraiser) grenade() *action {
	r := &a.e.Fight().Rules.Combat
	return &action{when: asAttack, kind: combat.ThrowGrenade, area: true, shape: guild.Square, keenness: 0.7,
		kills:   a.lands(),
		amount:  a.lands() * r.Grenade.Mean() * (1 - a.enemy.resists(guild.AthleticsSave, r.Areas.GrenadeTN)/2),
		feature: a.fight.feature(a.who, "Grenades", weaponBetter)}
}
