package library

import (
	"testing"

	"guildhall/core/guild/hero"
)

func TestATitleStoredWithItsSoftHyphenIsFound(t *testing.T) {
	l := openNew(t)
	saveHero(t, l, "Bone\u00adpicker")
	_, err := l.db.Exec(`UPDATE documents SET folded = lower(title)`)
	must(t, err)
	named, err := ShelfOf[hero.Hero](l).Named("bonepicker")
	must(t, err)
	found := search(t, l, "nepick")
	if len(named) != 1 || len(found) != 1 {
		t.Errorf("%d are named so, and a search finds %d", len(named), len(found))
	}
}
