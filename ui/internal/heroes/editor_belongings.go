package heroes

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild/hero"
	"guildhall/core/guild/hero/pregen"
	"guildhall/core/guild/reference/topic"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

// Items edits the Hero's Items.
func (e *heroEditor) Items(v *form.View) fyne.CanvasObject {
	return e.labels(v, "Item", "No Items yet. A ring of strength would explain a high Strength.", hero.ItemsPart,
		func(h *hero.Hero) *[]hero.Label { return &h.Items })
}

// Traits edits the Hero's Traits.
func (e *heroEditor) Traits(v *form.View) fyne.CanvasObject {
	return e.labels(v, "Trait", "No Traits yet. Being a Giant would explain a high Strength too.", hero.TraitsPart,
		func(h *hero.Hero) *[]hero.Label { return &h.Traits })
}

func (e *heroEditor) labels(
	v *form.View, kind, none string, part hero.Part, at func(*hero.Hero) *[]hero.Label,
) fyne.CanvasObject {
	labels := form.NewList(listFields(e, v, part, at), kit.Spaced(5), kit.Caption(none),
		func(row form.Row[hero.Label]) fyne.CanvasObject {
			f := row.Also(func(l *hero.Label) { l.Suggested = false })
			name := f.Words(kind+"'s name", 1, func(l *hero.Label) *string { return &l.Name })
			explains := f.Words("What it explains", 1, func(l *hero.Label) *string { return &l.Description })
			return kit.Row(kit.AtLeast(200, 0, name), kit.Stretch(explains), removeButton(row.Remove))
		})
	add := kit.NewButton("Add "+kind, theme.ContentAddIcon(), func() { labels.Add(hero.Label{}) })
	return ruleToolCard(topic.Equipment, kind+"s", objects(e.RerollButton(v, "Re-roll", part), add), labels.Box)
}

// Contacts edits the Hero's contacts.
func (e *heroEditor) Contacts(v *form.View) fyne.CanvasObject {
	f := listFields(e, v, hero.ContactsPart, func(h *hero.Hero) *[]hero.Contact { return &h.Contacts })
	none := kit.Caption("No contacts yet. A slot can stay open until the story needs someone.")
	contacts := form.NewList(f, kit.Spaced(5), none, e.contact)
	add := kit.NewButton("Add contact", theme.ContentAddIcon(), func() { contacts.Add(hero.Contact{}) })
	slots := v.Text(kit.Word("").Sized(12).Toned(kit.Muted), func() string {
		return fmt.Sprintf("%d of %d", contacts.Len(), e.Sheet.Contacts)
	})
	buttons := objects(slots, e.RerollButton(v, "Re-roll", hero.ContactsPart), add)
	return ruleToolCard(topic.MakingAHero, "Contacts", buttons, contacts.Box)
}

func (e *heroEditor) contact(row form.Row[hero.Contact]) fyne.CanvasObject {
	f := row.Also(func(c *hero.Contact) { c.Suggested = false })
	name := f.Words("Contact's name", 1, func(c *hero.Contact) *string { return &c.Name })
	role := f.Words("Role", 1, func(c *hero.Contact) *string { return &c.Role })
	browse := e.browse("Choose a role", func() []hero.Label { return e.Catalogue.ContactRoles }, func(role string) {
		f.Edit(func(c *hero.Contact) { c.Role = role })
	})
	return kit.Spaced(1, kit.Row(kit.Stretch(name), kit.Stretch(role), browse, removeButton(row.Remove)),
		f.Caption(func(c *hero.Contact) string { return pregen.Describe(e.Catalogue.ContactRoles, c.Role) }))
}

// Reputation edits what the Hero is known for.
func (e *heroEditor) Reputation(v *form.View) fyne.CanvasObject {
	entry := e.Field(v, "What are you known for?", 1, hero.ReputationPart,
		func(h *hero.Hero) *string { return &h.Reputation })
	browse := e.browse("Choose a reputation", func() []hero.Label { return e.Catalogue.Reputations },
		func(name string) {
			e.Change("", hero.ReputationPart, func(h *hero.Hero) { h.Reputation = name })
		})
	return toolCard("Reputation", objects(e.RerollButton(v, "Re-roll", hero.ReputationPart)),
		kit.Spaced(1, kit.Row(kit.Stretch(entry), browse),
			v.Text(kit.Caption(""),
				func() string { return pregen.Describe(e.Catalogue.Reputations, e.Hero().Reputation) })))
}

// browse is the button that offers a described list in place of typing.
func (e *heroEditor) browse(title string, list func() []hero.Label, picked func(name string)) *kit.Button {
	return kit.NewButton("", theme.ListIcon(), func() {
		var options []kit.Option
		for _, l := range list() {
			options = append(options,
				kit.Option{Item: kit.Item{Title: l.Name, Detail: l.Description}, Pick: func() { picked(l.Name) }})
		}
		e.Host.Pick(title, "Search", kit.Matching(options))
	}).Quiet()
}

// Identity edits who the Hero is.
func (e *heroEditor) Identity(v *form.View) fyne.CanvasObject {
	choosable := func(
		label string, part hero.Part, text func(*hero.Hero) *string, list func() []hero.Label,
	) fyne.CanvasObject {
		return kit.Field(label, kit.Row(kit.Stretch(e.Field(v, "Any "+string(part), 1, part, text)),
			e.browse("Choose the "+string(part), list,
				func(name string) { e.Change("", part, func(h *hero.Hero) { *text(h) = name }) })))
	}
	return kit.Card("Who they are",
		kit.Grid(2, 160,
			kit.Field("Name",
				e.Field(v, "The Hero's name", 1, hero.NamePart, func(h *hero.Hero) *string { return &h.Name })),
			kit.Field("Player", e.Field(v, "Who plays them", 1, "", func(h *hero.Hero) *string { return &h.Player })),
			choosable("Species", hero.SpeciesPart, func(h *hero.Hero) *string { return &h.Species },
				func() (list []hero.Label) {
					for _, s := range e.Catalogue.Species {
						list = append(list, hero.Label{Name: s.Name, Description: s.Description})
					}
					return list
				}),
			choosable("Archetype", hero.ArchetypePart, func(h *hero.Hero) *string { return &h.Archetype },
				func() (list []hero.Label) {
					for _, a := range e.Catalogue.Archetypes {
						list = append(list, hero.Label{Name: a.Name, Description: a.Description})
					}
					return list
				})),
		kit.Field("Concept",
			e.Field(v, "The Hero in one line", 1, "", func(h *hero.Hero) *string { return &h.Concept })))
}

// Story asks the backstory prompts.
func (e *heroEditor) Story(v *form.View) fyne.CanvasObject {
	fields := kit.Grid(2, 240)
	for i, prompt := range e.Hero().Story.Prompts() {
		fields.Add(kit.Field(prompt.Title,
			e.Field(v, prompt.Question, 2, hero.StoryPart,
				func(h *hero.Hero) *string { return h.Story.Prompts()[i].Answer })))
	}
	return toolCard("Backstory", objects(e.RerollButton(v, "Re-roll", hero.StoryPart)), fields)
}
