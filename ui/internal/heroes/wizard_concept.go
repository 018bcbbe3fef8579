package heroes

import (
	"strconv"

	"fyne.io/fyne/v2"

	"guildhall/core/guild/hero"
	"guildhall/core/guild/hero/pregen"
	"guildhall/core/guild/reference/topic"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

func (w *wizard) concept(v *form.View) []fyne.CanvasObject {
	concept := w.Field(v, "A retired pirate who is afraid of water", 1, "",
		func(h *hero.Hero) *string { return &h.Concept })
	w.first = concept
	level := form.Segments(v, form.Span(0, w.Rules.Heroes.MaxLevel), strconv.Itoa,
		func() int { return w.Sheet.Level }, func(level int) {
			w.setPlay(w.Hero().Draft.Play.RaisedTo(level), level)
		})
	npc := v.Check("Keep as an NPC in the compendium", func() bool { return w.Hero().Draft.NPC }, func(on bool) {
		w.Edit(func(h *hero.Hero) { h.Draft.NPC = on })
	})
	return objects(
		kit.Grid(2, 240, kit.Field("Concept", concept), kit.Field("Name", w.name(v))),
		kit.RuleField("Level of play", topic.Running, kit.Grid(3, 160,
			w.play(v, hero.BasicPlay, "Basic", "Level 0. Learn the roll; nothing to read."),
			w.play(v, hero.CampaignPlay, "Campaign", "Level 1. Talents come in."),
			w.play(v, hero.AdvancedPlay, "Advanced", "Any level, with every option."))),
		kit.Row(kit.AtLeast(64, 0, kit.Label("Level")), kit.Stretch(level), npc),
		w.quickStart(v))
}

// quickStart offers every archetype by role, so that a Hero can be finished from the first page.
func (w *wizard) quickStart(v *form.View) fyne.CanvasObject {
	rows := kit.Spaced(kit.Tight)
	for _, role := range pregen.AllRoles() {
		var names []string
		for _, a := range w.Catalogue.Archetypes {
			if a.Role == role {
				names = append(names, a.Name)
			}
		}
		rows.Add(kit.Row(kit.AtLeast(64, 0, kit.Label(string(role))),
			kit.Stretch(form.Segments(v, names, itself, func() string { return w.Hero().Archetype },
				w.chooseArchetype))))
	}
	return kit.Column(kit.Heading("In a hurry? Pick an archetype, then Finish"), rows)
}

func (w *wizard) name(v *form.View) fyne.CanvasObject {
	return kit.Row(
		kit.Stretch(w.Field(v, "The Hero's name", 1, hero.NamePart, func(h *hero.Hero) *string { return &h.Name })),
		w.RerollButton(v, "", hero.NamePart))
}

func (w *wizard) play(v *form.View, play hero.Play, name, meaning string) fyne.CanvasObject {
	c := kit.NewChoice(kit.CardLook, kit.InsetXY(10, 7, kit.Spaced(0, kit.Line(name).Bold(), kit.Caption(meaning))),
		func() { w.setPlay(play, play.Fit(w.Sheet.Level)) })
	v.Watch(func() { c.SetPicked(w.Hero().Draft.Play == play) })
	return c
}

func (w *wizard) setPlay(play hero.Play, level int) {
	w.Edit(func(h *hero.Hero) { w.Catalogue.SetPlay(w.Rules, h, play, level) })
}
