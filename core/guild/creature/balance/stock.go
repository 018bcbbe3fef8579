package balance

import (
	"encoding/json"
	"fmt"

	"guildhall/assets/abilities"
	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/creature"
)

// ReadyAbility is one that comes with Guildhall, with the role that it suits.
type ReadyAbility struct {
	Role    guild.Role
	Ability guild.Ability
}

// ReadyAbilities lists the ready abilities, by role, with the numbers for a tier from 1 to 3.
func ReadyAbilities(r *guild.Ruleset, tier int) []ReadyAbility {
	var stored []struct {
		Role guild.Role `json:"role"`
		guild.Ability
	}
	if err := json.Unmarshal(abilities.File, &stored); err != nil {
		panic(fmt.Errorf("the built-in abilities are unreadable: %w", err))
	}
	// They are scaled as the abilities of a creature are.
	var bearer creature.Creature
	for _, s := range stored {
		bearer.Abilities = append(bearer.Abilities, s.Ability)
	}
	if tier > 1 {
		ratio := usualDamage(r, tier) / usualDamage(r, 1)
		changeAbilityDice(&bearer, func(e dice.Expr) dice.Expr { return averaging(e, e.Mean()*ratio) })
		shiftTNs(&bearer, r.Tiers[tier-1].TN-r.Tiers[0].TN)
		scalePhases(&bearer, 1, tier)
	}
	ready := make([]ReadyAbility, len(stored))
	for i, a := range bearer.Abilities {
		if s := a.Summons; s != nil {
			a.Summons = guild.NewSummons(minionOfTier(r, s.Block.Name, tier), s.Count)
		}
		ready[i] = ReadyAbility{stored[i].Role, a}
	}
	return ready
}

func minionOfTier(r *guild.Ruleset, name string, tier int) guild.StatBlock {
	c := creature.Creature{Name: name, Class: guild.KindMinion, Number: at(attackColumn.own(r, tier), 0.25)}
	c.Defense, c.HP = creature.Benchmark(r, c.Number)
	return c.StatBlock(r)
}
