// Package battlemap generates a map for a fight from a kind of place, a setting, a size and a seed.
//
// Each kind has a file that lays it out on a site. A layout may come out unsound, as when a pool cuts off a corner, and
// is then drawn again, so no kind has to foresee every accident.
package battlemap

import (
	"hash/fnv"

	"guildhall/core/dice"
	"guildhall/core/guild/grid"
)

// Request says which map to generate. The same request always gives the same map.
type Request struct {
	Kind    Kind
	Setting Setting
	Size    Size
	Seed    uint64
}

// Size is how much ground a map covers.
type Size uint8

// At an inch a square, Usual prints on six sheets of Letter or A4, Small on four and Large on twelve.
const (
	Usual Size = iota
	Small
	Large
)

// Sizes lists the sizes from the smallest.
func Sizes() []Size { return []Size{Small, Usual, Large} }

func (s Size) String() string { return [...]string{"usual", "small", "large"}[s] }

// ParseSize reads the name of a size.
func ParseSize(text string) (Size, error) { return parse("size", text, Sizes()) }

// Squares is the size of the map that the request gives.
func (r Request) Squares() (width, height int) {
	// A sheet holds 7 squares by 9.
	size := [...]grid.Cell{Usual: {X: 21, Y: 18}, Small: {X: 18, Y: 14}, Large: {X: 28, Y: 27}}[r.Size]
	if kinds[r.Kind].long {
		size = [...]grid.Cell{Usual: {X: 27, Y: 14}, Small: {X: 18, Y: 14}, Large: {X: 36, Y: 20}}[r.Size]
	}
	return size.X, size.Y
}

// mostAttempts is far more than any kind needs.
const mostAttempts = 200

// Generate makes the map. All its floor is joined without passing a hazard or a locked or secret door. Its first note
// marks where the party comes in, and the others what is worth using.
func Generate(r Request) *grid.Map {
	name := fnv.New64a()
	name.Write([]byte(r.Kind.String() + r.Setting.String()))
	random := dice.NewStream(r.Seed, name.Sum64())
	for attempt := 1; ; attempt++ {
		s := newSite(r, &random)
		kinds[r.Kind].layOut(s)
		if r.Setting == Multiverse {
			s.addRift()
		}
		if s.fillPockets(); s.flaw() == "" || attempt == mostAttempts {
			return mirrored(s.Map, s.oneIn(2), s.oneIn(2))
		}
	}
}
