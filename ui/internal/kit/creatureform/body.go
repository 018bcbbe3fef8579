package creatureform

import (
	"cmp"

	"fyne.io/fyne/v2"

	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/wording"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

func bodyPage(f fields) []fyne.CanvasObject {
	rules := f.Host.Rules
	size := form.ChoiceVia(f, creature.Sizes(), func(s guild.Size) string { return wording.Capital(string(s)) },
		func(c *creature.Creature) guild.Size { return cmp.Or(c.Size, guild.Medium) },
		func(c *creature.Creature, s guild.Size) { c.Size = s })
	speed := f.NumberVia(0, creature.MaxFeet, func(c *creature.Creature) int { return c.StatBlock(rules()).Speed },
		func(c *creature.Creature, feet int) {
			if c.Speed = &feet; feet == rules().Combat.Move {
				c.Speed = nil
			}
		})
	fly := f.Number(0, creature.MaxFeet, func(c *creature.Creature) *int { return &c.Fly })
	speed.Step, fly.Step = 5, 5
	var skills []fyne.CanvasObject
	for _, s := range guild.AllSkills() {
		skills = append(skills, scoreField(f, s.String(), func(c *creature.Creature) *int { return &c.Skills[s] }))
	}
	skills = append(skills,
		scoreField(f, "Melee modifier", func(c *creature.Creature) *int { return &c.Melee }),
		scoreField(f, "Ranged modifier", func(c *creature.Creature) *int { return &c.Ranged }),
		scoreField(f, "Resilience, Ego", func(c *creature.Creature) *int { return &c.DefenseBonus }))
	level := f.Number(0, creature.MaxLevel, func(c *creature.Creature) *int { return &c.Level })
	aboutLevel := kit.Caption("A level adds to the TN of attacks on its Ego, Resilience and Athletics. " +
		"Most monsters have none.")
	moveUp := kit.NewButton("Move up to Standard", nil, func() {
		f.Edit(func(c *creature.Creature) { c.SetDetail(rules(), creature.Standard) })
	})
	return []fyne.CanvasObject{
		kit.Card("Body",
			kit.Grid(3, 100, kit.Field("Size", size), kit.Field("Speed, ft", speed), kit.Field("Flight, ft", fly)),
			kit.Flow(f.Tick("Hovers", func(c *creature.Creature) *bool { return &c.Hover }),
				f.Tick("Four-legged", func(c *creature.Creature) *bool { return &c.FourLegged })),
			kit.Row(kit.Field("Level", level), kit.Stretch(aboutLevel))),
		f.ShownIf(isStandard, kit.Card("Skills", kit.Grid(4, 100, skills...),
			kit.Caption("Each adds to its stat. A negative Attack keeps a very strong creature from always hitting."))),
		f.ShownIf(func(c *creature.Creature) bool { return !isStandard(c) },
			kit.Card("Skills",
				kit.Caption("It rolls its bare stats. A Standard creature has skills too."), kit.Row(moveUp))),
	}
}
