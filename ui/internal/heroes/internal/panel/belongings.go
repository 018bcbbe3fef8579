package panel

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild/hero"
	"guildhall/core/guild/hero/pregen"
	"guildhall/core/guild/reference/topic"
	"guildhall/ui/internal/heroes/internal/live"
	"guildhall/ui/internal/kit"
)

// Items edits the Hero's Items.
func (d *Desk) Items(v *live.View) fyne.CanvasObject {
	return d.labels(v, "Item", "No Items yet. A ring of strength would explain a high Strength.", hero.ItemsPart,
		func(h *hero.Hero) *[]hero.Label { return &h.Items })
}

// Traits edits the Hero's Traits.
func (d *Desk) Traits(v *live.View) fyne.CanvasObject {
	return d.labels(v, "Trait", "No Traits yet. Being a Giant would explain a high Strength too.", hero.TraitsPart,
		func(h *hero.Hero) *[]hero.Label { return &h.Traits })
}

func (d *Desk) labels(v *live.View, kind, none string, part hero.Part, list func(*hero.Hero) *[]hero.Label) fyne.CanvasObject {
	var newest *kit.Entry
	add := kit.NewButton("Add "+kind, theme.ContentAddIcon(), func() {
		d.Change("", part, func(h *hero.Hero) { *list(h) = append(*list(h), hero.Label{}) })
		d.Host.Focus(newest)
	})
	row := func(v *live.View, i int) fyne.CanvasObject {
		field := func(placeholder string, text func(*hero.Label) *string) *kit.Entry {
			return v.Entry(kit.NewEntry(placeholder, func(typed string) {
				d.Editor.Edit(rowField(kind, i, placeholder), func(h *hero.Hero) {
					label := &(*list(h))[i]
					*text(label), label.Suggested = typed, false
				})
			}), func() string { return *text(&(*list(d.Hero()))[i]) })
		}
		newest = field(kind+"'s name", func(l *hero.Label) *string { return &l.Name })
		return kit.Row(kit.AtLeast(200, 0, newest), kit.Stretch(field("What it explains", func(l *hero.Label) *string { return &l.Description })),
			RemoveButton(func() { d.Change("", part, func(h *hero.Hero) { *list(h) = slices.Delete(*list(h), i, i+1) }) }))
	}
	return Ruled(topic.Equipment, kind+"s", Objects(d.RerollButton(v, "Re-roll", part), add),
		v.Rows(kit.Spaced(5), func() int { return len(*list(d.Hero())) }, kit.Caption(none), row))
}

// Contacts edits the Hero's contacts.
func (d *Desk) Contacts(v *live.View) fyne.CanvasObject {
	var newest *kit.Entry
	add := kit.NewButton("Add contact", theme.ContentAddIcon(), func() {
		d.Change("", hero.ContactsPart, func(h *hero.Hero) { h.Contacts = append(h.Contacts, hero.Contact{}) })
		d.Host.Focus(newest)
	})
	row := func(v *live.View, i int) fyne.CanvasObject {
		now := func() hero.Contact { return d.Hero().Contacts[i] }
		edit := func(field string, change func(*hero.Contact)) {
			d.Editor.Edit(rowField("contact", i, field), func(h *hero.Hero) {
				change(&h.Contacts[i])
				h.Contacts[i].Suggested = false
			})
		}
		setRole := func(role string) { edit("role", func(c *hero.Contact) { c.Role = role }) }
		newest = v.Entry(kit.NewEntry("Contact's name", func(text string) { edit("name", func(c *hero.Contact) { c.Name = text }) }),
			func() string { return now().Name })
		role := v.Entry(kit.NewEntry("Role", setRole), func() string { return now().Role })
		remove := RemoveButton(func() {
			d.Change("", hero.ContactsPart, func(h *hero.Hero) { h.Contacts = slices.Delete(h.Contacts, i, i+1) })
		})
		return kit.Spaced(1,
			kit.Row(kit.Stretch(newest), kit.Stretch(role), d.browse("Choose a role", func() []hero.Label { return d.Catalogue.ContactRoles }, setRole), remove),
			v.Text(kit.Caption(""), func() string { return pregen.Describe(d.Catalogue.ContactRoles, now().Role) }))
	}
	slots := v.Text(kit.Word("").Sized(12).Toned(kit.Muted), func() string { return fmt.Sprintf("%d of %d", len(d.Hero().Contacts), d.Sheet.Contacts) })
	return Ruled(topic.MakingAHero, "Contacts", Objects(slots, d.RerollButton(v, "Re-roll", hero.ContactsPart), add),
		v.Rows(kit.Spaced(5), func() int { return len(d.Hero().Contacts) }, kit.Caption("No contacts yet. A slot can stay open until the story needs someone."), row))
}

