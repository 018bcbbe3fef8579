package combat

import (
	"cmp"
	"slices"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/grid"
)

// Lane is the area of suppressive fire, beside the book's four templates.
const Lane guild.Area = "lane"

var areaShapes = [...]guild.Area{guild.GroundZero, guild.Square, guild.Line, guild.Cone, Lane}

// onMap reports whether a command's area is laid on the map, rather than named by its targets.
func (e *Engine) onMap(c *Command) bool {
	return e.s.Map != nil && (c.At != nil || c.Area == guild.GroundZero && c.Target == Nobody && len(c.Targets) == 0)
}

// caughtBy lists those whom a command's area catches if it lands on a square.
func (e *Engine) caughtBy(c *Command, at *grid.Cell) []ID {
	caught := e.emptyIDs()
	if !e.onMap(c) {
		for id := range c.targets {
			if !slices.Contains(c.Spared, id) {
				caught = append(caught, id)
			}
		}
		return caught
	}
	cells := e.template(c, at)
	for id := range e.IDs {
		spared := slices.Contains(c.Spared, id) || id == c.Actor && c.Area != guild.Square
		if e.Fighter(id).Present() && !spared && e.Footprint(id).Caught(cells) {
			caught = append(caught, id)
		}
	}
	return caught
}

// template is the squares of an area on the map. They are good until the next template or path is worked out.
func (e *Engine) template(c *Command, at *grid.Cell) []grid.Cell {
	e.cells = e.cells[:0]
	m, user, size := e.s.Map, e.Footprint(c.Actor), e.bookSize(c.Area)
	if c.Kind == UseAbility {
		size = cmp.Or(e.block(c.Actor).Abilities[c.Index].Size, size)
	}
	switch c.Area {
	case guild.GroundZero:
		e.cells = m.GroundZero(e.cells, user, size)
	case guild.Line:
		e.cells = m.Line(e.cells, user, *at, size)
	case guild.Cone:
		e.cells = m.Cone(e.cells, user, *at, size)
	case Lane:
		e.cells = e.layLane(e.cells, c, *at)
	default:
		e.cells = m.Square(e.cells, *at, size)
	}
	return e.cells
}

// bookSize is the measure of one of the book's templates, as in guild.Ability.Size.
func (e *Engine) bookSize(area guild.Area) int {
	switch r := &e.rules.Areas; area {
	case guild.GroundZero:
		return 1
	case guild.Line:
		return r.Line
	case guild.Cone:
		return r.Cone
	default:
		return r.Square
	}
}

