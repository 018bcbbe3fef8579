package combat

import "guildhall/core/guild"

// DefaultAttack is the attack that a combatant would most likely make on a target now.
func (e *Engine) DefaultAttack(id, target ID) Command {
	weapon, _ := e.BestWeapon(id, target)
	return Command{Kind: Attack, Actor: id, Target: target, Weapon: weapon}
}

// CanAttack reports whether it is a combatant's turn, and it has an attack left to make.
func (e *Engine) CanAttack(id ID) bool {
	f := e.Fighter(id)
	t := &f.Turn
	return id == e.s.Active && f.Able() && !t.Lost && (!t.Attack || t.Routine != 0 || t.Flurry > 0) && !f.Has(Grappled)
}

func (e *Engine) checkAttack(c *Command) Refusal {
	if r := e.checkWeapon(c); r != allowed {
		return r
	}
	d, t := &e.s.Pending, &e.Fighter(c.Actor).Turn
	switch {
	case d.Question != NoQuestion:
		e.objectIf(d.Against != Nobody && c.Target != d.Against, ErrWrongTarget)
	case t.Routine&e.kit(c.Actor).weapons[c.Weapon].routine != 0:
		e.needs(c.Actor, guild.NoAction)
	case t.Flurry > 0:
		e.needs(c.Actor, guild.NoAction)
		e.objectIf(t.Spread > 0 && (e.apart(t.First, c.Target, t.Spread) || e.apart(t.Last, c.Target, t.Spread)), ErrTooSpread)
	default:
		e.needs(c.Actor, guild.AttackAction)
	}
	e.object(e.fits(c.Actor, c.Weapon, c.Target, d.Question))
	return allowed
}

// apart reports whether an earlier target is more than so many feet from the next. Minions count as adjacent to each other.
func (e *Engine) apart(earlier, next ID, feet int) bool {
	return earlier != Nobody && e.Distance(earlier, next) > feet && (!e.kit(earlier).Minions || !e.kit(next).Minions)
}

// declare turns an Attack command into a strike.
func (e *Engine) declare(t *task, c *Command) {
	t.Who, t.Whom, t.Weapon, t.Amount, t.Split = c.Actor, c.Target, c.Weapon, c.ExtraDamage, c.Split
	t.Ranged, t.Plain = e.kit(c.Actor).weapons[c.Weapon].IsRanged(), e.s.Pending.Question == AskFollowOn
	e.situate(t, c)
}

func (e *Engine) attack(c *Command) {
	var t task
	e.declare(&t, c)
	if e.s.Pending.Question != NoQuestion {
		e.settle()
	} else {
		e.spendAttack(c.Actor, c.Weapon, c.Target)
	}
	e.Fighter(c.Actor).Wielding = c.Weapon
	e.strike(&t)
}

// spendAttack takes one attack from the attack action, beginning the action if need be.
func (e *Engine) spendAttack(id ID, index int, target ID) {
	if e.s.Phase != Fighting {
		return
	}
	f, k := e.Fighter(id), e.kit(id)
	t, w := &f.Turn, &k.weapons[index]
	t.Halted = t.Halted || w.Braced
	if !t.Attack {
		t.Attack = true
		for i := 0; w.routine != 0 && i < len(k.weapons); i++ {
			if e.armed(id, i) == allowed {
				t.Routine |= k.weapons[i].routine
			}
		}
		if x := f.using(guild.MultipliesAttacks); x != nil && target != Nobody {
			t.Flurry, t.Spread, t.First = max(x.Value-1, 0), e.talent(x.Talent).Effect.Range, target
			e.useUp(id, x)
		}
	} else if t.Routine&w.routine == 0 && t.Flurry > 0 {
		t.Flurry, t.Last = t.Flurry-1, target
	}
	places := t.Routine & w.routine
	t.Routine &^= places & -places
}

