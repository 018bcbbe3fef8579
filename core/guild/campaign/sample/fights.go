package sample

import (
	"guildhall/core/guild"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/creature/bestiary"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/generate/battlemap"
	"guildhall/core/guild/hero"
	"guildhall/core/record"
)

func foes(r *guild.Ruleset, id record.ID, count int) encounter.Group {
	c, _ := bestiary.Original("bestiary-" + id)
	return encounter.NewGroup(r, &c, count)
}

func opera(r *guild.Ruleset, party []hero.Hero) *encounter.Encounter {
	e := &encounter.Encounter{Name: "Four Tuesdays too many", WholeParty: true,
		Tactics: "Each echo goes for the Hero whose face it wears. The moths settle on whoever stands still. " +
			"The serpent has lain coiled round the stage since the first Tuesday, and wants none of it to end.",
		Groups: []encounter.Group{foes(r, "stray-echo", 4), foes(r, "paradox-moth", 2), foes(r, "loop-serpent", 1)}}
	e.AddHeroes(party...)
	e.UseMap(battlemap.Generate(battlemap.Request{Kind: battlemap.Ruin, Setting: battlemap.Horror, Seed: 1}), r, party)
	return e
}

func tideClock(r *guild.Ruleset, party []hero.Hero) *encounter.Encounter {
	e := &encounter.Encounter{Name: "Noon at the Tide Clock", WholeParty: true,
		Tactics: "Quill keeps behind his constables and sends for more staff. Nobody strikes the fallen.",
		Groups: []encounter.Group{foes(r, "supervisor-quill", 1), foes(r, "society-constable", 1),
			foes(r, "society-intern", 1)},
		Objective: encounter.Objective{Goal: combat.HoldOut, Rounds: 4}}
	e.Groups[2].Entrance = encounter.Entrance{When: combat.InRound, Round: 3}
	e.AddHeroes(party...)
	hall := battlemap.Request{Kind: battlemap.Laboratory, Setting: battlemap.Fantasy, Seed: 1}
	e.UseMap(battlemap.Generate(hall), r, party)
	return e
}
