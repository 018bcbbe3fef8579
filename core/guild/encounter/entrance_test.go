package encounter_test

import (
	"encoding/json"
	"reflect"
	"slices"
	"testing"

	"guildhall/core/guild/combat"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/grid"
	"guildhall/core/guild/grid/gridtest"
)

// ambush has two Guards, an Ogre, and three Archers who come when the Guards have fallen.
func ambush(t *testing.T) (e encounter.Encounter) {
	e.Add(rules, parsed(t, "Guard +2/12/8"), 2)
	e.Add(rules, parsed(t, "Ogre +6/12/30"), 1)
	e.Add(rules, parsed(t, "Archer +3/12/6"), 3)
	e.SetWhen(2, combat.AfterFall)
	return e
}

func entrances(e *encounter.Encounter) (all []string) {
	for i := range e.Groups {
		all = append(all, e.DescribeEntrance(i))
	}
	return all
}

func TestAnEntranceFollowsItsGroupThroughEveryChangeToTheList(t *testing.T) {
	const afterGuards = "Arrives when the last Guard falls"
	e := ambush(t)
	expect := func(after string, want ...string) {
		t.Helper()
		if got := entrances(&e); !slices.Equal(got, want) {
			t.Fatalf("after %s: %q, want %q", after, got, want)
		}
	}
	slices.Reverse(e.Groups)
	expect("reordering", afterGuards, "", "")
	stored, _ := json.Marshal(e.Duplicate())
	e = encounter.Encounter{}
	if err := json.Unmarshal(stored, &e); err != nil {
		t.Fatal(err)
	}
	expect("storing a copy", afterGuards, "", "")
	e.Add(rules, parsed(t, "Archer +3/12/6"), 1)
	e.Add(rules, parsed(t, "Guard +2/12/8"), 1)
	expect("adding more of each", afterGuards, "", "", "", "")
	e.Groups = slices.Delete(e.Groups, 2, 3)
	e.Refer(1)
	expect("removing the guards and referring to another", "", "", "", "")
}

func TestSetupGivesTheEngineEachSquadAndTheObjective(t *testing.T) {
	party := named("Ada", "Bo")
	e := ambush(t)
	e.AddHeroes(party...)
	e.SetGoal(combat.DefeatLeader)
	e.Objective.Protect.Hero = party[1].ID
	if got := e.DescribeObjective(); got != "Defeat Ogre. Keep Bo alive." {
		t.Errorf("the objective is %q", got)
	}
	fight, err := combat.Begin(e.Setup(rules, party, 1))
	if err != nil {
		t.Fatal(err)
	}
	roles := map[string][]string{}
	for id := range fight.IDs {
		for role, has := range map[string]bool{"leader": fight.IsLeader(id), "protected": fight.IsProtected(id),
			"awaited": fight.Fighter(id).Status == combat.Awaited,
			"watched": slices.Contains(fight.Members(fight.Timing(8).After), id)} {
			if has {
				roles[role] = append(roles[role], fight.Name(id))
			}
		}
	}
	want := map[string][]string{"leader": {"Ogre"}, "protected": {"Bo"},
		"awaited": {"Archer 1", "Archer 2", "Archer 3"}, "watched": {"Guard 1", "Guard 2"}}
	if !reflect.DeepEqual(roles, want) {
		t.Errorf("%v, want %v", roles, want)
	}
	e.Party[1].Absent = true
	if got := e.Setup(rules, party, 1).Objective.Protected; got != 0 {
		t.Errorf("a Hero who is away is protected, as squad %d", got)
	}
}

func TestThePlaceToReachHasRoomForAllWhoMust(t *testing.T) {
	e := ambush(t)
	e.AddHeroes(named("Ada", "Bo", "Cy")...)
	e.Objective = encounter.Objective{Goal: combat.ReachPlace, Place: &encounter.Place{To: grid.Cell{X: 1}}}
	if e.Goal() != combat.LastFoe {
		t.Error("a place counts without a map")
	}
	e.Map, _ = gridtest.Sketch(t, "# . . . . . . .")
	if got := e.DescribeObjective(); got != "Get a Hero to B1." {
		t.Error(got)
	}
	if e.Objective.Everyone = true; e.DescribeObjective() != "Get every Hero to B1–D1." {
		t.Error(e.DescribeObjective())
	}
}
