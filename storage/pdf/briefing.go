package pdf

import (
	"fmt"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/wording"
	"guildhall/storage/pdf/layout"
)

// bookText lets the scenes begin below a short briefing.
const bookText layout.Sharing = "the book's text"

// textSize is the type of the GM's own writing in the book.
const textSize = 9.2

func (m *missionPrint) briefing() chapter {
	const part Part = "Briefing"
	return chapter{part: part, differsForPlayers: true, sections: func(j printRun) []layout.Section {
		s := layout.Section{Foot: m.Title(), Marks: marks(string(part)), Shares: bookText, ShrinkToFit: true}
		if j.ForPlayers {
			s.Body = layout.Stack{layout.TitleBlock("Mission briefing", m.Title(), m.where(), nil),
				m.written(11, m.Briefing), layout.Gap(8), m.pay()}
		} else {
			s.Body = inColumns("Before you begin", layout.Stack{
				headed("The briefing", layout.Gap(1), m.written(textSize, m.Briefing), layout.Gap(6), m.pay()),
				headed("For the GM alone", m.written(textSize, m.Secrets)),
				m.timelineNotes(), m.peopleAtLarge(), m.clues()})
		}
		return []layout.Section{s}
	}}
}

// inColumns runs some text down two columns, under a title across both.
func inColumns(title string, text layout.Block) layout.Block {
	return layout.Stack{layout.Lead(layout.Stack{layout.Display.Size(21).Of(title), layout.DoubleRule()}),
		layout.Gap(7), layout.Flow{MinWidth: columnWidth, Body: text}}
}

func (m *missionPrint) timeline() *campaign.Timeline { return m.Campaign.Timeline(m.Timeline) }

// where is what the players may know of the timeline.
func (m *missionPrint) where() string {
	if t := m.timeline(); t != nil {
		return dotted(t.Title(), t.Setting, t.State())
	}
	return ""
}

func (m *missionPrint) pay() layout.Block {
	when, advance := "when the mission is over", " of it in advance"
	if m.Rules.Credits.PayEachNight {
		when, advance = "after each game night", " of the first in advance"
	}
	advance = only(m.Pay.Advance > 0, ", with "+wording.Number(m.Pay.Advance)+advance)
	pay := fmt.Sprintf("%s Credits %s%s. %v.", wording.Number(m.Pay.Fee), when, advance, m.Pay.Share)
	bonus := joined(": ", wording.Number(m.Pay.Bonus)+" Credits", m.Pay.BonusFor)
	bonus = only(m.Pay.Bonus > 0 || m.Pay.BonusFor != "", bonus)
	return layout.Note(layout.Entry("Pay", pay), layout.Entry("Bonus", bonus))
}

func (m *missionPrint) timelineNotes() layout.Block {
	t := m.timeline()
	if t == nil {
		return nil
	}
	var ratings []layout.Tile
	for _, r := range t.Ratings {
		ratings = append(ratings, layout.Tile{Label: r.Name, Value: guild.Signed(r.Value)})
	}
	return headed(t.Title(), m.written(textSize, t.Notes),
		layout.When(len(ratings) > 0, layout.Gap(2), layout.Scaled(0.85, layout.Tiles(70, ratings...))))
}

// clues is the checklist, with those that the party has found struck off.
func (m *missionPrint) clues() layout.Block {
	var rows []layout.Block
	for _, clue := range m.Clues {
		box := layout.Boxes{Count: 1}
		if m.Campaign.Knows(m.ID, clue.Key) {
			box.Struck = 1
		}
		text := clue.Text
		if at := m.SceneIndex(clue.LeadsTo); at >= 0 {
			text += fmt.Sprintf(" *(to\u00a0scene\u00a0%d)*", at+1)
		}
		rows = append(rows, layout.Keep(
			layout.Row{Shares: []float64{-14, 1}, Blocks: []layout.Block{box, m.written(textSize, text)}}))
	}
	return layout.Keep(headed("Clues and secrets", rows...))
}
