package ui

import (
	"fmt"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"guildhall/core/guild/campaign"
	"guildhall/core/guild/encounter"
	"guildhall/storage/library"
	"guildhall/ui/internal/drafting"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/kittest"
)

func (v visit) campaign() campaign.FullCampaign {
	c, err := library.FullCampaignsOf(v.app.shell.lib).Active()
	v.must(err)
	return c
}

func TestADraftIsKeptAndUndoneAsOneStep(t *testing.T) {
	v := startVisit(t)
	has := func(missions, npcs, fights int) {
		t.Helper()
		c := v.campaign()
		entries, err := v.app.shell.lib.Entries(encounter.Kind)
		if v.must(err); len(c.Prepared) != missions || len(c.NPCs) != npcs || len(entries) != fights {
			t.Fatalf("there are %d missions, %d NPCs and %d fights", len(c.Prepared), len(c.NPCs), len(entries))
		}
	}
	v.Tap("Draft tonight's mission")
	kittest.Find[*kit.Select[int]](v.Window)[0].SetSelected("1 fight")
	v.Tap("Any")
	v.Type("Baron Mould")
	v.Press("Return")
	v.Sees("Baron Mould · ")
	has(0, 0, 0)
	v.Tap("Keep this mission")
	has(1, 5, 1)
	v.Sees("Clues and secrets", "Baron Mould")
	v.app.shell.undo()
	has(0, 0, 0)
	v.app.shell.redo()
	has(1, 5, 1)
}

func TestOneKeyRollsOnTheTables(t *testing.T) {
	v := startVisit(t)
	v.Press(drafting.TablesKey.Name)
	v.Sees("NPC", "NAME", "PLACE", "COMPLICATION", "TREASURE")
	v.Tap("Keep")
	v.Tap("Give to the party")
	v.Tap("My entries…")
	v.Type("Lamplighter: to see the sun")
	v.Tap("Save")
	if c := v.campaign(); len(c.NPCs) != 1 || len(c.Treasure) != 1 ||
		c.Tables[0].Text != "Lamplighter: to see the sun" {
		t.Errorf("the campaign has %v, %v and %v", c.NPCs, c.Treasure, c.Tables)
	}
}

func TestAnNPCIsMentionedAndJoinsAFightByName(t *testing.T) {
	v := startVisit(t)
	c, s := v.campaign(), v.app.shell
	c.NPCs = []campaign.NPC{{ID: "odile", Name: "Odile Varga", Shorthand: "+4/13/21"}}
	m := campaign.Mission{Name: "Tuesday"}
	m.AddScenes(campaign.Scene{Title: "The tower"},
		campaign.Scene{Title: "The opera", Text: "Here hides @odile varga."})
	c.Add("mission", m)
	v.must(library.FullCampaignsOf(s.lib).Put(&c))

	s.Go(kit.Campaign, "odile")
	for _, w := range kittest.Find[fyne.Widget](v.Window) {
		if fmt.Sprintf("%T", w) == "*campaign.editableTitle" {
			test.TapCanvas(v.Canvas(), fyne.CurrentApp().Driver().AbsolutePositionForObject(w).AddXY(20, 10))
		}
	}
	v.Type("The Clockmaker")
	v.Tap("Tuesday, scene 2: The opera")
	v.Sees("Here hides The Clockmaker.")

	v.Tap("Fight…")
	v.Press("Return")
	v.Type("+clockm")
	v.Press("Return")
	v.Sees("The Clockmaker", "+4/13/21")
	v.Tap("Back to Tuesday, scene 2: The opera")
	v.Sees("Here hides The Clockmaker.", "Fight")
}
