package combat_test

import (
	"slices"
	"strings"
	"testing"

	"guildhall/core/dice"
	"guildhall/core/guild"
	. "guildhall/core/guild/combat" //nolint:revive,staticcheck // so that the tests read like the rules
	"guildhall/core/guild/combat/narrate"
)

var d6 = dice.D(1, 6)

// with gives a creature abilities.
func with(e Entrant, abilities ...guild.Ability) Entrant {
	e.Block.Abilities = abilities
	return e
}

// use is the command for the first ability of whoever's turn it is.
func use(targets ...ID) Command { return Command{Kind: UseAbility, Targets: targets} }

func damage(target ID, amount int) Command {
	return Command{Kind: Damage, Target: target, Amount: amount}
}

func (tb *testFight) standsAt(id ID, x, y int) {
	tb.t.Helper()
	tb.is(tb.Name(id)+"'s square", tb.Fighter(id).At, *cell(x, y))
}

func (tb *testFight) logged(want string) {
	tb.t.Helper()
	if log := narrate.Text(tb.Engine, [][]Event{tb.last}); !strings.Contains(log, want) {
		tb.t.Errorf("no %q in\n%s", want, log)
	}
}

func TestAnAbilityOnAHitFollowsOnlyAHit(t *testing.T) {
	venom := guild.Ability{Name: "Venom", When: guild.OnHit, Damage: d6, Save: guild.ResilienceSave, SaveTN: 14}
	tb := fight(t, with(foe("Adder"), venom), hero("Ada"))
	tb.attack(2, 5)
	tb.round()
	tb.attack(2, 15, 3, 5, 9) // the axe for 3, then venom for 5, and a save of 13
	tb.hp(2, 22)
	tb.round()
	tb.attack(2, 15, 3, 5, 10)
	tb.hp(2, 17)
	tb.refuses(use(2), ErrOffered)
}

func TestAReactionIsOfferedOnceBetweenTurns(t *testing.T) {
	spines := guild.Ability{Name: "Spines", When: guild.AsReaction, Damage: d6}
	tb := fight(t, at(hero("Ada"), 0, 0), at(hero("Bo"), 0, 1), at(hero("Cy"), 9, 0),
		at(with(foe("Urchin"), spines), 1, 0))
	tb.attack(4, 15, 1)
	tb.asks(AskAbility, 4)
	tb.refuses(Command{Kind: EndTurn}, ErrPending)
	tb.do(no)
	tb.next()
	tb.attack(4, 15, 1)
	tb.do(yes, 4)
	tb.hp(2, 26)
	tb.do(Command{Kind: Attack, Target: 4, Forced: true}, 15, 1)
	tb.asks(NoQuestion, Nobody)
	tb.next()
	tb.round()
	tb.do(attack(4, pistol), 15, 1)
	tb.asks(NoQuestion, Nobody) // Cy is out of its range
}

func TestAnAuraHarmsEnemiesAroundItsUserEachTurn(t *testing.T) {
	heat := guild.Ability{Name: "Heat", When: guild.AsAura, Area: guild.GroundZero, Size: 2, Damage: d6}
	tb := fight(t, at(hero("Ada"), 3, 5), at(with(foe("Salamander"), heat), 5, 5), at(hero("Bo"), 2, 5),
		at(foe("Orc"), 5, 6))
	tb.next(4)
	tb.hp(1, 26)
	tb.hp(3, 30)
	tb.hp(4, 40)
	tb.attack(4, 2) // it cost no action
}

func TestWithoutAMapTheGMSaysWhomAnAuraCatches(t *testing.T) {
	heat := guild.Ability{Name: "Heat", When: guild.AsAura, Area: guild.GroundZero, Damage: d6}
	tb := fight(t, hero("Ada"), with(foe("Salamander"), heat), hero("Bo"), hero("Cy"))
	tb.next()
	tb.asks(AskAbility, 2)
	tb.is("how many it is taken to catch", len(tb.OfferedAbilities()[0].Targets), 2)
	tb.do(use(4), 5)
	tb.is("their HP", []int{tb.Fighter(1).HP, tb.Fighter(3).HP, tb.Fighter(4).HP}, []int{30, 30, 25})
}

