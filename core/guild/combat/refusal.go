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
)

// Forceable reports whether Command.Forced overrules the refusal.
func (r Refusal) Forceable() bool { return r >= ErrNotTurn }

func (r Refusal) Error() string { return refusalTexts[r] }

// err is nil for no refusal.
func (r Refusal) err() error {
	if r == allowed {
		return nil
	}
	return r
}

var refusalTexts = [...]string{
	allowed:             "it is allowed",
	ErrMalformed:        "the command is incomplete, or one of its numbers is out of bounds",
	ErrBadDie:           "one of the typed dice shows a face that it does not have",
	ErrExtraDice:        "more dice were typed than are rolled",
	ErrPending:          "a decision has to be made first",
	ErrNothingPending:   "there is nothing to decide",
	ErrNotStarted:       "initiative has not been rolled",
	ErrStarted:          "initiative has already been rolled",
	ErrFinished:         "the fight is over",
	ErrNoActor:          "nobody is chosen to act",
	ErrNoTarget:         "it needs a target",
	ErrGone:             "that combatant is out of the fight",
	ErrSelf:             "it needs a target other than oneself",
	ErrNoMap:            "it needs a map",
	ErrNoSquare:         "it needs a square on the map",
	ErrNoWay:            "there is no way to that square",
	ErrFull:             "the fight has as many combatants as it can hold",
	ErrUnknownTalent:    "that combatant does not have the Talent",
	ErrNoSuchForce:      "the Talent has no such Force",
	ErrNoSuchMode:       "the Talent cannot be used in that way",
	ErrOneTarget:        "it takes only one target",
	ErrNoEffect:         "there is no such effect to end",
	ErrNotDying:         "the target is not dying",
	ErrNotProne:         "that combatant is already standing",
	ErrNotGrappled:      "there is no such grapple",
	ErrNotDisarmed:      "no weapon has been dropped",
	ErrNothingToDrop:    "the target holds no weapon that can be dropped",
	ErrNotInvisible:     "the target is already in plain sight",
	ErrMinions:          "minions cannot be healed or given HP; set their head count instead",
	ErrNotActive:        "only the combatant whose turn it is can hold",
	ErrHasTurn:          "that combatant's turn is already under way",
	ErrHasGone:          "that combatant has already had this round's turn",
	ErrNotTurn:          "it is someone else's turn",
	ErrHelpless:         "that combatant is in no state to act",
	ErrOnlyMove:         "at 0 HP a Hero has only a move action",
	ErrTurnLost:         "this turn is lost",
	ErrGrappled:         "one who is Grappled can only try to break free",
	ErrAttackSpent:      "the attack action is spent",
	ErrSkillSpent:       "the skill action is spent",
	ErrMoveSpent:        "the move action is spent",
	ErrReactionSpent:    "the reaction is spent",
	ErrStepSpent:        "the free step is spent",
	ErrActivationsSpent: "this turn's activations are spent",
	ErrTooSlow:          "it takes a minute, which is longer than a turn",
	ErrNotHero:          "only a Hero can do that",
	ErrNotHolding:       "that Hero is not holding a turn",
	ErrNotAdvanced:      "Heroes choose their own order only under Advanced initiative",
	ErrTurnUsed:         "the Hero whose turn it is has already acted",
	ErrTooFar:           "there is not enough movement left",
	ErrProne:            "one who is Prone has to stand first",
	ErrOccupied:         "someone is standing there",
	ErrCannotFly:        "that combatant cannot fly",
	ErrOutOfRange:       "the target is out of range",
	ErrNotAdjacent:      "the target has to be adjacent",
	ErrNoSight:          "there is no line of sight",
	ErrUnseen:           "the target is invisible and has not been spotted",
	ErrDropped:          "that weapon has been dropped",
	ErrNotReady:         "that attack is not available in this form, or without Energy spent on it",
	ErrNotBraced:        "that weapon must be braced, so it cannot be fired after moving",
	ErrNotMelee:         "it has to be a melee attack",
	ErrNotRanged:        "it needs a ranged weapon",
	ErrGoaded:           "one who is Goaded closes on the goader, and makes only melee attacks on them",
	ErrWrongTarget:      "the attack that is offered is on someone else",
	ErrUnwilling:        "a foe cannot be taken along as a passenger",
	ErrTooSpread:        "the targets of one flurry have to be close together",
	ErrEnergy:           "there is not enough Energy",
	ErrAboveForce:       "that is above the combatant's Force",
	ErrNoSlot:           "every slot is taken; end a sustained Talent, or use a one-shot",
	ErrInUse:            "that Talent is already at work",
	ErrClash:            "it cannot be used together with a Talent that is at work",
	ErrAfterAttack:      "it has to be chosen before attacking",
	ErrOffered:          "it is offered at the moment that it applies",
	ErrNotLower:         "only a Talent of lower Force can be ended",
	ErrNotRearranged:    "the physical stats can only be rearranged",
	ErrRecharging:       "the ability has not recharged",
	ErrNoPatches:        "there are not that many Trauma Patches left",
	ErrNoGrenades:       "there is no grenade left",
	ErrUnhurt:           "nobody that it would heal is hurt",
	ErrNotLent:          "without Control Proxy a proxy needs its Hero's attack action, and that is not to be had",
}

var refusalNames = enum.Names[Refusal]{
	"allowed", "malformed", "bad-die", "extra-dice", "pending", "nothing-pending", "not-started", "started",
	"finished", "no-actor", "no-target", "gone", "self", "no-map", "no-square", "no-way", "full", "unknown-talent",
	"no-such-force", "no-such-mode", "one-target", "no-effect", "not-dying", "not-prone", "not-grappled",
	"not-disarmed", "nothing-to-drop", "not-invisible", "minions", "not-active", "has-turn", "has-gone", "not-turn", "helpless",
	"only-move", "turn-lost", "grappled", "attack-spent", "skill-spent", "move-spent", "reaction-spent", "step-spent",
	"activations-spent", "too-slow", "not-hero", "not-holding", "not-advanced", "turn-used", "too-far", "prone",
	"occupied", "cannot-fly", "out-of-range", "not-adjacent", "no-sight", "unseen", "dropped", "not-ready",
	"not-braced", "not-melee", "not-ranged", "goaded", "wrong-target", "unwilling", "too-spread", "energy", "above-force",
	"no-slot", "in-use", "clash", "after-attack", "offered", "not-lower", "not-rearranged", "recharging", "no-patches",
	"no-grenades", "unhurt", "not-lent"}

// MarshalText implements encoding.TextMarshaler.
func (r Refusal) MarshalText() ([]byte, error) { return refusalNames.Marshal(r) }

// UnmarshalText implements encoding.TextUnmarshaler.
func (r *Refusal) UnmarshalText(text []byte) error { return refusalNames.Unmarshal(text, r) }
