package combat

import "guildhall/core/guild"

// ChanceToResist is the chance that someone passes the roll against an ability. It reports false if there is none.
func (e *Engine) ChanceToResist(a *guild.Ability, id ID) (float64, bool) {
	if scoreOf(a.Save) == NoScore || !isResisted(a) || e.block(id).Minions && !a.Damage.IsZero() {
		return 0, false
	}
	save := task{Kind: taskTest, Consequence: thenResist, Who: id, Score: scoreOf(a.Save), TN: a.SaveTN}
	return e.previewD20(save).Chance, true
}
