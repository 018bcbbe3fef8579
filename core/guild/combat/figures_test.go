package combat_test

import (
	"testing"

	"guildhall/core/guild"
	. "guildhall/core/guild/combat" //nolint:revive,staticcheck // so that the tests read like the rules
	"guildhall/core/guild/grid"
	"guildhall/core/guild/houserule"
)

// bent is Ada with one Talent, under house rules.
func bent(t *testing.T, id guild.TalentID, changes map[houserule.ID]string) Entrant {
	t.Helper()
	house := houserule.Set{Changes: changes}
	talent, _ := house.Ruleset().Talent(id)
	if len(houserule.Differences(house.Ruleset())) != len(changes) {
		t.Fatalf("not all of %v are in force: %v", changes, house.Faults())
	}
	ada := hero("Ada")
	ada.Block.Talents = []guild.KnownTalent{{Talent: talent}}
	return ada
}

func TestHouseRulesMultiplyFortune(t *testing.T) {
	stored := hero("Ada", "change-of-fortune")
	stored.Block.Talents[0].Talent.Effect.Factor = 0
	once := hero("Ada", "change-of-fortune")
	once.Block.Talents[0].Talent.Lasts = guild.Instant
	for _, c := range []struct {
		ada    Entrant
		factor int
	}{{bent(t, "change-of-fortune", map[houserule.ID]string{"talent.change-of-fortune.factor": "5"}), 5},
		{stored, 2}, {once, 2}} {
		tb := fight(t, c.ada, foe("Orc"))
		tb.do(tb.talent(1, "change-of-fortune", 2))
		tb.next()
		tb.attack(1, 18)
		tb.do(yes, 3)
		tb.is("Defense", tb.event(TNChanged).After, 13+3*2*c.factor)
		tb.is("a second use", tb.Fighter(1).Using(guild.TurnsFortune), false)
	}
}

func TestHouseRulesSizeAWall(t *testing.T) {
	ada := bent(t, "create-wall",
		map[houserule.ID]string{"talent.create-wall.sections": "1", "talent.create-wall.width": "15"})
	tb := fight(t, at(ada, 0, 0), at(foe("Orc"), 9, 9))
	wall := tb.talent(1, "create-wall", 1)
	for y := range 7 {
		wall.Cells = append(wall.Cells, grid.Cell{X: 3, Y: y})
	}
	tb.do(wall)
	tb.is("sections of three squares", len(tb.State().Zones), 3)
	tb.energy(1, 30-1-2)
}

func TestHouseRulesWidenALane(t *testing.T) {
	for feet, squares := range map[string]int{"5": 1, "15": 3, "20": 4} {
		ada := bent(t, "suppressive-fire", map[houserule.ID]string{"talent.suppressive-fire.width": feet})
		tb := fight(t, at(ada, 0, 10), at(foe("Orc"), 30, 30))
		tb.is("squares in a lane as long as a pistol's 60 ft",
			len(tb.PreviewArea(toward(tb.talent(1, "suppressive-fire", 1), 5, 10)).Cells), 12*squares)
	}
}

func TestHouseRulesChangeDisplacementsDie(t *testing.T) {
	tb := fight(t, bent(t, "displacement", map[houserule.ID]string{"talent.displacement.die": "12"}), foe("Orc"))
	tb.do(tb.talent(1, "displacement", 3))
	tb.next()
	near(t, "a hit on 11 or more that lands on 1 to 3 of a d12", tb.PreviewAttack(attack(1, 0)).Hit, 0.5*0.25)
	tb.attack(1, 18, 12)
	tb.hp(1, 30)
}

func TestHouseRulesSteepenDisarm(t *testing.T) {
	tb := fight(t, bent(t, "disarm", map[houserule.ID]string{"talent.disarm.tn_per_success": "3"}), foe("Orc"))
	tb.do(tb.talent(1, "disarm", 2))
	tb.attack(2, 15, 19, 1) // 20 against 16 is three successes
	tb.is("the TN", tb.event(Tested).Against.Total(), 14+2*3)
}

func TestHouseRulesLengthenALongShot(t *testing.T) {
	tb := fight(t, bent(t, "long-shot", map[houserule.ID]string{"talent.long-shot.steps": "6"}), foe("Orc"))
	tb.do(tb.talent(1, "long-shot", 2))
	tb.is("60 ft after one step to 120 and five doublings", tb.Attacks(1)[pistol].Range, 3840)
}
