package campaign

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"guildhall/ui/internal/kit"
)

func (s *Screen) sample() {
	if !s.editor.host.Fail(s.editor.Sample()) {
		s.editor.reload()
	}
}

func (s *Screen) welcome() fyne.CanvasObject {
	d := s.editor
	way := func(icon fyne.Resource, title, text string, tapped func()) fyne.CanvasObject {
		card := kit.Column(kit.AtLeast(0, 40, kit.NewIcon(icon, kit.Ink)),
			kit.Heading(title).Aligned(fyne.TextAlignCenter), kit.Caption(text).Sized(13).Aligned(fyne.TextAlignCenter))
		return kit.NewChoice(kit.CardLook, kit.Inset(kit.Margin, card), tapped)
	}
	buttons := kit.Row(kit.Stretch(), addButton("New Hero", func() { d.host.Do(kit.NewHero) }).Primary(),
		kit.NewButton("Try the sample night", theme.MediaPlayIcon(), s.sample),
		kit.NewButton(draftLabel, theme.DocumentCreateIcon(), s.missions.draftMission))
	if s.canRecruit() {
		buttons.Add(kit.NewButton("Add from the library…", theme.AccountIcon(), s.recruit))
	}
	buttons.Add(kit.Stretch())
	gap := func(height float32) fyne.CanvasObject { return kit.AtLeast(0, height, kit.Column()) }
	return s.overviewSheet.fill(gap(10), container.NewCenter(kit.Emblem(112)),
		kit.Title("Every timeline needs its Heroes").Sized(36).Fitted(kit.Wrapped).Aligned(fyne.TextAlignCenter),
		kit.Body("Make the first of yours in a few clicks, or look around with a party that is ready to play.\n"+
			"Everything is saved as you go, and can be undone.").
			Sized(15).Toned(kit.Muted).Aligned(fyne.TextAlignCenter),
		gap(2), buttons, gap(20),
		kit.InsetXY(40, 0, kit.Grid(4, 200,
			way(kit.Heroes.Icon(), "Import Heroes",
				"Open the .MAGHero files that your players made on the game's website.",
				func() { d.host.Do(kit.ImportHeroes) }),
			way(kit.Compendium.Icon(), "Meet the monsters",
				"Browse the bestiary, or type Giant +6/12/12 and have a monster.",
				func() { d.host.Go(kit.Compendium, "") }),
			way(kit.Campaign.Icon(), "Prepare a mission",
				"Scenes, fights, people and clues, printed as one packet.", s.missions.new),
			way(kit.Reference.Icon(), "Look up a rule", "Both games, searchable, with the tables of this campaign.",
				func() { d.host.Go(kit.Reference, "") }))))
}
