package combat

import (
	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/grid"
)

// commandRule is how one kind of command is checked and done. Its check changes nothing but the command, and
// its do cannot fail.
type commandRule struct {
	requires requirement
	check    func(*Engine, *Command) Refusal
	do       func(*Engine, *Command)
}

// requirement is what a kind of command needs of the fight, its actor and its targets.
type requirement uint8

const (
	presentActor   requirement = 1 << iota // who is Present
	anyTarget                              // in any state
	presentTargets                         // every target is Present
	targetNotActor                         // the target is not the actor
	underWay                               // the fight is under way

	actorAndOther = presentActor | anyTarget | presentTargets | targetNotActor
)

var commandRules = [commandCount]commandRule{
	Note:      {0, nil, (*Engine).note},
	Start:     {0, (*Engine).checkStart, (*Engine).start},
	EndTurn:   {underWay, nil, (*Engine).endTurn},
	Hold:      {underWay | presentActor, (*Engine).checkHold, (*Engine).hold},
	Interrupt: {underWay | presentActor, (*Engine).checkInterrupt, (*Engine).interrupt},
	GoFirst:   {underWay | presentActor, (*Engine).checkGoFirst, (*Engine).goFirst},
	Finish:    {0, (*Engine).checkFinish, (*Engine).finish},

	Attack:       {actorAndOther, (*Engine).checkAttack, (*Engine).attack},
	Draw:         {presentActor, (*Engine).checkDraw, (*Engine).draw},
	Empower:      {presentActor, (*Engine).checkEmpower, (*Engine).empower},
	PickUp:       {presentActor, (*Engine).checkPickUp, (*Engine).pickUp},
	BreakFree:    {presentActor, (*Engine).checkBreakFree, (*Engine).breakFree},
	Squeeze:      {actorAndOther, (*Engine).checkSqueeze, (*Engine).squeeze},
	Breach:       {presentActor, (*Engine).checkBreach, (*Engine).breach},
	Move:         {presentActor, (*Engine).checkMove, (*Engine).move},
	Step:         {presentActor, (*Engine).checkStep, (*Engine).step},
	Stand:        {presentActor, (*Engine).checkStand, (*Engine).stand},
	OpenDoor:     {0, (*Engine).checkDoor, (*Engine).useDoor},
	ShutDoor:     {0, (*Engine).checkDoor, (*Engine).useDoor},
	UseTalent:    {presentActor | presentTargets, (*Engine).checkTalent, (*Engine).useTalent},
	UseAbility:   {presentTargets, (*Engine).checkAbility, (*Engine).useAbility},
	UsePatches:   {presentActor | presentTargets, (*Engine).checkPatches, (*Engine).usePatches},
	ThrowGrenade: {presentActor | presentTargets, (*Engine).checkGrenade, (*Engine).throwGrenade},
	FirstAid:     {actorAndOther, (*Engine).checkFirstAid, (*Engine).firstAid},
	Roll:         {presentActor, (*Engine).checkRoll, (*Engine).rollTest},
	Spot:         {actorAndOther, (*Engine).checkSpot, (*Engine).trySpot},
	Cow:          {actorAndOther, (*Engine).checkCow, (*Engine).cow},

	Accept:  {0, (*Engine).checkAnswer, (*Engine).accept},
	Decline: {0, (*Engine).checkAnswer, (*Engine).decline},

	Damage:       {anyTarget | presentTargets, (*Engine).checkAmount, (*Engine).gmDamage},
	Heal:         {anyTarget, (*Engine).checkHeal, (*Engine).gmHeal},
	Set:          {anyTarget, (*Engine).checkSet, (*Engine).set},
	Impose:       {anyTarget | presentTargets, (*Engine).checkImpose, (*Engine).impose},
	EndEffect:    {anyTarget, (*Engine).checkLift, (*Engine).endChosenEffect},
	ClearZone:    {0, (*Engine).checkZone, (*Engine).gmClearZone},
	Place:        {anyTarget, (*Engine).checkPlace, (*Engine).place},
	Reorder:      {anyTarget | presentTargets, (*Engine).checkReorder, (*Engine).reorder},
	Hide:         {anyTarget, nil, (*Engine).hide},
	Reveal:       {anyTarget, nil, (*Engine).hide},
	ChangeSide:   {anyTarget, nil, (*Engine).changeSide},
	Leave:        {anyTarget, (*Engine).checkLeave, (*Engine).leave},
	BringIn:      {anyTarget, (*Engine).checkBringIn, (*Engine).bringIn},
	Join:         {0, (*Engine).checkJoin, (*Engine).join},
	ReplaceBlock: {anyTarget, (*Engine).checkReplaceBlock, (*Engine).replaceBlock},
	ReplaceMap:   {0, nil, (*Engine).redraw},
	Show:         {0, nil, (*Engine).show},
	Rename:       {anyTarget, (*Engine).checkRename, (*Engine).rename},
	Save:         {anyTarget | presentTargets, (*Engine).checkSave, (*Engine).rollSaves},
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
	return c.Kind < commandCount && c.Mode <= guild.OneShot && c.Side <= Bystanders &&
		c.Status <= Merged && c.Field <= FieldGrenades &&
		e.existsOrNobody(c.Actor) && e.existsOrNobody(c.Target) &&
		c.Weapon|c.Index|c.Split >= 0 && upTo(int(c.Talent), len(e.talents)) && upTo(c.Reach, len(e.rules.Ranges)) &&
		within(c.Amount, dice.MaxBonus) && within(c.ExtraDamage, dice.MaxBonus) && within(c.Bonus, guild.MaxScore) &&
		(c.At == nil || !offMap(*c.At)) && (c.To == nil || !offMap(*c.To))
}

func (e *Engine) checkRequirements(c *Command, requires requirement) Refusal {
	if c.Target == Nobody && len(c.Targets) > 0 && requires&anyTarget != 0 {
		c.Target = c.Targets[0]
	}
	switch {
	case requires&underWay != 0 && e.s.Phase == Preparing:
		return ErrNotStarted
	case requires&underWay != 0 && e.s.Phase == Finished:
		return ErrFinished
	case requires&presentActor != 0 && c.Actor == Nobody:
		return ErrNoActor
	case requires&presentActor != 0 && !e.Fighter(c.Actor).Present():
		return ErrGone
	case requires&anyTarget != 0 && c.Target == Nobody:
		return ErrNoTarget
	case requires&targetNotActor != 0 && c.Target == c.Actor:
		return ErrSelf
	}
	if requires&presentTargets == 0 {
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
