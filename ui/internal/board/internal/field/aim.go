package field

import (
	"cmp"
	"fmt"
	"slices"

	"guildhall/core/guild"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/grid"
	"guildhall/core/wording"
	"guildhall/ui/internal/board/internal/mapview"
	"guildhall/ui/internal/board/internal/table"
	"guildhall/ui/internal/kit"
)

// point has the GM pick a square, by pointer or by arrows from start, until the next step or Escape.
func (f *Field) point(what string, start grid.Cell, hover func(grid.Cell) mapview.Hint, picked func(grid.Cell)) {
	f.wield(what, start, mapview.Tool{Hover: hover, Tap: picked})
}

func (f *Field) wield(what string, start grid.Cell, tool mapview.Tool) {
	f.Reset()
	f.aim = &start
	f.advice.SetToned(what+": click, or arrows and Enter. Escape cancels.", kit.Warn)
	f.view.SetTool(tool)
	f.Steer(0, 0)
}

func (f *Field) ghost(id combat.ID, at grid.Cell) mapview.Token {
	return mapview.Token{Look: f.table.Seat(id).Look, Key: int(id), Stands: f.table.Footprint(id).Moved(at)}
}

// pointToken completes a command that puts someone on a square.
func (f *Field) pointToken(what string, id combat.ID, c combat.Command) {
	at := func(to grid.Cell) combat.Command { c.At = &to; return c }
	home := f.table.Fighter(id).At
	f.point(what, home, func(to grid.Cell) mapview.Hint {
		feet := home.Distance(to) * f.table.Fight().Rules.Combat.Square
		return judged(mapview.Hint{Ghost: new(f.ghost(id, to)), Lines: []string{fmt.Sprintf("%s, %d ft away", to, feet)}}, f.table.Check(at(to)))
	}, func(to grid.Cell) { f.table.Do(at(to)) })
}

// AimPlace has the GM put someone anywhere.
func (f *Field) AimPlace(id combat.ID) {
	f.pointToken("Place "+f.table.Name(id), id, combat.Command{Kind: combat.Place, Target: id})
}

// AimMove picks where someone goes, as dragging their token does.
func (f *Field) AimMove(id combat.ID) {
	home := f.table.Fighter(id).At
	walk := f.grab(home)
	if walk == nil {
		return
	}
	f.wield("Move "+f.table.Name(id), home, mapview.Tool{Hover: walk.Move, Grab: f.grab, Tap: func(to grid.Cell) { f.Reset(); walk.Drop(to) }})
}

// AimStep picks the square of the free step.
func (f *Field) AimStep(id combat.ID) {
	f.pointToken("Step", id, combat.Command{Kind: combat.Step, Actor: id})
}

// AimTeleport picks where a Teleport lands.
func (f *Field) AimTeleport(c combat.Command) error {
	f.pointToken("Teleport", cmp.Or(c.Target, c.Actor), c)
	return nil
}

// AimArea lays a template, saying what catch has to say of it. aimed gets the command with its square.
func (f *Field) AimArea(name string, c combat.Command, catch func(caught []combat.ID) []string, aimed func(combat.Command)) {
	at := func(to grid.Cell) combat.Command {
		if c.At = &to; c.Area == guild.GroundZero {
			c.At = nil
		}
		return c
	}
	start := f.table.Fighter(c.Actor).At
	if foe := f.table.LikelyFoe(c.Actor, f.table.Target); foe != combat.Nobody && c.Area != guild.GroundZero {
		start = f.table.Footprint(foe).Nearest(start)
	}
	f.point("Aim "+name, start, func(to grid.Cell) mapview.Hint {
		p := f.table.PreviewArea(at(to))
		return judged(mapview.Hint{Area: p.Cells, Rings: f.footprints(p.Caught), Lines: catch(p.Caught)}, p.Refusal)
	}, func(to grid.Cell) { aimed(at(to)) })
}

// AimWalls collects squares one by one. Picking the last one again raises the wall.
func (f *Field) AimWalls(c combat.Command) error {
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
		cost, _ := f.table.Cost(more)
		return judged(mapview.Hint{Area: more.Cells,
			Lines: []string{fmt.Sprintf("%s · %d Energy", wording.Count(len(more.Cells), "square", "squares"), cost), next}}, f.table.Check(more))
	}
	f.point("Pick the wall's squares", f.table.Fighter(c.Actor).At, hover, func(to grid.Cell) {
		more := with(to)
		if len(more.Cells) == len(c.Cells) {
			f.table.Do(c)
		} else if err := f.table.Check(more); err == nil || table.Forceable(err) {
			c = more
			f.view.Steer(to, false, 0, 0)
		}
	})
	return nil
}
