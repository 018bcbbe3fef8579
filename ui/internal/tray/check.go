package tray

import (
	"fmt"

	"fyne.io/fyne/v2"

	"guildhall/core/guild"
	"guildhall/core/guild/reference/topic"
	"guildhall/core/guild/tabledice"
	"guildhall/core/wording"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

const mostBonus = 99

// fields binds a page's inputs to the tray's settings. A change brings the whole page up to date.
func (t *Tray) fields() form.Fields[state] {
	v := &form.View{}
	return form.For(t.host, func() *state { return &t.state }, func(_ string, change func(*state)) {
		change(&t.state)
		v.Update()
	}).In(v)
}

func number(f form.Fields[state], value *int, lowest, highest int) *kit.Stepper {
	return f.Number(lowest, highest, func(*state) *int { return value })
}

// targetPicker sets the target by typing it or from the ladder. Enter in it rolls.
func (t *Tray) targetPicker(v *form.View, roll func()) (entry *kit.Entry, ladder fyne.CanvasObject) {
	target, problem := &t.state.check.target, kit.Problem()
	grid := kit.Grid(3, 0)
	set := func(to guild.Target) {
		*target, t.state.check.failures = to, 0
		v.Update()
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
	for _, rung := range t.host.Rules().Rolls.Ladder {
		label := kit.Word(fmt.Sprintf("%d %s", rung.TN, rung.Name)).Sized(12).Aligned(fyne.TextAlignCenter)
		choice := kit.NewChoice(kit.CardLook, kit.Inset(4, label), func() {
			set(guild.Target{TN: rung.TN, Complex: target.Complex})
			entry.Set(target.String())
			problem.Set("")
		})
		v.Watch(func() { choice.SetPicked(rung.TN == target.TN) })
		grid.Add(choice)
	}
	return entry, kit.Column(problem, grid)
}

func (t *Tray) checkPage() (fyne.CanvasObject, fyne.Focusable) {
	f, c := t.fields(), &t.state.check
	settle := func(natural int) {
		rules := t.host.Rules()
		if t.state.rollCheck(rules, c.after(rules, c.failures), c.sum(), natural) {
			c.failures = 0
		} else {
			c.failures++
		}
		f.Update()
		t.showRoll()
	}
	attempt := func() { settle(0) }
	throw := func() {
		request := tabledice.Check("The Hero", "", c.sum().Total(), c.after(t.host.Rules(), 0))
		t.host.AskRolls(tabledice.Each(request), tabledice.Progress{Next: &request}, func(faces []int) error {
			c.failures = 0
			settle(request.Skip(faces)[0])
			return nil
		})
	}
	roll := func() {
		c.failures = 0
		attempt()
	}
	odds, chart, retry := kit.Body(""), kit.NewChart(76), kit.NewButton("", nil, attempt)
	f.Watch(func() {
		odds.Set(t.chartOdds(chart, c.after(t.host.Rules(), 0), c.sum().Total()))
		retry.SetText(fmt.Sprintf("Try again at %v", c.after(t.host.Rules(), max(c.failures, 1))))
		kit.Enable(retry, c.failures > 0)
	})
	target, ladder := t.targetPicker(f.View, roll)
	bonus := number(f, &c.bonus, -mostBonus, mostBonus)
	bonus.Entry.OnSubmitted = func(string) { roll() }

	helpers := kit.Grid(2, 0)
	for i, who := range []string{"First", "Second"} {
		helpers.Add(kit.Field(who+" Hero's stat", number(f, &c.stats[i], -mostBonus, mostBonus)))
		helpers.Add(kit.Field("and skill", number(f, &c.skills[i], -mostBonus, mostBonus)))
	}
	assisted := f.Also(func(*state) {
		kit.ShowIf(helpers, c.assisted)
		t.view.Refresh()
	}).Tick("Assisted: the better stat with the better skill", func(*state) *bool { return &c.assisted })
	helpers.Hidden = !c.assisted
	inputs := kit.Grid(3, 0, kit.RuleField("Target", topic.BasicRoll, target), kit.Field("Bonus", bonus),
		kit.RuleField("Minutes", topic.Assisting, number(f, &c.minutes, 1, 60)))
	buttons := kit.Row(kit.Stretch(kit.NewButton("Roll", kit.DiceIcon, roll).Primary()),
		kit.NewButton("Real dice…", nil, throw), retry)
	return kit.Column(inputs, ladder, assisted, helpers, buttons, odds, chart), target
}

func (t *Tray) opposedPage() (fyne.CanvasObject, fyne.Focusable) {
	f, odds := t.fields(), kit.NewBar("", kit.Accent)
	f.Watch(func() {
		chance := guild.OpposedChance(t.state.acting, t.state.resisting)
		odds.SetShare(chance, "The one acting wins "+wording.Percent(chance), kit.Accent)
	})
	roll := func() {
		t.state.rollOpposed()
		t.showRoll()
	}
	side := func(label string, c *guild.Contender) (fyne.CanvasObject, *kit.Entry) {
		bonus := number(f, &c.Bonus, -mostBonus, mostBonus)
		bonus.Entry.OnSubmitted = func(string) { roll() }
		return kit.Field(label, bonus, f.Tick("A Hero", func(*state) *bool { return &c.Hero })), bonus.Entry
	}
	acting, first := side("Acting", &t.state.acting)
	resisting, _ := side("Resisting", &t.state.resisting)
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
		return kit.Column(kit.Body("This campaign has no party yet. Make a Hero, and everyone can roll at once here."),
			add), add
	}
	f, rows, overall := t.fields(), kit.Spaced(kit.Tight), kit.Caption("")
	f.Watch(func() {
		var lines []fyne.CanvasObject
		var bonuses []int
		for _, hero := range party {
			bonus := hero.Skills[t.state.skill]
			chance := guild.Chance(t.state.check.target.TN, bonus)
			bonuses = append(bonuses, bonus)
			lines = append(lines, kit.Row(kit.Stretch(kit.Line(hero.Name)), kit.Word(guild.Signed(bonus)).Bold(),
				kit.AtLeast(110, 0, kit.NewBar("", kit.Accent).SetShare(chance, wording.Percent(chance), kit.Accent))))
		}
		kit.Replace(rows, lines...)
		someone, everyone := guild.GroupChance(t.state.check.target.TN, bonuses)
		overall.Set(fmt.Sprintf("Someone succeeds %s of the time, and everyone %s.",
			wording.Percent(someone), wording.Percent(everyone)))
	})
	roll := func() {
		t.state.rollParty(t.host.Rules(), party, nil)
		t.showRoll()
	}
	throw := func() {
		var requests []tabledice.Request
		for _, hero := range party {
			requests = append(requests,
				tabledice.Check(hero.Name, t.state.skill.String(), hero.Skills[t.state.skill], t.state.check.target))
		}
		ask := tabledice.Each(requests...)
		t.host.Fail(t.host.AskRollsTogether(t.state.skill.String(), ask, func(faces []int) error {
			t.state.rollParty(t.host.Rules(), party, faces)
			t.showRoll()
			return nil
		}))
	}
	target, ladder := t.targetPicker(f.View, roll)
	skill := form.Choice(f, guild.AllSkills()[1:], guild.Skill.String, func(s *state) *guild.Skill { return &s.skill })
	return kit.Column(kit.Grid(2, 0, kit.Field("Target", target), kit.Field("Skill", skill)), ladder,
		kit.Row(kit.Stretch(kit.NewButton("Roll for everyone", kit.DiceIcon, roll).Primary()),
			kit.NewButton("Real dice…", nil, throw)), rows, overall), target
}
