package library_test

import (
	"errors"
	"path/filepath"
	"slices"
	"testing"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/encounter/fight"
	"guildhall/core/guild/hero"
	"guildhall/core/guild/houserule"
	"guildhall/core/record"
	"guildhall/core/session"
	"guildhall/storage/library"
)

// table opens a library whose active campaign has one Hero.
func table(t *testing.T) (*library.Library, *hero.Hero) {
	t.Helper()
	lib, err := library.Open(filepath.Join(t.TempDir(), "library.db"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { lib.Close() })
	ada := &hero.Hero{Name: "Ada"}
	if err := errors.Join(lib.Save(ada), lib.AddToParty(ada.ID, "gone")); err != nil {
		t.Fatal(err)
	}
	return lib, ada
}

func TestThereIsAlwaysAnActiveCampaign(t *testing.T) {
	lib, _ := table(t)
	first, _ := lib.Campaign()
	second := &campaign.Campaign{Name: "Another", Rules: houserule.Set{Preset: guild.Web}}
	for i, step := range []struct {
		do     func() error
		preset guild.Preset
		heroes int
	}{
		{func() error { return lib.Save(second) }, guild.GM, 1},
		{func() error { return lib.Activate(second.ID) }, guild.Web, 0},
		{func() error { return lib.Delete(second.ID) }, guild.GM, 1},
		{func() error { return lib.Delete(first.ID) }, guild.GM, 0},
	} {
		err := step.do()
		rules, rulesErr := lib.Rules()
		party, partyErr := lib.Party()
		if err := errors.Join(err, rulesErr, partyErr); err != nil || rules.Preset != step.preset ||
			len(party) != step.heroes {
			t.Fatalf("step %d: %d Heroes, %v", i, len(party), err)
		}
	}
}

func TestADossierSavesItsMissionsAndItsHeroesXP(t *testing.T) {
	lib, ada := table(t)
	shelf := library.FullCampaignsOf(lib)
	d, _ := shelf.Active()
	stale := d
	check := func(what string, missions, trashed, xp int) {
		t.Helper()
		if err := shelf.Put(&d); err != nil {
			t.Fatal(what, err)
		}
		read, _ := shelf.Active()
		trash, _ := lib.Trash()
		h, _ := library.ShelfOf[hero.Hero](lib).Get(ada.ID)
		if len(read.Prepared) != missions || len(trash) != trashed || h.XP != xp || read.Revision != d.Revision {
			t.Errorf("%s: %d missions, %d in the trash, %d XP", what, len(read.Prepared), len(trash), h.XP)
		}
	}
	d.Add("heist", campaign.Mission{Name: "Heist"})
	_ = d.CloseNight(guild.Rules(guild.GM), campaign.Night{Heroes: d.Party, XP: 3})
	check("added", 1, 0, 3)
	heist := d.Prepared[0]
	d.Drop("heist")
	check("dropped", 0, 1, 3)
	d.Prepared = []campaign.Mission{heist}
	_ = d.ReopenNight()
	check("brought back", 1, 0, 0)

	if err := shelf.Put(&stale); !errors.Is(err, record.ErrConflict) {
		t.Errorf("a stale dossier saves with %v", err)
	}
	elsewhere, _ := library.ShelfOf[campaign.Mission](lib).Get("heist")
	if err := errors.Join(lib.Save(&elsewhere), shelf.Put(&d)); !errors.Is(err, record.ErrConflict) {
		t.Errorf("a dossier with a stale mission saves with %v", err)
	}
}

func TestUnfinishedFights(t *testing.T) {
	lib, _ := table(t)
	c, _ := lib.Campaign()
	for id, f := range []fight.Record{
		{Campaign: c.ID}, {Campaign: "another"}, {},
		{Campaign: c.ID, Results: campaign.Results{Receipt: session.Receipt[campaign.Vitals]{Step: 1}}},
		{Campaign: c.ID, Results: campaign.Results{Receipt: session.Receipt[campaign.Vitals]{Step: 1, Undone: true}}},
	} {
		f.Round = id
		if err := lib.Save(&f); err != nil {
			t.Fatal(err)
		}
	}
	fights, err := lib.UnfinishedFights()
	var rounds []int
	for _, f := range fights {
		rounds = append(rounds, f.Round)
	}
	if err != nil || !slices.Equal(rounds, []int{4, 2, 0}) {
		t.Errorf("found %v, %v", rounds, err)
	}
}
