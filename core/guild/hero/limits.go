package hero

import (
	"guildhall/core/guild"
	"guildhall/core/record"
)

// Limit implements record.Limited. A Hero far outside the game's rules is still within these.
func (h *Hero) Limit(l *record.Limits) {
	l.Within(-guild.MaxStoredScore, guild.MaxStoredScore, h)
	l.Within(-guild.MaxStoredHP, guild.MaxStoredHP, &h.XP, &h.BonusXP, &h.Outlays, &h.Wounds, &h.TempHP)
}
