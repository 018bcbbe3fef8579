package pdf

import (
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/face"
	"guildhall/core/wording"
	"guildhall/storage/pdf/layout"
)

// handouts is a chapter if any scene has one. They are kept from the players until their scenes.
func (m *missionPrint) handouts() []chapter {
	const part Part = "Handouts"
	var all []campaign.Handout
	for _, s := range m.Scenes {
		all = append(all, s.Handouts...)
	}
	if len(all) == 0 {
		return nil
	}
	return []chapter{page(part, func() layout.Section {
		var short, long []layout.Block
		for _, h := range all {
			picture := m.picture(h.Picture)
			card := layout.Panel{Pad: 10, Pen: layout.Pen{Line: layout.Brass, Fill: layout.Tint}, Body: layout.Spaced(5,
				layout.Aligned(layout.Centre, layout.Display.Size(16).Of(h.Name())), layout.DoubleRule(),
				picture.Within(380), m.written(11, h.Text))}
			if picture == nil && len(h.Text) < 600 {
				short = append(short, card)
			} else {
				long = append(long, card)
			}
		}
		width := 250.0
		if len(short) == 1 {
			width = 390
		}
		return toCutOut(part, gmCutouts, layout.Stack{cutoutHeading(part, "give each out when its scene says."),
			layout.Cards{MinWidth: width, Faces: short}, layout.Cards{MinWidth: 390, Faces: long}})
	}).forGM()}
}

// treasureCards is a chapter if any treasure is still to be found. What the Chronoline tells of it folds out of sight.
func (m *missionPrint) treasureCards() []chapter {
	const part Part = "Treasure cards"
	var cards []layout.Block
	for _, t := range m.Treasure() {
		if m.Campaign.Found(m.Mission, t) {
			continue
		}
		art := layout.Portrait{Face: face.Suggest(t.Name, nil, "open-treasure-chest"), Round: true}
		told := []layout.Block{m.written(9, t.Notes),
			prose(layout.Bold, only(t.Worth > 0, "Worth "+wording.Number(t.Worth)+" Credits"))}
		cards = append(cards, layout.Stack{art.At(48), layout.Gap(4),
			layout.Aligned(layout.Centre, layout.Subhead.Of(t.Title())), layout.Gap(6),
			layout.When(told[0] != nil || told[1] != nil, layout.Rule(layout.Faint, 0.4),
				layout.Aligned(layout.Centre, layout.Small.Size(6.5).Of("Fold under until it is identified")),
				layout.Gap(4), layout.Spaced(3, told...))})
	}
	if len(cards) == 0 {
		return nil
	}
	return []chapter{page(part, func() layout.Section {
		return toCutOut(part, gmCutouts, layout.Stack{cutoutHeading(part, "give each out when it is found."),
			layout.Cards{MinWidth: 130, MinHeight: 160, Faces: cards}})
	}).forGM()}
}
