package creatureform

import (
	"fyne.io/fyne/v2"

	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/wording"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

func mindPage(f fields) []fyne.CanvasObject {
	rules := f.Host.Rules
	role := mindChoice(f, guild.AllRoles(), func(m *guild.Mind) *guild.Role { return &m.Role })
	target := mindChoice(f, guild.AllTargetChoices(), func(m *guild.Mind) *guild.TargetChoice { return &m.Target })
	morale := mindChoice(f, guild.AllMorales(), func(m *guild.Mind) *guild.Morale { return &m.Morale })
	breaks := mindChoice(f, guild.AllBreakingPoints(), func(m *guild.Mind) *guild.BreakingPoint { return &m.Breaks })
	canBreak := func(c *creature.Creature) bool { return c.MindInUse(rules()).CanBreak() }
	unique := f.Check("Unique: there is only one of it", func() bool { return f.Value().IsUnique(rules()) },
		func(on bool) { f.Edit(func(c *creature.Creature) { c.Unique = &on }) })
	isChosen := func(c *creature.Creature) bool { return c.Mind != guild.Mind{} || c.Unique != nil }
	reset := kit.NewButton("Use the defaults", nil, func() {
		f.Edit(func(c *creature.Creature) { c.Mind, c.Unique = guild.Mind{}, nil })
	})
	about := kit.Caption("Until you choose, each follows its kind, tags, abilities and numbers.")
	tactics := f.Words("Your own advice on running it", 4, func(c *creature.Creature) *string { return &c.Tactics })
	return []fyne.CanvasObject{
		kit.Grid(2, 200, kit.Field("Role", role), kit.Field("Attacks", target),
			kit.Field("Morale", morale), f.ShownIf(canBreak, kit.Field("Gives up", breaks))),
		f.ShownIf(func(c *creature.Creature) bool { return c.Class != guild.KindMinion }, unique),
		kit.Row(kit.Stretch(about), f.ShownIf(isChosen, reset)),
		kit.Field("Tactics", tactics),
	}
}

type labelled interface {
	comparable
	Label() string
}

// mindChoice shows the value in use, which is the default until the GM chooses one.
func mindChoice[V labelled](f fields, values []V, at func(*guild.Mind) *V) fyne.CanvasObject {
	return form.ChoiceVia(f, values, func(v V) string { return wording.Capital(v.Label()) },
		func(c *creature.Creature) V { return *at(new(c.MindInUse(f.Host.Rules()))) },
		func(c *creature.Creature, v V) { *at(&c.Mind) = v })
}