func TestAPhaseBeginsOnceAtHalfHP(t *testing.T) {
	rage := guild.Ability{Name: "Rage", When: guild.AtHalfHP, Phase: &guild.Phase{
		Name: "Enraged", Bonus: guild.Bonus{ToHit: 2, Damage: 3, Defense: -1}, HP: 25, Speed: 10}}
	bite := guild.Ability{Name: "Bite", When: guild.OnHit, Damage: d6}
	tb := fight(t, with(foe("Bear"), rage, bite), hero("Ada"))
	tb.do(damage(1, 19))
	tb.has(1, guild.InPhase, false)
	tb.do(damage(1, 1))
	tb.logged("Bear enters its Enraged phase.")
	tb.is("HP, maximum, Defense and speed",
		[]int{tb.Fighter(1).HP, tb.Fighter(1).MaxHP, tb.Defense(1), tb.Remaining(1).Feet}, []int{45, 45, 11, 40})
	tb.attack(2, 9, 1, 1)
	tb.rolled(13, 13)
	tb.hp(2, 25) // the bonus counts once
	tb.do(damage(1, 30))
	tb.hp(1, 15)
}

func TestWhatHappensToItsUserNeedsNobodyInReach(t *testing.T) {
	roar := guild.Ability{Name: "Roar", When: guild.AtHalfHP, Damage: d6, Phase: &guild.Phase{HP: 5}}
	burst := guild.Ability{Name: "Rebirth", When: guild.OnFalling, Area: guild.Cone, Damage: d6, Healing: d6}
	tb := fight(t, at(hero("Ada"), 0, 0), at(with(foe("Phoenix"), roar, burst), 30, 30))
	tb.do(damage(2, 20))
	tb.hp(2, 25)
	tb.do(damage(2, 25), 6)
	tb.hp(2, 6)
	tb.status(2, InPlay)
	tb.do(damage(2, 25))
	tb.status(2, Out)
}

func TestOneBlowFromAboveHalfToNothingSetsOffOnlyTheFall(t *testing.T) {
	tb := fight(t, at(hero("Ada"), 0, 0), at(with(foe("Keg"),
		guild.Ability{Name: "Mend", When: guild.AtHalfHP, Healing: d6},
		guild.Ability{Name: "Blast", When: guild.OnFalling, Area: guild.GroundZero, Damage: d6}), 1, 1))
	tb.do(damage(2, 40), 5)
	tb.hp(1, 25)
	tb.status(2, Out)
}

func TestABossActsAfterEachHerosTurn(t *testing.T) {
	tb := fight(t, hero("Ada"), hero("Bo"), foe("Orc"), with(foe("Dragon"),
		guild.Ability{Name: "Wings", When: guild.AfterHeroTurn, Inflicts: guild.Prone, Uses: 1},
		guild.Ability{Name: "Tail", When: guild.AfterHeroTurn, Damage: d6}))
	tb.next()
	tb.asks(AskAbility, 4)
	asked := tb.State().Clone()
	tb.do(Command{Kind: Accept, Index: 1, Target: 2}, 3)
	tb.hp(2, 27)
	tb.turn(1, 2)

	tb.Load(&asked) // undo, and choose the other
	tb.do(Command{Kind: Accept, Target: 1})
	tb.hp(2, 30)
	tb.has(1, guild.Prone, true)
	tb.next()
	prompt, _ := narrate.Question(tb.Engine)
	tb.is("the answers", []string{prompt.Answers[0].Label, prompt.Answers[1].Label}, []string{"Tail", "Pass"})
	tb.do(no)
	tb.next() // the Orc is no Hero
	tb.turn(1, 4)
}

func TestOngoingDamageComesAtTheStartOfEachTurn(t *testing.T) {
	acid := guild.Ability{Name: "Acid", Ongoing: d6, Turns: 2, Save: guild.AthleticsSave, SaveTN: 12}
	tb := fight(t, with(foe("Ooze"), acid), hero("Ada"))
	tb.do(use(2), 10)
	tb.has(2, guild.Suffering, false)
	tb.round()
	tb.do(use(2), 9)
	tb.next(4)
	tb.logged("Acid goes on hurting Ada, for 4. d6 [4]")
	tb.next()
	tb.next(2)
	tb.hp(2, 24)
	tb.round()
	tb.has(2, guild.Suffering, false)
}

