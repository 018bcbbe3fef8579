package builder

import (
	"cmp"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/reference/topic"
	"guildhall/core/record"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

const portraitSide = 36

// groupRow is a number of one creature.
func (b *Builder) groupRow(r form.Row[encounter.Group]) fyne.CanvasObject {
	count := r.Number(1, encounter.MaxCount, func(g *encounter.Group) *int { return &g.Count })
	name := r.Text(kit.Line("").Bold().Sized(15), func() string { return r.Value().Title() })
	portrait := kit.NewPortrait(b.host, portraitSide, "", "")
	r.Watch(func() {
		block := r.Value().Creature.StatBlock(b.host.Rules())
		portrait.SetFace(block.Face).Set(block.Name, block.Picture)
	})
	numbers := r.Caption(func(g *encounter.Group) string { return g.Summary(b.host.Rules()) })
	return kit.Spaced(kit.Tight,
		kit.Row(count, portrait, kit.Stretch(kit.Spaced(0, name, numbers)),
			kit.NewButton("Edit", theme.DocumentCreateIcon(), func() { b.editGroup(r.Fields) }).Quiet(),
			kit.NewButton("", theme.CancelIcon(), r.Remove).Quiet()),
		b.updateOffer(r))
}

// updateOffer appears when the compendium's creature has changed since the encounter copied it.
func (b *Builder) updateOffer(r form.Row[encounter.Group]) fyne.CanvasObject {
	update := kit.NewButton("Update", nil, func() {
		b.Replace(func(e *encounter.Encounter) {
			g := &e.Groups[r.Index]
			g.Update(b.host.Rules(), b.source(g.Source))
		})
		b.host.ToastUndo("Updated the creature. The encounter as it was is in the trash.", b.UndoThis())
	})
	keep := kit.NewButton("Keep this copy", nil, func() {
		r.Edit(func(g *encounter.Group) { g.Decline(b.source(g.Source)) })
	})
	changes := kit.Body("").Sized(13)
	offer := kit.Callout(kit.Warn, kit.Column(changes, kit.Row(update, keep)))
	r.Watch(func() {
		g := r.Value()
		source := b.source(g.Source)
		outdated := source != nil && g.Outdated(source)
		if outdated {
			button, text := describeUpdate(b.host.Rules(), g, source)
			update.SetText(button)
			changes.Set("Changed in the compendium. " + strings.TrimSpace(text))
		}
		kit.ShowIf(offer, outdated)
	})
	return offer
}

// describeUpdate spells out what the button would change, and what it would leave.
func describeUpdate(rules *guild.Ruleset, g *encounter.Group, source *creature.Creature) (button, text string) {
	list := func(heading string, changes []record.Change) string {
		if len(changes) == 0 {
			return ""
		}
		for _, c := range changes {
			heading += "\n• " + c.String()
		}
		return heading + "\n"
	}
	updated, kept := g.Updated(rules, source)
	changes := g.Creature.Changes(rules, &updated)
	if !kept {
		const warning = "Some of these differences may be your own changes to this copy, which replacing it would undo:"
		return "Replace this copy", list(warning, changes)
	}
	return "Update", list("Update changes:", changes) +
		list("This encounter's own changes stay (compendium → here):", source.Changes(rules, &updated))
}

// editGroup changes the encounter's own copy of a creature, in one step of undo.
func (b *Builder) editGroup(f form.Fields[encounter.Group]) {
	g, rules := *f.Value(), b.host.Rules()
	n := g.Creature.Numbers(rules)
	name, damage := kit.NewEntry("Name", nil).With(g.Creature.Name), kit.NewEntry("2d6+3", nil).With(n.Damage.String())
	toHit := kit.NewStepper(n.Attack, -creature.MaxScore, creature.MaxScore, nil)
	defense, hp := kit.NewStepper(n.Defense, 0, creature.MaxScore, nil), kit.NewStepper(n.HP, 1, creature.MaxHP, nil)
	minions := kit.NewSegments(g.MinionSizes(rules), func(size int) string {
		if size == 0 {
			return "No"
		}
		return fmt.Sprint("Groups of ", size)
	}, g.Minions, nil)
	ally := kit.NewCheck("On the Heroes' side", g.Ally, nil)
	hidden := kit.NewCheck("Hidden from the players", g.Hidden, nil)
	d := &kit.Dialog{Title: g.Title(), Width: 600, Confirm: "Done", Focus: name}
	if b.source(g.Source) != nil {
		show := func() { d.Close(); b.host.Go(kit.Compendium, g.Source) }
		d.Extra = append(d.Extra, kit.NewButton("Show in the compendium", nil, show).Quiet())
	}
	d.Content = kit.Column(kit.Caption("This encounter has its own copy. The compendium's stays as it is."),
		kit.Field("Name", name),
		kit.Grid(4, 110, kit.Field("To hit", toHit), kit.Field("Defense", defense),
			kit.Field("HP", hp), kit.Field("Damage", damage)),
		kit.RuleField("Minions", topic.Minions, minions), kit.Row(ally, hidden))
	d.OnConfirm = func() error {
		dealt, err := creature.ParseDamage(damage.Text)
		if err = cmp.Or(err, creature.CheckName(name.Text)); err != nil {
			return err
		}
		f.Edit(func(g *encounter.Group) {
			g.Creature.Name, g.Creature.Defense, g.Creature.HP = name.Text, defense.Value(), hp.Value()
			g.Minions, g.Ally, g.Hidden = minions.Value(), ally.Checked, hidden.Checked
			g.SetAttack(rules, toHit.Value(), dealt)
		})
		return nil
	}
	b.host.Open(d)
}
