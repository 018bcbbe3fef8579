package reference

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"guildhall/core/guild"
	"guildhall/core/guild/houserule"
	"guildhall/core/guild/reference/topic"
)

func talentsPage(r *guild.Ruleset) Page {
	p := Page{ID: topic.Talents, Title: "Talents and Force", Lead: "Feats, spells and gadgets, all paid for in Energy.",
		Chapter: houserule.TalentsChapter,
		Aliases: "powers magic slots", Rulings: ruled("T3", "T5"),
		See: []topic.ID{topic.Levels, topic.Turn, topic.Areas}}
	p.say("Force is how strongly a Talent is used, from F1 to F%d. Nobody buys or uses one "+
		"above the Force that their level allows. A creature's permanent Talent costs it nothing.", guild.TopForce)
	t := Table{Title: "Using one"}
	t.term("Activation",
		"A combat Talent takes one of the turn's %d, and affects only its user. "+
			"Any other takes the action that it lists.", r.Combat.Activations)
	t.term("Sustained", "It holds a slot until the fight is five minutes over. "+
		"A new fight within that time renews it, and ending it is free.")
	t.term("One-shot", "It covers one roll or use, for less Energy and no slot.")
	t.term("Reach", "Some work by touch, or at short, medium or long range for %s more Energy.",
		listed(r.Talents.Reach[:], strconv.Itoa))
	prices := force(r)
	prices.Note = Cell{}
	p.Tables = []Table{prices, t}
	return p
}

var talentRulings = map[guild.TalentID][]string{
	"aim": {"T1", "T3"}, "disarm": {"T2"}, "defensive-strike": {"T3"}, "offensive-attack": {"T3"},
	"ferocious-attack": {"T3"}, "aoe": {"T4", "R28"},
	"flash-bang": {"T4"}, "grapple": {"T6"}, "tactical-commander": {"T6"}, "suppressive-fire": {"T6"},
	"melee-reach": {"T7"},
	"heal":        {"R29", "T8"}, "vital-reserve": {"T8"}, "mind-read": {"R7"}, "long-shot": {"R8"},
	"goad": {"R7", "R35"}, "push": {"R36"}, "control-proxy": {"R38"},
}

// TalentPart is the part of the reference that holds a group of Talents.
func TalentPart(g guild.TalentGroup) string {
	return map[guild.TalentGroup]string{
		guild.CombatTalent: "Combat Talents", guild.Power: "Powers", guild.SkillBoost: "Skill boosts",
		guild.StoryTalent: "Story Talents"}[g]
}

func talentPage(r *guild.Ruleset, t *guild.Talent) Page {
	p := Page{ID: topic.Talent(t.ID), Part: TalentPart(t.Group), Title: t.Name, Lead: t.Description,
		Talent: t.ID, Aliases: "talent",
		Rulings: ruled(talentRulings[t.ID]...), See: []topic.ID{topic.Talents}}
	if _, printed := books()[r.Preset].Talent(t.ID); printed {
		p.Chapter = houserule.TalentsChapter
	}
	if kind := t.Effect.Kind; kind == guild.Blasts || kind == guild.Dazes {
		p.See = append(p.See, topic.Areas)
	}
	for _, rival := range t.Excludes {
		p.See = append(p.See, topic.Talent(rival))
	}
	forces := Table{Head: []string{"Force", "Effect", "Price"}}
	for _, force := range t.Forces() {
		forces.add(either(t.Everyone, "Anyone", fmt.Sprint("F", force)),
			capital(cmp.Or(t.EffectText(force), "as described"))+".", r.PriceText(t, force))
	}
	use := Table{}
	use.add("Takes", t.ActionText())
	use.add("Lasts", t.DurationText())
	if e := &t.Effect; e.Kind == guild.Blasts && e.Save != guild.NoSave {
		use.term("Halved", "By %s at TN %d, %s.", capital(string(e.Save)), e.TN, halving(r))
	}
	if notes := r.TalentNotes(t); len(notes) > 0 {
		use.add("Also", strings.Join(notes, " "))
	}
	p.Tables = []Table{forces, use}
	return p
}
