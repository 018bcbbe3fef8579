package pdf_test

import (
	"testing"

	"guildhall/assets/gameicons"
	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/storage/pdf"
)

func TestOnlyAPageWithAnIconCreditsTheArtists(t *testing.T) {
	tb := usualTable(t)
	read(t, tb.BlankSheet(), pdf.Options{}).Lacks(gameicons.Credit)
	for _, d := range []pdf.Document{
		tb.CreatureSheets(tb.creatures[0]), tb.HeroSheets(tb.party[1]), must(tb.EncounterSheets(tb.fight)),
	} {
		if file := read(t, d, d.Usual()); len(gameicons.Names()) > 0 {
			file.Has(gameicons.Credit)
		} else {
			file.Lacks(gameicons.Credit)
		}
	}
}

func TestMinionsArePrintedWithTheirMindAndAbilities(t *testing.T) {
	tb := emptyTable(t)
	imp := must(creature.Parse(tb.Rules, "Imp +2/11/5"))
	imp.Mind = guild.Mind{Target: guild.Weakest, Morale: guild.Flees, Breaks: guild.WhenLeaderFalls}
	imp.Abilities = []guild.Ability{{Name: "Cinders", Damage: dice.D(1, 4), Uses: 2}}
	d := tb.CreatureSheets(imp.Minion())
	for _, part := range []pdf.Part{"Stat cards", "Boss pages"} {
		read(t, d, pdf.Options{Omit: d.AllBut(part)}).
			Has("Attacks the weakest, and flees when its leader falls.", "Cinders", "one hit", "Group attack")
	}
	read(t, d, pdf.Options{Omit: d.AllBut("Boss pages")}).Has("Cinders, 2 uses")
}

func TestASummonedCreatureIsPrintedWithItsSummoner(t *testing.T) {
	tb := emptyTable(t)
	witch, toad := must(creature.Parse(tb.Rules, "Witch +4/12/20")), must(creature.Parse(tb.Rules, "Toad +1/19/37"))
	witch.Abilities = []guild.Ability{{Name: "Croak", Summons: guild.NewSummons(toad.StatBlock(tb.Rules), 2)}}
	d := tb.CreatureSheets(witch)
	for _, part := range []pdf.Part{"Stat cards", "Boss pages"} {
		read(t, d, pdf.Options{Omit: d.AllBut(part)}).Has("Toad (summoned) Defense 19 HP 37")
	}
}

func TestTheBenchmarksSayHowManyFoesMakeAFight(t *testing.T) {
	read(t, emptyTable(t).Benchmarks(), pdf.Options{}).Has("How many foes make a fight", "6 Heroes")
}
