package board_test

import (
	"strings"
	"testing"

	"guildhall/core/guild/campaign"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/hero"
)

func (x *rig) now(h hero.Hero) hero.Hero { return must(x.deps.Heroes.Get(h.ID)) }

// spent is a finished fight in which Ada lost 6 HP and 1 Energy and used one of two patches, and Bo died.
func spent(t *testing.T) (x *rig, ada, bo hero.Hero) {
	x = newRig(t)
	ada, bo = x.hero("Ada", "aim"), x.hero("Bo")
	ada.Wounds = 2
	x.check(x.deps.Heroes.Put(&ada))
	c := must(x.Library.Campaign())
	c.Ledger = append(c.Ledger, campaign.Entry{Item: campaign.Patch, Hero: ada.ID, Count: 2})
	x.check(x.Library.Save(&c))
	x.begin(x.prepare(1))

	x.enter(30)
	x.pick("t", "aim")
	x.Press(enter)
	x.target("ada")
	x.enter(9)
	x.pick("i", "patches")
	x.enter("2 3")
	x.target("bo")
	x.pick("x", "dies")
	x.Tap("Finish the fight")
	return x, ada, bo
}

func TestOneStepWritesHPEnergyItemsAndDeathsBackAndUndoTakesItAllBack(t *testing.T) {
	x, ada, bo := spent(t)
	x.Sees("The party won", "HP 10 / 16", "Energy 2 / 3", "used 1 patch", "Dead")
	holds := func(wounds, energy, patches int, dead bool) {
		t.Helper()
		c := must(x.Library.Campaign())
		if a := x.now(ada); a.Wounds != wounds || a.EnergySpent != energy ||
			c.Carrying(a.ID, campaign.Patch) != patches || x.now(bo).Dead != dead {
			t.Fatalf("Ada has %d wounds, %d Energy spent and %d patches; Bo's death is %v",
				a.Wounds, a.EnergySpent, c.Carrying(a.ID, campaign.Patch), x.now(bo).Dead)
		}
	}
	holds(2, 0, 2, false)
	x.Type("n")
	holds(6, 1, 1, true)
	x.target("ada")
	x.enter(3)
	x.Sees("undo that to play on")
	x.Press(escape)

	x.restart(must(x.deps.Fights.All())[0].ID)
	x.screen.Undo()
	holds(2, 0, 2, false)
	x.screen.Undo()
	x.screen.Redo()
	holds(2, 0, 2, false)
	x.screen.Redo()
	holds(6, 1, 1, true)

	// Another step in its place leaves nothing to write on redo.
	x.screen.Undo()
	x.target("ada")
	x.enter(1)
	x.screen.Undo()
	x.screen.Redo()
	holds(2, 0, 2, false)

	x.Run("Export the log")
	for _, want := range []string{"Ambush", "Round 1", "Ada's turn", "Bo: Dead"} {
		if !strings.Contains(x.exported, want) {
			t.Errorf("the log lacks %q:\n%s", want, x.exported)
		}
	}
}

func TestUndoingTheResultsSparesAHeroWhoHasChangedSince(t *testing.T) {
	x, ada, bo := spent(t)
	x.Type("n")
	rested := x.now(ada)
	rested.Sleep()
	rested.Notes = "Slept well."
	x.check(x.deps.Heroes.Put(&rested))
	x.screen.Undo()
	x.Sees("Changed since, and so left alone: Ada.")
	if a := x.now(ada); a.Wounds != 0 || a.Notes == "" || x.now(bo).Dead {
		t.Errorf("Ada is %+v", a)
	}
}

func TestTheListLeadsBackToAFight(t *testing.T) {
	x, _, _ := spent(t)
	x.Run("Back to the list")
	x.Sees("Results not yet saved", "In play")
	x.Tap("Resume the fight")
	x.Type("nn")
	x.Sees("Finished", "Read the log")
}

func TestAComplexProxyFightsAndKeepsItsWounds(t *testing.T) {
	x := newRig(t)
	ada := x.hero("Ada")
	c := must(x.Library.Campaign())
	c.Proxies = append(c.Proxies,
		campaign.Proxy{Key: 7, Hero: ada.ID, Name: "Wasp", Form: campaign.Drone, Complex: true})
	x.check(x.Library.Save(&c))
	x.begin(x.prepare(1))
	x.target("wasp")
	x.enter(8)
	if x.fighter("Wasp").Side != combat.Party {
		t.Error("the proxy is not on its Hero's side")
	}
	x.Type("Fn")
	if c = must(x.Library.Campaign()); c.ProxyHP(x.Ruleset, 7) != 12 {
		t.Errorf("the proxy has %d HP", c.ProxyHP(x.Ruleset, 7))
	}
}

func TestAFightThatFollowsStraightOnRenewsTalentsAndKeepsWounds(t *testing.T) {
	x, _, _ := spent(t)
	x.Type("n")
	x.Tap("Straight on to another fight")
	x.enter("ambush")
	if ada := x.fighter("Ada"); ada.HP != 10 || ada.Energy != 2 || ada.Patches != 1 ||
		ada.SlotsUsed() != 1 || len(x.saved().State().Fighters) != 2 {
		t.Errorf("Ada goes in as %+v", ada)
	}
}

func TestALateHeroBringsTheirProxiesInOneStep(t *testing.T) {
	x := newRig(t)
	x.hero("Ada")
	x.begin(x.prepare(1))
	bo := x.hero("Bo")
	c := must(x.Library.Campaign())
	c.Proxies = append(c.Proxies,
		campaign.Proxy{Key: 7, Hero: bo.ID, Name: "Wasp", Form: campaign.Drone, Complex: true})
	c.SetProxyHP(7, 15)
	x.check(x.Library.Save(&c))
	x.Run("Add Heroes")
	x.enter("bo")
	x.hasHP("Wasp", 15)
	x.target("wasp")
	x.enter(8)
	x.Type("Fn")
	if c = must(x.Library.Campaign()); c.ProxyHP(x.Ruleset, 7) != 7 {
		t.Errorf("the proxy has %d HP", c.ProxyHP(x.Ruleset, 7))
	}
}

func TestAHeroWhoSleptDuringAFightTakesItsResultsOnlyWhenTicked(t *testing.T) {
	x, ada, bo := spent(t)
	x.Sees("HP 14 → 10", "Energy 3 → 2", "Patches 2 → 1", "Dead no → yes")
	rested := x.now(ada)
	rested.Sleep()
	x.check(x.deps.Heroes.Put(&rested))
	x.screen.Show("")
	x.Sees("Left alone", "Slept")
	x.Type("n")
	if x.now(ada).Wounds != 0 || !x.now(bo).Dead {
		t.Errorf("Ada has %d wounds, and Bo's death is %v", x.now(ada).Wounds, x.now(bo).Dead)
	}
	x.screen.Undo()
	x.Tap("Save anyway")
	x.Type("n")
	if wounds := x.now(ada).Wounds; wounds != 6 {
		t.Errorf("Ada has %d wounds", wounds)
	}
}
