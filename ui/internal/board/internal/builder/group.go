package builder

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/reference/topic"
	"guildhall/core/record"
	"guildhall/core/wording"
	"guildhall/ui/internal/kit"
)

// groupRow is a number of one creature.
type groupRow struct {
	kit.Composite
	b                     *Builder
	i                     int
	count                 *kit.Stepper
	name, numbers, change *kit.Text
	outdated              fyne.CanvasObject
	update                *kit.Button
}

func newGroupRow(b *Builder, i int) *groupRow {
	r := &groupRow{b: b, i: i, name: kit.Line("").Bold().Sized(15), numbers: kit.Caption(""), change: kit.Body("").Sized(13)}
	r.count = kit.NewStepper(1, 1, encounter.MaxCount, func(n int) {
		r.edit(fmt.Sprint("count ", i), func(g *encounter.Group) { g.Count = n })
	})
	remove := kit.NewButton("", theme.CancelIcon(), func() {
		b.Edit("", func(e *encounter.Encounter) { e.Groups = slices.Delete(e.Groups, i, i+1) })
	}).Quiet()
	r.update = kit.NewButton("Update", nil, r.takeUpdate)
	keep := kit.NewButton("Keep this copy", nil, func() {
		r.edit("", func(g *encounter.Group) { g.Decline(b.source(g.Source)) })
	})
	r.outdated = kit.Callout(kit.Warn, kit.Column(r.change, kit.Row(r.update, keep)))
	r.Compose(r, kit.Spaced(kit.Tight,
		kit.Row(r.count, kit.Stretch(kit.Spaced(0, r.name, r.numbers)), kit.NewButton("Edit", theme.DocumentCreateIcon(), r.open).Quiet(), remove),
		r.outdated))
	return r
}

func (r *groupRow) edit(field string, change func(*encounter.Group)) {
	r.b.Edit(field, func(e *encounter.Encounter) {
		// A field that loses the focus may report after its row has gone.
		if r.i < len(e.Groups) {
			change(&e.Groups[r.i])
		}
	})
}

func (r *groupRow) refresh() {
	g, rules := &r.b.Doc().Groups[r.i], r.b.host.Rules()
	r.count.Set(g.Count)
	r.name.Set(g.Title())
	n := g.Creature.Numbers(rules)
	facts := []string{n.String(), n.Damage.String() + " damage", "Tier " + guild.Numeral(n.Tier)}
	if g.Minions > 0 {
		facts = []string{fmt.Sprintf("%s of %d", wording.Count(g.Count, "group", "groups"), g.Minions),
			fmt.Sprintf("Defense %d", n.Defense+rules.Combat.MinionDefense), rules.Combat.MinionDamage.String() + " damage"}
	}
	facts = append(facts, when(g.Ally, "on the Heroes' side"), when(g.Hidden, "hidden"))
	r.numbers.Set(strings.Join(slices.DeleteFunc(facts, func(f string) bool { return f == "" }), " · "))

	source := r.b.source(g.Source)
	outdated := source != nil && g.Outdated(source)
	if outdated {
		r.offer(g, source)
	}
	kit.ShowIf(r.outdated, outdated)
}

// offer spells out what the button would change, and what it would leave.
func (r *groupRow) offer(g *encounter.Group, source *creature.Creature) {
	rules := r.b.host.Rules()
	updated, kept := g.Updated(rules, source)
	button, lines := "Update", []string{"Changed in the compendium."}
	list := func(heading string, changes []record.Change) {
		for i, c := range changes {
			if i == 0 {
				lines = append(lines, heading)
			}
			lines = append(lines, "• "+c.String())
		}
	}
	if kept {
		list("Update changes:", g.Creature.Changes(rules, &updated))
		list("This encounter's own changes stay (compendium → here):", source.Changes(rules, &updated))
	} else {
		button = "Replace this copy"
		list("Some of these differences may be your own changes to this copy, which replacing it would undo:",
			g.Creature.Changes(rules, &updated))
	}
	r.update.SetText(button)
	r.change.Set(strings.Replace(strings.Join(lines, "\n"), "\n", " ", 1))
}

func (r *groupRow) takeUpdate() {
	r.b.Replace(func(e *encounter.Encounter) {
		g := &e.Groups[r.i]
		g.Update(r.b.host.Rules(), r.b.source(g.Source))
	})
	r.b.host.ToastUndo("Updated the creature. The encounter as it was is in the trash.", r.b.UndoThis())
}

// open edits the encounter's own copy of the creature.
func (r *groupRow) open() {
	g, rules := r.b.Doc().Groups[r.i], r.b.host.Rules()
	n := g.Creature.Numbers(rules)
	name, damage := kit.NewEntry("Name", nil).With(g.Creature.Name), kit.NewEntry("2d6+3", nil).With(n.Damage.String())
	toHit := kit.NewStepper(n.Attack, -creature.MaxScore, creature.MaxScore, nil)
	defense, hp := kit.NewStepper(n.Defense, 0, creature.MaxScore, nil), kit.NewStepper(n.HP, 1, creature.MaxHP, nil)
	heads := []int{0}
	for size := 2; size <= rules.Combat.MinionGroup; size++ {
		heads = append(heads, size)
	}
	if !slices.Contains(heads, g.Minions) { // formed under other house rules, or a lone one left over
		heads = append(heads, g.Minions)
		slices.Sort(heads)
	}
	minions := kit.NewSegments(heads, func(size int) string {
		if size == 0 {
			return "No"
		}
		return fmt.Sprint("Groups of ", size)
	}, g.Minions, nil)
	ally, hidden := kit.NewCheck("On the Heroes' side", g.Ally, nil), kit.NewCheck("Hidden from the players", g.Hidden, nil)
	d := &kit.Dialog{Title: g.Title(), Width: 600, Confirm: "Done", Focus: name}
	if r.b.source(g.Source) != nil {
		d.Extra = append(d.Extra, kit.NewButton("Show in the compendium", nil, func() { d.Close(); r.b.host.Go(kit.Compendium, g.Source) }).Quiet())
	}
	d.Content = kit.Column(kit.Caption("This encounter has its own copy. The compendium's stays as it is."), kit.Field("Name", name),
		kit.Grid(4, 110, kit.Field("To hit", toHit), kit.Field("Defense", defense), kit.Field("HP", hp), kit.Field("Damage", damage)),
		kit.RuleField("Minions", topic.Minions, minions), kit.Row(ally, hidden))
	d.OnConfirm = func() error {
		dealt, err := creature.ParseDamage(damage.Text)
		if err != nil {
			return err
		}
		if err := creature.CheckName(name.Text); err != nil {
			return err
		}
		r.edit("", func(g *encounter.Group) {
			c := &g.Creature
			c.Name, c.Defense, c.HP = name.Text, defense.Value(), hp.Value()
			g.Minions, g.Ally, g.Hidden = minions.Value(), ally.Checked, hidden.Checked
			c.SetToHit(rules, toHit.Value())
			if c.Numbers(rules).Damage.String() != dealt.String() {
				c.SetDamage(rules, dealt)
			}
		})
		return nil
	}
	r.b.host.Open(d)
}
