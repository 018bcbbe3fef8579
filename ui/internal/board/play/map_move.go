package play

import (
	"fmt"

	"guildhall/core/guild/combat"
	"guildhall/core/guild/grid"
	"guildhall/core/wording"
	"guildhall/ui/internal/board/mapview"
)

// grab moves whoever's turn it is by the rules. Anyone else the GM simply places.
func (m *battleMap) grab(from grid.Cell) *mapview.Drag {
	t, ok := m.view.Scene().TokenAt(from)
	if !ok || m.b.Pending() {
		return nil
	}
	id, home := combat.ID(t.Key), t.Stands.At
	plan := func(to grid.Cell) (combat.Command, mapview.Hint) {
		t.Stands.At = home.Add(to.X-from.X, to.Y-from.Y)
		switch {
		case to == from:
			return combat.Command{}, mapview.Hint{Ghost: &t, Lines: []string{t.Name}}
		case id == m.b.State().Active:
			return m.planMove(t, home)
		}
		return m.planPlace(t)
	}
	return &mapview.Drag{
		Move: func(to grid.Cell) mapview.Hint { _, hint := plan(to); return hint },
		Drop: func(to grid.Cell) {
			if c, _ := plan(to); to != from {
				m.b.do(c)
			}
		},
	}
}

func (m *battleMap) planPlace(ghost mapview.Token) (combat.Command, mapview.Hint) {
	c := combat.Command{Kind: combat.Place, Target: combat.ID(ghost.Key), At: &ghost.Stands.At}
	lines := []string{"Place on " + c.At.String(), "The GM's move: no movement is spent"}
	return c, withRefusal(mapview.Hint{Ghost: &ghost, Lines: lines}, m.b.Check(c))
}

func (m *battleMap) planMove(ghost mapview.Token, home grid.Cell) (combat.Command, mapview.Hint) {
	c, p := m.b.PlanMove(combat.ID(ghost.Key), ghost.Stands.At, m.b.flying)
	return c, m.moveHint(ghost, home, c, p)
}

func (m *battleMap) moveHint(ghost mapview.Token, home grid.Cell, c combat.Command, p combat.MovePlan) mapview.Hint {
	hint := mapview.Hint{Ghost: &ghost, From: home, Path: p.Path, Within: len(p.Path)}
	if len(p.Path) == 0 {
		return withRefusal(hint, p.Refusal)
	}
	hint.Within -= p.Beyond
	if hint.Lines = []string{fmt.Sprintf("%d ft · %s", p.Feet, feetLeft(p.Left))}; c.Kind == combat.Step {
		hint.Lines = []string{fmt.Sprintf("The free %d ft step", p.Feet), "It provokes nothing"}
	} else if c.Sprint {
		hint.Lines = append(hint.Lines, "A sprint: it takes the attack action")
	}
	if p.Doors > 0 {
		hint.Lines = append(hint.Lines, "It opens "+wording.Count(p.Doors, "door", "doors")+" on the way")
	}
	for _, h := range p.Hazards {
		hint.Lines = append(hint.Lines, mapview.DescribeHazard(h))
	}
	if hint.Warn = len(p.Threats)+len(p.Hazards) > 0; len(p.Threats) > 0 {
		hint.Rings = m.footprints(p.Threats)
		hint.Lines = append(hint.Lines, "Threat Response from "+m.b.names(p.Threats))
	}
	return withRefusal(hint, p.Refusal)
}

// withRefusal adds to a hint why the rules would refuse.
func withRefusal(h mapview.Hint, refusal error) mapview.Hint {
	if refusal != nil {
		h.Lines, h.Warn = append(h.Lines, wording.Capital(refusal.Error())), true
	}
	return h
}

func (m *battleMap) footprints(ids []combat.ID) []grid.Footprint {
	all := make([]grid.Footprint, len(ids))
	for i, id := range ids {
		all[i] = m.b.Footprint(id)
	}
	return all
}
