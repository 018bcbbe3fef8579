package combat_test

import (
	"testing"

	"guildhall/core/dice"
	"guildhall/core/guild"
	. "guildhall/core/guild/combat" //nolint:revive,staticcheck // so that the tests read like the rules
)

func TestEnergyForceSlotsAndActivations(t *testing.T) {
	ada := hero("Ada", "aim", "ferocious-attack", "escape", "multi-attack", "tactical-commander", "ambush")
	ada.Block.MaxEnergy, ada.Block.MaxForce, ada.Block.Slots = 7, 2, 1
	tb := fight(t, ada, foe("Orc"))
	tb.refuses(tb.talent(1, "multi-attack", 3), ErrAboveForce)
	tb.refuses(tb.talent(1, "aim", 3), ErrNoSuchForce)
	tb.refuses(once(tb.talent(1, "tactical-commander", 1)), ErrNoSuchMode)
	tb.do(tb.talent(1, "aim", 2))
	tb.energy(1, 3)
	tb.refuses(tb.talent(1, "aim", 1), ErrInUse)
	tb.refuses(tb.talent(1, "escape", 1), ErrNoSlot)
	tb.refuses(once(tb.talent(1, "ambush", 1)), ErrClash)
	tb.do(once(tb.talent(1, "ferocious-attack", 2)))
	tb.energy(1, 1)
	tb.refuses(once(tb.talent(1, "escape", 1)), ErrActivationsSpent)
	tb.round()
	tb.is("the unused one-shot", tb.Fighter(1).Using(guild.AddsMeleeDamage), false)
	tb.do(Command{Kind: EndEffect, Target: 1})
	tb.is("what Aim offers", tb.Talents(1)[0].Uses, []TalentUse{
		{1, guild.Sustained, 1, nil}, {1, guild.OneShot, 1, nil}, {2, guild.Sustained, 4, ErrEnergy},
		{2, guild.OneShot, 2, ErrEnergy}})
	forced := tb.talent(1, "aim", 2)
	forced.Forced = true
	tb.do(forced)
	tb.energy(1, 0)
}

func TestAOneShotCoversOneRoll(t *testing.T) {
	tb := fight(t, hero("Ada", "aim"), foe("Orc"))
	tb.do(once(tb.talent(1, "aim", 1)))
	tb.attack(2, 20, 1)
	tb.do(yes, 2)
	tb.rolled(7, 12)
}

func TestAPermanentTalentCostsNothing(t *testing.T) {
	giant := foe("Giant", "fly", "ablative-armor", "aoe")
	giant.Block.MaxEnergy = 0
	for i, force := range []int{3, 2, 2} {
		giant.Block.Talents[i].Permanent, giant.Block.Talents[i].Force = true, force
	}
	tb := fight(t, giant, hero("Ada"))
	tb.is("flight, armor and slots", []int{tb.Remaining(1).FlyFeet, tb.Armor(1), tb.Remaining(1).SlotsUsed},
		[]int{30, 2, 0})
	line := on(tb.talent(1, "aoe", 0), 2)
	line.Area = guild.Line
	tb.do(line, 1, 2, 3, 4)
	tb.hp(2, 20)
}

func TestAGMsOwnTalentUsesTheSameEffects(t *testing.T) {
	ada := hero("Ada")
	for id, kind := range map[guild.TalentID]guild.EffectKind{"hide": guild.AddsDefense, "venom": guild.AddsDamage} {
		ada.Block.Talents = append(ada.Block.Talents,
			guild.KnownTalent{Talent: guild.Talent{ID: id, Name: string(id), MinForce: 1, MaxForce: 2,
				Effect: guild.Effect{Kind: kind, Amount: dice.D(1, 6).Plus(1), PerForce: true}}})
	}
	tb := fight(t, ada, foe("Orc"))
	tb.do(tb.talent(1, "hide", 2), 2, 3)
	tb.do(tb.talent(1, "venom", 1))
	tb.do(attack(2, pistol), 15, 1, 5)
	tb.is("Defense", tb.Defense(1), 20)
	tb.hp(2, 32)
}

func TestANewFightRenewsSustainedTalents(t *testing.T) {
	tb := fight(t, hero("Ada", "aim"), hero("Bo", "ablative-armor"), foe("Orc"))
	tb.do(tb.talent(1, "aim", 2))
	tb.next()
	tb.do(on(tb.talent(2, "ablative-armor", 1), 1))
	ada := hero("Ada", "aim")
	ada.Carried = tb.Summary().Results[0].Carried
	tb = fight(t, ada, hero("Bo", "ablative-armor"), foe("Orc"))
	tb.is("Energy, slots and armor", []int{tb.Fighter(1).Energy, tb.Remaining(1).SlotsUsed, tb.Armor(1)},
		[]int{30, 1, 1})
}

func TestAGMsOwnTalentsKeepToActivationsAndDurations(t *testing.T) {
	ada := wounded(hero("Ada"), 1)
	ada.Block.Talents = []guild.KnownTalent{
		{Talent: guild.Talent{ID: "wind", Effect: guild.Effect{Kind: guild.Heals, Amount: dice.Expr{Bonus: 2}}}},
		{Talent: guild.Talent{ID: "omen", Group: guild.Power,
			Effect: guild.Effect{Kind: guild.AddsToHit, Amount: dice.Expr{Bonus: 3}}}}}
	tb := fight(t, ada, foe("Orc"))
	tb.do(tb.talent(1, "wind", 1))
	tb.do(tb.talent(1, "wind", 1))
	tb.hp(1, 5)
	tb.refuses(tb.talent(1, "wind", 1), ErrActivationsSpent)
	tb.do(tb.talent(1, "omen", 1))
	tb.attack(2, 2)
	tb.rolled(10, 12)
	tb.is("an instant bonus after its roll", tb.Fighter(1).Using(guild.AddsToHit), false)
}
