package ruledraft_test

import (
	"errors"
	"path/filepath"
	"testing"

	"guildhall/core/guild/campaign"
	"guildhall/core/guild/houserule"
	"guildhall/core/guild/houserule/ruledraft"
	"guildhall/storage/library"
)

func TestADraftIsSavedAppliedAndUndone(t *testing.T) {
	lib, err := library.Open(filepath.Join(t.TempDir(), "library.db"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = lib.Close() })
	patch := &houserule.Setting{ID: "credits.patch.credits"}
	shelf := library.ShelfOf[campaign.Campaign](lib)
	e := ruledraft.New(lib.Campaign, shelf)
	want := func(step string, err error, applied, draft int) {
		t.Helper()
		stored := ruledraft.New(lib.Campaign, shelf)
		if err := errors.Join(err, stored.Open()); err != nil {
			t.Fatalf("%s: %v", step, err)
		}
		a, d := stored.Applied.Ruleset().Credits.Patch.Credits, stored.Draft.Ruleset().Credits.Patch.Credits
		if a != applied || d != draft {
			t.Fatalf("%s: a patch costs %d, and %d in the draft; want %d and %d", step, a, d, applied, draft)
		}
	}
	want("typed", errors.Join(e.Set(patch, "3"), e.Set(patch, "30"), e.Set(patch, "300")), 500, 300)
	want("refused", e.Set(patch, "lots"), 500, 300)
	want("applied", e.Apply(), 300, 300)
	want("applying undone", e.Undo(), 500, 300)
	want("all the typing undone", e.Undo(), 500, 500)
	want("redone", e.Redo(), 500, 300)
	want("discarded", e.Discard(), 500, 500)
}
