package combat

import (
	"cmp"
	"slices"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/combat/grid"
)

// lane is the area of suppressive fire, beside the book's four templates.
const lane guild.Area = "lane"

// onMap reports whether a command's area is laid on the map, rather than named by its targets.
func (e *Engine) onMap(c *Command) bool {
	return e.s.Map != nil && (c.At != nil || c.Area == guild.GroundZero && c.Target == Nobody && len(c.Targets) == 0)
}

// catch leaves the squares of c.Area in e.cells, and those who are caught in e.caught.
func (e *Engine) catch(c *Command, at *grid.Cell) {
	e.cells, e.caught = e.cells[:0], e.caught[:0]
	if !e.onMap(c) {
		for id := range c.targets {
			if !slices.Contains(c.Spared, id) {
				e.caught = append(e.caught, id)
			}
		}
		return
	}
	m, user, r := e.s.Map, e.Footprint(c.Actor), &e.rules.Areas
	switch c.Area {
	case guild.GroundZero:
		e.cells = m.GroundZero(e.cells, user)
	case guild.Line:
		e.cells = m.Line(e.cells, user, *at, r.Line)
	case guild.Cone:
		e.cells = m.Cone(e.cells, user, *at, r.Cone)
	case lane:
		e.layLane(c, *at)
	default:
		e.cells = m.Square(e.cells, *at, r.Square)
	}
	for id := range e.IDs {
		if e.Fighter(id).Present() && e.Footprint(id).Caught(e.cells) && !slices.Contains(c.Spared, id) && (id != c.Actor || c.Area == guild.Square) {
			e.caught = append(e.caught, id)
		}
	}
}

// checkArea works out whom an area catches if it lands where it is aimed. Only a square is thrown, up to so many feet.
func (e *Engine) checkArea(c *Command, feet int) Refusal {
	switch {
	case c.Amount < 0 || !slices.Contains([]guild.Area{guild.GroundZero, guild.Square, guild.Line, guild.Cone, lane}, c.Area):
		return ErrMalformed
	case c.At != nil && e.s.Map == nil:
		return ErrNoMap
	case c.At != nil && !e.s.Map.Contains(*c.At):
		return ErrNoSquare
	case !e.onMap(c) && c.Target == Nobody && len(c.Targets) == 0:
		return ErrNoTarget
	}
	if e.onMap(c) && c.Area == guild.Square {
		user, spot := e.Footprint(c.Actor), grid.Footprint{At: *c.At}
		e.objectIf(feet != guild.LineOfSight && user.Distance(spot)*e.rules.Square > feet, ErrOutOfRange)
		e.objectIf(e.s.Map.Sight(user, spot) == grid.Unseen, ErrNoSight)
	}
	e.objectIf(e.Fighter(c.Actor).Has(Goaded), ErrGoaded)
	e.catch(c, c.At)
	return allowed
}

func (e *Engine) checkBlast(c *Command, t *talent) Refusal {
	switch t.Effect.Kind {
	case guild.Suppresses:
		if c.Area = lane; e.checkWeapon(c) != allowed {
			return ErrMalformed
		}
		if weapons := e.kit(c.Actor).weapons; !weapons[c.Weapon].IsRanged() {
			c.Weapon = max(slices.IndexFunc(weapons, func(w weapon) bool { return w.IsRanged() }), 0)
			e.objectIf(!weapons[c.Weapon].IsRanged(), ErrNotRanged)
		}
		e.object(e.armed(c.Actor, c.Weapon))
		return e.checkArea(c, guild.LineOfSight)
	case guild.Dazes:
		c.Area = guild.Square
	default:
		if c.Area == guild.OneTarget || c.Area == lane {
			c.Area = guild.Square
		}
	}
	return e.checkArea(c, e.rules.Areas.Fired)
}

func (e *Engine) blast(c *Command, t *talent) {
	e.showSelf(c.Actor)
	critical := c.Area == guild.Square && e.throwSquare(c, t.Name)
	save := task{Name: t.Name, Score: scoreOf(t.Effect.Save), TN: t.Effect.TN, Talent: c.Talent, Force: c.Force}
	switch t.Effect.Kind {
	case guild.Dazes:
		save.Inflicts = Stunned
		e.hitArea(c, &save, nil, critical)
	case guild.Suppresses:
		e.suppress(c, t)
	default:
		if save.Halved = true; c.Area != guild.Square && !e.rules.Areas.AlwaysSave {
			save.Score = NoScore
		}
		e.hitArea(c, &save, &t.amounts[c.Force], critical)
	}
}

func (e *Engine) checkGrenade(c *Command) Refusal {
	c.Area, c.Spared = guild.Square, nil
	e.needs(c.Actor, guild.AttackAction)
	e.objectIf(e.Fighter(c.Actor).Grenades < 1, ErrNoGrenades)
	return e.checkArea(c, e.rules.Areas.Thrown)
}

