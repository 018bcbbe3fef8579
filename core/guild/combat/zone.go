package combat

import (
	"slices"

	"guildhall/core/guild/grid"
)

// Zone is a section of conjured wall, a lane of suppressive fire, or an ability's lasting area. It has either a Talent
// or an Ability. Without a map it has no Cells.
type Zone struct {
	Ability AbilityRef  `json:"ability,omitempty"`
	Talent  TalentRef   `json:"talent"`
	Force   int         `json:"force"`
	Owner   ID          `json:"owner"`
	Cells   []grid.Cell `json:"cells,omitempty"`
	HP      int         `json:"hp,omitempty"` // of a wall
	// Under is the terrain that each square of a wall stands on. Left out, it is open ground.
	Under []grid.Terrain `json:"under,omitempty"`
	// Tested lists those who have already rolled against a lane, or against an area since their turns began.
	Tested []ID   `json:"tested,omitempty"`
	Until  Expiry `json:"until,omitzero"`
}

// IsWall tells a wall from a lane.
func (z *Zone) IsWall() bool { return z.HP > 0 }

// width is the squares across a Talent's section of wall or lane of fire.
func (e *Engine) width(ref TalentRef) int { return max(e.talent(ref).Effect.Width/e.rules.Square, 1) }

func (e *Engine) addZone(z Zone) {
	e.s.Zones = append(slices.Clip(e.s.Zones), z)
	e.schedule(z.Until)
}

// editZone gives a zone that no earlier state shares.
func (e *Engine) editZone(i int) *Zone {
	e.s.Zones = slices.Clone(e.s.Zones)
	return &e.s.Zones[i]
}

func (e *Engine) clearZone(i int) {
	z := e.s.Zones[i]
	if z.IsWall() && e.s.Map != nil {
		e.s.Map = e.s.Map.Clone()
		for n := range z.Cells {
			z.takeDown(e.s.Map, n)
		}
	}
	e.s.Zones = slices.Concat(e.s.Zones[:i], e.s.Zones[i+1:])
	e.emit(Event{Kind: ZoneEnded, Who: z.Owner, Name: e.ZoneName(&z)})
}

// takeDown removes one square of a wall from a map, unless the GM has painted over it.
func (z *Zone) takeDown(m *grid.Map, n int) {
	under := grid.Open
	if n < len(z.Under) {
		under = z.Under[n]
	}
	if m.At(z.Cells[n]) == grid.Cover {
		m.Paint(under, z.Cells[n])
	}
}

// ZoneName is the name of the Talent or ability that made a zone.
func (e *Engine) ZoneName(z *Zone) string {
	if z.Ability != 0 {
		return e.ability(z.Ability).Name
	}
	return e.talent(z.Talent).Name
}

func (e *Engine) checkZone(c *Command) Refusal {
	if c.Index >= len(e.s.Zones) {
		return ErrNoEffect
	}
	return allowed
}

func (e *Engine) gmClearZone(c *Command) { e.clearZone(c.Index) }
