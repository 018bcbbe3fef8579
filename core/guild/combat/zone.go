package combat

import (
	"cmp"
	"slices"

	"guildhall/core/guild"
	"guildhall/core/guild/combat/grid"
)

// Zone is a section of conjured wall, or a lane of suppressive fire. Without a map it has no Cells.
type Zone struct {
	Talent TalentRef   `json:"talent"`
	Force  int         `json:"force"`
	Owner  ID          `json:"owner"`
	Cells  []grid.Cell `json:"cells,omitempty"`
	HP     int         `json:"hp,omitempty"` // of a wall
	// Tested lists those who have already rolled against a lane.
	Tested []ID   `json:"tested,omitempty"`
	Until  Expiry `json:"until,omitzero"`
}

// IsWall tells a wall from a lane.
func (z *Zone) IsWall() bool { return z.HP > 0 }

const maxSections = 100

// width is the squares across a Talent's section of wall or lane of fire.
func (e *Engine) width(ref TalentRef) int { return max(e.talent(ref).Effect.Width/e.rules.Square, 1) }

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
		if e.s.Map.At(cell) != grid.Open || slices.Contains(c.Cells[:i], cell) {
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
	z := Zone{Talent: c.Talent, Force: c.Force, Owner: c.Actor, HP: max(e.gauge(c.Actor, c.Talent, c.Force), 1),
		Until: e.expiry(c.Actor, t, c.Force, guild.AnyMode)}
	e.take()
	for i := range e.sections(c) {
		if len(c.Cells) > 0 {
			z.Cells = slices.Clone(c.Cells[i*width : min((i+1)*width, len(c.Cells))])
		}
		e.addZone(z)
	}
	e.paint(grid.Cover, c.Cells)
	e.emit(Event{Kind: ZoneMade, Who: c.Actor, Name: t.Name, Amount: e.sections(c), After: z.HP})
}

func (e *Engine) paint(t grid.Terrain, cells []grid.Cell) {
	if e.s.Map != nil {
		e.s.Map = e.s.Map.Clone()
		e.s.Map.Paint(t, cells...)
	}
}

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
	if z.IsWall() {
		e.paint(grid.Open, slices.DeleteFunc(slices.Clone(z.Cells), func(c grid.Cell) bool { return e.s.Map.At(c) != grid.Cover }))
	}
	e.s.Zones = slices.Concat(e.s.Zones[:i], e.s.Zones[i+1:])
	e.emit(Event{Kind: ZoneEnded, Who: z.Owner, Name: e.talent(z.Talent).Name})
}

func (e *Engine) walled(f grid.Footprint) bool {
	return slices.ContainsFunc(e.s.Zones, func(z Zone) bool { return z.IsWall() && f.Caught(z.Cells) })
}

func (e *Engine) checkZone(c *Command) Refusal {
	if c.Index >= len(e.s.Zones) {
		return ErrNoEffect
	}
	return allowed
}

func (e *Engine) gmClearZone(c *Command) { e.clearZone(c.Index) }

func (e *Engine) checkBreach(c *Command) Refusal {
	if e.checkWeapon(c) != allowed || e.checkZone(c) != allowed || !e.s.Zones[c.Index].IsWall() {
		return ErrMalformed
	}
	if e.Fighter(c.Actor).Turn.Routine&e.kit(c.Actor).weapons[c.Weapon].routine != 0 {
		e.needs(c.Actor, guild.NoAction)
	} else {
		e.needs(c.Actor, guild.AttackAction)
	}
	e.object(e.armed(c.Actor, c.Weapon))
	feet, cells := e.weaponRange(c.Actor, c.Weapon), e.s.Zones[c.Index].Cells
	e.objectIf(len(cells) > 0 && feet != guild.LineOfSight && !slices.ContainsFunc(cells, func(cell grid.Cell) bool {
		return e.Footprint(c.Actor).Distance(grid.Footprint{At: cell})*e.rules.Square <= feet
	}), ErrOutOfRange)
	return allowed
}

