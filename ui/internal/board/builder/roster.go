package builder

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild/encounter"
	"guildhall/core/guild/reference/topic"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

// rosterPage says who fights, and holds the GM's notes.
func (b *Builder) rosterPage() fyne.CanvasObject {
	f := b.roster
	groups := form.NewList(form.Part(f, func(e *encounter.Encounter) *[]encounter.Group { return &e.Groups }),
		kit.Column(), kit.Caption("Nobody to fight yet. Press + and type “3 goblins”."), b.groupRow)
	party := form.NewList(form.Part(f, func(e *encounter.Encounter) *[]encounter.Member { return &e.Party }),
		kit.Spaced(0), kit.Caption("No Heroes yet. Add the party, then untick whoever is away on the night."),
		b.memberRow)
	initiative := form.Segments(f.View, []bool{false, true},
		func(advanced bool) string { return map[bool]string{false: "Standard", true: "Advanced"}[advanced] },
		func() bool { return b.Doc().Advanced },
		func(advanced bool) { f.Edit(func(e *encounter.Encounter) { e.Advanced = advanced }) })
	explanation := kit.Caption("Standard: everyone on their own roll. Advanced: the Heroes together, on their best.")
	tactics := f.Words("How the foes fight, and when they run", 3,
		func(e *encounter.Encounter) *string { return &e.Tactics })
	notes := f.Words("The scene, the stakes, the loot", 3, func(e *encounter.Encounter) *string { return &e.Notes })
	heading := func(title, button string, tapped func()) fyne.CanvasObject {
		return kit.Row(kit.Stretch(kit.Heading(title)), kit.NewButton(button, theme.ContentAddIcon(), tapped))
	}
	page := kit.Scrolling(
		kit.Card("", heading("Creatures", "Add creatures", b.AddCreatures), groups.Box),
		b.objectiveCard(),
		kit.Card("", heading("Heroes", "Add Heroes", b.AddHeroes), party.Box),
		kit.Card("For the GM",
			kit.RuleField("Initiative", topic.Initiative, kit.Row(initiative.InLine(), kit.Stretch(explanation))),
			kit.Field("Tactics", tactics), kit.Field("Notes", notes)))
	if b.deps.Panel == nil {
		return page
	}
	return kit.Border(nil, nil, nil, b.panelBox(), page)
}
