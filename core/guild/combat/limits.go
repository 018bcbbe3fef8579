package combat

import (
	"slices"

	"guildhall/core/guild"
	"guildhall/core/record"
)

// Limit implements record.Limited. What depends on the Fight too is left to Resume.
func (s *State) Limit(l *record.Limits) {
	record.Each[ID](l, 0, int64(len(s.Fighters)))
	l.Within(0, guild.MaxStoredScore, &s.Round, &s.Summoned, &s.LastAttack, &s.Ending)
}

// Limit implements record.Limited.
func (f *Fighter) Limit(l *record.Limits) {
	l.Within(-guild.MaxStoredScore, guild.MaxStoredScore, &f.Went, &f.Began, &f.Seen, &f.Number, &f.At, &f.PutOff)
}

// Limit implements record.Limited. A Force indexes a Talent's figures.
func (x *Effect) Limit(l *record.Limits) { l.Within(0, guild.TopForce, &x.Force) }

// Limit implements record.Limited.
func (d *Decision) Limit(l *record.Limits) { l.Within(0, guild.TopForce, &d.Force) }

// ownsState reports whether every combatant, block and Talent that a state refers to is one of this fight's.
func (e *Engine) ownsState(s *State) bool {
	stranger := func(id ID) bool { return id < 1 || int(id) > len(s.Fighters) }
	unknown := func(ref TalentRef) bool { return !upTo(int(ref), len(e.talents)) }
	noAbility := func(ref AbilityRef, needed bool) bool {
		return !upTo(int(ref), len(e.abilities)) || needed && ref == 0
	}
	badTask := func(t task) bool { return unknown(t.Talent) || noAbility(t.Ability, t.Kind >= taskAbility) }
	badZone := func(z Zone) bool { return unknown(z.Talent) || noAbility(z.Ability, z.Talent == 0) }
	return len(s.Order) == len(s.Fighters) && !slices.ContainsFunc(s.Order, stranger) &&
		(s.Active == Nobody || !stranger(s.Active)) && !unknown(s.Pending.Talent) && !unknown(s.Pending.Ends) &&
		!slices.ContainsFunc(s.Fighters, func(f Fighter) bool { return !e.ownsFighter(&f) }) &&
		!slices.ContainsFunc(s.Agenda, badTask) && !slices.ContainsFunc(s.Zones, badZone) && e.ownsQuestion(s)
}

// ownsQuestion reports whether someone in the fight is asked, and about an ability of their own.
func (e *Engine) ownsQuestion(s *State) bool {
	d := &s.Pending
	if !upTo(int(d.Ability), len(e.abilities)) {
		return false
	}
	if d.Who < 1 || int(d.Who) > len(s.Fighters) {
		return d.Question == NoQuestion
	}
	asked := func(a *ability) bool { return a.ref == d.Ability }
	return d.Question != AskAbility || slices.ContainsFunc(e.blocks[s.Fighters[d.Who-1].Block].abilities, asked)
}

func (e *Engine) ownsFighter(f *Fighter) bool {
	if f.Block < 0 || f.Block >= len(e.blocks) || !upTo(int(f.Squad), len(e.fight.Squads)) {
		return false
	}
	b := e.blocks[f.Block]
	for _, x := range f.Effects {
		things := len(b.weapons)
		if x.Condition == guild.Recharging || x.Condition == guild.Counted {
			things = len(b.Abilities)
		}
		needsTalent := x.isTalent() || x.Kind != guild.Judged || x.Condition.Is(guild.SaveEnds) ||
			x.Condition == guild.Suppressed
		if !upTo(int(x.Talent), len(e.talents)) || needsTalent && x.Talent == 0 ||
			!upTo(int(x.Ability), len(e.abilities)) || x.Condition == guild.Suffering && x.Ability == 0 ||
			x.Condition.Is(guild.OfOneThing) && (x.Value < 0 || x.Value >= things) {
			return false
		}
	}
	return upTo(f.Wielding, len(b.weapons)-1)
}
