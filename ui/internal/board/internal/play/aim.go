package play

import (
	"cmp"
	"fmt"
	"slices"

	"guildhall/core/guild"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/combat/grid"
	"guildhall/ui/internal/board/internal/mapview"
	"guildhall/ui/internal/kit"
)

// point has the GM pick a square, by pointer or by arrows from start, until the next step or Escape.
func (b *Board) point(what string, start grid.Cell, hover func(grid.Cell) mapview.Hint, picked func(grid.Cell)) {
	f := b.field
	f.reset()
	f.aim = &start
	f.advice.SetToned(what+": click, or arrows and Enter. Escape cancels.", kit.Warn)
	f.view.SetTool(mapview.Tool{Hover: hover, Tap: picked})
	f.steer(0, 0)
}

func (b *Board) ghost(id combat.ID, at grid.Cell) mapview.Token {
	return mapview.Token{Look: b.seat(id).look, Key: int(id), Stands: b.m.Footprint(id).Moved(at)}
}

// pointToken completes a command that puts someone on a square.
func (b *Board) pointToken(what string, id combat.ID, c combat.Command) {
	at := func(to grid.Cell) combat.Command { c.At = &to; return c }
	home := b.m.Fighter(id).At
	b.point(what, home, func(to grid.Cell) mapview.Hint {
		feet := home.Distance(to) * b.m.Fight().Rules.Combat.Square
		return judged(mapview.Hint{Ghost: new(b.ghost(id, to)), Lines: []string{fmt.Sprintf("%s, %d ft away", to, feet)}}, b.m.Check(at(to)))
	}, func(to grid.Cell) { b.do(at(to)) })
}

func (b *Board) aimPlace(id combat.ID) {
	b.pointToken("Place "+b.m.Name(id), id, combat.Command{Kind: combat.Place, Target: id})
}

func (b *Board) aimStep(id combat.ID) {
	b.pointToken("Step", id, combat.Command{Kind: combat.Step, Actor: id})
}

func (b *Board) aimTeleport(c combat.Command) error {
	b.pointToken("Teleport", cmp.Or(c.Target, c.Actor), c)
	return nil
}

// aimArea lays a template, showing whom it would catch.
func (b *Board) aimArea(name string, c combat.Command, spare int) error {
	at := func(to grid.Cell) combat.Command {
		if c.At = &to; c.Area == guild.GroundZero {
			c.At = nil
		}
		return c
	}
	start := b.m.Fighter(c.Actor).At
	if b.known(b.target) && c.Area != guild.GroundZero {
		start = b.m.Fighter(b.target).At
	}
	b.point("Aim "+name, start, func(to grid.Cell) mapview.Hint {
		p := b.m.PreviewArea(at(to))
		caught := "Catches " + cmp.Or(b.names(p.Caught), "nobody")
		return judged(mapview.Hint{Area: p.Cells, Rings: b.footprints(p.Caught), Lines: []string{caught}}, p.Refusal)
	}, func(to grid.Cell) {
		f := b.newForm(at(to))
		caught := b.m.PreviewArea(f.c).Caught
		f.add(kit.Body("Catches " + cmp.Or(b.names(caught), "nobody") + ", if it lands where it is aimed."))
		if spare > 0 && len(caught) > 0 {
			f.add(f.several(fmt.Sprintf("Spare, for %d Energy each", spare), &f.c.Spared, func(id combat.ID) bool { return slices.Contains(caught, id) }))
		}
		f.add(f.minionCap(func() []combat.ID { return caught }), f.prospects())
		f.open(name, "Let fly", b.try)
	})
	return nil
}

// aimWalls collects squares one by one. Picking the last one again raises the wall.
func (b *Board) aimWalls(c combat.Command) error {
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
		cost, _ := b.m.Cost(more)
		return judged(mapview.Hint{Area: more.Cells,
			Lines: []string{fmt.Sprintf("%s · %d Energy", kit.Count(len(more.Cells), "square", "squares"), cost), next}}, b.m.Check(more))
	}
	b.point("Pick the wall's squares", b.m.Fighter(c.Actor).At, hover, func(to grid.Cell) {
		more := with(to)
		if len(more.Cells) == len(c.Cells) {
			b.do(c)
		} else if err := b.m.Check(more); err == nil || forceable(err) {
			c = more
			b.field.view.Steer(to, false, 0, 0)
		}
	})
	return nil
}
