package pdf

import (
	"fmt"
	"strconv"

	"guildhall/core/guild"
	"guildhall/core/wording"
	"guildhall/storage/pdf/layout"
)

// Handout is all that a player needs for a first game, at level 0.
func (g Guild) Handout() Document {
	const title = "Player's handout"
	return Document{title: title, chapters: []chapter{page(title, func() layout.Section {
		house := g.marker()
		body := handout(house)
		return layout.Section{Foot: dotted(title, g.edition(), house.legend()), Body: body,
			OwnLeaf: true, ShrinkToFit: true}
	})}}
}

func handout(house *marker) layout.Block {
	say := func(label string, word func(r *guild.Ruleset) string) layout.Block {
		return layout.Text{layout.Bold.Size(11).Of(label + " "), layout.Body.Size(11).Of(house.text(word))}
	}
	fixed := func(label, text string) layout.Block { return say(label, func(*guild.Ruleset) string { return text }) }
	var rungs []layout.Tile
	for i, rung := range house.rules.Rolls.Ladder {
		tn := house.text(func(r *guild.Ruleset) string {
			if i >= len(r.Rolls.Ladder) {
				return ""
			}
			return strconv.Itoa(r.Rolls.Ladder[i].TN)
		})
		rungs = append(rungs,
			layout.Tile{Label: rung.Name, Value: tn, Note: wording.Percent(guild.Chance(rung.TN, 3)) + " at +3"})
	}
	skills := layout.Table{Columns: []layout.Column{{Head: "Skill"}, {Head: "With"}, {Head: "To", Grow: 1}}}
	for _, skill := range guild.AllSkills()[1:] {
		skills.Rows = append(skills.Rows, layout.Cells(skill.String(), skill.Stat().Short(), skillUses[skill]))
	}
	return layout.Stack{
		layout.TitleBlock(gameName, "Your first mission", "All that you need to know at level 0", nil),
		layout.Body.Size(10.5).Of(
			"You are a Hero of the Guild, which sends its members into other timelines to put things right. " +
				"The GM describes the scene, and you say what your Hero does. When it could go either way, you roll."),
		layout.Gap(8),
		layout.Note(layout.Aligned(layout.Centre, layout.Stack{
			layout.Display.Size(18).Of("d20 + stat + skill"),
			layout.Body.Size(10).Of(
				"Meet or beat the GM's target number (TN). Your sheet has each bonus added up already."),
			layout.Body.Size(10).Of("A 20 on the die always succeeds. A 1 always fails, and badly.")})),
		layout.Gap(6), layout.Tiles(60, rungs...), layout.Gap(10),
		layout.Row{Gap: layout.Gutter, StackBelow: 450, Blocks: []layout.Block{layout.Stack{
			layout.Keep(headed("What to roll", skills)),
			headed("Outside a fight",
				fixed("Work together.", "Pair the better stat with the better skill, and one of you rolls."),
				say("Try again.", func(r *guild.Ruleset) string {
					return fmt.Sprintf("Each failure adds %d to the TN.", r.Rolls.RetryStep)
				}),
				fixed("Use your contacts.", "Credits buy information, favors and a way in. Ordinary gear is free."),
				say("Grow.", func(r *guild.Ruleset) string {
					return fmt.Sprintf("A game night usually earns %d XP. At %d you reach level 1.",
						r.Heroes.UsualXP, r.Heroes.XPPerLevel)
				})),
		}, layout.Stack{
			headed("In a fight",
				fixed("Who goes first?", "Roll d20 + Initiative. Higher goes sooner."),
				say("On your turn", func(r *guild.Ruleset) string {
					return fmt.Sprintf("move %d ft, attack once and use one skill, in any order. "+
						"Talking and drawing a weapon are free.", r.Combat.Move)
				}),
				fixed("To attack,", "roll d20 + your weapon's bonus. If you meet the foe's Defense, roll damage. "+
					"A 20 deals the most that it can, and you attack again."),
				say("Gang up.", func(r *guild.Ruleset) string {
					return fmt.Sprintf("You have %s to hit a foe that you and an ally are both next to.",
						guild.Signed(r.Combat.Flank))
				}),
				say("Take cover", func(r *guild.Ruleset) string {
					return fmt.Sprintf("for %s Defense against shots. Shooting someone next to you is %s to hit.",
						guild.Signed(r.Combat.Cover), guild.Signed(r.Combat.PointBlank))
				}),
				say("Back off with care.", func(r *guild.Ruleset) string {
					return fmt.Sprintf("Leaving a foe's reach gives it a free attack, unless "+
						"you take just one %d ft step.", r.Combat.Square)
				})),
			headed("When you are hurt",
				say("Patch up.", func(r *guild.Ruleset) string {
					return fmt.Sprintf("In place of attacking, each Trauma Patch heals %s. Sleep heals everything.",
						r.Combat.Patch)
				}),
				say("At 0 HP", func(r *guild.Ruleset) string {
					return fmt.Sprintf("you can only move. Below 0 you are dying: roll d20 + Endurance "+
						"against %d each turn. The longer it takes, the likelier death is.", r.Combat.Dying.TN)
				}),
				fixed("Help a dying friend", "at once: first aid takes your move, from the next square.")),
		}}},
		layout.IfRoom(layout.Heading("Notes"), layout.Lines{Min: 2, Max: layout.ToFoot}),
	}
}

var skillUses = [guild.SkillCount]string{
	guild.Athletics: "climb, swim, jump, endure", guild.Influence: "persuade, bluff, threaten",
	guild.Knowledge:   "recall and work things out",
	guild.Observation: "notice, search, see through lies", guild.Outdoors: "track, navigate, survive",
	guild.Sneak:      "hide, creep, pick pockets",
	guild.Technology: "hack, repair, open locks", guild.Vehicle: "drive, ride, fly",
}
