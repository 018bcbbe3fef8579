package builder

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild/encounter"
	"guildhall/core/guild/reference/topic"
	"guildhall/ui/internal/kit"
)

// roster is the page that says who fights.
type roster struct {
	b       *Builder
	content fyne.CanvasObject
	aside   *aside // nil without a Panel

	party          rows[*memberRow]
	groups         rows[*groupRow]
	noParty        *kit.Text
	noFoes         *kit.Text
	initiative     *kit.Segments[bool]
	tactics, notes *kit.Entry
}

// rows keeps a widget for each line of a list, so that an edit does not take the focus from the field that made it.
type rows[R fyne.CanvasObject] struct {
	column *fyne.Container
	made   []R
}

func (l *rows[R]) show(n int, create func(i int) R, update func(R)) {
	for len(l.made) < n {
		l.made = append(l.made, create(len(l.made)))
	}
	shown := make([]fyne.CanvasObject, n)
	for i, row := range l.made[:n] {
		update(row)
		shown[i] = row
	}
	if !slices.Equal(shown, l.column.Objects) {
		kit.Replace(l.column, shown...)
	}
}

func newRoster(b *Builder) *roster {
	r := &roster{b: b, noParty: kit.Caption(""), noFoes: kit.Caption("")}
	r.party.column, r.groups.column = kit.Spaced(0), kit.Column()
	r.initiative = kit.NewSegments([]bool{false, true},
		func(advanced bool) string { return map[bool]string{false: "Standard", true: "Advanced"}[advanced] }, false,
		func(advanced bool) { b.Edit("", func(e *encounter.Encounter) { e.Advanced = advanced }) }).InLine()
	r.tactics = kit.NewNotes("How the foes fight, and when they run", 3,
		func(text string) { b.Edit("tactics", func(e *encounter.Encounter) { e.Tactics = text }) })
	r.notes = kit.NewNotes("The scene, the stakes, the loot", 3,
		func(text string) { b.Edit("notes", func(e *encounter.Encounter) { e.Notes = text }) })

	heading := func(title, button string, tapped func()) fyne.CanvasObject {
		return kit.Row(kit.Stretch(kit.Heading(title)), kit.NewButton(button, theme.ContentAddIcon(), tapped))
	}
	r.content = kit.Scrolling(
		kit.Card("", heading("Creatures", "Add creatures", b.AddCreatures), r.noFoes, r.groups.column),
		kit.Card("", heading("Heroes", "Add Heroes", b.AddHeroes), r.noParty, r.party.column),
		kit.Card("For the GM",
			kit.RuleField("Initiative", topic.Initiative, kit.Row(r.initiative, kit.Stretch(
				kit.Caption("Standard: everyone on their own roll. Advanced: the Heroes together, on their best.")))),
			kit.Field("Tactics", r.tactics), kit.Field("Notes", r.notes)))
	if b.deps.Panel != nil {
		r.aside = &aside{b: b, place: container.NewStack()}
		r.content = kit.Border(nil, nil, nil, kit.AtLeast(400, 0, r.aside.place), r.content)
	}
	return r
}

func (r *roster) refresh(e *encounter.Encounter) {
	r.party.show(len(e.Party), func(i int) *memberRow { return newMemberRow(r.b, i) }, (*memberRow).refresh)
	r.groups.show(len(e.Groups), func(i int) *groupRow { return newGroupRow(r.b, i) }, (*groupRow).refresh)
	r.noParty.Set(when(len(e.Party) == 0, "No Heroes yet. Add the party, then untick whoever is away on the night."))
	r.noFoes.Set(when(len(e.Groups) == 0, "Nobody to fight yet. Press + and type “3 goblins”."))
	r.initiative.Set(e.Advanced)
	r.tactics.Set(e.Tactics)
	r.notes.Set(e.Notes)
	if r.aside != nil {
		r.aside.follow()
	}
}

func when(holds bool, text string) string {
	if holds {
		return text
	}
	return ""
}
