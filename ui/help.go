package ui

import (
	"slices"

	"fyne.io/fyne/v2"

	"guildhall/assets/about"
	"guildhall/ui/internal/kit"
)

func (s *shell) helpActions() kit.Actions {
	return kit.Actions{
		{ID: kit.ShowKeys, Menu: kit.HelpMenu, Title: "Keys", Key: kit.Bare(fyne.KeyF1), Run: s.showKeys},
		{ID: kit.LookUpRule, Menu: kit.HelpMenu, Title: "Look up a rule…", Key: kit.CtrlShift(fyne.KeyK),
			Run: s.lookUpRule},
		{Menu: kit.HelpMenu, Title: "About " + about.Name, Run: s.showAbout},
	}
}

func keyRow(key, does string) fyne.CanvasObject {
	return kit.Row(kit.AtLeast(104, 0, kit.Word(key).Sized(13).Bold().Toned(kit.Brass)),
		kit.Stretch(kit.Body(does).Sized(13)))
}

func (s *shell) showKeys() {
	here, everywhere := kit.Spaced(2), kit.Spaced(2)
	// The keys that work just now come first.
	now := slices.DeleteFunc(s.currentActions(), func(a kit.Action) bool { return !a.Available() })
	for _, a := range append(now, slices.DeleteFunc(s.currentActions(), kit.Action.Available)...) {
		switch {
		case a.Key == kit.Key{}:
		case a.Menu == kit.ScreenMenu:
			here.Add(keyRow(a.Key.String(), a.Title))
		default:
			everywhere.Add(keyRow(a.Key.String(), a.Title))
		}
	}
	if lister, ok := s.screens[s.current].(kit.KeyLister); ok {
		for _, k := range lister.Keys() {
			here.Add(keyRow(k.Keys, k.Does))
		}
	}
	everywhere.Add(keyRow("Tab", "Next field or button; Shift+Tab goes back"))
	everywhere.Add(keyRow("Enter, Escape", "Confirm or close a dialog"))
	everywhere.Add(keyRow("Escape", "Leave a field, so that letter keys work"))
	everywhere.Add(keyRow(kit.Ctrl(fyne.KeyQ).String(), "Quit"))
	const longestCard = 26
	var cards []fyne.CanvasObject
	for rows := range slices.Chunk(here.Objects, longestCard) {
		cards = append(cards, kit.Card(s.current.Title(), kit.Spaced(2, rows...)))
	}
	cards = append(cards, kit.Card("Everywhere", everywhere))
	s.host.Open(&kit.Dialog{Title: "Keys", Width: float32(430 * len(cards)), Content: kit.Grid(3, 300, cards...)})
}

func (s *shell) showAbout() {
	emblem := kit.Emblem(72)
	content := kit.Column(kit.Row(emblem, kit.Stretch(kit.Title(about.Name+" "+about.Version),
		kit.Body("An offline workshop and table for the game master. "+
			"It is an unofficial tool, and neither game's author has endorsed it."))))
	for _, credit := range about.Credits {
		content.Add(kit.Field(credit.For, kit.Body(credit.To)))
	}
	content.Add(kit.Field("This library", kit.Caption(s.lib.Path())))
	s.host.Open(&kit.Dialog{Title: "About", Width: 560, Content: content})
}