func TestAConditionLastsItsTurnsAndIsNotCutShort(t *testing.T) {
	tb := fight(t, with(foe("Gorgon"), guild.Ability{Name: "Gaze", Inflicts: guild.Stunned, Turns: 3},
		guild.Ability{Name: "Glance", Inflicts: guild.Stunned}), hero("Ada"))
	tb.do(use(2))
	var lost []bool
	for round := range 4 {
		if round == 1 {
			tb.do(Command{Kind: UseAbility, Index: 1, Target: 2})
		}
		tb.next()
		lost = append(lost, tb.Fighter(2).Turn.Lost)
		tb.next()
	}
	tb.is("the lost turns", lost, []bool{true, true, true, false})
}

func TestAHarpoonPullsAndAGustPushes(t *testing.T) {
	tb := fight(t, at(with(foe("Whaler"), guild.Ability{Name: "Harpoon", Range: 60, Pull: 20},
		guild.Ability{Name: "Gust", Push: 15}), 0, 5), at(hero("Ada"), 7, 5), at(hero("Bo"), 4, 6))
	tb.do(use(2))
	tb.standsAt(2, 3, 5)
	tb.round()
	tb.do(use(2))
	tb.standsAt(2, 1, 5)
	tb.round()
	tb.do(use(2))
	tb.logged("Ada cannot be moved any further.")
	tb.round()
	tb.do(Command{Kind: UseAbility, Index: 1, Target: 2})
	tb.standsAt(2, 4, 5)
}

func TestATeleportProvokesNothingAndKeepsToItsRange(t *testing.T) {
	tb := fight(t, at(with(foe("Imp"), guild.Ability{Name: "Blink", Teleport: 30}), 1, 0), at(hero("Ada"), 0, 0))
	tb.refuses(Command{Kind: UseAbility, To: cell(8, 0)}, ErrOutOfRange)
	tb.refuses(Command{Kind: UseAbility, To: cell(0, 0)}, ErrOccupied)
	tb.do(Command{Kind: UseAbility, To: cell(7, 0)})
	tb.standsAt(1, 7, 0)
	tb.asks(NoQuestion, Nobody)
}

func TestHealingAndABonusReachOnlyAllies(t *testing.T) {
	rally := guild.Ability{Name: "Rally", Area: guild.GroundZero, Healing: d6, Bonus: guild.Bonus{ToHit: 2, Defense: 1}}
	tb := fight(t, at(with(foe("Chief"), rally), 1, 1), at(wounded(foe("Orc"), 10), 1, 2),
		at(wounded(hero("Ada"), 10), 2, 2))
	tb.do(use(), 5)
	tb.do(Command{Kind: UseAbility, Forced: true}, 1) // the bonus does not add up
	tb.is("HP and Defense", []int{tb.Fighter(2).HP, tb.Defense(2), tb.Fighter(3).HP, tb.Defense(3)},
		[]int{16, 13, 10, 13})
	tb.next()
	tb.attack(3, 5)
	tb.rolled(11, 13) // with the Chief flanking
	tb.next()
	tb.is("the Defense after its turn", tb.Defense(2), 12)
}

func TestAnAreaCanBeAnySize(t *testing.T) {
	for _, c := range []struct {
		area        guild.Area
		size, cells int
	}{{guild.Square, 5, 25}, {guild.Line, 9, 9}, {guild.GroundZero, 2, 24}} {
		blast := guild.Ability{Name: "Blast", Area: c.area, Size: c.size, Range: 60, Damage: d6}
		tb := fight(t, at(with(foe("Mage"), blast), 10, 10), at(hero("Ada"), 0, 0))
		tb.is(string(c.area), len(tb.PreviewArea(toward(use(), 20, 10)).Cells), c.cells)
	}
}

