package grid

import (
	"fmt"
	"slices"
)

// RulesKey is equal for two maps on which a fight goes the same way. It leaves out what is only looks or words.
func (m *Map) RulesKey() string {
	if m == nil {
		return ""
	}
	// What the players see matters only in that a hidden hazard is found when it goes off in their sight.
	traps := slices.ContainsFunc(m.hazards, func(h Hazard) bool { return h.Hidden })
	key := fmt.Appendln(make([]byte, 0, 6*len(m.squares)), m.width, traps && m.LineOfSight)
	for _, h := range m.hazards {
		key = fmt.Appendln(key, h.Damage, h.Hidden)
	}
	for _, q := range m.squares {
		key = append(key, byte(q.terrain), byte(q.top), byte(q.left), q.hazard)
		if q.propCovers {
			key = append(key, 'c')
		}
		if traps {
			key = append(key, byte(q.showing))
		}
	}
	return string(key)
}
