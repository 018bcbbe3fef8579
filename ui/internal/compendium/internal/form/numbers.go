package form

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/reference/topic"
	"guildhall/ui/internal/compendium/internal/card"
	"guildhall/ui/internal/kit"
)

func numbers(p *page, _ *creature.Creature) []fyne.CanvasObject {
	f, rules := p.fields, p.host.Rules
	p.name = kit.NewEntry("What is it called?", nil)
	nameProblem := parsed(f, p.name, func(c *creature.Creature) string { return c.Name },
		func(text string) (string, error) { return text, creature.CheckName(text) },
		func(c *creature.Creature, name string) { c.Name = strings.TrimSpace(name) })
	class := choice(f, creature.Classes(), classLabel,
		func(c *creature.Creature) guild.Kind { return cmp.Or(c.Class, guild.KindMonster) }, func(c *creature.Creature, k guild.Kind) { c.Class = k })
	detail := kit.NewSegments([]creature.Detail{creature.SuperSimple, creature.Simple, creature.Standard}, creature.Detail.String, creature.SuperSimple,
		func(d creature.Detail) { f.edit(nil, func(c *creature.Creature) { c.SetDetail(rules(), d) }) }).InLine()
	gauges := card.NewGauges()
	f.watch(func(c *creature.Creature) {
		detail.Set(c.Detail)
		gauges.Set(rules(), c)
	})
	headline := kit.Grid(4, 100,
		kit.Field("Attack", f.stepper(-creature.MaxScore, creature.MaxScore,
			func(c *creature.Creature) int { return c.ToHit(rules()) }, func(c *creature.Creature, n int) { c.SetToHit(rules(), n) })),
		kit.Field("Defense", f.number(0, creature.MaxScore, func(c *creature.Creature) *int { return &c.Defense })),
		kit.Field("HP", f.number(1, creature.MaxHP, func(c *creature.Creature) *int { return &c.HP })),
		f.dice("Damage", func(c *creature.Creature) dice.Expr { return c.TypedDamage(rules()) },
			func(c *creature.Creature, e dice.Expr) { c.SetDamage(rules(), e) },
			func(c *creature.Creature) string { return c.Numbers(rules()).Damage.String() }))
	return []fyne.CanvasObject{
		kit.Row(kit.Stretch(kit.Field("Name", p.name)), kit.RuleField("Kind", topic.Creatures, class)), nameProblem,
		kit.Spaced(kit.Tight, kit.Row(detail), f.caption(aboutDetail)),
		headline,
		f.onlyIf(func(c *creature.Creature) bool { return c.Detail == creature.Simple }, simpleScores(f)),
		f.onlyIf(isStandard, sixStats(f)),
		gauges,
	}
}

func classLabel(k guild.Kind) string {
	if k == guild.KindMinion {
		return "Minion base"
	}
	return k.Label()
}

func aboutDetail(c *creature.Creature) string {
	text := [...]string{
		"One number is its attack, its damage die and every stat.",
		"A physical number, which is also its attack, and a mental one.",
		"Every score, as for a Hero. Changing Attack here moves its Attack skill.",
	}[c.Detail]
	if aside := c.SetAside(); aside != nil {
		text += " Set aside until you move up again: " + strings.Join(aside, "; ") + "."
	}
	return text
}

func simpleScores(f *fields) fyne.CanvasObject {
	return kit.Grid(2, 100,
		f.score("Physical: Str, Dex, End", func(c *creature.Creature) *int { return &c.Number }),
		kit.Field("Mental: Int, Edu, Cha", f.stepper(-creature.MaxScore, creature.MaxScore,
			func(c *creature.Creature) int { return c.Scores()[guild.Intuition] }, func(c *creature.Creature, n int) { c.Mental = &n })))
}

func sixStats(f *fields) fyne.CanvasObject {
	var steppers []fyne.CanvasObject
	for _, s := range guild.AllStats() {
		steppers = append(steppers, f.score(s.String(), func(c *creature.Creature) *int { return &c.Stats[s] }))
	}
	return kit.Grid(3, 100, steppers...)
}