// strike carries an attack from its roll to its damage, stopping wherever someone can step in.
func (e *Engine) strike(t *task) {
	for {
		stage := t.Stage
		t.Stage++
		switch stage {
		case stageRoll:
			if e.rollToHit(t); e.undisputed(t) {
				t.Stage = stageDamage
				if !t.passed() {
					e.closeStrike(t, false)
					return
				}
			}
		case stageLuck:
			if !t.passed() && e.askFortune(t, t.Who, t.TN-t.Total) {
				return
			}
		case stageParry:
			if !t.passed() {
				e.closeStrike(t, false)
				return
			}
			if e.askParry(t) {
				return
			}
		case stageMisfortune:
			if t.passed() && e.askFortune(t, t.Whom, t.Total-t.TN+1) {
				return
			}
		case stageCritical:
			// A miss that fortune has turned into a hit may be critical after all.
			t.Critical = t.passed() && t.Natural >= e.criticalFrom(t.Who)
			if t.passed() && e.askCritical(t) {
				return
			}
		case stageLand:
			if !t.passed() || e.evades(t) {
				e.closeStrike(t, false)
				return
			}
			if e.tryDisarm(t) {
				return
			}
		default:
			e.land(t)
			return
		}
	}
}

// disputes are the mechanics that can step in between a strike's roll and its damage.
const disputes = 1<<guild.TurnsFortune | 1<<guild.Parries | 1<<guild.WidensCritical | 1<<guild.Displaces | 1<<guild.Mirrors | 1<<guild.Disarming

// undisputed reports whether neither side of a strike has any of the disputes, known or at work.
func (e *Engine) undisputed(t *task) bool {
	return (e.mechanics(t.Who)|e.mechanics(t.Whom))&disputes == 0
}

// mechanics has a bit for each guild.EffectKind that a combatant knows or is under.
func (e *Engine) mechanics(id ID) uint64 {
	f := e.Fighter(id)
	kinds := e.kits[f.Block].knows
	for i := range f.Effects {
		kinds |= 1 << f.Effects[i].Kind
	}
	return kinds
}

func (e *Engine) rollToHit(t *task) {
	f := e.Fighter(t.Who)
	f.Quarry = t.Whom
	var name string
	if !e.Quiet || e.thrower.typing {
		name = e.strikeName(t)
	}
	if f.Hidden || len(f.Effects) > 0 {
		e.showSelf(t.Who)
	}
	e.rolling(t.Who, ForAttack)
	e.hitModifiers(t)
	t.Natural = e.die(20, name)
	t.Total = t.Natural + e.sum(t.Off, false)
	terms := e.take()
	e.defenseModifiers(t)
	t.TN = e.sum(t.Off, false)
	t.Critical = t.Natural >= e.criticalFrom(t.Who) && t.passed()
	if !e.Quiet {
		e.emit(Event{Kind: Attacked, Who: t.Who, Whom: t.Whom, Name: name, Terms: terms, Against: e.take(), Result: t.result()})
	}
}

func (e *Engine) strikeName(t *task) string {
	if t.Talent != 0 {
		return e.talent(t.Talent).Name
	}
	return e.kit(t.Who).weapons[t.Weapon].Name
}

// showSelf is what attacking does to the hidden and the invisible.
func (e *Engine) showSelf(id ID) {
	f := e.Fighter(id)
	if f.Hidden {
		f.Hidden = false
		e.emit(Event{Kind: Revealed, Whom: id})
	}
	if x := f.using(guild.Vanishes); x != nil && !e.talent(x.Talent).Upgraded(x.Force) {
		if !x.Permanent {
			e.lift(id, x)
			return
		}
		x.Spent = true
	}
}

// criticalFrom is the lowest natural roll that is critical. Only Heroes have one.
func (e *Engine) criticalFrom(id ID) int {
	if !e.IsHero(id) {
		return guild.Critical + 1
	}
	if x := e.Fighter(id).using(guild.WidensCritical); x != nil {
		return min(x.Value, guild.Critical)
	}
	return guild.Critical
}

func (e *Engine) askParry(t *task) bool {
	if !t.Adjacent || !t.swayable() || !e.kit(t.Whom).has(guild.Parries) {
		return false
	}
	d := Decision{Question: AskParry, Who: t.Whom, Against: t.Who, Gap: t.Total - t.TN + 1}
	if !e.ready(&d, guild.Parries, 1) || d.Gap > e.talent(d.Talent).amounts[d.Force].Max() {
		return false
	}
	e.ask(t, d)
	return true
}

func (e *Engine) askCritical(t *task) bool {
	if k := e.kit(t.Who); t.Critical || !k.hero || !k.has(guild.WidensCritical) {
		return false
	}
	d := Decision{Question: AskCritical, Who: t.Who, Against: t.Whom}
	if !e.ready(&d, guild.WidensCritical, 1) || t.Natural < e.talent(d.Talent).amounts[d.Force].Max() {
		return false
	}
	e.ask(t, d)
	return true
}
