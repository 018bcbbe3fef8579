package combat

import "guildhall/core/guild"

// turnUnused reports whether none of a turn's actions has been used.
func (e *Engine) turnUnused(id ID) bool {
	t := &e.Fighter(id).Turn
	return !t.Attack && !t.Skill && !t.Move && !t.Step && t.Feet == 0
}

// requireAction objects unless a combatant can take an action now. guild.NoAction is a free action on its own turn.
func (e *Engine) requireAction(id ID, a guild.Action) {
	e.requireActionUnspent(id, a)
	e.objectIf(e.s.Phase == Fighting && e.Fighter(id).Has(guild.Grappled), ErrGrappled)
}

// requireActionUnspent is requireAction for what one who is Grappled can still do.
func (e *Engine) requireActionUnspent(id ID, a guild.Action) {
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
		e.objectIf((a == guild.MoveAction || a == guild.MoveAndAttack) && !e.HasMoveAction(id), ErrMoveSpent)
	}
}

// HasMoveAction is true until the move action is spent, or any movement beyond a sprint's.
func (e *Engine) HasMoveAction(id ID) bool {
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
