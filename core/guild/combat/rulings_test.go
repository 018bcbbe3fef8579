package combat_test

import (
	"encoding/json"
	"fmt"
	"testing"

	"guildhall/core/dice"
	"guildhall/core/guild"
	. "guildhall/core/guild/combat" //nolint:revive,staticcheck // so that the tests read like the rules
	"guildhall/core/guild/grid"
)

// walled is a 40 by 40 map with walls on some squares.
func walled(walls ...grid.Cell) *grid.Map {
	m, _ := grid.New(40, 40)
	m.Paint(grid.Wall, walls...)
	return m
}

// column is the squares of one column, from the top down to a row.
func column(x, last int) (cells []grid.Cell) {
	for y := range last + 1 {
		cells = append(cells, grid.Cell{X: x, Y: y})
	}
	return cells
}

func (tb *testFight) setHP(id ID, hp int) {
	tb.t.Helper()
	tb.do(Command{Kind: Set, Target: id, Field: FieldHP, Amount: hp})
}

func TestR17OnlyGroupsWithLossesReform(t *testing.T) {
	tb := fight(t, hero("Ada"), minions(2), minions(2), minions(3), minions(3))
	tb.round()
	for id, heads := range map[ID]int{2: 2, 3: 2, 4: 3, 5: 3} {
		tb.hp(id, heads)
	}
	tb.setHP(2, 1)
	tb.setHP(4, 2)
	tb.round()
	for id, heads := range map[ID]int{2: 3, 3: 2, 4: 0, 5: 3} {
		tb.hp(id, heads)
	}
	// The first group is larger than it began, but is still made of survivors.
	tb.setHP(5, 1)
	tb.round()
	tb.hp(2, 4)
	tb.status(5, Merged)
}

func TestR17GroupsReformOnlyWithinAMovesWalk(t *testing.T) {
	for name, c := range map[string]struct {
		x     int
		walls []grid.Cell
		heads int
	}{
		"30 ft apart":                {16, nil, 4},
		"35 ft apart":                {17, nil, 2},
		"round a short wall":         {12, column(11, 1), 4},
		"round a long wall":          {12, column(11, 5), 2},
		"through a wall with no end": {12, column(11, 39), 2},
	} {
		t.Run(name, func(t *testing.T) {
			tb := fightOf(t, Setup{Map: walled(c.walls...),
				Entrants: []Entrant{at(hero("Ada"), 0, 30), at(minions(3), 10, 0), at(minions(3), c.x, 0)}})
			tb.setHP(2, 2)
			tb.setHP(3, 2)
			tb.round()
			tb.hp(2, c.heads)
		})
	}
}

func TestR17HiddenGroupsDoNotReform(t *testing.T) {
	lurking := minions(3)
	lurking.Hidden = true
	tb := fight(t, hero("Ada"), minions(3), lurking)
	tb.setHP(2, 2)
	tb.setHP(3, 2)
	tb.round()
	tb.hp(2, 2)
	tb.do(Command{Kind: Reveal, Target: 3})
	tb.round()
	tb.hp(2, 4)
}

func TestR29TheFirstPatchStopsTheDyingAndTheRestHeal(t *testing.T) {
	bo := hero("Bo")
	bo.Patches = 5
	five := Command{Kind: UsePatches, Target: 1, Amount: 5}
	tb := fight(t, wounded(hero("Ada"), -6), bo, foe("Orc"))
	tb.next(2)
	tb.do(five, 1, 1, 2, 3, 4, 1, 2, 3, 4) // the hidden die, then 2d4 for each of four
	tb.hp(1, 20)
	tb.is("patches left", tb.Fighter(2).Patches, 0)

	tb = fight(t, wounded(hero("Ada"), -6), bo)
	tb.next(2)
	tb.next()
	tb.next(2)
	tb.do(five, 1) // a count of 2
	tb.status(1, Dead)
	tb.is("patches left when the first came too late", tb.Fighter(2).Patches, 4)
}

func TestR29ATalentThatStopsTheDyingIsPaidForAtF1(t *testing.T) {
	tb := fight(t, hero("Bo", "heal"), wounded(hero("Ada"), -6), foe("Orc"))
	atF1, _ := tb.Cost(on(tb.talent(1, "heal", 1), 2))
	tb.do(on(tb.talent(1, "heal", 4), 2), 1)
	tb.hp(2, 0)
	tb.energy(1, 30-atF1)
	tb.is("the Force", tb.event(TalentUsed).Force, 1)
}

