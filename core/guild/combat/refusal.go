package combat

import "guildhall/core/internal/enum"

// Refusal is why a command was turned down. It is a plain number, so that asking costs nothing.
type Refusal uint8

// What cannot be done at all, and from ErrNotTurn on, what only the rules forbid.
const (
	allowed Refusal = iota
	ErrMalformed
	ErrBadDie
	ErrExtraDice
	ErrPending
	ErrNothingPending
	ErrNotStarted
	ErrStarted
	ErrFinished
	ErrNoActor
	ErrNoTarget
	ErrGone
	ErrSelf
	ErrNoMap
	ErrNoSquare
	ErrNoWay
	ErrFull
	ErrUnknownTalent
	ErrNoSuchForce
	ErrNoSuchMode
	ErrOneTarget
	ErrNoEffect
	ErrNotDying
	ErrNotProne
	ErrNotGrappled
	ErrNotDisarmed
	ErrNothingToDrop
	ErrNotInvisible
	ErrMinions
	ErrNotActive
	ErrHasTurn
	ErrHasGone
	ErrNotMinions
	ErrNoDoor
	ErrDoorOpen
	ErrDoorShut
	ErrDoorwayTaken
	ErrNotWaiting

	ErrNotTurn
	ErrHelpless
	ErrOnlyMove
	ErrTurnLost
	ErrGrappled
	ErrAttackSpent
	ErrSkillSpent
	ErrMoveSpent
	ErrReactionSpent
	ErrStepSpent
	ErrActivationsSpent
	ErrTooSlow
	ErrNotHero
	ErrNotHolding
	ErrNotAdvanced
	ErrTurnUsed
	ErrTooFar
	ErrProne
	ErrOccupied
	ErrCannotFly
	ErrOutOfRange
	ErrNotAdjacent
	ErrNoSight
	ErrUnseen
	ErrDropped
	ErrNotReady
	ErrNotBraced
	ErrNotMelee
	ErrNotRanged
	ErrGoaded
	ErrWrongTarget
	ErrUnwilling
	ErrTooSpread
	ErrEnergy
	ErrAboveForce
	ErrNoSlot
	ErrInUse
	ErrClash
	ErrAfterAttack
	ErrOffered
	ErrNotLower
	ErrNotRearranged
	ErrRecharging
	ErrNoPatches
	ErrNoGrenades
	ErrUnhurt
	ErrNotLent
	ErrUsedUp
	ErrSummonedOut
	ErrFightsOn
	ErrNotAtDoor
	ErrSlowGround
)

// Forceable reports whether Command.Forced overrules the refusal.
func (r Refusal) Forceable() bool { return r >= ErrNotTurn }

func (r Refusal) Error() string { return refusals[r].text }

// err is nil for no refusal.
func (r Refusal) err() error {
	if r == allowed {
		return nil
	}
	return r
}

