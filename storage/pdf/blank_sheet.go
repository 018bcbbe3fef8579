package pdf

import (
	"fmt"

	"guildhall/core/guild"
	"guildhall/storage/pdf/layout"
)

// BlankSheet is a Hero's sheet to fill in by hand, with each formula under its box.
func (g Guild) BlankSheet() Document {
	const title = "Blank Hero sheet"
	return Document{title: title, chapters: []chapter{page(title, func() layout.Section {
		house := g.marker()
		body := blankSheet(house)
		return layout.Section{Foot: dotted(g.edition(), house.legend()), Body: body, OwnLeaf: true, ShrinkToFit: true}
	})}}
}

func blankSheet(house *marker) layout.Block {
	formula := func(word func(*guild.HeroRules) string) string {
		return house.text(func(r *guild.Ruleset) string { return word(&r.Heroes) })
	}
	var stats []layout.Tile
	for _, stat := range guild.AllStats() {
		stats = append(stats, layout.Tile{Label: stat.String()})
	}
	skills := layout.Table{Columns: []layout.Column{{Head: "Skill", Grow: 1}, {Head: "Stat"},
		{Head: "Rank", Min: 24}, {Head: "Total", Min: 24}}, RowHeight: 16, Ruled: true}
	for _, skill := range guild.AllSkills() {
		stat := skill.Stat().Short()
		if skill == guild.AttackSkill {
			stat = "Str, Dex"
		}
		skills.Rows = append(skills.Rows, []layout.Block{layout.Body.Of(skill.String()), layout.Small.Of(stat)})
	}
	weapons := weaponColumns()
	for i := range weapons {
		weapons[i].Min = 45
	}
	frame := sheetFrame{
		title: layout.Stack{
			layout.Row{Shares: []float64{1, -40}, Gap: 10, Blocks: []layout.Block{
				layout.Stack{layout.Label.In(layout.Brass).Of(gameName), fields("Name", "Player"),
					fields("Species", "Archetype", "Level", "XP")}, layout.Emblem()}},
			layout.Gap(3), layout.DoubleRule(), layout.Gap(7)},
		stats: stats,
		combat: []layout.Tile{
			{Label: "Defense", Note: formula(func(r *guild.HeroRules) string {
				return fmt.Sprintf("%d + rating (starts at %d) + Defense bonus", r.DefenseBase, r.StartRating)
			})},
			{Label: "Resilience", Note: "Str + Dex + End + Defense bonus"},
			{Label: "Ego", Note: "Int + Edu + Cha + Defense bonus"},
			{Label: "Initiative", Note: "Int"},
			{Label: "Melee attack", Note: "Str + Attack + melee modifier"},
			{Label: "Ranged attack", Note: "Dex + Attack + ranged modifier"},
		},
		hp: pool("Hit points", "____", formula(func(r *guild.HeroRules) string {
			return fmt.Sprintf("%d + End + level × (%d + End)", r.HPBase, r.HPPerLevel)
		}), pointBoxes(60, 0)),
		energy: pool("Energy", "____",
			formula(func(r *guild.HeroRules) string { return fmt.Sprintf("level × %d", r.EnergyPerLevel) }),
			pointBoxes(30, 0)),
		skills: headed("Skills", skills),
		weapons: layout.Stack{
			headed("Weapons",
				layout.Table{Columns: weapons, Rows: make([][]layout.Block, 4), RowHeight: 18, Ruled: true}),
			headed("Items and Traits", layout.Lines{Min: 3})},
	}
	start := formula(func(r *guild.HeroRules) string {
		return fmt.Sprintf("Assign %s to the stats and %s to the skills. "+
			"Put %s in the melee or the ranged modifier. Name %d + Cha contacts.",
			signedList(r.StatArray), signedList(r.SkillArray), guild.Signed(r.StyleBonus), r.Contacts)
	})
	frame.rest = layout.Stack{
		headed("Talents", layout.Table{Rows: make([][]layout.Block, 6), RowHeight: 18, Ruled: true,
			Columns: []layout.Column{{Head: "Talent", Grow: 1}, {Head: "Force"}, {Head: "Energy"},
				{Head: "Action", Min: 45}, {Head: "Effect", Grow: 2}}}),
		layout.Gap(8),
		layout.Row{Gap: layout.Gutter, Blocks: []layout.Block{
			headed("Contacts", layout.Lines{Min: 4}), headed("Credits and gear", layout.Lines{Min: 4}),
			headed("Reputation", layout.Lines{Min: 4})}},
		layout.Gap(5),
		layout.Text{layout.Label.Of("A new Hero  "), layout.Small.Of(start)},
	}
	return frame.block()
}

// fields is a row of captioned lines to write on.
func fields(captions ...string) layout.Block {
	blocks := make([]layout.Block, len(captions))
	for i, caption := range captions {
		blocks[i] = layout.Stack{layout.Lines{Min: 1}, layout.Small.Size(6.5).Of(caption)}
	}
	return layout.Row{Blocks: blocks, Shares: []float64{2, 2, 1, 1}[:len(captions)], Gap: 10}
}

func signedList(scores []int) string {
	texts := make([]string, len(scores))
	for i, score := range scores {
		texts[i] = guild.Signed(score)
	}
	return joined(", ", texts...)
}