func TestR29HealingThatCouldDoNothingIsRefused(t *testing.T) {
	ada, priest := hero("Ada", "heal"), foe("Priest")
	ada.Patches = 1
	priest.Block.Abilities = []guild.Ability{{Name: "Mend", Healing: dice.D(1, 6)},
		{Name: "Hymn", Healing: dice.D(1, 6), Area: guild.GroundZero}}
	tb := fight(t, ada, priest)
	mass := tb.talent(1, "heal", 2)
	mass.Mass = true
	for _, c := range []Command{{Kind: UsePatches}, tb.talent(1, "heal", 1), mass} {
		tb.refuses(c, ErrUnhurt)
	}
	tb.setHP(1, 29)
	tb.do(mass, 1, 1)
	tb.next()
	tb.refuses(Command{Kind: UseAbility}, ErrUnhurt)
	tb.refuses(Command{Kind: UseAbility, Index: 1, Target: 2}, ErrUnhurt)
}

func TestR35AGoadedArcherUsesItsFists(t *testing.T) {
	for _, natural := range []bool{false, true} {
		archer := foe("Archer")
		archer.Block.Attacks = []guild.Attack{{Name: "Bow", ToHit: 2, Damage: dice.D(1, 8), Range: 120,
			Unarmed: natural}}
		tb := fight(t, hero("Ada", "goad"), archer)
		tb.is("its attacks", len(tb.Attacks(2)), 1)
		tb.do(on(tb.talent(1, "goad", 2), 2), 19)
		tb.next()
		tb.refuses(attack(1, 0), ErrGoaded)
		tb.do(tb.DefaultAttack(2, 1), 15, 4)
		tb.is("the weapon", tb.event(Attacked).Name, "Unarmed")
		tb.hp(1, 26)
		tb.next(20)
		tb.is("what it wields once it shakes the goad off", tb.Fighter(2).Wielding, 0)
	}
}

func TestR35AHoldFromADistanceLastsWithinItsRange(t *testing.T) {
	frog := at(foe("Frog"), 0, 0)
	frog.Block.Abilities = []guild.Ability{{Name: "Tongue", Range: 20, Inflicts: guild.Grappled}}
	tb := fight(t, frog, at(hero("Ada"), 3, 0))
	tb.do(Command{Kind: UseAbility, Target: 2})
	tb.do(toward(Command{Kind: Step}, 0, 1))
	tb.has(2, guild.Grappled, true)
	tb.do(Command{Kind: Place, Target: 2, At: cell(4, 0)})
	tb.has(2, guild.Grappled, true)
	tb.do(Command{Kind: Place, Target: 2, At: cell(5, 0)})
	tb.has(2, guild.Grappled, false)
}

func TestR36AHeavyWeaponCostsDefenseUntilTheNextTurn(t *testing.T) {
	ada := hero("Ada")
	ada.Block.Attacks[sword].Defense = -2
	tb := fight(t, ada, foe("Orc"))
	tb.attack(2, 2)
	tb.is("Defense while it is wielded", tb.Defense(1), 11)
	tb.do(Command{Kind: Draw, Weapon: pistol})
	tb.next()
	tb.attack(1, 2)
	tb.rolled(4, 11)
	tb.next()
	tb.is("Defense on the next turn", tb.Defense(1), 13)
}

func TestR36TheStunnedMakeNoThreatResponse(t *testing.T) {
	for _, c := range []struct {
		ada  Entrant
		orc  Entrant
		move Command
	}{
		{at(hero("Ada"), 1, 0), at(foe("Orc"), 0, 0), toward(Command{Kind: Move}, 4, 0)},
		{hero("Ada"), foe("Orc"), Command{Kind: Move, Amount: 15, Target: 2}},
	} {
		tb := fight(t, c.ada, c.orc)
		tb.impose(2, guild.Stunned)
		tb.do(c.move)
		tb.asks(NoQuestion, Nobody)
		tb.is("the feet moved", tb.event(Moved).Amount, 15)
	}
}

func TestR36TheHiddenGiveNoFlank(t *testing.T) {
	lurker := at(foe("Lurker"), 2, 0)
	lurker.Hidden = true
	tb := fight(t, at(foe("Orc"), 0, 0), at(hero("Ada"), 1, 0), lurker)
	tb.is("to hit", Total(tb.PreviewAttack(attack(2, 0)).ToHit).Bonus, 2)
	tb.do(Command{Kind: Reveal, Target: 3})
	tb.is("to hit", Total(tb.PreviewAttack(attack(2, 0)).ToHit).Bonus, 4)
}

func TestR36APushIsHalvedForEachSizeAboveMedium(t *testing.T) {
	for size, feet := range map[guild.Size]int{guild.Small: 16, guild.Large: 8, guild.Huge: 4, guild.Gargantuan: 2} {
		ogre := foe("Ogre")
		ogre.Block.Size = size
		tb := fight(t, hero("Ada", "push"), ogre)
		tb.do(tb.talent(1, "push", 1))
		tb.attack(2, 15, 1, 6, 6, 4)
		tb.is("the push of one who is "+string(size), tb.event(Pushed).Amount, feet)
	}
}

