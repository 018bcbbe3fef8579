package guild

import "guildhall/core/record"

// Limits on what is stored. An editor stops at MaxScore, but its figures add up, so these lie well past it.
const (
	MaxStoredScore = 100_000
	MaxStoredHP    = 100_000_000
	maxStoredTrack = 100
)

// Limit implements record.Limited.
func (b *StatBlock) Limit(l *record.Limits) {
	l.Within(-MaxStoredScore, MaxStoredScore, b)
	l.Within(0, MaxStoredHP, &b.MaxHP)
}

// Limit implements record.Limited. An area is laid out a square at a time.
func (a *Ability) Limit(l *record.Limits) { l.Within(0, MaxAreaSize, &a.Size) }

// Limit implements record.Limited.
func (t *Talent) Limit(l *record.Limits) {
	l.Within(-MaxStoredScore, MaxStoredScore, t)
	l.Within(0, TopForce, &t.MinForce, &t.MaxForce)
}

// Limit implements record.Limited, for the rules that a fight or a chase has frozen.
func (r *Ruleset) Limit(l *record.Limits) {
	l.Within(-MaxStoredScore, MaxStoredScore, r)
	l.Within(-record.MaxNumber, record.MaxNumber, &r.Credits)
}

// Limit implements record.Limited. A chase's track is drawn a place at a time.
func (v *VehicleRules) Limit(l *record.Limits) { l.Within(0, maxStoredTrack, &v.EscapeRange) }

// Limit implements record.Limited.
func (t *TalentRules) Limit(l *record.Limits) { l.Within(0, MaxStoredScore, &t.Sustained, &t.OneShot) }

// Limit implements record.Limited.
func (p *Price) Limit(l *record.Limits) { l.Within(0, MaxStoredScore, p) }
