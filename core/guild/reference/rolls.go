package reference

import (
	"fmt"
	"slices"
	"strconv"

	"guildhall/core/guild"
)

func ladder(r *guild.Ruleset) Table {
	bonuses := []int{0, 2, 4, 6, 8}
	t := Table{Title: "Target numbers", Head: []string{"Difficulty", "TN"}}
	for _, bonus := range bonuses {
		t.Head = append(t.Head, guild.Signed(bonus))
	}
	for _, rung := range r.Rolls.Ladder {
		row := []string{rung.Name, strconv.Itoa(rung.TN)}
		for _, bonus := range bonuses {
			row = append(row, fmt.Sprintf("%.0f%%", 100*guild.Chance(rung.TN, bonus)))
		}
		t.add(row...)
	}
	t.note("The chance that d20 + stat + skill meets the TN, by total bonus.")
	return t
}

func rolls(r *guild.Ruleset) Table {
	t := Table{Title: "Rolls"}
	t.term("1 and 20", "A natural 1 always fails, disastrously. A natural 20 always succeeds.")
	t.term("Complex", "14S is pass or fail. "+
		"At 14C, meeting the TN is one success and each full %d above it is another.", r.Rolls.SuccessStep)
	t.term("Opposed", "The higher total wins. A tie goes to the Hero, or else to the one resisting.")
	t.term("Assisting", "Pair the better stat with the better skill, and roll once.")
	t.term("Retrying", "%s TN for each failure, outside combat.", guild.Signed(r.Rolls.RetryStep))
	t.term("Searching", "%s TN for each minute after the first.", guild.Signed(-r.Rolls.SearchStep))
	t.term("Ratings", "Rate anything from −4 to +4; each point moves the TN by %d.", r.Rolls.RatingStep)
	t.term("Resisting", "An attack on Ego, Resilience or Athletics has TN %d + that score + level.", r.Rolls.ResistBase)
	return t
}

func benchmarks(r *guild.Ruleset) Table {
	t := Table{Title: "Benchmarks", Head: []string{"Tier", "Levels", "TN", "Attack", "Defense", "HP", "Force", "Slots"}}
	span := func(b guild.Band) string { return fmt.Sprintf("%d–%d", b.Low, b.High) }
	for i, tier := range r.Tiers {
		open := ""
		if i == len(r.Tiers)-1 {
			open = "+"
		}
		attack := "+" + span(tier.Attack)
		if tier.Attack.Low < 0 { // a dash would read as another minus
			attack = guild.Signed(tier.Attack.Low) + " to " + guild.Signed(tier.Attack.High)
		}
		t.add(guild.Numeral(i+1), span(tier.Levels), strconv.Itoa(tier.TN), attack+open,
			span(tier.Defense), span(tier.HP)+open, "F"+span(tier.Force), strconv.Itoa(tier.Slots))
	}
	t.note("A creature's tier is the middle one of the rows that its attack, Defense and HP fall in. " +
		"Anything past tier III counts as III.")
	return t
}

func force(r *guild.Ruleset) Table {
	t := Table{Title: "Energy for Talents", Head: []string{"Force", "F1", "F2", "F3", "F4"}}
	row := func(name string, prices [guild.TopForce]int) {
		texts := []string{name}
		for _, energy := range prices {
			texts = append(texts, strconv.Itoa(energy))
		}
		t.add(texts...)
	}
	row("Sustained", r.Talents.Sustained)
	row("One-shot", r.Talents.OneShot)
	t.note(
		"A sustained combat Talent takes a slot, and lasts the fight and 5 minutes more. A one-shot covers one roll.")
	return t
}

func advancement(r *guild.Ruleset) Table {
	h := &r.Heroes
	t := Table{Title: "Experience"}
	t.term("Earned", "Usually %d XP a game night. Each %d is a level, up to %d.", h.UsualXP, h.XPPerLevel, h.MaxLevel)
	t.term("A score", "%s XP for each step up from 0.", listed(h.Framework, strconv.Itoa))
	t.term("Defense", "%s XP for each next rating.", listed(h.RatingPrices, strconv.Itoa))
	t.term("A Talent", "%d XP. Free ones come at levels %s.", h.TalentPrice,
		listed(slices.Compact(slices.Clone(h.TalentLevels)), func(level int) string {
			return strconv.Itoa(level) +
				either(h.TalentLevels.At(level) > 1, fmt.Sprintf(" (%d of them)", h.TalentLevels.At(level)), "")
		}))
	return t
}