func TestALastingAreaHarmsOnceATurnUntilItEnds(t *testing.T) {
	fire := guild.Ability{Name: "Fire", Area: guild.Square, Range: 60, Damage: d6, Zone: 2}
	tb := fight(t, at(with(foe("Mage"), fire), 0, 5), at(hero("Ada"), 8, 5), at(hero("Bo"), 11, 5))
	tb.do(toward(use(), 8, 5), 1)
	tb.next(2) // Ada starts her turn in it
	tb.do(toward(Command{Kind: Move}, 7, 4))
	tb.hp(2, 27)
	tb.next()
	tb.do(toward(Command{Kind: Move}, 8, 5), 4) // Bo walks two squares of it
	tb.hp(3, 26)
	tb.next()
	tb.next(1)
	tb.next(1)
	tb.next()
	tb.is("the zones in round 3", len(tb.State().Zones), 0)
	tb.next()
}

func TestUsesAndRechargeLimitAnAbility(t *testing.T) {
	tb := fight(t, with(foe("Mage"), guild.Ability{Name: "Bolt", Damage: d6, Every: 2, Uses: 2}), hero("Ada"))
	tb.do(use(2), 1)
	tb.is("the uses left", tb.Abilities(1)[0].UsesLeft, 1)
	tb.round()
	tb.refuses(use(2), ErrRecharging)
	tb.round()
	tb.do(use(2), 1)
	tb.round()
	tb.round()
	tb.refuses(use(2), ErrUsedUp)
}

func TestANewerStatBlockKeepsTheUsesSpent(t *testing.T) {
	bolt := guild.Ability{Name: "Bolt", Damage: d6, Uses: 1}
	tb := fight(t, with(foe("Mage"), bolt), hero("Ada"))
	tb.do(use(2), 1)
	tb.do(tb.Refresh(1, with(foe("Mage"), guild.Ability{Name: "Ward", Healing: d6, Uses: 1}, bolt).Block))
	tb.is("the uses left", []int{tb.Abilities(1)[0].UsesLeft, tb.Abilities(1)[1].UsesLeft}, []int{1, 0})
}

func TestMinionsKeepTheirAbilities(t *testing.T) {
	tb := fight(t, at(hero("Ada"), 0, 0), at(with(minions(3), guild.Ability{Name: "Net", Inflicts: guild.Slowed},
		guild.Ability{Name: "Pop", When: guild.OnFalling, Damage: d6}), 1, 0))
	tb.attack(2, 15, 2)
	tb.hp(1, 28)
	tb.next()
	tb.do(use(1))
	tb.has(1, guild.Slowed, true)
}

func TestADragonCallsItsKoboldsAtHalfHP(t *testing.T) {
	call := guild.Ability{Name: "Call", When: guild.AtHalfHP, Summons: guild.NewSummons(foe("Kobold").Block, 2)}
	tb := fight(t, at(hero("Ada"), 0, 0), at(with(foe("Dragon"), call), 9, 9))
	before := tb.State().Clone()
	tb.do(damage(2, 20), 20, 1)
	tb.is("the order", tb.TurnOrder(), []ID{3, 1, 2, 4})
	tb.is("the kobold", []any{tb.Name(4), tb.Fighter(4).Side, tb.Distance(2, 4)}, []any{"Kobold 2", Foes, 5})
	tb.next()
	tb.turn(1, 2)
	tb.Load(&before)
	tb.is("the order after undo", tb.TurnOrder(), []ID{1, 2})
}

func TestOneSummonedBetweenTurnsWaitsIfItsPlaceHasGoneBy(t *testing.T) {
	call := guild.Ability{Name: "Call", When: guild.AfterHeroTurn, Summons: guild.NewSummons(foe("Imp").Block, 1)}
	tb := fight(t, hero("Ada"), with(foe("Demon"), call))
	tb.next()
	tb.do(yes, 20)
	tb.turn(1, 2)
}