// Reputation edits what the Hero is known for.
func (d *Desk) Reputation(v *live.View) fyne.CanvasObject {
	entry := d.Field(v, "What are you known for?", 1, hero.ReputationPart, func(h *hero.Hero) *string { return &h.Reputation })
	browse := d.browse("Choose a reputation", func() []hero.Label { return d.Catalogue.Reputations }, func(name string) {
		d.Change("", hero.ReputationPart, func(h *hero.Hero) { h.Reputation = name })
	})
	return Titled("Reputation", Objects(d.RerollButton(v, "Re-roll", hero.ReputationPart)), kit.Spaced(1, kit.Row(kit.Stretch(entry), browse),
		v.Text(kit.Caption(""), func() string { return pregen.Describe(d.Catalogue.Reputations, d.Hero().Reputation) })))
}

// browse is the button that offers a described list in place of typing.
func (d *Desk) browse(title string, list func() []hero.Label, picked func(name string)) *kit.Button {
	return kit.NewButton("", theme.ListIcon(), func() {
		var options []kit.Option
		for _, l := range list() {
			options = append(options, kit.Option{Item: kit.Item{Title: l.Name, Detail: l.Description}, Pick: func() { picked(l.Name) }})
		}
		d.Host.Pick(title, "Search", kit.Matching(options))
	}).Quiet()
}

// Identity edits who the Hero is.
func (d *Desk) Identity(v *live.View) fyne.CanvasObject {
	calling := func(label string, part hero.Part, text func(*hero.Hero) *string, list func() []hero.Label) fyne.CanvasObject {
		return kit.Field(label, kit.Row(kit.Stretch(d.Field(v, "Any "+string(part), 1, part, text)),
			d.browse("Choose the "+string(part), list, func(name string) { d.Change("", part, func(h *hero.Hero) { *text(h) = name }) })))
	}
	return kit.Card("Who they are",
		kit.Grid(2, 160,
			kit.Field("Name", d.Field(v, "The Hero's name", 1, hero.NamePart, func(h *hero.Hero) *string { return &h.Name })),
			kit.Field("Player", d.Field(v, "Who plays them", 1, "", func(h *hero.Hero) *string { return &h.Player })),
			calling("Species", hero.SpeciesPart, func(h *hero.Hero) *string { return &h.Species }, func() (list []hero.Label) {
				for _, s := range d.Catalogue.Species {
					list = append(list, hero.Label{Name: s.Name, Description: s.Description})
				}
				return list
			}),
			calling("Archetype", hero.ArchetypePart, func(h *hero.Hero) *string { return &h.Archetype }, func() (list []hero.Label) {
				for _, a := range d.Catalogue.Archetypes {
					list = append(list, hero.Label{Name: a.Name, Description: a.Description})
				}
				return list
			})),
		kit.Field("Concept", d.Field(v, "The Hero in one line", 1, "", func(h *hero.Hero) *string { return &h.Concept })))
}

// Story asks the backstory prompts.
func (d *Desk) Story(v *live.View) fyne.CanvasObject {
	fields := kit.Grid(2, 240)
	for i, prompt := range d.Hero().Story.Prompts() {
		fields.Add(kit.Field(prompt.Title,
			d.Field(v, prompt.Question, 2, hero.StoryPart, func(h *hero.Hero) *string { return h.Story.Prompts()[i].Answer })))
	}
	return Titled("Backstory", Objects(d.RerollButton(v, "Re-roll", hero.StoryPart)), fields)
}
