package library

import (
	"errors"
	"path/filepath"
	"strings"
	"testing"

	"guildhall/core/guild/campaign"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/creature/bestiary"
	"guildhall/core/guild/encounter/fight"
	"guildhall/core/guild/hero"
	"guildhall/core/multi"
	"guildhall/core/record"
	"guildhall/storage/exchange/archive"
)

// carried takes documents out of a library by way of a real file.
func carried(t *testing.T, from *Library, roots ...record.ID) *archive.Archive {
	t.Helper()
	a, err := from.Export(roots...)
	must(t, err)
	path := filepath.Join(t.TempDir(), "export.json")
	must(t, a.WriteFile(path))
	a, err = archive.ReadFile(path)
	must(t, err)
	return a
}

func standings(t *testing.T, l *Library, a *archive.Archive) string {
	t.Helper()
	arrivals, err := l.Preview(a)
	must(t, err)
	var all []string
	for _, arrival := range arrivals {
		all = append(all, arrival.Title+" "+string(arrival.Status))
	}
	return strings.Join(all, ",")
}

func TestCampaignTravelsWithItsLinksAndPictures(t *testing.T) {
	home, away := openNew(t), openNew(t)
	face, err := home.AddPicture(picture(t, 4, 4))
	must(t, err)
	ada := &hero.Hero{Name: "Ada", Portrait: face}
	must(t, home.Save(ada, &hero.Hero{Name: "Stranger"}, &campaign.Campaign{Name: "Flux"},
		&campaign.Campaign{Name: "Other"}))
	must(t, home.AddToParty(ada.ID))
	flux, _ := home.Campaign()

	a := carried(t, home, flux.ID)
	if got := standings(t, away, a); got != "Ada new,Flux new" {
		t.Fatalf("previewed %s", got)
	}
	must(t, away.Import(a, nil))
	party, _ := away.Party()
	if _, err := away.Picture(face); err != nil || len(party) != 1 || standings(t, away, a) != "Ada same,Flux same" {
		t.Errorf("the party is %v; its picture: %v; again: %s", party, err, standings(t, away, a))
	}
}

func TestDifferentVersionIsKeptUnlessReplaced(t *testing.T) {
	l := openNew(t)
	ada := saveHero(t, l, "Ada")
	a := carried(t, l)
	ada.Name = "Ada the Bold"
	must(t, l.Save(ada))
	if must(t, l.Import(a, nil)); heroNames(t, l) != "Ada the Bold" || standings(t, l, a) != "Ada different" {
		t.Fatalf("holds %s", heroNames(t, l))
	}
	must(t, l.Import(a, func(ImportItem) bool { return true }))
	if trash, _ := l.Trash(); heroNames(t, l) != "Ada" || len(trash) != 1 || trash[0].Title != "Ada the Bold" {
		t.Errorf("holds %s, with %v in the trash", heroNames(t, l), trash)
	}
}

func TestTwinUnderAnotherIDIsLinkedNotAdded(t *testing.T) {
	home, away := openNew(t), openNew(t)
	must(t, home.AddToParty(saveHero(t, home, "Ada").ID))
	twin := saveHero(t, away, "Ada")
	must(t, away.Import(carried(t, home), nil))
	if party, _ := away.Party(); heroNames(t, away) != "Ada" || len(party) != 1 || party[0].ID != twin.ID {
		t.Errorf("holds %s, and the party is %v", heroNames(t, away), party)
	}
}

func TestHistoryTravelsWithItsCursor(t *testing.T) {
	type step = record.Step[multi.Command, multi.Event, multi.State]
	home, away := openNew(t), openNew(t)
	journal, scenario := JournalOf[multi.Command, multi.Event, multi.State](home), &multi.Scenario{}
	at, err := journal.Begin(scenario, step{})
	must(t, err)
	at, err = journal.Append(scenario.ID, at, step{})
	must(t, err)
	_, err = journal.Seek(scenario.ID, at, 0)
	must(t, err)

	must(t, away.Import(carried(t, home), nil))
	if _, at, err := JournalOf[multi.Command, multi.Event, multi.State](away).Current(scenario.ID); err != nil ||
		at.At != 0 || at.Last != 1 {
		t.Errorf("arrived at %+v, %v", at, err)
	}
}

func TestDeletedOriginalsStayAwayOnlyInANewLibrary(t *testing.T) {
	home, fresh, used := openNew(t), openNew(t), openNew(t)
	gone, back := bestiary.All()[0], bestiary.All()[1]
	must(t, Creatures(home).Delete(gone.ID))
	must(t, home.EmptyTrash())
	must(t, Creatures(home).Delete(back.ID))
	must(t, home.Undelete(back.ID))
	saveHero(t, used, "Ada")

	a := carried(t, home)
	if got, want := standings(t, fresh, a), back.Name+" same,"+gone.Name+" deleted"; got != want {
		t.Errorf("previewed %s, want %s", got, want)
	}
	must(t, errors.Join(fresh.Import(a, nil), used.Import(a, nil)))
	if trash, _ := fresh.Trash(); len(trash) != 1 || trash[0].ID != gone.ID {
		t.Errorf("the new library's trash holds %v", trash)
	}
	if _, err := Creatures(used).Get(gone.ID); err != nil {
		t.Errorf("a library in use lost its %s: %v", gone.Name, err)
	}
}

func TestCampaignTakesItsOwnFights(t *testing.T) {
	home := openNew(t)
	flux, other := &campaign.Campaign{Name: "Flux"}, &campaign.Campaign{Name: "Other"}
	must(t, home.Save(flux, other))
	must(t, home.Save(&fight.Record{Fight: combat.Fight{Name: "Ambush"}, Campaign: flux.ID},
		&fight.Record{Campaign: other.ID}))
	if got := standings(t, openNew(t), carried(t, home, flux.ID)); got != "Flux new,Ambush new" {
		t.Errorf("exported %s", got)
	}
}
