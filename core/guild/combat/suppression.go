package combat

import (
	"slices"

	"guildhall/core/guild"
	"guildhall/core/guild/grid"
)

// layLane appends the squares of a lane as long as the weapon's range. It widens to one side and then the other.
func (e *Engine) layLane(cells []grid.Cell, c *Command, aim grid.Cell) []grid.Cell {
	m, user, length := e.s.Map, e.Footprint(c.Actor), grid.MaxSide
	if feet := e.weaponRange(c.Actor, c.Weapon); feet != guild.LineOfSight {
		length = min(feet/e.rules.Square, length)
	}
	cells = m.Line(cells, user, aim, length)
	from, across := user.Nearest(aim), grid.Cell{X: 1}
	if dx, dy := aim.X-from.X, aim.Y-from.Y; dx*dx >= dy*dy {
		across = grid.Cell{Y: 1}
	}
	line, width := cells, e.width(c.Talent)
	for _, side := range [...]struct{ sign, squares int }{{+1, width / 2}, {-1, (width - 1) / 2}} {
		for _, cell := range line {
			for range side.squares {
				next := cell.Add(side.sign*across.X, side.sign*across.Y)
				if m.At(next).Solid() || m.Barrier(grid.Between(cell, next)).StopsSight() {
					break
				}
				cell, cells = next, append(cells, next)
			}
		}
	}
	return cells
}

// suppress tests those in the lane at once. On a map the lane stays for a round (T6), for whoever enters it.
func (e *Engine) suppress(c *Command, t *talent, caught []ID) {
	e.attackWith(c.Actor, c.Weapon)
	if e.onMap(c) {
		e.addZone(Zone{Talent: c.Talent, Force: c.Force, Owner: c.Actor, Cells: slices.Clone(e.template(c, c.At)),
			Tested: slices.Concat(caught, c.Spared, []ID{c.Actor}),
			Until:  e.expiry(c.Actor, t, c.Force, guild.AnyMode)})
	}
	for _, id := range slices.Backward(caught) {
		e.testAgainstFire(id, c.Actor, c.Talent, c.Force)
	}
}

func (e *Engine) testAgainstFire(id, by ID, ref TalentRef, force int) {
	save := e.saveAgainst(ref, force, id, by)
	save.Inflicts, save.Talent, save.Force = guild.Suppressed, ref, force
	e.push(save)
}

func (e *Engine) enterZones(id ID) {
	e.enterAreas(id, false)
	e.enterHazards(id)
	for i := range e.s.Zones {
		z := &e.s.Zones[i]
		firing := z.Talent != 0 && !z.IsWall() && e.Fighter(z.Owner).Able()
		if firing && !slices.Contains(z.Tested, id) && e.Footprint(id).Caught(z.Cells) {
			z = e.editZone(i)
			z.Tested = append(slices.Clip(z.Tested), id)
			e.testAgainstFire(id, z.Owner, z.Talent, z.Force)
		}
	}
}

// applySuppression is failing against suppressive fire.
func (e *Engine) applySuppression(t *task) {
	if e.block(t.Who).Minions {
		e.killMinions(t.Whom, t.Who, 1)
	} else {
		e.rolling(t.Whom, ForDamage)
		amount := e.roll(&e.talent(t.Talent).amounts[t.Force], 1, FromRoll, t.Name, false)
		e.hurt(t.Whom, t.Who, e.atLeastMinimum(amount), true)
	}
	if f := e.Fighter(t.Who); f.Present() {
		f.Turn.Halted = e.s.Phase == Fighting
		e.setCondition(t.Who, Effect{Condition: guild.Suppressed, Source: t.Whom, Talent: t.Talent, Force: t.Force,
			Until: e.until(t.Whom, 1, false)})
	}
}
