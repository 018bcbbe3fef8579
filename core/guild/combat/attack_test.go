package combat_test

import (
	"math"
	"testing"

	"guildhall/core/dice"
	"guildhall/core/guild"
	. "guildhall/core/guild/combat" //nolint:revive,staticcheck // so that the tests read like the rules
	"guildhall/core/guild/grid"
)

func TestAnAttackMeetsOrBeatsDefense(t *testing.T) {
	for name, c := range map[string]struct {
		defense int
		dice    []int
		hp      int
	}{
		"short by one":             {12, []int{6}, 40},
		"exactly":                  {12, []int{7, 4}, 33},
		"a disaster always misses": {2, []int{1}, 40},
		"a critical always hits, for the maximum": {40, []int{20}, 29},
	} {
		t.Run(name, func(t *testing.T) {
			orc := foe("Orc")
			orc.Block.Defense = c.defense
			tb := fight(t, hero("Ada"), orc)
			tb.attack(2, c.dice...)
			tb.hp(2, c.hp)
		})
	}
}

func TestR4AHitDealsAtLeastOne(t *testing.T) {
	weak := hero("Ada")
	weak.Block.Attacks[sword].Damage = dice.D(1, 4).Plus(-3)
	tb := fight(t, weak, foe("Orc"))
	tb.attack(2, 15, 1)
	tb.hp(2, 39)
}

func TestR11AFreeAttackMayItselfBeCritical(t *testing.T) {
	tb := fight(t, hero("Ada"), foe("Orc"), foe("Troll"))
	tb.attack(2, 20)
	tb.asks(AskFreeAttack, 1)
	tb.refuses(Command{Kind: EndTurn}, ErrPending)
	tb.do(yes, 20)
	tb.hp(2, 18)
	tb.do(attack(3, pistol), 12, 2)
	tb.hp(3, 37)
	tb.asks(NoQuestion, Nobody)
	tb.refuses(attack(2, sword), ErrAttackSpent)
}

func TestAnNPCsTwentyHitsForRolledDamageAndNoMore(t *testing.T) {
	tb := fight(t, foe("Orc"), hero("Ada"))
	tb.do(Command{Kind: Set, Target: 2, Field: FieldDefense, Amount: 30})
	tb.attack(2, 20, 2)
	tb.hp(2, 28)
	tb.asks(NoQuestion, Nobody)
}

func TestTheGMTicksModifiersWithoutAMap(t *testing.T) {
	for _, c := range []struct {
		weapon         int
		on             Source
		total, defense int
	}{{sword, FromFlank, 9, 12}, {sword, FromProne, 9, 12}, {pistol, FromProne, 3, 12},
		{pistol, FromPointBlank, 3, 12}, {pistol, FromCover, 5, 14}} {
		tb := fight(t, hero("Ada"), foe("Orc"))
		tb.do(Command{Kind: Attack, Target: 2, Weapon: c.weapon, On: Sources(0).With(c.on)}, 2)
		tb.rolled(c.total, c.defense)
	}
}

func TestR12FlankComesFromPositions(t *testing.T) {
	ally := minions(3)
	ally.Side = Party
	for name, c := range map[string]struct {
		first, friend Entrant
		total         int
	}{
		"an adjacent ally":       {hero("Ada"), at(hero("Bo"), 6, 6), 9},
		"an ally too far":        {hero("Ada"), at(hero("Bo"), 7, 5), 7},
		"an ally at 0 HP":        {hero("Ada"), at(wounded(hero("Bo"), 0), 6, 6), 7},
		"minions do not give it": {hero("Ada"), at(ally, 6, 6), 7},
	} {
		t.Run(name, func(t *testing.T) {
			tb := fight(t, at(c.first, 4, 5), at(foe("Orc"), 5, 5), c.friend)
			tb.attack(2, 2)
			tb.rolled(c.total, 12)
		})
	}
	tb := fight(t, at(foe("Orc"), 4, 5), at(hero("Ada"), 5, 5), at(foe("Troll"), 6, 5), at(minions(3), 5, 6))
	tb.attack(2, 2)
	tb.rolled(6, 13)
	tb.next()
	tb.next()
	tb.next()
	tb.attack(2, 2)
	tb.rolled(5, 13)
}

