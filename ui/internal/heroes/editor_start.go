package heroes

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"guildhall/core/guild"
	"guildhall/core/guild/hero"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

var statUses = [guild.StatCount]string{
	"Melee attacks and their damage", "Ranged attacks, Sneak and Vehicle", "Hit points and Athletics",
	"Initiative, Observation and Outdoors", "Knowledge and Technology", "Influence, and how many contacts"}

var skillUses = [guild.SkillCount]string{
	"Hitting things, with Str or Dex", "Climbing, swimming and running, with End", "Persuading and deceiving, with Cha",
	"Lore and learning, with Edu", "Noticing and searching, with Int", "Tracking and survival, with Int",
	"Hiding and sleight of hand, with Dex", "Locks, machines and computers, with Edu",
	"Driving, riding and flying, with Dex"}

// StartingStats assigns the starting array of stats. Picking a value that is in use swaps.
func (e *heroEditor) StartingStats(v *form.View) fyne.CanvasObject {
	rows := kit.Spaced(5)
	for _, s := range guild.AllStats() {
		rows.Add(arrayRow(v, s.String(), statUses[s], e.Rules.Heroes.StatArray,
			func() int { return e.Hero().Start.Stats[s] },
			func(n int) { e.Change("", hero.StatsPart, func(h *hero.Hero) { h.AssignStat(e.Rules, s, n) }) }))
	}
	return rows
}

// StartingSkills is StartingStats for the skills.
func (e *heroEditor) StartingSkills(v *form.View) fyne.CanvasObject {
	rows := kit.Spaced(5)
	for _, s := range guild.AllSkills() {
		rows.Add(arrayRow(v, s.String(), skillUses[s], e.Rules.Heroes.SkillArray,
			func() int { return e.Hero().Start.Skills[s] },
			func(n int) { e.Change("", hero.SkillsPart, func(h *hero.Hero) { h.AssignSkill(e.Rules, s, n) }) }))
	}
	return rows
}

// arrayRow offers each value of a starting array for one score.
func arrayRow(v *form.View, name, use string, array []int, value func() int, assign func(int)) fyne.CanvasObject {
	values := slices.Compact(slices.Sorted(slices.Values(array)))
	slices.Reverse(values)
	return kit.Row(kit.AtLeast(90, 0, kit.Word(name).Bold()),
		form.Segments(v, values, guild.Signed, value, assign).InLine(), kit.Stretch(kit.Caption(use)))
}

// Style chooses between melee and ranged for the starting attack modifier.
func (e *heroEditor) Style(v *form.View) fyne.CanvasObject {
	card := func(name string, ranged bool, toHit *guild.Sum) fyne.CanvasObject {
		c := kit.NewChoice(kit.CardLook, kit.InsetXY(10, 7, kit.Spaced(0,
			kit.Line(fmt.Sprintf("%s %s", name, guild.Signed(e.Rules.Heroes.StyleBonus))).Bold(),
			v.Text(kit.Caption(""),
				func() string { return fmt.Sprintf("%s to hit: %s", guild.Signed(toHit.Total()), toHit) }))),
			func() { e.Change("", hero.StylePart, func(h *hero.Hero) { h.SetStyle(e.Rules, ranged) }) })
		v.Watch(func() {
			start := e.Hero().Start
			c.SetPicked(start.Melee != start.Ranged && ranged == (start.Ranged > start.Melee))
		})
		return c
	}
	return kit.Grid(2, 180, card("Melee", false, &e.Sheet.Melee), card("Ranged", true, &e.Sheet.Ranged))
}
