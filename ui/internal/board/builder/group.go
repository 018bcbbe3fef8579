package builder

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/reference/topic"
	"guildhall/core/record"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/creatureform"
	"guildhall/ui/internal/kit/form"
)

const portraitSide = 36

// groupRow is a number of one creature.
func (b *Builder) groupRow(r form.Row[encounter.Group]) fyne.CanvasObject {
	count := r.Number(1, encounter.MaxCount, func(g *encounter.Group) *int { return &g.Count })
	name := r.Text(kit.Line("").Bold().Sized(15), func() string { return r.Value().Title() })
	one := kit.Line("Only one").Sized(12).Toned(kit.Muted).Aligned(fyne.TextAlignCenter)
	portrait := kit.NewPortrait(b.host, portraitSide, "", "")
	r.Watch(func() {
		single := r.Value().Count == 1 && r.Value().IsUnique(b.host.Rules())
		kit.ShowIf(count, !single)
		kit.ShowIf(one, single)
		block := r.Value().Creature.StatBlock(b.host.Rules())
		portrait.SetFace(block.Face).Set(block.Name, block.Picture)
	})
	numbers := r.Caption(func(g *encounter.Group) string { return g.Summary(b.host.Rules()) })
	entrance := kit.Row(kit.AtLeast(count.MinSize().Width, 0, container.NewStack()), b.entranceLine(r.View, r.Index))
	r.Watch(func() { kit.ShowIf(entrance, b.Doc().EntranceOf(r.Index).When != combat.FromStart) })
	return kit.Spaced(kit.Tight,
		kit.Row(container.NewStack(kit.AtLeast(count.MinSize().Width, 0, one), count), portrait,
			kit.Stretch(kit.Spaced(0, name, numbers)),
			r.Tick("Lock", func(g *encounter.Group) *bool { return &g.Locked }), b.whenButton(r.Index),
			kit.NewButton("Edit", nil, func() { b.editGroup(r.Index) }).Quiet(),
			kit.NewButton("", theme.CancelIcon(), r.Remove).Quiet()),
		entrance,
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

// editGroup opens the encounter's own copy of a creature in the compendium's form. Each change is saved as it is made.
func (b *Builder) editGroup(index int) {
	// The dialog works on a copy, so that it has something to show whatever becomes of the encounter behind it.
	g := b.Doc().Clone().Groups[index]
	var f form.Fields[encounter.Group]
	f = form.For(b.host, func() *encounter.Group { return &g }, func(name string, change func(*encounter.Group)) {
		change(&g)
		b.Edit(name, func(e *encounter.Encounter) {
			if index < len(e.Groups) {
				e.Groups[index] = g
				e.Groups[index].Creature = g.Creature.Clone()
			}
		})
		f.Update()
	})
	minions := form.Choice(f, g.MinionSizes(b.host.Rules()), func(size int) string {
		if size == 0 {
			return "No"
		}
		return fmt.Sprint("Groups of ", size)
	}, func(g *encounter.Group) *int { return &g.Minions })
	options := kit.Row(kit.Ruled(kit.Label("Minions"), topic.Minions), minions,
		f.Tick("On the Heroes' side", func(g *encounter.Group) *bool { return &g.Ally }),
		f.Tick("Hidden from the players", func(g *encounter.Group) *bool { return &g.Hidden }))
	own := form.Part(f, func(g *encounter.Group) *creature.Creature { return &g.Creature })
	pages := creatureform.New(own, b.deps.Creatures)
	note := kit.Caption("This encounter has its own copy, saved as you type. The compendium's stays as it is.")
	d := &kit.Dialog{Title: g.Title(), Width: 860, Height: 680, Dismiss: "Done",
		Content: kit.Border(kit.Column(note, options), nil, nil, nil, pages)}
	if b.source(g.Source) != nil {
		show := func() { d.Close(); b.host.Go(kit.Compendium, g.Source) }
		d.Extra = append(d.Extra, kit.NewButton("Show in the compendium", nil, show).Quiet())
	}
	b.host.Open(d)
}
