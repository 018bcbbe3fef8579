package combat

import (
	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/grid"
)

// handler is one kind of command. Its check changes nothing but the command, and its do cannot fail.
type handler struct {
	needs need
	check func(*Engine, *Command) Refusal
	do    func(*Engine, *Command)
}

type need uint8

const (
	anActor    need = 1 << iota // who is Present
	aTarget                     // in any state
	standing                    // every target is Present
	anOpponent                  // the target is not the actor
	turns                       // the fight is under way

	aVictim = anActor | aTarget | standing | anOpponent
)

var handlers = [commandCount]handler{
	Note:      {0, nil, (*Engine).note},
	Start:     {0, (*Engine).checkStart, (*Engine).start},
	EndTurn:   {turns, nil, (*Engine).endTurn},
	Hold:      {turns | anActor, (*Engine).checkHold, (*Engine).hold},
	Interrupt: {turns | anActor, (*Engine).checkInterrupt, (*Engine).interrupt},
	GoFirst:   {turns | anActor, (*Engine).checkGoFirst, (*Engine).goFirst},
	Finish:    {0, (*Engine).checkFinish, (*Engine).finish},

	Attack:       {aVictim, (*Engine).checkAttack, (*Engine).attack},
	Draw:         {anActor, (*Engine).checkDraw, (*Engine).draw},
	Empower:      {anActor, (*Engine).checkEmpower, (*Engine).empower},
	PickUp:       {anActor, (*Engine).checkPickUp, (*Engine).pickUp},
	BreakFree:    {anActor, (*Engine).checkBreakFree, (*Engine).breakFree},
	Squeeze:      {aVictim, (*Engine).checkSqueeze, (*Engine).squeeze},
	Breach:       {anActor, (*Engine).checkBreach, (*Engine).breach},
	Move:         {anActor, (*Engine).checkMove, (*Engine).move},
	Step:         {anActor, (*Engine).checkStep, (*Engine).step},
	Stand:        {anActor, (*Engine).checkStand, (*Engine).stand},
	UseTalent:    {anActor | standing, (*Engine).checkTalent, (*Engine).useTalent},
	UseAbility:   {anActor | standing, (*Engine).checkAbility, (*Engine).useAbility},
	UsePatches:   {anActor | standing, (*Engine).checkPatches, (*Engine).usePatches},
	ThrowGrenade: {anActor | standing, (*Engine).checkGrenade, (*Engine).throwGrenade},
	FirstAid:     {aVictim, (*Engine).checkFirstAid, (*Engine).firstAid},
	Roll:         {anActor, (*Engine).checkRoll, (*Engine).rollTest},
	Spot:         {aVictim, (*Engine).checkSpot, (*Engine).trySpot},

	Accept:  {0, (*Engine).checkAnswer, (*Engine).accept},
	Decline: {0, (*Engine).checkAnswer, (*Engine).decline},

	Damage:     {aTarget | standing, (*Engine).checkAmount, (*Engine).gmDamage},
	Heal:       {aTarget, (*Engine).checkHeal, (*Engine).gmHeal},
	Set:        {aTarget, (*Engine).checkSet, (*Engine).set},
	Impose:     {aTarget | standing, (*Engine).checkImpose, (*Engine).impose},
	Lift:       {aTarget, (*Engine).checkLift, (*Engine).gmLift},
	ClearZone:  {0, (*Engine).checkZone, (*Engine).gmClearZone},
	Place:      {aTarget, (*Engine).checkPlace, (*Engine).place},
	Reorder:    {aTarget | standing, (*Engine).checkReorder, (*Engine).reorder},
	Hide:       {aTarget, nil, (*Engine).hide},
	Reveal:     {aTarget, nil, (*Engine).hide},
	ChangeSide: {aTarget, nil, (*Engine).changeSide},
	Leave:      {aTarget, (*Engine).checkLeave, (*Engine).leave},
	Join:       {0, (*Engine).checkJoin, (*Engine).join},
	Restat:     {aTarget, (*Engine).checkRestat, (*Engine).restat},
	Redraw:     {0, nil, (*Engine).redraw},
	Show:       {0, nil, (*Engine).show},
}

func within(n, limit int) bool { return n >= -limit && n <= limit }

func upTo(n, limit int) bool { return uint(n) <= uint(limit) }

func offMap(c grid.Cell) bool { return !within(c.X, grid.MaxSide) || !within(c.Y, grid.MaxSide) }

// wellFormed checks the fields that mean the same in every command.
func (e *Engine) wellFormed(c *Command) bool {
	for _, id := range c.Targets {
		if !e.exists(id) {
			return false
		}
	}
	for _, cell := range c.Cells {
		if offMap(cell) {
			return false
		}
	}
	return c.Kind < commandCount && c.Mode <= guild.OneShot && c.Side <= Bystanders && c.Status <= Merged && c.Field <= FieldGrenades &&
		upTo(int(c.Actor), len(e.s.Fighters)) && upTo(int(c.Target), len(e.s.Fighters)) &&
		c.Weapon|c.Index|c.Split >= 0 && upTo(int(c.Talent), len(e.talents)) && upTo(c.Reach, len(e.rules.Ranges)) &&
		within(c.Amount, dice.MaxBonus) && within(c.ExtraDamage, dice.MaxBonus) && within(c.Bonus, guild.MaxScore) &&
		(c.At == nil || !offMap(*c.At))
}

func (e *Engine) meets(c *Command, needs need) Refusal {
	if c.Target == Nobody && len(c.Targets) > 0 && needs&aTarget != 0 {
		c.Target = c.Targets[0]
	}
	switch {
	case needs&turns != 0 && e.s.Phase == Preparing:
		return ErrNotStarted
	case needs&turns != 0 && e.s.Phase == Finished:
		return ErrFinished
	case needs&anActor != 0 && c.Actor == Nobody:
		return ErrNoActor
	case needs&anActor != 0 && !e.Fighter(c.Actor).Present():
		return ErrGone
	case needs&aTarget != 0 && c.Target == Nobody:
		return ErrNoTarget
	case needs&anOpponent != 0 && c.Target == c.Actor:
		return ErrSelf
	}
	if needs&standing == 0 {
		return allowed
	}
	if c.Target != Nobody && !e.Fighter(c.Target).Present() {
		return ErrGone
	}
	for _, id := range c.Targets {
		if !e.Fighter(id).Present() {
			return ErrGone
		}
	}
	return allowed
}
