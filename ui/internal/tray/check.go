package tray

import (
	"fmt"

	"fyne.io/fyne/v2"

	"guildhall/core/guild"
	"guildhall/core/guild/reference/topic"
	"guildhall/core/wording"
	"guildhall/ui/internal/kit"
)

const mostBonus = 99

func bound(value *int, lowest, highest int, changed func()) *kit.Stepper {
	return kit.NewStepper(*value, lowest, highest, func(n int) {
		*value = n
		changed()
	})
}

// targetPicker sets the target by typing it or from the ladder. Enter in it rolls.
func (t *Tray) targetPicker(changed, roll func()) (entry *kit.Entry, ladder fyne.CanvasObject) {
	target, problem := &t.table.check.target, kit.Problem()
	rungs := t.host.Rules().Rolls.Ladder
	choices, grid := make([]*kit.Choice, len(rungs)), kit.Grid(3, 0)
	mark := func() {
		for i, rung := range rungs {
			choices[i].SetPicked(rung.TN == target.TN)
		}
	}
	set := func(to guild.Target) {
		*target, t.table.check.failures = to, 0
		mark()
		changed()
	}
	entry = kit.NewEntry("14S or 14C", func(text string) {
		parsed, err := guild.ParseTarget(text)
		if problem.Set(""); err == nil {
			set(parsed)
		} else if text != "" {
			problem.SetError(err)
		}
	}).With(target.String())
	entry.Scratch, entry.OnSubmitted = true, func(string) {
		if problem.Text == "" {
			roll()
		}
	}
	for i, rung := range rungs {
		label := kit.Word(fmt.Sprintf("%d %s", rung.TN, rung.Name)).Sized(12).Aligned(fyne.TextAlignCenter)
		choices[i] = kit.NewChoice(kit.CardLook, kit.Inset(4, label), func() {
			set(guild.Target{TN: rung.TN, Complex: target.Complex})
			entry.Set(target.String())
			problem.Set("")
		})
		grid.Add(choices[i])
	}
	mark()
	return entry, kit.Column(problem, grid)
}

func (t *Tray) checkPage() (fyne.CanvasObject, fyne.Focusable) {
	c := &t.table.check
	odds, chart := kit.Body(""), kit.NewChart(76)
	var retry *kit.Button
	update := func() {
		odds.Set(t.chartOdds(chart, c.after(t.host.Rules(), 0), c.sum().Total()))
		retry.SetText(fmt.Sprintf("Try again at %v", c.after(t.host.Rules(), max(c.failures, 1))))
		kit.Enable(retry, c.failures > 0)
	}
	attempt := func() {
		rules := t.host.Rules()
		if t.table.rollCheck(rules, c.after(rules, c.failures), c.sum()) {
			c.failures = 0
		} else {
			c.failures++
		}
		update()
		t.showRoll()
	}
	roll := func() {
		c.failures = 0
		attempt()
	}
	retry = kit.NewButton("", nil, attempt)
	target, ladder := t.targetPicker(update, roll)
	bonus := bound(&c.bonus, -mostBonus, mostBonus, update)
	bonus.Entry.OnSubmitted = func(string) { roll() }

	helpers := kit.Grid(2, 0)
	for i, who := range []string{"First", "Second"} {
		helpers.Add(kit.Field(who+" Hero's stat", bound(&c.stats[i], -mostBonus, mostBonus, update)))
		helpers.Add(kit.Field("and skill", bound(&c.skills[i], -mostBonus, mostBonus, update)))
	}
	helpers.Hidden = !c.assisted
	assisted := kit.NewCheck("Assisted: the better stat with the better skill", c.assisted, func(on bool) {
		c.assisted = on
		kit.ShowIf(helpers, on)
		update()
		t.view.Refresh()
	})
	update()
	return kit.Column(kit.Grid(3, 0, kit.RuleField("Target", topic.BasicRoll, target), kit.Field("Bonus", bonus),
		kit.RuleField("Minutes", topic.Assisting, bound(&c.minutes, 1, 60, update))), ladder, assisted, helpers,
		kit.Grid(2, 0, kit.NewButton("Roll", kit.DiceIcon, roll).Primary(), retry), odds, chart), target
}

func (t *Tray) opposedPage() (fyne.CanvasObject, fyne.Focusable) {
	odds := kit.NewBar("", kit.Accent)
	update := func() {
		chance := guild.OpposedChance(t.table.acting, t.table.resisting)
		odds.SetShare(chance, "The one acting wins "+wording.Percent(chance), kit.Accent)
	}
	roll := func() {
		t.table.rollOpposed()
		t.showRoll()
	}
	side := func(label string, c *guild.Contender) (fyne.CanvasObject, *kit.Entry) {
		bonus := bound(&c.Bonus, -mostBonus, mostBonus, update)
		bonus.Entry.OnSubmitted = func(string) { roll() }
		return kit.Field(label, bonus, kit.NewCheck("A Hero", c.Hero, func(on bool) {
			c.Hero = on
			update()
		})), bonus.Entry
	}
	acting, first := side("Acting", &t.table.acting)
	resisting, _ := side("Resisting", &t.table.resisting)
	update()
	return kit.Column(kit.Grid(2, 0, acting, resisting), odds,
		kit.Caption("The higher total wins. A tie goes to the Hero, or else to the one resisting."),
		kit.NewButton("Roll both", kit.DiceIcon, roll).Primary()), first
}

func (t *Tray) partyPage() (fyne.CanvasObject, fyne.Focusable) {
	party := t.party()
	if len(party) == 0 {
		add := kit.NewButton("New Hero", nil, func() {
			t.Toggle()
			t.host.Do(kit.NewHero)
		}).Primary()
		return kit.Column(kit.Body("This campaign has no party yet. Make a Hero, and everyone can roll at once here."), add), add
	}
	rows, overall := kit.Spaced(kit.Tight), kit.Caption("")
	update := func() {
		var lines []fyne.CanvasObject
		var bonuses []int
		for _, hero := range party {
			bonus := hero.Skills[t.table.skill]
			chance := guild.Chance(t.table.check.target.TN, bonus)
			bonuses = append(bonuses, bonus)
			lines = append(lines, kit.Row(kit.Stretch(kit.Line(hero.Name)), kit.Word(guild.Signed(bonus)).Bold(),
				kit.AtLeast(110, 0, kit.NewBar("", kit.Accent).SetShare(chance, wording.Percent(chance), kit.Accent))))
		}
		kit.Replace(rows, lines...)
		someone, everyone := guild.GroupChance(t.table.check.target.TN, bonuses)
		overall.Set(fmt.Sprintf("Someone succeeds %s of the time, and everyone %s.", wording.Percent(someone), wording.Percent(everyone)))
	}
	roll := func() {
		t.table.rollParty(t.host.Rules(), party)
		t.showRoll()
	}
	target, ladder := t.targetPicker(update, roll)
	skill := kit.NewSelect(guild.AllSkills()[1:], guild.Skill.String, t.table.skill, func(s guild.Skill) {
		t.table.skill = s
		update()
	})
	update()
	return kit.Column(kit.Grid(2, 0, kit.Field("Target", target), kit.Field("Skill", skill)), ladder,
		kit.NewButton("Roll for everyone", kit.DiceIcon, roll).Primary(), rows, overall), target
}
