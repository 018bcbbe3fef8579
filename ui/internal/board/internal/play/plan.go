package play

import (
	"fmt"

	"guildhall/core/guild/combat"
	"guildhall/core/guild/combat/grid"
	"guildhall/ui/internal/board/internal/mapview"
)

func (b *Board) planPlace(ghost mapview.Token) (combat.Command, mapview.Hint) {
	c := combat.Command{Kind: combat.Place, Target: combat.ID(ghost.Key), At: &ghost.Stands.At}
	return c, judged(mapview.Hint{Ghost: &ghost, Lines: []string{"Place on " + c.At.String(), "The GM's move: no movement is spent"}}, b.m.Check(c))
}

// planMove picks the cheapest way there: the free step where that matters, a move, or else a sprint.
func (b *Board) planMove(ghost mapview.Token, home grid.Cell) (combat.Command, mapview.Hint) {
	c := combat.Command{Kind: combat.Move, Actor: combat.ID(ghost.Key), At: &ghost.Stands.At, Flying: b.flying}
	c, p := b.safest(c, home)
	hint := mapview.Hint{Ghost: &ghost, From: home, Path: p.Path, Within: len(p.Path)}
	if len(p.Path) == 0 {
		return c, judged(hint, p.Refusal)
	}
	if p.Step && (len(p.Threats) > 0 || p.Refusal != nil) {
		c.Kind, hint.Lines = combat.Step, []string{fmt.Sprintf("The free %d ft step", p.Feet), "It provokes nothing"}
		return c, hint
	}
	hint.Within += min(p.Left, 0) / b.m.Fight().Rules.Combat.Square
	if c.Sprint = p.Sprint; c.Sprint {
		p = b.m.PreviewMove(c)
	}
	if hint.Lines = []string{fmt.Sprintf("%d ft · %s", p.Feet, feetLeft(p.Left))}; c.Sprint {
		hint.Lines = append(hint.Lines, "A sprint: it takes the attack action")
	}
	if hint.Warn = len(p.Threats) > 0; hint.Warn {
		hint.Rings, hint.Lines = b.footprints(p.Threats), append(hint.Lines, "Threat Response from "+b.names(p.Threats))
	}
	return c, judged(hint, p.Refusal)
}

// safest tries the two outermost walks that are as short as the straight one, in case either provokes fewer.
func (b *Board) safest(c combat.Command, home grid.Cell) (combat.Command, combat.MovePreview) {
	p, to := b.m.PreviewMove(c), *c.At
	dx, dy := to.X-home.X, to.Y-home.Y
	slant := min(max(dx, -dx), max(dy, -dy))
	dx, dy = min(max(dx, -slant), slant), min(max(dy, -slant), slant)
	for _, bend := range []grid.Cell{home.Add(dx, dy), to.Add(-dx, -dy)} {
		if len(p.Threats) == 0 {
			break
		}
		bent := c
		bent.Cells = []grid.Cell{bend}
		if other := b.m.PreviewMove(bent); other.Feet == p.Feet && len(other.Threats) < len(p.Threats) {
			c, p = bent, other
		}
	}
	return c, p
}
