package battlemap

import (
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/grid"
)

// Setting is the kind of world that a map is in. It decides the furniture, the surfaces and the colours.
type Setting uint8

// The settings. A map of the Multiverse is a place from any of the others, with a rift in it.
const (
	Fantasy Setting = iota
	Horror
	Western
	Cyberpunk
	Space
	Superhero
	Multiverse
)

// Settings lists every setting.
func Settings() []Setting {
	return []Setting{Fantasy, Horror, Western, Cyberpunk, Space, Superhero, Multiverse}
}

// String is the setting's name, as a creature or a map stores it.
func (s Setting) String() string {
	return [...]string{"fantasy", "horror", "western", "cyberpunk", "space", "superhero", "multiverse"}[s]
}

// Label is the name as a menu shows it.
func (s Setting) Label() string { return capitalized(s.String()) }

// ParseSetting reads the name of a setting.
func ParseSetting(text string) (Setting, error) { return parse("setting", text, Settings()) }

// SettingOf is the setting that most of an encounter's foes come from, or else that of its map, or else Fantasy.
func SettingOf(e *encounter.Encounter) (most Setting) {
	if e.Map != nil {
		most, _ = ParseSetting(e.Map.Setting)
	}
	var foes [Multiverse + 1]int
	for i := range e.Groups {
		g := &e.Groups[i]
		if s, err := ParseSetting(g.Creature.Setting); err == nil && !g.Ally {
			if foes[s] += g.Count; foes[s] > foes[most] {
				most = s
			}
		}
	}
	return most
}

// bySetting holds one value each for Fantasy, Horror, Western, Cyberpunk, Space and Superhero.
type bySetting[T any] [Multiverse]T

// modern reports whether the site's setting has engines and electricity.
func (s *site) modern() bool { return s.setting >= Cyberpunk }

// byAge picks between what an old-time setting has and what a modern one has.
func byAge[T any](s *site, old, modern T) T {
	if s.modern() {
		return modern
	}
	return old
}

type props = []grid.PropKind

// style is what a setting builds with.
type style struct {
	// floor is that of an ordinary room, and masonry that of a vault or a hall.
	floor, masonry, road, pavement, ground grid.Surface
	// wilds is the look of the land that cannot be crossed.
	wilds          grid.Surface
	vehicle, light grid.PropKind
	cargo, plants  props
}

var styles = bySetting[style]{
	Fantasy: {grid.Planks, grid.Stone, grid.Cobbles, grid.Stone, grid.Grass, grid.Foliage, grid.Cart, grid.Brazier,
		props{grid.Crate, grid.Barrel, grid.Sacks}, props{grid.Tree, grid.Tree, grid.Bush, grid.Boulder}},
	Horror: {grid.Planks, grid.Stone, grid.Cobbles, grid.Stone, grid.Grass, grid.Foliage, grid.Cart, grid.Brazier,
		props{grid.Crate, grid.Barrel, grid.Crate}, props{grid.Tree, grid.Tree, grid.Bush, grid.Mushrooms}},
	Western: {grid.Planks, grid.Stone, grid.Dirt, grid.Planks, grid.Sand, grid.Rock, grid.Cart, grid.Lamp,
		props{grid.Barrel, grid.Crate, grid.Sacks}, props{grid.Cactus, grid.Cactus, grid.Bush, grid.Boulder}},
	Cyberpunk: {grid.Tiles, grid.Metal, grid.Asphalt, grid.Stone, grid.Dirt, grid.Rock, grid.Car, grid.Lamp,
		props{grid.Crate, grid.Barrel}, props{grid.Bush, grid.Barrel, grid.Boulder, grid.Tree}},
	Space: {grid.Metal, grid.Metal, grid.Metal, grid.Tiles, grid.Sand, grid.Rock, grid.Car, grid.Lamp,
		props{grid.Crate, grid.Crate, grid.Barrel}, props{grid.Crystals, grid.Boulder, grid.Mushrooms, grid.Crystals}},
	Superhero: {grid.Tiles, grid.Stone, grid.Asphalt, grid.Stone, grid.Grass, grid.Foliage, grid.Car, grid.Lamp,
		props{grid.Crate, grid.Crate, grid.Barrel}, props{grid.Tree, grid.Tree, grid.Bush}},
}

// addRift marks a map of the multiverse with a tear to another timeline.
func (s *site) addRift() {
	for _, size := range []int{3, 2} {
		for _, c := range shuffled(s, s.Cells()) {
			if r := (rect{c.X, c.Y, size, size}); c.Distance(s.entry) > 5 && s.putIn(grid.Circle, r, top) {
				s.hazard(grid.Sparks, "Time rift", 2, "Another timeline shows through, and it hurts to touch. "+
					"Whatever is thrown in comes out a round later.", r.middle())
				s.scatter(r.inset(-2).cells(), 3, grid.Crystals)
				return
			}
		}
	}
	s.spoil("no room for the rift")
}
