package combat_test

import (
	"testing"

	"guildhall/core/guild"
	. "guildhall/core/guild/combat" //nolint:revive,staticcheck // so that the tests read like the rules
	"guildhall/core/guild/grid"
)

func TestT5AblativeArmorWithReachAndExtra(t *testing.T) {
	tb := fight(t, at(hero("Ada", "ablative-armor"), 0, 0), at(foe("Orc"), 1, 0), at(hero("Bo"), 7, 0))
	tb.do(on(tb.talent(1, "ablative-armor", 2), 1, 3))
	tb.energy(1, 30-4-2-2)
	tb.is("what is left", tb.Remaining(1),
		TurnRemaining{Attacks: 1, Skill: true, Reaction: true, Step: true, Activations: 2, Slots: 2})
	tb.next()
	tb.attack(1, 15, 5)
	tb.hp(1, 27)
	tb.round()
	tb.attack(1, 15, 1)
	tb.hp(1, 27)
}

func TestT4AOE(t *testing.T) {
	for area, c := range map[guild.Area]struct {
		squares int
		dice    []int
		hp      int
	}{
		guild.GroundZero: {8, []int{1, 2, 3, 5}, 29},
		guild.Line:       {9, []int{1, 2, 3, 5}, 29},
		guild.Cone:       {10, []int{1, 2, 3, 5}, 29},
		guild.Square:     {9, []int{11, 1, 2, 3, 5, 13}, 35},
	} {
		tb := fight(t, at(hero("Ada", "aoe"), 10, 10), at(foe("Orc"), 11, 10), at(hero("Bo"), 12, 10))
		blast := toward(tb.talent(1, "aoe", 2), 12, 10)
		blast.Area, blast.Spared = area, []ID{3}
		p := tb.PreviewArea(blast)
		tb.is("the preview of "+string(area), []any{len(p.Cells), p.Caught, p.Energy}, []any{c.squares, []ID{2}, 8})
		tb.do(blast, c.dice...)
		tb.hp(2, c.hp)
		tb.hp(3, 30)
		tb.energy(1, 22)
	}
}

func TestWithoutAMapASquareMissesByTwoSquares(t *testing.T) {
	tb := fight(t, hero("Ada", "aoe"), foe("Orc"))
	tb.do(on(tb.talent(1, "aoe", 2), 2), 7)
	tb.hp(2, 40)
	tb.round()
	tb.do(on(tb.talent(1, "aoe", 2), 2), 8, 1, 1, 1, 1, 2)
	tb.hp(2, 36)
}

func TestChangeOfFortune(t *testing.T) {
	tb := fight(t, hero("Ada", "change-of-fortune"), foe("Orc"), hero("Bo"), hero("Cy"))
	tb.do(on(tb.talent(1, "change-of-fortune", 2), 1, 3, 4))
	tb.energy(1, 26)
	tb.next()
	tb.attack(1, 18)
	tb.asks(AskFortune, 1)
	tb.do(yes, 2)
	tb.is("Defense", tb.event(TNChanged).After, 21)
	tb.hp(1, 30)
	tb.is("a second use", tb.Fighter(1).Using(guild.TurnsFortune), false)
	tb.next()
	tb.attack(2, 3)
	tb.do(yes, 1, 5)
	tb.hp(2, 32)
	tb.do(Command{Kind: Roll, Actor: 4, Test: &Test{Score: ScoreEgo, TN: guild.Target{TN: 15}}}, 2)
	tb.do(yes, 3)
	tb.is("the saved roll", tb.event(TNChanged).Result, Success)
}

func TestCreateWall(t *testing.T) {
	tb := fight(t, at(hero("Ada", "create-wall"), 0, 2), at(hero("Bo"), 4, 2), at(foe("Orc"), 3, 3))
	wall := tb.talent(1, "create-wall", 1)
	wall.Cells = []grid.Cell{{X: 2, Y: 2}, {X: 2, Y: 3}, {X: 2, Y: 0}, {X: 2, Y: 1}, {X: 2, Y: 4}, {X: 2, Y: 5}}
	tb.do(wall)
	tb.energy(1, 28)
	tb.is("cover", Total(tb.PreviewAttack(attack(3, pistol)).Defense).Bonus, 14)
	tb.is("the way round", tb.PreviewMove(toward(Command{}, 3, 1)).Feet, 45)
	tb.next()
	tb.do(Command{Kind: Breach, Weapon: pistol, ExtraDamage: 12}, 6)
	tb.is("the section's HP", tb.State().Zones[0].HP, 1)
	tb.next()
	tb.do(Command{Kind: Breach}, 1)
	tb.is("the gap", []any{len(tb.State().Zones), tb.State().Map.At(*cell(2, 2))}, []any{2, grid.Open})
	for tb.State().Round < 31 {
		tb.is("walls within five minutes", len(tb.State().Zones), 2)
		tb.next()
	}
	tb.is("walls after", len(tb.State().Zones), 0)
}