// breach always hits.
func (e *Engine) breach(c *Command) {
	e.spendAttack(c.Actor, c.Weapon, Nobody)
	e.showSelf(c.Actor)
	t := task{Who: c.Actor, Weapon: c.Weapon, Ranged: e.kit(c.Actor).weapons[c.Weapon].IsRanged(), Amount: c.ExtraDamage, Off: c.Off & switchable}
	left := max(e.s.Zones[c.Index].HP-e.rollDamage(&t), 0)
	e.emit(Event{Kind: WallStruck, Who: c.Actor, Terms: e.take(), After: left})
	e.closeStrike(&t, true)
	if left == 0 {
		e.clearZone(c.Index)
	} else {
		e.editZone(c.Index).HP = left
	}
}

// layLane leaves in e.cells a lane as long as the weapon's range. It widens to one side and then the other.
func (e *Engine) layLane(c *Command, aim grid.Cell) {
	m, user, length := e.s.Map, e.Footprint(c.Actor), grid.MaxSide
	if feet := e.weaponRange(c.Actor, c.Weapon); feet != guild.LineOfSight {
		length = min(feet/e.rules.Square, length)
	}
	e.cells = m.Line(e.cells, user, aim, length)
	from, across := user.Nearest(aim), grid.Cell{X: 1}
	if dx, dy := aim.X-from.X, aim.Y-from.Y; dx*dx >= dy*dy {
		across = grid.Cell{Y: 1}
	}
	line, width := e.cells, e.width(c.Talent)
	for _, side := range [...]struct{ sign, squares int }{{+1, width / 2}, {-1, (width - 1) / 2}} {
		for _, cell := range line {
			for range side.squares {
				if cell = cell.Add(side.sign*across.X, side.sign*across.Y); m.At(cell).Solid() {
					break
				}
				e.cells = append(e.cells, cell)
			}
		}
	}
}

// suppress tests those in the lane at once. On a map the lane stays for a round (T6), for whoever enters it.
func (e *Engine) suppress(c *Command, t *talent) {
	e.Fighter(c.Actor).Wielding = c.Weapon
	if e.onMap(c) {
		e.addZone(Zone{Talent: c.Talent, Force: c.Force, Owner: c.Actor, Cells: append([]grid.Cell(nil), e.cells...),
			Tested: slices.Concat(e.caught, c.Spared, []ID{c.Actor}), Until: e.expiry(c.Actor, t, c.Force, guild.AnyMode)})
	}
	for _, id := range slices.Backward(e.caught) {
		e.underFire(id, c.Actor, c.Talent, c.Force)
	}
}

func (e *Engine) underFire(id, by ID, ref TalentRef, force int) {
	t := e.talent(ref)
	e.push(task{Kind: taskTest, Then: thenResist, Who: id, Whom: by, Name: t.Name, Score: scoreOf(t.Effect.Save), TN: t.Effect.TN,
		Inflicts: Suppressed, Talent: ref, Force: force})
}

func (e *Engine) enterLanes(id ID) {
	for i := range e.s.Zones {
		z := &e.s.Zones[i]
		if !z.IsWall() && e.Fighter(z.Owner).Able() && !slices.Contains(z.Tested, id) && e.Footprint(id).Caught(z.Cells) {
			z = e.editZone(i)
			z.Tested = append(slices.Clip(z.Tested), id)
			e.underFire(id, z.Owner, z.Talent, z.Force)
		}
	}
}

// pinDown is failing against suppressive fire.
func (e *Engine) pinDown(t *task) {
	if e.kit(t.Who).Minions {
		e.killMinions(t.Whom, t.Who, 1)
	} else {
		e.rolling(t.Whom, ForDamage)
		amount := e.roll(&e.talent(t.Talent).amounts[t.Force], 1, FromRoll, t.Name, false)
		e.hurt(t.Whom, t.Who, e.atLeastMinimum(amount), true)
	}
	if f := e.Fighter(t.Who); f.Present() {
		f.Turn.Halted = e.s.Phase == Fighting
		e.afflict(t.Who, Effect{Condition: Suppressed, Source: t.Whom, Talent: t.Talent, Force: t.Force, Until: e.until(t.Whom, 1, false)})
	}
}
