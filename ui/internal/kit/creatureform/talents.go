package creatureform

import (
	"cmp"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/reference/topic"
	"guildhall/core/record"
	"guildhall/core/wording"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

type talent = creature.Talent

func talentsPage(f fields) []fyne.CanvasObject {
	items := form.Part(f, func(c *creature.Creature) *[]talent { return &c.Talents })
	list := form.NewList(items, kit.Spaced(rowGap), nil, talentCard)
	energy := f.Number(0, creature.MaxScore, func(c *creature.Creature) *int { return &c.Energy })
	force := f.Number(0, guild.TopForce, func(c *creature.Creature) *int { return &c.Force })
	slots := f.Number(0, creature.MaxSlots, func(c *creature.Creature) *int { return &c.Slots })
	return []fyne.CanvasObject{
		kit.Caption("A permanent Talent is always on and costs nothing. Any other costs Energy, as it does a Hero."),
		list.Box,
		addButton(f.Host, "Add a Talent", list, func() { pickTalent(f, list.Add) }),
		kit.RuleCard("What it can spend", topic.Talents,
			kit.Grid(3, 100,
				kit.Field("Energy", energy), kit.Field("Highest Force", force), kit.Field("Slots", slots)),
			f.Caption(func(c *creature.Creature) string {
				b := c.StatBlock(f.Host.Rules())
				return fmt.Sprintf("Left at 0, each follows its tier and Talents. It has %d Energy, Force %d and %s.",
					b.MaxEnergy, b.MaxForce, wording.Count(b.Slots, "slot", "slots"))
			}))}
}

func pickTalent(f fields, add func(talent)) {
	r, has := f.Host.Rules(), f.Value().Talents
	var options []kit.Option
	for _, t := range r.Talents.Catalogue {
		if t.Everyone || slices.ContainsFunc(has, func(known creature.Talent) bool { return known.ID == t.ID }) {
			continue
		}
		item := kit.Item{Title: t.Name, Detail: t.Description, Aside: t.ForceText()}
		options = append(options, kit.Option{Item: item, Pick: func() { add(creature.Learn(t)) }})
	}
	slices.SortFunc(options, func(a, b kit.Option) int { return record.CompareTitles(a.Title, b.Title) })
	f.Host.Pick("Add a Talent", "Search the Talents", kit.Matching(options))
}

func talentCard(row form.Row[talent]) fyne.CanvasObject {
	f, name := row.Fields, kit.Line("").Bold()
	label := func(force int) string {
		if force == 0 {
			return "Any Force"
		}
		return fmt.Sprintf("F%d", force)
	}
	force := kit.NewSelect([]int{0}, label, 0, func(n int) { f.Edit(func(t *talent) { t.Force = n }) })
	permanent := f.Also(func(t *talent) {
		if t.Permanent {
			t.Force = cmp.Or(t.Force, t.Lookup(f.Host.Rules()).MinForce)
		}
	}).Tick("Permanent", func(t *talent) *bool { return &t.Permanent })
	f.Watch(func() {
		t := f.Value()
		entry := t.Lookup(f.Host.Rules())
		name.Set(entry.Name)
		force.SetValues(slices.Compact(slices.Sorted(slices.Values(append(entry.Forces(), 0, t.Force)))), t.Force)
	})
	effect := f.Caption(func(t *talent) string {
		r := f.Host.Rules()
		entry := t.Lookup(r)
		switch force := cmp.Or(t.Force, entry.MinForce); {
		case entry.Description == "":
			return "Yours to judge."
		case t.Permanent:
			return entry.Description + " Always on: " + cmp.Or(entry.EffectText(force), "no cost") + "."
		default:
			return entry.Description + " " + r.ForceLine(&entry, force) + "."
		}
	})
	return kit.Card("", kit.Row(kit.Stretch(name), permanent, force, removeButton(row.Remove)), effect)
}
