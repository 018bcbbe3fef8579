package form

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/reference/topic"
	"guildhall/ui/internal/kit"
)

func abilities(p *page, c *creature.Creature) []fyne.CanvasObject {
	objects := []fyne.CanvasObject{kit.Caption("Powers of its own, such as a 2d6 fireball every 3 turns. The board rolls the dice and the saves, " +
		"and counts the recharge. One with only a description is yours to judge.")}
	for i := range c.Abilities {
		objects = append(objects, abilityCard(p.fields, i))
	}
	rows := len(c.Abilities)
	return append(objects, kit.Row(kit.NewButton("Add an ability", theme.ContentAddIcon(), func() {
		p.add(rows, func(c *creature.Creature) { c.Abilities = append(c.Abilities, guild.Ability{}) })
	})))
}

var (
	areaLabels = map[guild.Area]string{
		guild.OneTarget: "One target", guild.GroundZero: "All adjacent", guild.Square: "Square", guild.Line: "Line", guild.Cone: "Cone"}
	afflictionLabels = map[guild.Affliction]string{
		guild.NoAffliction: "Nothing", guild.KnocksProne: "Prone", guild.Grapples: "Grappled", guild.Disarms: "Disarmed",
		guild.Stuns: "Loses a turn", guild.Slows: "Slowed"}
)

func abilityCard(f *fields, i int) fyne.CanvasObject {
	name := f.text(kit.NewEntry("Fireball, tail sweep…", nil), func(c *creature.Creature) *string { return &c.Abilities[i].Name })
	f.last = name
	none := func(*creature.Creature) string { return "None" }
	save := choice(f, creature.Saves(), func(s guild.Save) string { return kit.Capital(cmp.Or(string(s), "none")) },
		func(c *creature.Creature) guild.Save { return c.Abilities[i].Save },
		func(c *creature.Creature, s guild.Save) {
			r, a := f.host.Rules(), &c.Abilities[i]
			a.Save, a.SaveTN = s, cmp.Or(a.SaveTN, r.Tiers[c.Tier(r)-1].TN)
		})
	every := f.stepper(1, creature.MaxEvery, func(c *creature.Creature) int { return max(c.Abilities[i].Every, 1) },
		func(c *creature.Creature, n int) { c.Abilities[i].Every = n })
	return kit.Card("",
		kit.Row(kit.Stretch(name), remover(f, func(c *creature.Creature) *[]guild.Ability { return &c.Abilities }, i)),
		kit.Grid(3, 100,
			f.diceAt("Damage", func(c *creature.Creature) *dice.Expr { return &c.Abilities[i].Damage }, none),
			kit.RuleField("Area", topic.Areas, choiceAt(f, creature.Areas(), func(a guild.Area) string { return areaLabels[a] },
				func(c *creature.Creature) *guild.Area { return &c.Abilities[i].Area })),
			f.reach("Adjacent", func(c *creature.Creature) int { return c.Abilities[i].Range },
				func(c *creature.Creature, feet int) { c.Abilities[i].Range = feet }),
			f.diceAt("Healing", func(c *creature.Creature) *dice.Expr { return &c.Abilities[i].Healing }, none),
			kit.Field("Recharge, turns", every),
			kit.Field("Inflicts", choiceAt(f, creature.Afflictions(), func(a guild.Affliction) string { return afflictionLabels[a] },
				func(c *creature.Creature) *guild.Affliction { return &c.Abilities[i].Inflicts })),
			kit.Field("Save", save),
			f.onlyIf(func(c *creature.Creature) bool { return c.Abilities[i].Save != guild.NoSave },
				kit.Field("Save TN", f.number(0, creature.MaxScore, func(c *creature.Creature) *int { return &c.Abilities[i].SaveTN })))),
		f.text(kit.NewNotes("What it looks like, or what else it does", 2, nil), func(c *creature.Creature) *string { return &c.Abilities[i].Text }))
}