// checkArea checks where an area is aimed. Only a square is thrown, up to so many feet.
func (e *Engine) checkArea(c *Command, feet int) Refusal {
	switch {
	case c.Amount < 0 || !slices.Contains(areaShapes[:], c.Area):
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
	e.objectIf(e.Fighter(c.Actor).Has(guild.Goaded) && e.s.Pending.Question == NoQuestion, ErrGoaded)
	return allowed
}

func (e *Engine) checkTalentArea(c *Command, t *talent) Refusal {
	switch t.Effect.Kind {
	case guild.Suppresses:
		if c.Area = Lane; e.checkWeapon(c) != allowed {
			return ErrMalformed
		}
		if weapons := e.block(c.Actor).weapons; !weapons[c.Weapon].IsRanged() {
			c.Weapon = max(slices.IndexFunc(weapons, func(w weapon) bool { return w.IsRanged() }), 0)
			e.objectIf(!weapons[c.Weapon].IsRanged(), ErrNotRanged)
		}
		e.object(e.checkUsable(c.Actor, c.Weapon))
		return e.checkArea(c, guild.LineOfSight)
	case guild.Dazes:
		c.Area = guild.Square
	default:
		if c.Area == guild.OneTarget || c.Area == Lane {
			c.Area = guild.Square
		}
	}
	return e.checkArea(c, e.rules.Areas.Fired)
}

func (e *Engine) useOnArea(c *Command, t *talent) {
	e.revealAttacker(c.Actor)
	caught, critical := e.landArea(c, t.Name)
	save := e.saveAgainst(c.Talent, c.Force, Nobody, c.Actor)
	save.Talent, save.Force = c.Talent, c.Force
	switch t.Effect.Kind {
	case guild.Dazes:
		save.Inflicts = guild.Stunned
		e.hitArea(c, caught, &save, nil, critical)
	case guild.Suppresses:
		e.suppress(c, t, caught)
	default:
		if save.Halved = true; c.Area != guild.Square && !e.rules.Areas.AlwaysSave {
			save.Score = NoScore
		}
		e.hitArea(c, caught, &save, &t.amounts[c.Force], critical)
	}
}

func (e *Engine) checkGrenade(c *Command) Refusal {
	c.Area, c.Spared = guild.Square, nil
	e.requireAction(c.Actor, guild.AttackAction)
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
	e.revealAttacker(c.Actor)
	e.emit(Event{Kind: GrenadeThrown, Who: c.Actor, After: e.Fighter(c.Actor).Grenades})
	caught, critical := e.landArea(c, name)
	save := task{Name: name, Score: ScoreAthletics, TN: e.rules.Areas.GrenadeTN, Halved: true}
	e.hitArea(c, caught, &save, &e.rules.Grenade, critical)
}

func (e *Engine) throwTest(c *Command, name string) task {
	return task{Kind: taskTest, Who: c.Actor, Name: name, Score: ScoreRanged, TN: e.rules.Areas.ThrowTN, Bonus: c.Bonus}
}

// landArea lists those whom an area catches. A square is thrown, and scatters on a miss. Without a map it misses
// everyone if it scatters by more than half its width. The throw is an attack, so a Hero's natural 20 is a critical.
func (e *Engine) landArea(c *Command, name string) (caught []ID, critical bool) {
	if caught = e.caughtBy(c, c.At); c.Area != guild.Square {
		return caught, false
	}
	const scatterDie = 6
	r := &e.rules.Areas
	t := e.throwTest(c, name)
	if e.rollAgainstTN(&t); t.passed() {
		if critical = t.Critical && e.IsHero(c.Actor); critical {
			e.grantFreeAttack(c.Actor)
		}
		return caught, critical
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
		caught = e.caughtBy(c, &at)
	} else if squares > r.Square/2 {
		caught = nil
	}
	scattered.Result = resultOf(len(caught) > 0)
	e.emit(scattered)
	return caught, false
}

// hitArea rolls an area's damage once, and has everyone caught resist it. R28: it kills each minion caught.
func (e *Engine) hitArea(c *Command, caught []ID, save *task, damage *dice.Expr, critical bool) {
	save.Kind, save.Consequence, save.Whom = taskTest, thenResist, c.Actor
	harmful := damage != nil && !damage.IsZero()
	if harmful && len(caught) > 0 {
		e.rolling(c.Actor, ForDamage)
		e.clearModifiers()
		e.addFlat(FromGM, "", c.ExtraDamage)
		// A bonus to damage has already counted in the hit that an ability follows.
		if save.Ability == 0 || e.ability(save.Ability).When != guild.OnHit {
			e.addConditionDamage(c.Actor)
		}
		save.Amount = e.roll(damage, 1, FromRoll, save.Name, critical)
		save.Amount = e.atLeastMinimum(save.Amount + e.rollModifiers(0, false))
		e.emit(Event{Kind: AmountRolled, Who: c.Actor, Name: save.Name, Terms: e.takeTerms()})
	}
	first := len(e.s.Agenda)
	for _, id := range caught {
		switch e.noteAttackOn(id); {
		case !harmful || !e.block(id).Minions:
			save.Who = id
			if e.push(*save); e.block(id).Vehicle && save.Score == ScoreAthletics {
				e.topTask().Score = ScoreVehicle // its driver swerves
			}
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
	if t.Inflicts == guild.Suppressed {
		if !resisted {
			e.applySuppression(t)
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
	x := e.newCondition(t.Inflicts, t.Whom)
	if x.Talent, x.Force = t.Talent, t.Force; t.Ability != 0 {
		x.Until = e.suffer(t)
	}
	// A condition that is inflicted again keeps the later end.
	if old := e.Fighter(t.Who).condition(t.Inflicts); old != nil && !old.isTalent() && old.Until.Of == t.Who &&
		old.Until.Round > cmp.Or(x.Until, e.until(t.Who, 1, true)).Round {
		x.Until = old.Until
	}
	switch t.Inflicts {
	case guild.NoCondition:
	case guild.Disarmed:
		e.disarm(t.Who, t.Whom, x.Until)
	case guild.Slowed:
		x.Until = cmp.Or(x.Until, e.until(t.Who, 1, true))
		e.slow(t.Who, x)
	case guild.Grappled:
		// A line or a cone can catch someone past the range that its ability states.
		if x.Feet = t.Range; x.Feet != guild.LineOfSight && !e.beside(t.Who, t.Whom) {
			x.Feet = max(x.Feet, e.Distance(t.Who, t.Whom))
		}
		if e.Fighter(t.Whom).Able() {
			e.setCondition(t.Who, x)
		}
	default:
		e.setCondition(t.Who, x)
	}
}
