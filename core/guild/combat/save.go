package combat

import (
	"slices"

	"guildhall/core/guild"
)

// SaveConditions lists what failing a Save can give, starting with none: those that need nothing more said.
func SaveConditions() []guild.Condition {
	given := slices.DeleteFunc(guild.ImposableConditions(), func(c guild.Condition) bool {
		return !c.Is(guild.Harmful) || c.Is(guild.NeedsGiver)
	})
	return append([]guild.Condition{guild.NoCondition}, given...)
}

func (e *Engine) checkSave(c *Command) Refusal {
	if c.Test == nil || !e.isTest(c.Test) ||
		c.Imposed != nil && !slices.Contains(SaveConditions(), c.Imposed.Condition) {
		return ErrMalformed
	}
	return e.checkAmount(c)
}

// rollSaves treats those caught as an area does. R28: if it does damage, it kills every minion.
func (e *Engine) rollSaves(c *Command) {
	save := task{Kind: taskTest, Consequence: thenResist, Score: c.Test.Score, TN: c.Test.TN.TN, Amount: c.Amount,
		Halved: true}
	if c.Imposed != nil {
		save.Inflicts = c.Imposed.Condition
	}
	first := len(e.s.Agenda)
	for id := range c.targets {
		if save.Who = id; c.Amount > 0 && e.block(id).Minions {
			e.killMinions(Nobody, id, e.Fighter(id).HP)
		} else {
			e.push(save)
		}
	}
	slices.Reverse(e.s.Agenda[first:])
}
