package grid

import "guildhall/core/internal/enum"

// Terrain is what fills a square.
type Terrain uint8

// Wall and Door stop movement and sight. Cover stops neither. Door and OpenDoor fill their square, where most doors
// are a Barrier. Bridge and Stairs are walked like open ground.
const (
	Open Terrain = iota
	Wall
	Cover
	Door
	OpenDoor
	Difficult
	Shallows
	DeepWater
	Pit
	Bridge
	Stairs
)

var terrainNames = enum.Names[Terrain]{
	"open", "wall", "cover", "door", "open-door", "difficult", "shallows", "deep-water", "pit", "bridge", "stairs",
}

// MarshalText implements encoding.TextMarshaler.
func (t Terrain) MarshalText() ([]byte, error) { return terrainNames.Marshal(t) }

// UnmarshalText implements encoding.TextUnmarshaler.
func (t *Terrain) UnmarshalText(text []byte) error { return terrainNames.Unmarshal(text, t) }

// Solid reports whether the terrain stops movement and sight.
func (t Terrain) Solid() bool { return t == Wall || t == Door }

// Gap reports whether the terrain can be seen, shot and flown over, but not walked across (R37).
func (t Terrain) Gap() bool { return t == Pit || t == DeepWater }

// Slow reports whether a step into the terrain costs two (R37).
func (t Terrain) Slow() bool { return t == Difficult || t == Shallows }

// Surface is what a square looks like. No rule reads it.
type Surface uint8

// Usual is whatever the map's setting has. On a Wall, Rock is the rough side of a cave, Foliage a thicket, Roof a
// building seen from above, and Void outer space.
const (
	Usual Surface = iota
	Stone
	Planks
	Tiles
	Carpet
	Metal
	Cobbles
	Asphalt
	Dirt
	Grass
	Sand
	Snow
	Rock
	Foliage
	Roof
	Void
)

var surfaceNames = enum.Names[Surface]{
	"usual", "stone", "planks", "tiles", "carpet", "metal", "cobbles", "asphalt", "dirt", "grass", "sand", "snow",
	"rock", "foliage", "roof", "void",
}

// Surfaces lists every surface.
func Surfaces() []Surface { return surfaceNames.All() }

func (s Surface) String() string { return surfaceNames.Name(s) }
