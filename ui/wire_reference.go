package ui

import "guildhall/ui/kit"

// topics are the palette's Talents and rules.
func (s *shell) topics() []kit.Option { return nil }
