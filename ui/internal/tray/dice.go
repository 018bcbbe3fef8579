package tray

import (
	"fmt"
	"strconv"

	"fyne.io/fyne/v2"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/wording"
	"guildhall/ui/internal/kit"
)

func (t *Tray) dicePage() (fyne.CanvasObject, fyne.Focusable) {
	const widestChart = 120
	facts, problem, chart := kit.Caption(""), kit.Problem(), kit.NewChart(84)
	describe := func(text string) {
		t.state.expression = text
		problem.Set("")
		if target, bonus, ok := guild.ParseRoll(text); ok {
			facts.Set(t.chartOdds(chart, target, bonus))
			return
		}
		var outcomes []kit.Outcome
		facts.Set("Type any dice, or a Basic Roll such as 14C +3. Enter rolls.")
		if expr, err := dice.Parse(text); err == nil {
			facts.Set(fmt.Sprintf("From %d to %d, averaging %g.", expr.Min(), expr.Max(), expr.Mean()))
			if expr.Max()-expr.Min() <= widestChart {
				for i, chance := range expr.Distribution().Chance {
					outcomes = append(outcomes,
						kit.Outcome{Label: strconv.Itoa(expr.Min() + i), Chance: chance, Tone: kit.Accent})
				}
			}
		}
		chart.Set(outcomes)
	}
	entry := kit.NewEntry("2d6+3", describe).With(t.state.expression)
	roll := func() {
		if target, bonus, ok := guild.ParseRoll(entry.Text); ok {
			t.state.rollCheck(t.host.Rules(), target, guild.Sum{}.With("bonus", bonus), 0)
		} else if expr, err := dice.Parse(entry.Text); err == nil {
			t.state.rollDice(expr.String(), expr)
		} else {
			facts.Set("")
			problem.SetError(err)
			return
		}
		entry.SelectAll()
		t.showRoll()
	}
	entry.Scratch, entry.OnSubmitted = true, func(string) { roll() }
	entry.OnKey = func(key *fyne.KeyEvent) bool {
		if key.Name == fyne.KeyEscape {
			t.Toggle()
		}
		return key.Name == fyne.KeyEscape
	}
	quick := kit.Flow()
	for _, sides := range []int{4, 6, 8, 10, 12, 20, 100} {
		die := dice.D(1, sides)
		quick.Add(kit.NewButton(die.String(), nil, func() { t.RollDice(die.String(), die) }))
	}
	describe(entry.Text)
	return kit.Column(kit.Row(kit.Stretch(entry), kit.NewButton("Roll", kit.DiceIcon, roll).Primary()),
		quick, facts, problem, chart), entry
}

// chartOdds draws a Basic Roll's exact odds and returns them in words.
func (t *Tray) chartOdds(chart *kit.Chart, target guild.Target, bonus int) string {
	odds := t.host.Rules().Odds(target, bonus)
	outcomes := []kit.Outcome{{Label: "Fail", Chance: odds.Successes[0], Tone: kit.Bad}}
	for n, chance := range odds.Successes[1:] {
		label := "Succeed"
		if target.Complex {
			label = strconv.Itoa(n + 1)
		}
		if chance > 0 {
			outcomes = append(outcomes, kit.Outcome{Label: label, Chance: chance, Tone: kit.Accent})
		}
	}
	chart.Set(outcomes)
	return fmt.Sprintf("d20 %s against %v succeeds %s of the time.", guild.Signed(bonus), target,
		wording.Percent(odds.Success))
}
