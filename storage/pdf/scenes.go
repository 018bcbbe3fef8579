package pdf

import (
	"fmt"
	"strconv"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/wording"
	"guildhall/storage/pdf/layout"
)

// scene is all that the GM has written for one scene. Its fight has pages of its own.
func (b *briefing) scene(i int) layout.Block {
	s := &b.Scenes[i]
	var where string
	var present []string
	if b.Campaign != nil {
		if place := b.Campaign.Place(s.Place); place != nil {
			where = place.Title()
		}
		for _, id := range s.NPCs {
			if npc := b.Campaign.NPC(id); npc != nil {
				present = append(present, npc.Title())
			}
		}
	}
	parts := []layout.Block{prose(layout.Italic, dotted(where, joined(", ", present...))), b.written(9.5, s.Text)}
	if e := b.encounters[s.Encounter]; e != nil {
		parts = append(parts, layout.Entry("Fight", fmt.Sprintf("%s: %s. It has its own run sheet.", e.Title(), e.Summary())))
	}
	parts = append(parts, b.checks(s.Checks), b.treasure(s))
	if s.Chase != nil {
		parts = append(parts, b.chasePlan(*s.Chase))
	}
	for _, h := range s.Handouts {
		parts = append(parts, layout.Panel{Pad: 7, Pen: layout.Pen{Line: layout.Faint}, Body: layout.Spaced(3,
			layout.Entry("Handout", h.Name()), b.picture(h.Picture).Within(160), b.written(9, h.Text))})
	}
	parts = append(parts, layout.Entry("Rest", only(s.Rest != campaign.NoRest, s.Rest.String()+".")))
	return layout.Stack{layout.Heading(fmt.Sprintf("%d. %s", i+1, s.Name())), layout.Spaced(5, parts...)}
}

func (b *briefing) clues() layout.Block {
	var rows []layout.Block
	for _, clue := range b.Clues {
		box := layout.Boxes{Count: 1}
		if b.Campaign != nil && b.Campaign.Knows(b.ID, clue.Key) {
			box.Struck = 1
		}
		at := b.SceneIndex(clue.LeadsTo)
		rows = append(rows, layout.Row{Shares: []float64{-16, 1, -60}, Gap: 2, Blocks: []layout.Block{
			box, b.written(9, clue.Text), prose(layout.Small, only(at >= 0, fmt.Sprint("to scene ", at+1)))}})
	}
	return headed("Clues and secrets", rows...)
}

func (b *briefing) checks(checks []campaign.Check) layout.Block {
	t := layout.Table{Columns: []layout.Column{{Head: "Check", Grow: 1}, {Head: "Roll"},
		{Head: "TN", Align: layout.Centre}, {Head: "Chance to succeed", Grow: 1}}}
	blocks := make([]guild.StatBlock, len(b.party))
	for i := range b.party {
		blocks[i] = b.party[i].StatBlock(b.Rules)
	}
	for _, k := range checks {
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
	return layout.When(len(t.Rows) > 0, t)
}

func (b *briefing) treasure(s *campaign.Scene) layout.Block {
	t := layout.Table{Columns: []layout.Column{{Head: "Found", Min: 12}, {Head: "Treasure", Grow: 1},
		{Head: "Search TN", Align: layout.Centre}, {Head: "Credits", Align: layout.Right}}}
	for i, find := range s.Treasure {
		search, found := "in plain sight", 0
		if find.TN > 0 {
			search = strconv.Itoa(find.TN)
		}
		if b.Campaign != nil && b.Campaign.Found(b.Mission, &s.Treasure[i]) {
			found = 1
		}
		t.Rows = append(t.Rows, []layout.Block{layout.Boxes{Count: 1, Struck: found},
			layout.Stack{layout.Bold.Of(find.Name), layout.Body.Size(8.5).Of(find.Notes)},
			layout.Body.Of(search), layout.Body.Of(only(find.Worth > 0, wording.Number(find.Worth)))})
	}
	return layout.When(len(t.Rows) > 0, t)
}
