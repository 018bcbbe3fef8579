package encounter

import "guildhall/core/guild/grid"

// tollhouseGround has a mark of groundMarks for each square of the sample's map.
var tollhouseGround = []string{
	"TT..,ww,..........TT",
	"T...www.ssspppppppp.",
	"....www.ssspppppppp.",
	"....www.ssspppppppp.",
	"....www.ssspppppppp.",
	"....www.ssspppppppp.",
	"dd..www.cccccccc....",
	"dddd===ccccccccddddd",
	"dddd===ccccccccddddd",
	".d..www..cccc....ddd",
	"....www.............",
	"...:,,,:............",
	"T..:,,,,:..........T",
	"TT...www,.........TT",
}

var groundMarks = map[rune]struct {
	terrain grid.Terrain
	surface grid.Surface
}{
	'.': {grid.Open, grid.Grass}, 'd': {grid.Open, grid.Dirt}, 'c': {grid.Open, grid.Cobbles},
	's': {grid.Open, grid.Stone}, 'p': {grid.Open, grid.Planks}, ':': {grid.Difficult, grid.Grass},
	'T': {grid.Wall, grid.Foliage}, 'w': {terrain: grid.DeepWater}, ',': {terrain: grid.Shallows},
	'=': {grid.Bridge, grid.Planks},
}

func xy(x, y int) grid.Cell { return grid.Cell{X: x, Y: y} }

// tollhouse is the sample's map: a house of three rooms, by a bridge and a ford.
func tollhouse() (*grid.Map, error) {
	m, err := grid.New(len(tollhouseGround[0]), len(tollhouseGround))
	if err != nil {
		return nil, err
	}
	m.Setting, m.LineOfSight = "fantasy", true
	for y, row := range tollhouseGround {
		for x, mark := range row {
			m.Paint(groundMarks[mark].terrain, xy(x, y))
			m.SetSurface(groundMarks[mark].surface, xy(x, y))
		}
	}
	build := func(b grid.Barrier, side grid.Side, x, y, length int) {
		for n := range length {
			m.SetBarrier(b, grid.Edge{At: xy(x, y), Side: side}.Next(n))
		}
	}
	build(grid.ThinWall, grid.Top, 8, 1, 11)
	build(grid.ThinWall, grid.Top, 8, 6, 11)
	for _, x := range []int{8, 11, 16, 19} {
		build(grid.ThinWall, grid.Left, x, 1, 5)
	}
	build(grid.Window, grid.Top, 9, 6, 1)
	build(grid.SecretDoor, grid.Left, 8, 1, 1)
	build(grid.ShutDoor, grid.Left, 11, 3, 2)
	build(grid.OpenedDoor, grid.Top, 12, 6, 2)
	build(grid.Window, grid.Top, 15, 6, 1)
	build(grid.OpenedDoor, grid.Left, 16, 3, 1)
	build(grid.ShutDoor, grid.Top, 17, 6, 1)
	build(grid.Bars, grid.Left, 19, 3, 1)

	furnish := func(kind grid.PropKind, facing grid.Facing, squares ...grid.Cell) {
		for _, at := range squares {
			m.AddProps(grid.NewProp(kind, at, facing))
		}
	}
	furnish(grid.Chest, grid.FacesDown, xy(10, 1))
	furnish(grid.Sacks, grid.FacesDown, xy(9, 1), xy(8, 5), xy(18, 5))
	furnish(grid.Hearth, grid.FacesDown, xy(12, 1))
	furnish(grid.Shelves, grid.FacesDown, xy(14, 1))
	furnish(grid.Rug, grid.FacesDown, xy(12, 2))
	furnish(grid.Desk, grid.FacesUp, xy(14, 4))
	furnish(grid.Bed, grid.FacesDown, xy(18, 1))
	furnish(grid.RoundTable, grid.FacesDown, xy(16, 1))
	furnish(grid.Barrel, grid.FacesDown, xy(16, 5), xy(10, 6), xy(18, 6))
	furnish(grid.Lamp, grid.FacesDown, xy(3, 6), xy(7, 6))
	furnish(grid.Barricade, grid.FacesDown, xy(8, 9))
	furnish(grid.Cart, grid.FacesDown, xy(13, 10))
	furnish(grid.Crate, grid.FacesDown, xy(15, 10))
	furnish(grid.Well, grid.FacesDown, xy(11, 11))
	furnish(grid.Tree, grid.FacesDown, xy(1, 2), xy(15, 12))
	furnish(grid.Bush, grid.FacesDown, xy(3, 4), xy(0, 10), xy(9, 13), xy(18, 11))
	furnish(grid.Boulder, grid.FacesDown, xy(3, 9), xy(2, 12))
	furnish(grid.Boat, grid.FacesLeft, xy(6, 2))

	m.Labels = []grid.Text{{At: xy(5, 11), Text: "Ford"}, {At: xy(17, 7), Text: "To the rift"}}
	m.Notes = []grid.Text{
		{At: xy(0, 7), Text: EntranceNote + ". A sign by the bridge says ONE BOOT EACH. LEFT ONLY."},
		{At: xy(9, 5), Text: "Snores rattle the window. Fighting just outside it wakes the Giant."},
		{At: xy(10, 2), Text: "The chest holds forty left boots, and under them the Chronoline."},
		{At: xy(7, 2), Text: "A smugglers' door, hidden by ivy, leads into the strongroom."},
	}
	return m, nil
}