func TestR9RangeSightAndCoverComeFromTheMap(t *testing.T) {
	m, _ := grid.New(40, 40)
	m.Paint(grid.Cover, *cell(5, 0))
	m.Paint(grid.Wall, *cell(0, 5), *cell(1, 5))
	tb := fightOf(t,
		Setup{Map: m, Entrants: []Entrant{at(hero("Ada"), 0, 0), at(foe("Sheltered"), 6, 0), at(foe("Walled"), 0, 7),
			at(foe("Far"), 13, 12), at(foe("Edge"), 12, 12), at(foe("Near"), 1, 1)}})
	tb.refuses(attack(2, sword), ErrOutOfRange)
	tb.refuses(attack(3, pistol), ErrNoSight)
	tb.refuses(attack(4, pistol), ErrOutOfRange)
	tb.is("60 ft on the diagonal", tb.Check(attack(5, pistol)), nil)
	tb.is("cover", Total(tb.PreviewAttack(attack(2, pistol)).Defense).Bonus, 14)
	tb.is("point blank", Total(tb.PreviewAttack(attack(6, pistol)).ToHit).Bonus, 1)
	tb.is("the default weapons", []int{tb.DefaultAttack(1, 2).Weapon, tb.DefaultAttack(1, 6).Weapon},
		[]int{pistol, sword})
	tb.do(Command{Kind: Attack, Target: 2, Weapon: pistol, Off: Sources(0).With(FromCover), Bonus: 1, ExtraDamage: 2},
		8, 1)
	tb.rolled(12, 12)
	tb.hp(2, 36)
}

func TestCoverGuardsOnlyAgainstRangedAttacks(t *testing.T) {
	tb := fight(t, hero("Ada"), foe("Orc"))
	tb.impose(2, guild.InCover)
	tb.is("the Defenses", []int{Total(tb.PreviewAttack(attack(2, sword)).Defense).Bonus,
		Total(tb.PreviewAttack(attack(2, pistol)).Defense).Bonus}, []int{12, 14})
}

