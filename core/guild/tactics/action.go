package tactics

import (
	"slices"

	"guildhall/core/guild"
	"guildhall/core/guild/combat"
)

// moment is when in a fight an action is taken.
type moment uint8

const (
	beforehand moment = iota
	sustain
	oneShot
	asMove
	asFirstAttack
	asAttack
	asHealing // only sets Energy aside: the wounds decide which heal is used
	moments
)

// action is one way to use a Talent, an ability or a grenade.
type action struct {
	when moment
	// These go into the command.
	kind   combat.CommandKind
	talent combat.TalentRef
	force  int
	mode   guild.Mode
	index  int
	mass   bool
	shape  guild.Area

	effect                 guild.EffectKind
	of                     *guild.Talent
	energy                 int
	takesMove, takesAttack bool
	// worth is that of one use, and times how often the fight has room for one.
	worth float64
	times int

	// amount is the HP that it heals, or takes from each target. hinders is the turns that each target loses,
	// and kills the share of a minion group that falls, or with no area the chance that one does.
	amount, hinders, kills float64
	area                   bool
	// feet is its range at one target. thrown is the share of its worth that is left as a square, if it may be one.
	feet   int
	thrown float64
	// keenness favours a power that is there to be shown off, and holds back what costs Credits.
	keenness float64

	// The rest is for abilities. One that is friendly heals by its amount, and boost is the worth of its bonus to each.
	ability          *guild.Ability
	friendly, onSelf bool
	boost            float64
	// own is the worth of what it does to its user or summons, whomever it is aimed at.
	own float64
	// moreCaught is how many more its area catches than one of the book's.
	moreCaught int

	feature int // in the Appraisal's Features
}

// reach is the most whom an action affects.
func (a *Appraisal) reach(x *action) int {
	if !x.area {
		return 1
	}
	return min(a.opts.AreaTargets+x.moreCaught, MaxAreaTargets)
}

// worthFor is a friendly ability's worth for one ally.
func (x *action) worthFor(ally *profile, f *combat.Fighter) (worth float64) {
	if !ally.minions {
		worth = min(x.amount, float64(f.MaxHP-f.HP))
	}
	if !x.isAtWorkOn(f) {
		worth += x.boost
	}
	return worth
}

// isAtWorkOn reports whether someone has an ability's bonus already.
func (x *action) isAtWorkOn(f *combat.Fighter) bool {
	return slices.ContainsFunc(f.Effects, func(e combat.Effect) bool { return e.Name == x.ability.Name })
}

// worthAgainst is a strike's worth against one target.
func (x *action) worthAgainst(user, target *profile, f *combat.Fighter) float64 {
	dealt := min(x.amount, target.stamina(f))
	if target.minions {
		if dealt = x.kills * target.enemy.blow; x.area && x.effect != guild.Suppresses {
			dealt *= float64(f.HP)
		}
	}
	if x.hinders == 0 || f.HasAny(guild.Disabling) || x.effect == guild.Hobbles && !target.needsToMove(f) {
		return dealt * user.exchange
	}
	return dealt*user.exchange + x.hinders*target.output
}

// needsToMove reports whether slowing someone would cost them attacks.
func (p *profile) needsToMove(f *combat.Fighter) bool {
	return !p.weapon.Ranged && !p.minions && f.LastTarget == combat.Nobody && !f.Has(guild.Slowed)
}
