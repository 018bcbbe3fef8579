package reference

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild"
	"guildhall/core/guild/houserule"
	"guildhall/core/guild/reference"
	"guildhall/core/guild/reference/topic"
	"guildhall/core/wording"
	"guildhall/ui/internal/kit"
)

// pageView is a whole page on its sheet of paper.
func (s *Screen) pageView(p *reference.Page) *container.Scroll {
	tools := kit.Row(kit.Label(p.Part), kit.Stretch())
	if len(s.history) > 0 {
		tools.Add(kit.Link("Back", s.back))
	}
	switch {
	case p.Chapter != "":
		tools.Add(kit.Link("Change these figures", func() {
			s.editor.selectChapter(p.Chapter, p.Talent)
			s.goTo(topic.HouseRules)
		}))
	case p.Part == multiPart:
		tools.Add(kit.Link("Change these figures", func() { s.host.Go(kit.TheMulti, s.multiRules) }))
	}
	head := kit.Spaced(2, tools, kit.Title(p.Title).Sized(32).Fitted(kit.Wrapped), doubleLine())
	sheet := kit.Framed(kit.Hairline,
		kit.InsetXY(32, 20, kit.Spaced(kit.Margin, append([]fyne.CanvasObject{head}, s.body(p, s.goTo)...)...)))
	return container.NewVScroll(kit.Inset(kit.Margin, centred(900, sheet)))
}

// body is all of a page below its title. follow takes its links.
func (s *Screen) body(p *reference.Page, follow func(topic.ID)) []fyne.CanvasObject {
	parts := []fyne.CanvasObject{kit.Body(p.Lead).Sized(16).Italic().Toned(kit.Muted)}
	switch p.ID {
	case topic.Contents:
		return append(parts, s.contents(follow)...)
	case topic.Rulings:
		return append(parts, s.rulingIndex(follow)...)
	}
	for _, c := range p.Paragraphs {
		parts = append(parts, paragraph(c))
	}
	for _, t := range p.Tables {
		parts = append(parts, ruledTable(t))
	}
	if p.ID == topic.Talents {
		parts = append(parts, s.talentIndex(follow)...)
	}
	for _, r := range p.Rulings {
		parts = append(parts, rulingBox(r))
	}
	see := kit.Flow()
	for _, id := range p.See {
		if other := s.index.page(id); other != nil {
			see.Add(kit.Link(other.Title, func() { follow(id) }))
		} else if id == topic.HouseRules {
			see.Add(kit.Link("House rules", func() { follow(id) }))
		}
	}
	return append(parts, kit.Field("See also", see))
}

func (s *Screen) contents(follow func(topic.ID)) []fyne.CanvasObject {
	var cards []fyne.CanvasObject
	var part string
	var card *fyne.Container
	for _, p := range s.index.pages {
		if p.Talent != "" || p.ID == topic.Contents || p.ID == topic.Rulings {
			continue
		}
		if p.Part != part {
			part, card = p.Part, kit.Spaced(0, kit.InsetXY(3, 2, kit.Heading(p.Part)))
			cards = append(cards, card)
		}
		card.Add(kit.NewChoice(kit.FlatLook, kit.InsetXY(3, 2, kit.Body(p.Title)), func() { follow(p.ID) }))
	}
	rules := s.index.rules
	state := "This campaign plays the " + rules.Preset.Title() + " as printed."
	if n := len(houserule.Differences(rules)); n > 0 {
		state = "This campaign plays the " + rules.Preset.Title() + ", with " +
			wording.Count(n, "house rule", "house rules") + "."
	}
	return []fyne.CanvasObject{
		balancedColumns(3, 200, cards...),
		kit.Callout(kit.Brass, kit.Body(state), kit.Flow(
			kit.NewButton("Change the rules", theme.SettingsIcon(), func() { follow(topic.HouseRules) }),
			kit.NewButton("All the rulings", theme.ListIcon(), func() { follow(topic.Rulings) }),
			kit.NewButton("Print the GM screen", theme.DocumentPrintIcon(), s.deps.PrintScreen))),
	}
}

func (s *Screen) talentIndex(follow func(topic.ID)) (parts []fyne.CanvasObject) {
	for _, group := range guild.AllTalentGroups() {
		links := kit.Flow()
		for _, p := range s.index.pages {
			if p.Part == reference.TalentPart(group) {
				links.Objects = append(links.Objects, kit.Link(p.Title, func() { follow(p.ID) }))
			}
		}
		parts = append(parts, kit.Spaced(kit.Tight, kit.Heading(reference.TalentPart(group)), links))
	}
	return parts
}

func (s *Screen) rulingIndex(follow func(topic.ID)) (parts []fyne.CanvasObject) {
	all := s.index.rulings()
	for _, series := range [][2]string{{"R", "Multiverse Adventurers Guild"}, {"T", "Talents"}, {"M", multiPart}} {
		var rows []fyne.CanvasObject
		for _, r := range slices.DeleteFunc(slices.Clone(all),
			func(r rulingOnPage) bool { return !strings.HasPrefix(r.Number, series[0]) }) {
			rows = append(rows, kit.NewChoice(kit.FlatLook, kit.InsetXY(3, 2,
				kit.Row(kit.AtLeast(30, 0, kit.Word(r.Number).Bold().Toned(kit.Brass)),
					kit.Stretch(kit.Line(r.Title)))), func() { follow(r.page) }))
		}
		parts = append(parts, kit.Spaced(kit.Tight, kit.Heading(series[1]), balancedColumns(3, 240, rows...)))
	}
	return parts
}
