package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"guildhall/ui/internal/kit"
)

type rail struct {
	view   fyne.CanvasObject
	places map[kit.Section]*kit.Choice
}

func newRail(s *shell) *rail {
	r := &rail{places: map[kit.Section]*kit.Choice{}}
	top := kit.Spaced(kit.Tight)
	for _, section := range sections() {
		r.places[section.id] = railButton(section.id.Title(), section.id.Icon(), func() { s.Go(section.id, "") })
		top.Objects = append(top.Objects, r.places[section.id])
	}
	foot := kit.Spaced(kit.Tight, playersButton(s),
		railButton("Find", theme.SearchIcon(), s.showPalette),
		railButton("Dice", kit.DiceIcon, func() { s.tray.Toggle() }))
	r.view = kit.Panel(kit.Rail, container.NewVScroll(kit.Inset(5, kit.Border(top, foot, nil, nil))))
	return r
}

// playersButton says what the players' screen is doing, since the GM may be unable to see it.
func playersButton(s *shell) *kit.Choice {
	status := kit.Word("").Sized(10).Toned(kit.RailInk).Aligned(fyne.TextAlignCenter)
	var button *kit.Choice
	button = railButton("Players", theme.ComputerIcon(), func() {
		menu, at := fyne.NewMenu("", s.players.Menu()...), fyne.NewPos(button.Size().Width, 0)
		widget.ShowPopUpMenuAtRelativePosition(menu, s.host.Window.Canvas(), at, button)
	}, status)
	s.players.OnChanged = func() { status.Set(s.players.Status()) }
	s.players.OnChanged()
	return button
}

func railButton(title string, icon fyne.Resource, tapped func(), below ...fyne.CanvasObject) *kit.Choice {
	return kit.NewChoice(kit.RailLook, kit.InsetXY(4, 9, kit.Spaced(kit.Tight,
		kit.AtLeast(0, 24, kit.NewIcon(icon, kit.RailInk)),
		kit.Word(title).Sized(11).Bold().Toned(kit.RailInk).Aligned(fyne.TextAlignCenter),
		kit.Column(below...))), tapped)
}

func (r *rail) pick(current kit.Section) {
	for section, place := range r.places {
		place.SetPicked(section == current)
	}
}
