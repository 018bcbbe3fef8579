package combat

import (
	"guildhall/core/guild"
	"guildhall/core/guild/grid"
	"guildhall/core/internal/enum"
)

// task is a part of an action that is still to happen. Tasks wait on State.Agenda, the next one last,
// so that a fight can be saved at a Decision in the middle of anything.
type task struct {
	Kind        taskKind    `json:"do"`
	Stage       stage       `json:"stage,omitempty"`
	Consequence consequence `json:"then,omitempty"`
	// Question is what an offer asks.
	Question Question `json:"question,omitempty"`
	// Inflicts is what failing a test brings.
	Inflicts guild.Condition `json:"inflicts,omitempty"`
	Score    Score           `json:"score,omitempty"`
	// DoorSide is the side of At that a test's door is on.
	DoorSide grid.Side `json:"door_side,omitempty"`

	Ranged   bool `json:"ranged,omitempty"`
	Adjacent bool `json:"adjacent,omitempty"`
	Plain    bool `json:"plain,omitempty"` // base damage; a walk that provokes nobody; a jump with no At
	Critical bool `json:"critical,omitempty"`
	Halved   bool `json:"halved,omitempty"` // a strike's damage, or a test's if it passes
	Complex  bool `json:"complex,omitempty"`
	Flying   bool `json:"flying,omitempty"`

	With Sources `json:"with,omitempty"` // the modifiers of position that hold
	Off  Sources `json:"off,omitempty"`

	// Who strikes, rolls, walks or decides; Whom is the other party.
	Who    ID        `json:"who,omitempty"`
	Whom   ID        `json:"whom,omitempty"`
	Weapon int       `json:"weapon,omitempty"`
	Talent TalentRef `json:"talent,omitempty"`
	// Ability is the one that is used, resisted or suffered.
	Ability AbilityRef `json:"ability,omitempty"`
	Force   int        `json:"force,omitempty"`
	Name    string     `json:"name,omitempty"`

	Bonus  int `json:"bonus,omitempty"`
	Amount int `json:"amount,omitempty"` // damage, steps walked, or which hazard
	Split  int `json:"split,omitempty"`  // Ambush's dice to hit, or what a helper adds to a test
	Range  int `json:"range,omitempty"`  // of the ability that a test resists

	Natural int       `json:"natural,omitempty"`
	Total   int       `json:"total,omitempty"`
	TN      int       `json:"tn,omitempty"`
	At      grid.Cell `json:"at,omitzero"`
}

// Agenda is the rest of an action that waits for a Decision. Only the engine reads it.
type Agenda []task

type taskKind uint8

const (
	taskStrike taskKind = iota
	taskTest
	taskOffer
	taskWalk
	taskCloseTurn
	taskNextTurn
	taskNextRound
	taskCloseRound
	taskPrompt
	taskHazard
	taskAbility
	taskOwnEffects
	taskOngoing
	taskLastingArea
)

var taskKindNames = enum.Names[taskKind]{
	"strike", "test", "offer", "walk", "close-turn", "next-turn", "next-round", "close-round", "prompt", "hazard",
	"ability", "own-effects", "ongoing", "lasting-area"}

// MarshalText implements encoding.TextMarshaler.
func (k taskKind) MarshalText() ([]byte, error) { return taskKindNames.Marshal(k) }

// UnmarshalText implements encoding.TextUnmarshaler.
func (k *taskKind) UnmarshalText(text []byte) error { return taskKindNames.Unmarshal(text, k) }

// stage is how far a strike, test or step has got. Each can be the last before a Decision.
type stage uint8

const (
	stageRoll stage = iota
	stageLuck
	stageParry
	stageMisfortune
	stageCritical
	stageLand
	stageDamage
	stageProvoked
)

var stageNames = enum.Names[stage]{
	"roll", "luck", "parry", "misfortune", "critical", "land", "damage", "provoked"}

// MarshalText implements encoding.TextMarshaler.
func (s stage) MarshalText() ([]byte, error) { return stageNames.Marshal(s) }

// UnmarshalText implements encoding.TextUnmarshaler.
func (s *stage) UnmarshalText(text []byte) error { return stageNames.Unmarshal(text, s) }

// consequence is what follows from a test.
type consequence uint8

const (
	thenNothing consequence = iota
	thenResist              // Amount of damage, and Inflicts on failing
	thenShake               // passing ends Inflicts
	thenDisarm
	thenGoad
	thenSpot
	thenProbe
	thenCow
	thenOpen
)

var consequenceNames = enum.Names[consequence]{
	"nothing", "resist", "shake", "disarm", "goad", "spot", "probe", "cow", "open"}

// MarshalText implements encoding.TextMarshaler.
func (s consequence) MarshalText() ([]byte, error) { return consequenceNames.Marshal(s) }

// UnmarshalText implements encoding.TextUnmarshaler.
func (s *consequence) UnmarshalText(text []byte) error { return consequenceNames.Unmarshal(text, s) }

func (t *task) passed() bool {
	return t.Natural == guild.Critical || t.Natural != guild.Disaster && t.Total >= t.TN
}

// dependsOnTN reports whether a change in the TN could change the result.
func (t *task) dependsOnTN() bool { return t.Natural != guild.Critical && t.Natural != guild.Disaster }

func (t *task) result() Result {
	switch {
	case t.Natural == guild.Disaster:
		return Disaster
	case t.Critical && t.passed():
		return Critical
	}
	return resultOf(t.passed())
}

func (e *Engine) push(t task) { e.s.Agenda = append(e.s.Agenda, t) }

// topTask is the task that the latest decision or test interrupted.
func (e *Engine) topTask() *task { return &e.s.Agenda[len(e.s.Agenda)-1] }

// runAgenda does what is on the agenda, until it is empty or someone must decide.
func (e *Engine) runAgenda() {
	for len(e.s.Agenda) > 0 && e.s.Pending.Question == NoQuestion {
		t := *e.topTask()
		e.s.Agenda = e.s.Agenda[:len(e.s.Agenda)-1]
		switch t.Kind {
		case taskStrike:
			e.strike(&t)
		case taskTest:
			e.test(&t)
		case taskOffer:
			e.offer(&t)
		case taskWalk:
			e.walk(&t)
		case taskCloseTurn:
			e.closeTurn(t.Who)
		case taskNextTurn:
			e.nextTurn()
		case taskNextRound:
			e.nextRound()
		case taskCloseRound:
			e.closeRound()
		case taskPrompt:
			if e.prompt(false) {
				e.push(t)
			}
		case taskHazard:
			e.dealHazard(&t)
		case taskAbility:
			e.fire(&t)
		case taskOwnEffects:
			e.applyOwnEffects(&t)
		case taskOngoing:
			e.dealOngoing(&t)
		case taskLastingArea:
			e.affectInArea(&t)
		}
	}
}
