package fight

import (
	"errors"
	"fmt"

	"guildhall/core/dice"
	"guildhall/core/guild/combat"
)

// RealDice says who throws real dice. The app rolls for everyone else.
type RealDice string

// These values are stored in the GM's preferences.
const (
	NoRealDice   RealDice = ""
	HeroRealDice RealDice = "heroes"
	AllRealDice  RealDice = "everyone"
)

// NextRealDie finds the next die of a command that somebody must throw, if there is one. It marks the dice before
// that one in the command as the app's.
func (s *Session) NextRealDie(c *combat.Command, who RealDice) (die combat.Die, wanted bool, err error) {
	for ; who != NoRealDice; c.Dice = append(c.Dice, 0) {
		die, wanted, err = s.NextDie(*c)
		if !wanted || who == AllRealDice || s.Known(die.Who) && s.IsHero(die.Who) {
			break
		}
	}
	return die, wanted, err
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
