package kit_test

import "testing"

func TestVersionThatLosesAConflictIsInTheTrash(t *testing.T) {
	for choice, loser := range map[string]string{"Keep mine": "Theirs", "Take theirs": "Mine"} {
		e, stored := editAda(t)
		theirs := stored()
		theirs.Name = "Theirs"
		if err := e.shelf.Put(&theirs); err != nil {
			t.Fatal(err)
		}
		e.Fill("Name", "Mine")
		e.Tap(choice)
		e.Fill("Name", "Later")
		trash, err := e.Library.Trash()
		if err != nil || len(trash) == 0 || trash[0].Title != loser || stored().Name != "Later" {
			t.Errorf("%s left %q, and in the trash %v, %v", choice, stored().Name, trash, err)
		}
	}
}
