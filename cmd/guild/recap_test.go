package main

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/storage/library"
	"guildhall/storage/pdf/pdftest"
)

func TestTheRecapIsForThePlayersUnlessTheGMAsks(t *testing.T) {
	s := newShell(t)
	type recap struct {
		Night int
		Date  string
		Lines []string
	}
	if got := s.run("--json", "recap"); !strings.Contains(got, `"lines": []`) {
		t.Errorf("an empty library's recap is %s", got)
	}
	c := campaign.Campaign{Name: "Tuesdays", Date: "2026-03-14", Notes: "SECRET"}
	c.Note(1, "The bell **fell**.", false, nil)
	c.Note(1, "SECRET plan", true, nil)
	closed := c.CloseNight(guild.Rules(guild.GM), campaign.Night{Notes: "SECRET note"})
	c.Note(2, "Wednesday came.", false, nil)
	lib, err := library.Open(s.path("library.db"))
	if err != nil {
		t.Fatal(err)
	}
	if err := errors.Join(closed, lib.Save(&c), lib.Activate(c.ID), lib.Close()); err != nil {
		t.Fatal(err)
	}
	for args, want := range map[string]recap{
		"recap":           {1, "2026-03-14", []string{"The bell fell."}},
		"recap --night 2": {2, "", []string{"Wednesday came."}},
		"recap --gm": {1, "2026-03-14",
			[]string{"The bell fell.", "GM only: SECRET plan", "GM only: SECRET note"}},
	} {
		got := runJSON[recap](s, strings.Fields(args)...)
		if got.Night != want.Night || got.Date != want.Date || !slices.Equal(got.Lines, want.Lines) {
			t.Errorf("%s gave %v, want %v", args, got, want)
		}
	}
	s.refuses("there is no game night 3", "recap", "--night", "3")
	s.refuses("counts from 1", "recap", "--night", "0")

	s.run("print", "recap", "-o", s.path("recap.pdf"))
	paper := pdftest.Open(t, s.path("recap.pdf"))
	paper.Has("Previously, in Tuesdays", "14 March 2026", "The bell fell.")
	paper.Lacks("SECRET")
}
