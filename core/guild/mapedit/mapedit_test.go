package mapedit_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"guildhall/core/guild/grid"
	"guildhall/core/guild/mapedit"
)

func at(x, y int) grid.Cell { return grid.Cell{X: x, Y: y} }

func drawn(edits ...mapedit.Edit) *grid.Map {
	m := grid.Blank()
	for _, edit := range edits {
		m = edit.On(m)
	}
	return m
}

func room(left, top, right, bottom int) mapedit.Edit {
	return mapedit.Room(at(left, top), at(right, bottom), grid.Planks)
}

func TestRoomsMergeShareAWallOrNest(t *testing.T) {
	for name, c := range map[string]struct {
		second         mapedit.Edit
		walls, regions int // the ground outside is a region too
	}{
		"apart":       {room(10, 2, 13, 5), 16 + 16, 3},
		"touching":    {room(6, 2, 9, 5), 16 + 16 - 4, 3},
		"overlapping": {room(4, 4, 7, 7), 24, 2},
		"inside":      {room(3, 3, 4, 4), 16 + 8, 3},
	} {
		if got := drawn(room(2, 2, 5, 5), c.second).Census(); got.WallEdges != c.walls || got.Regions != c.regions {
			t.Errorf("%s: %+v", name, got)
		}
	}
}

func TestACorridorJoinsAnyTwoRoomsAndLetsNobodyOut(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		a, b := at(2+random.IntN(4), 2+random.IntN(8)), at(12+random.IntN(4), 2+random.IntN(8))
		edits := []mapedit.Edit{room(a.X, a.Y, a.X+2, a.Y+2), room(b.X, b.Y, b.X+2, b.Y+2)}
		from, to := a.Add(random.IntN(3), random.IntN(3)), b.Add(random.IntN(3), random.IntN(3))
		width, doors, regions := 1+random.IntN(2), random.IntN(2) == 0, 2
		if random.IntN(2) == 0 {
			edits, regions = slices.Insert(edits, 0, mapedit.SolidRock), 1
		}
		got := drawn(append(edits, mapedit.Corridor(from, to, width, doors))...).Census()
		if got.Regions != regions || doors != (got.Doors > 0) {
			t.Fatalf("from %v to %v, %d wide, between rooms at %v and %v: %+v", from, to, width, a, b, got)
		}
	}
}

func TestAFillStopsAtWallsDoorsAndOtherGround(t *testing.T) {
	m := drawn(mapedit.Room(at(2, 2), at(5, 5), grid.Usual), mapedit.Terrain(grid.Pit, []grid.Cell{at(2, 2)}),
		mapedit.Barriers(grid.OpenedDoor, []grid.Edge{grid.Between(at(5, 3), at(6, 3))}))
	if inside, outside := len(mapedit.Flood(m, at(3, 3))), len(mapedit.Flood(m, at(0, 0))); inside != 15 ||
		outside != 20*14-16 {
		t.Errorf("it fills %d inside and %d outside", inside, outside)
	}
}

func TestADoorIsCutThroughASolidWall(t *testing.T) {
	m := drawn(mapedit.Solid(grid.Usual, grid.Rectangle(at(9, 0), at(9, 13), false)),
		mapedit.Barriers(grid.ShutDoor, []grid.Edge{grid.Between(at(8, 5), at(9, 5))}))
	if got := m.Census(); got.Regions != 1 || got.Doors != 1 {
		t.Errorf("%+v", got)
	}
}

func TestADragFollowsTheNearestLineOfTheGrid(t *testing.T) {
	got := mapedit.EdgesAlong(mapedit.Point{X: 4.9, Y: 5.2}, mapedit.Point{X: 5.3, Y: 2.9})
	want := []grid.Edge{grid.Between(at(4, 3), at(5, 3)), grid.Between(at(4, 4), at(5, 4))}
	if !slices.Equal(got, want) {
		t.Errorf("it follows %v", got)
	}
}

func TestOnlyLikeHazardsThatTouchBecomeOne(t *testing.T) {
	lay := func(kind grid.HazardKind, x int) mapedit.Edit {
		return mapedit.AddHazard(grid.Hazard{Kind: kind}, []grid.Cell{at(x, 0)})
	}
	m := drawn(lay(grid.Fire, 0), lay(grid.Fire, 2), lay(grid.Fire, 1), lay(grid.Acid, 3), lay(grid.Fire, 5))
	if len(m.Hazards()) != 3 || m.HazardAt(at(0, 0)) != m.HazardAt(at(2, 0)) {
		t.Errorf("the hazards are %+v", m.Hazards())
	}
}

func TestTheEraserTakesOneThingAtATimeFromTheTop(t *testing.T) {
	c := at(3, 3)
	maps := []*grid.Map{grid.Blank()}
	for _, edit := range []mapedit.Edit{mapedit.Terrain(grid.Difficult, []grid.Cell{c}),
		mapedit.AddHazard(grid.Hazard{}, []grid.Cell{c}),
		mapedit.SetProp(-1, grid.NewProp(grid.Chest, c, grid.FacesUp)),
		mapedit.TextPlace{Note: true, Index: -1}.Set(grid.Text{At: c, Text: "Gold"}),
	} {
		maps = append(maps, edit.On(maps[len(maps)-1]))
	}
	for i := len(maps) - 1; i > 0; i-- {
		if maps[i].Equal(maps[i-1]) || !mapedit.EraseAt(mapedit.Point{X: 3.5, Y: 3.5}).On(maps[i]).Equal(maps[i-1]) {
			t.Errorf("it did not take thing %d alone", i)
		}
	}
}
