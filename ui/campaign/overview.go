package campaign

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"guildhall/core/guild/campaign"
	"guildhall/ui/campaign/internal/desk"
	"guildhall/ui/campaign/internal/pursuit"
	"guildhall/ui/kit"
)

func (s *Screen) overview() fyne.CanvasObject {
	d := s.desk
	fights, err := d.Fights()
	d.Host.Fail(err)
	chases, party := pursuit.Recent(d, false), d.First(desk.AtTable)
	if len(party)+len(fights)+len(chases)+len(d.Doc().Prepared) == 0 {
		return s.welcome()
	}
	return s.overviewSheet.Fill(append([]fyne.CanvasObject{kit.Grid(2, 400, s.nextMission(), s.table(fights, chases))}, s.party(party)...)...)
}

func (s *Screen) sample() {
	if !s.desk.Host.Fail(s.desk.Sample()) {
		s.desk.Reload()
	}
}

func (s *Screen) welcome() fyne.CanvasObject {
	d := s.desk
	way := func(icon fyne.Resource, title, text string, tapped func()) fyne.CanvasObject {
		return kit.NewChoice(kit.CardLook, kit.Inset(kit.Margin, kit.Column(kit.AtLeast(0, 40, widget.NewIcon(icon)),
			kit.Heading(title).Aligned(fyne.TextAlignCenter), kit.Caption(text).Sized(13).Aligned(fyne.TextAlignCenter))), tapped)
	}
	buttons := kit.Row(kit.Stretch(), desk.Add("New Hero", func() { d.Host.Do(kit.NewHero) }).Primary(),
		kit.NewButton("Try a sample party and encounter", theme.MediaPlayIcon(), s.sample))
	if n := len(s.unattached()); n > 0 {
		buttons.Add(kit.NewButton(fmt.Sprintf("Add from the library (%d)…", n), theme.AccountIcon(), s.recruit))
	}
	buttons.Add(kit.Stretch())
	gap := func(height float32) fyne.CanvasObject { return kit.AtLeast(0, height, kit.Column()) }
	return s.overviewSheet.Fill(gap(44),
		kit.Title("Every timeline needs its Heroes").Sized(36).Fitted(kit.Wrapped).Aligned(fyne.TextAlignCenter),
		kit.Body("Make the first of yours in a few clicks, or look around with a party that is ready to play.\nEverything is saved as you go, and can be undone.").
			Sized(15).Toned(kit.Muted).Aligned(fyne.TextAlignCenter),
		gap(6), buttons, gap(44),
		kit.InsetXY(40, 0, kit.Grid(4, 200,
			way(kit.Heroes.Icon(), "Import Heroes", "Open the .MAGHero files that your players made on the game's website.", func() { d.Host.Do(kit.ImportHeroes) }),
			way(kit.Compendium.Icon(), "Meet the monsters", "Browse the bestiary, or type Giant +6/12/12 and have a monster.", func() { d.Host.Go(kit.Compendium, "") }),
			way(kit.Campaign.Icon(), "Prepare a mission", "A briefing, fights, checks and pay, printed as one packet.", s.missions.New),
			way(kit.Reference.Icon(), "Look up a rule", "Both games, searchable, with the tables of this campaign.", func() { d.Host.Go(kit.Reference, "") }))))
}

// excerpt shortens a text at the end of a word.
func excerpt(text string, longest int) string {
	letters := []rune(strings.Join(strings.Fields(text), " "))
	if len(letters) <= longest {
		return string(letters)
	}
	cut := string(letters[:longest])
	if i := strings.LastIndex(cut, " "); i > 0 {
		cut = cut[:i]
	}
	return cut + "…"
}

func (s *Screen) nextMission() fyne.CanvasObject {
	c := s.desk.Doc()
	m := c.Next()
	if m == nil {
		return kit.Card("", kit.Label("Next mission"), kit.Title("The Guild awaits orders").Sized(22),
			kit.Body("Write a briefing, line up its encounters and agree the pay. The whole mission then prints as one packet.").Toned(kit.Muted),
			kit.Row(desk.Add("New mission", s.missions.New).Primary()))
	}
	id, facts := m.ID, kit.Flow()
	if t := c.Timeline(m.Timeline); t != nil {
		facts.Add(kit.Chip(t.Title(), kit.Info))
		facts.Add(desk.StateChip(t))
	}
	fact := func(n int, one, many string) {
		if n > 0 {
			facts.Add(kit.Chip(kit.Count(n, one, many), kit.Muted))
		}
	}
	fact(len(m.Encounters), "encounter", "encounters")
	fact(len(m.Chases), "chase", "chases")
	fact(len(m.Checks), "check", "checks")
	facts.Add(kit.Chip(desk.Coins(m.Pay.Fee), kit.Brass))
	return kit.Card("", kit.Spaced(0, kit.Label("Next mission"), kit.Title(m.Title()).Sized(22)), facts, kit.Body(excerpt(m.Briefing, 300)).Italic(),
		kit.Row(kit.NewButton("Open mission", nil, func() { s.Show(id) }).Primary(),
			kit.NewButton("Print packet…", theme.DocumentPrintIcon(), func() { s.desk.PrintPacket(id) })))
}

// table shows what is waiting to be resumed, then what is ready to be played.
func (s *Screen) table(fights, chases []desk.Unfinished) fyne.CanvasObject {
	const most = 4
	d := s.desk
	var rows []fyne.CanvasObject
	resume := func(u desk.Unfinished, tapped func()) {
		rows = append(rows, kit.Callout(kit.Brass, desk.Entry(u.Title, u.Detail, kit.NewButton("Resume", theme.MediaPlayIcon(), tapped).Primary())))
	}
	for _, f := range fights[:min(len(fights), most-1)] {
		resume(f, func() { d.Host.Go(kit.Encounters, f.ID) })
	}
	for _, c := range chases[:min(len(chases), most-len(rows))] {
		resume(c, func() { s.Show(c.ID) })
	}
	var next campaign.Mission
	if m := d.Doc().Next(); m != nil {
		next = *m
	}
	for i := 0; i < len(next.Encounters) && len(rows) < most; i++ {
		if e, err := d.Encounters.Get(next.Encounters[i]); err == nil {
			rows = append(rows, desk.Entry(e.Title(), e.Summary(), kit.NewButton("Open", nil, func() { d.Host.Go(kit.Encounters, e.ID) })))
		}
	}
	for _, plan := range next.Chases[:min(len(next.Chases), most-len(rows))] {
		rows = append(rows, desk.Entry(pursuit.PlanName(plan), pursuit.Outline(d.Rules, plan), pursuit.StartButton(d, plan)))
	}
	if len(rows) == 0 {
		rows = append(rows, kit.Title("All quiet").Sized(22),
			kit.Body("A fight or chase that you leave unfinished waits here, at the turn where you stopped.").Toned(kit.Muted),
			kit.Row(desk.Add("New encounter", func() { d.Host.Do(kit.NewEncounter) }), desk.Add("New chase…", func() { pursuit.New(d) })))
	}
	return kit.Card("", append([]fyne.CanvasObject{kit.Label("On the table")}, rows...)...)
}
