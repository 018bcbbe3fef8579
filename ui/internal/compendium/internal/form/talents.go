package form

import (
	"cmp"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/reference/topic"
	"guildhall/core/record"
	"guildhall/ui/internal/kit"
)

func talents(p *page, c *creature.Creature) []fyne.CanvasObject {
	f := p.fields
	objects := []fyne.CanvasObject{kit.Caption("A permanent Talent is always on and costs nothing. Any other costs Energy, as it does a Hero.")}
	for i := range c.Talents {
		objects = append(objects, talentCard(f, i))
	}
	return append(objects,
		kit.Row(kit.NewButton("Add a Talent", theme.ContentAddIcon(), p.pickTalent)),
		kit.RuleCard("What it can spend", topic.Talents,
			kit.Grid(3, 100,
				kit.Field("Energy", f.number(0, creature.MaxScore, func(c *creature.Creature) *int { return &c.Energy })),
				kit.Field("Highest Force", f.number(0, guild.TopForce, func(c *creature.Creature) *int { return &c.Force })),
				kit.Field("Slots", f.number(0, creature.MaxSlots, func(c *creature.Creature) *int { return &c.Slots }))),
			f.caption(func(c *creature.Creature) string {
				b := c.StatBlock(p.host.Rules())
				return fmt.Sprintf("Left at 0, each follows its tier and Talents. It now has %d Energy, Force %d and %s.",
					b.MaxEnergy, b.MaxForce, kit.Count(b.Slots, "slot", "slots"))
			})))
}

func (p *page) pickTalent() {
	r, has := p.host.Rules(), p.editor.Doc().Talents
	var options []kit.Option
	for _, t := range r.Talents.Catalogue {
		if t.Everyone || slices.ContainsFunc(has, func(known creature.Talent) bool { return known.ID == t.ID }) {
			continue
		}
		options = append(options, kit.Option{Item: kit.Item{Title: t.Name, Detail: t.Description, Aside: t.ForceText()}, Pick: func() {
			known := creature.Learn(t)
			p.add(len(has), func(c *creature.Creature) { c.Talents = append(c.Talents, known) })
		}})
	}
	slices.SortFunc(options, func(a, b kit.Option) int { return record.CompareTitles(a.Title, b.Title) })
	p.host.Pick("Add a Talent", "Search the Talents", kit.Matching(options))
}

func talentCard(f *fields, i int) fyne.CanvasObject {
	name := kit.Line("").Bold()
	label := func(force int) string {
		if force == 0 {
			return "Any Force"
		}
		return fmt.Sprintf("F%d", force)
	}
	force := kit.NewSelect([]int{0}, label, 0, func(n int) { f.edit(nil, func(c *creature.Creature) { c.Talents[i].Force = n }) })
	permanent := kit.NewCheck("Permanent", false, func(on bool) {
		f.edit(nil, func(c *creature.Creature) {
			if t := &c.Talents[i]; on {
				t.Force = cmp.Or(t.Force, t.Lookup(f.host.Rules()).MinForce)
			}
			c.Talents[i].Permanent = on
		})
	})
	f.last = permanent
	f.watch(func(c *creature.Creature) {
		t := c.Talents[i]
		entry := t.Lookup(f.host.Rules())
		name.Set(entry.Name)
		permanent.Set(t.Permanent)
		force.SetValues(slices.Compact(slices.Sorted(slices.Values(append(entry.Forces(), 0, t.Force)))), t.Force)
	})
	effect := f.caption(func(c *creature.Creature) string {
		t, r := c.Talents[i], f.host.Rules()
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
	return kit.Card("", kit.Row(kit.Stretch(name), permanent, force,
		remover(f, func(c *creature.Creature) *[]creature.Talent { return &c.Talents }, i)), effect)
}
