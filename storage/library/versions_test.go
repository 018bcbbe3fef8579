package library

import (
	"errors"
	"testing"

	"guildhall/core/guild/creature/bestiary"
	"guildhall/core/guild/hero"
	"guildhall/core/record"
)

func onlyTrashed(t *testing.T, l *Library) Trashed {
	t.Helper()
	trash, err := l.Trash()
	must(t, err)
	if len(trash) != 1 {
		t.Fatalf("the trash holds %v", trash)
	}
	return trash[0]
}

func TestARestoredVersionChangesPlacesWithTheCurrentOne(t *testing.T) {
	l := openNew(t)
	h := saveHero(t, l, "Ada")
	must(t, l.Replace(h)) // nothing differs, so there is nothing to keep
	h.Name = "Ada the Bold"
	must(t, l.Replace(h))
	old := onlyTrashed(t, l)
	if old.Title != "Ada" || !old.Replaced() || old.RestoredID() != h.ID {
		t.Fatalf("the trash holds %+v", old)
	}
	must(t, l.Undelete(old.ID))
	back, err := ShelfOf[hero.Hero](l).Get(h.ID)
	must(t, err)
	if back.Name != "Ada" || heroNames(t, l) != "Ada" || onlyTrashed(t, l).Title != "Ada the Bold" {
		t.Errorf("the library holds %s, and the trash %v", heroNames(t, l), onlyTrashed(t, l))
	}
	if err := l.Replace(h); !errors.Is(err, record.ErrConflict) || onlyTrashed(t, l).Title != "Ada the Bold" {
		t.Errorf("replacing from a stale copy gave %v", err)
	}
}

func TestReplacingOneOfTheBestiaryKeepsItsOriginal(t *testing.T) {
	l := openNew(t)
	c := bestiary.All()[0]
	hp := c.HP
	c.HP++
	must(t, Creatures(l).Replace(&c))
	must(t, l.Undelete(onlyTrashed(t, l).ID))
	if back, err := Creatures(l).Get(c.ID); err != nil || back.HP != hp {
		t.Errorf("got %d HP, %v; want %d", back.HP, err, hp)
	}
}
