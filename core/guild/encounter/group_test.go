package encounter_test

import (
	"fmt"
	"strings"
	"testing"

	"guildhall/core/guild/encounter"
	"guildhall/core/guild/grid"
	"guildhall/core/record"
)

func TestAGroupIsSummedUpAsCreaturesOrAsMinions(t *testing.T) {
	g := encounter.NewGroup(rules, parsed(t, "Goblin +5/14/8 2d8"), 2)
	g.Hidden = true
	if got := g.Summary(rules); !strings.Contains(got, "+5") || !strings.Contains(got, "2d8 damage") ||
		!strings.HasSuffix(got, "hidden") {
		t.Error(got)
	}
	g.Minions = 9
	want := fmt.Sprint("2 groups of 9 · Defense ", 14+rules.Combat.MinionDefense)
	if got := g.Summary(rules); !strings.HasPrefix(got, want) {
		t.Errorf("%s does not begin with %s", got, want)
	}
	sizes := g.MinionSizes(rules)
	if len(sizes) != rules.Combat.MinionGroup+1 || sizes[0] != 0 || sizes[1] != 2 || sizes[len(sizes)-1] != 9 {
		t.Errorf("the sizes on offer are %v", sizes)
	}
}

func TestAFigureHasRoomOffTheWallsAndTheOthers(t *testing.T) {
	e := encounter.Encounter{Map: grid.Blank()}
	e.Map.Paint(grid.Wall, grid.Cell{X: 3})
	e.Add(rules, parsed(t, "Goblin +3/14/8"), 2)
	e.Groups[0].At = []grid.Cell{{X: 0}, {X: 1}}
	lineup := e.Lineup(rules, nil)
	for x, want := range map[int]bool{-1: false, 0: true, 1: false, 2: true, 3: false} {
		if got := e.HasRoom(lineup, 0, grid.Cell{X: x}); got != want {
			t.Errorf("room in column %d: %v", x, got)
		}
	}
}

func TestADuplicateIsANewEncounterThatSharesNoGroups(t *testing.T) {
	e := encounter.Encounter{Header: record.Header{ID: "bridge"}, Name: "Bridge"}
	e.Add(rules, parsed(t, "Goblin +3/14/8"), 2)
	twin := e.Duplicate()
	if twin.Groups[0].Count++; twin.ID != "" || twin.Name != "Bridge (copy)" || e.Groups[0].Count != 2 {
		t.Errorf("%+v is the duplicate of %+v", twin, e)
	}
}

func TestAUniqueCreatureIsAdmittedOnce(t *testing.T) {
	queen := parsed(t, "Queen +3/14/80")
	queen.Unique = new(true)
	var e encounter.Encounter
	e.Add(rules, parsed(t, "Goblin +3/14/8"), 1)
	for i, step := range []struct {
		groups  []encounter.Group
		refused bool
	}{
		{[]encounter.Group{encounter.NewGroup(rules, queen, 2)}, true},
		{[]encounter.Group{encounter.NewGroup(rules, queen, 1)}, false},
		{[]encounter.Group{encounter.NewGroup(rules, queen, 1)}, true},
		{encounter.Minions(rules, queen, 8), false},
	} {
		if err := e.Admit(rules, step.groups...); (err != nil) != step.refused {
			t.Errorf("step %d: %v", i+1, err)
		}
	}
	if got := e.Summary(); got != "Goblin, Queen, 8 × Queen minions" || e.ToughestFoe().Name != "Queen" {
		t.Error(got)
	}
}
