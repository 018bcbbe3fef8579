package combat

import (
	"slices"

	"guildhall/core/guild/grid"
	"guildhall/core/internal/enum"
)

// Earshot is how many squares away an attack is heard by the unaware, and SleepersEarshot by those who are asleep.
const (
	Earshot         = 12
	SleepersEarshot = 6
)

// Lull is how many rounds go by without an attack before the last foes, if they are unaware, come to look.
const Lull = 10

// Cue is what has told one who is unaware of the fight.
type Cue uint8

// The cues. A later one in this list replaces an earlier.
const (
	NoCue Cue = iota
	CueLull
	CueSound
	CueSight
	CueAttack
)

var cueNames = enum.Names[Cue]{"no-cue", "lull", "sound", "sight", "attack"}

// MarshalText implements encoding.TextMarshaler.
func (c Cue) MarshalText() ([]byte, error) { return cueNames.Marshal(c) }

// UnmarshalText implements encoding.TextUnmarshaler.
func (c *Cue) UnmarshalText(text []byte) error { return cueNames.Unmarshal(text, c) }

func (f *Fighter) takesTurns() bool { return f.Present() && !f.Unaware }

// couldNotice reports whether a cue would be news to it.
func (f *Fighter) couldNotice(cue Cue) bool { return f.Unaware && f.Cue < cue && f.Able() }

// noteHarm is what being attacked or harmed does to the unaware: the GM is asked at once, even after a no.
func (f *Fighter) noteHarm() {
	if f.Unaware {
		f.Cue, f.PutOff = CueAttack, 0
	}
}

// noteAttackOn is what an attack does at its target's end, hit or miss.
func (e *Engine) noteAttackOn(id ID) {
	if len(e.fight.Squads) > 0 {
		e.Fighter(id).noteHarm()
		e.makeNoise(id)
	}
}

// makeNoise lets the unaware hear an attack by or on a combatant. Without a map they all do, and join in the next
// round, or if asleep the one after.
func (e *Engine) makeNoise(source ID) {
	if len(e.fight.Squads) == 0 || e.s.Phase != Fighting {
		return
	}
	e.s.LastAttack = e.s.Round
	for id := range e.IDs {
		switch f := e.Fighter(id); {
		case !f.couldNotice(CueSound):
		case e.s.Map == nil:
			if f.Cue, f.PutOff = CueSound, e.s.Round+1; e.Timing(id).When == Asleep {
				f.PutOff++
			}
		case e.hears(id, source):
			f.Cue = CueSound
		}
	}
}

func (e *Engine) hears(id, source ID) bool {
	if short := int(id) - len(e.earshots); short > 0 {
		e.earshots = slices.Concat(e.earshots, make([]grid.Earshot, short))
	}
	reach := Earshot
	if e.Timing(id).When == Asleep {
		reach = SleepersEarshot
	}
	return e.earshots[id-1].Hears(e.s.Map, e.Footprint(id), reach, e.Footprint(source))
}

// showToUnaware lets the unaware who are awake see an enemy where it stands, if only in passing.
func (e *Engine) showToUnaware(enemy ID) {
	seen := e.Fighter(enemy)
	if len(e.fight.Squads) == 0 || e.s.Map == nil || e.s.Phase != Fighting || !seen.takesTurns() || seen.Hidden {
		return
	}
	for id := range e.IDs {
		f := e.Fighter(id)
		if f.couldNotice(CueSight) && f.Side.Opposes(seen.Side) && e.Timing(id).When != Asleep &&
			!seen.Invisible() && e.sees(id, enemy) {
			f.Cue = CueSight
		}
	}
}

// lookAround lets the unaware see every enemy in their sight.
func (e *Engine) lookAround() {
	if e.anyone(func(f *Fighter) bool { return f.couldNotice(CueSight) }) {
		for id := range e.IDs {
			e.showToUnaware(id)
		}
	}
}

// breakLull stirs an unaware foe when nothing else would move the fight on. A party that has only to hold out or to
// slip past is left in peace.
func (e *Engine) breakLull() {
	if goal := e.fight.Objective.Goal; e.s.Round-e.s.LastAttack <= Lull || goal == HoldOut || goal == ReachPlace ||
		e.anyone(func(f *Fighter) bool { return f.Side == Foes && f.Able() && !f.Unaware }) || e.foesOnTheirWay() {
		return
	}
	for id := range e.IDs {
		if f := e.Fighter(id); f.Side == Foes && f.couldNotice(CueLull) {
			f.Cue, e.s.LastAttack = CueLull, e.s.Round-1
			return
		}
	}
}

// nextToWake is one who has had a cue, or Nobody.
func (e *Engine) nextToWake() ID {
	for id := range e.IDs {
		if f := e.Fighter(id); f.Cue != NoCue && f.Unaware && f.Able() && f.PutOff <= e.s.Round {
			return id
		}
	}
	return Nobody
}

// wake lets a combatant act from its next place in the order, which it has had since initiative.
func (e *Engine) wake(id ID) {
	f := e.Fighter(id)
	f.Unaware, f.Cue, f.PutOff = false, NoCue, 0
	e.emit(Event{Kind: Woke, Whom: id})
}
