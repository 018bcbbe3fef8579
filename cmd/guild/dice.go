package main

import (
	"fmt"
	"strings"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/wording"
)

type rollCmd struct {
	Expression []string `arg:"" help:"Such as 2d6+3."`
	seedFlag
}

func (c *rollCmd) Run(s *invocation) error {
	expr, err := dice.Parse(strings.Join(c.Expression, " "))
	if err != nil {
		return err
	}
	roller := dice.NewRand(c.seed())
	rolled := expr.Roll(&roller)
	return report(s, struct {
		Expression dice.Expr `json:"expression"`
		Total      int       `json:"total"`
		Dice       []int     `json:"dice"`
	}{expr, rolled.Total, rolled.Faces}, fmt.Sprintf("%v: %v", expr, rolled))
}

type oddsCmd struct {
	Target string `arg:"" help:"Such as 14S or 14C."`
	Bonus  int    `help:"Stat + skill + modifiers."`
}

func (c *oddsCmd) Run(s *invocation) error {
	target, err := guild.ParseTarget(c.Target)
	if err != nil {
		return err
	}
	if c.Bonus < -guild.MaxScore || c.Bonus > guild.MaxScore {
		return fmt.Errorf("the bonus must be between -%[1]d and %[1]d", guild.MaxScore)
	}
	odds := s.bookRules().Odds(target, c.Bonus)
	var text strings.Builder
	fmt.Fprintf(&text, "d20%+d against %v succeeds %s of the time", c.Bonus, target, wording.Percent(odds.Success))
	if target.Complex {
		text.WriteString("\nSuccesses  Chance")
		for n, p := range odds.Successes {
			fmt.Fprintf(&text, "\n%9d  %6s", n, wording.Percent(p))
		}
	}
	return report(s, odds, text.String())
}
