package heroes

import (
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild"
	"guildhall/core/guild/hero"
	"guildhall/core/guild/reference/topic"
	"guildhall/core/wording"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

func (s *sheetView) play(v *form.View) fyne.CanvasObject {
	problems := func() []hero.Problem { return s.Hero().Problems(s.Rules) }
	warning := v.When(func() bool { return len(problems()) > 0 }, func(v *form.View) fyne.CanvasObject {
		return kit.Callout(kit.Warn, kit.Row(kit.Stretch(v.Text(kit.Line("").Toned(kit.Warn), func() string {
			all := problems()
			if len(all) == 1 {
				return all[0].Text
			}
			return fmt.Sprintf("%d things break the rules. %s", len(all), all[0].Text)
		})), kit.Link("Review", func() { s.Turn(rulesPage) })))
	})
	scores := form.Section(v, kit.Column(), func() bool { return s.editing }, func(v *form.View) []fyne.CanvasObject {
		return objects(s.defenses(v), s.stats(v),
			kit.Grid(2, 380, kit.Column(s.skills(v), s.talentLines(v)), kit.Column(s.weapons(v))))
	})
	hint := v.Text(kit.Caption(""), func() string {
		if s.editing {
			return "A score typed here costs no XP, and is listed under Rules for the GM to allow. " +
				"To buy a step, go to Advance."
		}
		return "Click a stat, skill or weapon to roll it."
	})
	editScores := v.Check("Edit scores", func() bool { return s.editing }, func(on bool) {
		s.editing = on
		v.Update()
	})
	return kit.Scrolling(warning, kit.Grid(2, 380, s.health(v), s.energy(v)),
		kit.Spaced(0, kit.Row(kit.Stretch(hint), editScores), scores))
}

func (s *sheetView) health(v *form.View) fyne.CanvasObject {
	bar := kit.NewBar("HP", kit.Accent)
	v.Watch(func() {
		hp, most := s.Sheet.HP, s.Sheet.MaxHP.Total()
		text, tone := fmt.Sprintf("HP %d / %d", hp, most), kit.Bad
		switch {
		case s.Hero().Dead:
			text = "Dead"
		case hp < 0:
			text += ", dying"
		case hp == 0:
			text += ", can only move"
		case 2*hp > most:
			tone = kit.Accent
		}
		bar.SetShare(float64(hp)/float64(max(most, 1)), text, tone)
	})
	hp := v.Stepper(-guild.MaxScore, guild.MaxScore, func() int { return s.Sheet.HP }, func(n int) {
		s.Editor.Edit("hp", func(h *hero.Hero) { h.SetHP(s.Rules, n) })
	}).Unsigned()
	v.Watch(func() { hp.Max = s.Sheet.MaxHP.Total() })
	temporary := v.Stepper(0, guild.MaxScore, func() int { return s.Hero().TempHP },
		func(n int) { s.Editor.Edit("temporary", func(h *hero.Hero) { h.TempHP = n }) })
	return kit.Framed(kit.Hairline, kit.Inset(kit.Gap, kit.Spaced(5, kit.Row(kit.Stretch(kit.AtLeast(0, 30, bar)), hp),
		kit.Row(kit.Stretch(v.Text(kit.Caption(""), func() string { return s.Sheet.MaxHP.String() })),
			kit.Ruled(kit.Label("Temporary"), topic.HitPoints), temporary))))
}

func (s *sheetView) energy(v *form.View) fyne.CanvasObject {
	bar := kit.NewBar("Energy", kit.Info)
	energy := v.Stepper(0, guild.MaxScore, func() int { return s.Sheet.Energy }, func(n int) {
		s.Editor.Edit("energy", func(h *hero.Hero) { h.SetEnergy(s.Rules, n) })
	})
	v.Watch(func() {
		energy.Max = max(s.Sheet.MaxEnergy.Total(), 0)
		bar.Set(s.Sheet.Energy, energy.Max)
	})
	parts := v.Text(kit.Caption(""), func() string {
		return fmt.Sprintf("%s · up to Force %d · %s", s.Sheet.MaxEnergy, s.Sheet.MaxForce,
			wording.Count(s.Sheet.Slots, "slot", "slots"))
	})
	sleep := v.Enabled(kit.NewButton("Sleep", theme.HistoryIcon(), func() { s.Edit((*hero.Hero).Sleep) }), func() bool {
		h := s.Hero()
		return !h.Dead && h.Wounds+h.EnergySpent+h.TempHP > 0
	})
	return kit.Framed(kit.Hairline, kit.Inset(kit.Gap,
		kit.Spaced(5, kit.Row(kit.Stretch(kit.AtLeast(0, 30, bar)), energy), kit.Row(kit.Stretch(parts), sleep))))
}

func (s *sheetView) roll(what string, bonus guild.Sum) {
	s.Host.RollCheck(s.Hero().Title()+": "+what, bonus)
}

// overwrite is the stepper that types over a total by changing one score within it.
func (s *sheetView) overwrite(v *form.View, score hero.Score, total func() int) *kit.Stepper {
	return v.Stepper(-guild.MaxScore, guild.MaxScore, total, func(n int) {
		by := n - total()
		s.Editor.Edit("score "+score.String(),
			func(h *hero.Hero) { h.Overwrite(s.Rules, score, h.Score(s.Rules, score).Total()+by) })
	})
}

// tile shows a sum, which rolls if it is a bonus.
// While scores are being edited, it edits one of its scores, if it has any.
func (s *sheetView) tile(
	v *form.View, label string, sum *guild.Sum, bonus bool, edits ...hero.Score,
) fyne.CanvasObject {
	var tapped func()
	var extra []fyne.CanvasObject
	switch {
	case s.editing && len(edits) > 0:
		stepper := s.overwrite(v, edits[0], func() int { return sum.Total() })
		if !bonus {
			stepper.Unsigned()
		}
		extra = append(extra, stepper)
	case bonus && !s.editing:
		tapped = func() { s.roll(label, *sum) }
	}
	t := kit.NewTile(label, "", "", tapped, extra...)
	if s.editing {
		t.Parts.Fitted(kit.Ellipsis) // so that the steppers line up
	}
	v.Watch(func() {
		if bonus {
			t.Set(guild.Signed(sum.Total()), sum.String())
		} else {
			t.Set(strconv.Itoa(sum.Total()), sum.String())
		}
	})
	return t
}

func (s *sheetView) defenses(v *form.View) fyne.CanvasObject {
	n := &s.Sheet
	tiles := objects(
		kit.RuleCorner(topic.Defense, s.tile(v, "Defense", &n.Defense, false, hero.DefenseRating)),
		kit.RuleCorner(topic.Initiative, s.tile(v, "Initiative", &n.Initiative, true, hero.Initiative)),
		kit.RuleCorner(topic.Attacks, s.tile(v, "Melee", &n.Melee, true, hero.MeleeModifier)),
		kit.RuleCorner(topic.Attacks, s.tile(v, "Ranged", &n.Ranged, true, hero.RangedModifier)))
	if s.editing {
		return inThrees(append(tiles, s.tile(v, "Max HP", &n.MaxHP, false, hero.HitPoints),
			s.tile(v, "Max Energy", &n.MaxEnergy, false, hero.Energy)))
	}
	return inThrees(append(tiles,
		kit.RuleCorner(topic.OpposedRolls, s.tile(v, "Resilience", &n.Resilience, true)),
		kit.RuleCorner(topic.OpposedRolls, s.tile(v, "Ego", &n.Ego, true))))
}

// inThrees sets six tiles in one row or two even ones.
func inThrees(tiles []fyne.CanvasObject) fyne.CanvasObject {
	return kit.Grid(2, 380, kit.Grid(3, 120, tiles[:3:3]...), kit.Grid(3, 120, tiles[3:]...))
}

func (s *sheetView) stats(v *form.View) fyne.CanvasObject {
	var tiles []fyne.CanvasObject
	for _, stat := range guild.AllStats() {
		tiles = append(tiles, s.tile(v, stat.String(), &s.Sheet.Stats[stat], true, hero.StatScore(stat)))
	}
	return inThrees(tiles)
}

func (s *sheetView) skills(v *form.View) fyne.CanvasObject {
	var rows []fyne.CanvasObject
	add := func(name string, score hero.Score, sum func() guild.Sum) {
		row := kit.Row(kit.AtLeast(82, 0, kit.Word(name).Bold()),
			kit.Stretch(v.Text(kit.Caption(""), func() string { return sum().String() })))
		if s.editing {
			row.Add(s.overwrite(v, score, func() int { return sum().Total() }))
			rows = append(rows, kit.InsetXY(6, 1, row))
			return
		}
		row.Add(v.Text(kit.Word("").Sized(16).Bold(), func() string { return guild.Signed(sum().Total()) }))
		rows = append(rows, kit.NewChoice(kit.FlatLook, kit.InsetXY(6, 3, row), func() { s.roll(name, sum()) }))
	}
	for _, skill := range guild.AllSkills()[1:] {
		add(skill.String(), hero.SkillScore(skill), func() guild.Sum { return s.Sheet.Skills[skill] })
	}
	if s.editing {
		for _, score := range []hero.Score{hero.SkillScore(guild.AttackSkill), hero.DefenseBonus} {
			add(score.String(), score, func() guild.Sum { return s.Hero().Score(s.Rules, score) })
		}
		return kit.RuleCard("Skills", topic.Scores, kit.Spaced(0, rows...))
	}
	half := len(rows) / 2
	return kit.RuleCard("Skills", topic.Scores,
		kit.Grid(2, 215, kit.Spaced(0, rows[:half:half]...), kit.Spaced(0, rows[half:]...)))
}

// talentLines gives each Talent in one line, at the highest Force that the Hero can use.
func (s *sheetView) talentLines(v *form.View) fyne.CanvasObject {
	return v.When(func() bool { return len(s.Sheet.Talents) > 0 }, func(v *form.View) fyne.CanvasObject {
		return kit.RuleCard("Talents", topic.Talents, v.Rows(kit.Spaced(0),
			func() int { return len(s.Sheet.Talents) }, nil, func(v *form.View, i int) fyne.CanvasObject {
				effect := v.Text(kit.Caption(""), func() string {
					line := &s.Sheet.Talents[i]
					if !line.Known {
						first, _, _ := strings.Cut(line.Notes, "\n")
						return first
					}
					return s.Rules.ForceLine(&line.Talent,
						max(line.Talent.MinForce, min(line.Talent.MaxForce, s.Sheet.MaxForce)))
				})
				name := v.Text(kit.Line("").Bold(), func() string { return s.Sheet.Talents[i].Talent.Name })
				return kit.NewChoice(kit.FlatLook, kit.InsetXY(6, 3,
					kit.Row(kit.AtLeast(150, 0, name), kit.Stretch(effect))), func() { s.Turn(talentsPage) })
			}))
	})
}