func near(t *testing.T, what string, got, want float64) {
	t.Helper()
	if math.Abs(got-want) > 1e-9 {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func TestThePreviewIsExact(t *testing.T) {
	tb := fight(t, hero("Ada", "aim", "bring-the-pain"), foe("Orc", "ablative-armor", "displacement"))
	p := tb.PreviewAttack(attack(2, sword))
	near(t, "the chance", p.Hit, 0.7)
	near(t, "the damage", p.Expected, 0.65*7.5+0.05*11)

	tb.do(tb.talent(1, "aim", 1))
	tb.do(tb.talent(1, "bring-the-pain", 2))
	tb.next()
	tb.do(tb.talent(2, "ablative-armor", 2))
	tb.do(tb.talent(2, "displacement", 3))
	p = tb.PreviewAttack(Command{Kind: Attack, Actor: 1, Target: 2})
	tb.is("the refusal", p.Refusal, ErrNotTurn)
	// A d4 adds 2.5 faces; the better of two d8 averages 5.8125; half of all hits are displaced.
	near(t, "the chance", p.Hit, 0.825/2)
	near(t, "the damage", p.Expected, (0.775*(5.8125+3-2)+0.05*9)/2)
}

func TestWeaponsWithTheirOwnRules(t *testing.T) {
	ada := hero("Ada")
	ada.Block.Attacks = append(ada.Block.Attacks,
		guild.Attack{Name: "Maul", ToHit: 5, Damage: dice.D(1, 10).Plus(3), Defense: -2},
		guild.Attack{Name: "Cannon", ToHit: 3, Damage: dice.D(1, 10), Range: guild.LineOfSight, Braced: true})
	const cannon = 4
	tb := fight(t, ada, foe("Orc"))
	tb.is("Defense with the maul", tb.Defense(1), 11)
	tb.do(Command{Kind: Draw, Weapon: sword})
	tb.is("Defense with the sword", tb.Defense(1), 13)
	tb.do(Command{Kind: Move, Amount: 5})
	tb.refuses(attack(2, cannon), ErrNotBraced)
	tb.round()
	tb.do(attack(2, cannon), 2)
	tb.refuses(Command{Kind: Move, Amount: 5}, ErrTooFar)
}

func TestR8EnergyGivesAMagicalWeaponRange(t *testing.T) {
	ada := hero("Ada")
	ada.Block.Attacks[sword].Magical = true
	const bolt = 3
	tb := fight(t, at(ada, 0, 0), at(foe("Orc"), 12, 0), at(foe("Troll"), 13, 1))
	tb.refuses(attack(2, bolt), ErrNotReady)
	tb.do(Command{Kind: Empower, Weapon: bolt, Reach: 2})
	tb.energy(1, 28)
	tb.refuses(attack(3, bolt), ErrOutOfRange)
	tb.do(attack(2, bolt), 9, 4)
	tb.rolled(12, 12)
	tb.hp(2, 35)
}

func dragon() Entrant {
	e := foe("Dragon")
	e.Block.Attacks = []guild.Attack{{Name: "Claw", ToHit: 2, Damage: dice.D(1, 4), Unarmed: true},
		{Name: "Bite", ToHit: 2, Damage: dice.D(1, 12), Unarmed: true}}
	e.Block.Routine = []int{0, 0, 1}
	e.Block.Abilities = []guild.Ability{
		{Name: "Fireball", Damage: dice.D(2, 6), Area: guild.Square, Range: 60, Save: guild.AthleticsSave,
			SaveTN: 13, Every: 3},
		{Name: "Tail", Damage: dice.D(1, 4), Area: guild.GroundZero, Save: guild.ResilienceSave,
			SaveTN: 13, Inflicts: guild.Prone},
		{Name: "Mend", Healing: dice.D(1, 6)}}
	return e
}

func TestClawClawBite(t *testing.T) {
	tb := fight(t, dragon(), hero("Ada"), hero("Bo"))
	for i, name := range []string{"Claw", "Claw", "Bite"} {
		tb.is("attacks left", tb.Remaining(1).Attacks, 3-i)
		if name == "Bite" {
			tb.refuses(attack(2, 0), ErrAttackSpent)
		}
		tb.do(tb.DefaultAttack(1, ID(2+i%2)), 15, 3)
		tb.is("the attack", tb.event(Attacked).Name, name)
	}
	tb.is("more attacks", tb.CanAttack(1), false)
	tb.hp(2, 24)
	tb.hp(3, 27)
}

func TestAFireballEveryThreeTurns(t *testing.T) {
	tb := fight(t, at(dragon(), 0, 0), at(hero("Ada"), 5, 5), at(hero("Bo"), 6, 6), at(hero("Cy"), 7, 5))
	fireball := toward(Command{Kind: UseAbility}, 5, 5)
	tb.is("who is caught", tb.PreviewArea(fireball).Caught, []ID{2, 3})
	tb.do(fireball, 3, 4, 10, 11)
	tb.hp(2, 23)
	tb.hp(3, 27)
	for range 2 {
		tb.round()
		tb.refuses(fireball, ErrRecharging)
	}
	tb.round()
	tb.is("the fourth turn", tb.Check(fireball), nil)
}

func TestAbilitiesAfflictAndHeal(t *testing.T) {
	tb := fight(t, at(wounded(dragon(), 10), 5, 5), at(hero("Ada"), 6, 5), at(hero("Bo"), 4, 4))
	tb.do(Command{Kind: UseAbility, Index: 1}, 4, 8, 9)
	tb.has(2, guild.Prone, true)
	tb.has(3, guild.Prone, false)
	tb.round()
	tb.do(Command{Kind: UseAbility, Index: 2}, 5)
	tb.hp(1, 15)
}

func TestR20GrenadesAreThrownSquares(t *testing.T) {
	ada := hero("Ada")
	ada.Grenades = 2
	tb := fight(t, at(ada, 10, 20), at(foe("Orc"), 10, 10), at(foe("Troll"), 13, 7))
	tb.refuses(toward(Command{Kind: ThrowGrenade}, 10, 9), ErrOutOfRange)
	grenade := toward(Command{Kind: ThrowGrenade}, 10, 10)
	tb.do(grenade, 11, 4, 5, 13)
	tb.hp(2, 36)
	tb.round()
	// Five short is two squares, and a 6 is right and long.
	tb.do(grenade, 6, 6, 1, 2, 12)
	tb.is("where it lands", tb.event(Scattered).At, cell(12, 8))
	tb.hp(2, 36)
	tb.hp(3, 37)
	tb.round()
	tb.refuses(grenade, ErrNoGrenades)
	tb.is("grenades used", tb.Summary().Results[0].Grenades, 2)
}

func TestTypedDice(t *testing.T) {
	tb := fight(t, hero("Ada"), foe("Orc"))
	c := attack(2, sword)
	die, _, _ := tb.NextDie(c)
	tb.is("the first die", die, Die{Who: 1, Sides: 20, For: ForAttack, Name: "Sword",
		Roll: dice.D(1, 20).Plus(5), Against: new(12), Whom: 2})
	c.Dice = []int{15}
	die, _, _ = tb.NextDie(c)
	tb.is("the second die", die, Die{Who: 1, Sides: 8, For: ForDamage, Name: "Sword",
		Roll: dice.D(1, 8).Plus(3)})
	c.Dice = []int{15, 9}
	tb.refuses(c, ErrBadDie)
	c.Dice = []int{2, 3}
	tb.refuses(c, ErrExtraDice)
	tb.do(c, 15, 0)
	if hp := tb.Fighter(2).HP; hp < 29 || hp > 36 {
		t.Errorf("the app's d8+3 left %d of 40 HP", hp)
	}
}

func TestWhatTheRulesForbidCanBeForced(t *testing.T) {
	tb := fight(t, hero("Ada"), foe("Orc"))
	c := Command{Kind: Attack, Actor: 2, Target: 1}
	tb.refuses(c, ErrNotTurn)
	c.Forced = true
	tb.do(c, 15, 3)
	tb.is("the reason in the log", tb.event(Overruled).Reason, ErrNotTurn)
	tb.hp(1, 27)
	c.Target = 2
	tb.refuses(c, ErrSelf)
}

func TestANatural19IsCriticalExactlyWhenItHits(t *testing.T) {
	knight := foe("Knight", "parry")
	knight.Block.Defense = 24
	tb := fight(t, hero("Ada", "critical-hit"), knight)
	tb.do(tb.talent(1, "critical-hit", 2))
	tb.attack(2, 19)
	tb.do(yes, 1)
	tb.is("a parried 19", tb.event(TNChanged).Result, Failure)
	tb.hp(2, 40)

	knight = foe("Knight")
	knight.Block.Defense = 25
	tb = fight(t, hero("Ada", "critical-hit", "change-of-fortune"), knight)
	tb.do(tb.talent(1, "critical-hit", 2))
	tb.do(tb.talent(1, "change-of-fortune", 1))
	tb.round()
	tb.attack(2, 19)
	tb.do(yes, 1)
	tb.hp(2, 40-11)
	tb.asks(AskFreeAttack, 1)
	tb.is("the reaction", tb.Remaining(1).Reaction, true)
}

func TestAFlurrysTargetsAreAllNearEachOther(t *testing.T) {
	tb := fight(t, at(hero("Ada", "multi-attack"), 5, 0), at(foe("Orc"), 5, 5), at(foe("Orc"), 3, 5),
		at(foe("Orc"), 7, 5))
	tb.do(tb.talent(1, "multi-attack", 4))
	tb.do(attack(2, pistol), 2)
	tb.do(attack(3, pistol), 2)
	tb.refuses(attack(4, pistol), ErrTooSpread)
	tb.do(attack(2, pistol), 2)
}
