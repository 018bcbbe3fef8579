package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/record"
	"guildhall/ui/internal/kit"
)

var returnKey = kit.CtrlShift(fyne.KeyB)

// returnBar stands above a screen that the GM is visiting from another, and leads back there.
type returnBar struct {
	from kit.Section
	// frame holds the box above the screen.
	box, frame *fyne.Container
}

// Visit implements kit.App.
func (s *shell) Visit(section kit.Section, id record.ID, from string) {
	origin := s.current
	if s.Go(section, id); s.current == origin {
		return
	}
	words := kit.Row(kit.NewIcon(theme.NavigateBackIcon(), kit.Accent),
		kit.Stretch(kit.Line("Back to "+from).Sized(13).Bold().Toned(kit.Accent)),
		kit.Word(returnKey.String()).Sized(11).Bold().Toned(kit.Brass))
	s.back.from = origin
	kit.Replace(s.back.box, kit.Panel(kit.Picked, kit.NewChoice(kit.FlatLook, kit.InsetXY(10, 2, words), s.goBack)))
	s.host.Window.Content().Refresh()
}

func (s *shell) visiting() bool { return s.back.from != "" }

func (s *shell) goBack() { s.Go(s.back.from, "") }

func (b *returnBar) clear() {
	if b.from != "" {
		b.from = ""
		kit.Replace(b.box)
		b.frame.Layout.Layout(b.frame.Objects, b.frame.Size())
	}
}
