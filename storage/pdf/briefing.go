package pdf

import (
	"fmt"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/hero"
	writing "guildhall/core/prose"
	"guildhall/core/record"
	"guildhall/core/wording"
	"guildhall/storage/pdf/layout"
)

// briefing is a mission with what it links to.
type briefing struct {
	Guild
	*campaign.Mission
	party      []hero.Hero
	npcs       map[record.ID]*creature.Creature
	names      *writing.Names
	encounters map[record.ID]*encounterPrint
	// fights are the encounters that have foes and are still ahead.
	fights   []*encounterPrint
	progress campaign.Progress
	odds     cachedOdds
}

func (b *briefing) chapters() []chapter {
	const part Part = "Briefing"
	return []chapter{{part: part, differsForPlayers: true, sections: func(j printRun) []layout.Section {
		body := layout.Stack{b.public()}
		if !j.ForPlayers {
			body = append(body, b.private())
		}
		return []layout.Section{{Foot: dotted(b.Title(), "briefing"), Marks: marks(string(part)),
			Body: append(body, layout.IfRoom(layout.Heading("Notes"), layout.Lines{Min: 3, Max: layout.ToFoot}))}}
	}}}
}

func (b *briefing) timeline() *campaign.Timeline {
	if b.Campaign == nil {
		return nil
	}
	return b.Campaign.Timeline(b.Timeline)
}

func (b *briefing) cast() []*campaign.NPC {
	if b.Campaign == nil {
		return nil
	}
	return b.Campaign.CastOf(b.Mission)
}

// public is all that the players' copy holds.
func (b *briefing) public() layout.Block {
	var where string
	if t := b.timeline(); t != nil {
		where = dotted(t.Title(), t.Setting, t.State())
	}
	when, advance := "when the mission is over", " of it in advance"
	if b.Rules.Credits.PayEachNight {
		when, advance = "after each game night", " of the first in advance"
	}
	advance = only(b.Pay.Advance > 0, ", with "+wording.Number(b.Pay.Advance)+advance)
	pay := fmt.Sprintf("%s Credits %s%s. %v.", wording.Number(b.Pay.Fee), when, advance, b.Pay.Share)
	bonus := joined(": ", wording.Number(b.Pay.Bonus)+" Credits", b.Pay.BonusFor)
	bonus = only(b.Pay.Bonus > 0 || b.Pay.BonusFor != "", bonus)
	return layout.Stack{
		layout.TitleBlock("Mission briefing", b.Title(), where, nil),
		b.written(10.5, b.Briefing), layout.Gap(8),
		layout.Note(layout.Entry("Pay", pay), layout.Entry("Bonus", bonus)),
	}
}

func (b *briefing) private() layout.Block {
	body := layout.Stack{headed("For the GM alone", b.written(9.5, b.Secrets))}
	if t := b.timeline(); t != nil {
		var ratings []layout.Tile
		for _, r := range t.Ratings {
			ratings = append(ratings, layout.Tile{Label: r.Name, Value: guild.Signed(r.Value)})
		}
		tiles := layout.When(len(ratings) > 0, layout.Gap(1), layout.Tiles(70, ratings...))
		body = append(body, headed("The timeline", tiles, prose(layout.Body, t.Notes)))
	}
	body = append(body, b.people(), b.clues())
	for i := range b.Scenes {
		body = append(body, b.scene(i))
	}
	return body
}

func (b *briefing) people() layout.Block {
	t := layout.Table{Columns: []layout.Column{{Head: "Name"}, {Head: "Role"}, {Head: "Notes", Grow: 1}}}
	var blocks []layout.Block
	shown := map[record.ID]bool{}
	for _, npc := range b.cast() {
		row := []layout.Block{annotated(layout.Bold.Of(npc.Name), npc.Shorthand),
			annotated(layout.Body.Of(npc.Role), npc.Faction),
			layout.Stack{layout.Entry("Wants", npc.Wants), layout.Entry("Manner", npc.Manner), b.written(9, npc.Notes)}}
		if c := b.npcs[npc.Creature]; c != nil {
			row[0] = annotated(layout.Bold.Of(npc.Name), c.Title()+" "+c.Numbers(b.Rules).String())
			if !shown[npc.Creature] {
				blocks, shown[npc.Creature] = append(blocks, b.framed(b.creaturePrint(c))), true
			}
		}
		t.Rows = append(t.Rows, row)
	}
	return layout.When(len(t.Rows) > 0, headed("NPCs", t, layout.Gap(8), statBlockColumns(blocks...)))
}
