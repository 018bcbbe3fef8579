package combat

import "guildhall/core/guild"

// strike carries an attack from its roll to its damage, stopping wherever someone can step in.
func (e *Engine) strike(t *task) {
	for {
		stage := t.Stage
		t.Stage++
		switch stage {
		case stageRoll:
			if e.rollToHit(t); e.uninterrupted(t) {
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

// interruptions are the mechanics that can step in between a strike's roll and its damage.
const interruptions = 1<<guild.TurnsFortune | 1<<guild.Parries | 1<<guild.WidensCritical |
	1<<guild.Displaces | 1<<guild.Mirrors | 1<<guild.Disarming

// uninterrupted reports whether neither side of a strike has any of the disputes, known or at work.
func (e *Engine) uninterrupted(t *task) bool {
	return (e.effectKinds(t.Who)|e.effectKinds(t.Whom))&interruptions == 0
}

// effectKinds has a bit for each guild.EffectKind that a combatant knows or is under.
func (e *Engine) effectKinds(id ID) uint64 {
	f := e.Fighter(id)
	kinds := e.blocks[f.Block].knows
	for i := range f.Effects {
		kinds |= 1 << f.Effects[i].Kind
	}
	return kinds
}

func (e *Engine) rollToHit(t *task) {
	f := e.Fighter(t.Who)
	f.LastTarget = t.Whom
	var name string
	if !e.Quiet || e.dice.typing {
		name = e.strikeName(t)
	}
	if f.Hidden || len(f.Effects) > 0 || len(e.fight.Squads) > 0 {
		e.revealAttacker(t.Who)
		e.noteAttackOn(t.Whom)
	}
	e.rolling(t.Who, ForAttack)
	e.hitModifiers(t)
	t.Natural = e.die(20, name)
	t.Total = t.Natural + e.rollModifiers(t.Off, false)
	terms := e.takeTerms()
	e.defenseModifiers(t)
	t.TN = e.rollModifiers(t.Off, false)
	t.Critical = t.Natural >= e.criticalFrom(t.Who) && t.passed()
	if !e.Quiet {
		e.emit(Event{Kind: Attacked, Who: t.Who, Whom: t.Whom, Name: name,
			Terms: terms, Against: e.takeTerms(), Result: t.result()})
	}
}

func (e *Engine) strikeName(t *task) string {
	if t.Talent != 0 {
		return e.talent(t.Talent).Name
	}
	return e.weapon(t.Who, t.Weapon).Name
}

// revealAttacker is what attacking does to the hidden and the invisible, and to the unaware within earshot.
func (e *Engine) revealAttacker(id ID) {
	e.makeNoise(id)
	f := e.Fighter(id)
	if f.Hidden {
		f.Hidden = false
		e.emit(Event{Kind: Revealed, Whom: id})
	}
	if x := f.using(guild.Vanishes); x != nil && !e.talent(x.Talent).Upgraded(x.Force) {
		if !x.Permanent {
			e.endEffect(id, x)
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
	if !t.Adjacent || !t.dependsOnTN() || !e.block(t.Whom).has(guild.Parries) {
		return false
	}
	d := Decision{Question: AskParry, Who: t.Whom, Against: t.Who, Gap: t.Total - t.TN + 1}
	if !e.findTalentFor(&d, guild.Parries, 1) || d.Gap > e.talent(d.Talent).amounts[d.Force].Max() {
		return false
	}
	e.ask(t, d)
	return true
}

func (e *Engine) askCritical(t *task) bool {
	if b := e.block(t.Who); t.Critical || !b.hero || !b.has(guild.WidensCritical) {
		return false
	}
	d := Decision{Question: AskCritical, Who: t.Who, Against: t.Whom}
	if !e.findTalentFor(&d, guild.WidensCritical, 1) || t.Natural < e.talent(d.Talent).amounts[d.Force].Max() {
		return false
	}
	e.ask(t, d)
	return true
}
