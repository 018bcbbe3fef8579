package library

import "guildhall/core/guild"

// Rules returns the ruleset that the library is played with.
func (l *Library) Rules() (*guild.Ruleset, error) { return guild.Rules(guild.GM), nil }
