package heroes

import (
	"fyne.io/fyne/v2"

	"guildhall/core/guild/hero"
	"guildhall/core/guild/hero/pregen"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

type species = pregen.Species

func speciesKind(host *kit.Host) entryKind[species] {
	return entryKind[species]{
		one:   "species",
		book:  func([]species) []species { return pregen.Builtin().Species },
		blank: func() species { return species{} },
		name:  func(s *species) *string { return &s.Name },
		words: func(s *species) string { return s.Name + " " + s.Description + " " + s.GoodAt },
		item: func(s *species) kit.Item {
			return kit.Item{Title: s.Name, Detail: s.Description, Face: hero.FaceOf(s.Name)}
		},
		card: func(s *species) []fyne.CanvasObject {
			return append(objects(emblemTitle(host, s.Name), kit.Body(s.Description)), facts(
				"Often good at", s.GoodAt, "Often weak at", s.WeakAt, "Suggested Talents", commaFormat.Write(s.Talents),
				"Common archetypes", commaFormat.Write(s.Archetypes), "Traits", labelsFormat.Write(s.Traits),
				"Names", commaFormat.Write(s.GivenNames))...)
		},
		fields: func(f form.Fields[species]) []fyne.CanvasObject {
			return objects(
				kit.Field("Description",
					f.Words("What they are like, in a line", 2, func(s *species) *string { return &s.Description })),
				kit.Grid(2, 160, kit.Field("Often good at",
					f.Words("Strength, Outdoors", 1, func(s *species) *string { return &s.GoodAt })),
					kit.Field("Often weak at", f.Words("Charisma", 1, func(s *species) *string { return &s.WeakAt }))),
				parsedField(f, "Suggested Talents", "Fly, Run", 1, talentsFormat(host),
					func(s *species) *[]string { return &s.Talents }),
				parsedField(f, "Common archetypes", "Druid, Shaman", 1, commaFormat,
					func(s *species) *[]string { return &s.Archetypes }),
				parsedField(f, "Traits", "One on each line. Name: what it explains", 3, labelsFormat,
					func(s *species) *[]hero.Label { return &s.Traits }),
				parsedField(f, "Given names", "Separated by commas", 1, commaFormat,
					func(s *species) *[]string { return &s.GivenNames }),
				parsedField(f, "Family names", "Also separated by commas", 1, commaFormat,
					func(s *species) *[]string { return &s.FamilyNames }))
		},
	}
}
