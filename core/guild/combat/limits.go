package combat

import (
	"slices"

	"guildhall/core/guild"
	"guildhall/core/record"
)

// Limit implements record.Limited. What depends on the Fight too is left to Resume.
func (s *State) Limit(l *record.Limits) {
	record.Each[ID](l, 0, int64(len(s.Fighters)))
	l.Within(0, guild.MaxStoredScore, &s.Round)
}

// Limit implements record.Limited.
func (f *Fighter) Limit(l *record.Limits) {
	l.Within(-guild.MaxStoredScore, guild.MaxStoredScore, &f.Went, &f.Began, &f.Seen, &f.Number, &f.At)
}

// Limit implements record.Limited. A Force indexes a Talent's figures.
func (x *Effect) Limit(l *record.Limits) { l.Within(0, guild.TopForce, &x.Force) }

// Limit implements record.Limited.
func (d *Decision) Limit(l *record.Limits) { l.Within(0, guild.TopForce, &d.Force) }

// ownsState reports whether every combatant, block and Talent that a state refers to is one of this fight's.
func (e *Engine) ownsState(s *State) bool {
	stranger := func(id ID) bool { return id < 1 || int(id) > len(s.Fighters) }
	unknown := func(ref TalentRef) bool { return !upTo(int(ref), len(e.talents)) }
	return len(s.Order) == len(s.Fighters) && !slices.ContainsFunc(s.Order, stranger) &&
		(s.Active == Nobody || !stranger(s.Active)) && !unknown(s.Pending.Talent) && !unknown(s.Pending.Ends) &&
		!slices.ContainsFunc(s.Fighters, func(f Fighter) bool { return !e.ownsFighter(&f) }) &&
		!slices.ContainsFunc(s.Agenda, func(t task) bool { return unknown(t.Talent) }) &&
		!slices.ContainsFunc(s.Zones, func(z Zone) bool { return z.Talent == 0 || unknown(z.Talent) })
}

func (e *Engine) ownsFighter(f *Fighter) bool {
	if f.Block < 0 || f.Block >= len(e.blocks) {
		return false
	}
	b := e.blocks[f.Block]
	for _, x := range f.Effects {
		things := len(b.weapons)
		if x.Condition == guild.Recharging {
			things = len(b.Abilities)
		}
		needsTalent := x.isTalent() || x.Kind != guild.Judged || x.Condition.Is(guild.SaveEnds) ||
			x.Condition == guild.Suppressed
		if !upTo(int(x.Talent), len(e.talents)) || needsTalent && x.Talent == 0 ||
			x.Condition.Is(guild.OfOneThing) && (x.Value < 0 || x.Value >= things) {
			return false
		}
	}
	return upTo(f.Wielding, len(b.weapons)-1)
}