func TestASummoningLoopCannotRunAway(t *testing.T) {
	// The stored block summons its like each turn and as it falls, three deep, as no form would make it.
	slime := foe("Slime")
	for range 3 {
		split := &guild.Summons{Count: 5, Block: slime.Block}
		slime = with(slime, guild.Ability{Name: "Bud", When: guild.AsAura, Summons: split},
			guild.Ability{Name: "Split", When: guild.OnFalling, Summons: split})
	}
	tb := fight(t, hero("Ada"), slime, slime)
	for range 400 {
		if _, err := tb.Apply(Command{Kind: EndTurn}); err != nil {
			t.Fatal(err)
		}
	}
	for id := ID(2); int(id) <= len(tb.State().Fighters); id++ {
		tb.do(damage(id, 99))
	}
	tb.is("the combatants", len(tb.State().Fighters), 3+guild.MaxSummoned)
	tb.is("the outcome", tb.Outcome(), Won)
}

func TestSummonedMinionsComeInGroups(t *testing.T) {
	rat := foe("Rat").Block
	rat.Kind = guild.KindMinion
	tb := fight(t, with(foe("Piper"), guild.Ability{Name: "Tune", Summons: guild.NewSummons(rat, 7)}), hero("Ada"))
	tb.do(use())
	tb.hp(3, 5)
	tb.hp(4, 2)
}

func TestAHiddenCreaturesAbilitiesGiveNothingAway(t *testing.T) {
	imps := guild.NewSummons(foe("Imp").Block, 2)
	lich := with(lurking(foe("Lich")), guild.Ability{Name: "Call", Summons: imps},
		guild.Ability{Name: "Ward", Area: guild.GroundZero, Bonus: guild.Bonus{Defense: 2}, Zone: 3},
		guild.Ability{Name: "Chill", When: guild.AsAura, Area: guild.GroundZero, Damage: d6},
		guild.Ability{Name: "Lash", When: guild.AfterHeroTurn, Damage: d6},
		guild.Ability{Name: "Rise", When: guild.AtHalfHP, Summons: imps})
	seen := []Entrant{at(hero("Ada"), 0, 0), at(foe("Orc"), 2, 1)}
	plain, tb := fight(t, seen...), fight(t, append(slices.Clone(seen), at(lich, 1, 1))...)
	same := func() { tb.is("the players' view", tb.PlayersView(), plain.PlayersView()) }
	for range 2 {
		plain.next()
		tb.next()
		same()
	}
	tb.do(use(), 1, 1)
	tb.do(Command{Kind: UseAbility, Index: 1, Forced: true})
	tb.do(damage(3, 20), 1, 1)
	same()
	tb.is("the combatants", len(tb.State().Fighters), 7)
}

func TestAQuestionAboutAnUnseenBossLooksLikeTheNextTurn(t *testing.T) {
	lash := guild.Ability{Name: "Lash", When: guild.AfterHeroTurn, Damage: d6}
	tb := fight(t, hero("Ada"), hero("Bo"), with(invisible(foe("Ghost")), lash))
	tb.next()
	tb.asks(AskAbility, 3)
	tb.playersSee(1, "Ada=Ad, *Bo=Bo")
}

func TestASavedQuestionAboutAnothersAbilityIsRefused(t *testing.T) {
	tb := fight(t, hero("Ada"), with(foe("Boss"), guild.Ability{Name: "Lash", When: guild.AfterHeroTurn, Damage: d6}))
	tb.next()
	s := tb.State().Clone()
	s.Pending.Who = 1
	if _, err := Resume(tb.Fight(), &s); err == nil {
		t.Error("the fight resumed")
	}
}

func TestTheFightIsNotWonUntilALastBlastIsSettled(t *testing.T) {
	nova := guild.Ability{Name: "Nova", When: guild.OnFalling, Area: guild.GroundZero, Damage: d6}
	tb := fight(t, wounded(hero("Ada"), 5), with(foe("Star"), nova))
	tb.do(damage(2, 40))
	tb.is("the outcome", tb.Outcome(), Undecided)
	asked := tb.State().Clone()
	tb.do(yes, 5)
	tb.is("the outcome", tb.Outcome(), Lost)
	tb.Load(&asked)
	tb.do(no)
	tb.is("the outcome", tb.Outcome(), Won)
}
