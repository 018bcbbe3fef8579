package ui

import (
	"guildhall/core/guild"
	"guildhall/ui/kit"
)

func (s *shell) party() []guild.StatBlock      { return nil }
func (s *shell) showPalette()                  {}
func (s *shell) reportUnreadable()             {}
func (s *shell) keepBackingUp()                {}
func (s *shell) libraryActions() kit.Actions   { return nil }
func (s *shell) helpActions() kit.Actions      { return nil }
func (a *App) remember(string)                 {}
func (a *App) showTrouble(_ string, err error) { a.window.SetContent(kit.Body(kit.Sentence(err))) }
