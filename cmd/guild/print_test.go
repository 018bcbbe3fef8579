package main

import (
	"os"
	"path/filepath"
	"testing"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/hero/pregen"
	"guildhall/storage/library"
	"guildhall/storage/pdf/pdftest"
)

func (s shell) printed(args ...string) *pdftest.File {
	s.t.Helper()
	s.run(append(append([]string{"print"}, args...), "-o", s.path("out.pdf"))...)
	return pdftest.Open(s.t, s.path("out.pdf"))
}

func TestPrintSheets(t *testing.T) {
	s := newShell(t)
	s.run("hero", "new", "--archetype", "Sniper", "--name", "Łukasz", "--level", "2", "--seed", "1")
	sheet := s.printed("hero", "łukasz", "--paper", "A4")
	sheet.Has("Łukasz", "Level 2", "Page 1 of 1")
	if width := sheet.Pages[0].Width; int(width) != 595 {
		t.Errorf("A4 is %v points wide", width)
	}
	s.printed("creature", "Ogre +7/13/31", "Giant", "--paper", "letter").Has("Ogre", "+7 to hit", "Giant")
	s.printed("creature", "Giant", "--parts", "boss-pages").Has("Hit points 12")
	s.printed("bestiary", "--search", "giant").Has("Bestiary", "Giant")
	s.printed("benchmarks").Has("Tier III")
	s.printed("blank", "--rules", "web").Has("11 + rating")
	s.printed("screen", "--large-print", "--save-ink").Has("Dying")
	s.printed("handout").Has("d20 + stat + skill")
	s.printed("chase").Has("Escaped")
}

func TestPrintAMission(t *testing.T) {
	s := newShell(t)
	lib, err := library.Open(s.path("library.db"))
	if err != nil {
		t.Fatal(err)
	}
	defer lib.Close()
	s.refuses("no mission ahead", "print", "packet", "-o", s.path("out.pdf"))
	r := guild.Rules(guild.GM)
	party := pregen.SampleParty(r)[:1]
	party[0].ID = library.NewID()
	fight, err := encounter.Sample(r, library.Creatures(lib), party)
	if err != nil {
		t.Fatal(err)
	}
	fight.ID, fight.Name = library.NewID(), "Ford"
	mission := campaign.Mission{Name: "Heist", Secrets: "The butler did it."}
	mission.ID, mission.Scenes = library.NewID(), campaign.Fights(fight.ID)
	c := campaign.Campaign{}
	c.Missions = append(c.Missions, mission.ID)
	c.Join(r, party[0].ID)
	if err := lib.Save(&party[0], &fight, &mission, &c); err != nil {
		t.Fatal(err)
	}
	s.printed("encounter", "Ford").Has("Initiative ladder", "1 inch", party[0].Name)
	s.printed("encounter", "Ford", "--parts", "battle-maps").Lacks("Initiative ladder")
	s.printed("packet", "Heist").Has("The butler did it.", "Initiative ladder", "Hit points")
	s.printed("packet", "--players", "--no-both-sides").Lacks("butler", "Ford")
	s.printed("party").Has("The party at a glance", party[0].Name)
}

func TestPrintRefusalsLeaveTheFileAlone(t *testing.T) {
	s := newShell(t)
	out := s.path("kept.pdf")
	if err := os.WriteFile(out, []byte("%PDF- as it was"), 0o600); err != nil {
		t.Fatal(err)
	}
	s.refuses("Nobody", "print", "hero", "Nobody", "-o", out)
	s.refuses("letter or a4", "print", "blank", "--paper", "legal", "-o", out)
	s.refuses("stat-cards, boss-pages", "print", "creature", "Giant", "--parts", "cards", "-o", out)
	s.refuses("not a TrueType font", "print", "blank", "--font", out, "-o", out)
	s.refuses("folder does not exist", "print", "blank", "-o", s.path("nowhere/x.pdf"))
	s.refuses("library itself", "print", "blank", "-o", s.path("library.db"))
	if kept, _ := os.ReadFile(out); string(kept) != "%PDF- as it was" {
		t.Errorf("the file now holds %.20q", kept)
	}
	if trash, _ := filepath.Glob(s.path("library.db.backups/replaced/*")); len(trash) > 0 {
		t.Errorf("the trash holds %v", trash)
	}
}

func TestPrintListsWhatItCouldNotPrint(t *testing.T) {
	s := newShell(t)
	type outcome struct {
		Pages     int
		Unprinted string
	}
	if got := runJSON[outcome](s, "print", "creature", "Odd \u0378 +3/12/8", "-o",
		s.path("out.pdf")); got != (outcome{1, "\u0378"}) {
		t.Errorf("got %+v", got)
	}
}
