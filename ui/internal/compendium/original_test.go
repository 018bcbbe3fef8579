package compendium

import "testing"

func TestRestoringTheOriginalListsWhatChangesAndTrashesTheGMsVersion(t *testing.T) {
	r := shown(t, giant)
	r.Run("Rescale to tier III")
	r.Tap("Restore the original")
	r.Sees("Your version is in the trash", "• HP", "→ 12")
	if listed := r.screen.listing.index.Get(giant); listed.HP != 12 {
		t.Errorf("the list still has %+v", listed)
	}
	if trash, err := r.Library.Trash(); err != nil || len(trash) != 1 {
		t.Errorf("the trash holds %v, %v", trash, err)
	}
}