func TestDisplacement(t *testing.T) {
	tb := duel(t, "displacement", 3)
	tb.next()
	tb.attack(1, 15, 4)
	tb.next()
	tb.attack(1, 15, 3, 2)
	tb.hp(1, 28)
}

func TestEndTalent(t *testing.T) {
	tb := fight(t, foe("Orc", "aim", "fly"), hero("Ada", "end-talent"))
	tb.do(tb.talent(1, "aim", 2))
	tb.asks(AskEndTalent, 2)
	tb.do(no)
	tb.do(tb.talent(1, "fly", 1))
	tb.do(yes)
	tb.energy(2, 26)
	tb.is("flight", tb.Fighter(1).Using(guild.Flies), false)
	tb.next()
	tb.refuses(on(tb.talent(2, "end-talent", 2), 1), ErrNotLower)
	tb.do(on(tb.talent(2, "end-talent", 3), 1))
	tb.is("Aim and the reaction", []bool{tb.Fighter(1).Using(guild.AddsToHit), tb.Remaining(2).Reaction},
		[]bool{false, false})
}

func TestFlashBang(t *testing.T) {
	tb := fight(t, hero("Ada", "flash-bang"), foe("Orc"), foe("Troll"))
	tb.do(on(tb.talent(1, "flash-bang", 2), 2, 3), 11, 13, 14)
	tb.energy(1, 23)
	tb.next()
	tb.refuses(attack(1, 0), ErrTurnLost)
	tb.next()
	tb.attack(1, 2)
	tb.next()
	tb.next()
	tb.attack(1, 2)
}

func TestFly(t *testing.T) {
	for force, feet := range map[int]int{1: 20, 2: 25, 3: 30} {
		m, _ := grid.New(10, 1)
		tb := fightOf(t, Setup{Map: m, Entrants: []Entrant{at(hero("Ada", "fly"), 0, 0), at(foe("Orc"), 1, 0)}})
		over := toward(Command{Kind: Move, Flying: true}, 2, 0)
		tb.refuses(over, ErrCannotFly)
		tb.do(tb.talent(1, "fly", force))
		tb.round()
		tb.refuses(toward(Command{Kind: Move}, 2, 0), ErrNoWay)
		tb.do(over)
		tb.is("flight left", tb.Remaining(1).FlyFeet, feet-10)
	}
}

func TestT8Heal(t *testing.T) {
	tb := fight(t, at(wounded(hero("Ada", "heal"), 1), 0, 0), at(wounded(hero("Bo"), 1), 6, 0),
		at(wounded(hero("Cy"), 1), 7, 0), at(wounded(foe("Orc"), 1), 3, 3))
	tb.do(on(tb.talent(1, "heal", 1), 2), 3, 4)
	tb.hp(2, 8)
	tb.energy(1, 28)
	tb.refuses(toward(Command{Kind: Move}, 1, 0), ErrTooFar)
	tb.round()
	mass := tb.talent(1, "heal", 1)
	mass.Mass = true
	tb.refuses(mass, ErrNoSuchMode)
	mass.Force = 2
	tb.do(mass, 1, 2)
	tb.is("everyone's HP", []int{tb.Fighter(1).HP, tb.Fighter(2).HP, tb.Fighter(3).HP, tb.Fighter(4).HP},
		[]int{6, 13, 1, 1})
	tb.energy(1, 24)
	tb.do(Command{Kind: Finish})
	tb.do(tb.talent(1, "heal", 1))
	tb.hp(1, 18)
}

