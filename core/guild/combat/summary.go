package combat

import (
	"guildhall/core/guild"
	"guildhall/core/internal/enum"
	"guildhall/core/record"
)

// Outcome is how the fight stands for the party.
type Outcome uint8

// The outcomes. If both sides fall together, the party has lost.
const (
	Undecided Outcome = iota
	Won
	Lost
)

var outcomeNames = enum.Names[Outcome]{"undecided", "won", "lost"}

// MarshalText implements encoding.TextMarshaler.
func (o Outcome) MarshalText() ([]byte, error) { return outcomeNames.Marshal(o) }

// UnmarshalText implements encoding.TextUnmarshaler.
func (o *Outcome) UnmarshalText(text []byte) error { return outcomeNames.Unmarshal(text, o) }

// Outcome is Lost when no Hero can attack (or with no Heroes, nobody of the party), and Won when no foe can and
// none is still to come. It ends nothing: the GM may yet bring in more. It waits for any ability that a fall has set
// off. A fight that was finished with a Verdict has that for its outcome.
func (e *Engine) Outcome() Outcome {
	if e.s.Ending.Outcome != Undecided {
		return e.s.Ending.Outcome
	}
	if all := e.s.Fighters; max(e.ableHero, e.ableFoe) < len(all) {
		h, f := &all[e.ableHero], &all[e.ableFoe]
		if h.Able() && f.Able() && h.Side == Party && f.Side == Foes && e.blocks[h.Block].hero {
			return Undecided
		}
	}
	var heroes, ableHeroes, ableAllies, ableFoes, foesToCome bool
	for i := range e.s.Fighters {
		switch f := &e.s.Fighters[i]; {
		case f.Side == Foes:
			if f.Able() {
				ableFoes, e.ableFoe = true, i
			}
			foesToCome = foesToCome || f.Status == Awaited && e.s.Phase != Finished
		case f.Side != Party:
		case e.blocks[f.Block].hero && f.Status != Removed:
			if heroes = true; f.Able() {
				ableHeroes, e.ableHero = true, i
			}
		default:
			ableAllies = ableAllies || f.Able()
		}
		if ableHeroes && ableFoes {
			return Undecided
		}
	}
	switch {
	case e.fallUnresolved():
	case !ableHeroes && (heroes || !ableAllies):
		return Lost
	case ableFoes || foesToCome:
	case e.protectedHasFallen():
		return Lost
	default:
		return Won
	}
	return Undecided
}

// Summary is what came of a fight.
type Summary struct {
	Outcome Outcome
	Rounds  int
	Seconds int
	Results []FighterResult
}

// FighterResult is what came of one combatant, with all that is written back to a Hero.
type FighterResult struct {
	ID     ID
	Source record.ID
	Proxy  int // as in Block
	Name   string
	Hero   bool
	Status Status

	HP, MaxHP         int
	Energy, MaxEnergy int
	// TempHP leaves out what a Talent gave, which fades five minutes after the fight.
	TempHP int
	// Carried are the Talents still at work, for the Arrival of a fight that follows within five minutes.
	Carried []Carried
	Tally
}

// Summary sums up the fight so far. After Finish, nobody in it is still dying.
func (e *Engine) Summary() Summary {
	s := Summary{Outcome: e.Outcome(), Rounds: e.s.Round, Seconds: e.s.Round * e.rules.RoundSeconds}
	for id := range e.IDs {
		f, b := e.Fighter(id), e.block(id)
		if f.Status == Merged || f.Status == Awaited {
			continue
		}
		fighter := FighterResult{ID: id, Source: b.Source, Proxy: b.Proxy, Name: e.Name(id),
			Hero: b.hero, Status: f.Status,
			HP: f.HP, MaxHP: f.MaxHP, Energy: f.Energy, MaxEnergy: b.MaxEnergy, Tally: f.Tally}
		if !f.Using(guild.GrantsTempHP) {
			fighter.TempHP = f.TempHP
		}
		for _, x := range f.Effects {
			if x.isTalent() && !x.Permanent && x.Mode != guild.OneShot && e.talent(x.Talent).carriesOver() {
				fighter.Carried = append(fighter.Carried, Carried{Talent: e.talent(x.Talent).ID, Force: x.Force})
			}
		}
		s.Results = append(s.Results, fighter)
	}
	return s
}
