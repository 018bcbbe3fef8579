package forecast

import (
	"math"
	"slices"

	"guildhall/core/guild"
	"guildhall/core/guild/combat"
)

// appraiser puts a worth on each thing that one combatant could do.
type appraiser struct {
	*playbook
	plan  *Plan
	e     *combat.Engine
	id    combat.ID
	who   string
	books []*playbook // by ID
}

// struck is the attacks that the combatant can expect in a round, and wounds the damage from them.
func (a *appraiser) struck() float64 { return a.against.attacks / a.with.count }
func (a *appraiser) wounds() float64 { return a.against.output / a.with.count }

// caught is how many enemies a strike reaches.
func (a *appraiser) caught(x *play) float64 {
	if x.area {
		return min(float64(a.plan.opts.AreaTargets), a.against.count)
	}
	return 1
}

// talent lists the ways to use a Talent that could be worth their Energy.
func (a *appraiser) talent(o combat.TalentOption) (plays []*play) {
	t, who := o.Talent, a.who
	if t.Everyone {
		// A GM seldom has creatures take a stance.
		if !a.e.IsHero(a.id) {
			return nil
		}
		who = everyHero
	}
	why, modelled := reasonFor(t)
	feature := a.plan.feature(who, t.Name, why)
	if a.features[o.Ref] = feature; !modelled {
		a.plan.features[feature].always = o.Permanent && t.Effect.Kind == guild.Vanishes
		return nil
	}
	if o.AtWork && (o.Permanent || a.plan.running) && !isReaction(t.Effect.Kind) {
		a.plan.features[feature].always = true
	}
	if o.Permanent && o.Aim <= combat.AtFriends && t.Effect.Kind != guild.Heals && t.Effect.Kind != guild.Shapeshifts {
		a.plan.features[feature].always = !isReaction(t.Effect.Kind) // the engine switches it on
		return nil
	}
	for _, use := range o.Uses {
		if use.Force > a.e.Block(a.id).MaxForce && !t.Everyone && !o.Permanent {
			a.plan.features[feature].Why = "it is above their Force"
			break
		}
		x := play{kind: combat.UseTalent, talent: o.Ref, force: use.Force, mode: use.Mode, effect: t.Effect.Kind, of: t, energy: use.Energy,
			times: 1, keenness: 1, feature: feature, takesMove: t.Action == guild.MoveAndAttack, takesAttack: t.Action == guild.AttackAction}
		switch {
		case t.Effect.Kind == guild.Heals:
			a.healing(&x)
		case o.Aim == combat.AtArea || o.Aim == combat.AtFoe:
			a.power(&x)
		default:
			a.boon(&x)
		}
		if x.worth > 0 {
			plays = append(plays, &x)
		}
	}
	return plays
}

func (a *appraiser) healing(x *play) {
	x.when, x.amount = asHealing, max(x.of.Amount(x.force).Mean(), 1)
	x.worth, x.times = 0.8*x.amount, int(min(a.rounds, 0.6*a.against.output*a.rounds/x.amount)+0.5)
	a.heals = append(a.heals, x)
	if x.of.Upgraded(x.force) {
		mass := *x
		mass.mass, mass.amount = true, x.of.Second(x.force).Mean()
		a.heals = append(a.heals, &mass)
	}
}

// power appraises a Talent that is turned on enemies in place of an attack.
func (a *appraiser) power(x *play) {
	t, areas := x.of, &a.e.Fight().Rules.Combat.Areas
	fails := 1 - a.against.resists(t.Effect.Save, t.Effect.TN)
	x.when, x.area, x.source = asAttack, true, a.plan.source(a.who+"'s "+t.Name)
	switch t.Effect.Kind {
	case guild.Blasts:
		// A cone needs no throw.
		if x.shape, x.amount, x.kills = guild.Cone, t.Amount(x.force).Mean(), 1; areas.AlwaysSave {
			x.amount *= (1 + fails) / 2
		}
	case guild.Dazes:
		x.hinders = a.lands() * fails
	case guild.Suppresses:
		if !slices.ContainsFunc(a.e.Block(a.id).Attacks, guild.Attack.IsRanged) {
			return
		}
		x.amount, x.kills, x.hinders = fails*t.Amount(x.force).Mean(), fails, fails*t.Second(x.force).Mean()/10
	default:
		x.area, x.hinders = false, hitChance(a.against.defense, float64(a.e.Block(a.id).Melee))*min(1/(1-fails+1e-9), a.rounds/2)
	}
	var each []float64
	for id := range a.e.IDs {
		if f := a.e.Fighter(id); f.Able() && f.Side.Opposes(a.e.Fighter(a.id).Side) {
			each = append(each, x.against(a.playbook, a.books[id], f))
		}
	}
	slices.Sort(each)
	x.worth, x.times = -a.output*a.exchange, int(math.Ceil(a.rounds/2))
	for _, worth := range each[max(len(each)-int(a.caught(x)), 0):] {
		x.worth += worth
	}
}

// lands is the chance that a thrown square comes down near enough.
func (a *appraiser) lands() float64 {
	r := &a.e.Fight().Rules.Combat.Areas
	return guild.Chance(r.ThrowTN-r.ScatterStep*(r.Square/2+1)+1, a.e.Bonus(a.id, combat.ScoreRanged))
}

func (a *appraiser) grenade() *play {
	r := &a.e.Fight().Rules.Combat
	return &play{when: asAttack, kind: combat.ThrowGrenade, area: true, keenness: 0.7, kills: a.lands(),
		amount:  a.lands() * r.Grenade.Mean() * (1 - a.against.resists(guild.AthleticsSave, r.Areas.GrenadeTN)/2),
		feature: a.plan.feature(a.who, "Grenades", weaponBetter), source: a.plan.source(a.who + "'s grenades")}
}

// abilities lists those that strike, and adds those that heal to the playbook.
func (a *appraiser) abilities() (strikes []*play) {
	if a.minions {
		base := &a.e.Fight().Blocks[a.e.Fighter(a.id).Block]
		for _, known := range base.Talents {
			a.plan.feature(a.who, known.Talent.Name, onlyMinions)
		}
		for _, ability := range base.Abilities {
			a.plan.feature(a.who, ability.Name, onlyMinions)
		}
		return nil
	}
	for _, o := range a.e.Abilities(a.id) {
		fails := 1 - a.against.resists(o.Save, o.SaveTN)
		x := &play{when: asAttack, kind: combat.UseAbility, index: o.Index, area: o.Area != guild.OneTarget, keenness: 1, takesAttack: true}
		if o.Every > 1 {
			x.keenness = 1.2
		}
		if o.Inflicts == guild.Stuns || o.Inflicts == guild.Grapples {
			x.hinders = fails
		}
		why := weaponBetter
		switch {
		case !o.Damage.IsZero():
			x.amount, x.kills = (o.Damage.Mean()+o.Healing.Mean()/a.caught(x))*(1+fails)/2, 1
			strikes = append(strikes, x)
		case x.hinders > 0:
			strikes = append(strikes, x)
		case o.Inflicts != guild.NoAffliction:
			why = needsMap
		case !o.Healing.IsZero():
			x.amount, why = o.Healing.Mean(), neverCalledFor
			a.heals = append(a.heals, x)
		default:
			why = gmJudges
		}
		x.feature, x.source = a.plan.feature(a.who, o.Name, why), a.plan.source(a.who+"'s "+o.Name)
	}
	return strikes
}