func TestImplantThought(t *testing.T) {
	tb := fight(t, hero("Ada", "implant-thought"), foe("Orc"))
	order := on(tb.talent(1, "implant-thought", 2), 2)
	order.Unnoticed, order.Reach = true, 1
	tb.do(order, 7)
	tb.energy(1, 23)
	tb.hp(2, 40)
	tb.next()
	tb.next(11)
	tb.has(2, guild.Compelled, true)
	tb.next()
	tb.next(12)
	tb.has(2, guild.Compelled, false)
}

func TestIndestructible(t *testing.T) {
	tb := duel(t, "indestructible", 2)
	tb.do(harm(1, 30))
	tb.hp(1, 0)
	tb.do(harm(1, 9), 3)
	tb.hp(1, 3)
	tb.do(harm(1, 9))
	tb.status(1, Dying)
}

func TestInvisibility(t *testing.T) {
	for force, stays := range map[int]bool{2: false, 3: true} {
		tb := duel(t, "invisibility", force)
		tb.next()
		tb.refuses(attack(1, 0), ErrUnseen)
		tb.do(Command{Kind: Spot, Target: 1}, 19)
		tb.is("the TN", tb.event(Tested).Against.Total(), map[int]int{2: 26, 3: 30}[force])
		tb.next()
		tb.next()
		tb.attack(2, 2)
		if tb.is("unseen after attacking", tb.Fighter(1).Invisible(), stays); stays {
			tb.next()
			tb.do(Command{Kind: Spot, Target: 1}, 20)
		} else {
			tb.next()
		}
		tb.attack(1, 2)
	}
}

func TestMultipleImage(t *testing.T) {
	tb := duel(t, "multiple-image", 1, 1)
	tb.next()
	tb.attack(1, 15, 1, 4)
	tb.next()
	tb.attack(1, 15, 2)
	tb.hp(1, 26)
	tb.is("images", tb.Fighter(1).Using(guild.Mirrors), false)
}

func TestReduceMovement(t *testing.T) {
	for force, feet := range map[int]int{1: 15, 2: 0} {
		tb := fight(t, hero("Ada", "reduce-movement"), foe("Orc"))
		tb.do(on(tb.talent(1, "reduce-movement", force), 2), 9)
		tb.next()
		tb.is("movement", tb.Remaining(2).Feet, feet)
	}
}

func TestRegeneration(t *testing.T) {
	tb := fight(t, wounded(hero("Ada", "regeneration"), 5), hero("Bo", "regeneration"))
	tb.do(tb.talent(1, "regeneration", 2))
	tb.energy(1, 28)
	tb.next()
	tb.do(on(tb.talent(2, "regeneration", 2), 1))
	tb.energy(2, 26)
	tb.next(1, 3)
	tb.hp(1, 9)
	tb.do(harm(1, 10))
	tb.is("regeneration below 0", tb.Fighter(1).Using(guild.Regenerates), false)
}

func TestShapeshift(t *testing.T) {
	tb := fight(t, hero("Ada", "shapeshift"), foe("Orc"))
	shift := tb.talent(1, "shapeshift", 2)
	shift.Shape = &[3]int{4, 0, 0}
	tb.refuses(shift, ErrNotRearranged)
	shift.Shape = &[3]int{1, 3, 0}
	tb.do(shift)
	tb.round()
	tb.refuses(attack(2, sword), ErrNotReady)
	tb.is("Sneak", tb.Bonus(1, ScoreSneak), 3)
	tb.do(tb.DefaultAttack(1, 2), 9, 8)
	tb.rolled(12, 12)
	tb.hp(2, 31)
	tb.do(Command{Kind: EndEffect, Target: 1})
	tb.is("her own shape", []int{tb.Bonus(1, ScoreSneak), tb.Fighter(1).Wielding}, []int{1, sword})
}

