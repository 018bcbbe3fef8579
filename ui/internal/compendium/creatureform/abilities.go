package creatureform

import (
	"cmp"

	"fyne.io/fyne/v2"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/reference/topic"
	"guildhall/core/wording"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

type ability = guild.Ability

func abilitiesPage(f fields) []fyne.CanvasObject {
	advice := kit.Caption("Powers of its own, such as a 2d6 fireball every 3 turns. The board rolls the dice and the " +
		"saves, and counts the recharge. One with only a description is yours to judge.")
	items := form.Part(f, func(c *creature.Creature) *[]ability { return &c.Abilities })
	list := form.NewList(items, kit.Spaced(rowGap), nil,
		func(row form.Row[ability]) fyne.CanvasObject { return abilityCard(f.Value, row) })
	add := addButton(f.Host, "Add an ability", list, func() { list.Add(ability{}) })
	return []fyne.CanvasObject{advice, list.Box, add}
}

var areaLabels = map[guild.Area]string{
	guild.OneTarget: "One target", guild.GroundZero: "All adjacent",
	guild.Square: "Square", guild.Line: "Line", guild.Cone: "Cone",
}

func saveLabel(s guild.Save) string { return wording.Capital(cmp.Or(string(s), "none")) }

func abilityCard(owner func() *creature.Creature, row form.Row[ability]) fyne.CanvasObject {
	f := row.Fields
	name := f.Words("Fireball, tail sweep…", 1, func(a *ability) *string { return &a.Name })
	area := form.Choice(f, creature.Areas(), func(a guild.Area) string { return areaLabels[a] },
		func(a *ability) *guild.Area { return &a.Area })
	reach := rangeField(f, "Adjacent",
		func(a *ability) int { return a.Range }, func(a *ability, feet int) { a.Range = feet })
	every := f.NumberVia(1, creature.MaxEvery,
		func(a *ability) int { return max(a.Every, 1) }, func(a *ability, turns int) { a.Every = turns })
	inflicts := form.Choice(f, guild.AbilityConditions(), guild.Condition.Label,
		func(a *ability) *guild.Condition { return &a.Inflicts })
	save := form.ChoiceVia(f, creature.Saves(), saveLabel,
		func(a *ability) guild.Save { return a.Save },
		func(a *ability, s guild.Save) {
			r := f.Host.Rules()
			a.Save, a.SaveTN = s, cmp.Or(a.SaveTN, r.Tiers[owner().Tier(r)-1].TN)
		})
	saveTN := f.Number(0, creature.MaxScore, func(a *ability) *int { return &a.SaveTN })
	return kit.Card("",
		kit.Row(kit.Stretch(name), removeButton(row.Remove)),
		kit.Grid(3, 100,
			diceField(f, "Damage", form.Input("None", 1), func(a *ability) *dice.Expr { return &a.Damage }),
			kit.RuleField("Area", topic.Areas, area), reach,
			diceField(f, "Healing", form.Input("None", 1), func(a *ability) *dice.Expr { return &a.Healing }),
			kit.Field("Recharge, turns", every), kit.Field("Inflicts", inflicts), kit.Field("Save", save),
			f.ShownIf(func(a *ability) bool { return a.Save != guild.NoSave }, kit.Field("Save TN", saveTN))),
		f.Words("What it looks like, or what else it does", 2, func(a *ability) *string { return &a.Text }))
}
