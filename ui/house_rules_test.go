package ui

import (
	"bytes"
	"fmt"
	"testing"

	"fyne.io/fyne/v2"

	"guildhall/core/guild/encounter"
	"guildhall/core/guild/encounter/fight"
	"guildhall/storage/library"
	"guildhall/storage/pdf"
	"guildhall/storage/pdf/pdftest"
	"guildhall/ui/internal/kit"
)

func TestAHouseRuleReachesEverythingButTheFightUnderWay(t *testing.T) {
	v := startVisit(t)
	s := v.app.shell
	v.must(s.addSample())
	party, err := s.lib.Party()
	v.must(err)
	rating := party[0].Sheet(s.Rules()).Defense.Total() - 12
	encounters, err := library.ShelfOf[encounter.Encounter](s.lib).All()
	v.must(err)
	second := encounters[0].Clone()
	second.ID, second.Revision, second.Name = "", 0, "Another"
	v.must(s.lib.Save(&second))
	run := func(e *encounter.Encounter) {
		s.Go(kit.Encounters, e.ID)
		v.find("Run the encounter")
	}
	run(&encounters[0])

	v.find("Contents of the rules")
	v.Tap("House rules")
	v.Fill("Base Defense", "40")
	v.Sees(party[0].Name, fmt.Sprintf("Defense %d\u00a0→\u00a0%d", 12+rating, 40+rating))
	v.Tap("Apply")

	s.Go(kit.Heroes, party[0].ID)
	v.Sees("40 base")
	v.find("R1")
	v.Sees("Defense is 40 + Defense rating", "House rule. Book: Defense is 12")

	g, err := pdf.GuildOf(s.lib)
	v.must(err)
	var paper bytes.Buffer
	_, err = g.Screen().Write(t.Context(), &paper, pdf.Options{}, nil)
	v.must(err)
	pdftest.Read(t, paper.Bytes()).Has("Base Defense")

	v.Press(fyne.KeyEscape)
	run(&second)
	fights, err := library.ShelfOf[fight.Record](s.lib).All()
	v.must(err)
	if len(fights) != 2 {
		t.Fatalf("there are %d fights", len(fights))
	}
	for _, f := range fights {
		want := map[bool]int{true: 40, false: 12}[f.Encounter == second.ID]
		if f.Rules.Heroes.DefenseBase != want || f.Blocks[0].Defense != want+rating {
			t.Errorf("%s has base Defense %d, and its first Hero %d", f.Title(), f.Rules.Heroes.DefenseBase,
				f.Blocks[0].Defense)
		}
	}
}
