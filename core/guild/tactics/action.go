package tactics

import (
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
	// keenness favours a power that is there to be shown off, and holds back what costs Credits.
	keenness float64

	feature int // in the Appraisal's Features
}

// worthAgainst is a strike's worth against one target.
func (x *action) worthAgainst(user, target *profile, f *combat.Fighter) float64 {
	dealt := min(x.amount, target.stamina(f))
	if target.minions {
		if dealt = x.kills * target.enemy.blow; x.area && x.effect != guild.Suppresses {
			dealt *= float64(f.HP)
		}
	}
	if x.hinders == 0 || f.HasAny(guild.Disabling) {
		return dealt * user.exchange
	}
	return dealt*user.exchange + x.hinders*target.output
}
