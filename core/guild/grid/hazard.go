package grid

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"guildhall/core/dice"
	"guildhall/core/internal/enum"
)

// MaxHazards is the most hazards on one map.
const MaxHazards = math.MaxUint8

// HazardKind is what a hazard looks like.
type HazardKind uint8

// The kinds of hazard.
const (
	Spikes HazardKind = iota
	Fire
	Lava
	Acid
	Gas
	Sparks
	Frost
	Thorns
)

var hazardNames = enum.Names[HazardKind]{"spikes", "fire", "lava", "acid", "gas", "sparks", "frost", "thorns"}

// HazardKinds lists every kind of hazard.
func HazardKinds() []HazardKind { return hazardNames.All() }

// String is the kind's name as it begins a sentence.
func (k HazardKind) String() string {
	name := hazardNames.Name(k)
	return strings.ToUpper(name[:1]) + name[1:]
}

// MarshalText implements encoding.TextMarshaler.
func (k HazardKind) MarshalText() ([]byte, error) { return hazardNames.Marshal(k) }

// UnmarshalText implements encoding.TextUnmarshaler.
func (k *HazardKind) UnmarshalText(text []byte) error { return hazardNames.Unmarshal(text, k) }

// Hazard deals its damage to whoever enters it or starts a turn in it, once a turn (R37).
type Hazard struct {
	Kind   HazardKind `json:"kind"`
	Name   string     `json:"name,omitempty"`
	Damage dice.Expr  `json:"damage,omitzero"`
	// Hidden keeps it from the players until someone in their sight sets it off.
	Hidden bool   `json:"hidden,omitempty"`
	Cells  []Cell `json:"-"`
}

// Title is the hazard's name, or else its kind.
func (h Hazard) Title() string { return cmp.Or(strings.TrimSpace(h.Name), h.Kind.String()) }

func (h Hazard) sameKind(as Hazard) bool {
	return h.Kind == as.Kind && h.Name == as.Name && h.Hidden == as.Hidden && h.Damage.Bonus == as.Damage.Bonus &&
		slices.Equal(h.Damage.Terms, as.Damage.Terms)
}

// Hazards lists the hazards. The list is not to be changed.
func (m *Map) Hazards() []Hazard {
	if m == nil {
		return nil
	}
	return m.hazards
}

// HazardAt is the place in Hazards of the hazard on a square, or -1.
func (m *Map) HazardAt(c Cell) int { return int(m.square(c).hazard) - 1 }

// AddHazard lays a hazard over the others.
func (m *Map) AddHazard(h Hazard) { m.SetHazards(append(slices.Clip(m.hazards), h)) }

// SetHazards replaces all the hazards. A square has only the last that is laid on it. Those that are left with no
// square are dropped, as are any past MaxHazards.
func (m *Map) SetHazards(hazards []Hazard) {
	owner := make([]int, len(m.squares))
	for i, h := range hazards {
		for _, c := range h.Cells {
			if m.Contains(c) {
				owner[m.index(c)] = i + 1
			}
		}
	}
	cells := make([][]Cell, len(hazards)+1)
	for _, c := range m.Cells() {
		if m.square(c).hazard = 0; owner[m.index(c)] > 0 {
			cells[owner[m.index(c)]] = append(cells[owner[m.index(c)]], c)
		}
	}
	m.hazards = nil
	for i, h := range hazards {
		if h.Cells = cells[i+1]; len(h.Cells) > 0 && len(m.hazards) < MaxHazards {
			m.hazards = append(m.hazards, h)
			m.change(h.Cells, func(s *square) { s.hazard = uint8(len(m.hazards)) })
		}
	}
}

// InPlainHazard reports whether any of a token's squares has a hazard that is not hidden.
func (m *Map) InPlainHazard(f Footprint) bool {
	return len(m.Hazards()) > 0 && !f.all(func(c Cell) bool {
		i := m.HazardAt(c)
		return i < 0 || m.hazards[i].Hidden
	})
}