func TestT6SuppressiveFire(t *testing.T) {
	tb := fight(t, at(hero("Ada", "suppressive-fire"), 0, 5), at(foe("Orc"), 5, 3), at(foe("Troll"), 12, 6))
	fire := toward(tb.talent(1, "suppressive-fire", 1), 9, 5)
	tb.is("the lane", len(tb.PreviewArea(fire).Cells), 2*12)
	tb.do(fire, 16)
	tb.hp(3, 40)
	tb.is("actions", []any{tb.Remaining(1).Attacks, tb.Remaining(1).Move}, []any{0, false})
	tb.next()
	tb.do(toward(Command{Kind: Move}, 5, 8), 15, 4)
	tb.hp(2, 36)
	tb.is("where it stops", []any{tb.Fighter(2).At, tb.Remaining(2).Feet}, []any{cell(5, 5), 0})
	tb.do(Command{Kind: Attack, Target: 1, Forced: true}, 12, 5)
	tb.rolled(9, 13)
	tb.next()
	tb.next()
	tb.is("after a round", []any{len(tb.State().Zones), tb.Fighter(2).Has(guild.Suppressed)}, []any{0, false})
}

func TestTeleport(t *testing.T) {
	tb := fight(t, at(hero("Ada", "teleport"), 0, 0), at(foe("Orc"), 1, 0), at(hero("Bo"), 0, 1))
	tb.refuses(toward(tb.talent(1, "teleport", 1), 11, 0), ErrOutOfRange)
	tb.do(toward(on(tb.talent(1, "teleport", 1), Nobody, 3), 10, 0))
	tb.asks(NoQuestion, Nobody)
	tb.is("Ada and her passenger", []any{tb.Fighter(1).At, tb.Distance(1, 3), tb.Fighter(1).Energy},
		[]any{cell(10, 0), 5, 28})
	tb.refuses(toward(on(tb.talent(1, "teleport", 2), 2), 1, 20), ErrNoSuchMode)
	banish := toward(on(tb.talent(1, "teleport", 3), 2), 1, 20)
	tb.do(banish, 8)
	tb.is("after a miss", tb.Fighter(2).At, cell(1, 0))
	tb.round()
	tb.do(banish, 9)
	tb.is("after a hit", tb.Fighter(2).At, cell(1, 20))
}

func TestT8VitalReserve(t *testing.T) {
	tb := duel(t, "vital-reserve", 2, 1, 2, 3, 4)
	tb.is("temporary HP, and what outlasts the fight",
		[]int{tb.Fighter(1).TempHP, tb.Summary().Results[0].TempHP}, []int{12, 0})
	tb.do(harm(1, 13))
	tb.hp(1, 29)
}

func TestWallrunner(t *testing.T) {
	m, _ := grid.New(6, 2)
	for x := range 6 {
		m.Paint(grid.Wall, *cell(x, 1))
	}
	tb := fightOf(t, Setup{Map: m, Entrants: []Entrant{at(hero("Ada", "wallrunner"), 0, 0), at(foe("Orc"), 1, 0)}})
	past := toward(Command{Kind: Move}, 2, 0)
	tb.refuses(past, ErrNoWay)
	tb.do(tb.talent(1, "wallrunner", 2))
	tb.round()
	tb.do(past)
}

func TestSkillBoosts(t *testing.T) {
	for id, c := range map[guild.TalentID]struct {
		score        Score
		sides, bonus int
		special      bool
	}{
		"genius": {ScoreKnowledge, 4, -1, false}, "heightened-awareness": {ScoreObservation, 4, 1, false},
		"pathfinder": {ScoreOutdoors, 4, 0, false}, "shadowstep": {ScoreSneak, 4, 1, false},
		"silver-tongue":       {ScoreInfluence, 4, 3, false},
		"technical-expertise": {ScoreTechnology, 4, -1, false}, "transporter": {ScoreVehicle, 4, 1, false},
		"intimidating-presence": {ScoreInfluence, 6, 4, true}, "trap-sense": {ScoreObservation, 6, 1, true},
		"truthsense": {ScoreObservation, 6, 1, true},
	} {
		t.Run(string(id), func(t *testing.T) {
			tb := duel(t, id, 2)
			tb.is("Energy, attacks and the hour", []int{tb.Fighter(1).Energy, tb.Remaining(1).Attacks,
				tb.Fighter(1).Effects[0].Until.Round}, []int{26, 0, 361})
			roll := Command{Kind: Roll, Test: &Test{Score: c.score, Free: true}}
			if c.special {
				tb.do(roll, 10)
				roll.Talent = tb.talent(1, id, 2).Talent
			}
			roll.Dice = []int{10, c.sides + 1}
			tb.refuses(roll, ErrBadDie)
			tb.do(roll, 10, c.sides, 1)
			tb.is("the total", tb.event(Tested).Terms.Total(), 10+c.sides+1+c.bonus)
		})
	}
}

