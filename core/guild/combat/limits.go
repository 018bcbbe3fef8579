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

// knowsTalents reports whether every Talent that a state refers to is one of the fight's.
func (e *Engine) knowsTalents(s *State) bool {
	unknown := func(ref TalentRef) bool { return ref < 0 || int(ref) > len(e.talents) }
	for _, f := range s.Fighters {
		if slices.ContainsFunc(f.Effects, func(x Effect) bool { return unknown(x.Talent) || x.Talent == 0 && x.Kind != guild.Judged }) {
			return false
		}
	}
	return !unknown(s.Pending.Talent) && !unknown(s.Pending.Ends) &&
		!slices.ContainsFunc(s.Agenda, func(t task) bool { return unknown(t.Talent) }) &&
		!slices.ContainsFunc(s.Zones, func(z Zone) bool { return z.Talent == 0 || unknown(z.Talent) })
}
