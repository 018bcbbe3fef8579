package batch_test

import (
	"path/filepath"
	"slices"
	"strconv"
	"testing"

	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/creature/batch"
	"guildhall/core/guild/encounter"
	"guildhall/core/record"
	"guildhall/storage/library"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func open(t *testing.T) *library.Library {
	lib := must(library.Open(filepath.Join(t.TempDir(), "library.db")))
	t.Cleanup(func() { lib.Close() })
	return lib
}

func TestSendingAndItsUndo(t *testing.T) {
	r, shelf := guild.Rules(guild.GM), library.ShelfOf[encounter.Encounter](open(t))
	all := must(creature.ParseTyped(r, "Newt +1/10/4\nToad +2/11/6"))
	first := must(batch.Send(r, shelf, "", all[:1], 2))
	second := must(batch.Send(r, shelf, first.To.ID, all[1:], 3))
	e := must(shelf.Get(first.To.ID))
	if e.Name != "Newt encounter" || len(e.Groups) != 2 || e.Groups[0].Count != 2 || e.Groups[1].Count != 3 {
		t.Fatalf("%q has %+v", e.Name, e.Groups)
	}
	if err := second.Undo(); err != nil || len(must(shelf.Get(e.ID)).Groups) != 1 {
		t.Errorf("the toads stay: %v", err)
	}
	if err := first.Undo(); err != nil || len(must(shelf.All())) != 0 {
		t.Errorf("the new encounter stays: %v", err)
	}
}

func TestTaggingChangesAllOrNone(t *testing.T) {
	shelf := library.Creatures(open(t))
	newt, toad := &creature.Creature{Name: "Newt", HP: 1}, &creature.Creature{Name: "Toad", HP: 1}
	for n := range creature.MaxEntries {
		toad.Tag(strconv.Itoa(n))
	}
	if err := shelf.Put(newt, toad); err != nil {
		t.Fatal(err)
	}
	ids := []record.ID{newt.ID, toad.ID}
	if _, err := batch.Tag(shelf, ids, []string{"wet"}, false); err == nil || must(shelf.Get(newt.ID)).Tags != nil {
		t.Errorf("one tag too many gives %v", err)
	}
	tagged := must(batch.Tag(shelf, ids, []string{"7"}, false))
	if tagged.Changed != 1 || !slices.Equal(must(shelf.Get(newt.ID)).Tags, []string{"7"}) {
		t.Errorf("%d changed", tagged.Changed)
	}
	if err := tagged.Undo(); err != nil || must(shelf.Get(newt.ID)).Tags != nil {
		t.Errorf("the tag stays: %v", err)
	}
}
