package pdf

import (
	"fmt"
	"strconv"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/hero"
	"guildhall/core/record"
	"guildhall/core/wording"
	"guildhall/storage/pdf/layout"
)

// briefing is a mission with what it links to.
type briefing struct {
	Guild
	*campaign.Mission
	party []hero.Hero
	npcs  map[record.ID]*creature.Creature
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
		prose(layout.Body.Size(10.5), b.Briefing), layout.Gap(8),
		layout.Note(layout.Entry("Pay", pay), layout.Entry("Bonus", bonus)),
	}
}

func (b *briefing) private() layout.Block {
	body := layout.Stack{headed("For the GM alone", prose(layout.Body, b.Secrets))}
	if t := b.timeline(); t != nil {
		var ratings []layout.Tile
		for _, r := range t.Ratings {
			ratings = append(ratings, layout.Tile{Label: r.Name, Value: guild.Signed(r.Value)})
		}
		tiles := layout.When(len(ratings) > 0, layout.Gap(1), layout.Tiles(70, ratings...))
		body = append(body, headed("The timeline", tiles, prose(layout.Body, t.Notes)))
	}
	body = append(body, b.checks(), b.people(), b.treasure())
	for _, plan := range b.Chases() {
		body = append(body, layout.Gap(8), b.chasePlan(plan))
	}
	return body
}

func (b *briefing) checks() layout.Block {
	t := layout.Table{Columns: []layout.Column{{Head: "Check", Grow: 1}, {Head: "Roll"},
		{Head: "TN", Align: layout.Centre}, {Head: "Chance to succeed", Grow: 1}}}
	blocks := make([]guild.StatBlock, len(b.party))
	for i := range b.party {
		blocks[i] = b.party[i].StatBlock(b.Rules)
	}
	for _, k := range b.Checks() {
		target := k.In(b.Rules, b.timeline())
		var odds layout.Text
		for i, who := range blocks {
			odds = append(odds, layout.Body.Size(8).Of(only(i > 0, ", ")+who.Name+"\u00a0"),
				layout.Bold.Size(8).Of(wording.Percent(guild.Chance(target.TN, k.Bonus(who)))))
		}
		t.Rows = append(t.Rows, []layout.Block{
			layout.Stack{layout.Bold.Of(k.Name), layout.Body.Size(8.5).Of(k.Notes)}, layout.Body.Of(k.Rolls()),
			annotated(layout.Bold.Of(target.String()),
				only(target != k.Target, fmt.Sprintf("%d + %s", k.Target.TN, k.Rating))), odds})
	}
	return layout.When(len(t.Rows) > 0, headed("Checks", t))
}

func (b *briefing) people() layout.Block {
	t := layout.Table{Columns: []layout.Column{{Head: "Name"}, {Head: "Role"}, {Head: "Notes", Grow: 1}}}
	var blocks []layout.Block
	shown := map[record.ID]bool{}
	for _, npc := range b.cast() {
		row := layout.Cells(npc.Name, npc.Role, npc.Notes)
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

func (b *briefing) treasure() layout.Block {
	t := layout.Table{Columns: []layout.Column{{Head: "Found", Min: 12}, {Head: "Treasure", Grow: 1},
		{Head: "Search TN", Align: layout.Centre}, {Head: "Credits", Align: layout.Right}}}
	for _, find := range b.Treasure() {
		search, found := "in plain sight", 0
		if find.TN > 0 {
			search = strconv.Itoa(find.TN)
		}
		if b.Campaign != nil && b.Campaign.Found(b.Mission, find) {
			found = 1
		}
		t.Rows = append(t.Rows, []layout.Block{layout.Boxes{Count: 1, Struck: found},
			layout.Stack{layout.Bold.Of(find.Name), layout.Body.Size(8.5).Of(find.Notes)},
			layout.Body.Of(search), layout.Body.Of(only(find.Worth > 0, wording.Number(find.Worth)))})
	}
	return layout.When(len(t.Rows) > 0, headed("Treasure", t,
		layout.Small.Of(fmt.Sprintf("A search is an Observation roll and takes a minute. "+
			"Each further minute takes %d from the TN.", b.Rules.Rolls.SearchStep))))
}
