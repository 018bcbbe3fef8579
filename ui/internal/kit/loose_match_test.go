package kit_test

import (
	"testing"

	"fyne.io/fyne/v2"

	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/kittest"
)

func TestPickOffersALooseMatchButDoesNotPreselectIt(t *testing.T) {
	rig, picked := kittest.New(t), ""
	option := func(title string) kit.Option {
		return kit.Option{Item: kit.Item{Title: title}, Pick: func() { picked = title }}
	}
	rig.Host.Pick("Who?", "Name", kit.Matching([]kit.Option{option("Pirate"), option("Giant Rat")}))
	rig.Type("rat")
	if rig.Press(fyne.KeyReturn); picked != "Giant Rat" {
		t.Fatalf("picked %q", picked)
	}
	rig.Host.Pick("Who?", "Name", kit.Matching([]kit.Option{option("Pirate")}))
	rig.Type("rat")
	rig.Press(fyne.KeyReturn)
	rig.Sees("Nothing has that name")
	if rig.Press(fyne.KeyDown, fyne.KeyReturn); picked != "Pirate" {
		t.Errorf("picked %q", picked)
	}
}
