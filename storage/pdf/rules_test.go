package pdf_test

import (
	"testing"

	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/hero"
	"guildhall/storage/pdf"
)

func TestTheGMsPagesShowWhatAHeavyWeaponTakesFromDefense(t *testing.T) {
	tb := usualTable(t)
	h := &tb.party[1]
	h.Purchases, h.Choices, h.Weapons = nil, nil, []hero.Weapon{{Name: "Maul", Class: guild.HeavyMelee}}
	tb.fight.Groups[0].Creature.Attacks = []creature.Attack{{Name: "Girder", Weapon: new(guild.HeavyMelee)}}
	tb.save(t, h, &tb.fight)
	d := must(tb.Packet(tb.mission))
	read(t, d, pdf.Options{Omit: d.AllBut("Run sheets")}).Has("Defense 11 with Maul", "12 with Girder")
	read(t, d, pdf.Options{Omit: d.AllBut("Party at a glance")}).Has("Defense 11 with Maul")
}

func TestAMinionsPageGivesTheGroupsBonusAndNotTheBaseCreatures(t *testing.T) {
	tb := usualTable(t)
	d := tb.CreatureSheets(tb.creatures[2])
	read(t, d, pdf.Options{Omit: d.AllBut("Boss pages")}).Has("+1 each")
}

func TestTheBriefingSaysWhenThePayIsDue(t *testing.T) {
	tb := usualTable(t)
	for preset, pay := range map[guild.Preset]string{
		guild.GM:  "4,000 Credits after each game night, with 1,000 of the first in advance.",
		guild.Web: "4,000 Credits when the mission is over, with 1,000 of it in advance.",
	} {
		tb.Rules = guild.Rules(preset)
		d := must(tb.Packet(tb.mission))
		read(t, d, pdf.Options{Omit: d.AllBut("Briefing")}).Has(pay)
	}
}

func TestAHerosSheetShowsAProxysWounds(t *testing.T) {
	tb := usualTable(t)
	tb.Campaign.SetProxyHP(tb.Campaign.Proxies[0].Key, 0)
	d := tb.HeroSheets(tb.party[0])
	read(t, d, pdf.Options{Omit: d.Usual().Omit}).Has("HP 20, now 0")
}

func TestTheChaseTrackHasACounterForEveryVehicleThatAChaseCanHold(t *testing.T) {
	read(t, emptyTable(t).ChaseTrack(), pdf.Options{}).Has("Quarry Pursuer 1", "Pursuer 6")
}

func TestTheScreenIsTwoPagesInEitherEdition(t *testing.T) {
	for _, preset := range []guild.Preset{guild.GM, guild.Web} {
		if n := len(read(t, pdf.Guild{Rules: guild.Rules(preset)}.Screen(), pdf.Options{}).Pages); n != 2 {
			t.Errorf("%s has %d pages", preset, n)
		}
	}
}
