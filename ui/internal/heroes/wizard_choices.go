package heroes

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild/hero"
	"guildhall/core/guild/hero/pregen"
	"guildhall/core/record"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

func (w *wizard) chooseArchetype(name string) {
	w.Change("", hero.ArchetypePart, func(h *hero.Hero) { h.Archetype = name })
}

func (w *wizard) archetype(v *form.View) []fyne.CanvasObject {
	query, matches := "", &form.View{}
	cards := form.Section(matches, kit.Grid(4, 240), func() string { return query },
		func(v *form.View) (cards []fyne.CanvasObject) {
			for _, a := range w.Catalogue.Archetypes {
				if record.Matches(a.Keywords(), query) {
					cards = append(cards, w.archetypeCard(v, a, func() { w.chooseArchetype(a.Name) }))
				}
			}
			if own := strings.TrimSpace(query); own != "" {
				cards = append(cards,
					w.choiceCard(v, own, "your own", "Invent this archetype, and assign its scores yourself.", "",
						func() bool { return w.Hero().Archetype == own }, func() { w.chooseArchetype(own) }))
			}
			return cards
		})
	v.Watch(matches.Update)
	search := kit.NewEntry("Search, or name your own", func(text string) {
		query = text
		matches.Update()
	})
	search.Scratch, w.first = true, search
	// Enter takes the first card while something is typed, and otherwise goes on to the next step.
	search.OnSubmitted = func(string) {
		if strings.TrimSpace(query) != "" {
			cards.Objects[0].(*kit.Choice).OnTapped()
		}
		w.next()
	}
	return objects(kit.Row(kit.Stretch(search), kit.NewButton("Help me choose", theme.QuestionIcon(), w.quiz),
		w.surprise(v, hero.ArchetypePart, func() bool {
			_, listed := w.Catalogue.ArchetypeNamed(w.Hero().Archetype)
			return listed
		})), cards)
}

// surprise draws another archetype or species in place of a listed one, but not of one that the user invented.
func (w *wizard) surprise(v *form.View, part hero.Part, listed func() bool) fyne.CanvasObject {
	return v.Enabled(kit.NewButton("Surprise me", kit.DiceIcon, func() {
		w.Edit(func(h *hero.Hero) {
			h.Disown(part)
			w.Catalogue.Reroll(w.Rules, h, part, w.Host.Seed())
		})
	}), func() bool { return listed() || pregen.Open(w.Hero(), part) })
}

func (w *wizard) archetypeCard(v *form.View, a pregen.Archetype, tapped func()) fyne.CanvasObject {
	return w.choiceCard(v, a.Name, string(a.Role), a.Description, "Good at "+a.GoodAt(),
		func() bool { return w.Hero().Archetype == a.Name }, tapped)
}

func (w *wizard) choiceCard(
	v *form.View, name, aside, description, strengths string, picked func() bool, tapped func(),
) fyne.CanvasObject {
	head := kit.Row(emblem(w.Host, 28, name), kit.Stretch(kit.Heading(name).Sized(16)), kit.Label(aside))
	content := kit.Spaced(1, head, kit.Body(description).Sized(13), kit.Caption(strengths))
	c := kit.NewChoice(kit.CardLook, kit.InsetXY(10, 7, content), tapped)
	v.Watch(func() { c.SetPicked(picked()) })
	return c
}

func (w *wizard) species(v *form.View) []fyne.CanvasObject {
	cards := kit.Grid(4, 240)
	for _, s := range w.Catalogue.Species {
		aside, strengths := "", ""
		if slices.Contains(s.Archetypes, w.Hero().Archetype) {
			aside = "common pairing"
		}
		if s.GoodAt != "" {
			strengths = "Often good at " + s.GoodAt
		}
		cards.Add(w.choiceCard(v, s.Name, aside, s.Description, strengths,
			func() bool { return w.Hero().Species == s.Name },
			func() { w.Change("", hero.SpeciesPart, func(h *hero.Hero) { h.Species = s.Name }) }))
	}
	own := w.Field(v, "Pick one below, or name your own", 1, hero.SpeciesPart,
		func(h *hero.Hero) *string { return &h.Species })
	return objects(kit.Row(kit.Stretch(own), w.surprise(v, hero.SpeciesPart, func() bool {
		_, listed := w.Catalogue.SpeciesNamed(w.Hero().Species)
		return listed
	})), cards)
}

// quiz suggests archetypes to someone who has read nothing, and sharpens with each answer.
func (w *wizard) quiz() {
	v, questions := &form.View{}, pregen.Questions()
	picks := slices.Repeat([]int{-1}, len(questions))
	content, dialog := kit.Spaced(kit.Margin), &kit.Dialog{Title: "Which archetype suits you?", Width: 910}
	for i, q := range questions {
		content.Add(kit.Spaced(kit.Tight, kit.Body(q.Text).Bold(),
			kit.NewSegments(form.Span(0, len(q.Answers)-1), func(n int) string { return q.Answers[n].Text },
				-1, func(n int) {
					picks[i] = n
					v.Update()
				})))
	}
	results := form.Section(v, kit.Grid(3, 200), func() string { return fmt.Sprint(picks) },
		func(v *form.View) (cards []fyne.CanvasObject) {
			var answers []pregen.Answer
			for i, n := range picks {
				if n >= 0 {
					answers = append(answers, questions[i].Answers[n])
				}
			}
			if len(answers) == 0 {
				return objects(kit.Caption("Answer any of the questions."))
			}
			for _, a := range w.Catalogue.Recommend(answers) {
				cards = append(cards, w.archetypeCard(v, a, func() {
					dialog.Close()
					w.chooseArchetype(a.Name)
				}))
			}
			return cards
		})
	content.Add(kit.Field("You might enjoy", kit.AtLeast(0, 112, results)))
	dialog.Content = content
	w.Open(v, dialog)
}
