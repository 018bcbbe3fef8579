package reference

import (
	"slices"
	"strings"
	"testing"

	"guildhall/core/guild"
)

func rowsOf(r *guild.Ruleset) (all, house []string) {
	for _, t := range Tables(r) {
		for _, row := range t.Rows {
			var texts []string
			for _, c := range row {
				if texts = append(texts, c.Text); c.House {
					house = append(house, c.Text)
				}
			}
			all = append(all, strings.ReplaceAll(strings.Join(texts, "|"), "\u00a0", " "))
		}
	}
	return all, house
}

func TestTablesGiveTheBooksFigures(t *testing.T) {
	for preset, rows := range map[guild.Preset][]string{
		guild.GM: {
			"Standard|11|50%|60%|70%|80%|90%", "Legendary|19|10%|20%|30%|40%|50%", "II|4–6|13|+6–8|14–16|25–40|F2–3|2",
			"Sustained|1|4|9|16", "Car|13|25 + 3 × End", "A minute|90 ft|180 ft", "+1|750|1,000|500",
			"+4|2,000|16,000|",
			"Longarm ranged|d8|120 ft|TN 12", "III|7–10|17|+8–10+|16–19|40–70+|F3–4|3",
			"A Talent|5 XP. Free ones come at levels 1 (2 of them), 3, 5, 7, 9.",
		},
		guild.Web: {"Below 0|As each turn ends, roll Endurance at 11S. Count the failures.", "+1|2,000|1,000|500",
			"It stops|On a success, healing or first aid, roll a d6. Less than the count is death; " +
				"otherwise the Hero is stable at 0. A count of 7 is death."},
	} {
		all, house := rowsOf(guild.Rules(preset))
		for _, row := range rows {
			if !slices.Contains(all, row) {
				t.Errorf("%s lacks the row %q", preset, row)
			}
		}
		if len(house) > 0 {
			t.Errorf("%s as printed has house rules: %q", preset, house)
		}
	}
}

func TestOnlyWhatAHouseRuleChangesIsFlagged(t *testing.T) {
	r := guild.Rules(guild.GM)
	r.Combat.Cover, r.Credits.Patch.Credits = 4, 300
	if _, house := rowsOf(r); !slices.Equal(house, []string{"+4 Defense against ranged attacks.", "300"}) {
		t.Errorf("flagged %q", house)
	}
}
