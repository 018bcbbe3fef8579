package library_test

import (
	"path/filepath"
	"slices"
	"testing"

	"guildhall/core/guild/campaign"
	"guildhall/core/guild/encounter/fight"
	"guildhall/core/record"
	"guildhall/storage/library"
)

func TestAMissionsProgressCountsOnlyItsCampaignsSavedResults(t *testing.T) {
	lib, err := library.Open(filepath.Join(t.TempDir(), "library.db"))
	if err != nil {
		t.Fatal(err)
	}
	defer lib.Close()
	m := &campaign.Mission{Header: record.Header{ID: "m"}}
	m.Scenes = campaign.Fights("won", "old", "undone", "open", "theirs")
	docs := []record.Document{m, &campaign.Campaign{Header: record.Header{ID: "c"}, Missions: []record.ID{"m"}}}
	for _, id := range m.Encounters() {
		f := &fight.Record{Campaign: "c", Night: 1}
		f.Encounter = id
		f.Receipt.Step, f.Receipt.Undone = 4, id == "undone"
		switch id {
		case "old": // version 1 stored no night
			f.Night = 0
		case "open":
			f.Receipt.Step = 0
		case "theirs":
			f.Campaign = "another"
		}
		docs = append(docs, f)
	}
	if err := lib.Save(docs...); err != nil {
		t.Fatal(err)
	}
	got, err := lib.MissionProgress(m)
	if err != nil || got.Fought != 2 || !slices.Equal(got.Ahead, []record.ID{"undone", "open", "theirs"}) {
		t.Errorf("got %+v, %v", got, err)
	}
}
