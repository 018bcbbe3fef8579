package fight

import (
	"errors"
	"fmt"
	"slices"

	"guildhall/core/dice"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/combat/narrate"
	"guildhall/core/guild/tabledice"
)

// rolledTogether has the commands in which several make the same roll. The app rolls any other die that they need.
var rolledTogether = map[combat.CommandKind]combat.Purpose{
	combat.Start: combat.ForInitiative, combat.Save: combat.ForTest}

// Asker finds the rolls of a command that the table must throw.
func (s *Session) Asker(c combat.Command, who tabledice.Throwers) tabledice.Asker {
	return func(faces []int) (tabledice.Progress, error) {
		for c.Dice = slices.Clone(faces); who != tabledice.Nobody; c.Dice = append(c.Dice, 0) {
			die, wanted, err := s.NextDie(c)
			if !wanted {
				return tabledice.Progress{Faces: c.Dice}, err
			}
			only, together := rolledTogether[c.Kind]
			if who.Include(s.Known(die.Who) && s.IsHero(die.Who)) && (!together || die.For == only) {
				request := narrate.Request(die, narrate.NamesIn(s.Engine))
				return tabledice.Progress{Faces: c.Dice, Next: &request}, nil
			}
		}
		return tabledice.Progress{Faces: c.Dice}, nil
	}
}

// RollAmount reads damage or healing that is typed as a number or as dice. The sum is empty for a plain number.
func RollAmount(text string, seed uint64) (amount int, sum string, err error) {
	expr, err := dice.Parse(text)
	if err != nil {
		return 0, "", err
	}
	rolled := expr.Roll(new(dice.NewRand(seed)))
	if len(expr.Terms) > 0 {
		sum = fmt.Sprintf("%s: %s", expr, rolled)
	} else if rolled.Total < 0 {
		return 0, "", errors.New("it cannot be below 0")
	}
	return max(rolled.Total, 0), sum, nil
}
