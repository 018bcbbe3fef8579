package campaign

import (
	"cmp"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild/campaign"
	"guildhall/core/prose"
	"guildhall/core/wording"
	"guildhall/ui/internal/kit"
)

func (s *Screen) overview() fyne.CanvasObject {
	d := s.editor
	fights, err := d.Fights()
	d.host.Fail(err)
	chases, party := recentChases(d, false), d.shownHeroes()
	if len(party)+len(fights)+len(chases)+len(d.Doc().Prepared) == 0 {
		return s.welcome()
	}
	return s.overviewSheet.fill(d.leftOff(), kit.Grid(2, 400, s.nextMission(), s.upNext(fights, chases)),
		s.party(party), s.summaries())
}

// summaries sum up three of the other pages, and lead to them.
func (s *Screen) summaries() fyne.CanvasObject {
	c := s.editor.Doc()
	summary := func(page tabID, label, headline, detail string) fyne.CanvasObject {
		return kit.NewChoice(kit.CardLook, kit.Inset(12, kit.Spaced(kit.Tight,
			kit.Label(label), kit.Heading(headline).Toned(kit.Ink),
			kit.Caption(excerpt(detail, 130)))), func() { s.Show(page) })
	}
	story, told := "The story begins tonight", "The journal writes itself as you play."
	if n := len(c.Nights); n > 0 {
		story = wording.Count(n, "game night", "game nights") + " played"
		told = cmp.Or(c.Nights[n-1].Notes, "Last time: "+c.Nights[n-1].Awards())
	}
	var worlds, finds []string
	preserved := 0
	for _, t := range c.Timelines {
		if worlds = append(worlds, t.Title()); t.Preserved {
			preserved++
		}
	}
	for _, f := range c.KeptTreasure() {
		finds = append(finds, f.Title())
	}
	purse := campaign.CreditsText(c.Ledger.Balance(campaign.PartyPurse))
	return kit.Grid(3, 240, summary(campaign.JournalPage, "The story so far", story, told),
		summary(timelinesTab, "Timelines", fmt.Sprintf("%d in flux, %d preserved", len(worlds)-preserved, preserved),
			cmp.Or(strings.Join(worlds, ", "), "Chart the worlds that the party will visit.")),
		summary(treasureTab, "The party's treasure", purse+", "+wording.Count(len(finds), "treasure", "treasures"),
			cmp.Or(strings.Join(finds, ", "), "What the party finds belongs to them all.")))
}

func (s *Screen) nextMission() fyne.CanvasObject {
	c := s.editor.Doc()
	m := c.Next()
	if m == nil {
		return kit.Card("", kit.Label("Next mission"), kit.Title("The Guild awaits orders").Sized(22),
			kit.Body("Have a whole night drafted for this party, or write your own scene by scene. "+
				"It then prints as one packet.").Toned(kit.Muted),
			kit.Row(kit.NewButton(draftLabel, theme.DocumentCreateIcon(), s.missions.draftMission).Primary(),
				addButton("New mission", s.missions.new)))
	}
	id, facts := m.ID, kit.Flow()
	if t := c.Timeline(m.Timeline); t != nil {
		facts.Add(kit.Chip(t.Title(), kit.Info))
		facts.Add(stateChip(t))
	}
	fact := func(n int, one, many string) {
		if n > 0 {
			facts.Add(kit.Chip(wording.Count(n, one, many), kit.Muted))
		}
	}
	fact(len(m.Scenes), "scene", "scenes")
	fact(len(m.Encounters()), "fight", "fights")
	fact(len(m.Chases()), "chase", "chases")
	facts.Add(kit.Chip(campaign.CreditsText(m.Pay.Fee), kit.Brass))
	return kit.Card("", kit.Spaced(0, kit.Label("Next mission"), kit.Title(m.Title()).Sized(22)), facts,
		kit.Body(excerpt(prose.Plain(m.Briefing, s.editor.links().For(m.Briefing)), 300)).Italic(),
		kit.Row(s.runButton().Primary(), kit.NewButton("Open mission", nil, func() { s.Show(id) }),
			kit.NewButton("Print packet…", theme.DocumentPrintIcon(), func() { s.editor.PrintPacket(id) })))
}