// refusals has the stored key and the words of each Refusal.
var refusals = [...]struct{ key, text string }{
	allowed:             {"allowed", "it is allowed"},
	ErrMalformed:        {"malformed", "the command is incomplete, or one of its numbers is out of bounds"},
	ErrBadDie:           {"bad-die", "one of the typed dice shows a face that it does not have"},
	ErrExtraDice:        {"extra-dice", "more dice were typed than are rolled"},
	ErrPending:          {"pending", "a decision has to be made first"},
	ErrNothingPending:   {"nothing-pending", "there is nothing to decide"},
	ErrNotStarted:       {"not-started", "initiative has not been rolled"},
	ErrStarted:          {"started", "initiative has already been rolled"},
	ErrFinished:         {"finished", "the fight is over"},
	ErrNotWaiting:       {"not-waiting", "that combatant is neither unaware nor still to arrive"},
	ErrNoActor:          {"no-actor", "nobody is chosen to act"},
	ErrNoTarget:         {"no-target", "it needs a target"},
	ErrGone:             {"gone", "that combatant is out of the fight"},
	ErrSelf:             {"self", "it needs a target other than oneself"},
	ErrNoMap:            {"no-map", "it needs a map"},
	ErrNoSquare:         {"no-square", "it needs a square on the map"},
	ErrNoWay:            {"no-way", "there is no way to that square"},
	ErrFull:             {"full", "the fight has as many combatants as it can hold"},
	ErrUnknownTalent:    {"unknown-talent", "that combatant does not have the Talent"},
	ErrNoSuchForce:      {"no-such-force", "the Talent has no such Force"},
	ErrNoSuchMode:       {"no-such-mode", "the Talent cannot be used in that way"},
	ErrOneTarget:        {"one-target", "it takes only one target"},
	ErrNoEffect:         {"no-effect", "there is no such effect to end"},
	ErrNotDying:         {"not-dying", "the target is not dying"},
	ErrNotProne:         {"not-prone", "that combatant is already standing"},
	ErrNotGrappled:      {"not-grappled", "there is no such grapple"},
	ErrNotDisarmed:      {"not-disarmed", "no weapon has been dropped"},
	ErrNothingToDrop:    {"nothing-to-drop", "the target holds no weapon that can be dropped"},
	ErrNotInvisible:     {"not-invisible", "the target is already in plain sight"},
	ErrMinions:          {"minions", "minions cannot be healed or given HP; set their head count instead"},
	ErrNotActive:        {"not-active", "only the combatant whose turn it is can hold"},
	ErrHasTurn:          {"has-turn", "that combatant's turn is already under way"},
	ErrHasGone:          {"has-gone", "that combatant has already had this round's turn"},
	ErrNotTurn:          {"not-turn", "it is someone else's turn"},
	ErrHelpless:         {"helpless", "that combatant is in no state to act"},
	ErrOnlyMove:         {"only-move", "at 0 HP a Hero has only a move action"},
	ErrTurnLost:         {"turn-lost", "this turn is lost"},
	ErrGrappled:         {"grappled", "one who is Grappled can only try to break free"},
	ErrAttackSpent:      {"attack-spent", "the attack action is spent"},
	ErrSkillSpent:       {"skill-spent", "the skill action is spent"},
	ErrMoveSpent:        {"move-spent", "the move action is spent"},
	ErrReactionSpent:    {"reaction-spent", "the reaction is spent"},
	ErrStepSpent:        {"step-spent", "the free step is spent"},
	ErrActivationsSpent: {"activations-spent", "this turn's activations are spent"},
	ErrTooSlow:          {"too-slow", "it takes a minute, which is longer than a turn"},
	ErrNotHero:          {"not-hero", "only a Hero can do that"},
	ErrNotHolding:       {"not-holding", "that Hero is not holding a turn"},
	ErrNotAdvanced:      {"not-advanced", "Heroes choose their own order only under Advanced initiative"},
	ErrTurnUsed:         {"turn-used", "the Hero whose turn it is has already acted"},
	ErrTooFar:           {"too-far", "there is not enough movement left"},
	ErrProne:            {"prone", "one who is Prone has to stand first"},
	ErrOccupied:         {"occupied", "someone is standing there"},
	ErrCannotFly:        {"cannot-fly", "that combatant cannot fly"},
	ErrOutOfRange:       {"out-of-range", "the target is out of range"},
	ErrNotAdjacent:      {"not-adjacent", "the target has to be adjacent"},
	ErrNoSight:          {"no-sight", "there is no line of sight"},
	ErrUnseen:           {"unseen", "the target is invisible and has not been spotted"},
	ErrDropped:          {"dropped", "that weapon has been dropped"},
	ErrNotReady:         {"not-ready", "that attack needs another shape, or Energy spent on it first"},
	ErrNotBraced:        {"not-braced", "that weapon must be braced, so it cannot be fired after moving"},
	ErrNotMelee:         {"not-melee", "it has to be a melee attack"},
	ErrNotRanged:        {"not-ranged", "it needs a ranged weapon"},
	ErrGoaded:           {"goaded", "one who is Goaded must close on the goader, and attack them in melee"},
	ErrWrongTarget:      {"wrong-target", "the attack that is offered is on someone else"},
	ErrUnwilling:        {"unwilling", "a foe cannot be taken along as a passenger"},
	ErrTooSpread:        {"too-spread", "the targets of one Multi-attack have to be close together"},
	ErrEnergy:           {"energy", "there is not enough Energy"},
	ErrAboveForce:       {"above-force", "that is above the combatant's Force"},
	ErrNoSlot:           {"no-slot", "every slot is taken; end a sustained Talent, or use a one-shot"},
	ErrInUse:            {"in-use", "that Talent is already at work"},
	ErrClash:            {"clash", "it cannot be used together with a Talent that is at work"},
	ErrAfterAttack:      {"after-attack", "it has to be chosen before attacking"},
	ErrOffered:          {"offered", "it is offered at the moment that it applies"},
	ErrNotLower:         {"not-lower", "only a Talent of lower Force can be ended"},
	ErrNotRearranged:    {"not-rearranged", "the physical stats can only be rearranged"},
	ErrRecharging:       {"recharging", "the ability has not recharged"},
	ErrNoPatches:        {"no-patches", "there are not that many Trauma Patches left"},
	ErrNoGrenades:       {"no-grenades", "there is no grenade left"},
	ErrUnhurt:           {"unhurt", "nobody that it would heal is hurt"},
	ErrNotMinions:       {"not-minions", "only minions can be cowed"},
	ErrUsedUp:           {"used-up", "the ability has no use left in this fight"},
	ErrSummonedOut:      {"summoned-out", "as many have been summoned as one fight allows"},
	ErrFightsOn:         {"fights-on", "these minions have already stood their ground"},
	ErrNoDoor:           {"no-door", "there is no door there"},
	ErrDoorOpen:         {"door-open", "the door is already open"},
	ErrDoorShut:         {"door-shut", "the door is already shut"},
	ErrDoorwayTaken:     {"doorway-taken", "someone is standing in the doorway"},
	ErrNotAtDoor:        {"not-at-door", "that combatant has to be beside the door"},
	ErrSlowGround:       {"slow-ground", "that ground costs more than the free step"},
	ErrNotLent:          {"not-lent", "the proxy needs Control Proxy, or its Hero's unspent attack action"},
}

var refusalNames = func() (names enum.Names[Refusal]) {
	for _, r := range refusals {
		names = append(names, r.key)
	}
	return names
}()

// MarshalText implements encoding.TextMarshaler.
func (r Refusal) MarshalText() ([]byte, error) { return refusalNames.Marshal(r) }

// UnmarshalText implements encoding.TextUnmarshaler.
func (r *Refusal) UnmarshalText(text []byte) error { return refusalNames.Unmarshal(text, r) }
