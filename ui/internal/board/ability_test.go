package board_test

import (
	"fmt"
	"testing"

	"fyne.io/fyne/v2"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/grid"
)

func flat(n int) dice.Expr { return must(dice.Parse(fmt.Sprint(n))) }

// ogreWith has Ada and Bo, and then an ogre with these abilities, take their turns in that order.
func ogreWith(t *testing.T, squares []grid.Cell, abilities ...guild.Ability) *rig {
	t.Helper()
	x := newRig(t)
	x.hero("Ada")
	x.hero("Bo")
	e := x.prepare(1, squares...)
	e.Groups[0].Creature.Abilities = abilities
	x.begin(e)
	return x
}

var inARow = []grid.Cell{at(2, 5), at(2, 6), at(3, 5)}

func TestAbilitiesAreListedWithTheirUsesAndHowTheyComeAbout(t *testing.T) {
	x := ogreWith(t, nil,
		guild.Ability{Name: "Spite", When: guild.OnFalling, Area: guild.GroundZero, Damage: flat(1)},
		guild.Ability{Name: "Stomp", Damage: flat(3), Uses: 2})
	x.Type("nnt")
	x.Sees("Ability · 2 uses left", "Automatic · 1 use left")
	x.Press(enter)
	x.Sees("2 uses left in this fight")
	x.Press(enter)
	if lost := 32 - x.fighter("Ada").HP - x.fighter("Bo").HP; lost != 3 {
		t.Errorf("the Heroes lost %d HP", lost)
	}
	x.Type("t")
	x.Sees("Ability · 1 use left")
}

func TestATeleportLandsOnThePickedSquareAfterItsAreaIsAimed(t *testing.T) {
	x := ogreWith(t, inARow, guild.Ability{Name: "Vanish", Area: guild.GroundZero, Damage: flat(2), Teleport: 20})
	x.Type("nn")
	x.pick("t", "vanish")
	x.Press(enter, enter)
	x.Sees("Catches Ada, Bo.")
	x.Press(enter, right, right, right, right, right)
	if !x.view().Hint().Warn {
		t.Error("25 ft is allowed")
	}
	x.Press(left, enter)
	x.hasHP("Ada", 14)
	x.hasHP("Bo", 14)
	if got := x.fighter("Ogre").At; got != at(7, 5) {
		t.Errorf("the ogre is on %s", got)
	}
}

func TestAnOfferedAbilityGoesToWhoeverIsSelectedOrIsAimedByHand(t *testing.T) {
	tail := guild.Ability{Name: "Tail", When: guild.AfterHeroTurn, Damage: flat(4)}
	roar := guild.Ability{Name: "Roar", When: guild.AfterHeroTurn, Area: guild.GroundZero, Damage: flat(1)}
	for _, squares := range [][]grid.Cell{nil, inARow} {
		x := ogreWith(t, squares, tail, roar)
		x.Type("n")
		x.Sees("After a Hero's turn", "Tail: 4 damage")
		for _, name := range []string{"Ada", "Bo"} {
			x.target(name)
			x.Type("y")
			x.hasHP(name, 12)
			x.screen.Undo()
		}
		x.pick("a", "roar")
		if squares != nil {
			x.Press(enter, enter)
		}
		x.Press(enter)
		x.hasHP("Ada", 15)
		x.hasHP("Bo", 15)
		x.turnOf("Bo")
	}
}

func TestALastingAreaIsShownAndCanBeCleared(t *testing.T) {
	mire := guild.Ability{Name: "Mire", Area: guild.Square, Size: 2, Range: 30, Damage: flat(1), Zone: 3}
	for _, squares := range [][]grid.Cell{nil, {at(2, 5), at(2, 9), at(6, 5)}} {
		x := ogreWith(t, squares, mire)
		x.Type("nn")
		x.pick("t", "mire")
		x.Press(enter)
		if squares == nil {
			x.Tap("Mire 1")
			x.Sees("The area stays for 3 rounds")
			x.Tap("Clear it")
		} else {
			x.Press(enter, enter)
			if zones := x.view().Scene().Zones; len(zones) != 4 {
				t.Errorf("the map shows %v", zones)
			}
			x.view().OnMenu(at(3, 6), fyne.NewPos(300, 300))
			x.Tap("Clear Mire 1")
		}
		if zones := x.saved().State().Zones; len(zones) > 0 {
			t.Errorf("%v is left", zones)
		}
	}
}

func TestTheSummonedJoinTheBoard(t *testing.T) {
	rules := guild.Rules(guild.GM)
	rat := must(creature.Parse(rules, "Rat +1/12/3"))
	x := ogreWith(t, inARow,
		guild.Ability{Name: "Squeal", When: guild.AtHalfHP, Summons: guild.NewSummons(rat.StatBlock(rules), 2)})
	x.enter(15)
	x.Sees("Rat 1", "Rat 2")
	if n := len(x.view().Scene().Tokens); n != 5 {
		t.Errorf("there are %d tokens", n)
	}
	x.screen.Undo()
	x.Lacks("Rat 1")
}

func TestAHeroCowsMinions(t *testing.T) {
	x := blaster(t)
	x.target("rat")
	x.useDice("heroes")
	x.Tap("Cow Rat minions")
	x.enter(20)
	if x.fighter("Rat minions").Present() {
		t.Error("a 20 did not cow them")
	}
}

func TestAUniqueCreatureIsAddedOnceAndHasNoCount(t *testing.T) {
	x := newRig(t)
	queen := x.creature("Zyxa +6/14/60")
	queen.Unique = new(true)
	x.check(x.deps.Creatures.Put(queen))
	x.restart(x.prepare(1).ID)
	x.Lacks("Only one")
	x.enter("+2 zyxa")
	x.Sees("There is only one Zyxa")
	x.Press(escape)
	x.enter("+zyxa")
	x.Sees("Only one")
	x.enter("+zyxa")
	x.Sees("Zyxa is already here")
	if got := new(x.only()).Summary(); got != "Ogre, Zyxa" {
		t.Error(got)
	}
}

func TestBrokenMoraleIsPutToTheGM(t *testing.T) {
	x := newRig(t)
	x.hero("Ada")
	e := x.prepare(1)
	e.Groups[0].Creature.Mind = guild.Mind{Morale: guild.Surrenders, Breaks: guild.WhenAtHalfHP}
	x.begin(e)
	x.enter(15)
	if x.saved().State().Pending.Question != combat.AskMorale {
		x.Type("n")
	}
	x.Sees("Ogre surrenders at half HP")
	x.Type("y")
	if got := x.fighter("Ogre").Status; got != combat.Surrendered {
		t.Errorf("the ogre is %s", got)
	}
}

func TestACreaturesMindPicksItsTargetAsItsTurnBegins(t *testing.T) {
	x := newRig(t)
	x.hero("Ada")
	x.hero("Bo")
	e := x.prepare(1, at(2, 5), at(7, 5), at(3, 5))
	e.Groups[0].Creature.Mind.Target = guild.Weakest
	x.begin(e)
	x.target("bo")
	x.enter(5)
	x.Type("nn")
	x.turnOf("Ogre")
	x.enter(1)
	x.hasHP("Bo", 10)
}
