package chase

import (
	"guildhall/core/guild"
	"guildhall/core/record"
)

// Limit implements record.Limited. Each Force of Control Proxy is more dice to roll.
func (v *Vehicle) Limit(l *record.Limits) { l.Within(0, guild.TopForce, &v.Control) }
