package combat

import (
	"cmp"
	"slices"

	"guildhall/core/guild"
	"guildhall/core/guild/grid"
)

const maxSections = 100

func (e *Engine) sections(c *Command) int {
	if len(c.Cells) > 0 {
		return (len(c.Cells)-1)/e.width(c.Talent) + 1
	}
	return cmp.Or(c.Amount, e.talent(c.Talent).Effect.Sections)
}

func (e *Engine) checkWalls(c *Command) Refusal {
	switch {
	case c.Amount < 0 || e.sections(c) > maxSections:
		return ErrMalformed
	case e.s.Map == nil && len(c.Cells) > 0:
		return ErrNoMap
	case e.s.Map != nil && len(c.Cells) == 0:
		return ErrNoSquare
	}
	for i, cell := range c.Cells {
		if t := e.s.Map.At(cell); t.Solid() || t.Gap() || t == grid.Cover || t == grid.OpenDoor ||
			slices.Contains(c.Cells[:i], cell) {
			return ErrNoSquare
		}
		spot := grid.Footprint{At: cell}
		e.objectIf(e.s.Map.Sight(e.Footprint(c.Actor), spot) == grid.Unseen, ErrNoSight)
		for id := range e.IDs {
			e.objectIf(e.Fighter(id).Present() && e.Footprint(id).Contains(cell), ErrOccupied)
		}
	}
	return allowed
}

// raiseWalls paints each section as cover. Paths go round it.
func (e *Engine) raiseWalls(c *Command) {
	t, width := e.talent(c.Talent), e.width(c.Talent)
	z := Zone{Talent: c.Talent, Force: c.Force, Owner: c.Actor, HP: max(e.rollAmount(c.Actor, c.Talent, c.Force), 1),
		Until: e.expiry(c.Actor, t, c.Force, guild.AnyMode)}
	e.takeTerms()
	for i := range e.sections(c) {
		if len(c.Cells) > 0 {
			z.Cells = slices.Clone(c.Cells[i*width : min((i+1)*width, len(c.Cells))])
			z.Under = nil
			for _, cell := range z.Cells {
				z.Under = append(z.Under, e.s.Map.At(cell))
			}
		}
		e.addZone(z)
	}
	if e.s.Map != nil {
		e.s.Map = e.s.Map.Clone()
		e.s.Map.Paint(grid.Cover, c.Cells...)
	}
	e.emit(Event{Kind: ZoneMade, Who: c.Actor, Name: t.Name, Amount: e.sections(c), After: z.HP})
}

func (e *Engine) walled(f grid.Footprint) bool {
	return slices.ContainsFunc(e.s.Zones, func(z Zone) bool { return z.IsWall() && f.Caught(z.Cells) })
}

func (e *Engine) checkBreach(c *Command) Refusal {
	if e.checkWeapon(c) != allowed || e.checkZone(c) != allowed || !e.s.Zones[c.Index].IsWall() {
		return ErrMalformed
	}
	if e.Fighter(c.Actor).Turn.Routine&e.weapon(c.Actor, c.Weapon).routine != 0 {
		e.requireAction(c.Actor, guild.NoAction)
	} else {
		e.requireAttack(c.Actor)
	}
	e.object(e.checkUsable(c.Actor, c.Weapon))
	feet, cells := e.weaponRange(c.Actor, c.Weapon), e.s.Zones[c.Index].Cells
	e.objectIf(len(cells) > 0 && feet != guild.LineOfSight && !slices.ContainsFunc(cells, func(cell grid.Cell) bool {
		return e.Footprint(c.Actor).Distance(grid.Footprint{At: cell})*e.rules.Square <= feet
	}), ErrOutOfRange)
	return allowed
}

// breach always hits.
func (e *Engine) breach(c *Command) {
	e.spendAttack(c.Actor, c.Weapon, Nobody)
	e.attackWith(c.Actor, c.Weapon)
	e.revealAttacker(c.Actor)
	ranged := e.weapon(c.Actor, c.Weapon).IsRanged()
	t := task{Who: c.Actor, Weapon: c.Weapon, Ranged: ranged, Amount: c.ExtraDamage, Off: c.Off & switchable}
	left := max(e.s.Zones[c.Index].HP-e.rollDamage(&t), 0)
	e.emit(Event{Kind: WallStruck, Who: c.Actor, Terms: e.takeTerms(), After: left})
	e.closeStrike(&t, true)
	if left == 0 {
		e.clearZone(c.Index)
	} else {
		e.editZone(c.Index).HP = left
	}
}
