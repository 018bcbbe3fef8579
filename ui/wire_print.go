package ui

import (
	"errors"

	"fyne.io/fyne/v2"

	"guildhall/core/guild/campaign"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/hero"
	"guildhall/core/guild/prep"
	"guildhall/core/record"
	"guildhall/storage/library"
	"guildhall/storage/pdf"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/printing"
)

// print opens the print dialog.
func (s *shell) print(doc pdf.Document) { printing.Open(s.host, doc) }

// printGuild prints a document drawn from the active campaign.
func (s *shell) printGuild(document func(pdf.Guild) (pdf.Document, error), notices ...printing.Notice) {
	g, err := pdf.GuildOf(s.lib)
	if s.host.Fail(err) {
		return
	}
	g.Rules, g.Forecasts, g.KnownOdds = s.Rules(), s.forecasts().Options(), s.forecasts().Known
	if doc, err := document(g); !s.host.Fail(err) {
		printing.Open(s.host, doc, notices...)
	}
}

func (s *shell) printSheet(sheet func(pdf.Guild) pdf.Document) {
	s.printGuild(func(g pdf.Guild) (pdf.Document, error) { return sheet(g), nil })
}

// Pages are laid out in the background, so each of these prints a copy.

func (s *shell) printHeroes(heroes []hero.Hero) {
	copies := make([]hero.Hero, len(heroes))
	for i := range heroes {
		copies[i] = heroes[i].Clone()
	}
	s.printSheet(func(g pdf.Guild) pdf.Document { return g.HeroSheets(copies...) })
}

func (s *shell) printCreatures(creatures []creature.Creature) {
	copies := make([]creature.Creature, len(creatures))
	for i := range creatures {
		copies[i] = creatures[i].Clone()
	}
	s.printSheet(func(g pdf.Guild) pdf.Document { return g.CreatureSheets(copies...) })
}

func (s *shell) printEncounter(e encounter.Encounter) {
	s.printGuild(func(g pdf.Guild) (pdf.Document, error) { return g.EncounterSheets(e.Clone()) })
}

func (s *shell) printPacket(mission record.ID) {
	m, err := library.ShelfOf[campaign.Mission](s.lib).Get(mission)
	if s.host.Fail(err) {
		return
	}
	s.printGuild(func(g pdf.Guild) (pdf.Document, error) { return g.Packet(m) },
		func(closeDialog func()) (fyne.CanvasObject, func()) {
			return s.forecasts().Attention(&m, func(note prep.Note) {
				switch closeDialog(); {
				case note.Hero != "":
					s.Go(kit.Heroes, note.Hero)
				case note.Encounter != "":
					s.Go(kit.Encounters, note.Encounter)
				default:
					s.Go(kit.Campaign, mission)
				}
			})
		})
}

func (s *shell) printGarage()     { s.printGuild(pdf.Guild.Garage) }
func (s *shell) printChaseTrack() { s.printSheet(pdf.Guild.ChaseTrack) }

func (s *shell) printNextPacket() {
	switch m, err := s.lib.NextMission(); {
	case errors.Is(err, library.ErrNoMissionAhead):
		s.host.Fail(err, kit.Remedy{Label: "Go to Campaign", Run: func() { s.Go(kit.Campaign, "") }})
	case !s.host.Fail(err):
		s.printPacket(m.ID)
	}
}

func (s *shell) printBestiary() {
	s.printGuild(func(g pdf.Guild) (pdf.Document, error) {
		all, err := g.Creatures.All()
		return g.Bestiary(all...), err
	})
}

func (s *shell) printActions() kit.Actions {
	sheet := func(of func(pdf.Guild) pdf.Document) func() { return func() { s.printSheet(of) } }
	return kit.Actions{
		{Menu: kit.PrintMenu, Title: "Print the next mission's packet…", Key: kit.CtrlShift("P"),
			Run: s.printNextPacket},
		{Menu: kit.PrintMenu, Title: "Print the party…", Run: func() { s.printGuild(pdf.Guild.Party) }},
		{Menu: kit.PrintMenu, Title: "Print vehicles and proxies…", Run: s.printGarage},
		{Menu: kit.PrintMenu, Title: "Print the bestiary…", Run: s.printBestiary},
		{Menu: kit.PrintMenu, Title: "Print the GM screen…", Run: sheet(pdf.Guild.Screen)},
		{Menu: kit.PrintMenu, Title: "Print the benchmark tables…", Run: sheet(pdf.Guild.Benchmarks)},
		{Menu: kit.PrintMenu, Title: "Print a blank Hero sheet…", Run: sheet(pdf.Guild.BlankSheet)},
		{Menu: kit.PrintMenu, Title: "Print a new player's handout…", Run: sheet(pdf.Guild.Handout)},
		{Menu: kit.PrintMenu, Title: "Print a chase track…", Run: s.printChaseTrack},
	}
}