// pilot is a Hero and her complex proxy.
func pilot() (ada, drone Entrant) {
	ada, drone = hero("Ada", ControlProxy), foe("Drone")
	ada.Source, drone.Owner, drone.Proxy, drone.Side = "ada", "ada", 1, Party
	return ada, drone
}

func TestR38AProxyAttacksWithItsHerosAction(t *testing.T) {
	ada, drone := pilot()
	tb := fight(t, ada, drone, foe("Orc"))
	tb.attack(3, 2)
	tb.next()
	tb.refuses(attack(3, 0), ErrNotLent)
	tb.is("its attacks", []any{tb.CanAttack(2), tb.Remaining(2).Attacks}, []any{false, 0})
	tb.do(Command{Kind: Move, Amount: 60, Sprint: true})
	tb.next()
	tb.do(Command{Kind: Move, Amount: 5, Target: 2})
	tb.asks(NoQuestion, Nobody)
	tb.next()
	tb.next()
	tb.attack(3, 2) // with the action that Ada left unspent

	tb = fight(t, drone, ada, foe("Orc"))
	tb.attack(3, 2)
	tb.next()
	tb.refuses(attack(3, sword), ErrAttackSpent)
	tb.round()
	tb.attack(3, 2)
}

func TestR38ControlProxyGivesAProxyItsOwnAttack(t *testing.T) {
	ada, drone := pilot()
	tb := fight(t, ada, drone, foe("Orc"))
	tb.do(tb.talent(1, ControlProxy, 1), 1)
	tb.round()
	tb.attack(3, 2)
	tb.next()
	tb.attack(3, 2)
	tb.do(harm(1, 31))
	tb.is("the lender once she is dying", tb.Lender(2), 1)
}

func TestNobodyThreatensPastTheCornerOfAWall(t *testing.T) {
	for walls, want := range map[*grid.Map]Question{
		walled(): AskThreat, walled(grid.Cell{X: 5, Y: 4}, grid.Cell{X: 4, Y: 5}): NoQuestion,
	} {
		tb := fightOf(t, Setup{Map: walls, Entrants: []Entrant{at(hero("Ada"), 5, 5), at(foe("Orc"), 4, 4)}})
		tb.is("a threat in the preview", len(tb.PreviewMove(toward(Command{}, 8, 8)).Threats) > 0, want == AskThreat)
		tb.do(toward(Command{Kind: Move}, 8, 8))
		tb.is("the question", tb.State().Pending.Question, want)
	}
}

func TestOneWhoHasReactedThreatensNobody(t *testing.T) {
	tb := fight(t, at(hero("Ada"), 5, 5), at(hero("Bo"), 5, 4), at(foe("Orc"), 4, 4))
	tb.do(toward(Command{Kind: Move}, 8, 8))
	tb.do(yes, 2)
	tb.next()
	tb.is("the threats", len(tb.PreviewMove(toward(Command{}, 8, 4)).Threats), 0)
}

func TestTheFreeStepGoesOneSquareAndThroughNoWall(t *testing.T) {
	tb := fightOf(t, Setup{Map: walled(grid.Cell{X: 5, Y: 4}, grid.Cell{X: 4, Y: 5}),
		Entrants: []Entrant{at(hero("Ada", "create-wall"), 5, 5), at(foe("Orc"), 20, 20)}})
	tb.refuses(toward(Command{Kind: Step}, 7, 5), ErrNoWay)
	tb.refuses(toward(Command{Kind: Step}, 4, 4), ErrNoWay)
	raise := tb.talent(1, "create-wall", 0)
	raise.Cells = []grid.Cell{{X: 6, Y: 5}, {X: 6, Y: 6}}
	if _, err := tb.Apply(raise); err != nil {
		t.Fatal(err)
	}
	tb.refuses(toward(Command{Kind: Step}, 6, 5), ErrNoWay)
	tb.do(toward(Command{Kind: Step}, 5, 6))
}

// Version 1 also kept the steps that a walk had logged, as its "natural".
func TestAVersion1WalkGoesOnFromAPendingQuestion(t *testing.T) {
	tb := fight(t, at(hero("Ada"), 0, 0), at(foe("Orc"), 1, 1))
	tb.do(toward(Command{Kind: Move}, 5, 0))
	saved := tb.State().Clone()
	saved.Agenda = nil
	const agenda = `{"agenda":[{"do":"walk","stage":"provoked","who":1,"amount":2,"natural":2,"at":%s}]}`
	if err := json.Unmarshal(fmt.Appendf(nil, agenda, text(t, cell(2, 0))), &saved); err != nil {
		t.Fatal(err)
	}
	tb.Load(&saved)
	tb.asks(AskThreat, 2)
	tb.do(no)
	tb.is("the rest of the walk", []any{tb.event(Moved).Amount, tb.Fighter(1).At}, []any{15, cell(5, 0)})
}
