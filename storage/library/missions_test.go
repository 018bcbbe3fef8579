package library_test

import (
	"errors"
	"path/filepath"
	"testing"

	"guildhall/core/guild/campaign"
	"guildhall/core/record"
	"guildhall/storage/library"
)

func TestTheNextMissionPassesOverOneThatIsGone(t *testing.T) {
	lib, err := library.Open(filepath.Join(t.TempDir(), "library.db"))
	if err != nil {
		t.Fatal(err)
	}
	defer lib.Close()
	if _, err := lib.NextMission(); !errors.Is(err, library.ErrNoMissionAhead) {
		t.Errorf("an empty library gave %v", err)
	}
	c, _ := lib.Campaign()
	c.Missions = []record.ID{"gone", "second"}
	if err := lib.Save(&c, &campaign.Mission{Header: record.Header{ID: "second"}}); err != nil {
		t.Fatal(err)
	}
	if m, err := lib.NextMission(); err != nil || m.ID != "second" {
		t.Errorf("got %q, %v", m.ID, err)
	}
}
