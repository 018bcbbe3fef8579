package field

import (
	"fmt"

	"guildhall/core/guild/combat"
	"guildhall/core/guild/combat/grid"
	"guildhall/ui/internal/board/internal/mapview"
	"guildhall/ui/internal/board/internal/words"
	"guildhall/ui/internal/kit"
)

// grab moves whoever's turn it is by the rules. Anyone else the GM simply places.
func (f *Field) grab(from grid.Cell) *mapview.Drag {
	t, ok := f.view.Scene().TokenAt(from)
	if !ok || f.table.Pending() {
		return nil
	}
	id, home := combat.ID(t.Key), t.Stands.At
	plan := func(to grid.Cell) (combat.Command, mapview.Hint) {
		t.Stands.At = home.Add(to.X-from.X, to.Y-from.Y)
		switch {
		case to == from:
			return combat.Command{}, mapview.Hint{Ghost: &t, Lines: []string{t.Name}}
		case id == f.table.State().Active:
			return f.planMove(t, home)
		}
		return f.planPlace(t)
	}
	return &mapview.Drag{
		Move: func(to grid.Cell) mapview.Hint { _, hint := plan(to); return hint },
		Drop: func(to grid.Cell) {
			if c, _ := plan(to); to != from {
				f.table.Do(c)
			}
		},
	}
}

func (f *Field) planPlace(ghost mapview.Token) (combat.Command, mapview.Hint) {
	c := combat.Command{Kind: combat.Place, Target: combat.ID(ghost.Key), At: &ghost.Stands.At}
	return c, judged(mapview.Hint{Ghost: &ghost, Lines: []string{"Place on " + c.At.String(), "The GM's move: no movement is spent"}}, f.table.Check(c))
}

// planMove picks the cheapest way there: the free step where that matters, a move, or else a sprint.
func (f *Field) planMove(ghost mapview.Token, home grid.Cell) (combat.Command, mapview.Hint) {
	c := combat.Command{Kind: combat.Move, Actor: combat.ID(ghost.Key), At: &ghost.Stands.At, Flying: f.table.Flying}
	c, p := f.safest(c, home)
	hint := mapview.Hint{Ghost: &ghost, From: home, Path: p.Path, Within: len(p.Path)}
	if len(p.Path) == 0 {
		return c, judged(hint, p.Refusal)
	}
	if p.Step && (len(p.Threats) > 0 || p.Refusal != nil) {
		c.Kind, hint.Lines = combat.Step, []string{fmt.Sprintf("The free %d ft step", p.Feet), "It provokes nothing"}
		return c, hint
	}
	hint.Within += min(p.Left, 0) / f.table.Fight().Rules.Combat.Square
	if c.Sprint = p.Sprint; c.Sprint {
		p = f.table.PreviewMove(c)
	}
	if hint.Lines = []string{fmt.Sprintf("%d ft · %s", p.Feet, words.FeetLeft(p.Left))}; c.Sprint {
		hint.Lines = append(hint.Lines, "A sprint: it takes the attack action")
	}
	if hint.Warn = len(p.Threats) > 0; hint.Warn {
		hint.Rings, hint.Lines = f.footprints(p.Threats), append(hint.Lines, "Threat Response from "+f.table.Names(p.Threats))
	}
	return c, judged(hint, p.Refusal)
}

// safest tries the two outermost walks that are as short as the straight one, in case either provokes fewer.
func (f *Field) safest(c combat.Command, home grid.Cell) (combat.Command, combat.MovePreview) {
	p := f.table.PreviewMove(c)
	for _, bend := range grid.Bends(home, *c.At) {
		if len(p.Threats) == 0 {
			break
		}
		bent := c
		bent.Cells = []grid.Cell{bend}
		if other := f.table.PreviewMove(bent); other.Feet == p.Feet && len(other.Threats) < len(p.Threats) {
			c, p = bent, other
		}
	}
	return c, p
}

// judged adds to a hint why the rules would refuse.
func judged(h mapview.Hint, refusal error) mapview.Hint {
	if refusal != nil {
		h.Lines, h.Warn = append(h.Lines, kit.Capital(refusal.Error())), true
	}
	return h
}

func (f *Field) footprints(ids []combat.ID) []grid.Footprint {
	all := make([]grid.Footprint, len(ids))
	for i, id := range ids {
		all[i] = f.table.Footprint(id)
	}
	return all
}
