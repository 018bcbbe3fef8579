package ui

import (
	"reflect"
	"testing"

	"guildhall/core/guild/campaign"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/hero/pregen"
	"guildhall/storage/library"
	"guildhall/ui/internal/kit"
)

// showNight opens a mission for Ada and Bo, with two fights against a rat and a rest between them.
func (v visit) showNight() {
	c, s := v.campaign(), v.app.shell
	for i, h := range pregen.Builtin().Party(s.Rules(), 2, 1, 1) {
		h.Name = []string{"Ada", "Bo"}[i]
		v.must(s.lib.Save(&h))
		c.Join(s.Rules(), h.ID)
	}
	rat, err := creature.Parse(s.Rules(), "Rat +1/11/4")
	v.must(err)
	m := campaign.Mission{Name: "Tuesday", Briefing: "Go."}
	for _, name := range []string{"Cellar", "Attic"} {
		e := encounter.Encounter{Name: name, WholeParty: true}
		e.Add(s.Rules(), &rat, 1)
		v.must(s.lib.Save(&e))
		m.AddScenes(campaign.Scene{Title: "The " + name, Encounter: e.ID, Rest: campaign.Breather})
	}
	c.Add("mission", m)
	v.must(library.FullCampaignsOf(s.lib).Put(&c))
	s.Go(kit.Campaign, "mission")
}

func (v visit) foes() (all [][]encounter.Group) {
	fights, err := library.ShelfOf[encounter.Encounter](v.app.shell.lib).All()
	v.must(err)
	for _, e := range fights {
		all = append(all, e.Groups)
	}
	return all
}

func TestANightIsTunedAsOnePreviewedStepThatUndoes(t *testing.T) {
	v := startVisit(t)
	v.showNight()
	before := v.foes()
	v.Sees("Easy", "1. Cellar", "2. Attic", "The party arrives with 100% of its HP")
	v.Tap("Tune the night…")
	v.Tap("Hard")
	if v.Sees("Hard: the party gets through", "Cellar", "Attic"); !reflect.DeepEqual(v.foes(), before) {
		t.Fatal("the preview saved its changes")
	}
	v.Tap("Apply")
	v.Sees("On target")
	v.Lacks("drifted")
	after := v.foes()
	if reflect.DeepEqual(after[0], before[0]) || reflect.DeepEqual(after[1], before[1]) ||
		v.campaign().Prepared[0].Intended != "Hard" {
		t.Errorf("it is meant to be %q, with %v", v.campaign().Prepared[0].Intended, after)
	}
	if v.app.shell.undo(); !reflect.DeepEqual(v.foes(), before) || v.campaign().Prepared[0].Intended != "" {
		t.Errorf("undo leaves %v", v.foes())
	}
	if v.app.shell.redo(); !reflect.DeepEqual(v.foes(), after) {
		t.Errorf("redo gives %v", v.foes())
	}
}

func TestAnAbsenceIsFollowedWithAnOfferToRetune(t *testing.T) {
	v := startVisit(t)
	v.showNight()
	v.Tap("Tune the night…")
	v.Tap("Apply")
	v.Sees("2 Heroes", "On target")
	v.Tap("Bo")
	const drifted = "The night is meant to be Standard, and has drifted to"
	v.Sees("1 Hero,", "Too hard: retune…", drifted)

	v.app.shell.printPacket("mission")
	v.Sees("Print: ", drifted)
	v.Press("Escape")

	v.Tap("Too hard: retune…")
	v.Tap("Apply")
	v.Sees("1 Hero,", "On target")
	v.Lacks("drifted")
}