// throwGrenade is the AOE Talent's thrown square (R20).
func (e *Engine) throwGrenade(c *Command) {
	const name = "Grenade"
	if f := e.Fighter(c.Actor); f.Grenades > 0 {
		f.Grenades, f.Tally.Grenades = f.Grenades-1, f.Tally.Grenades+1
	}
	e.spend(c.Actor, guild.AttackAction)
	e.showSelf(c.Actor)
	e.emit(Event{Kind: GrenadeThrown, Who: c.Actor, After: e.Fighter(c.Actor).Grenades})
	critical := e.throwSquare(c, name)
	e.hitArea(c, &task{Name: name, Score: ScoreAthletics, TN: e.rules.Areas.GrenadeTN, Halved: true}, &e.rules.Grenade, critical)
}

func (e *Engine) throwOf(c *Command, name string) task {
	return task{Kind: taskTest, Who: c.Actor, Name: name, Score: ScoreRanged, TN: e.rules.Areas.ThrowTN, Bonus: c.Bonus}
}

// throwSquare rolls to land a square, and on a miss moves it. Without a map, it misses everyone once its centre is outside it.
// The throw is an attack, so a Hero's natural 20 is a critical.
func (e *Engine) throwSquare(c *Command, name string) (critical bool) {
	const scatterDie = 6
	r := &e.rules.Areas
	t := e.throwOf(c, name)
	if e.rollAgainstTN(&t); t.passed() {
		if critical = t.Critical && e.IsHero(c.Actor); critical {
			e.grantFreeAttack(c.Actor)
		}
		return critical
	}
	squares := (t.TN - t.Total) / r.ScatterStep
	if t.Natural == guild.Disaster {
		squares = max(squares, 1)
	}
	scattered := Event{Kind: Scattered, Who: c.Actor, Name: name, Amount: squares * e.rules.Square, Result: Success}
	if e.onMap(c) && squares > 0 {
		e.rolling(c.Actor, ForScatter)
		at := e.s.Map.Scatter(e.Footprint(c.Actor).Nearest(*c.At), *c.At, e.die(scatterDie, name), squares)
		scattered.Terms, scattered.At = e.takeTerms(), e.eventSquare(at)
		e.catch(c, &at)
	} else if squares > r.Square/2 {
		e.caught = e.caught[:0]
	}
	scattered.Result = resultOf(len(e.caught) > 0)
	e.emit(scattered)
	return false
}

// hitArea rolls an area's damage once, and has everyone in e.caught resist it. R28: it kills each minion caught.
func (e *Engine) hitArea(c *Command, save *task, damage *dice.Expr, critical bool) {
	save.Kind, save.Then, save.Whom = taskTest, thenResist, c.Actor
	harmful := damage != nil && !damage.IsZero()
	if harmful && len(e.caught) > 0 {
		e.rolling(c.Actor, ForDamage)
		save.Amount = e.atLeastMinimum(e.roll(damage, 1, FromRoll, save.Name, critical) + e.addTerm(FromGM, "", c.ExtraDamage))
		e.emit(Event{Kind: Gauged, Who: c.Actor, Name: save.Name, Terms: e.takeTerms()})
	}
	first := len(e.s.Agenda)
	for _, id := range e.caught {
		switch {
		case !harmful || !e.kit(id).Minions:
			save.Who = id
			e.push(*save)
		case c.Area == guild.OneTarget:
			e.killMinions(c.Actor, id, 1)
		default:
			e.killMinions(c.Actor, id, cmp.Or(c.Amount, e.Fighter(id).HP))
		}
	}
	slices.Reverse(e.s.Agenda[first:])
}

// applySave is what comes of trying to resist.
func (e *Engine) applySave(t *task, resisted bool) {
	if t.Inflicts == Suppressed {
		if !resisted {
			e.pinDown(t)
		}
		return
	}
	if t.Amount > 0 {
		amount := e.addTerm(FromRoll, t.Name, t.Amount)
		if resisted && t.Halved {
			amount += e.addTerm(FromHalving, "", amount/2-amount)
		}
		e.hurt(t.Whom, t.Who, amount, true)
	}
	if resisted || !e.Fighter(t.Who).Present() {
		return
	}
	switch x := (Effect{Condition: t.Inflicts, Source: t.Whom, Talent: t.Talent, Force: t.Force}); t.Inflicts {
	case NoCondition:
	case Disarmed:
		e.disarm(t.Who, t.Whom, Expiry{})
	case Slowed:
		x.Value, x.Until = wholeMovement/2, e.until(t.Who, 1, true)
		e.slow(t.Who, x)
	case Grappled:
		if e.Fighter(t.Whom).Able() {
			e.afflict(t.Who, x)
		}
	default:
		e.afflict(t.Who, x)
	}
}
