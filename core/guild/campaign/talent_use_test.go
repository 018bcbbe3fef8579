package campaign_test

import (
	"fmt"
	"strings"
	"testing"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/hero"
	"guildhall/core/record"
)

// adept is a Hero of a level that reaches F2.
func adept(id record.ID, wounds int, talents ...guild.TalentID) *hero.Hero {
	h := &hero.Hero{Header: record.Header{ID: id}, Name: string(id), Wounds: wounds}
	for h.StatBlock(book).MaxForce < 2 {
		h.XP++
	}
	for _, t := range talents {
		h.Talents = append(h.Talents, hero.Talent{ID: t})
	}
	return h
}

func listed(uses []campaign.TalentUse) string {
	var all []string
	for _, u := range uses {
		all = append(all, fmt.Sprintf("F%d %s: %d HP for %d", u.Force, u.Whom(), u.Healing(book), u.Energy(book)))
	}
	return strings.Join(all, "; ")
}

func TestHealingBetweenFightsIsAtItsMaximum(t *testing.T) {
	healer, patient := adept(ada, 3, "heal"), adept(bo, 14)
	heroes := []*hero.Hero{healer, patient}
	uses := campaign.TalentUses(book, healer, heroes)
	// 2d6 for each Force, or from F2, d6+1 for each Force to all.
	want(t, "the uses", listed(uses),
		"F1 : 3 HP for 1; F1 bo: 12 HP for 1; F2 bo: 14 HP for 4; F2 everyone: 17 HP for 4")
	before, c := party(t, 0), party(t, 0)
	must(t, c.UseTalent(book, uses[1], false))
	for _, h := range heroes {
		c.ApplyToHero(before, h)
	}
	want(t, "the Energy and wounds", [3]int{healer.EnergySpent, healer.Wounds, patient.Wounds}, [3]int{1, 3, 2})

	healer.Wounds, patient.Wounds = 0, patient.StatBlock(book).MaxHP+2
	uses = campaign.TalentUses(book, healer, heroes)
	want(t, "the uses on the dying", listed(uses), "F1 bo: 2 HP for 1")
	healer.EnergySpent = healer.StatBlock(book).MaxEnergy
	objects(t, c.UseTalent(book, uses[0], false), "That takes 1 Energy, and ada has 0.")
}

func TestASkillBoostLastsPastTheScene(t *testing.T) {
	c, m := story(t)
	c.StartNight("2026-03-14")
	h := adept(ada, 0, "silver-tongue")
	must(t, c.UseTalent(book, campaign.TalentUses(book, h, nil)[1], false))
	c.Enter(m, 2)
	boosts := func(id record.ID, skill guild.Skill) []campaign.Boost {
		return c.Boosts(book, id, h.StatBlock(book), campaign.Check{Skill: skill})
	}
	want(t, "the boost at F2", boosts(ada, guild.Influence)[0].Dice.String(), "2d4")
	want(t, "other boosts", len(boosts(ada, guild.Sneak))+len(boosts(bo, guild.Influence)), 0)
	c.EndTalents()
	want(t, "the boosts after sleep", len(boosts(ada, guild.Influence)), 0)
}
