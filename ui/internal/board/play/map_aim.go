package play

import (
	"cmp"
	"fmt"
	"slices"

	"guildhall/core/guild"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/grid"
	"guildhall/core/wording"
	"guildhall/ui/internal/board/mapview"
	"guildhall/ui/internal/kit"
)

// pickSquare has the GM pick a square, by pointer or by arrows from start, until the next step or Escape.
func (m *battleMap) pickSquare(what string, start grid.Cell, hover func(grid.Cell) mapview.Hint, tap func(grid.Cell)) {
	m.aimWith(what, start, mapview.Tool{Hover: hover, Tap: tap})
}

func (m *battleMap) aimWith(what string, start grid.Cell, tool mapview.Tool) {
	m.reset()
	m.aim = &start
	m.advice.SetToned(what+": click, or arrows and Enter. Escape cancels.", kit.Warn)
	m.view.SetTool(tool)
	m.steer(0, 0)
}

// aimToken completes a command that puts someone on a square.
func (m *battleMap) aimToken(what string, id combat.ID, c combat.Command) {
	m.aimGhost(what, id, func(to grid.Cell) combat.Command { c.At = &to; return c })
}

// aimJump completes an ability that teleports its user.
func (m *battleMap) aimJump(c combat.Command) error {
	m.aimGhost("Teleport", c.Actor, func(to grid.Cell) combat.Command { c.To = &to; return c })
	return nil
}

// aimGhost shows someone's token under the pointer, and makes the command for the square that is picked.
func (m *battleMap) aimGhost(what string, id combat.ID, at func(grid.Cell) combat.Command) {
	home := m.b.Fighter(id).At
	m.pickSquare(what, home, func(to grid.Cell) mapview.Hint {
		ghost := m.token(id)
		ghost.Stands.At = to
		line := fmt.Sprintf("%s, %d ft away", to, home.Distance(to)*m.b.Fight().Rules.Combat.Square)
		return withRefusal(mapview.Hint{Ghost: &ghost, Lines: []string{line}}, m.b.Check(at(to)))
	}, func(to grid.Cell) { m.b.do(at(to)) })
}

// aimMove picks where someone goes, as dragging their token does.
func (m *battleMap) aimMove(id combat.ID) {
	home := m.b.Fighter(id).At
	if walk := m.grab(home); walk != nil {
		arrive := func(to grid.Cell) { m.reset(); walk.Drop(to) }
		m.aimWith("Move "+m.b.Name(id), home, mapview.Tool{Hover: walk.Move, Grab: m.grab, Tap: arrive})
	}
}

// aimTeleport picks where a Teleport lands.
func (m *battleMap) aimTeleport(c combat.Command) error {
	m.aimToken("Teleport", cmp.Or(c.Target, c.Actor), c)
	return nil
}

// aimArea lays the template of an area, and says whom it catches until the GM picks a square.
func (m *battleMap) aimArea(a area, c combat.Command) {
	at := func(to grid.Cell) combat.Command {
		if c.At = &to; c.Area == guild.GroundZero {
			c.At = nil
		}
		return c
	}
	start := m.b.Fighter(c.Actor).At
	foe := m.b.LikelyFoe(c.Actor, m.b.target)
	if foe != combat.Nobody && c.Area != guild.GroundZero && !a.helps {
		start = m.b.Footprint(foe).Nearest(start)
	}
	m.pickSquare("Aim "+a.name, start, func(to grid.Cell) mapview.Hint {
		p := m.b.PreviewArea(at(to))
		lines := []string{"Catches " + cmp.Or(m.b.names(p.Caught), "nobody")}
		if a.deadly {
			lines = append(lines, m.b.MinionLosses(p.Caught, 0)...)
		}
		return withRefusal(mapview.Hint{Area: p.Cells, Rings: m.footprints(p.Caught), Lines: lines}, p.Refusal)
	}, func(to grid.Cell) { m.b.confirmArea(a, at(to)) })
}

// aimWalls collects squares one by one. Picking the last one again raises the wall.
func (m *battleMap) aimWalls(c combat.Command) error {
	with := func(next grid.Cell) combat.Command {
		more := c
		if !slices.Contains(c.Cells, next) {
			more.Cells = append(slices.Clone(c.Cells), next)
		}
		return more
	}
	hover := func(to grid.Cell) mapview.Hint {
		more, next := with(to), "Pick to add this square"
		if len(more.Cells) == len(c.Cells) {
			next = "Pick again to raise the wall"
		}
		cost, _ := m.b.Cost(more)
		price := fmt.Sprintf("%s · %d Energy", wording.Count(len(more.Cells), "square", "squares"), cost)
		return withRefusal(mapview.Hint{Area: more.Cells, Lines: []string{price, next}}, m.b.Check(more))
	}
	m.pickSquare("Pick the wall's squares", m.b.Fighter(c.Actor).At, hover, func(to grid.Cell) {
		more := with(to)
		if len(more.Cells) == len(c.Cells) {
			m.b.do(c)
		} else if err := m.b.Check(more); err == nil || forceable(err) {
			c = more
			m.view.Steer(to, false, 0, 0)
		}
	})
	return nil
}
