package tactics

import (
	"math"

	"guildhall/core/guild/combat"
)

// answer accepts a question, or else declines it.
func (c *Chooser) answer(d *combat.Decision) bool {
	if !c.wants(d) || !c.accept(d) {
		c.choose(combat.Decline, combat.Nobody)
	} else if feature, own := c.profile.features[d.Talent]; own {
		c.choice.Feature = feature
	}
	return true
}

func (c *Chooser) accept(d *combat.Decision) bool {
	if d.Question.OffersAttack() {
		target := d.Against
		if target == combat.Nobody {
			target = c.target(c.enemies())
		}
		if c.attack(target) && c.allowed() {
			return true
		}
	}
	// Left to itself, the engine finds a target in reach.
	return c.try(combat.Accept, combat.Nobody)
}

func (c *Chooser) wants(d *combat.Decision) bool {
	switch {
	case d.Question == combat.AskFreeAttack, d.Question == combat.AskLastMinion, d.Question == combat.AskThreat:
		return true
	case !c.sensible, d.Energy > c.spendable():
		return false
	case d.Question == combat.AskParry && d.Buy:
		// Energy goes on a roll only if the average one would do.
		return float64(d.Gap) <= c.e.MeanAmount(d.Talent, d.Force)+0.5
	case d.Question == combat.AskFortune:
		times := d.Force * c.e.Talent(d.Talent).Effect.Factor
		return float64(d.Gap) <= math.Floor(c.e.MeanAmount(d.Talent, d.Force))*float64(times)
	}
	return true
}
