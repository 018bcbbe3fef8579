package combat

import (
	"slices"

	"guildhall/core/guild/grid"
)

// Exposure is a combatant's having met one of the map's hazards.
type Exposure struct {
	Who    ID  `json:"who"`
	Hazard int `json:"hazard"` // in the map's Hazards
}

// hazardsUnder appends the hazards that a token is in, each once.
func (e *Engine) hazardsUnder(found []int, f grid.Footprint) []int {
	for y := f.At.Y; y <= f.Far().Y; y++ {
		for x := f.At.X; x <= f.Far().X; x++ {
			if i := e.s.Map.HazardAt(grid.Cell{X: x, Y: y}); i >= 0 && !slices.Contains(found, i) {
				found = append(found, i)
			}
		}
	}
	return found
}

// enterHazards has each hazard that a combatant is in harm it, once a turn (R37).
func (e *Engine) enterHazards(id ID) {
	if len(e.s.Map.Hazards()) == 0 {
		return
	}
	var buffer [4]int
	for _, i := range e.hazardsUnder(buffer[:0], e.Footprint(id)) {
		if met := (Exposure{id, i}); !slices.Contains(e.s.Exposed, met) {
			e.s.Exposed = append(e.s.Exposed, met)
			e.push(task{Kind: taskHazard, Who: id, Amount: i})
		}
	}
}

// dealHazard ignores armor, since a hazard is no attack. Like a hit, it kills one minion.
func (e *Engine) dealHazard(t *task) {
	hazards := e.s.Map.Hazards()
	if t.Amount < 0 || t.Amount >= len(hazards) || !e.exists(t.Who) || !e.Fighter(t.Who).Present() {
		return
	}
	h := &hazards[t.Amount]
	e.emit(Event{Kind: HazardMet, Whom: t.Who, Name: h.Title()})
	if h.Hidden && e.InSight(t.Who) {
		sprung := slices.Clone(hazards)
		sprung[t.Amount].Hidden = false
		e.s.Map = e.s.Map.Clone()
		e.s.Map.SetHazards(sprung)
	}
	switch {
	case h.Damage.Max() <= 0:
	case e.block(t.Who).Minions:
		e.killMinions(Nobody, t.Who, 1)
	default:
		e.rolling(Nobody, ForDamage)
		e.hurt(Nobody, t.Who, e.atLeastMinimum(e.roll(&h.Damage, 1, FromRoll, h.Title(), false)), false)
	}
}

// hazardsOnPath lists the hazards that would harm a mover, in order.
func (e *Engine) hazardsOnPath(id ID, path []grid.Cell) (hazards []grid.Hazard) {
	var found []int
	for _, c := range path {
		found = e.hazardsUnder(found, e.Footprint(id).Moved(c))
	}
	for _, i := range found {
		if e.s.Phase != Fighting || !slices.Contains(e.s.Exposed, Exposure{id, i}) {
			hazards = append(hazards, e.s.Map.Hazards()[i])
		}
	}
	return hazards
}
