package tactics

import (
	"math"

	"guildhall/core/guild/combat"
)

// answer accepts a question, or else declines it.
func (c *Chooser) answer(d *combat.Decision) {
	switch wanted := c.wants(d); {
	case wanted && d.Question == combat.AskAbility && c.pickAbility(d):
	case !wanted || !c.accept(d):
		c.choose(combat.Decline, combat.Nobody)
	case c.profile != nil:
		if feature, own := c.profile.features[d.Talent]; own {
			c.choice.Feature = feature
		}
	}
}

// pickAbility takes the offered ability that is worth most. The engine aims it, except at an area.
func (c *Chooser) pickAbility(d *combat.Decision) bool {
	if c.profile == nil {
		return false
	}
	asked := c.e.Ability(d.Ability)
	x := c.best(c.profile.triggered, -1, func(x *action) bool {
		return x.ability.When == asked.When && (isChosen(asked.When) || x.ability.Name == asked.Name)
	})
	switch {
	case x == nil:
		return false
	case x.area && c.use(x, c.targets[0], c.targets[1:]...):
		return true
	}
	choice := c.choose(combat.Accept, c.targets[0])
	choice.Index, choice.Feature = x.index, x.feature
	return c.allowed()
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
	case d.Question.IsGMs():
		return true
	case d.Question == combat.AskFreeAttack, d.Question == combat.AskLastMinion, d.Question == combat.AskThreat:
		return true
	case d.Question == combat.AskAbility, d.Question == combat.AskMorale:
		return c.sensible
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
