package combat

import "guildhall/core/guild"

// untouched reports whether none of a turn's actions has been used.
func (e *Engine) untouched(id ID) bool {
	t := &e.Fighter(id).Turn
	return !t.Attack && !t.Skill && !t.Move && !t.Step && t.Feet == 0
}

// needs objects unless a combatant can take an action now. guild.NoAction stands for a free action on its own turn.
func (e *Engine) needs(id ID, a guild.Action) {
	if f := e.Fighter(id); len(f.Effects) > 0 && f.Has(guild.Grappled) && e.s.Phase == Fighting {
		e.needsEvenHeld(id, a)
		e.object(ErrGrappled)
		return
	}
	e.needsEvenHeld(id, a)
}

func (e *Engine) needsEvenHeld(id ID, a guild.Action) {
	f := e.Fighter(id)
	t := &f.Turn
	switch {
	case f.Status != InPlay:
		e.object(ErrHelpless)
	case e.s.Phase != Fighting:
	case f.HP <= 0 && a != guild.MoveAction:
		e.object(ErrOnlyMove)
	case a == guild.Reaction:
		e.objectIf(t.Reaction, ErrReactionSpent)
	case id != e.s.Active:
		e.object(ErrNotTurn)
	case t.Lost:
		e.object(ErrTurnLost)
	case a == guild.OneMinute:
		e.object(ErrTooSlow)
	case a == guild.SkillAction:
		e.objectIf(t.Skill, ErrSkillSpent)
	default:
		e.objectIf(t.Attack && (a == guild.AttackAction || a == guild.MoveAndAttack), ErrAttackSpent)
		e.objectIf((a == guild.MoveAction || a == guild.MoveAndAttack) && !e.hasMoveAction(id), ErrMoveSpent)
	}
}

// hasMoveAction is true until the move action is spent, or any movement beyond a sprint's.
func (e *Engine) hasMoveAction(id ID) bool {
	t := &e.Fighter(id).Turn
	return !t.Move && (t.Feet == 0 || t.Sprint && t.Feet <= e.slowed(id, e.rules.Sprint))
}

func (e *Engine) spend(id ID, a guild.Action) {
	if e.s.Phase != Fighting {
		return
	}
	switch t := &e.Fighter(id).Turn; a {
	case guild.AttackAction:
		t.Attack = true
	case guild.MoveAction:
		t.Move = true
	case guild.MoveAndAttack:
		t.Attack, t.Move = true, true
	case guild.SkillAction:
		t.Skill = true
	case guild.Reaction:
		t.Reaction = true
	default:
	}
}