func TestTechnicalExpertiseExcludesHacker(t *testing.T) {
	tb := fight(t, hero("Ada", "hacker", "technical-expertise"), foe("Orc"))
	tb.do(tb.talent(1, "hacker", 1))
	tb.refuses(tb.talent(1, "technical-expertise", 1), ErrClash)
}

func TestStoryTalentsKeepCostAndDuration(t *testing.T) {
	const hour = 360
	for id, c := range map[guild.TalentID]struct {
		energy, rounds int
		dice           []int
	}{
		"control-proxy": {1, 8 * hour, []int{2}}, "detect-life": {1, 60, nil}, "detect-talents": {1, 60, nil},
		"disguise-self": {4, 8 * hour, nil},
		"far-sense":     {1, 0, nil}, "find-secret-doors": {1, hour, nil}, "grand-illusion": {1, 0, nil},
		"hacker":   {1, 8 * hour, nil},
		"illusion": {1, 0, nil}, "mind-read": {1, 60, []int{10}}, "telekinesis": {4, 0, nil},
		"weapon-smuggler": {1, 8 * hour, []int{2}},
	} {
		t.Run(string(id), func(t *testing.T) {
			tb := prepare(t, Setup{Entrants: []Entrant{hero("Ada", id), foe("Orc")}})
			use := tb.talent(1, id, 0)
			if id == "mind-read" {
				use.Target = 2
			}
			tb.do(use, c.dice...)
			tb.energy(1, 30-c.energy)
			tb.is("rounds", max(tb.Fighter(1).Effects[0].Until.Round-1, 0), c.rounds)
		})
	}
	tb := fight(t, hero("Ada", "disguise-self"), foe("Orc"))
	tb.refuses(tb.talent(1, "disguise-self", 2), ErrTooSlow)
}

func TestAPowersRollIsPreviewed(t *testing.T) {
	tb := fight(t, hero("Ada", "aoe", "goad", "implant-thought", "heal"), foe("Orc"))
	for id, want := range map[guild.TalentID]float64{"aoe": 0.5, "goad": 0.55, "implant-thought": 0.7, "heal": 0} {
		near(t, string(id), tb.PreviewArea(on(tb.talent(1, id, 2), 2)).Roll.Chance, want)
	}
}

func TestAHerosNatural20OnAThrowIsACritical(t *testing.T) {
	ada, orc := hero("Ada", "aoe"), foe("Orc")
	ada.Grenades, orc.Grenades = 1, 1
	tb := fight(t, ada, orc)
	tb.do(Command{Kind: ThrowGrenade, Target: 2}, 20, 2)
	tb.hp(2, 40-12)
	tb.asks(AskFreeAttack, 1)
	tb.do(no)
	tb.next()
	tb.do(Command{Kind: ThrowGrenade, Target: 1}, 20, 1, 1, 2)
	tb.hp(1, 30-2)
	tb.asks(NoQuestion, Nobody)
	tb.next()
	tb.do(on(tb.talent(1, "aoe", 2), 2), 20, 19)
	tb.hp(2, 28-24/2)
	tb.asks(AskFreeAttack, 1)
}

func TestAnAttackOnEgoEndsInvisibility(t *testing.T) {
	for _, id := range []guild.TalentID{"goad", "mind-read"} {
		tb := fight(t, hero("Ada", "invisibility", id), foe("Orc"))
		tb.do(tb.talent(1, "invisibility", 2))
		tb.do(on(tb.talent(1, id, 0), 2), 2)
		tb.is("unseen after "+string(id), tb.Fighter(1).Invisible(), false)
	}
}

func TestAShapeChangesATalentsRollToHit(t *testing.T) {
	tb := fight(t, hero("Ada", "shapeshift", "implant-thought", "reduce-movement"), foe("Orc"))
	shift := tb.talent(1, "shapeshift", 2)
	shift.Shape = &[3]int{1, 3, 0}
	tb.do(shift)
	tb.round()
	tb.do(on(tb.talent(1, "implant-thought", 2), 2), 2)
	tb.rolled(2+5-2, 12)
	tb.round()
	tb.do(on(tb.talent(1, "reduce-movement", 1), 2), 2)
	tb.rolled(2+3+2, 12)
}
