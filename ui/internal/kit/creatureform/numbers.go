package creatureform

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/reference/topic"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

// creatureName is the format of a name, which has limits of its own.
var creatureName = form.Format[string]{
	Write: func(name string) string { return name },
	Read:  func(text string) (string, error) { return strings.TrimSpace(text), creature.CheckName(text) },
}

func (p *Form) numbersPage(f fields) []fyne.CanvasObject {
	rules := f.Host.Rules
	p.name = form.Input("What is it called?", 1)
	nameProblem := form.Parsed(f, p.name, creatureName, func(c *creature.Creature) *string { return &c.Name })
	class := form.ChoiceVia(f, creature.Classes(), classLabel,
		func(c *creature.Creature) guild.Kind { return cmp.Or(c.Class, guild.KindMonster) },
		func(c *creature.Creature, k guild.Kind) { c.Class = k })
	details := []creature.Detail{creature.SuperSimple, creature.Simple, creature.Standard}
	detail := form.Segments(f.View, details, creature.Detail.String, func() creature.Detail { return f.Value().Detail },
		func(d creature.Detail) { f.Edit(func(c *creature.Creature) { c.SetDetail(rules(), d) }) }).InLine()
	damage := f.Hinted(func(c *creature.Creature) string { return c.Numbers(rules()).Damage.String() })
	headline := kit.Grid(4, 100,
		kit.Field("Attack", f.NumberVia(-creature.MaxScore, creature.MaxScore,
			func(c *creature.Creature) int { return c.ToHit(rules()) },
			func(c *creature.Creature, n int) { c.SetToHit(rules(), n) })),
		kit.Field("Defense", f.Number(0, creature.MaxScore, func(c *creature.Creature) *int { return &c.Defense })),
		kit.Field("HP", f.Number(1, creature.MaxHP, func(c *creature.Creature) *int { return &c.HP })),
		kit.Field("Damage", damage, form.ParsedVia(f, damage, optionalDice,
			func(c *creature.Creature) dice.Expr { return c.TypedDamage(rules()) },
			func(c *creature.Creature, e dice.Expr) { c.SetDamage(rules(), e) })))
	return []fyne.CanvasObject{
		kit.Row(kit.Stretch(kit.Field("Name", p.name)), kit.RuleField("Kind", topic.Creatures, class)), nameProblem,
		kit.Spaced(kit.Tight, kit.Row(detail), f.Caption(aboutDetail)),
		headline,
		f.ShownIf(func(c *creature.Creature) bool { return c.Detail == creature.Simple }, simpleScores(f)),
		f.ShownIf(isStandard, sixStats(f)),
		benchmarks(f),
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

func simpleScores(f fields) fyne.CanvasObject {
	return kit.Grid(2, 100,
		scoreField(f, "Physical: Str, Dex, End", func(c *creature.Creature) *int { return &c.Number }),
		kit.Field("Mental: Int, Edu, Cha", f.NumberVia(-creature.MaxScore, creature.MaxScore,
			func(c *creature.Creature) int { return c.Scores()[guild.Intuition] },
			func(c *creature.Creature, n int) { c.Mental = &n })))
}

func sixStats(f fields) fyne.CanvasObject {
	var steppers []fyne.CanvasObject
	for _, s := range guild.AllStats() {
		steppers = append(steppers, scoreField(f, s.String(), func(c *creature.Creature) *int { return &c.Stats[s] }))
	}
	return kit.Grid(3, 100, steppers...)
}
