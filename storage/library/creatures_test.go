package library_test

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/creature/bestiary"
	"guildhall/core/guild/creature/search"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/houserule"
	"guildhall/core/record"
	"guildhall/storage/library"
)

const giantID = "bestiary-giant"

func creatureShelf(t *testing.T) (*library.Library, library.CreatureShelf) {
	t.Helper()
	lib, err := library.Open(filepath.Join(t.TempDir(), "library.db"))
	succeeds(t, err)
	t.Cleanup(func() { lib.Close() })
	return lib, library.Creatures(lib)
}

func succeeds(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestAnEditHidesTheOriginalAndKeepsIt(t *testing.T) {
	lib, shelf := creatureShelf(t)
	giant, err := shelf.Get(giantID)
	succeeds(t, err)
	stale := giant
	if held, _ := lib.Counts(); held[creature.Kind] != 0 {
		t.Error("an untouched bestiary is stored, so a later one could not replace it")
	}
	giant.Name, giant.HP = "Aardvark", 99
	succeeds(t, shelf.Put(&giant, &creature.Creature{Name: "Mole", HP: 1}))
	all, err := shelf.All()
	succeeds(t, err)
	byName := func(a, b creature.Creature) int { return strings.Compare(record.Fold(a.Name), record.Fold(b.Name)) }
	if len(all) != len(bestiary.All())+1 || all[0].ID != giantID || all[0].HP != 99 ||
		!slices.IsSortedFunc(all, byName) {
		t.Errorf("%d creatures, starting with %+v", len(all), all[0])
	}
	if named, _ := shelf.Named("giant"); len(named) != 0 {
		t.Errorf("the old name finds %+v", named)
	}
	if original, _ := bestiary.Original(giantID); original.HP != 12 {
		t.Errorf("the original has %d HP", original.HP)
	}
	if err := shelf.Put(&stale); !errors.Is(err, record.ErrConflict) {
		t.Errorf("a second window's first edit: %v", err)
	}
}

func TestAnOriginalGoesToTheTrashLikeAnyOther(t *testing.T) {
	lib, shelf := creatureShelf(t)
	succeeds(t, shelf.Delete(giantID))
	all, _ := shelf.All()
	trash, _ := lib.Trash()
	if _, err := shelf.Get(giantID); !errors.Is(err, record.ErrNotFound) || len(all) != len(bestiary.All())-1 ||
		len(trash) != 1 {
		t.Errorf("after deleting: %v, %d creatures, trash %v", err, len(all), trash)
	}
	succeeds(t, lib.Undelete(giantID))
	if giant, err := shelf.Get(giantID); err != nil || bestiary.OriginOf(&giant) != bestiary.Untouched {
		t.Errorf("after restoring: %+v, %v", giant, err)
	}
}

func TestFindACreature(t *testing.T) {
	_, shelf := creatureShelf(t)
	twin := creature.Creature{Name: "Twin", HP: 2}
	succeeds(t, shelf.Put(&twin, &creature.Creature{Name: "Twin", HP: 3}, &creature.Creature{Name: "giant", HP: 5},
		&creature.Creature{Name: "Sword +1", HP: 6},
		&creature.Creature{Name: "Red Dragon", HP: 7}))
	r := guild.Rules(guild.GM)
	for text, hp := range map[string]int{"Giant": 12, "giant": 5, " GOBLIN scrapper": 8,
		string(twin.ID): 2, "Giant +6/12/40": 40, "Sword +1": 6, "Red Dragon": 7} {
		if c, err := creature.Find(shelf, r, text); err != nil || c.HP != hp {
			t.Errorf("%q: %d HP, %v", text, c.HP, err)
		}
	}
	for text, cause := range map[string]string{"Twin": string(twin.ID), "Nobody": "no creature named",
		"Giant +6/12": "needs three"} {
		if _, err := creature.Find(shelf, r, text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestAnEncounterOpensAfterItsCreatureIsDeletedForGood(t *testing.T) {
	lib, shelf := creatureShelf(t)
	giant, err := shelf.Get(giantID)
	succeeds(t, err)
	var e encounter.Encounter
	e.Add(guild.Rules(guild.GM), &giant, 2)
	succeeds(t, lib.Save(&e))
	succeeds(t, shelf.Delete(giantID))
	succeeds(t, lib.EmptyTrash())
	if _, err := shelf.Get(giantID); !errors.Is(err, record.ErrNotFound) {
		t.Errorf("emptying the trash brought the original back: %v", err)
	}
	e, err = library.ShelfOf[encounter.Encounter](lib).Get(e.ID)
	succeeds(t, err)
	if lineup := e.Lineup(guild.Rules(guild.GM), nil); len(lineup) != 2 || lineup[1].Name != "Giant 2" ||
		lineup[1].Block.MaxHP != 12 {
		t.Errorf("the encounter holds %+v", lineup)
	}
}

func TestEveryListCountsUpThroughNumberedNames(t *testing.T) {
	lib, shelf := creatureShelf(t)
	succeeds(t, shelf.Put(&creature.Creature{Name: "Zombie 10", HP: 1}, &creature.Creature{Name: "zombie 9", HP: 1}))
	all, err := shelf.All()
	succeeds(t, err)
	entries, err := lib.Entries(creature.Kind)
	succeeds(t, err)
	index, err := search.NewShelf(shelf).Index(guild.Rules(guild.GM))
	succeeds(t, err)
	listed := index.Find(search.Query{Mine: true})
	for list, last := range map[string]string{"shelf": all[len(all)-1].Name, "entries": entries[1].Title,
		"index": listed[1].Name} {
		if last != "Zombie 10" {
			t.Errorf("the %s ends with %s", list, last)
		}
	}
	if !index.HasName("ZOMBIE 10") || index.HasName("Zombie 010") {
		t.Error("the index mistakes which names are taken")
	}
}

func TestTheSharedIndexLastsUntilSomeoneElseWrites(t *testing.T) {
	_, stored := creatureShelf(t)
	shelf, r := search.NewShelf(stored), guild.Rules(guild.GM)
	index, err := shelf.Index(r)
	succeeds(t, err)
	put := func(name string) func() error {
		return func() error { return stored.Put(&creature.Creature{Name: name, HP: 1}) }
	}
	succeeds(t, shelf.Write(index, put("Mine")))
	if shelf.Current(r) != index {
		t.Error("its keeper's own write outdated the index")
	}
	if house := (houserule.Set{Changes: map[houserule.ID]string{"combat.minion_group": "3"}}); shelf.Current(
		house.Ruleset()) != nil {
		t.Error("the index is offered under other rules")
	}
	succeeds(t, put("Theirs")())
	succeeds(t, shelf.Write(index, put("Mine again")))
	if fresh, err := shelf.Index(r); err != nil || !fresh.HasName("Theirs") {
		t.Errorf("another's write is missed: %v", err)
	}
}
