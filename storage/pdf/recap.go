package pdf

import (
	"fmt"

	"guildhall/core/guild/campaign"
	"guildhall/storage/pdf/layout"
)

const recapPart Part = "Recap"

// Recap is "Previously…" on a page, to read out or hand round.
func Recap(r campaign.Recap) Document {
	return Document{title: fmt.Sprintf("Recap of game night %d", r.Night), chapters: []chapter{recapChapter(r)}}
}

func recapChapter(r campaign.Recap) chapter {
	return page(recapPart, func() layout.Section {
		var paragraphs []layout.Block
		for _, text := range r.Texts() {
			paragraphs = append(paragraphs, layout.Body.Size(11.5).Of(text))
		}
		if paragraphs == nil {
			paragraphs = append(paragraphs, layout.Italic.Of(campaign.NothingToTell))
		}
		return layout.Section{Foot: dotted(r.Campaign, r.When()), Marks: marks(string(recapPart)), Body: layout.Stack{
			layout.TitleBlock(r.Campaign, r.Title(), r.When(), nil), layout.Gap(6), layout.Spaced(9, paragraphs...),
		}}
	})
}
